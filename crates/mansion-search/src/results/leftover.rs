//! What an earlier run left in a results file, past the point that its checkpoint knows of.
//!
//! First come hits, of which the last may be cut short. Then comes a *tail*: the closing line of a
//! JSON document, or the zeros that a power cut leaves where data never reached the disk. Only the
//! tail is ever removed.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
};

use super::Written;

/// How much of the file's end is looked at. It is more than a closing line with all its warnings.
const PREVIEW: u64 = 1 << 20;

#[derive(Debug)]
pub(super) struct Leftover {
    reader: BufReader<File>,
    /// How many bytes of hits have yet to be found again.
    hits: u64,
    tail: u64,
    ends_in_whole_hit: bool,
}

impl Leftover {
    /// What `file` has after `written`, or `None` if that is plainly not ours. The next hit would
    /// show that too, but it may be hours away. Only JSON has a `closer`.
    pub fn find(mut file: File, written: Written, closer: &[u8]) -> io::Result<Option<Self>> {
        let length = file.metadata()?.len();
        let (preview_start, mut preview) = (length.saturating_sub(PREVIEW), Vec::new());
        file.seek(SeekFrom::Start(preview_start.max(written.bytes)))?;
        (&file).take(PREVIEW).read_to_end(&mut preview)?;
        file.seek(SeekFrom::Start(written.bytes))?;

        let zeros = preview.iter().rev().take_while(|&&byte| byte == 0).count();
        let text = &preview[..preview.len() - zeros];
        let is_json = !closer.is_empty();
        let hits = if is_json { before_ending(text, closer) } else { only_hits(text) };
        let Some(hits) = hits else { return Ok(None) };
        let tail = (preview.len() - hits.len()) as u64;
        let leftover = Self {
            reader: BufReader::new(file),
            hits: length.saturating_sub(written.bytes + tail),
            tail,
            ends_in_whole_hit: hits.ends_with(if is_json { b"}" } else { b"\n" }),
        };
        Ok((leftover.is_passed() || !written.closed).then_some(leftover))
    }

    /// Whether all of its hits have been found again.
    pub fn is_passed(&self) -> bool {
        self.hits == 0
    }

    pub fn ends_in_half_a_hit(&self) -> bool {
        !self.is_passed() && !self.ends_in_whole_hit
    }

    /// How many bytes at the file's end make way for anything new.
    pub fn tail(&self) -> u64 {
        self.tail
    }

    /// Up to `count` of the next bytes of its hits.
    pub fn peek(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut there = vec![0; self.hits.min(count as u64) as usize];
        self.reader.read_exact(&mut there)?;
        self.reader.seek_relative(-(there.len() as i64))?;
        Ok(there)
    }

    /// Moves past as many of `bytes` as it has, unless it has something else next.
    pub fn pass_over(&mut self, bytes: &[u8]) -> io::Result<Option<usize>> {
        let there = self.peek(bytes.len())?;
        if !bytes.starts_with(&there) {
            return Ok(None);
        }
        self.reader.seek_relative(there.len() as i64)?;
        self.hits -= there.len() as u64;
        Ok(Some(there.len()))
    }
}

/// Text or CSV, unless it has a blank line or a comment, which we never write.
fn only_hits(text: &[u8]) -> Option<&[u8]> {
    let has_blank_line = text == b"\n" || text.windows(2).any(|pair| pair == b"\n\n");
    (!has_blank_line && !text.iter().any(|byte| b"#\r".contains(byte))).then_some(text)
}

/// JSON without its closing line, whole or cut short. `None` if anything was added to that line.
fn before_ending<'a>(text: &'a [u8], closer: &[u8]) -> Option<&'a [u8]> {
    let Some(start) = text.windows(closer.len()).position(|part| part == closer) else {
        return Some(text.strip_suffix(b"\n").unwrap_or(text));
    };
    let (hits, ending) = text.split_at(start);
    let line = ending.strip_suffix(b"]}\n").or(ending.strip_suffix(b"]}"));
    let is_ours = match line {
        Some(line) => !line[1..].contains(&b'\n'),
        None => !ending[1..].iter().any(|byte| b"}\n".contains(byte)),
    };
    is_ours.then_some(hits)
}
