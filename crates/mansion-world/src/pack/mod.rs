//! Data packs.
//!
//! A pack is read from its `source`, keeping only the files that have a `role`, for all versions
//! at once. Its `overlays` and its `filter` say which files count in one version. A `stack` of
//! packs is then laid over the game: each file in force has its `effect`, `biomes` merges the
//! tags, and `sets` picks out the structure sets that place mansions.

mod biomes;
mod effect;
mod end;
mod error;
mod experiment;
mod filter;
mod overlays;
mod role;
mod sets;
mod source;
mod stack;

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use filter::Filter;
use mansion_base::Version;
use mansion_save::{Entry, Files, Folder, SubFolder, Zip, join};
use role::{Kind, Role, Rule};
use serde_json::Value;
use source::{METADATA, Source};

use crate::{json, placement::MANSION_SET};

pub use error::PackError;
pub(crate) use experiment::Experiment;
pub(crate) use stack::PackStack;

/// The parts of a data pack that bear on mansions and on where structures are. Use it through
/// [`Overrides`](crate::Overrides) or [`Settings::with_packs`](crate::Settings::with_packs).
#[derive(Clone, Debug, Default)]
pub struct DataPack {
    name: String,
    origin: Origin,
    metadata_file: String,
    /// The `overlays` section of `pack.mcmeta`.
    overlays: Value,
    filter: Filter,
    files: Arc<[PackFile]>,
    /// The first file that would have a role if the zip did not spell it with backslashes.
    misspelt_file: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Origin {
    #[default]
    Given,
    /// One structure set given by itself.
    LooseFile,
    /// Part of a save, so the game has accepted it.
    Save,
}

/// A file that has a role in some version.
#[derive(Debug)]
struct PackFile {
    /// The folder that holds its `data`: empty, or that of an overlay.
    layer: String,
    namespace: String,
    /// Its path within the namespace, such as `worldgen/structure/mansion.json`.
    path: String,
    /// What messages call it.
    name: String,
    rule: &'static Rule,
    role: Role,
}

impl DataPack {
    /// Reads a pack's folder or zip, with or without one extra folder around it, or a single
    /// structure set file. Zips are read in place.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, PackError> {
        let path = path.as_ref();
        if let Ok(false) = path.try_exists() {
            Err(PackError::NotFound(path.to_owned()))
        } else if path.is_dir() {
            Self::from_files(Arc::new(Folder::new(path)))
        } else if path.ends_with(METADATA) {
            Self::open(Path::new(".").join(path).with_file_name(""))
        } else if is_zip(path) {
            let zip = Zip::from_path(path).map_err(|cause| PackError::unreadable(path, cause))?;
            Self::read(Source::zip(zip), Origin::Given)
        } else {
            Self::loose_file(path)
        }
    }

    /// Reads the pack that `files` hold, with or without one extra folder around it.
    pub fn from_files(files: Arc<dyn Files>) -> Result<Self, PackError> {
        Self::read(Source::folder(files), Origin::Given)
    }

    /// The pack at `entry` of a save's `datapacks` folder, which the game has enabled.
    pub(crate) fn enabled(datapacks: &Arc<dyn Files>, entry: &Entry) -> Result<Self, PackError> {
        match Self::read(source_in(datapacks, entry)?, Origin::Save) {
            // What is left of a pack that was emptied changes nothing.
            Err(PackError::NotAPack(path)) => Ok(Self::named(&path)),
            pack => pack,
        }
    }

    /// The same for an entry that the game has not yet seen. It takes only a folder or a `.zip`
    /// with `pack.mcmeta` at its root.
    pub(crate) fn new_in(
        datapacks: &Arc<dyn Files>,
        entry: &Entry,
    ) -> Option<Result<Self, PackError>> {
        let may_be_one = entry.is_folder || entry.name.ends_with(".zip");
        let source = may_be_one.then(|| source_in(datapacks, entry))?.ok()?;
        source.has_metadata().then(|| Self::read(source, Origin::Save))
    }

    /// The name of its folder or file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it has the structure set `id`, in any of its layers.
    pub(crate) fn has_set(&self, id: &str) -> bool {
        self.files.iter().any(|file| file.set().is_some_and(|(own, _)| own == id))
    }

