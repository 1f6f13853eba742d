//! The order of the biome layers, and what each reads.
//!
//! Ocean temperatures and the biomes that rivers turn into can't make or unmake dark forest, or a
//! biome for the spawn, so only [the map](super::map) adds them. Nothing needs the final zoom to
//! single blocks.

use fearless_simd::Level;
use mansion_base::{Change, Version};

use super::random::{LayerSalt, StartSalt};
use crate::WorldType;

/// How a layer makes its cells from those of its input, by the name of the game's layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Continent,
    FuzzyZoom,
    Zoom,
    AddIsland,
    RemoveTooMuchOcean,
    AddSnow,
    CoolWarm,
    HeatIce,
    Special,
    AddMushroomIsland,
    DeepOcean,
    Biome,
    Bamboo,
    BiomeEdge,
    Hills,
    Sunflower,
    Shore,
    Smooth,
    RiverInit,
    River,
}

/// Every layer's rule and salt. Layers are numbered from 1, and most read the one before.
#[rustfmt::skip]
const LAYERS: [(Rule, i64); COUNT] = {
    use Rule::*;
    [
        // 1 to 8: land and ocean.
        (Continent, 1), (FuzzyZoom, 2000), (AddIsland, 1), (Zoom, 2001),
        (AddIsland, 2), (AddIsland, 50), (AddIsland, 70), (RemoveTooMuchOcean, 2),
        // 9 to 18: climates.
        (AddSnow, 2), (AddIsland, 3), (CoolWarm, 0), (HeatIce, 0), (Special, 3),
        (Zoom, 2002), (Zoom, 2003), (AddIsland, 4), (AddMushroomIsland, 5), (DeepOcean, 0),
        // 19 to 25: biomes and their variants.
        (Biome, 200), (Bamboo, 1001), (Zoom, 1000), (Zoom, 1001),
        (BiomeEdge, 0), (Hills, 1000), (Sunflower, 1001),
        // 26 to 34: down to the 1:4 grid.
        (Zoom, 1000), (AddIsland, 3), (Zoom, 1001), (Shore, 0),
        (Zoom, 1002), (Zoom, 1003), (Zoom, 1004), (Zoom, 1005), (Smooth, 1000),
        // 35 to 37: the noise that varies the hills.
        (RiverInit, 100), (Zoom, 1000), (Zoom, 1001),
        // 38 to 45: rivers, from the same noise.
        (Zoom, 1000), (Zoom, 1001), (Zoom, 1000), (Zoom, 1001), (Zoom, 1002), (Zoom, 1003),
        (River, 0), (Smooth, 1000),
    ]
};

pub const COUNT: usize = 45;

/// The last layer that tells only land from ocean.
pub const LAND: usize = 8;
/// The last layer that changes the climate of land.
pub const LAND_CLIMATES: usize = 16;
const OCEANS: usize = 18;
/// The layer that draws biomes.
pub const DRAWN_BIOMES: usize = 19;
const BAMBOO: usize = 20;
/// The last layer that places hills and rare variants, two zooms after [`DRAWN_BIOMES`].
pub const VARIANTS: usize = 25;
/// The layer that places shores, two zooms after that.
pub const SHORES: usize = 29;
const LARGE_BIOME_ZOOMS: [usize; 2] = [32, 33];
/// The finished biomes on the 1:4 grid, without rivers.
pub const BIOMES: usize = 34;
/// The layer that draws the noise for hills and rivers.
pub const RIVER_INIT: usize = 35;
const HILL_ZOOMS: [usize; 2] = [36, HILL_NOISE];
pub const HILL_NOISE: usize = 37;
const FIRST_RIVER_ZOOM: usize = 38;
/// The finished rivers on the 1:4 grid.
pub const RIVERS: usize = 45;

/// A layer of one world.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub rule: Rule,
    /// The number of the layer that it reads.
    pub input: usize,
    pub start_salt: StartSalt,
    salt: Option<LayerSalt>,
}

/// The layers of one world.
pub struct Stack {
    layers: [Layer; COUNT],
    seed: i64,
    /// The vector instructions for draws that are made by area.
    pub level: Level,
}

impl Stack {
    pub fn new(seed: i64, version: Version, world_type: WorldType, level: Level) -> Self {
        let is_used = |&number: &usize| match number {
            BAMBOO => version.has(Change::Bamboo),
            _ => world_type == WorldType::LargeBiomes || !LARGE_BIOME_ZOOMS.contains(&number),
        };
        let layers = std::array::from_fn(|index| {
            let (number, (rule, salt)) = (index + 1, LAYERS[index]);
            let input = match number {
                RIVER_INIT => OCEANS,
                FIRST_RIVER_ZOOM => RIVER_INIT,
                _ => (1..number).rfind(is_used).unwrap_or_default(),
            };
            let is_seeded = version.has(Change::SeededHillZooms) || !HILL_ZOOMS.contains(&number);
            Layer {
                rule,
                input,
                start_salt: StartSalt::UNSEEDED,
                salt: is_seeded.then(|| LayerSalt::new(salt)),
            }
        });
        let mut stack = Self { layers, seed, level };
        stack.reseed(seed);
        stack
    }

    pub fn reseed(&mut self, seed: i64) {
        self.seed = seed;
        for number in 1..COUNT + 1 {
            self.layers[number - 1].start_salt = self.start_salt(number, seed);
        }
    }

    /// Whether the rivers' noise goes through the same zooms as the biomes, with the same salts.
    pub fn rivers_follow_biomes(&self) -> bool {
        !LARGE_BIOME_ZOOMS.contains(&self.layer(BIOMES).input)
    }

    pub const fn seed(&self) -> i64 {
        self.seed
    }

    /// The start salt that a layer has in the world with this `seed`.
    #[inline]
    pub fn start_salt(&self, number: usize, seed: i64) -> StartSalt {
        self.layer(number).salt.map_or(StartSalt::UNSEEDED, |salt| StartSalt::new(seed, salt))
    }

    #[inline]
    pub fn layer(&self, number: usize) -> Layer {
        self.layers[number - 1]
    }
}
