//! Step 3: room cells, taken in shuffled order, claim the largest room that fits.

use arrayvec::ArrayVec;

use super::{
    doors,
    draws::Draws,
    observer::{Observer, Step},
};
use crate::{
    board::{Board, Cell},
    floor::Grid,
    footprint::{Corner, Extent, Footprint, PackedRoom},
};

/// The rooms of one floor, in the reading order of their key cells.
pub(crate) type Packing = ArrayVec<PackedRoom, { Board::CELLS }>;

/// The rooms that a cell tries to claim, in order, each with the corner that the cell would be.
/// The game never tries the 2x2 that has the cell as its south-west corner.
pub(crate) const CLAIMS: [(Extent, Corner); 8] = [
    (Extent::SQUARE, Corner::NORTH_WEST),
    (Extent::SQUARE, Corner::NORTH_EAST),
    (Extent::SQUARE, Corner::SOUTH_EAST),
    (Extent::WIDE, Corner::NORTH_WEST),
    (Extent::TALL, Corner::NORTH_WEST),
    (Extent::WIDE, Corner::NORTH_EAST),
    (Extent::TALL, Corner::SOUTH_WEST),
    (Extent::SINGLE, Corner::NORTH_WEST),
];

/// The room that `cell` claims among the `unclaimed` cells.
pub fn claim(cell: Cell, unclaimed: Board) -> Footprint {
    CLAIMS
        .into_iter()
        .filter_map(|(extent, corner)| Footprint::around(cell, corner, extent))
        .find(|footprint| unclaimed.covers(footprint.cells()))
        .unwrap_or(Footprint::single(cell))
}

/// Packs a floor, and finds each room's door cell as soon as it is claimed.
pub(crate) fn pack(grid: &Grid, random: &mut impl Draws, observer: &mut impl Observer) -> Packing {
    let mut order: ArrayVec<Cell, { Board::CELLS }> = grid.rooms.cells().collect();
    random.shuffle(&mut order);

    let mut rooms = Packing::new();
    let mut unclaimed = grid.rooms;
    for cell in order {
        if unclaimed.contains(cell) {
            let footprint = claim(cell, unclaimed);
            unclaimed -= footprint.cells();
            let picked = doors::picked_corner([random.coin(), random.coin()]);
            let room = doors::resolve(footprint, picked, grid.hallway.beside());
            observer
                .see(Step::RoomPacked { cells: footprint.cells(), secret: room.shape.is_secret() });
            rooms.push(room);
        }
    }
    rooms.sort_unstable_by_key(|room| room.key);
    rooms
}
