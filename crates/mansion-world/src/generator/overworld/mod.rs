//! The verdict from 1.18 on: the biome at one point, and the height of four columns.

pub(crate) mod climate;
pub(crate) mod terrain;

use fearless_simd::Level;
use mansion_base::{Change, ChunkPos, Version};

use self::climate::{Climate, Hosting, Hosts};
use crate::{
    Verdict, WorldType,
    generator::{
        ground::{self, lowest},
        noise::Noises,
    },
};

/// No mansion starts where one of its four columns is lower than this.
const LOWEST_GROUND: i32 = 60;

/// A world whose biomes and terrain are made of noise.
pub struct Overworld {
    pub noises: Noises,
    pub version: Version,
    pub world_type: WorldType,
    seed: i64,
}

impl Overworld {
    pub fn new(seed: i64, version: Version, world_type: WorldType, level: Level) -> Self {
        Self { noises: Noises::new(noise_seed(seed, version), level), version, world_type, seed }
    }

    pub fn reseed(&mut self, seed: i64) {
        if seed != self.seed {
            self.seed = seed;
            self.noises.reseed(noise_seed(seed, self.version));
        }
    }

    /// Java Edition's verdict on an attempt, with the origin's height unless it is refused.
    pub fn judge(&mut self, chunk: ChunkPos, hosts: &impl Hosts) -> (Verdict, Option<i32>) {
        let climate = Climate::at(self, ground::tested_column(chunk));
        if !hosts.may_host(&climate) {
            return (Verdict::WrongBiome, None);
        }
        let tops = self.tops(chunk);
        if lowest(tops) < LOWEST_GROUND {
            return (Verdict::TooLow, None);
        }
        let biome_y = if self.version.has(Change::LowestCorner) { lowest(tops) } else { tops[0] };
        let y = ground::origin_height(tops, self.version);
        match hosts.hosting(&climate, biome_y) {
            Hosting::No => (Verdict::WrongBiome, None),
            Hosting::Tied => (Verdict::Uncertain, Some(y)),
            Hosting::Yes => (Verdict::Generates, Some(y)),
        }
    }

    pub fn origin_height(&mut self, chunk: ChunkPos) -> i32 {
        ground::origin_height(self.tops(chunk), self.version)
    }

    /// The y of the highest block that is not air in each measured column.
    pub fn tops(&mut self, chunk: ChunkPos) -> [i32; 4] {
        terrain::tops(self, ground::measured_columns(self.seed, chunk, self.version))
    }
}

/// The game shows a seed of 32 bits with a sign, but seeds its noises without one.
fn noise_seed(seed: i64, version: Version) -> i64 {
    if version.has(Change::LongSeeds) { seed } else { (seed as u32).into() }
}
