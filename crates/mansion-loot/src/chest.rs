//! One chest, and how much is known of it.

use mansion_base::Change;
use mansion_layout::{Block, LandmarkKind, Room, Version};

use crate::{
    fixed,
    item::Stack,
    slots::{Slots, slots},
    table::roll,
};

/// How far a prediction can be trusted. A surer grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It is wrong about as often as not, or more: any loot chest of 1.13, and one near a mineshaft
    /// before that.
    Doubtful,
    /// It is right unless a village or the like is close by: the other loot chests before 1.13.
    Likely,
    /// It is what the unmodified game gives.
    Exact,
}

impl Grade {
    /// The best grade that a predicted loot seed can have in `version`.
    pub const fn at_best(version: Version) -> Self {
        match version {
            _ if version.has(Change::StableDecoration) => Self::Exact,
            _ if version.has(Change::ChunkDecoration) => Self::Doubtful,
            _ => Self::Likely,
        }
    }

    /// The name used in CSV and JSON: `exact`, `likely` or `doubtful`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Doubtful => "doubtful",
            Self::Likely => "likely",
            Self::Exact => "exact",
        }
    }
}

/// What decides a chest's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// The room's template, which always gives it the same.
    Fixed,
    /// A loot seed that was worked out from the world seed.
    Predicted {
        /// The seed.
        loot_seed: i64,
        /// How sure it is that the game gives the chest this seed.
        grade: Grade,
    },
    /// The loot seed that a save holds.
    Stored(i64),
    /// Something that we don't know. The chest lists no items, and is doubtful.
    Unknown,
    /// It has been opened, and holds nothing that counts.
    Opened,
    /// It is no longer there.
    Gone,
}

impl Contents {
    /// The contents of an unopened loot chest with this `LootTableSeed` in a save. With none, or
    /// with 0, the game will roll at random.
    pub const fn from_save(loot_seed: Option<i64>) -> Self {
        match loot_seed {
            None | Some(0) => Self::Unknown,
            Some(loot_seed) => Self::Stored(loot_seed),
        }
    }
}

/// A loot chest, or one of the four kinds of chest with fixed items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chest {
    /// The room that it stands in.
    pub room: Room,
    /// Which kind of chest it is.
    pub kind: LandmarkKind,
    /// Where it stands.
    pub block: Block,
    /// What decides its items. Set this to what a save or a data pack shows.
    pub contents: Contents,
    pub(crate) version: Version,
}

impl Chest {
    /// Whether the game fills it from the loot table.
    pub fn is_loot_chest(&self) -> bool {
        self.kind == LandmarkKind::LootChest
    }

    /// The seed that its items will be rolled from, if it has one that we know.
    pub const fn loot_seed(&self) -> Option<i64> {
        match self.contents {
            Contents::Predicted { loot_seed, .. } | Contents::Stored(loot_seed) => Some(loot_seed),
            Contents::Fixed | Contents::Unknown | Contents::Opened | Contents::Gone => None,
        }
    }

    /// How sure its [`stacks`](Self::stacks) are.
    pub const fn grade(&self) -> Grade {
        match self.contents {
            Contents::Predicted { grade, .. } => grade,
            Contents::Unknown => Grade::Doubtful,
            Contents::Fixed | Contents::Stored(_) | Contents::Opened | Contents::Gone => {
                Grade::Exact
            }
        }
    }

    /// Its items, in the order in which the game [rolls](roll) them.
    pub fn stacks(&self) -> Vec<Stack> {
        match self.loot_seed() {
            Some(loot_seed) => roll(loot_seed, self.version),
            None => self.slots().into_iter().flatten().collect(),
        }
    }

    /// Its items as a player who opens it sees them.
    pub fn slots(&self) -> Slots {
        match self.loot_seed() {
            Some(loot_seed) => slots(loot_seed, self.version),
            None if self.contents == Contents::Fixed => fixed::slots(self.kind),
            None => Slots::default(),
        }
    }
}
