//! The results file, which a resumed search continues with no hit lost or repeated.
//!
//! A search that is killed leaves hits in the file that its checkpoint does not know of. They are
//! not cut off: the resumed search finds the same hits again, and passes over them as long as they
//! agree byte for byte. So nothing that anyone else put in the file is ever lost.

mod leftover;

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use self::leftover::Leftover;
use crate::{SearchError, lock::Lock};

/// What a results file holds, up to some point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    bytes: u64,
    crc: u32,
    /// Whether the search stopped in good order, so that no hit can lie past this point.
    #[serde(default)]
    closed: bool,
}

impl Written {
    /// Whether nothing has been written.
    pub fn is_start(&self) -> bool {
        self.bytes == 0
    }

    fn add(&mut self, bytes: &[u8]) {
        let mut crc = crc32fast::Hasher::new_with_initial(self.crc);
        crc.update(bytes);
        (self.bytes, self.crc) = (self.bytes + bytes.len() as u64, crc.finalize());
    }
}

/// A file that hits are appended to, locked against other searches for as long as this value lives.
#[derive(Debug)]
pub struct ResultsFile {
    path: PathBuf,
    file: File,
    written: Written,
    /// What an earlier run left past what is `written`, until this run has caught up with it.
    leftover: Option<Leftover>,
    /// How long the file is, unless someone else has changed it.
    length: u64,
    has_failed: bool,
    /// `None` for a pipe or a device.
    lock: Option<Lock>,
}

impl ResultsFile {
    /// Starts a file. One that has anything in it is refused.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, SearchError> {
        let results = Self::open(path.as_ref())?;
        if results.length > 0 { Err(SearchError::ResultsExist(results.path)) } else { Ok(results) }
    }

    /// Goes on after what is `written`, which the file must agree with. An earlier run may have
    /// closed a JSON document with a line that starts as `closer`, which makes way for further hits.
    pub fn resume(
        path: impl AsRef<Path>,
        written: Written,
        closer: &[u8],
    ) -> Result<Self, SearchError> {
        let path = path.as_ref();
        let other_results = || SearchError::OtherResults(path.to_owned());
        if !path.is_file() {
            return if written.is_start() { Self::create(path) } else { Err(other_results()) };
        }
        let (mut results, failed) = (Self::open(path)?, SearchError::file(path));
        let (earlier, mut block) = (File::open(path).map_err(&failed)?, vec![0; 1 << 16]);
        let mut known = (&earlier).take(written.bytes);
        while let count @ 1.. = known.read(&mut block).map_err(&failed)? {
            results.written.add(&block[..count]);
        }
        if results.written != (Written { closed: false, ..written }) {
            return Err(other_results());
        }
        let leftover = Leftover::find(earlier, written, closer).map_err(&failed)?;
        results.leftover = Some(leftover.ok_or_else(other_results)?);
        Ok(results)
    }

    fn open(path: &Path) -> Result<Self, SearchError> {
        let failed = SearchError::file(path);
        let file = File::options().append(true).create(true).open(path).map_err(&failed)?;
        let lock = path.is_file().then(|| Lock::take(path)).transpose()?;
        let length = file.metadata().map_err(&failed)?.len();
        let (path, written) = (path.to_owned(), Written::default());
        Ok(Self { path, file, written, leftover: None, length, has_failed: false, lock })
    }

    /// Passes over `row` if an earlier run has written just that next, and tells whether it has.
    /// `row` is not made once this run has caught up.
    pub fn skip(&mut self, row: impl FnOnce() -> String) -> Result<bool, SearchError> {
        let Some(leftover) = &mut self.leftover else { return Ok(false) };
        let row = row();
        let there = leftover.peek(row.len()).map_err(SearchError::file(&self.path))?;
        if there == row.as_bytes() { self.append(&there).map(|()| true) } else { Ok(false) }
    }

    /// Adds one hit or a header, unbuffered.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), SearchError> {
        let appended = self.pass_over(bytes).and_then(|passed| match &bytes[passed..] {
            [] => Ok(()),
            rest => self.write(rest),
        });
        match appended {
            Ok(()) => self.written.add(bytes),
            Err(_) => self.has_failed = true,
        }
        appended
    }

    /// Adds the `ending` of a JSON document, which is no part of what is [`Written`]. Hits of an
    /// earlier run that have not been found again stay where they are.
    pub fn close(&mut self, ending: &[u8]) -> Result<(), SearchError> {
        self.check_unchanged()?;
        if self.leftover.as_ref().is_some_and(Leftover::ends_in_half_a_hit) {
            return Ok(());
        }
        self.written.closed = self.leftover.as_ref().is_none_or(Leftover::is_passed);
        self.write(ending)
    }

    /// Makes sure that everything is on the disk, and says what that is, for a checkpoint.
    pub fn sync(&mut self) -> Result<Written, SearchError> {
        self.check_unchanged()?;
        if self.lock.is_some() {
            self.file.sync_data().map_err(SearchError::file(&self.path))?;
        }
        Ok(self.written)
    }

    /// Hits that go to a file that was removed, replaced or added to would be lost or mixed.
    fn check_unchanged(&self) -> Result<(), SearchError> {
        let has_our_length = || fs::metadata(&self.path).is_ok_and(|it| it.len() == self.length);
        if self.has_failed || self.lock.is_some() && !has_our_length() {
            return Err(SearchError::OtherResults(self.path.clone()));
        }
        Ok(())
    }

    /// How many of `bytes` are in the file already. It is an error if it has something else there.
    fn pass_over(&mut self, bytes: &[u8]) -> Result<usize, SearchError> {
        let Some(leftover) = &mut self.leftover else { return Ok(0) };
        let passed = leftover.pass_over(bytes).map_err(SearchError::file(&self.path))?;
        passed.ok_or_else(|| SearchError::OtherResults(self.path.clone()))
    }

    /// Adds to the end of the file, where the leftover's tail first makes way.
    fn write(&mut self, bytes: &[u8]) -> Result<(), SearchError> {
        if let Some(leftover) = self.leftover.take().filter(|leftover| leftover.tail() > 0) {
            self.check_unchanged()?;
            self.length -= leftover.tail();
            cut(&self.path, self.length).map_err(SearchError::file(&self.path))?;
        }
        self.file.write_all(bytes).map_err(SearchError::file(&self.path))?;
        self.length += bytes.len() as u64;
        Ok(())
    }
}

/// On Windows, a handle that appends can't shorten its file.
fn cut(path: &Path, length: u64) -> io::Result<()> {
    File::options().write(true).open(path)?.set_len(length)
}
