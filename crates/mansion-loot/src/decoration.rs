//! The streams from which chests draw their loot seeds.
//!
//! The game builds a mansion in squares of 16 by 16 blocks, and seeds a fresh stream for each.
//! Every loot chest takes the next `nextLong` of its square's stream.

use mansion_base::{
    Block, Change, ChunkPos, Column, Version,
    random::{JavaRandom, Xoroshiro},
};
use mansion_layout::LayoutSeed;

use crate::chest::Grade;

/// The square that holds `block`. From 1.13 on it is the chunk; before, it lies 8 blocks further
/// east and south.
#[inline]
pub(crate) fn square(block: Block, version: Version) -> ChunkPos {
    let shift = if version.has(Change::ChunkDecoration) { 0 } else { 8 };
    Column::new(block.x - shift, block.z - shift).chunk()
}

/// 10,000 times the mansion's generation step, plus its place among that step's structures.
const fn salt(version: Version) -> i64 {
    match version {
        _ if version.has(Change::AbandonedCamps) => 40_023,
        _ if version.has(Change::SortedStructures) => 40_005,
        _ if version.has(Change::NetherSteps) => 40_001,
        _ if version.has(Change::ChunkDecoration) => 30_007,
        _ => 0,
    }
}

/// What all the squares of one world share.
#[derive(Clone, Copy)]
pub(crate) struct Decoration {
    world_seed: i64,
    /// What one square further east, and one further south, add to the seed.
    steps: [i64; 2],
    salt: i64,
    uses_xoroshiro: bool,
}

impl Decoration {
    #[inline]
    pub(crate) fn new(world_seed: i64, version: Version) -> Self {
        let uses_xoroshiro = version.has(Change::XoroshiroDecoration);
        let longs = if uses_xoroshiro {
            let mut random = Xoroshiro::new(world_seed);
            [random.worldgen_long(), random.worldgen_long()]
        } else {
            let mut random = JavaRandom::new(world_seed);
            [random.long(), random.long()]
        };
        let steps = if version.has(Change::ChunkDecoration) {
            longs.map(|long| (long | 1).wrapping_mul(16))
        } else {
            // Division rounds towards zero, so this is not `long | 1` for a negative odd number.
            longs.map(|long| long / 2 * 2 + 1)
        };
        Self { world_seed, steps, salt: salt(version), uses_xoroshiro }
    }

    /// The loot seed of the chest that draws in `square` after `earlier` others.
    #[inline]
    pub(crate) fn loot_seed(&self, square: ChunkPos, earlier: u32) -> i64 {
        let east = self.steps[0].wrapping_mul(square.x.into());
        let south = self.steps[1].wrapping_mul(square.z.into());
        let seed = (east.wrapping_add(south) ^ self.world_seed).wrapping_add(self.salt);
        if self.uses_xoroshiro {
            let mut random = Xoroshiro::new(seed);
            (0..earlier).for_each(|_| _ = random.worldgen_long());
            random.worldgen_long()
        } else {
            let mut random = JavaRandom::new(seed);
            (0..earlier).for_each(|_| _ = random.long());
            random.long()
        }
    }
}

/// How sure it is that nothing draws from the stream of `square` before the mansion does.
///
/// 1.13 reseeds the stream about half the time, depending on which chunks were loaded before. Up to
/// 1.12 all structures share it, and how much a mineshaft draws depends on the terrain.
pub(crate) fn grade(world_seed: i64, square: ChunkPos, version: Version) -> Grade {
    match Grade::at_best(version) {
        Grade::Likely if mineshaft_may_reach(world_seed, square) => Grade::Doubtful,
        grade => grade,
    }
}

fn mineshaft_may_reach(world_seed: i64, square: ChunkPos) -> bool {
    let around = |centre: i32| centre - 5..=centre + 7;
    around(square.x)
        .any(|x| around(square.z).any(|z| starts_mineshaft(world_seed, ChunkPos::new(x, z))))
}

/// The rule of 1.11 and 1.12, which thins mineshafts out within 80 chunks of 0, 0.
#[inline]
fn starts_mineshaft(world_seed: i64, chunk: ChunkPos) -> bool {
    let mut random = JavaRandom::new(LayoutSeed::new(world_seed, chunk).bits() as i64);
    random.skip(1);
    random.double() < 0.004 && random.below(80) < chunk.x.unsigned_abs().max(chunk.z.unsigned_abs())
}

/// Where a chest comes among those of its room before 1.14: the game keeps them in a `HashMap` of
/// 16 buckets. It is unknown if the height is.
pub(crate) fn hash_bucket(block: Block) -> Option<u32> {
    let hash = block.x.wrapping_add(31 * block.y?).wrapping_add(block.z.wrapping_mul(961)) as u32;
    Some((hash ^ hash >> 16) & 15)
}
