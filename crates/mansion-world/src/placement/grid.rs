//! The grid of regions, and the one chunk that each region offers.

use fearless_simd::dispatch;
use mansion_base::{
    ChunkPos, Edition,
    random::{JavaRandom, Twister, salted_seed},
    simd,
};

/// The mansions' count of offsets. Naming it lets the compiler replace divisions by
/// multiplications.
const USUAL: u32 = 60;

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

impl SpreadType {
    #[inline(always)]
    fn draw(self, mut offset: impl FnMut() -> u32) -> (u32, u32) {
        match self {
            Self::Linear => (offset(), offset()),
            Self::Triangular => ((offset() + offset()) / 2, (offset() + offset()) / 2),
        }
    }
}

/// The regions of a structure set, and the chunk drawn in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomSpread {
    pub(super) spacing: u32,
    pub(super) offsets: u32,
    pub(super) salt: i32,
    pub(super) spread: SpreadType,
    /// Whose random stream draws the chunk.
    pub(super) edition: Edition,
}

/// A stream seeded from the world seed and three more numbers, usually a place and a salt.
#[inline]
pub(super) const fn salted(seed: i64, a: i64, b: i64, c: i64) -> JavaRandom {
    JavaRandom::new(salted_seed(seed, a, b, c))
}

impl RandomSpread {
    /// Regions in which any chunk can be drawn.
    pub(super) const fn even(spacing: u32, salt: i32) -> Self {
        Self { spacing, offsets: spacing, salt, spread: SpreadType::Linear, edition: Edition::Java }
    }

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
    pub fn chunk(&self, seed: i64, region: Region) -> ChunkPos {
        let seed = salted_seed(seed, region.x.into(), region.z.into(), self.salt.into());
        let mut random = JavaRandom::new(seed);
        let (east, south) = match self.offsets {
            _ if self.edition == Edition::Bedrock => self.draw_in_bedrock(seed as u32),
            USUAL => self.spread.draw(|| random.below(USUAL)),
            offsets => self.spread.draw(|| random.below(offsets)),
        };
        let corner = self.corner(region);
        ChunkPos::new(corner.x.wrapping_add(east as i32), corner.z.wrapping_add(south as i32))
    }

    /// Appends the [`chunk`](Self::chunk) of `region` for each of `seeds` to `chunks`.
    pub fn chunks(&self, seeds: &[i64], region: Region, chunks: &mut Vec<ChunkPos>) {
        let first = chunks.len();
        chunks.resize(first + seeds.len(), self.corner(region));
        let chunks = &mut chunks[first..];
        let is_usual = (self.edition, self.offsets, self.spread)
            == (Edition::Java, USUAL, SpreadType::Triangular);
        if !(is_usual
            && dispatch!(simd::level(), _ => self.add_usual_offsets(seeds, region, chunks)))
        {
            chunks
                .iter_mut()
                .zip(seeds)
                .for_each(|(chunk, &seed)| *chunk = self.chunk(seed, region));
        }
    }

    /// A loop with no branch, which the compiler turns into vector code. It says no if the game may
    /// have repeated a draw.
    #[inline(always)]
    fn add_usual_offsets(&self, seeds: &[i64], region: Region, chunks: &mut [ChunkPos]) -> bool {
        let mut largest = 0;
        for (chunk, &seed) in chunks.iter_mut().zip(seeds) {
            let mut random = salted(seed, region.x.into(), region.z.into(), self.salt.into());
            let (east, south) = SpreadType::Triangular.draw(|| {
                let draw = random.bits(31);
                largest = largest.max(draw);
                draw % USUAL
            });
            *chunk = ChunkPos::new(
                chunk.x.wrapping_add(east as i32),
                chunk.z.wrapping_add(south as i32),
            );
        }
        largest <= (1 << 31) - USUAL
    }

    /// Kept apart, so that Java's loops need no room for a twister.
    #[cold]
    #[inline(never)]
    fn draw_in_bedrock(&self, region_seed: u32) -> (u32, u32) {
        let mut random = Twister::new(region_seed);
        self.spread.draw(|| random.below(self.offsets))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::StructureSet;

    /// The expected chunks are those of the plain draw, which the vectors check. The rare seeds
    /// come from running the stream backwards from a draw that the game repeats.
    #[test]
    fn every_level_draws_many_chunks_as_it_draws_one() {
        let (grid, region) = (StructureSet::mansions().grid(), Region::new(-3, 7));
        let usual = Vec::from_iter((0..1001i64).map(|it| it.wrapping_mul(0x5851_F42D_4C95_7F2D)));
        let plain =
            |seeds: &[i64]| Vec::from_iter(seeds.iter().map(|&seed| grid.chunk(seed, region)));
        for (name, level) in simd::levels() {
            let mut chunks = vec![grid.corner(region); usual.len()];
            assert!(dispatch!(level, _ => grid.add_usual_offsets(&usual, region, &mut chunks)));
            assert_eq!(chunks, plain(&usual), "{name}");
        }
        for steps in 1..=4 {
            let mut random = JavaRandom::from_state((1 << 48) - 1);
            random.take_back(steps);
            let scrambled = random.state() ^ JavaRandom::new(0).state();
            let rare = scrambled as i64 - salted_seed(0, -3, 7, grid.salt.into());
            let (seeds, mut chunks) = ([&usual[..20], &[rare]].concat(), Vec::new());
            grid.chunks(&seeds, region, &mut chunks);
            assert_eq!(chunks, plain(&seeds));
            assert!(!grid.add_usual_offsets(&seeds, region, &mut chunks));
        }
    }
}
