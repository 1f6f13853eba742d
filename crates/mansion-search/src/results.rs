//! The results file, which a resumed search continues with no hit lost or repeated.
//!
//! A search that is killed leaves hits in the file that its checkpoint does not know of. They are
//! not cut off: the resumed search finds the same hits again, and passes over them as long as they
//! agree byte for byte. So nothing that anyone else put in the file is ever lost.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::SearchError;

/// The most bytes that can be the stump of one hit.
const LONGEST_STUMP: u64 = 256;
/// How much past the checkpoint is looked at before the search goes on.
const PREVIEW: u64 = 1 << 20;

/// Whether a line of text or CSV hits can have this byte, or a power cut can have left it there.
fn is_in_hit(byte: &u8) -> bool {
    b"\0,-.0123456789".contains(byte)
}

/// What a results file holds, up to some point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    bytes: u64,
    crc: u32,
}

impl Written {
    /// Whether nothing has been written.
    pub fn is_start(&self) -> bool {
        self.bytes == 0
    }

    fn add(&mut self, bytes: &[u8]) {
        let mut crc = crc32fast::Hasher::new_with_initial(self.crc);
        crc.update(bytes);
        *self = Self { bytes: self.bytes + bytes.len() as u64, crc: crc.finalize() };
    }
}

/// A file that hits are appended to.
#[derive(Debug)]
pub struct ResultsFile {
    path: PathBuf,
    file: File,
    written: Written,
    /// How much the file holds past what is `written`, from an earlier run.
    ahead: u64,
    closer: Vec<u8>,
}

impl ResultsFile {
    /// Starts a file. One that has anything in it is refused.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, SearchError> {
        let path = path.as_ref();
        let file = File::options().append(true).create(true).open(path);
        let results = Self::over(path, file, Written::default(), &[])?;
        if results.ahead > 0 {
            Err(SearchError::ResultsExist(path.to_owned()))
        } else {
            Ok(results)
        }
    }

    /// Goes on at `mark`, which the file must agree with. An earlier run may have closed the file
    /// with the last line of a JSON document, from `closer` to a brace, and that line makes way for
    /// further hits.
    pub fn resume(
        path: impl AsRef<Path>,
        written: Written,
        closer: &[u8],
    ) -> Result<Self, SearchError> {
        let path = path.as_ref();
        if !written.is_start() && !path.is_file() {
            return Err(SearchError::OtherResults(path.to_owned()));
        }
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let results = Self::over(path, file, written, closer)?;
        let (mut found, mut block) = (Written::default(), vec![0; 1 << 16]);
        let mut start = (&results.file).take(written.bytes);
        while let count @ 1.. = start.read(&mut block).map_err(SearchError::file(path))? {
            found.add(&block[..count]);
        }
        if found != written || results.was_added_to().map_err(SearchError::file(path))? {
            return Err(SearchError::OtherResults(path.to_owned()));
        }
        Ok(results)
    }

    /// Whether what lies past `written` is plainly not ours. The next hit would show that too, but
    /// it may be hours away.
    fn was_added_to(&self) -> io::Result<bool> {
        if self.written.is_start() {
            return Ok(false);
        }
        let mut rest = Vec::new();
        (&self.file).take(PREVIEW).read_to_end(&mut rest)?;
        (&self.file).seek(SeekFrom::Start(self.written.bytes))?;
        Ok(match &self.closer[..] {
            [] => rest.split_inclusive(|&byte| byte == b'\n').any(|line| {
                let hit = line.strip_suffix(b"\n").unwrap_or(line);
                hit.is_empty() || !hit.iter().all(is_in_hit)
            }),
            closer => {
                let start = rest.windows(closer.len()).position(|part| part == closer);
                start.is_some_and(|start| !self.is_ending(&rest[start..]))
            }
        })
    }

    /// Whether `rest` is a closing line and no more, or the start of one.
    fn is_ending(&self, rest: &[u8]) -> bool {
        let Some(line) = rest.strip_prefix(&self.closer[..]) else {
            return self.closer.starts_with(rest);
        };
        !self.closer.is_empty() && !line.strip_suffix(b"}\n").unwrap_or(line).contains(&b'\n')
    }

    fn over(
        path: &Path,
        file: io::Result<File>,
        written: Written,
        closer: &[u8],
    ) -> Result<Self, SearchError> {
        let file = file.map_err(SearchError::file(path))?;
        let ahead =
            file.metadata().map_err(SearchError::file(path))?.len().saturating_sub(written.bytes);
        Ok(Self { path: path.to_owned(), file, written, ahead, closer: closer.to_owned() })
    }

    /// Passes over `row` if an earlier run has written just that next, and tells whether it has.
    /// `row` is not made unless the file holds something past the mark.
    pub fn skip(&mut self, row: impl FnOnce() -> String) -> Result<bool, SearchError> {
        if self.ahead == 0 {
            return Ok(false);
        }
        let (row, mut there) = (row(), Vec::new());
        let peek = (&self.file).take(row.len() as u64).read_to_end(&mut there);
        let rewind = peek.and_then(|count| self.file.seek_relative(-(count as i64)));
        rewind.map_err(SearchError::file(&self.path))?;
        let is_next = there == row.as_bytes();
        if is_next { self.append(&there).map(|()| true) } else { Ok(false) }
    }

    /// Adds one hit, a header or the ending, unbuffered.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), SearchError> {
        let passed = self.pass_over(bytes).map_err(SearchError::file(&self.path))?;
        let passed = passed.ok_or_else(|| SearchError::OtherResults(self.path.clone()))?;
        self.file.write_all(&bytes[passed..]).map_err(SearchError::file(&self.path))?;
        self.written.add(bytes);
        Ok(())
    }

    /// Makes sure that everything is on the disk, and says what that is, for a checkpoint.
    pub fn sync(&mut self) -> Result<Written, SearchError> {
        if self.file.metadata().is_ok_and(|metadata| metadata.is_file()) {
            self.file.sync_data().map_err(SearchError::file(&self.path))?;
        }
        Ok(self.written)
    }

    /// How many of `bytes` are in the file already, or `None` if it has something else there.
    fn pass_over(&mut self, bytes: &[u8]) -> io::Result<Option<usize>> {
        let mut there = vec![0; self.ahead.min(bytes.len() as u64) as usize];
        self.file.read_exact(&mut there)?;
        if bytes.starts_with(&there) {
            self.ahead -= there.len() as u64;
            return Ok(Some(there.len()));
        }
        if self.written.is_start() || self.ahead > PREVIEW {
            return Ok(None);
        }
        // What is left may still be ours: the ending, or half a line after a power cut.
        self.file.read_to_end(&mut there)?;
        let is_stump = self.ahead <= LONGEST_STUMP && there.iter().all(is_in_hit);
        if !is_stump && !self.is_ending(&there) {
            return Ok(None);
        }
        self.file.set_len(self.written.bytes)?;
        self.file.seek(SeekFrom::Start(self.written.bytes))?;
        self.ahead = 0;
        Ok(Some(0))
    }
}
