//! Where the game measures the ground for a mansion, and how high it stands one on that ground.

use mansion_base::{Change, ChunkPos, Column, Edition, Version};
use mansion_layout::{LayoutSeed, Rotation};

/// The first of the four measured columns. From 1.18 on the biome is read there too.
pub const fn tested_column(chunk: ChunkPos) -> Column {
    Column::new(chunk.corner().x + 7, chunk.corner().z + 7)
}

/// The columns that are measured for the mansion in `chunk`.
pub fn measured_columns(seed: i64, chunk: ChunkPos, version: Version) -> [Column; 4] {
    let rotation = LayoutSeed::in_edition(version.edition(), seed, chunk).rotation(version);
    measured_square(chunk, rotation, version)
}

/// A square of columns, which turns about the first. End cities are measured like mansions.
pub fn measured_square(chunk: ChunkPos, rotation: Rotation, version: Version) -> [Column; 4] {
    let Column { x, z } = tested_column(chunk);
    let z = z + i32::from(!version.has(Change::HeightMaps));
    let (east, south) = rotation.apply((5, 5));
    [(x, z), (x, z + south), (x + east, z), (x + east, z + south)].map(|(x, z)| Column::new(x, z))
}

pub fn lowest([a, b, c, d]: [i32; 4]) -> i32 {
    a.min(b).min(c).min(d)
}

/// The height of a mansion's origin, from the top blocks of the measured columns.
pub fn origin_height(tops: [i32; 4], version: Version) -> i32 {
    let above = match (version.has(Change::HeightMaps), version.has(Change::LowestCorner)) {
        _ if version.edition() == Edition::Bedrock => 2,
        (false, _) => 2,
        (true, false) => 1,
        (true, true) => 0,
    };
    lowest(tops) + above
}
