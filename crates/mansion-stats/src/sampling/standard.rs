//! The standard sample: mansions that a player could look up.

use std::ops::Range;

use mansion_base::{ChunkPos, Edition};
use mansion_layout::LayoutSeed;
use mansion_world::{Region, StructureSet};

/// An endless, numbered list of mansions.
///
/// Mansion `i` of sample `k` belongs to the world whose seed is output `i` of SplitMix64 started
/// at `k`. It is that world's attempt in region 0, 0, whatever the biome there.
///
/// ```
/// use mansion_layout::ChunkPos;
/// use mansion_stats::Sample;
///
/// assert_eq!(Sample::new(0).mansion(0), (-2152535657050944081, ChunkPos::new(31, 5)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    number: u64,
    edition: Edition,
    grid: mansion_world::RandomSpread,
}

impl Sample {
    /// The sample with this number. Reports use sample 0 by default.
    pub fn new(number: u64) -> Self {
        Self { number, edition: Edition::Java, grid: StructureSet::mansions().grid() }
    }

    /// The same worlds in `edition`. A new sample is Java Edition's, and whatever takes a sample
    /// along with a version or a query turns it into that edition's.
    #[must_use]
    pub fn in_edition(self, edition: Edition) -> Self {
        Self { edition, grid: StructureSet::mansions_in(edition).grid(), ..self }
    }

    /// Its number.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// The world seed and start chunk of mansion `index`, counted from 0.
    #[inline]
    pub fn mansion(&self, index: u64) -> (i64, ChunkPos) {
        let seed = self.world_seed(index);
        (seed, self.grid.chunk(seed, Region::new(0, 0)))
    }

    /// The layout seed of mansion `index`.
    #[inline]
    pub fn layout_seed(&self, index: u64) -> LayoutSeed {
        let seed = self.world_seed(index);
        match self.edition {
            Edition::Java => LayoutSeed::new(seed, self.grid.chunk(seed, Region::new(0, 0))),
            // Any chunk of the region serves, and finding the attempt would cost a whole twister.
            Edition::Bedrock => LayoutSeed::in_edition(self.edition, seed, ChunkPos::default()),
        }
    }

    /// Those of the mansions with these `indices`.
    pub(crate) fn layout_seeds(self, indices: Range<u64>) -> Vec<LayoutSeed> {
        if self.edition != Edition::Java {
            return indices.map(|index| self.layout_seed(index)).collect();
        }
        let (seeds, mut chunks) =
            (Vec::from_iter(indices.map(|index| self.world_seed(index))), Vec::new());
        self.grid.chunks(&seeds, Region::new(0, 0), &mut chunks);
        seeds.into_iter().zip(chunks).map(|(seed, chunk)| LayoutSeed::new(seed, chunk)).collect()
    }

    #[inline]
    fn world_seed(&self, index: u64) -> i64 {
        let steps = index.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut z = self.number.wrapping_add(steps);
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (z ^ (z >> 31)) as i64
    }
}
