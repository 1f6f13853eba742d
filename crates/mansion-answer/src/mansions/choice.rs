//! Which of a world's mansions a question is about.

use std::ops::RangeInclusive;

use mansion_base::ChunkPos;

use crate::input::place::Place;

/// Which of a world's mansions a question is about.
///
/// Without a place `from`, a save is searched from its single player or else its spawn, a link
/// from the middle of its map, and a bare seed from 0,0.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// So many mansions, nearest first.
    Nearest {
        /// The place to look from.
        from: Option<Place>,
        /// How many to take.
        count: u64,
    },
    /// Every mansion within a distance, nearest first.
    Within {
        /// The place to look from.
        from: Option<Place>,
        /// The distance in blocks.
        radius: u32,
    },
    /// The mansion that the player has seen at this place, whatever our verdict on it.
    At(Place),
    /// The mansion that starts in this chunk, whether or not one is attempted there.
    Chunk(ChunkPos),
}

impl Choice {
    /// From one corner of the world to the other, in blocks.
    pub const LARGEST_RADIUS: u32 = 85_000_000;
    /// More mansions than any world has.
    pub const LARGEST_COUNT: u64 = 1_000_000_000;
    /// The heights at which a mansion can be said to stand.
    pub const HEIGHTS: RangeInclusive<i32> = -2048..=2048;

    /// Whether it can come to more than one mansion.
    pub(crate) fn is_several(&self) -> bool {
        matches!(self, Self::Within { .. } | Self::Nearest { count: 2.., .. })
    }
}

/// The nearest mansion.
impl Default for Choice {
    fn default() -> Self {
        Self::Nearest { from: None, count: 1 }
    }
}
