//! Finding the save that the user names, on this machine.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use mansion_answer::{Error, OpenWorld, Options, Save};

/// Where the game's launcher keeps saves under the home folder: on Linux, as a Flatpak, on macOS.
const HOME_SAVES: [&str; 3] = [
    ".minecraft/saves",
    ".var/app/com.mojang.Minecraft/.minecraft/saves",
    "Library/Application Support/minecraft/saves",
];

/// The WORLD argument.
pub fn open_world(typed: &OsStr, options: &Options) -> Result<OpenWorld, Error> {
    match typed.to_str() {
        Some(text) => OpenWorld::from_name(text, options, find),
        None => OpenWorld::from_save(Save::open(typed)?, options),
    }
}

/// What lies at this path, or else the saves of this name in the game's own folder.
fn find(name: &str) -> Vec<PathBuf> {
    let path = expanded(Path::new(name));
    // A path may go on into a zip.
    if path.symlink_metadata().is_ok() || path.ancestors().any(Path::is_file) {
        return vec![path];
    }
    let mut folders: Vec<PathBuf> =
        env::home_dir().iter().flat_map(|home| HOME_SAVES.map(|saves| home.join(saves))).collect();
    folders.extend(app_data().map(|folder| folder.join(".minecraft").join("saves")));
    folders.iter().flat_map(|folder| Save::find_named(name, folder)).collect()
}

fn app_data() -> Option<PathBuf> {
    env::var_os("APPDATA").map(PathBuf::from)
}

/// Shells on Windows, and quotes anywhere, leave `~` and `%APPDATA%` as they were typed.
fn expanded(path: &Path) -> PathBuf {
    let mut parts = path.iter();
    let first = parts.next().unwrap_or_default();
    let mut folders = [("~", env::home_dir()), ("%appdata%", app_data())].into_iter();
    let folder = folders.find(|(name, _)| first.eq_ignore_ascii_case(name));
    folder.and_then(|(_, folder)| Some(folder?.join(parts.as_path()))).unwrap_or(path.to_owned())
}
