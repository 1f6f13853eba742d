//! Before 1.18: a random cell of plains, forest, taiga or jungle within 256 blocks of 0, 0.

use std::f64::consts::SQRT_2;

use mansion_base::{Change, Column, Version, random::JavaRandom};

use crate::generator::layers::LayeredWorld;

/// How far the search looks, in cells of the 1:4 grid.
const RADIUS: i32 = 64;
/// In blocks from 0, 0 to the corners of that square, which are chunks' corners too.
pub const REACH: u32 = (4.0 * RADIUS as f64 * SQRT_2) as u32 + 1;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// The layers remember only nearby cells, so they are read in strips this wide.
const STRIP: usize = 12;

/// The column that the game picks, unless no cell suits it.
pub fn find_by_biome(world: &mut LayeredWorld, version: Version) -> Option<Column> {
    let cell = |index: usize| index as i32 - RADIUS;
    let mut suits = [[false; SIDE]; SIDE];
    for west in (0..SIDE).step_by(STRIP) {
        for (z, row) in suits.iter_mut().enumerate() {
            for (x, suits) in row.iter_mut().enumerate().skip(west).take(STRIP) {
                *suits = world.suits_spawn(cell(x), cell(z));
            }
        }
    }

    // Reservoir sampling: a cell replaces the choice with a chance of 1 in the count so far.
    let mut random = JavaRandom::new(world.seed());
    let (mut found, mut count) = (None, 0);
    for (z, row) in suits.iter().enumerate() {
        for x in (0..SIDE).filter(|&x| row[x]) {
            let is_taken = found.is_none() || random.below(count + 1) == 0;
            if is_taken {
                found = Some(Column::new(4 * cell(x), 4 * cell(z)));
            }
            count += u32::from(is_taken || version.has(Change::EvenSpawnChoice));
        }
    }
    found
}
