//! The height of the bare terrain before 1.18: before caves, lakes and trees, but with the sea.
//!
//! Biomes shape that terrain, and only the shapes of dark forest and its hills are modelled. That
//! is enough for every mansion, since the game builds one only where all the land around is those.

mod biome_shape;
mod density;
mod noises;
mod surface;
#[cfg(test)]
mod tests;

use biome_shape::BiomeShapes;
use density::Density;
use fearless_simd::Level;
use mansion_base::{Change, ChunkPos, Version, random::JavaRandom};
use noises::TerrainNoises;

use crate::{
    WorldType,
    generator::{
        cells::{BlockColumn, CELL_HEIGHT, ColumnSet},
        ground,
        layers::LayeredWorld,
    },
};

/// The highest block of the sea. Water fills every hollow up to here, so no top is lower.
const SEA_SURFACE: i32 = 62;
/// The highest block that the game's search for a top looks at.
const HIGHEST_TOP: i32 = 254;

/// The terrain of worlds of one version and type.
pub struct OldTerrain {
    version: Version,
    world_type: WorldType,
    level: Level,
    /// The noises last used, with the stream that made them. It holds only a seed's low 48 bits,
    /// so a search through one family of seeds sets them up once.
    noises: Option<(JavaRandom, TerrainNoises)>,
}

impl OldTerrain {
    pub fn new(version: Version, world_type: WorldType, level: Level) -> Self {
        Self { version, world_type, level, noises: None }
    }

    /// The height of the origin of a mansion that starts in `chunk`, unless another biome than dark
    /// forest shapes the ground there.
    pub fn origin_height(&mut self, world: &mut LayeredWorld, chunk: ChunkPos) -> Option<i32> {
        Some(ground::origin_height(self.tops(world, chunk)?, self.version))
    }

    /// The y of the highest block that is not air in each measured column.
    fn tops(&mut self, world: &mut LayeredWorld, chunk: ChunkPos) -> Option<[i32; 4]> {
        let (seed, version) = (world.seed(), self.version);
        let shapes = BiomeShapes::around(world, chunk, self.world_type)?;
        let noises = self.noises(seed);
        let mut corners = ColumnSet::default();
        let columns = ground::measured_columns(seed, chunk, version)
            .map(|column| BlockColumn::new(column, &mut corners));
        let mut density = Density::new(noises, &shapes, &corners);

        // Only 1.13 lays the surface blocks before it measures.
        let has_surface = version.has(Change::HeightMaps) && !version.has(Change::NoiseColumns);
        Some(columns.map(|blocks| {
            let is_basin = has_surface && noises.surface.is_basin(blocks.column);
            top(&mut density, &blocks, is_basin)
        }))
    }

    fn noises(&mut self, seed: i64) -> &TerrainNoises {
        let stream = JavaRandom::new(seed);
        self.noises.take_if(|(known, _)| *known != stream);
        let set_up = || (stream, TerrainNoises::new(stream, self.version, self.level));
        &self.noises.get_or_insert_with(set_up).1
    }
}

/// The highest block that is not air, sought from above because there are overhangs. In a basin,
/// every solid block that has air above it is taken away.
fn top(density: &mut Density, blocks: &BlockColumn, is_basin: bool) -> i32 {
    for level in (SEA_SURFACE / CELL_HEIGHT..=HIGHEST_TOP / CELL_HEIGHT).rev() {
        if density.is_empty(level + 1) && density.is_empty(level) {
            continue;
        }
        let floor = level * CELL_HEIGHT;
        for y in (floor.max(SEA_SURFACE + 1)..=HIGHEST_TOP.min(floor + CELL_HEIGHT - 1)).rev() {
            if density.at(blocks, y) > 0.0 && (!is_basin || density.at(blocks, y + 1) > 0.0) {
                return y;
            }
        }
    }
    SEA_SURFACE
}
