//! What becomes of an attempt.

use mansion_base::{ChunkPos, Column, Version};

/// Whether an attempt becomes a mansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The mansion is there.
    Generates,
    /// The site lies exactly between two biomes, and the game settles that by chance.
    Uncertain,
    /// The biome does not host mansions.
    WrongBiome,
    /// The ground is below y 60.
    TooLow,
    /// Biome and height were not tested.
    Unchecked,
}

impl Verdict {
    /// The name used in CSV and JSON, such as `wrong_biome`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Generates => "generates",
            Self::Uncertain => "uncertain",
            Self::WrongBiome => "wrong_biome",
            Self::TooLow => "too_low",
            Self::Unchecked => "unchecked",
        }
    }

    /// Whether the game is known to build nothing here.
    pub const fn is_refusal(self) -> bool {
        matches!(self, Self::WrongBiome | Self::TooLow)
    }
}

/// An attempt and its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Site {
    /// The start chunk.
    pub chunk: ChunkPos,
    /// The mansion's origin on the map.
    pub origin: Column,
    /// The origin's height, where it is known.
    pub y: Option<i32>,
    /// Whether the mansion is there.
    pub verdict: Verdict,
}

impl Site {
    /// The site in `chunk`, with neither biome nor height tested.
    pub const fn unchecked(chunk: ChunkPos, version: Version) -> Self {
        Self { chunk, origin: chunk.mansion_origin(version), y: None, verdict: Verdict::Unchecked }
    }
}
