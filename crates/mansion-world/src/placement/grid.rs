//! The grid of regions, and the one chunk that each region offers.

use mansion_base::{ChunkPos, random::JavaRandom};

/// A square of chunks that holds at most one attempt. Region 0, 0 starts at chunk 0, 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region {
    /// Regions east of 0.
    pub x: i32,
    /// Regions south of 0.
    pub z: i32,
}

impl Region {
    /// The region at these region coordinates.
    pub const fn new(x: i32, z: i32) -> Self {
        Self { x, z }
    }
}

/// How an offset within a region is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpreadType {
    Linear,
    Triangular,
}

/// The regions of a structure set, and the chunk drawn in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomSpread {
    pub(super) spacing: u32,
    pub(super) offsets: u32,
    pub(super) salt: i32,
    pub(super) spread: SpreadType,
}

/// A stream seeded from the world seed and three more numbers, usually a place and a salt.
#[inline]
pub(super) const fn salted(seed: i64, a: i64, b: i64, c: i64) -> JavaRandom {
    let place = a.wrapping_mul(341_873_128_712).wrapping_add(b.wrapping_mul(132_897_987_541));
    JavaRandom::new(place.wrapping_add(seed).wrapping_add(c))
}

impl RandomSpread {
    /// The side of a region, in chunks.
    pub const fn spacing(&self) -> u32 {
        self.spacing
    }

    /// How many offsets can be drawn on each axis: the spacing less the separation.
    pub const fn offsets(&self) -> u32 {
        self.offsets
    }

    /// The number that sets its draws apart from those of other sets.
    pub const fn salt(&self) -> i32 {
        self.salt
    }

    /// The region that holds `chunk`.
    pub const fn region(&self, chunk: ChunkPos) -> Region {
        let spacing = self.spacing as i32;
        Region::new(chunk.x.div_euclid(spacing), chunk.z.div_euclid(spacing))
    }

    /// The north-west chunk of `region`.
    #[inline]
    pub const fn corner(&self, region: Region) -> ChunkPos {
        let spacing = self.spacing as i32;
        ChunkPos::new(region.x.wrapping_mul(spacing), region.z.wrapping_mul(spacing))
    }

    /// The chunk drawn in `region`. It is an attempt unless the set has a frequency or an
    /// exclusion zone that drops it, which the game's own mansions do not.
    #[inline]
    pub const fn chunk(&self, seed: i64, region: Region) -> ChunkPos {
        /// Naming the usual count lets the compiler replace four divisions by multiplications.
        const USUAL: u32 = 60;
        let random = salted(seed, region.x as i64, region.z as i64, self.salt as i64);
        let (east, south) = match self.offsets {
            USUAL => self.draw(random, USUAL),
            offsets => self.draw(random, offsets),
        };
        let corner = self.corner(region);
        ChunkPos::new(corner.x.wrapping_add(east as i32), corner.z.wrapping_add(south as i32))
    }

    #[inline(always)]
    const fn draw(&self, mut random: JavaRandom, offsets: u32) -> (u32, u32) {
        match self.spread {
            SpreadType::Linear => (random.below(offsets), random.below(offsets)),
            SpreadType::Triangular => (
                (random.below(offsets) + random.below(offsets)) / 2,
                (random.below(offsets) + random.below(offsets)) / 2,
            ),
        }
    }

    /// The chance that the chunk is drawn `offset` chunks from its region's edge, as a numerator
    /// and a denominator that is the same for all offsets. The two axes are independent.
    pub fn offset_chance(&self, offset: u32) -> (u32, u32) {
        let count = self.offsets;
        let pairs_with_sum = |sum: u32| count.saturating_sub(sum.abs_diff(count - 1));
        let offset = offset.min(count);
        match self.spread {
            SpreadType::Linear => (u32::from(offset < count), count),
            SpreadType::Triangular => {
                (pairs_with_sum(2 * offset) + pairs_with_sum(2 * offset + 1), count * count)
            }
        }
    }
}
