//! Folders made out of a flat list of paths.

use std::{collections::BTreeMap, io};

use super::Entry;

/// A value for each file, by its whole path. A folder exists when some file lies in it.
#[derive(Clone, Debug)]
pub(super) struct Tree<T> {
    files: BTreeMap<String, T>,
}

impl<T> Tree<T> {
    pub fn new() -> Self {
        Self { files: BTreeMap::new() }
    }

    pub fn insert(&mut self, path: String, value: T) {
        self.files.insert(path, value);
    }

    pub fn get(&self, path: &str) -> io::Result<&T> {
        self.files.get(path).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    pub fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let mut entries = Vec::new();
        let mut from = prefix.clone();
        while let Some((path, _)) = self.files.range(from..).next() {
            let Some(rest) = path.strip_prefix(&prefix) else { break };
            let (name, is_folder) =
                rest.split_once('/').map_or((rest, false), |(it, _)| (it, true));
            // `0` sorts right after the slash, so that skips all of a folder's contents at once.
            from = format!("{prefix}{name}{}", if is_folder { '0' } else { '\0' });
            entries.push(Entry { name: name.to_owned(), is_folder });
        }
        if entries.is_empty() && !folder.is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        entries.sort();
        Ok(entries)
    }
}
