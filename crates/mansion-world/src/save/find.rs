//! From whatever a player points at to the folder of a world.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use mansion_save::{Entry, Fault, FileError, Level, Zip};

use super::{SaveError, place::Place, server};
use crate::pack::is_zip;

pub(super) const LEVEL: &str = "level.dat";
pub(super) const OLD_LEVEL: &str = "level.dat_old";

const OTHER_ARCHIVES: [&str; 8] = ["tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"];

/// What the game and its servers keep in a save. Pointing at or into one of these means the save.
#[rustfmt::skip]
const PARTS_OF_A_SAVE: [&str; 22] = [
    "region", "dimensions", "data", "datapacks", "entities", "poi", "DIM-1", "DIM1", "generated",
    "playerdata", "players", "advancements", "stats",
    "session.lock", "icon.png", "uid.dat", "paper-world.yml",
    "db", "levelname.txt", "world_icon.jpeg", "behavior_packs", "resource_packs",
];

/// A world's folder.
pub(super) struct Found {
    pub folder: Place,
    /// The file to read in place of `level.dat`, if the player named one.
    pub level_file: Option<String>,
}

impl From<Place> for Found {
    fn from(folder: Place) -> Self {
        Self { folder, level_file: None }
    }
}

pub(super) fn at_path(path: &Path) -> Result<Found, SaveError> {
    if path.is_dir() {
        let place = Place::on_disk(path);
        return world_at(&place)?.map(Found::from).ok_or_else(|| no_save(&place, &beneath(&place)));
    }
    if is_other_archive(path) && path.is_file() {
        return Err(SaveError::OtherArchive(path.to_owned()));
    }
    // A path may go on into a zip, to pick one of the saves in it.
    if let Some(zip) = path.ancestors().find(|it| it.is_file()).filter(|it| is_zipped(it)) {
        let unreadable = |cause| SaveError::Unreadable { path: zip.to_owned(), cause };
        let root = Place::root(Arc::new(Zip::from_path(zip).map_err(unreadable)?));
        let inside = root.follow(&path.strip_prefix(zip).unwrap_or(path).to_string_lossy());
        return within(&inside.ok_or_else(|| SaveError::NotFound(path.to_owned()))?);
    }
    match (path.try_exists(), path.parent(), path.file_name()) {
        (Ok(true) | Err(_), Some(folder), Some(name)) => {
            by_file(Place::on_disk(folder), &name.to_string_lossy())
        }
        _ => Err(SaveError::NotFound(path.to_owned())),
    }
}

/// The one world in `root`. A lone file or folder there is taken as if its path had been given.
pub(super) fn among(root: &Place) -> Result<Found, SaveError> {
    let entries = root.files.list("").unwrap_or_default();
    let [Entry { name, is_folder }] = &entries[..] else { return within(root) };
    let path = root.files.name(name);
    if *is_folder {
        within(&root.child(name))
    } else if is_other_archive(&path) {
        Err(SaveError::OtherArchive(path))
    } else if is_zipped(&path) {
        let zip = root.files.open(name).and_then(|file| Zip::new(&path, file));
        within(&Place::root(Arc::new(zip.map_err(|cause| SaveError::Unreadable { path, cause })?)))
    } else {
        by_file(root.clone(), name)
    }
}

fn is_zipped(file: &Path) -> bool {
    is_zip(file) || has_extension(file, "mcworld")
}

fn is_other_archive(file: &Path) -> bool {
    OTHER_ARCHIVES.iter().any(|extension| has_extension(file, extension))
}

/// The one world at `place` or anywhere beneath it, as backups come wrapped in folders.
fn within(place: &Place) -> Result<Found, SaveError> {
    /// Enough for `home/me/minecraft/servers/survival/world`, twice over.
    const DEEPEST: usize = 12;
    /// Links can make a few folders on disk seem countless.
    const WIDEST: usize = 10_000;
    if let Some(world) = world_at(place)? {
        return Ok(world.into());
    }
    let mut level = place.children();
    for _ in 0..DEEPEST {
        let worlds = worlds_among(&level);
        match &worlds[..] {
            [] => level = level.iter().flat_map(Place::children).take(WIDEST).collect(),
            [only] => return Ok(only.clone().into()),
            _ => return Err(no_save(place, &worlds)),
        }
    }
    Err(no_save(place, &[]))
}

