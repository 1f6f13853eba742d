//! The seed of one mansion.

use mansion_base::{Change, ChunkPos, Version, random::JavaRandom};

use crate::compass::Rotation;

/// The 48 bits that decide a mansion's rotation and floor plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayoutSeed(u64);

impl LayoutSeed {
    /// The seed of the mansion that starts in `chunk`. Only the world seed's low 48 bits matter.
    #[inline]
    pub const fn new(world_seed: i64, chunk: ChunkPos) -> Self {
        let mut random = JavaRandom::new(world_seed);
        let east = random.long().wrapping_mul(chunk.x as i64);
        let south = random.long().wrapping_mul(chunk.z as i64);
        Self::from_bits((east ^ south ^ world_seed) as u64)
    }

    /// The seed with the low 48 of these bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << 48) - 1))
    }

    /// The seed as a number below 2⁴⁸.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How the mansion is turned. Unturned, its front door faces east.
    #[inline]
    pub const fn rotation(self, version: Version) -> Rotation {
        self.start(version).0
    }

    /// The rotation, and the stream from which the floor plan is then drawn.
    #[inline]
    pub(crate) const fn start(self, version: Version) -> (Rotation, JavaRandom) {
        let mut random = JavaRandom::new(self.0 as i64);
        if !version.has(Change::NoWastedStep) {
            random.coin();
        }
        (Rotation::ALL[random.below(4) as usize], random)
    }
}
