//! A pack's files, whether in a folder or a zip.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
};

use mansion_save::{Entry, Fault, FileError, Files, Zip, decode, join, read_at_most};

use super::{PackError, role::Rule};

pub(super) const METADATA: &str = "pack.mcmeta";

/// Limits on the folders that are searched, which a link can lead in a circle.
const FILE_COUNT_LIMIT: usize = 500_000;
const DEPTH_LIMIT: usize = 32;
/// Limits on the JSON that is read: in one file, and in all of a pack's.
const TEXT_LIMIT: u64 = 1 << 20;
const TOTAL_TEXT_LIMIT: usize = 32 << 20;

/// An open pack. Paths are relative to the pack's root.
pub(super) struct Source {
    files: Arc<dyn Files>,
    /// The same files again, if they are a zip.
    zip: Option<Arc<Zip>>,
    /// The pack's root within the files.
    root: String,
    entries_listed: usize,
    text_read: usize,
}

impl Source {
    pub fn folder(files: Arc<dyn Files>) -> Self {
        Self { files, zip: None, root: String::new(), entries_listed: 0, text_read: 0 }
    }

    pub fn zip(zip: Zip) -> Self {
        let zip = Arc::new(zip);
        Self { zip: Some(zip.clone()), ..Self::folder(zip) }
    }

    /// What messages call a file.
    pub fn name(&self, path: &str) -> PathBuf {
        self.files.name(&join(&self.root, path))
    }

    pub fn has_metadata(&self) -> bool {
        self.files.has(&join(&self.root, METADATA))
    }

    /// Whether the game would miss this file, as it looks only for names with forward slashes.
    pub fn is_misspelt(&self, path: &str) -> bool {
        self.zip.as_ref().is_some_and(|zip| zip.has_backslash(&join(&self.root, path)))
    }

    /// Moves the root into the one folder that holds the pack, if it is not at the top.
    pub fn enter_wrapping(&mut self) -> Result<(), PackError> {
        let entries = self.list("")?;
        // A server's `datapacks` folder may hold one unzipped pack beside zipped ones.
        let holds_zips =
            entries.iter().any(|it| !it.is_folder && it.name.to_lowercase().ends_with(".zip"));
        for marker in [METADATA, "data"] {
            if entries.iter().any(|entry| entry.name == marker) {
                return Ok(());
            }
            let mut roots = entries.iter().filter(|it| self.files.has(&join(&it.name, marker)));
            match (roots.next(), roots.next()) {
                (None, _) => {}
                (Some(root), None) if !holds_zips => {
                    self.root = root.name.clone();
                    return Ok(());
                }
                _ => return Err(PackError::SeveralPacks(self.name(""))),
            }
        }
        let error = if holds_zips { PackError::SeveralPacks } else { PackError::NotAPack };
        Err(error(self.name("")))
    }

    /// The layer, namespace and path of each file that may have a role. Any folder at the root
    /// that holds `data` may be an overlay.
    pub fn data_files(&mut self) -> Result<Vec<(String, String, String)>, PackError> {
        let mut found = Vec::new();
        for layer in [vec![String::new()], self.folders("")?].concat() {
            if !self.folders(&layer)?.iter().any(|folder| folder == "data") {
                continue;
            }
            let data = join(&layer, "data");
            for namespace in self.folders(&data)? {
                let paths = self.paths_within(&join(&data, &namespace))?;
                found.extend(paths.into_iter().map(|it| (layer.clone(), namespace.clone(), it)));
            }
        }
        Ok(found)
    }

    pub fn text(&mut self, path: &str) -> Result<String, PackError> {
        let path = join(&self.root, path);
        let bytes = self.files.read(&path, TEXT_LIMIT);
        let bytes =
            bytes.map_err(|fault| PackError::of_json_file(fault.of(&*self.files, &path)))?;
        self.text_read += bytes.len();
        if self.text_read > TOTAL_TEXT_LIMIT {
            let limit = format!("{} MiB of structures and their sets", TOTAL_TEXT_LIMIT >> 20);
            return Err(self.too_large(limit));
        }
        Ok(decode(&bytes))
    }

    /// The files of a namespace, leaving out the folders in which none has a role.
    fn paths_within(&mut self, namespace: &str) -> Result<Vec<String>, PackError> {
        let (mut paths, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = folders.pop() {
            if folder.split('/').count() > DEPTH_LIMIT {
                return Err(self.too_large(format!("{DEPTH_LIMIT} folders within each other")));
            }
            for entry in self.list(&join(namespace, &folder))? {
                let path = join(&folder, &entry.name);
                if !entry.is_folder {
                    paths.push(path);
                } else if Rule::any_within(&path) {
                    folders.push(path);
                }
            }
        }
        Ok(paths)
    }

    fn folders(&mut self, folder: &str) -> Result<Vec<String>, PackError> {
        Ok(self.list(folder)?.into_iter().filter(|it| it.is_folder).map(|it| it.name).collect())
    }

    fn list(&mut self, folder: &str) -> Result<Vec<Entry>, PackError> {
        let listing = self.files.list(&join(&self.root, folder));
        let mut entries =
            listing.map_err(|cause| PackError::unreadable(self.name(folder), cause))?;
        entries.retain(|entry| !entry.is_hidden());
        self.entries_listed += entries.len();
        if self.entries_listed > FILE_COUNT_LIMIT {
            return Err(self.too_large(format!("{FILE_COUNT_LIMIT} files")));
        }
        Ok(entries)
    }

    fn too_large(&self, limit: String) -> PackError {
        PackError::TooLarge { path: self.name(""), limit }
    }
}

/// The text of a JSON file that is in no pack. It may be a pipe.
pub(super) fn loose_text(path: &Path) -> Result<String, PackError> {
    let fault = match File::open(path).and_then(|file| read_at_most(file, TEXT_LIMIT)) {
        Ok(Some(bytes)) => return Ok(decode(&bytes)),
        Ok(None) => Fault::TooLarge { limit: TEXT_LIMIT },
        Err(cause) => cause.into(),
    };
    Err(PackError::of_json_file(FileError { path: path.to_owned(), fault }))
}
