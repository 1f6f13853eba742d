//! Why a save gives no answer.

use std::{io, path::PathBuf};

use mansion_base::{Edition, SeedTooLong};
use mansion_save::{Fault, FileError};

use crate::{caveat::first_few, placement::SetError};

/// A save can't be read, or holds a world to which an ordinary world's answer doesn't apply.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// Nothing is at this path.
    #[error("{0} does not exist: give a save's folder, its level.dat, or a seed")]
    NotFound(PathBuf),
    /// The system would not let us read a file.
    #[error("can't read {path}: {cause}")]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The file or folder is something else.
    #[error("{0} is not a Minecraft save: give the folder that holds level.dat, or that file")]
    NotASave(PathBuf),
    /// The folder is not a save, but has saves in it.
    #[error("{path} is not a save, but holds some: give one, such as {}", either(saves))]
    HoldsSaves {
        /// The folder.
        path: PathBuf,
        /// The first few saves in it.
        saves: Vec<PathBuf>,
    },
    /// A server's world is not where its properties say.
    #[error("{path} names the world {name:?}, which is not there: give the world's own folder")]
    NoWorld {
        /// The server's properties.
        path: PathBuf,
        /// Their `level-name`.
        name: String,
    },
    /// The file is an archive of another kind than zip.
    #[error("{0} is no zip: unpack it, and give the folder")]
    OtherArchive(PathBuf),
    /// The version that was named is of the other edition.
    #[error("this is a {edition} save: for its seed in {}, give the seed, {seed}", edition.other())]
    OtherEdition {
        /// The save's edition.
        edition: Edition,
        /// Its seed.
        seed: i64,
    },
    /// The version that was named can't have the save's seed.
    #[error(transparent)]
    SeedTooLong(#[from] SeedTooLong),
    /// A file is cut short or garbled.
    #[error("{path} is truncated or damaged ({cause}): try a backup, or give the seed instead")]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What was wrong.
        cause: String,
    },
    /// A file is far larger than any that the game writes.
    #[error("{path} is too large for a save's settings: the limit is {} MiB unpacked", limit >> 20)]
    TooLarge {
        /// The file.
        path: PathBuf,
        /// The limit, in bytes.
        limit: u64,
    },
    /// `level.dat` has no seed, and no settings file lies beside it.
    #[error(
        "{0} holds no seed: from 26.1 the seed is in data/minecraft/world_gen_settings.dat, \
         so give the whole save, as a folder or a zip"
    )]
    NoSeed(PathBuf),
    /// The save is from a snapshot, or from a release that is not known.
    #[error(
        "this save is from {name}, and we know only {} to {}: \
         if one of those releases made its land, name that version",
        edition.oldest().label(),
        edition.newest()
    )]
    UnknownVersion {
        /// The version, in words.
        name: String,
        /// The save's edition.
        edition: Edition,
    },
    /// The world is superflat, single-biome, finite or a debug world.
    #[error(
        "this is a {kind} world, whose mansions we can't work out: \
         only default, large-biomes and amplified worlds are covered (its seed is {seed})"
    )]
    SpecialWorld {
        /// The world type, such as `superflat`.
        kind: &'static str,
        /// The world's seed.
        seed: i64,
    },
    /// The world was created without structures.
    #[error(
        "structures are switched off in this world, so it has no mansions: \
         give its seed, {seed}, to see those that it would have had"
    )]
    StructuresOff {
        /// The world's seed.
        seed: i64,
    },
    /// Nobody with this name has played in the save.
    #[error("no player {name:?} is known in this save: {}", choice_of(known))]
    UnknownPlayer {
        /// The name or UUID asked for.
        name: String,
        /// The players' names, and the UUIDs of those whose names are not known.
        known: Vec<String>,
    },
    /// Bedrock Edition keeps its players with its land, which we don't read.
    #[error("we don't read the players of a Bedrock Edition save: give X,Z, or the Position line")]
    BedrockPlayers,
    /// A data pack's structure set is faulty, or a setting is not for the save's edition.
    #[error(transparent)]
    Set(#[from] SetError),
}

impl From<FileError> for SaveError {
    fn from(FileError { path, fault }: FileError) -> Self {
        match fault {
            Fault::Missing => Self::NotFound(path),
            Fault::Unreadable(cause) => Self::Unreadable { path, cause },
            Fault::TooLarge { limit } => Self::TooLarge { path, limit },
            Fault::Damaged(cause) => Self::Damaged { path, cause },
            Fault::OtherFormat => Self::NotASave(path),
        }
    }
}

fn choice_of(players: &[String]) -> String {
    match players {
        [] => "it holds no players' files".to_owned(),
        _ => format!("it has {}", first_few(players)),
    }
}

fn either(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(" or ")
}
