//! Finding a save's files, and telling a path from a seed.

use std::path::{Path, PathBuf};

use super::SaveError;
use crate::seed_text::decimal;

const LEVEL: &str = "level.dat";
/// Where the generation settings lie from 26.1: in the game, and on Paper and its forks.
const SETTINGS: [&str; 2] = [
    "data/minecraft/world_gen_settings.dat",
    "dimensions/minecraft/overworld/data/minecraft/world_gen_settings.dat",
];

pub(super) fn is_named_by(text: &Path) -> bool {
    let Some(name) = text.to_str() else { return true };
    let extensions = ["dat", "dat_old", "zip", "mcworld"];
    let looks_like_path = name.contains(['/', '\\'])
        || matches!(name, "." | ".." | "~")
        || extensions.iter().any(|extension| has_extension(text, extension));
    let holds_a_save = || text.join(LEVEL).is_file() || !saves_inside(text).is_empty();
    // A pasted log line with the output of `/seed` has a slash too.
    let is_seed = decimal(name).is_some() || (name.ends_with(']') && name.contains(": ["));
    !is_seed && !name.is_empty() && (looks_like_path || holds_a_save())
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// The `level.dat` of the save that `path` stands for.
pub(super) fn level_file(path: &Path) -> Result<PathBuf, SaveError> {
    if let Ok(false) = path.try_exists() {
        return Err(SaveError::NotFound(path.to_owned()));
    }
    if path.is_dir() {
        let level = path.join(LEVEL);
        if level.exists() {
            return Ok(level);
        }
        let saves = saves_inside(path);
        return Err(match saves[..] {
            [] => SaveError::NotASave(path.to_owned()),
            _ => SaveError::HoldsSaves { path: path.to_owned(), saves },
        });
    }
    if has_extension(path, "mcworld") {
        return Err(SaveError::Bedrock(path.to_owned()));
    }
    if has_extension(path, "zip") {
        return Err(SaveError::Zipped(path.to_owned()));
    }
    let owners =
        path.ancestors().filter(|folder| SETTINGS.iter().any(|at| folder.join(at) == path));
    let level = owners.map(|folder| folder.join(LEVEL)).find(|level| level.exists());
    Ok(level.unwrap_or_else(|| path.to_owned()))
}

pub(super) fn settings_file(folder: &Path) -> Option<PathBuf> {
    SETTINGS.iter().map(|place| folder.join(place)).find(|file| file.exists())
}

/// A few of the saves in a server's folder, the game's folder or its `saves`.
fn saves_inside(folder: &Path) -> Vec<PathBuf> {
    const MOST_NAMED: usize = 5;
    let listings = [folder.read_dir(), folder.join("saves").read_dir()];
    let children = listings.into_iter().flatten().flatten().flatten().map(|entry| entry.path());
    let mut saves: Vec<_> = children.filter(|child| child.join(LEVEL).is_file()).collect();
    saves.sort();
    saves.truncate(MOST_NAMED);
    saves
}

/// The pack that `Data.DataPacks.Enabled` calls `file/NAME`, if it is in the save.
pub(super) fn pack(folder: &Path, name: &str) -> Option<PathBuf> {
    let stays_inside = Path::new(name).file_name().is_some_and(|last| last == name);
    Some(folder.join("datapacks").join(name)).filter(|path| stays_inside && path.exists())
}
