//! One way to reach files, whether they lie in a folder, a zip or memory.

mod folder;
mod memory;
mod sub_folder;
mod tree;
mod zip;

use std::{
    fmt,
    io::{self, Cursor, Read, Seek, SeekFrom},
    path::PathBuf,
};

use crate::error::Fault;

pub use self::{folder::Folder, memory::Memory, sub_folder::SubFolder, zip::Zip};

/// A tree of files that can only be read.
///
/// A path is relative to the root and has forward slashes, as in `region/r.0.0.mca`. The root
/// itself is the empty path. What is not there gives an error of kind [`io::ErrorKind::NotFound`].
pub trait Files: Send + Sync {
    /// Opens a file. In a zip this unpacks it, so keep it open while you need it.
    fn open(&self, path: &str) -> io::Result<OpenFile>;

    /// What a folder holds, sorted by name.
    fn list(&self, folder: &str) -> io::Result<Vec<Entry>>;

    /// What messages call a file or folder. It need not exist, and may continue into a zip.
    fn name(&self, path: &str) -> PathBuf;
}

impl dyn Files + '_ {
    /// All the bytes of a file that has at most `limit`.
    pub fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, Fault> {
        let file = self.open(path)?;
        if file.size() > limit {
            return Err(Fault::TooLarge { limit });
        }
        read_at_most(file, limit)?.ok_or(Fault::TooLarge { limit })
    }

    /// Whether a file or folder is there. It lists the folder above, and unpacks nothing.
    pub fn has(&self, path: &str) -> bool {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        self.list(folder).is_ok_and(|entries| entries.iter().any(|entry| entry.name == name))
    }
}

impl fmt::Debug for dyn Files + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Files").field(&self.name("")).finish()
    }
}

/// A file or folder within a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// Its own name, without the folder's.
    pub name: String,
    /// Whether it is a folder.
    pub is_folder: bool,
}

impl Entry {
    /// Whether it belongs to version control or the like, or macOS added it to a zip or a drive.
    pub fn is_hidden(&self) -> bool {
        self.name.starts_with('.') || self.name == "__MACOSX"
    }
}

trait ReadSeek: Read + Seek + Send {}

impl<T: Read + Seek + Send> ReadSeek for T {}

/// A file that is open for reading.
pub struct OpenFile {
    reader: Box<dyn ReadSeek>,
    size: u64,
}

impl OpenFile {
    /// A file of `size` bytes, with `reader` at its start.
    pub fn new(reader: impl Read + Seek + Send + 'static, size: u64) -> Self {
        Self { reader: Box::new(reader), size }
    }

    /// A file that holds `bytes`.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + 'static) -> Self {
        let size = bytes.as_ref().len() as u64;
        Self::new(Cursor::new(bytes), size)
    }

    /// Its length in bytes when it was opened.
    pub fn size(&self) -> u64 {
        self.size
    }
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

impl Seek for OpenFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.reader.seek(position)
    }
}

/// All that `reader` gives, or `None` as soon as that is more than `limit` bytes.
pub fn read_at_most(reader: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let count = reader.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((count as u64 <= limit).then_some(bytes))
}

/// The path of `name` within `folder`, where either may be the empty path.
pub fn join(folder: &str, name: &str) -> String {
    let slash = if folder.is_empty() || name.is_empty() { "" } else { "/" };
    format!("{folder}{slash}{name}")
}

/// `path` below `root`, with the system's own separators.
fn below(root: impl Into<PathBuf>, path: &str) -> PathBuf {
    let mut whole = root.into();
    whole.extend(path.split('/').filter(|part| !part.is_empty()));
    whole
}
