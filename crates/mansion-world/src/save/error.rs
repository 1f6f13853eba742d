//! Why a save gives no answer.

use std::{io, path::PathBuf};

use mansion_base::Version;

use super::nbt::SIZE_LIMIT;
use crate::pack::PackError;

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
    #[error("{0} is not a Java Edition save: give the folder that holds level.dat, or that file")]
    NotASave(PathBuf),
    /// The folder is not a save, but has saves in it.
    #[error("{path} is not a save, but holds some: give one, such as {}", either(saves))]
    HoldsSaves {
        /// The folder.
        path: PathBuf,
        /// The first few saves in it.
        saves: Vec<PathBuf>,
    },
    /// The file is an archive.
    #[error("{0} is a zip: unpack it, and give the folder that holds level.dat")]
    Zipped(PathBuf),
    /// The save is from Bedrock Edition.
    #[error(
        "{0} is a Bedrock Edition save: Bedrock places and lays out mansions differently, \
         and only Java Edition is covered"
    )]
    Bedrock(PathBuf),
    /// A file is cut short or garbled.
    #[error("{path} is truncated or damaged ({cause}): try a backup, or give the seed instead")]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What was wrong.
        cause: String,
    },
    /// A file is far larger than any that the game writes.
    #[error("{0} is too large for a save's settings: the limit is {limit} MiB unpacked", limit = SIZE_LIMIT >> 20)]
    TooLarge(PathBuf),
    /// `level.dat` has no seed, and no settings file lies beside it.
    #[error(
        "{0} holds no seed: from 26.1 the seed is in data/minecraft/world_gen_settings.dat, \
         so give the whole save's folder"
    )]
    NoSeed(PathBuf),
    /// The save is from a snapshot, or from a release that is not known.
    #[error(
        "this save is from {name}, and we know only the releases {} to {}: \
         if one of them made its land, name that version",
        Version::OLDEST,
        Version::NEWEST
    )]
    UnknownVersion {
        /// The version, in words.
        name: String,
    },
    /// The world is superflat, single-biome or a debug world.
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
    /// One of the data packs can't be used.
    #[error(transparent)]
    Pack(#[from] PackError),
}

fn either(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(" or ")
}
