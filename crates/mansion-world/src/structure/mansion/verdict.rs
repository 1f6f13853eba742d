//! What becomes of an attempt.

use std::fmt;

use mansion_base::{Block, ChunkPos, Column, Version};

/// Whether an attempt becomes a mansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The mansion is there.
    Generates,
    /// It may or may not be there, for the site's [`Uncertainty`].
    Uncertain,
    /// The biome does not host mansions.
    WrongBiome,
    /// The ground is below y 60.
    TooLow,
    /// The save has decided that there is no mansion, and we know no cause.
    Absent,
    /// Biome and height were not tested, or something that we don't model may overrule them.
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
            Self::Absent => "absent",
            Self::Unchecked => "unchecked",
        }
    }

    /// Whether the game is known to build nothing here.
    pub const fn is_refusal(self) -> bool {
        matches!(self, Self::WrongBiome | Self::TooLow | Self::Absent)
    }
}

/// Why a site is [uncertain](Verdict::Uncertain), or by itself [unchecked](Verdict::Unchecked). It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Uncertainty {
    /// In Java Edition, it lies exactly between two biomes.
    Tie,
    /// In Bedrock Edition, another biome lies closer than our arithmetic can settle.
    BiomeEdge,
    /// In Bedrock Edition, it passes only because cave biomes hide another surface biome.
    CaveBiomes,
    /// In Bedrock Edition, its ground is below y 59.
    Pit,
    /// It is unchecked, as its set tries another structure first.
    Rival,
}

impl Uncertainty {
    /// The name used in JSON: `tie`, `edge`, `caves`, `pit` or `rival`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Tie => "tie",
            Self::BiomeEdge => "edge",
            Self::CaveBiomes => "caves",
            Self::Pit => "pit",
            Self::Rival => "rival",
        }
    }
}

impl fmt::Display for Uncertainty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tie => "it lies exactly between two biomes, and the game settles that by chance",
            Self::BiomeEdge => {
                "it lies so near the edge of its biome that the game's own rounding decides"
            }
            Self::CaveBiomes => {
                "it passes the biome test only through cave biomes, and we have seen no such \
                 mansion built"
            }
            Self::Pit => "its ground is below y 59, where some versions build nothing",
            Self::Rival => "the game first tries another structure here, whose test we don't model",
        })
    }
}

/// Where the knowledge of a [`Site`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// It is predicted from the seed.
    Seed,
    /// The game has decided it, and it was read from the save.
    Save,
}

impl Source {
    /// The name used in CSV and JSON: `seed` or `save`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Save => "save",
        }
    }
}

/// How much of a saved mansion stands. The game builds it chunk by chunk as a player comes near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Built {
    /// All of it.
    Yes,
    /// Some of its chunks.
    Partly,
    /// None of it yet, though its place and its rooms are settled.
    No,
}

impl Built {
    /// The name used in CSV and JSON: `yes`, `partly` or `no`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::Partly => "partly",
            Self::No => "no",
        }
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
    /// Why the verdict is uncertain, if it is, or unchecked at this site alone.
    pub uncertainty: Option<Uncertainty>,
    /// Whether this is predicted, or read from a save.
    pub source: Source,
    /// How much of it stands, if it is a mansion that was read from a save.
    pub built: Option<Built>,
}

impl Site {
    /// The site in `chunk`, with neither biome nor height tested.
    pub const fn unchecked(chunk: ChunkPos, version: Version) -> Self {
        Self {
            chunk,
            origin: chunk.mansion_origin(version),
            y: None,
            verdict: Verdict::Unchecked,
            uncertainty: None,
            source: Source::Seed,
            built: None,
        }
    }

    /// The mansion's origin as a block, which is where [`Mansion::at`](crate::Mansion::at) wants it.
    pub const fn block(&self) -> Block {
        Block::new(self.origin, self.y)
    }
}
