//! Step 4: a room that touches a hallway gets a door. One that does not is a secret room.

use arrayvec::ArrayVec;

use crate::{
    board::{Board, Cell},
    compass::Heading,
    footprint::{Corner, Footprint, PackedRoom},
};

/// The corner that a room's two coins pick. Each corner is equally likely.
pub(crate) const fn picked_corner([west, north]: [bool; 2]) -> Corner {
    Corner { east: !west, south: !north }
}

/// Gives a room its door cell: the first corner, starting from `picked`, that is in `frontage`,
/// the cells beside a hallway.
pub fn resolve(footprint: Footprint, picked: Corner, frontage: Board) -> PackedRoom {
    let Corner { east, south } = picked;
    let opposite = Corner { east: !east, south: !south };
    let same_row = Corner { east: !east, south };
    let same_column = Corner { east, south: !south };
    let door = [picked, opposite, same_row, same_column]
        .into_iter()
        .find(|&corner| frontage.contains(footprint.cell(corner)));
    PackedRoom::new(footprint, door)
}

/// The sides of `cell` that face one of `neighbours`, in compass order.
pub fn sides_facing(cell: Cell, neighbours: Board) -> ArrayVec<Heading, 4> {
    let faces = |&side: &Heading| neighbours.meets(cell.board().shifted(side));
    Heading::ALL.into_iter().filter(faces).collect()
}

/// The equally likely sides for a room's door, from the sides of its key cell that face hallway.
/// A secret room has none, and is furnished as if its door were in the north.
#[inline]
pub fn possible_sides(mut facing_hallway: ArrayVec<Heading, 4>) -> ArrayVec<Heading, 4> {
    if facing_hallway.is_empty() {
        facing_hallway.push(Heading::North);
    }
    facing_hallway
}
