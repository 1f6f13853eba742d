//! Where floors 1 and 2 have space for a lava room.

use mansion_layout::{
    Board, Floor, Grid,
    Heading::{East, North, South, West},
    Size,
};

use crate::{analysis::Analysis, exact};

/// A grid of floors 1 and 2 in which a square of four room cells touches no hallway. Only there can
/// the packing make a lava room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pocket {
    /// The grid.
    pub grid: Grid,
    /// The cells of all such squares.
    pub cells: Board,
    /// The grid's exact chance, which is the same in both editions.
    pub chance: f64,
}

impl Pocket {
    /// Every grid with a pocket, commonest first, and how many grids there are in all.
    pub fn all() -> (Vec<Self>, usize) {
        let (grids, mut pockets) = (exact::lower_grids(), Vec::new());
        for (&grid, &chance) in &grids {
            let hidden = grid.rooms - grid.hallway.beside();
            let pairs = hidden & hidden.shifted(West);
            let north_west_corners = pairs & pairs.shifted(North);
            let north_sides = north_west_corners | north_west_corners.shifted(East);
            let cells = north_sides | north_sides.shifted(South);
            pockets.extend((!cells.is_empty()).then_some(Self { grid, cells, chance }));
        }
        pockets.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        (pockets, grids.len())
    }
}

impl Analysis {
    /// That floor 1 has a lava room if its grid is one of `pockets`, unless no such grid occurs.
    pub fn lava_room_in(&self, pockets: &[Pocket]) -> Option<f64> {
        let (mut with_pocket, mut with_lava_room) = (0.0, 0.0);
        for shape in self.shapes(Floor::First) {
            if pockets.iter().any(|pocket| pocket.grid.hallway == shape.hallway) {
                with_pocket += shape.chance.probability();
                with_lava_room += shape.with_secret(Size::TwoByTwo).probability();
            }
        }
        (with_pocket > 0.0).then(|| with_lava_room / with_pocket)
    }
}
