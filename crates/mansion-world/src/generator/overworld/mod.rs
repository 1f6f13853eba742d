//! The verdict from 1.18 on: the biome at one point, and the height of four columns.

pub(crate) mod climate;
pub(crate) mod terrain;

use fearless_simd::Level;
use mansion_base::{Change, ChunkPos, Column, Version};
use mansion_layout::LayoutSeed;

use self::climate::{Climate, Hosting};
use crate::{Verdict, WorldType, generator::noise::Noises};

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
        Self { noises: Noises::new(seed, level), version, world_type, seed }
    }

    pub fn reseed(&mut self, seed: i64) {
        if seed != self.seed {
            self.seed = seed;
            self.noises.reseed(seed);
        }
    }

    /// The column in which the biome is read, and the first of the four that are measured.
    pub const fn tested_column(chunk: ChunkPos) -> Column {
        Column::new(chunk.corner().x + 7, chunk.corner().z + 7)
    }

    /// The verdict on an attempt, with the origin's height unless it is refused.
    pub fn judge(&mut self, chunk: ChunkPos) -> (Verdict, Option<i32>) {
        let climate = Climate::at(self, Self::tested_column(chunk));
        if climate.surface(self.version) == Hosting::No {
            return (Verdict::WrongBiome, None);
        }
        let tops = self.tops(chunk);
        if lowest(tops) < LOWEST_GROUND {
            return (Verdict::TooLow, None);
        }
        let biome_y = if self.version.has(Change::LowestCorner) { lowest(tops) } else { tops[0] };
        match climate.hosting(biome_y, self.version) {
            Hosting::No => (Verdict::WrongBiome, None),
            Hosting::Tied => (Verdict::Uncertain, Some(self.origin_on(tops))),
            Hosting::Yes => (Verdict::Generates, Some(self.origin_on(tops))),
        }
    }

    pub fn origin_height(&mut self, chunk: ChunkPos) -> i32 {
        let tops = self.tops(chunk);
        self.origin_on(tops)
    }

    /// The tops of a square of columns, which turns with the mansion about the tested column.
    pub fn tops(&mut self, chunk: ChunkPos) -> [i32; 4] {
        let Column { x, z } = Self::tested_column(chunk);
        let (east, south) = LayoutSeed::new(self.seed, chunk).rotation(self.version).apply((5, 5));
        let square = [(x, z), (x, z + south), (x + east, z), (x + east, z + south)];
        terrain::tops(self, square.map(|(x, z)| Column::new(x, z)))
    }

    fn origin_on(&self, tops: [i32; 4]) -> i32 {
        lowest(tops) + i32::from(!self.version.has(Change::LowestCorner))
    }
}

fn lowest([a, b, c, d]: [i32; 4]) -> i32 {
    a.min(b).min(c).min(d)
}