    fn named(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str());
        Self { name: name.to_string_lossy().into_owned(), ..Self::default() }
    }

    fn read(mut source: Source, origin: Origin) -> Result<Self, PackError> {
        let whole = source.name("");
        let mut pack = Self { origin, ..Self::named(&whole) };
        source.enter_wrapping()?;
        let mut files = Vec::new();
        for (layer, namespace, path) in source.data_files()? {
            let Some(rule) = Rule::of(&namespace, &path) else { continue };
            let place = join(&layer, &format!("data/{namespace}/{path}"));
            let name = source.name(&place).display().to_string();
            if source.is_misspelt(&place) {
                pack.misspelt_file.get_or_insert(name);
                continue;
            }
            let role = rule.role(&namespace, &path, || source.text(&place))?;
            files.push(PackFile { layer, namespace, path, name, rule, role });
        }
        pack.files = files.into();
        if source.has_metadata() {
            pack.read_metadata(&source.text(METADATA)?, source.name(METADATA))?;
        } else if pack.files.is_empty() && pack.misspelt_file.is_none() {
            return Err(PackError::NotAPack(whole));
        }
        Ok(pack)
    }

    fn read_metadata(&mut self, text: &str, path: PathBuf) -> Result<(), PackError> {
        self.metadata_file = path.display().to_string();
        // The oldest version reads the most into a file.
        let is_harmless =
            !self.files.iter().any(|file| file.may_move_mansions(self.origin, Version::OLDEST));
        match json::parse(text) {
            Ok(metadata) => {
                self.filter = Filter::new(&metadata["filter"]);
                self.overlays = metadata["overlays"].clone();
                Ok(())
            }
            // Whether or not the game makes more of it than we do, the mansions stay.
            Err(_) if self.origin == Origin::Save && is_harmless => Ok(()),
            Err(cause) => Err(PackError::unreadable(path, format!("its JSON is broken: {cause}"))),
        }
    }

    /// The set is named by the file's place in a pack. One that was taken out of its pack may have
    /// any name: it is the mansions' set if it places them, and else goes by its own name.
    fn loose_file(file: &Path) -> Result<Self, PackError> {
        let text = source::loose_text(file)?;
        let whole = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        let whole = whole.to_string_lossy().replace('\\', "/");
        let in_pack = whole.rmatch_indices("/data/").find_map(|(at, data)| {
            let (namespace, path) = whole[at + data.len()..].split_once('/')?;
            (Rule::of(namespace, path)?.kind == Kind::Set).then(|| role::id(namespace, path))
        });
        let id = in_pack.unwrap_or_else(|| {
            if sets::places_mansions(&text) {
                return MANSION_SET.to_owned();
            }
            let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            format!("minecraft:{stem}")
        });
        let (namespace, path) = role::set_file(&id);
        let set = PackFile {
            layer: String::new(),
            namespace: namespace.to_owned(),
            path,
            name: file.display().to_string(),
            rule: &role::SET_RULE,
            role: Role::Set { id, text },
        };
        Ok(Self { origin: Origin::LooseFile, files: [set].into(), ..Self::named(file) })
    }
}

impl PackFile {
    /// The id and the JSON, if it is a structure set.
    fn set(&self) -> Option<(&str, &str)> {
        match &self.role {
            Role::Set { id, text } => Some((id, text)),
            _ => None,
        }
    }
}

fn source_in(datapacks: &Arc<dyn Files>, entry: &Entry) -> Result<Source, PackError> {
    if entry.is_folder {
        return Ok(Source::folder(Arc::new(SubFolder::new(datapacks.clone(), &entry.name))));
    }
    let name = datapacks.name(&entry.name);
    let zip = datapacks.open(&entry.name).and_then(|file| Zip::new(&name, file));
    zip.map(Source::zip).map_err(|cause| PackError::unreadable(name, cause))
}

/// Whether the file is named like a zip or starts like one.
pub(crate) fn is_zip(path: &Path) -> bool {
    let starts_like_one = || {
        let mut start = [0; 2];
        File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && &start == b"PK"
    };
    // A pipe can be read only once, so it is not looked into.
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        || (path.is_file() && starts_like_one())
}
