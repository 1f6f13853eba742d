//! Files on disk.

use std::{
    fs::File,
    io,
    path::{Component, Path, PathBuf},
};

use super::{Entry, Files, OpenFile, below};

/// A folder on disk. Its files are opened read-only and without a lock, as a game may be running.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    /// The folder at `root`, where the empty path is the working folder.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Paths can come from a save's own files, so one that leads out of the folder is not there.
    fn place(&self, path: &str) -> io::Result<PathBuf> {
        if Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
            Ok(self.name(path))
        } else {
            Err(io::ErrorKind::NotFound.into())
        }
    }
}

impl Files for Folder {
    fn open(&self, path: &str) -> io::Result<OpenFile> {
        let place = self.place(path)?;
        let metadata = place.metadata()?;
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        Ok(OpenFile::new(File::open(place)?, metadata.len()))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for entry in self.place(folder)?.read_dir()? {
            let entry = entry?;
            let kind = entry.file_type()?;
            let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
            entries.push(Entry { name: entry.file_name().to_string_lossy().into(), is_folder });
        }
        entries.sort();
        Ok(entries)
    }

    fn name(&self, path: &str) -> PathBuf {
        let whole = below(&self.root, path);
        if whole.as_os_str().is_empty() { ".".into() } else { whole }
    }
}