fn by_file(folder: Place, name: &str) -> Result<Found, SaveError> {
    if name == LEVEL {
        Ok(overworld_of(folder).into())
    } else if has_extension(Path::new(name), "properties") {
        Ok(server::main_world(&folder, name)?.into())
    } else if server::FILES.contains(&name) {
        Ok(server::main_world(&folder, server::PROPERTIES)?.into())
    } else if let Some(world) = save_around(&folder.child(name)) {
        Ok(world.into())
    } else {
        Ok(Found { folder, level_file: Some(name.to_owned()) })
    }
}

/// The world that a folder stands for: as itself, as its server's or as a part of it.
fn world_at(place: &Place) -> Result<Option<Place>, SaveError> {
    if is_save(place) {
        Ok(Some(overworld_of(place.clone())))
    } else if place.has_any(&[server::PROPERTIES]) {
        server::main_world(place, server::PROPERTIES).map(Some)
    } else {
        Ok(save_around(place))
    }
}

pub(super) fn is_save(place: &Place) -> bool {
    place.has_any(&[LEVEL, OLD_LEVEL])
}

fn save_around(place: &Place) -> Option<Place> {
    let parts = place.ancestors().filter(|it| PARTS_OF_A_SAVE.contains(&it.name.as_str()));
    parts.filter_map(Place::parent).find(|it| is_save(it)).cloned().map(overworld_of)
}

/// Before 26.1, Spigot and Paper keep a world's Nether and End as saves of their own beside it.
fn overworld_of(save: Place) -> Place {
    let name = ["_nether", "_the_end"].iter().find_map(|suffix| save.name.strip_suffix(suffix));
    let sibling = name.zip(save.parent()).map(|(name, parent)| parent.child(name));
    sibling.filter(|it| is_save(it) && !save.has_any(&["region"])).unwrap_or(save)
}

/// The first few worlds that `places` stand for, each once.
fn worlds_among(places: &[Place]) -> Vec<Place> {
    const MOST_NAMED: usize = 5;
    let mut worlds: Vec<Place> = Vec::new();
    for world in places.iter().filter_map(|place| world_at(place).ok()?) {
        if !worlds.iter().any(|known| known.files.name("") == world.files.name("")) {
            worlds.push(world);
        }
        if worlds.len() == MOST_NAMED {
            break;
        }
    }
    worlds
}

/// The saves in a folder of saves, or in the game's own folder.
fn beneath(place: &Place) -> Vec<Place> {
    worlds_among(&[place.children(), place.child("saves").children()].concat())
}

fn no_save(place: &Place, beneath: &[Place]) -> SaveError {
    let path = place.files.name("");
    let saves: Vec<_> = beneath.iter().map(|it| it.files.name("")).collect();
    match place.files.list("") {
        Err(cause) => SaveError::Unreadable { path, cause },
        Ok(_) if saves.is_empty() => SaveError::NotASave(path),
        Ok(_) => SaveError::HoldsSaves { path, saves },
    }
}

/// Reads a save's `level.dat`, or else its `level.dat_old` along with what was wrong.
pub(super) fn read_level(save: &Place) -> Result<(Level, Option<FileError>), FileError> {
    let mut error = match Level::read(&*save.files, LEVEL) {
        Ok(level) => return Ok((level, None)),
        Err(error) => error,
    };
    if let Fault::OtherFormat = error.fault {
        error.fault = Fault::Damaged("it is not a Minecraft save's".to_owned());
    }
    match Level::read(&*save.files, OLD_LEVEL) {
        Ok(level) => Ok((level, Some(error))),
        Err(old_error) if matches!(error.fault, Fault::Missing) => Err(old_error),
        Err(_) => Err(error),
    }
}

pub(super) fn named(name: &str, saves_folder: &Path) -> Vec<PathBuf> {
    let is_it = |other: &str| other.trim().to_lowercase() == name.trim().to_lowercase();
    let has_it_in_game = |save: &Place| {
        read_level(save).is_ok_and(|(level, _)| level.name.is_some_and(|name| is_it(&name)))
    };
    let saves = Place::on_disk(saves_folder).children().into_iter().filter(is_save);
    saves.filter(|it| is_it(&it.name) || has_it_in_game(it)).map(|it| it.files.name("")).collect()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
