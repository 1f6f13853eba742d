//! How many allays each cell of a Large Jail gets.
//!
//! The mobs of a chunk share one stream, so a cell's count depends on what was spawned before it.

use std::{ops::RangeInclusive, sync::LazyLock};

use mansion_base::{
    Block,
    random::{NameHash, PositionalFactory, Xoroshiro},
};
use mansion_layout::{LandmarkKind, Room};

use crate::chest::Grade;

/// A jail cell and the allays that it is built with, from 1.19 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AllayCell {
    /// The Large Jail.
    pub room: Room,
    /// Where the allays spawn.
    pub block: Block,
    /// How many there are.
    pub allays: u32,
    /// False if a vindicator that is spawned earlier in the same chunk may get an enchanted axe,
    /// which changes the count. That depends on the difficulty and the world's age.
    pub certain: bool,
}

impl AllayCell {
    /// How many allays a cell can have.
    pub const ALLAYS: RangeInclusive<u32> = 1..=3;

    /// Exact if it is certain, and otherwise doubtful.
    pub const fn grade(&self) -> Grade {
        if self.certain { Grade::Exact } else { Grade::Doubtful }
    }
}

/// A cell before its count is drawn.
#[derive(Clone, Debug)]
pub(crate) struct PlannedCell {
    pub(crate) room: Room,
    pub(crate) block: Block,
    /// The illagers and cells that draw before it in its chunk.
    pub(crate) earlier: Vec<LandmarkKind>,
}

/// The source of every chunk's stream for mobs.
pub(crate) fn mob_streams(world_seed: i64) -> PositionalFactory {
    static NAME: LazyLock<NameHash> =
        LazyLock::new(|| NameHash::of("minecraft:worldgen_region_random"));
    Xoroshiro::new(world_seed).fork_positional().named(*NAME).fork_positional()
}

impl PlannedCell {
    pub(crate) fn fill(&self, streams: PositionalFactory) -> AllayCell {
        let corner = self.block.column().chunk().corner();
        let random = &mut streams.at([corner.x, 0, corner.z]);
        let mut certain = true;
        for &kind in &self.earlier {
            let mobs = if kind == LandmarkKind::AllayCell { draw_allays(random) } else { 1 };
            (0..DRAWS_PER_MOB * mobs).for_each(|_| _ = random.draw());
            if kind == LandmarkKind::Vindicator {
                certain &= !may_enchant_axe(random.draw());
            }
        }
        AllayCell { room: self.room, block: self.block, allays: draw_allays(random), certain }
    }
}

/// Every mob draws this often as it is spawned, and a vindicator once more for its axe.
const DRAWS_PER_MOB: u32 = 3;

fn draw_allays(random: &mut Xoroshiro) -> u32 {
    AllayCell::ALLAYS.start() + random.below(AllayCell::ALLAYS.count() as u32)
}

/// In a newly built chunk the chance of an enchanted axe is under 7 in 32, whatever the difficulty.
fn may_enchant_axe(draw: u64) -> bool {
    draw >> 59 < 7
}
