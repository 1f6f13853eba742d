//! The verdict before 1.18: the whole area around the start must be dark forest without a river.
//!
//! Water fills every hollow in those versions, so the height test never fails.

mod area;
mod biomes;
mod cache;
mod candidates;
mod land;
mod map;
mod mask;
mod oceans;
mod random;
mod random_kernel;
mod rules;
mod stack;
#[cfg(test)]
mod tests;

use area::Area;
use biomes::{DARK_FOREST, DARK_FOREST_HILLS, hosts_mansions};
use cache::Layers;
use fearless_simd::Level;
use mansion_base::{ChunkPos, Version};
pub use map::LayerMap;
use mask::Mask;
use rules::{TEMPERATE, TEMPERATE_BIOMES};
use stack::{BIOMES, DRAWN_BIOMES, LAND_CLIMATES, RIVERS, Stack};

use crate::WorldType;

/// The two biomes that host mansions.
pub enum DarkForest {
    Level,
    Hills,
}

/// A world whose biomes are made of layers.
pub struct LayeredWorld {
    layers: Layers,
    /// The zooms from the layer that draws biomes to the 1:4 grid.
    zooms: u32,
    seed: i64,
}

impl LayeredWorld {
    pub fn new(seed: i64, version: Version, world_type: WorldType, level: Level) -> Self {
        let zooms = if world_type == WorldType::LargeBiomes { 8 } else { 6 };
        Self { layers: Layers::new(seed, version, world_type, level), zooms, seed }
    }

    pub const fn seed(&self) -> i64 {
        self.seed
    }

    pub fn reseed(&mut self, seed: i64) {
        if seed != self.seed {
            self.seed = seed;
            self.layers.reseed(seed);
        }
    }

    /// Whether the attempt in `chunk` becomes a mansion.
    pub fn generates(&mut self, chunk: ChunkPos) -> bool {
        let area = tested_area(chunk);
        let cells = || area.corners().into_iter().chain(area.cells());
        self.may_generate(area)
            && cells().all(|(x, z)| hosts_mansions(self.layers.get(BIOMES, x, z)))
            && cells().all(|(x, z)| self.layers.get(RIVERS, x, z) == 0)
    }

    /// The dark forest in a cell of the 1:4 grid, unless another biome or a river is there.
    pub fn dark_forest_at(&mut self, x: i32, z: i32) -> Option<DarkForest> {
        let forest = match self.layers.get(BIOMES, x, z) {
            DARK_FOREST => DarkForest::Level,
            DARK_FOREST_HILLS => DarkForest::Hills,
            _ => return None,
        };
        (self.layers.get(RIVERS, x, z) == 0).then_some(forest)
    }

    /// Whether the game may put the world spawn in a cell of the 1:4 grid.
    pub fn suits_spawn(&mut self, x: i32, z: i32) -> bool {
        biomes::suits_spawn(self.layers.get(BIOMES, x, z)) && self.layers.get(RIVERS, x, z) == 0
    }

    /// False only if the attempt fails for every seed that shares this one's low 26 bits.
    ///
    /// Those bits decide every zoom, and whether the draw for a biome is odd, as dark forest's is.
    pub fn family_may_generate(&self, chunk: ChunkPos) -> bool {
        let stack = &self.layers.stack;
        let start_salt = stack.layer(DRAWN_BIOMES).start_salt;
        let odd_draws = |area| Mask::from_fn(area, |x, z| start_salt.at(x, z).below(2) == 1);
        candidates::carry(stack, BIOMES, tested_area(chunk), &odd_draws).is_full()
    }

    /// Conditions that every mansion meets, cheapest first: the cells that drew dark forest must be
    /// able to cover the area, and so must those of them whose climate let them keep it.
    fn may_generate(&mut self, area: Area) -> bool {
        // Smoothing moves a border by one cell, and spreading by an eighth of a drawn cell.
        let sources = |area: Area| area.grown(1 + (1 << self.zooms) / 8).parents(self.zooms);
        let covers = |stack: &Stack, candidates: Mask| {
            area.corners().iter().all(|&(x, z)| candidates.any_in(sources(Area::around(x, z, 0))))
                && candidates::carry(stack, BIOMES, area, &|_| candidates).is_full()
        };

        let layers = &mut self.layers;
        let start_salt = layers.stack.layer(DRAWN_BIOMES).start_salt;
        let drawn = Mask::from_fn(sources(area), |x, z| {
            start_salt.at(x, z).pick(TEMPERATE_BIOMES) == DARK_FOREST
        });
        covers(&layers.stack, drawn) && {
            let kept = Mask::from_fn(drawn.area, |x, z| {
                drawn.contains(x, z) && layers.get(LAND_CLIMATES, x, z) == TEMPERATE
            });
            covers(&layers.stack, kept)
        }
    }
}

/// The 17 by 17 cells of the 1:4 grid that lie within 32 blocks of the chunk's middle.
const fn tested_area(chunk: ChunkPos) -> Area {
    Area::around(4 * chunk.x + 2, 4 * chunk.z + 2, 8)
}
