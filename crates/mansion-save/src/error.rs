//! Why a file gives no record.

use std::{io, path::PathBuf};

use crate::files::Files;

/// A file can't be used.
#[derive(Debug, thiserror::Error)]
#[error("{path} {fault}")]
pub struct FileError {
    /// The file, as [`Files::name`] gives it.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a file. It displays as the words that follow the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// There is no such file.
    #[error("does not exist")]
    Missing,
    /// The system or the zip would not give us its bytes.
    #[error("can't be read: {0}")]
    Unreadable(io::Error),
    /// It is far larger than any that the game writes.
    #[error("is too large: the limit is {} MiB unpacked", limit >> 20)]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// It is cut short or garbled, in this way.
    #[error("is truncated or damaged ({0})")]
    Damaged(String),
    /// It is another kind of file altogether.
    #[error("is another kind of file")]
    OtherFormat,
}

impl Fault {
    /// This fault as one of the file `path`.
    pub fn of(self, files: &dyn Files, path: &str) -> FileError {
        FileError { path: files.name(path), fault: self }
    }

    /// Parsers may quote whole values of a damaged file, so their words are cut short.
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        const LONGEST_CAUSE: usize = 200;
        Self::Damaged(cause.to_string().chars().take(LONGEST_CAUSE).collect())
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Unreadable(error),
        }
    }
}
