//! Writing a file in one step, so that it is whole whenever the process dies or the power fails.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// What to do about a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Put the new one in its place.
    Replace,
    /// Leave it, and fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
}

/// Makes the file at `path`, or the one that it links to, hold `bytes`.
pub fn write_atomically(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let path = resolved(path);
    let mut draft = draft_in(folder_of(&path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    match existing {
        Existing::Replace => draft.persist(&path)?,
        Existing::Keep => draft.persist_noclobber(&path)?,
    };
    sync_folder(folder_of(&path));
    Ok(())
}

/// Puts the names in `folder` on the disk, on the systems that can do so.
pub fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Finds out now whether a file can be made in `folder`.
pub fn check_writable(folder: &Path) -> io::Result<()> {
    draft_in(folder).map(drop)
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where `path` leads through any symbolic links, even if no file is there yet.
pub fn resolved(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    match (folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// A hidden file, which is deleted unless it is persisted.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened like any other file, so that it gets the usual permissions.
    Builder::new().prefix(".mansion-").make_in(folder, |path| File::create_new(path))
}
