//! How high and how rough the biomes make the land. The game works all of this out in `f32`.

use std::array;

use mansion_base::{ChunkPos, Column};

use crate::{
    WorldType,
    generator::{
        cells::CELL_WIDTH,
        layers::{DarkForest, LayeredWorld},
    },
};

/// A corner column blends the biomes up to this many cells away.
const RADIUS: usize = 2;
/// A chunk is five corner columns wide.
const SIDE: usize = 5 + 2 * RADIUS;

/// The game's two numbers for the terrain of a biome.
#[derive(Clone, Copy, Default)]
pub(super) struct BiomeShape {
    /// How high the land lies.
    pub depth: f32,
    /// How far the noise moves it up and down.
    pub scale: f32,
}

/// The shapes of the biome cells that reach a chunk.
pub(super) struct BiomeShapes {
    chunk: ChunkPos,
    /// From the west, and then from the north.
    cells: [[BiomeShape; SIDE]; SIDE],
    /// What a cell counts for by its distance, in the same order.
    weights: [[f32; 2 * RADIUS + 1]; 2 * RADIUS + 1],
}

impl BiomeShapes {
    /// The shapes around `chunk`, unless some cell is not dark forest.
    pub fn around(world: &mut LayeredWorld, chunk: ChunkPos, kind: WorldType) -> Option<Self> {
        let Column { x, z } = chunk.corner();
        let [west, north] = [x, z].map(|corner| corner / CELL_WIDTH - RADIUS as i32);
        let mut cells = [[BiomeShape::default(); SIDE]; SIDE];
        for (x, column) in (west..).zip(&mut cells) {
            for (z, cell) in (north..).zip(column) {
                let (depth, scale) = match world.dark_forest_at(x, z)? {
                    DarkForest::Level => (0.1, 0.2),
                    DarkForest::Hills => (0.2, 0.4),
                };
                *cell = match kind {
                    WorldType::Amplified => {
                        BiomeShape { depth: 1.0 + depth * 2.0, scale: 1.0 + scale * 4.0 }
                    }
                    _ => BiomeShape { depth, scale },
                };
            }
        }
        let squared = |index: usize| index.abs_diff(RADIUS).pow(2) as f32;
        let weight = |x, z| 10.0 / (squared(x) + squared(z) + 0.2).sqrt();
        Some(Self { chunk, cells, weights: array::from_fn(|x| array::from_fn(|z| weight(x, z))) })
    }

    /// The shape at a corner column of the chunk: a weighted mean, in which low biomes count more.
    pub fn blended(&self, corner: Column) -> BiomeShape {
        let west = ((corner.x - self.chunk.corner().x) / CELL_WIDTH) as usize;
        let north = ((corner.z - self.chunk.corner().z) / CELL_WIDTH) as usize;
        let own = self.cells[west + RADIUS][north + RADIUS];
        let (mut depths, mut scales, mut total) = (0.0, 0.0, 0.0);
        for (cells, weights) in self.cells[west..].iter().zip(&self.weights) {
            for (cell, weight) in cells[north..].iter().zip(weights) {
                let mut weight = weight / (cell.depth + 2.0);
                if cell.depth > own.depth {
                    weight /= 2.0;
                }
                depths += cell.depth * weight;
                scales += cell.scale * weight;
                total += weight;
            }
        }
        BiomeShape { depth: depths / total * 0.5 - 0.125, scale: scales / total * 0.9 + 0.1 }
    }
}
