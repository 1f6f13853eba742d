//! What is true of every generated mansion, and what directions and pictures therefore rely on.

use super::PieceError;
use crate::{
    board::Board, floor::Floor, mansion::Mansion, room::Room, stages::hallways::LOWER_START,
};

/// Checks a mansion whose rooms and hallways are known not to overlap.
pub(super) fn check(mansion: &Mansion) -> Result<(), PieceError> {
    let (lower, upper) = (mansion.grid(Floor::First), mansion.grid(Floor::Third));
    let staircases = mansion.rooms().iter().filter(|room| room.template().is_staircase()).count();
    if staircases != usize::from(!upper.built().is_empty()) {
        return Err(PieceError::Staircase);
    }
    if !lower.built().covers(LOWER_START.grid.built()) {
        return Err(PieceError::Outline(Floor::First));
    }
    for &floor in mansion.floors() {
        let grid = mansion.grid(floor);
        if grid.built().parts().count() != 1 || !lower.built().covers(grid.built()) {
            return Err(PieceError::Outline(floor));
        }
        if mansion.open_hallway(floor).is_empty() {
            return Err(PieceError::NoOpenHallway(floor));
        }
        if !mansion.rooms_on(floor).all(|room| suits(room, grid.hallway)) {
            return Err(PieceError::Doors(floor));
        }
    }
    Ok(())
}

/// Whether `room` has a door onto `hallway`, or is secret and lies away from it.
fn suits(room: Room, hallway: Board) -> bool {
    match room.door() {
        Some(door) => hallway.meets(door.cell.board().shifted(door.side)),
        None => !hallway.meets(room.cells().beside()),
    }
}
