//! The file from which a search goes on.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytes;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::Builder;

use crate::{Cursor, SearchError, Written, seeds::START};

const FORMAT: u32 = 1;
/// Far more than any checkpoint has, even with the longest query.
const SIZE_LIMIT: u64 = 1 << 20;

/// What a checkpoint remembers of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// Where to go on from.
    pub cursor: Cursor,
    /// How many hits came before that.
    pub hits: u64,
    /// What the results file held once they were written.
    pub results: Written,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Contents {
    mansion_checkpoint: u32,
    search: BTreeMap<String, String>,
    #[serde(flatten)]
    progress: Progress,
}

/// A checkpoint file, locked against other processes for as long as this value lives.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    contents: Option<Contents>,
    _lock: Lock,
}

impl Checkpoint {
    /// Reads the checkpoint at `path`. A missing or empty file is a search that has not begun.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SearchError> {
        let path = path.as_ref();
        let lock = Lock::take(path)?;
        Ok(Self { path: path.to_owned(), contents: read(path)?, _lock: lock })
    }

    /// The family at which the saved search started, for resuming one that started at random.
    pub fn start(&self) -> Option<i64> {
        self.identity()?.get(START)?.parse().ok()
    }

    /// The [identity](crate::Search::identity) of the saved search, if there is one.
    pub fn identity(&self) -> Option<&BTreeMap<String, String>> {
        self.contents.as_ref().map(|contents| &contents.search)
    }

    /// Claims the checkpoint for the search with this [`identity`](crate::Search::identity), and
    /// gives its progress if it has begun. That of any other search is refused.
    pub fn claim(
        &mut self,
        search: BTreeMap<String, String>,
    ) -> Result<Option<Progress>, SearchError> {
        let Some(saved) = &self.contents else {
            let progress = Progress::default();
            self.contents = Some(Contents { mansion_checkpoint: FORMAT, search, progress });
            return Ok(None);
        };
        let mut settings = search.keys().chain(saved.search.keys());
        let Some(setting) = settings.find(|&name| search.get(name) != saved.search.get(name))
        else {
            return Ok(Some(saved.progress));
        };
        let shown =
            |value: Option<&String>| value.map_or("unset".to_owned(), |it| format!("{it:?}"));
        Err(SearchError::OtherSearch {
            path: self.path.clone(),
            setting: setting.clone(),
            was: shown(saved.search.get(setting)),
            is: shown(search.get(setting)),
        })
    }

    /// Replaces the file in one step, so that it is whole whenever the process dies.
    ///
    /// # Panics
    ///
    /// If the checkpoint is new and has not been [claimed](Self::claim).
    pub fn save(&mut self, progress: Progress) -> Result<(), SearchError> {
        let contents = self.contents.as_mut().expect("a checkpoint is claimed before it is saved");
        contents.progress = progress;
        let write = || {
            let folder = Path::new(".").join(&self.path).with_file_name("");
            // Made like any other file, so that it gets the usual permissions.
            let mut file = Builder::new()
                .prefix(".mansion-")
                .make_in(folder, |path| File::create_new(path))?;
            file.write_all(format!("{}\n", serde_json::to_string_pretty(contents)?).as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&self.path)?;
            Ok(())
        };
        write().map_err(SearchError::file(&self.path))
    }
}

fn read(path: &Path) -> Result<Option<Contents>, SearchError> {
    let other = |what: &str| SearchError::NotACheckpoint { path: path.into(), what: what.into() };
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(metadata) if !metadata.is_file() => return Err(other("not an ordinary file")),
        _ => {}
    }
    let mut text = Vec::new();
    File::open(path)
        .and_then(|file| DecodeReaderBytes::new(file).take(SIZE_LIMIT).read_to_end(&mut text))
        .map_err(SearchError::file(path))?;
    if text.is_empty() {
        return Ok(None);
    }
    let json: Value = serde_json::from_slice(&text).unwrap_or_default();
    match json["mansion_checkpoint"].as_u64() {
        None => Err(other("not a checkpoint, or a damaged one")),
        Some(format) if format != u64::from(FORMAT) => {
            Err(other(&format!("a checkpoint of format {format}, while we read format {FORMAT}")))
        }
        Some(_) => {
            serde_json::from_value(json).map(Some).map_err(|_| other("a damaged checkpoint"))
        }
    }
}

/// A locked, empty file beside the checkpoint, which itself is replaced too often to hold a lock.
/// The system releases the lock however the process ends.
#[derive(Debug)]
struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    fn take(checkpoint: &Path) -> Result<Self, SearchError> {
        let mut path = checkpoint.to_owned();
        path.as_mut_os_string().push(".lock");
        let file = File::options().read(true).append(true).create(true).open(&path);
        let file = file.map_err(SearchError::file(checkpoint))?;
        accept_lock(file.try_lock(), checkpoint)?;
        Ok(Self { path, file })
    }
}

/// Whether a search may go on after this attempt to lock `checkpoint`.
fn accept_lock(attempt: Result<(), TryLockError>, checkpoint: &Path) -> Result<(), SearchError> {
    match attempt {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => Err(SearchError::InUse(checkpoint.to_owned())),
        // Some network file systems have no locks at all, and a search must run there too.
        Err(TryLockError::Error(cause)) if cause.kind() == io::ErrorKind::Unsupported => Ok(()),
        Err(TryLockError::Error(cause)) => Err(SearchError::file(checkpoint)(cause)),
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A file of that name with anything in it is somebody else's.
        if self.file.metadata().is_ok_and(|metadata| metadata.len() == 0) {
            _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_lock_is_an_error_unless_there_are_no_locks() {
        let failed = |kind: io::ErrorKind| {
            accept_lock(Err(TryLockError::Error(kind.into())), Path::new("search.json"))
        };
        assert!(failed(io::ErrorKind::Unsupported).is_ok());
        assert!(matches!(failed(io::ErrorKind::PermissionDenied), Err(SearchError::File { .. })));
    }
}
