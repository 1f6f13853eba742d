//! The cells of terrain, 4 blocks wide and 8 high.
//!
//! Every version works density out at their corners only, and interpolates. Here all the corners at
//! one height, a *level*, form a batch in which each column of corners has a lane.

use arrayvec::ArrayVec;
use mansion_base::Column;

use super::noise::{LANES, Lanes, lerp3};

pub const CELL_WIDTH: i32 = 4;
pub const CELL_HEIGHT: i32 = 8;

/// Columns that each have a lane of a batch.
#[derive(Default)]
pub struct ColumnSet(pub ArrayVec<Column, LANES>);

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
pub struct BlockColumn {
    pub column: Column,
    /// The lanes of the north-west, north-east, south-west and south-east corners.
    lanes: [usize; 4],
}

impl BlockColumn {
    pub fn new(column: Column, corners: &mut ColumnSet) -> Self {
        // On a cell's edge the far corners have no weight, and the near ones stand in for them.
        let edges = |at: i32| [at, at + CELL_WIDTH - 1].map(|at| at - at.rem_euclid(CELL_WIDTH));
        let ([west, east], [north, south]) = (edges(column.x), edges(column.z));
        let around = [(west, north), (east, north), (west, south), (east, south)];
        Self { column, lanes: around.map(|(x, z)| corners.lane(Column::new(x, z))) }
    }

    /// Interpolates between the levels below and above height `y`: along x, then y, then z.
    pub fn interpolate(&self, y: i32, [below, above]: [&Lanes; 2]) -> f64 {
        let [a, b, c, d] = self.lanes;
        let corners =
            [below[a], below[b], above[a], above[b], below[c], below[d], above[c], above[d]];
        lerp3(self.shares(y), corners)
    }

    /// The same along y first, as before 1.18. It rounds differently.
    pub fn interpolate_y_first(&self, y: i32, [below, above]: [&Lanes; 2]) -> f64 {
        let ([a, b, c, d], [x, y, z]) = (self.lanes, self.shares(y));
        let corners =
            [below[a], above[a], below[b], above[b], below[c], above[c], below[d], above[d]];
        lerp3([y, x, z], corners)
    }

    /// How far the block at height `y` lies into its cell, on each axis.
    fn shares(&self, y: i32) -> [f64; 3] {
        let share = |at: i32, size: i32| f64::from(at.rem_euclid(size)) / f64::from(size);
        [share(self.column.x, CELL_WIDTH), share(y, CELL_HEIGHT), share(self.column.z, CELL_WIDTH)]
    }
}
