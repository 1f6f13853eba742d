//! Keeps two searches off one file. The system releases a lock however its process ends.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use mansion_base::files;
use same_file::Handle;

use crate::SearchError;

/// The sole right to a checkpoint or results file, for as long as this value lives.
///
/// What is locked is an empty `FILE.lock` beside it, as a checkpoint is replaced every second, and
/// as nobody could read locked results on Windows.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    beside: Handle,
    /// The file itself, which alone gives away a hard link. Locks on Unix hinder no reader.
    _itself: Option<File>,
}

impl Lock {
    /// Fails if another search has it, and just as well if the system gives no lock.
    pub fn take(file: &Path) -> Result<Self, SearchError> {
        let failed = SearchError::file(file);
        let locked = |path: &Path| {
            let opened = File::options().append(true).create(true).open(path).map_err(&failed)?;
            opened.try_lock().map_err(|error| refusal(error, file))?;
            Ok(opened)
        };
        let itself = (cfg!(unix) && file.is_file()).then(|| locked(file)).transpose()?;
        let mut path = files::resolved(file);
        path.as_mut_os_string().push(".lock");
        let beside = Handle::from_file(locked(&path)?).map_err(&failed)?;
        // A search that ended just now has removed the file that we locked, which guards nothing.
        if !Handle::from_path(&path).is_ok_and(|named| named == beside) {
            return Err(SearchError::InUse(file.to_owned()));
        }
        Ok(Self { path, beside, _itself: itself })
    }
}

fn refusal(error: TryLockError, file: &Path) -> SearchError {
    match error {
        TryLockError::WouldBlock => SearchError::InUse(file.to_owned()),
        TryLockError::Error(cause) => SearchError::NoLock { path: file.to_owned(), cause },
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A file of that name with anything in it is somebody else's.
        if self.beside.as_file().metadata().is_ok_and(|metadata| metadata.len() == 0) {
            _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn a_disk_without_locks_is_named_as_the_cause() {
        let error = TryLockError::Error(ErrorKind::Unsupported.into());
        let message = refusal(error, Path::new("hunt.json")).to_string();
        assert!(message.starts_with("can't lock hunt.json (unsupported)"), "{message}");
    }
}
