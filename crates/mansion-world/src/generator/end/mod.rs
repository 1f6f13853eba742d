//! The End's terrain from y 56 up, which is all that a city depends on. One serves every version.
//!
//! Density is worked out at the corners of cells, 8 blocks wide and 4 high, from the `islands` and
//! the blended noise. All the corners at one height, a *level*, form a batch.

mod islands;
mod map;
#[cfg(test)]
mod tests;

use std::array;

use fearless_simd::Level;
use mansion_base::{Change, ChunkPos, Column, Version, random::JavaRandom};

use self::islands::{Islands, LOWEST, STEEPEST, is_outer};
pub use self::map::EndGround;
use super::{
    cells::ColumnSet,
    noise::{
        BlendedNoise, LANES, Lanes, OctaveNoise, Points, Simplex, Smear, SmearedPoints, each, lerp,
        lerp3,
    },
};

const CELL_WIDTH: i32 = 8;
const CELL_HEIGHT: i32 = 4;
/// The level from which the terrain thins out upwards. Below it the formula is another.
const LOWEST_LEVEL: i32 = 14;
/// No density is positive from this level up.
const SKY_LEVEL: i32 = 21;
/// The terrain fades to this density, over so many levels.
const FADE: (f64, f64) = (-3000.0, 64.0);
/// The height of the land at which half of the lowest level is solid.
const SHORE: f32 = 8.0;
const Y_SCALE: f64 = 684.412;
const XZ_SCALE: f64 = 2.0 * Y_SCALE;
/// The islands' noise is drawn after so many octaves, of which the blended noise has the first 40.
const EARLIER_OCTAVES: usize = 66;

/// The End of one seed.
pub struct EndTerrain {
    blended: BlendedNoise,
    islands: Islands,
}

/// Columns of corners, each with the height of its land.
#[derive(Default)]
struct Corners {
    points: Points,
    land: Lanes<f32>,
}

impl FromIterator<(Column, f32)> for Corners {
    fn from_iter<I: IntoIterator<Item = (Column, f32)>>(corners: I) -> Self {
        let mut land = [0.0; LANES];
        let points = corners.into_iter().zip(&mut land).map(|((corner, height), land)| {
            *land = height;
            [corner.x.into(), 0.0, corner.z.into()]
        });
        Self { points: points.collect(), land }
    }
}

/// A chunk in the highlands or the midlands, the biomes that host cities.
#[derive(Clone, Copy)]
pub struct OnIsland {
    middle: Column,
    /// The height of the outer islands there.
    outer: f32,
}

/// The density of a corner at `level`, where the noise and the land add up to `sum`.
fn faded(level: i32, sum: f64) -> f64 {
    lerp(f64::from(level - LOWEST_LEVEL) / FADE.1, sum - f64::from(SHORE), FADE.0)
}

/// The corners around a column of blocks: north-west, north-east, south-west and south-east.
fn corners_around(column: Column) -> [Column; 4] {
    let (west, north) = (column.x.div_euclid(CELL_WIDTH), column.z.div_euclid(CELL_WIDTH));
    array::from_fn(|index| Column::new(west + index as i32 % 2, north + index as i32 / 2))
}

/// How far a block lies into its cell.
fn share(at: i32, size: i32) -> f64 {
    f64::from(at.rem_euclid(size)) / f64::from(size)
}

/// The density of a block, from the `lanes` of the corners around it in the levels around it.
fn density(column: Column, y: i32, [a, b, c, d]: [usize; 4], [below, above]: [&Lanes; 2]) -> f64 {
    let shares = [share(column.x, CELL_WIDTH), share(y, CELL_HEIGHT), share(column.z, CELL_WIDTH)];
    lerp3(shares, [below[a], below[b], above[a], above[b], below[c], below[d], above[c], above[d]])
}

impl EndTerrain {
    pub fn new(seed: i64, version: Version, level: Level) -> Self {
        let mut stream = JavaRandom::new(seed);
        let blended = BlendedNoise::new(level, &mut stream, 512.0);
        if version.has(Change::SkippedEndOctaves) {
            stream = JavaRandom::new(seed);
            OctaveNoise::skip(&mut stream, EARLIER_OCTAVES);
        } else {
            OctaveNoise::new(level, &mut stream, EARLIER_OCTAVES - BlendedNoise::OCTAVES);
        }
        Self { blended, islands: Islands::new(Simplex::new(&mut stream), version) }
    }

