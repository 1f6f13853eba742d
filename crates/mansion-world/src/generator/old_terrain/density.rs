//! The density of blocks, which is positive in rock: the blended noise, plus a falloff that pulls
//! the ground towards the height that the biomes give it.

use super::{biome_shape::BiomeShapes, noises::TerrainNoises};
use crate::generator::{
    cells::{BlockColumn, CELL_HEIGHT, CELL_WIDTH, ColumnSet},
    noise::{LANES, Lanes, Points, each, lerp},
};

/// The level at the top of the world.
const TOP_LEVEL: i32 = 32;
/// Over the last few levels, density slides to that of thin air.
const SLIDE_LEVELS: i32 = 3;
const SLIDE_TARGET: f64 = -10.0;

/// The density between some corner columns. Each level is worked out when it is first needed.
pub(super) struct Density<'a> {
    noises: &'a TerrainNoises,
    /// The corner columns, counted in cells.
    corners: Points,
    /// The level at which each column's falloff is zero.
    base_levels: Lanes,
    scales: Lanes,
    is_empty: [Option<bool>; TOP_LEVEL as usize + 1],
    values: [Option<Lanes>; TOP_LEVEL as usize + 1],
}

impl<'a> Density<'a> {
    pub fn new(noises: &'a TerrainNoises, shapes: &BiomeShapes, columns: &ColumnSet) -> Self {
        let cell = |block: i32| f64::from(block / CELL_WIDTH);
        let corners: Points = columns.0.iter().map(|at| [cell(at.x), 0.0, cell(at.z)]).collect();
        let depth_offsets = noises.depth_offsets(&corners);
        let (mut base_levels, mut scales) = ([0.0; LANES], [1.0; LANES]);
        for (lane, &column) in columns.0.iter().enumerate() {
            let shape = shapes.blended(column);
            base_levels[lane] = 8.5 + 4.25 * (f64::from(shape.depth) + depth_offsets[lane]);
            scales[lane] = shape.scale.into();
        }
        Self { noises, corners, base_levels, scales, is_empty: [None; _], values: [None; _] }
    }

    /// Whether no corner at `level` is positive. Between two such levels there is no rock.
    pub fn is_empty(&mut self, level: i32) -> bool {
        if let Some(known) = self.is_empty[level as usize] {
            return known;
        }
        // The slide makes no density positive, so the bound can leave it out.
        let headroom = self.falloff(level).map(|falloff| -falloff);
        let is_empty =
            self.noises.blended_is_surely_below(&self.corners.at_height(level), &headroom)
                || self.level(level)[..self.corners.len].iter().all(|&value| value <= 0.0);
        *self.is_empty[level as usize].insert(is_empty)
    }

    /// The density of the block at height `y`.
    pub fn at(&mut self, blocks: &BlockColumn, y: i32) -> f64 {
        let level = y / CELL_HEIGHT;
        blocks.interpolate_y_first(y, [&self.level(level), &self.level(level + 1)])
    }

    /// The density at the corners of `level`.
    pub fn level(&mut self, level: i32) -> Lanes {
        if let Some(known) = self.values[level as usize] {
            return known;
        }
        let (noise, falloff) =
            (self.noises.blended(&self.corners.at_height(level)), self.falloff(level));
        let slide = f64::from((level + SLIDE_LEVELS - TOP_LEVEL).max(0)) / f64::from(SLIDE_LEVELS);
        *self.values[level as usize]
            .insert(each(|i| lerp(slide, noise[i] + falloff[i], SLIDE_TARGET)))
    }

    /// Density rises four times as fast below the base level as it falls above it.
    fn falloff(&self, level: i32) -> Lanes {
        each(|i| {
            let falloff = (self.base_levels[i] - f64::from(level)) * 6.0 / self.scales[i];
            if falloff > 0.0 { 4.0 * falloff } else { falloff }
        })
    }
}
