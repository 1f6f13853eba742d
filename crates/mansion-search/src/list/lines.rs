//! The lines of a text, whatever its encoding and line ends, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

/// A longer line comes in several pieces.
pub const LONGEST_LINE: usize = 1 << 16;

/// Gives the text line by line, or as a stream of bytes from anywhere in a line.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    piece: Vec<u8>,
    used: usize,
    after_return: bool,
    /// The number of the line that was last looked at, from 1.
    pub number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Self {
        let reader = BufReader::new(DecodeReaderBytes::new(text));
        Self { reader, piece: Vec::new(), used: 0, after_return: false, number: 0 }
    }

    /// What is left of this line, or else the next. It is empty only at the end of the text.
    pub fn peek(&mut self) -> io::Result<&[u8]> {
        if self.used == self.piece.len() {
            self.number += u64::from(self.piece.last().is_none_or(|&last| last == b'\n'));
            self.piece.clear();
            self.used = 0;
            while self.piece.len() <= LONGEST_LINE && self.extend()? {}
        }
        Ok(&self.piece[self.used..])
    }

    /// Moves to the start of the next line.
    pub fn skip(&mut self) -> io::Result<()> {
        self.used = self.piece.len();
        while self.piece.last().is_some_and(|&last| last != b'\n') {
            self.used = self.peek()?.len();
        }
        Ok(())
    }

    /// Adds to the piece, with `\n` for any line end, and tells whether the line goes on.
    fn extend(&mut self) -> io::Result<bool> {
        let buffer = match self.reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            buffer => buffer?,
        };
        let start = usize::from(self.after_return && buffer.first() == Some(&b'\n'));
        let text = &buffer[start..];
        let end = text.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.piece.extend(&text[..end.unwrap_or(text.len())]);
        self.piece.extend(end.map(|_| b'\n'));
        self.after_return = end.is_some_and(|end| text[end] == b'\r');
        let used = end.map_or(buffer.len(), |end| start + end + 1);
        self.reader.consume(used);
        Ok(end.is_none() && used > 0)
    }
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.peek()?.read(buffer)?;
        self.used += count;
        Ok(count)
    }
}
