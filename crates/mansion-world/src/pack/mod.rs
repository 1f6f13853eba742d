//! Data packs: reading one from its `source`, and laying a `stack` of them over the game.

mod metadata;
mod role;
mod source;
mod stack;

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use metadata::Metadata;
use role::{Role, role};
use source::{METADATA, Source};

use crate::placement::SetError;

/// A data pack can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// Nothing is at this path.
    #[error("{0} does not exist: give a data pack's folder, its zip, or one structure set file")]
    NotFound(PathBuf),
    /// A file or the zip can't be read.
    #[error("can't read {path}: {cause}")]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// The reason.
        cause: String,
    },
    /// The folder or zip is something else.
    #[error("{0} is not a data pack: give the folder or zip that holds pack.mcmeta and data")]
    NotAPack(PathBuf),
    /// The folder or zip is a collection of packs.
    #[error("{0} holds data packs, and is not one: give each by itself, the winning one last")]
    SeveralPacks(PathBuf),
    /// The pack or one of its files is past a limit.
    #[error("{path} is too large: the limit is {limit}")]
    TooLarge {
        /// The pack or the file.
        path: PathBuf,
        /// The limit, in words.
        limit: String,
    },
    /// A structure set is faulty.
    #[error(transparent)]
    Set(#[from] SetError),
}

/// The parts of a data pack that bear on where structures are. Use it through
/// [`Settings::with_packs`](crate::Settings::with_packs).
#[derive(Clone, Debug, Default)]
pub struct DataPack {
    name: String,
    origin: Origin,
    metadata: Metadata,
    metadata_file: String,
    sets: Vec<SetFile>,
    /// The first file that decides the verdict in a way we don't model, and what it changes.
    unmodelled: Option<(String, &'static str)>,
    room_template: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Origin {
    #[default]
    Given,
    /// One structure set given by itself.
    LooseFile,
    /// Enabled in a save, so the game has accepted it.
    Save,
}

#[derive(Clone, Debug)]
struct SetFile {
    id: String,
    file: String,
    /// The JSON, unless the file is in an overlay.
    text: Option<String>,
}

impl DataPack {
    /// Reads a pack's folder or zip, with or without one extra folder around it, or a single
    /// structure set file. Zips are read in place.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, PackError> {
        let path = path.as_ref();
        if let Ok(false) = path.try_exists() {
            Err(PackError::NotFound(path.to_owned()))
        } else if path.is_dir() {
            Self::read(path, Source::folder(path)?)
        } else if path.ends_with(METADATA) {
            Self::open(Path::new(".").join(path).with_file_name(""))
        } else if is_zip(path) {
            Self::read(path, Source::zip(path)?)
        } else {
            Self::loose_file(path)
        }
    }

    pub(crate) fn open_enabled(path: &Path) -> Result<Self, PackError> {
        match Self::open(path) {
            // What is left of a pack that was emptied changes nothing.
            Err(PackError::NotAPack(_)) => Ok(Self::named(path)),
            pack => Ok(Self { origin: Origin::Save, ..pack? }),
        }
    }

    /// The name of its folder or file.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn named(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str());
        Self { name: name.to_string_lossy().into_owned(), ..Self::default() }
    }

    fn read(path: &Path, mut source: Source) -> Result<Self, PackError> {
        let mut pack = Self::named(path);
        if source.has(METADATA) {
            let path = source.path(METADATA);
            pack.metadata_file = path.display().to_string();
            pack.metadata =
                serde_json::from_str(&source.json_text(METADATA)?).map_err(|cause| {
                    PackError::Unreadable { path, cause: format!("its JSON is broken: {cause}") }
                })?;
        }
        let mut is_pack = source.has(METADATA);
        for name in source.names() {
            let in_overlay = pack.metadata.within_overlay(&name);
            let Some(role) = role(in_overlay.unwrap_or(&name)) else { continue };
            let file = source.path(&name).display().to_string();
            is_pack = true;
            match role {
                Role::Set(id) => {
                    let text = in_overlay.is_none().then(|| source.json_text(&name)).transpose()?;
                    pack.sets.push(SetFile { id, file, text });
                }
                Role::Unmodelled(what) => _ = pack.unmodelled.get_or_insert((file, what)),
                Role::RoomTemplate => _ = pack.room_template.get_or_insert(file),
            }
        }
        if is_pack { Ok(pack) } else { Err(PackError::NotAPack(path.to_owned())) }
    }

    /// The set is named by the file's place in a pack, or else by the file's own name.
    fn loose_file(path: &Path) -> Result<Self, PackError> {
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let whole = whole.to_string_lossy().replace('\\', "/");
        let in_pack = whole.rmatch_indices("/data/").find_map(|(at, _)| role(&whole[at + 1..]));
        let id = match in_pack {
            Some(Role::Set(id)) => id,
            _ => path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase(),
        };
        let set =
            SetFile { id, file: path.display().to_string(), text: Some(source::json_text(path)?) };
        Ok(Self { origin: Origin::LooseFile, sets: vec![set], ..Self::named(path) })
    }
}

fn is_zip(path: &Path) -> bool {
    let starts_like_one = || {
        let mut start = [0; 2];
        File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && &start == b"PK"
    };
    // A pipe can be read only once, so it is taken for a structure set.
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        || (path.is_file() && starts_like_one())
}
