//! One run's turn to change a report's folder, and the hidden folder in which it drafts files.
//!
//! The lock file exists only during a turn, and names that hidden folder. So a run that was killed
//! leaves word of what to clear away, and no folder is removed for its name alone.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::TempDir;

use super::survey::{NOT_OURS, in_the_way};
use crate::output;

const LOCK: &str = ".mansion-report.lock";
const DRAFTS: &str = ".mansion-drafts-";
const PAUSE: Duration = Duration::from_millis(50);

/// Its fields are dropped in this order, so the lock outlives the drafts.
pub struct Turn {
    drafts: TempDir,
    _lock: Lock,
}

struct Lock {
    path: PathBuf,
    file: File,
}

impl Turn {
    /// Waits until no other run has its turn in `folder`, or `go_on` fails.
    pub fn take(folder: &Path, go_on: impl Fn() -> Result<()>) -> Result<Self> {
        let path = folder.join(LOCK);
        ensure!(!path.is_symlink(), in_the_way(&path, NOT_OURS));
        let mut file = locked(&path, go_on)?;

        let mut leftover = Vec::new();
        (&file).take(256).read_to_end(&mut leftover)?;
        let leftover = String::from_utf8_lossy(&leftover);
        if !leftover.is_empty() {
            let ending = leftover.strip_prefix(DRAFTS);
            let is_ours = ending.is_some_and(|it| it.chars().all(|c| c.is_ascii_alphanumeric()));
            ensure!(is_ours, in_the_way(&path, NOT_OURS));
            match fs::remove_dir_all(folder.join(&*leftover)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => file.set_len(0).and_then(|()| file.rewind())?,
            }
        }

        let mut lock = Lock { path, file };
        let drafts = tempfile::Builder::new().prefix(DRAFTS).tempdir_in(folder)?;
        lock.file.write_all(drafts.path().file_name().unwrap_or_default().as_encoded_bytes())?;
        Ok(Self { drafts, _lock: lock })
    }

    /// Where the file that will have this `name` in the report is drafted.
    pub fn draft(&self, name: &str) -> PathBuf {
        self.drafts.path().join(name.replace('/', " "))
    }
}

fn locked(path: &Path, go_on: impl Fn() -> Result<()>) -> Result<File> {
    let mut has_waited = false;
    loop {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            // The run before us removes the file as it ends, and a lock on that one guards nothing.
            Ok(())
                if Handle::from_path(path).ok() == Some(Handle::from_file(file.try_clone()?)?) =>
            {
                return Ok(file);
            }
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                if !std::mem::replace(&mut has_waited, true) {
                    output::note("another report is being written to this folder; waiting for it");
                }
                go_on()?;
                thread::sleep(PAUSE);
            }
            Err(TryLockError::Error(error)) => {
                return Err(error).context("its disk has no file locks: choose another with --out");
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // If this fails, the next run takes the file over.
        _ = fs::remove_file(&self.path);
    }
}