    /// The biome test of a city in `chunk`.
    pub fn on_island(&self, chunk: ChunkPos) -> Option<OnIsland> {
        let middle = Column::new(2 * chunk.x + 1, 2 * chunk.z + 1);
        let main = self.islands.main_height(middle).filter(|_| is_outer(chunk))?;
        let outer = self.islands.outer_height(middle, 0.0);
        (main.max(outer) >= 0.0).then_some(OnIsland { middle, outer })
    }

    /// The top blocks of four columns of the chunk. Those below `lowest`, which is 56 or more, are 0.
    pub fn tops(&self, chunk: OnIsland, columns: [Column; 4], lowest: i32) -> [i32; 4] {
        let mut set = ColumnSet::default();
        let lanes = columns.map(|column| corners_around(column).map(|corner| set.lane(corner)));
        // The chunk's corners lie within √2 of its middle. An island that is the highest at one of
        // them can't be much lower at the middle than the highest there.
        let floor = match chunk.outer {
            outer @ 0.0.. => outer - 3.0 * STEEPEST,
            _ => LOWEST - 1.5 * STEEPEST,
        };
        let mut outer = [LOWEST; LANES];
        self.islands.each_reaching(chunk.middle, floor, |island| {
            for (height, &corner) in outer.iter_mut().zip(&set.0) {
                *height = height.max(island.height_at(corner));
            }
        });
        let land = |(&corner, outer)| (corner, self.islands.land(corner, outer));
        self.tops_among(&set.0.iter().zip(outer).map(land).collect(), columns, lanes, lowest)
    }

    fn tops_among(
        &self,
        corners: &Corners,
        columns: [Column; 4],
        lanes: [[usize; 4]; 4],
        lowest: i32,
    ) -> [i32; 4] {
        let (levels, mut tops) = (lowest / CELL_HEIGHT..SKY_LEVEL, [0; 4]);
        let Some(highest) = levels.clone().rfind(|&level| !self.is_surely_air(corners, level))
        else {
            return tops;
        };
        let mut above = self.level(corners, highest + 1);
        for level in (levels.start..=highest).rev() {
            let below = self.level(corners, level);
            for (index, top) in tops.iter_mut().enumerate().filter(|(_, top)| **top == 0) {
                let mut heights = lowest.max(level * CELL_HEIGHT)..(level + 1) * CELL_HEIGHT;
                let is_solid =
                    |&y: &i32| density(columns[index], y, lanes[index], [&below, &above]) > 0.0;
                *top = heights.rfind(is_solid).unwrap_or(0);
            }
            if !tops.contains(&0) {
                break;
            }
            above = below;
        }
        tops
    }

    fn noise(&self, corners: &Corners, level: i32) -> Lanes {
        let for_limits = for_limits(corners, level);
        self.blended.sample(&for_limits, &for_limits.for_main())
    }

    /// The densities of the corners at one level.
    fn level(&self, corners: &Corners, level: i32) -> Lanes {
        let noise = self.noise(corners, level);
        each(|lane| faded(level, noise[lane] + f64::from(corners.land[lane])))
    }

    /// Whether a few octaves prove that no corner of this level is solid.
    fn is_surely_air(&self, corners: &Corners, level: i32) -> bool {
        // Density is linear in the sum, and this is the sum that makes it 0.
        let needed = faded(level, 0.0) / (faded(level, 0.0) - faded(level, 1.0));
        let ceilings = each(|lane| needed - f64::from(corners.land[lane]));
        self.blended.is_surely_below(&for_limits(corners, level), &ceilings)
    }
}

fn for_limits(corners: &Corners, level: i32) -> SmearedPoints {
    let points = corners.points.at_height(level).scaled(XZ_SCALE, Y_SCALE);
    SmearedPoints { points, smear: Smear { step: Y_SCALE, slack: Smear::SLACK } }
}
