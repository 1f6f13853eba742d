//! The density of blocks, which is positive in rock.
//!
//! Each level of corners is worked out when it is first needed.

use std::array;

use super::{
    BOTTOM, TOP,
    caves::{Caves, Noodles},
    shape::{ABOVE_FLOOR, Shape, slide},
};
use crate::generator::{
    cells::{BlockColumn, CELL_HEIGHT},
    noise::{Lanes, Points, each},
    overworld::Overworld,
};

const LEVELS: usize = ((TOP - BOTTOM) / CELL_HEIGHT + 1) as usize;

/// The level at the bottom of the cell that holds height `y`.
pub(super) const fn level_below(y: i32) -> usize {
    ((y - BOTTOM) / CELL_HEIGHT) as usize
}

const fn height_of(level: usize) -> i32 {
    BOTTOM + level as i32 * CELL_HEIGHT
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
            && world.noises.base_3d_is_surely_below(&self.corners.at_height(y), &headroom))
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
            let blended = world.noises.base_3d(&self.corners.at_height(y));
            let ground = caves(world, &self.corners, level).cut(&each(|i| smooth[i] + blended[i]));
            Box::new(each(|i| slide(ground[i], y, world_type)))
        })
    }
}

fn caves<'a>(world: &'a mut Overworld, corners: &Points, level: usize) -> Caves<'a> {
    let y = height_of(level);
    Caves { noises: &mut world.noises, blocks: corners.at_height(y), y }
}
