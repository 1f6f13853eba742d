//! Why a search can't start or go on.

use std::{
    io,
    path::{Path, PathBuf},
};

use mansion_base::{SeedTooLong, Version, wording::grouped};
use mansion_world::{Caveat, LootDoubt};

use crate::Remark;

/// Why a search can't start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The query was read for one version, and the settings are for another.
    #[error(
        "the query is about {query}, but the search is in {settings}: use one version for both"
    )]
    OtherVersion {
        /// The query's version.
        query: Version,
        /// The settings' version.
        settings: Version,
    },
    /// The data packs remove mansions, or they or the version leave no way to confirm one.
    #[error("this search can never hit: {0}")]
    Packs(Caveat),
    /// The mansions' places are not shared by a family of seeds.
    #[error("a search needs mansions that only a grid places, but {0}")]
    Rings(Caveat),
    /// The query asks for loot, which something in the settings may change.
    #[error("this search asks for loot that we can't know: {0}")]
    UnknownLoot(LootDoubt),
    /// The query needs loot chests, and in this version every one is doubtful.
    #[error(
        "this search can never hit: in {0} a chest's loot depends on the order in which chunks \
         are loaded, so no seed is sure to have it; search another version, or for rooms"
    )]
    DoubtfulChests(Version),
    /// The search is about the spawn, in an edition whose spawn is not known.
    #[error("we don't know where Bedrock Edition puts the spawn: search near 0,0 or another place")]
    UnknownSpawn,
    /// A list has a seed that the version's worlds can't have.
    #[error(transparent)]
    Seed(SeedTooLong),
    /// No seed has an attempt that close.
    #[error(
        "this search can never hit: no mansion starts within {radius} blocks of that place in any \
         seed; use a radius of at least {least}"
    )]
    RadiusTooSmall {
        /// The radius asked for.
        radius: u32,
        /// The least radius that can hit.
        least: u32,
    },
    /// No seed has that many attempts that close.
    #[error(
        "this search can never hit: no seed has room for {} mansions within {} blocks; {}",
        grouped((*count).into()),
        grouped((*radius).into()),
        least.map_or("ask for fewer".into(), |it| format!("use a radius of at least {it}"))
    )]
    NoRoom {
        /// The mansions asked for.
        count: u32,
        /// The radius asked for.
        radius: u32,
        /// No smaller radius can hit, and without one no radius within the limit can.
        least: Option<u32>,
    },
    /// The radius is above this, the largest that these settings allow.
    #[error("a search's radius can be at most {} blocks: use a smaller one", grouped((*.0).into()))]
    RadiusTooLarge(u32),
    /// The list of seeds can't be read.
    #[error("can't read the list of seeds: {0}")]
    List(io::Error),
    /// The list is JSON that has this fault, or else is too large.
    #[error(
        "the list's JSON {}",
        .0.as_ref().map_or(
            "has more than 32 MiB in one array or object: put one seed or object on each line".into(),
            |cause| format!("is broken or cut short ({cause}): mend it, or put one seed on each line")
        )
    )]
    Json(Option<serde_json::Error>),
    /// It is not clear which column of the list has the seeds, as this line shows.
    #[error("{0}")]
    ListColumn(Remark),
    /// The list's long seeds have zeros for their last digits.
    #[error(
        "a spreadsheet has cut the list's long seeds to 15 digits and filled up with zeros, so they \
         are other seeds now: go back to the original list, and import its seeds as text"
    )]
    CutList,
    /// The list does not begin with the seeds that were searched before.
    #[error(
        "the list of seeds is not the one that the checkpoint was made with: \
         give that list, or use another checkpoint file"
    )]
    OtherList,
    /// The file is not a checkpoint that this version can read.
    #[error("{path} is {what}, and is left untouched: use another file for the checkpoint")]
    NotACheckpoint {
        /// The file.
        path: PathBuf,
        /// What it is instead.
        what: String,
    },
    /// The checkpoint belongs to another search.
    #[error(
        "{path} is the checkpoint of a different search, whose {setting} was {was} and not {is}: \
         repeat that search, or use another checkpoint file"
    )]
    OtherSearch {
        /// The checkpoint.
        path: PathBuf,
        /// The first setting that differs.
        setting: String,
        /// Its value in the checkpoint.
        was: String,
        /// Its value now.
        is: String,
    },
    /// A search holds the checkpoint or the results file.
    #[error(
        "{0} is in use by a search that is still running, under this name or through a link: \
         stop that search, or use another file"
    )]
    InUse(PathBuf),
    /// The system gives no lock, as some network disks don't.
    #[error(
        "can't lock {path} ({cause}), so a second search could spoil it: \
         put it on a disk that has file locks"
    )]
    NoLock {
        /// The checkpoint or the results file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The results file has contents already.
    #[error(
        "{0} already exists, and is left untouched: choose another file, remove this one, \
         or give the checkpoint that goes with it"
    )]
    ResultsExist(PathBuf),
    /// The results file is not as the search left it.
    #[error(
        "{0} does not hold the results as the search wrote them, or has more at its end, if only \
         a blank line: put that file back as it was, or start again with new files"
    )]
    OtherResults(PathBuf),
    /// A file can't be read or written.
    #[error("can't use {path}: {cause}")]
    File {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The system would not start a thread.
    #[error("can't start a thread ({0}): use fewer")]
    Thread(io::Error),
}

impl SearchError {
    pub(crate) fn file(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::File { path: path.to_owned(), cause }
    }
}
