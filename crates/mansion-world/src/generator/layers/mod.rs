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
mod member_draws;
mod oceans;
mod random;
mod random_kernel;
mod rules;
mod sieve;
mod stack;
#[cfg(test)]
mod tests;

use area::Area;
use biomes::{DARK_FOREST, DARK_FOREST_HILLS, hosts_mansions};
use cache::Layers;
use candidates::Funnel;
use fearless_simd::Level;
use mansion_base::{ChunkPos, Version};
pub use map::LayerMap;
use mask::Mask;
use rules::{TEMPERATE, TEMPERATE_BIOMES};
use sieve::Sieve;
use stack::{BIOMES, DRAWN_BIOMES, LAND_CLIMATES, RIVERS, Stack};

use crate::WorldType;

/// Seeds that agree in these bits have the same zooms, and the same odd and even draws.
const SHARED_BITS: i64 = (1 << 26) - 1;
/// A family with more attempts than this soon has a mansion in one, and needs no sieves for the
/// rest.
const MOST_SIEVES: usize = 16;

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
    /// For the first attempts of the family that was last asked about, and a seed of that family.
    sieves: Vec<Sieve>,
    sieved: i64,
}

impl LayeredWorld {
    pub fn new(seed: i64, version: Version, world_type: WorldType, level: Level) -> Self {
        let zooms = if world_type == WorldType::LargeBiomes { 8 } else { 6 };
        let layers = Layers::new(seed, version, world_type, level);
        Self { layers, zooms, seed, sieves: Vec::new(), sieved: seed }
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
        self.sieve(self.seed, chunk).is_none_or(|it| self.sieves[it].admits_world(&mut self.layers))
            && self.may_generate(chunk)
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

    /// False only if the attempt fails for every seed that shares this one's low 26 bits. What is
    /// learnt on the way is kept, and makes the attempt quicker to test in those seeds.
    pub fn family_may_generate(&mut self, chunk: ChunkPos) -> bool {
        if (self.sieved ^ self.seed) & SHARED_BITS != 0 {
            self.sieves.clear();
            self.sieved = self.seed;
        }
        if self.sieve(self.seed, chunk).is_some() {
            return true;
        }
        if self.sieves.len() == MOST_SIEVES {
            return sieve::odd_cover(&self.layers.stack, chunk).is_some();
        }
        Sieve::new(&self.layers.stack, chunk).map(|sieve| self.sieves.push(sieve)).is_some()
    }

    /// False only if the attempt fails in `seed`, by what is kept of its family.
    #[inline]
    pub fn member_may_generate(&mut self, seed: i64, chunk: ChunkPos) -> bool {
        self.sieve(seed, chunk).is_none_or(|it| self.sieves[it].admits(&self.layers.stack, seed))
    }

    #[inline]
    fn sieve(&self, seed: i64, chunk: ChunkPos) -> Option<usize> {
        let is_kin = (self.sieved ^ seed) & SHARED_BITS == 0;
        self.sieves.iter().position(|sieve| is_kin && sieve.chunk == chunk)
    }

    /// Conditions that every mansion meets, cheapest first: the cells that drew dark forest must be
    /// able to cover the area, and so must those of them whose climate let them keep it.
    fn may_generate(&mut self, chunk: ChunkPos) -> bool {
        let (area, sieve, mut funnel) = (tested_area(chunk), self.sieve(self.seed, chunk), None);
        // Smoothing moves a border by one cell, and spreading by an eighth of a drawn cell.
        let sources = |area: Area| area.grown(1 + (1 << self.zooms) / 8).parents(self.zooms);
        let mut covers = |stack: &Stack, forest: &Mask| match sieve {
            Some(sieve) => self.sieves[sieve].may_cover(forest),
            None => {
                area.corners().iter().all(|&(x, z)| forest.any_in(sources(Area::around(x, z, 0))))
                    && funnel
                        .get_or_insert_with(|| Funnel::new(stack, area))
                        .may_cover(*forest, None)
            }
        };

        let layers = &mut self.layers;
        let start_salt = layers.stack.layer(DRAWN_BIOMES).start_salt;
        let mut forest = Mask::from_fn(sources(area), |x, z| {
            start_salt.at(x, z).pick(TEMPERATE_BIOMES) == DARK_FOREST
        });
        covers(&layers.stack, &forest)
            && forest.area.cells().all(|(x, z)| {
                !forest.contains(x, z) || layers.get(LAND_CLIMATES, x, z) == TEMPERATE || {
                    forest.remove(x, z);
                    covers(&layers.stack, &forest)
                }
            })
    }
}

/// The 17 by 17 cells of the 1:4 grid that lie within 32 blocks of the chunk's middle.
const fn tested_area(chunk: ChunkPos) -> Area {
    Area::around(4 * chunk.x + 2, 4 * chunk.z + 2, 8)
}
