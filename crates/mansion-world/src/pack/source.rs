//! A pack's files, whether in a folder or a zip.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{BufReader, Read},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytes;
use json_comments::StripComments;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::PackError;

pub(super) const METADATA: &str = "pack.mcmeta";

const ZIP_LIMIT: u64 = 256 << 20;
const FILE_COUNT_LIMIT: usize = 500_000;
/// Limits on the JSON that is read: in one file, and in all of a pack's.
const TEXT_LIMIT: u64 = 1 << 20;
const TOTAL_TEXT_LIMIT: usize = 32 << 20;

/// An open pack. Names are relative to the pack's root and have forward slashes.
pub(super) struct Source {
    /// The root as messages show it, which for a zip continues into the archive.
    root: PathBuf,
    archive: Option<ZipArchive<BufReader<File>>>,
    /// Each file's index in the archive, if there is one.
    files: BTreeMap<String, usize>,
    text_read: usize,
}

impl Source {
    pub fn folder(path: &Path) -> Result<Self, PackError> {
        let root = path.join(find_root(path, list_folder(path, 2)?.iter())?);
        let names = list_folder(&root, usize::MAX)?.into_iter().filter(|name| !name.ends_with('/'));
        Ok(Self { root, archive: None, files: names.map(|name| (name, 0)).collect(), text_read: 0 })
    }

    pub fn zip(path: &Path) -> Result<Self, PackError> {
        let file = File::open(path).map_err(|cause| unreadable(path, cause))?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > ZIP_LIMIT) {
            return Err(too_large(path, format!("{} MiB for a zip", ZIP_LIMIT >> 20)));
        }
        let archive =
            ZipArchive::new(BufReader::new(file)).map_err(|cause| unreadable(path, cause))?;
        if archive.len() > FILE_COUNT_LIMIT {
            return Err(too_many_files(path));
        }
        // Some Windows tools write backslashes, and `zip -r pack.zip ./*` a leading dot.
        let tidy = |name: &str| name.replace('\\', "/").trim_start_matches("./").to_owned();
        let names = archive.file_names().map(|name| name.map(|name| tidy(&name)));
        let names =
            names.collect::<Result<Vec<_>, _>>().map_err(|cause| unreadable(path, cause))?;
        let root = find_root(path, names.iter())?;
        let files = names.iter().enumerate().filter_map(|(index, name)| {
            let name = name.strip_prefix(root)?;
            let is_file = !name.ends_with('/') && !name.split('/').any(is_hidden);
            is_file.then(|| (name.to_owned(), index))
        });
        Ok(Self {
            root: path.join(root),
            files: files.collect(),
            archive: Some(archive),
            text_read: 0,
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// Where a file is, for messages.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn json_text(&mut self, name: &str) -> Result<String, PackError> {
        let path = self.path(name);
        let text = match &mut self.archive {
            Some(archive) => {
                let entry = archive.by_index(self.files[name]);
                decode(entry.map_err(|cause| unreadable(&path, cause))?, &path)?
            }
            None => json_text(&path)?,
        };
        self.text_read += text.len();
        if self.text_read > TOTAL_TEXT_LIMIT {
            let limit = format!("{} MiB of structure sets", TOTAL_TEXT_LIMIT >> 20);
            return Err(too_large(&self.root, limit));
        }
        Ok(text)
    }
}

/// The text of a JSON file, without the comments that the game long tolerated.
pub(super) fn json_text(path: &Path) -> Result<String, PackError> {
    decode(File::open(path).map_err(|cause| unreadable(path, cause))?, path)
}

fn decode(reader: impl Read, path: &Path) -> Result<String, PackError> {
    let mut bytes = Vec::new();
    let read = DecodeReaderBytes::new(reader).take(TEXT_LIMIT + 1).read_to_end(&mut bytes);
    if read.map_err(|cause| unreadable(path, cause))? as u64 > TEXT_LIMIT {
        return Err(too_large(path, format!("{} MiB for a JSON file", TEXT_LIMIT >> 20)));
    }
    let mut bare = Vec::new();
    // An unclosed string or comment is left for the JSON parser, which names the line.
    let is_stripped = StripComments::new(&bytes[..]).read_to_end(&mut bare).is_ok();
    Ok(String::from_utf8_lossy(if is_stripped { &bare } else { &bytes }).into_owned())
}

/// The prefix of the pack's root: empty, or one extra folder around it.
fn find_root<'a>(
    path: &Path,
    names: impl Iterator<Item = &'a String> + Clone,
) -> Result<&'a str, PackError> {
    let names = names.filter(|name| !name.split('/').any(is_hidden));
    // A server's `datapacks` folder may hold one unzipped pack beside zipped ones.
    let holds_zips =
        names.clone().any(|name| !name.contains('/') && name.to_lowercase().ends_with(".zip"));
    for marker in [METADATA, "data/"] {
        if names.clone().any(|name| name.starts_with(marker)) {
            return Ok("");
        }
        let folders = names.clone().filter_map(|name| Some(name.split_at(name.find('/')? + 1)));
        let mut roots: Vec<_> =
            folders.filter(|(_, rest)| rest.starts_with(marker)).map(|(root, _)| root).collect();
        roots.sort_unstable();
        roots.dedup();
        match roots[..] {
            [] => {}
            [root] if !holds_zips => return Ok(root),
            _ => return Err(PackError::SeveralPacks(path.to_owned())),
        }
    }
    let error = if holds_zips { PackError::SeveralPacks } else { PackError::NotAPack };
    Err(error(path.to_owned()))
}

/// Version control, and what macOS adds to zips and drives.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Everything in `folder`, named as in a zip, where folders end with a slash.
fn list_folder(folder: &Path, depth: usize) -> Result<Vec<String>, PackError> {
    let is_shown = |entry: &DirEntry| !is_hidden(&entry.file_name().to_string_lossy());
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    let mut names = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|cause| unreadable(folder, cause))?;
        let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
        let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        names.push(if entry.file_type().is_dir() { name + "/" } else { name });
        if names.len() > FILE_COUNT_LIMIT {
            return Err(too_many_files(folder));
        }
    }
    Ok(names)
}

fn unreadable(path: &Path, cause: impl ToString) -> PackError {
    PackError::Unreadable { path: path.to_owned(), cause: cause.to_string() }
}

fn too_large(path: &Path, limit: String) -> PackError {
    PackError::TooLarge { path: path.to_owned(), limit }
}

fn too_many_files(path: &Path) -> PackError {
    too_large(path, format!("{FILE_COUNT_LIMIT} files"))
}
