//! Files in memory.

use std::{io, path::PathBuf, sync::Arc};

use super::{Entry, Files, OpenFile, below, tree::Tree};

/// Files that are held in memory, as a browser or a test has them.
///
/// ```
/// use mansion_save::{Files, Memory};
///
/// let mut files = Memory::new("New World");
/// files.insert("region/r.0.0.mca", vec![0; 8192]);
/// assert_eq!(files.open("region/r.0.0.mca")?.size(), 8192);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Memory {
    name: PathBuf,
    files: Tree<Arc<[u8]>>,
}

impl Memory {
    /// An empty folder that messages call `name`.
    pub fn new(name: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), files: Tree::default() }
    }

    /// Adds or replaces the file at `path`.
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), bytes.into().into());
    }
}

impl Files for Memory {
    fn open(&self, path: &str) -> io::Result<OpenFile> {
        Ok(OpenFile::from_bytes(Arc::clone(self.files.get(path)?)))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.files.list(folder)
    }

    fn name(&self, path: &str) -> PathBuf {
        below(&self.name, path)
    }
}
