//! The four ways in which a set keeps only a share of its chunks.

use mansion_base::{ChunkPos, random::JavaRandom};
use mansion_layout::LayoutSeed;

use super::grid::salted;

/// A `frequency_reduction_method`. The legacy ones are named for the structure that uses them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Default,
    Outpost,
    Treasure,
    Mineshaft,
}

/// The share of chunks to keep, and how they are picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frequency {
    pub share: f32,
    pub method: Method,
}

impl Frequency {
    pub fn keeps_all(self) -> bool {
        self.share >= 1.0
    }

    /// With a share of 0 the outposts' method still keeps one chunk in two billion.
    pub fn keeps_none(self) -> bool {
        self.share == 0.0 && self.method != Method::Outpost
    }

    pub fn keeps(self, seed: i64, salt: i64, chunk: ChunkPos) -> bool {
        const TREASURE_SALT: i64 = 10_387_320;
        if self.keeps_all() {
            return true;
        }
        let (x, z) = (i64::from(chunk.x), i64::from(chunk.z));
        match self.method {
            // The game passes the salt where x belongs.
            Method::Default => salted(seed, salt, x, z).float() < self.share,
            Method::Outpost => {
                let mut random = JavaRandom::new((x >> 4) ^ (z >> 4 << 4) ^ seed);
                random.bits(32);
                random.below((1.0 / self.share) as i32 as u32) == 0
            }
            Method::Treasure => salted(seed, x, z, TREASURE_SALT).float() < self.share,
            Method::Mineshaft => {
                let mut random = JavaRandom::new(LayoutSeed::new(seed, chunk).bits() as i64);
                random.double() < f64::from(self.share)
            }
        }
    }
}
