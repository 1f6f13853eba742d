//! The lines of a text, whatever its encoding and line ends, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

pub const LONGEST_LINE: usize = 1 << 16;

/// `text` in UTF-8, with `\n` for every line end.
pub fn decoded(text: impl Read) -> impl BufRead {
    BufReader::new(LineFeeds { text: DecodeReaderBytes::new(text), last: 0 })
}

/// Adds a line to `row`, or enough of it to make that too long. At the end it gives false.
pub fn read_onto(row: &mut Vec<u8>, text: &mut impl BufRead) -> io::Result<bool> {
    Ok(text.take(LONGEST_LINE as u64 + 1).read_until(b'\n', row)? > 0)
}

struct LineFeeds<R> {
    text: R,
    last: u8,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (count, mut kept) = (self.text.read(buffer)?, 0);
        if self.last != b'\r' && !buffer[..count].contains(&b'\r') {
            return Ok(count);
        }
        for place in 0..count {
            let byte = buffer[place];
            buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from([self.last, byte] != *b"\r\n");
            self.last = byte;
        }
        if kept == 0 && count > 0 { self.read(buffer) } else { Ok(kept) }
    }
}
