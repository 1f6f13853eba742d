//! Writing files so that nothing is lost.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use tempfile::{Builder, NamedTempFile};

/// A hidden file in `folder`, which is deleted unless it is persisted.
pub fn temporary_in(folder: &Path) -> std::io::Result<NamedTempFile> {
    // Opened like any other file, so that it gets the usual permissions.
    Builder::new().prefix(".mansion-").make_in(folder, |path| std::fs::File::create_new(path))
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces the file at `path` in one step.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let mut file = temporary_in(folder_of(path))?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("can't write {}", path.display()))
}
