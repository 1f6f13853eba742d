//! Why a data pack can't be used.

use std::path::PathBuf;

use mansion_save::{Fault, FileError};

use crate::placement::SetError;

/// A data pack can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// Nothing is at this path.
    #[error("{0} does not exist: give a data pack's folder, its zip, or one structure set file")]
    NotFound(PathBuf),
    /// A file or the zip can't be read.
    #[error("can't read {path}: {cause}")]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// The reason.
        cause: String,
    },
    /// The folder or zip is something else.
    #[error("{0} is not a data pack: give the folder or zip that holds pack.mcmeta and data")]
    NotAPack(PathBuf),
    /// The folder or zip is a collection of packs.
    #[error("{0} holds data packs, and is not one: give each by itself, the winning one last")]
    SeveralPacks(PathBuf),
    /// The pack or one of its files is past a limit.
    #[error("{path} is too large: the limit is {limit}")]
    TooLarge {
        /// The pack or the file.
        path: PathBuf,
        /// The limit, in words.
        limit: String,
    },
    /// A structure set is faulty.
    #[error(transparent)]
    Set(#[from] SetError),
}

impl PackError {
    pub(super) fn unreadable(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::Unreadable { path: path.into(), cause: cause.to_string() }
    }

    pub(super) fn of_json_file(FileError { path, fault }: FileError) -> Self {
        match fault {
            Fault::TooLarge { limit } => {
                Self::TooLarge { path, limit: format!("{} MiB for a JSON file", limit >> 20) }
            }
            Fault::Unreadable(cause) => Self::unreadable(path, cause),
            fault => Self::unreadable(path, format!("it {fault}")),
        }
    }
}
