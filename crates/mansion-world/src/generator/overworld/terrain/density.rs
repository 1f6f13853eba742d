//! The density of blocks, which is positive in rock.
//!
//! The game works it out at the corners of cells, 4 blocks wide and 8 high, and interpolates. Here
//! all the corners at one height, a *level*, form a batch that is worked out when first needed.

use std::array;

use arrayvec::ArrayVec;
use mansion_base::Column;

use super::{
    BOTTOM, CELL_HEIGHT, TOP,
    caves::{Caves, Noodles},
    shape::{ABOVE_FLOOR, Shape, slide},
};
use crate::generator::{
    noise::{LANES, Lanes, Points, each, lerp3},
    overworld::{Overworld, climate::snap},
};

const LEVELS: usize = ((TOP - BOTTOM) / CELL_HEIGHT + 1) as usize;

/// The level at the bottom of the cell that holds height `y`.
pub(super) const fn level_below(y: i32) -> usize {
    ((y - BOTTOM) / CELL_HEIGHT) as usize
}

const fn height_of(level: usize) -> i32 {
    BOTTOM + level as i32 * CELL_HEIGHT
}

/// Columns that each have a lane of a batch.
#[derive(Default)]
pub(super) struct ColumnSet(pub ArrayVec<Column, LANES>);

impl ColumnSet {
    /// The lane of `column`, which is added if it is new.
    pub fn lane(&mut self, column: Column) -> usize {
        self.0.iter().position(|&known| known == column).unwrap_or_else(|| {
            self.0.push(column);
            self.0.len() - 1
        })
    }
}

/// A column of blocks, and the corner columns around it.
#[derive(Clone, Copy)]
pub(super) struct BlockColumn {
    pub column: Column,
    /// The lanes of the north-west, north-east, south-west and south-east corners.
    lanes: [usize; 4],
}

impl BlockColumn {
    pub fn new(column: Column, corners: &mut ColumnSet) -> Self {
        // On a cell's edge the far corners have no weight, and the near ones stand in for them.
        let (west, east) = (snap(column.x), snap(column.x + 3));
        let (north, south) = (snap(column.z), snap(column.z + 3));
        let around = [(west, north), (east, north), (west, south), (east, south)];
        Self { column, lanes: around.map(|(x, z)| corners.lane(Column::new(x, z))) }
    }

    /// Interpolates between the corner values below and above height `y`.
    fn interpolate(&self, y: i32, [below, above]: [&Lanes; 2]) -> f64 {
        let share = |at: i32, size: i32| f64::from(at.rem_euclid(size)) / f64::from(size);
        let shares = [share(self.column.x, 4), share(y, CELL_HEIGHT), share(self.column.z, 4)];
        let [a, b, c, d] = self.lanes;
        let corners =
            [below[a], below[b], above[a], above[b], below[c], below[d], above[c], above[d]];
        lerp3(shares, corners)
    }
}

/// The density between some corner columns.
pub(super) struct Density {
    corners: Points,
    shape: Shape,
    peaks: Lanes,
    levels: [CornerLevel; LEVELS],
}

/// What is known of a level so far.
#[derive(Default)]
struct CornerLevel {
    is_empty: Option<bool>,
    ground: Option<Box<Lanes>>,
    noodles: Option<Box<Noodles>>,
}

impl Density {
    /// `corners` must be the first columns of `shape`.
    pub fn new(world: &mut Overworld, corners: Points, shape: Shape) -> Self {
        let peaks = shape.peaks(world, &corners);
        Self { corners, shape, peaks, levels: array::from_fn(|_| CornerLevel::default()) }
    }

    /// Whether no corner at `level` is positive. Between two such levels there is no rock.
    pub fn is_empty(&mut self, world: &mut Overworld, level: usize) -> bool {
        if let Some(known) = self.levels[level].is_empty {
            return known;
        }
        let y = height_of(level);
        // Caves only lower a density that is not positive, so they need no bound.
        let headroom = self.shape.initial_density(y, &self.peaks).map(|density| -density);
        let is_empty = (y >= ABOVE_FLOOR
            && world.noises.blended_is_surely_below(&self.corners.at_height(y), &headroom))
            || self.ground(world, level)[..self.corners.len].iter().all(|&ground| ground <= 0.0);
        *self.levels[level].is_empty.insert(is_empty)
    }

    /// Whether the density of a block is still positive with `pressure` added to it.
    pub fn is_solid(
        &mut self,
        world: &mut Overworld,
        blocks: &BlockColumn,
        y: i32,
        pressure: f64,
    ) -> bool {
        // Noodles can only lower the density.
        self.terrain(world, blocks, y) + pressure > 0.0
            && self.noodle(world, blocks, y) + pressure > 0.0
    }

    /// The density without the noodles.
    pub fn terrain(&mut self, world: &mut Overworld, blocks: &BlockColumn, y: i32) -> f64 {
        let level = level_below(y);
        let (below, above) = (self.ground(world, level), self.ground(world, level + 1));
        let density = (0.64 * blocks.interpolate(y, [&below, &above])).clamp(-1.0, 1.0);
        density / 2.0 - density * density * density / 24.0
    }

    /// The density of the noodles alone.
    pub fn noodle(&mut self, world: &mut Overworld, blocks: &BlockColumn, y: i32) -> f64 {
        let level = level_below(y);
        let mut pair = self.levels[level..].iter_mut().zip(level..).map(|(known, level)| {
            let noodles = || Box::new(caves(world, &self.corners, level).noodles());
            &**known.noodles.get_or_insert_with(noodles)
        });
        let [below, above] = array::from_fn(|_| pair.next().expect("a level tops every cell"));
        if blocks.interpolate(y, [&below.toggle, &above.toggle]) < 0.0 {
            return 64.0;
        }
        let ridge = |i: usize| blocks.interpolate(y, [&below.ridges[i], &above.ridges[i]]).abs();
        blocks.interpolate(y, [&below.thickness, &above.thickness]) + 1.5 * ridge(0).max(ridge(1))
    }

    /// The corner values at `level`.
    fn ground(&mut self, world: &mut Overworld, level: usize) -> Lanes {
        **self.levels[level].ground.get_or_insert_with(|| {
            let (y, world_type) = (height_of(level), world.world_type);
            let smooth = self.shape.initial_density(y, &self.peaks);
            let blended = world.noises.blended(&self.corners.at_height(y));
            let ground = caves(world, &self.corners, level).cut(&each(|i| smooth[i] + blended[i]));
            Box::new(each(|i| slide(ground[i], y, world_type)))
        })
    }
}

fn caves<'a>(world: &'a mut Overworld, corners: &Points, level: usize) -> Caves<'a> {
    let y = height_of(level);
    Caves { noises: &mut world.noises, blocks: corners.at_height(y), y }
}
