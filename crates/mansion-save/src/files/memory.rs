//! Files in memory.

use std::{fmt, io, path::PathBuf, sync::Arc};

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
    files: Tree<Opener>,
}

#[derive(Clone)]
struct Opener(Arc<dyn Fn() -> OpenFile + Send + Sync>);

impl fmt::Debug for Opener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Opener")
    }
}

impl Memory {
    /// An empty folder that messages call `name`.
    pub fn new(name: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), files: Tree::new() }
    }

    /// Adds or replaces the file at `path`.
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        let bytes: Arc<[u8]> = bytes.into().into();
        self.insert_with(path, move || OpenFile::from_bytes(Arc::clone(&bytes)));
    }

    /// The same for a file that is too large to hold, and which `open` reads piece by piece.
    pub fn insert_with(
        &mut self,
        path: impl Into<String>,
        open: impl Fn() -> OpenFile + Send + Sync + 'static,
    ) {
        self.files.insert(path.into(), Opener(Arc::new(open)));
    }
}

impl Files for Memory {
    fn open(&self, path: &str) -> io::Result<OpenFile> {
        Ok(self.files.get(path)?.0())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.files.list(folder)
    }

    fn name(&self, path: &str) -> PathBuf {
        below(&self.name, path)
    }
}
