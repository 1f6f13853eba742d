//! A part of other files.

use std::{io, path::PathBuf, sync::Arc};

use super::{Entry, Files, OpenFile, join};

/// One folder of other [`Files`], seen as the root.
#[derive(Clone, Debug)]
pub struct SubFolder {
    whole: Arc<dyn Files>,
    folder: String,
}

impl SubFolder {
    /// The folder at the path `folder` of `whole`.
    pub fn new(whole: Arc<dyn Files>, folder: impl Into<String>) -> Self {
        Self { whole, folder: folder.into() }
    }
}

impl Files for SubFolder {
    fn open(&self, path: &str) -> io::Result<OpenFile> {
        self.whole.open(&join(&self.folder, path))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.whole.list(&join(&self.folder, folder))
    }

    fn name(&self, path: &str) -> PathBuf {
        self.whole.name(&join(&self.folder, path))
    }
}
