//! Every biome before 1.18: the layers with their rivers and oceans mixed in.

use fearless_simd::Level;
use mansion_base::{Change, Column, Version};

use super::{
    LayeredWorld,
    area::Area,
    biomes::{DEEP_OCEAN, MUSHROOM_FIELDS, MUSHROOM_SHORE, SNOWY_TUNDRA, is_ocean},
    oceans::{OceanTemperatures, deepened},
    stack::{BIOMES, RIVERS, SHORES, VARIANTS},
};
use crate::{Biome, WorldType};

/// Samples up to so many blocks apart are exact. Farther apart, a river would be only specks.
const EXACT_STEP: u32 = 16;

/// The biomes of a world that is made of layers.
pub struct LayerMap {
    world: LayeredWorld,
    oceans: Option<OceanTemperatures>,
}

impl LayerMap {
    /// The layers remember only nearby cells, so a map is best read in strips this many samples wide.
    pub const STRIP: usize = 12;

    pub fn new(seed: i64, version: Version, world_type: WorldType, level: Level) -> Self {
        Self {
            world: LayeredWorld::new(seed, version, world_type, level),
            oceans: version.has(Change::Aquatic).then(|| OceanTemperatures::new(seed)),
        }
    }

    /// The biome at `column`, from a layer that suits samples `step` blocks apart.
    pub fn at(&mut self, column: Column, step: u32) -> Biome {
        let (x, z, is_exact) = (column.x >> 2, column.z >> 2, step <= EXACT_STEP);
        // Each layer comes with the number of zooms between it and the 1:4 grid.
        let (layer, zooms) = match self.world.zooms {
            _ if is_exact => (BIOMES, 0),
            zooms if step < 4 << (zooms - 2) => (SHORES, zooms - 4),
            zooms => (VARIANTS, zooms - 2),
        };
        let nearest = |at: i32| (at + (1 << zooms) / 2) >> zooms;
        let number = self.world.layers.get(layer, nearest(x), nearest(z));
        if is_ocean(number) {
            let ocean = self.oceans.as_ref().map_or(Biome::Ocean, |oceans| oceans.at(x, z));
            return match ocean {
                Biome::WarmOcean if is_exact && self.is_near_land(x, z) => Biome::LukewarmOcean,
                Biome::FrozenOcean if is_exact && self.is_near_land(x, z) => Biome::ColdOcean,
                _ if number == DEEP_OCEAN => deepened(ocean),
                _ => ocean,
            };
        }
        match (is_exact && self.world.layers.get(RIVERS, x, z) != 0, number) {
            (false, _) => Biome::from_number(number).expect("the layers make only known biomes"),
            (true, SNOWY_TUNDRA) => Biome::FrozenRiver,
            (true, MUSHROOM_FIELDS | MUSHROOM_SHORE) => Biome::MushroomFieldShore,
            (true, _) => Biome::River,
        }
    }

    /// Whether any fourth cell within eight of this one is land.
    fn is_near_land(&mut self, x: i32, z: i32) -> bool {
        let (layers, zooms) = (&mut self.world.layers, self.world.zooms - 2);
        // The open sea is told from a few coarse cells. Smoothing moves a coast by one cell, and
        // spreading by half a coarse one.
        let sources = Area::around(x, z, 8).grown(1 + (1 << zooms) / 2).parents(zooms);
        sources.cells().any(|(x, z)| !is_ocean(layers.get(VARIANTS, x, z)))
            && Area::around(0, 0, 2)
                .cells()
                .any(|(east, south)| !is_ocean(layers.get(BIOMES, x + 4 * east, z + 4 * south)))
    }
}
