//! The lines of a text, whatever its encoding and line ends, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

/// The most bytes kept of one line.
pub const LONGEST_LINE: usize = 1 << 16;

pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    after_return: bool,
    /// How many lines have been read.
    pub count: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Self {
        Self { reader: BufReader::new(DecodeReaderBytes::new(text)), after_return: false, count: 0 }
    }

    /// Appends the next line to `line`, up to just past the limit. Gives false at the end.
    pub fn read(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        let mut has_text = false;
        loop {
            let buffer = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let text = &buffer[..end.unwrap_or(buffer.len())];
            line.extend(&text[..text.len().min((LONGEST_LINE + 1).saturating_sub(line.len()))]);
            has_text |= !buffer.is_empty();
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let (used, is_over) = (text.len() + usize::from(end.is_some()), buffer.is_empty());
            self.reader.consume(used);
            if end.is_some() || is_over {
                self.count += u64::from(has_text);
                return Ok(has_text);
            }
        }
    }
}
