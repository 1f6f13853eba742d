//! What a save has decided about its mansions, which outranks every prediction.
//!
//! The game decides each attempt once, by the rules of the version that is running, and saves the
//! result. A `Land` gives that result for one chunk. `nearest` visits the chunks that matter in
//! order of distance, `sites` makes answers of them, and `caveats` says what was amiss. Only
//! `saved` needs files.
#![cfg_attr(not(feature = "files"), allow(dead_code, reason = "only saves make land"))]

mod caveats;
mod nearest;
#[cfg(feature = "files")]
mod saved;
mod sites;

use std::{collections::BTreeMap, fmt, sync::Arc};

use mansion_base::{Block, ChunkPos, Column};
use mansion_layout::{Landmark, Mansion};

use crate::{Built, Caveat, Site, Source, Verdict};

pub(crate) use nearest::{Findings, Scope};
#[cfg(feature = "files")]
pub(crate) use saved::SavedLand;

/// The land of a save.
pub(crate) trait Land: fmt::Debug + Send + Sync {
    /// What is known without reading a chunk.
    fn overview(&self) -> &Overview;

    /// What the save says about a mansion that would start in `chunk`.
    fn finding(&self, chunk: ChunkPos) -> Arc<Finding>;
}

#[derive(Debug, Default)]
pub(crate) struct Overview {
    /// The north-west and the south-east chunk of each region file.
    pub region_files: Vec<(ChunkPos, ChunkPos)>,
    /// The starts in `Mansion.dat`, which need not be attempts, nor have a region file.
    pub old_starts: BTreeMap<ChunkPos, Start>,
    /// Why all or some of the land is unknown, if it is.
    pub gap: Option<Caveat>,
    /// What is wrong with files that bear on every place.
    pub damage: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Finding {
    pub decision: Decision,
    /// What is wrong with each chunk that was needed and could not be read.
    pub damage: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) enum Decision {
    #[default]
    Undecided,
    NoMansion,
    Mansion(Box<SavedMansion>),
}

/// A mansion as its saved pieces describe it.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub chunk: ChunkPos,
    /// It always lies in `chunk`.
    pub origin: Block,
    pub plan: Result<Mansion, NoPlan>,
    /// The middle block of each flat piece of roof.
    pub roof: Vec<Block>,
}

/// A start, and what has become of it.
#[derive(Debug)]
pub(crate) struct SavedMansion {
    pub start: Start,
    pub built: Built,
    pub treasure: Vec<(Landmark, LandmarkState)>,
}

impl Finding {
    pub fn mansion(&self) -> Option<&SavedMansion> {
        match &self.decision {
            Decision::Mansion(mansion) => Some(mansion),
            Decision::Undecided | Decision::NoMansion => None,
        }
    }

    pub fn is_decided(&self) -> bool {
        !matches!(self.decision, Decision::Undecided)
    }
}

impl SavedMansion {
    pub fn site(&self) -> Site {
        let Start { chunk, origin, .. } = self.start;
        Site {
            chunk,
            origin: origin.column(),
            y: origin.y,
            verdict: Verdict::Generates,
            uncertainty: None,
            source: Source::Save,
            built: Some(self.built),
        }
    }
}

/// A save holds a mansion whose pieces make no floor plan that we know, as a mod's may not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the mansion saved at {}, {} has no plan that we can read: {cause}", origin.x, origin.z)]
#[non_exhaustive]
pub struct NoPlan {
    /// The mansion's origin on the map.
    pub origin: Column,
    /// What is wrong with its pieces.
    pub cause: String,
}

/// What has become of a diamond block or a loot chest in a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LandmarkState {
    /// The diamond block is in its place.
    There,
    /// The chest's loot has not been rolled.
    Unopened {
        /// The seed from which the game will roll it, if the save has one.
        loot_seed: Option<i64>,
    },
    /// The chest's loot has been rolled, by a player, a hopper or a comparator.
    Opened,
    /// Another block is in its place.
    Gone,
    /// The game has yet to build that part of the mansion.
    NotBuilt,
}

impl LandmarkState {
    /// The name used in CSV and JSON, such as `not_built`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::There => "there",
            Self::Unopened { .. } => "unopened",
            Self::Opened => "opened",
            Self::Gone => "gone",
            Self::NotBuilt => "not_built",
        }
    }
}
