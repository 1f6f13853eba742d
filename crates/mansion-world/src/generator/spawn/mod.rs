//! The game's search for the world spawn.
//!
//! The search itself is exact here. The game then looks nearby for a block to stand on, which takes
//! surface blocks and is not modelled, so the result is the first place that it tries.

mod by_biome;
mod by_climate;
#[cfg(test)]
mod tests;

pub use by_biome::find_by_biome;
pub use by_climate::find_by_climate;
use mansion_base::{Change, Column, Version};

/// The farthest that a column is from its chunk's north-west corner, rounded up.
const TO_CORNER: u32 = 22;

/// The farthest from 0, 0 that [`first_try`] can be, in blocks.
pub fn reach(version: Version) -> u32 {
    if version.has(Change::NoiseBiomes) { by_climate::REACH + TO_CORNER } else { by_biome::REACH }
}

/// The first place at which the game tries to stand, after its search has `found` a column or none.
pub fn first_try(found: Option<Column>, version: Version) -> Column {
    if version.has(Change::SpawnChunk) {
        found.unwrap_or_default().chunk().corner()
    } else {
        found.unwrap_or(Column::new(8, 8))
    }
}
