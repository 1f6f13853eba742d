//! The height of the bare terrain from 1.18 on: before surface blocks, carvers and trees, but with
//! noise caves and with the water and lava of aquifers.

mod aquifer;
mod caves;
mod density;
mod fluid;
mod shape;
mod spline;
#[cfg(test)]
mod tests;

use aquifer::{Aquifers, Substance};
use density::{Density, level_below};
use mansion_base::Column;
use shape::Shape;

use crate::generator::{
    cells::{BlockColumn, CELL_HEIGHT, ColumnSet},
    noise::Points,
    overworld::{Overworld, climate},
};

pub use shape::{TerrainShaper, depth};

/// The lowest block of the world.
const BOTTOM: i32 = -64;
/// Just above the highest block of the world.
const TOP: i32 = 320;

/// The y of the highest block that is not air in each column.
///
/// The columns are a single one, or the four of a site: they share a chunk and nine corners.
pub fn tops<const N: usize>(world: &mut Overworld, columns: [Column; N]) -> [i32; N] {
    let chunk = columns[0].chunk();
    let mut set = ColumnSet::default();
    let block_columns = columns.map(|column| BlockColumn::new(column, &mut set));
    let corner_count = set.0.len();
    // The columns that bound the aquifers ride along in the lanes that the corners leave free.
    let probed = Aquifers::probed_columns(chunk).map(|column| set.lane(column));
    let points = climate::points(set.0);
    let shape = Shape::at(world, &points);

    let highest_surface = probed.map(|lane| shape.preliminary_surface(lane)).into_iter().max();
    let mut aquifers = Aquifers::new(world, chunk, highest_surface.unwrap_or(TOP));
    let mut density = Density::new(world, Points { len: corner_count, ..points }, shape);
    block_columns.map(|blocks| top(world, &mut density, &mut aquifers, &blocks))
}

/// The estimate of the surface that aquifers go by, in a column of the 1:4 grid.
pub fn rough_surface(world: &mut Overworld, column: Column) -> i32 {
    Shape::at(world, &climate::points([column])).preliminary_surface(0)
}

fn top(
    world: &mut Overworld,
    density: &mut Density,
    aquifers: &mut Aquifers,
    blocks: &BlockColumn,
) -> i32 {
    for floor in (BOTTOM..TOP).step_by(CELL_HEIGHT as usize).rev() {
        let level = level_below(floor);
        let no_rock = density.is_empty(world, level + 1) && density.is_empty(world, level);
        if no_rock && floor > aquifers.ceiling() {
            continue;
        }
        for y in (floor..floor + CELL_HEIGHT).rev() {
            if !no_rock && density.is_solid(world, blocks, y, 0.0) {
                return y;
            }
            let is_filled = match aquifers.substance(world, blocks.column, y) {
                Substance::Fluid => true,
                Substance::Pressure(pressure) => {
                    pressure > 0.0 && density.is_solid(world, blocks, y, pressure)
                }
            };
            if is_filled {
                return y;
            }
        }
    }
    unreachable!("lava fills the bottom of the world")
}
