//! The End's islands: a cone of land around the centre, and one around some of the outer chunks.
//!
//! Places are the corners of cells, 8 blocks apart, and heights are in single precision.

use std::ops::RangeInclusive;

use mansion_base::{Change, ChunkPos, Column, Version};

use crate::generator::noise::Simplex;

/// No island lies within 64 chunks of the centre.
const CENTRE_SQUARED: i64 = 64 * 64;
const ISLAND_BELOW: f64 = -0.9_f32 as f64;
/// How high a cone would reach if its top were not cut off.
const PEAK: f32 = 100.0;
const HIGHEST: f32 = 80.0;
/// The height of the land far from every island.
pub const LOWEST: f32 = -100.0;
const MAIN_STEEPNESS: f32 = 8.0;
const GENTLEST: f32 = 9.0;
pub const STEEPEST: f32 = 21.0;

/// Whether `chunk` lies beyond the main island and the void around it.
pub const fn is_outer(chunk: ChunkPos) -> bool {
    (chunk.x as i64).pow(2) + (chunk.z as i64).pow(2) > CENTRE_SQUARED
}

fn cone(distance_squared: f32, steepness: f32) -> f32 {
    (PEAK - distance_squared.sqrt() * steepness).clamp(LOWEST, HIGHEST)
}

/// How many corners from its middle any outer island has fallen below `floor`.
pub fn reach_above(floor: f32) -> i32 {
    ((PEAK - floor) / GENTLEST) as i32
}

/// An outer island.
#[derive(Clone, Copy)]
pub struct Island {
    /// The corner at its middle.
    pub middle: Column,
    steepness: f32,
}

impl Island {
    /// The island that `chunk` has, if it has one.
    fn of(chunk: ChunkPos) -> Self {
        // The sum is rounded from about 75,000 blocks out, and is a whole number even so.
        let mixed = chunk.x.abs() as f32 * 3439.0 + chunk.z.abs() as f32 * 147.0;
        let steepness = (mixed as i64 % 13) as f32 + GENTLEST;
        Self { middle: Column::new(2 * chunk.x, 2 * chunk.z), steepness }
    }

    fn distance_squared(self, corner: Column) -> f32 {
        ((corner.x - self.middle.x).pow(2) + (corner.z - self.middle.z).pow(2)) as f32
    }

    /// Its height at a corner nearby.
    pub fn height_at(self, corner: Column) -> f32 {
        cone(self.distance_squared(corner), self.steepness)
    }
}

/// The islands of one seed.
pub struct Islands {
    pub(super) noise: Simplex,
    has_void_rings: bool,
}

impl Islands {
    pub fn new(noise: Simplex, version: Version) -> Self {
        let has_void_rings = version.has(Change::VoidRings) && !version.has(Change::NoVoidRings);
        Self { noise: noise.unshifted(), has_void_rings }
    }

    fn is_in(&self, chunk: ChunkPos) -> bool {
        is_outer(chunk) && self.noise.sample(chunk.x.into(), chunk.z.into()) < ISLAND_BELOW
    }

    /// The islands that may be as high as `floor` anywhere from the corner `first` to `last`.
    pub fn around(&self, first: Column, last: Column, floor: f32) -> impl Iterator<Item = Island> {
        let reach = reach_above(floor);
        let across = chunks_within(first.x - reach, last.x + reach);
        chunks_within(first.z - reach, last.z + reach)
            .flat_map(move |z| across.clone().map(move |x| ChunkPos::new(x, z)))
            .filter(|&chunk| self.is_in(chunk))
            .map(Island::of)
    }

    /// Visits every island that is as high as `floor` at `corner`, and perhaps a few more.
    ///
    /// A chunk's steepness costs far less than its noise, and rules most chunks out.
    #[inline]
    pub fn each_reaching(&self, corner: Column, floor: f32, mut visit: impl FnMut(Island)) {
        /// More than rounding can lose.
        const MARGIN: f32 = 0.01;
        let (reach, fall) = (reach_above(floor), PEAK - floor + MARGIN);
        for z in chunks_within(corner.z - reach, corner.z + reach) {
            for x in chunks_within(corner.x - reach, corner.x + reach) {
                let (chunk, island) = (ChunkPos::new(x, z), Island::of(ChunkPos::new(x, z)));
                let fallen_squared = island.distance_squared(corner) * island.steepness.powi(2);
                if fallen_squared <= fall * fall && self.is_in(chunk) {
                    visit(island);
                }
            }
        }
    }

    /// The height of the outer islands at `corner`, if it is `floor` or more, and else a lower one.
    pub fn outer_height(&self, corner: Column, floor: f32) -> f32 {
        let mut height = LOWEST;
        self.each_reaching(corner, floor, |island| height = height.max(island.height_at(corner)));
        height
    }

    /// The height of the main island at `corner`, or `None` in a ring of void.
    ///
    /// The rings come of an overflow, which also repeats the main island at their outer edges.
    pub fn main_height(&self, corner: Column) -> Option<f32> {
        let exact = i64::from(corner.x).pow(2) + i64::from(corner.z).pow(2);
        let squared = if self.has_void_rings { (exact as i32).into() } else { exact };
        (squared >= 0).then(|| cone(squared as f32, MAIN_STEEPNESS))
    }

    /// The land at `corner`, where the outer islands are `outer` high. It is NaN in a ring of void.
    pub fn land(&self, corner: Column, outer: f32) -> f32 {
        self.main_height(corner).map_or(f32::NAN, |main| main.max(outer))
    }
}

/// The chunks of one axis whose middle lies from the corner `first` to `last`.
fn chunks_within(first: i32, last: i32) -> RangeInclusive<i32> {
    (first + 1) >> 1..=last >> 1
}
