//! How far the game has come with a chunk.

use super::bare;

/// What is settled about the structures of a chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Nothing, unless it holds a start.
    Undecided,
    /// Which structures start in it.
    Decided,
    /// That, and structures have put their blocks in it.
    Built,
}

impl Stage {
    /// The stage of a chunk with this status, in any version. A mod's own status settles nothing.
    pub(super) fn of(status: &str) -> Self {
        match bare(status) {
            "structure_starts" | "structure_references" | "biomes" => Self::Decided,
            "noise" | "surface" | "carvers" | "liquid_carvers" | "terrain" => Self::Decided,
            "features" | "initialize_light" | "light" => Self::Built,
            "spawn" | "heightmaps" | "full" => Self::Built,
            // The names of 1.13, whose earlier ones say nothing about starts.
            "decorated" | "lighted" | "mobs_spawned" => Self::Built,
            "finalized" | "fullchunk" | "postprocessed" => Self::Built,
            _ => Self::Undecided,
        }
    }
}
