//! The easiest way across one floor.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Hazard, Leg};
use crate::{
    blocks::{CELL_PITCH, Siting},
    board::{Board, Cell},
    compass::Heading,
    floor::Floor,
    landmark::LandmarkKind,
    mansion::Mansion,
    room::Room,
};

/// What one cell adds to a way's cost.
const STEP_COST: u16 = 2;
/// What entering a dangerous place adds: more than one cell, and less than two.
const DANGER_COST: u16 = 3;

/// A way from cell to cell on the unrotated grid.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Way {
    pub first: Cell,
    /// Each step, with the cell that it reaches.
    pub steps: Vec<(Heading, Cell)>,
}

impl Way {
    pub fn cells(&self) -> Vec<Cell> {
        [self.first].into_iter().chain(self.steps.iter().map(|&(_, cell)| cell)).collect()
    }

    /// From the middle of its first cell to the middle of its last.
    pub fn legs(&self, siting: Siting) -> Vec<Leg> {
        let runs = self.steps.chunk_by(|a, b| a.0 == b.0);
        let leg = |run: &[(Heading, Cell)]| Leg {
            facing: siting.facing(run[0].0),
            blocks: CELL_PITCH as u32 * run.len() as u32,
        };
        runs.map(leg).collect()
    }
}

/// What makes one way worse than another, most important first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    cost: u16,
    turns: u8,
    walls: u8,
}

/// What a search needs to know of a floor.
pub(super) trait Terrain {
    /// Whether a wall without an open door stands between two neighbouring cells.
    fn is_walled(&self, one: Cell, other: Cell) -> bool;

    /// The places to keep out of.
    fn dangers(&self) -> Vec<Board>;
}

impl Terrain for (&Mansion, Floor) {
    fn is_walled(&self, one: Cell, other: Cell) -> bool {
        let (mansion, floor) = *self;
        let (grid, both) = (mansion.grid(floor), one.board() | other.board());
        if (both & grid.hall).len() == 1 {
            return !(both.meets(mansion.hall_exits(floor)) && both.meets(grid.hallway));
        }
        let rooms = [one, other].map(|cell| mansion.room_at(floor, cell));
        let opens_between = |room: &Room| {
            Hazard::of(room.template()) != Some(Hazard::SealedDoor)
                && room
                    .door()
                    .is_some_and(|door| door.cell.board() | door.hallway().board() == both)
        };
        rooms[0] != rooms[1] && !rooms.iter().flatten().any(opens_between)
    }

    /// Rooms with illagers or a hazard, and the stairs' drop.
    fn dangers(&self) -> Vec<Board> {
        let (mansion, floor) = *self;
        let is_dangerous = |room: &Room| {
            let mut landmarks = room.template().landmarks(mansion.version());
            landmarks
                .any(|(kind, _)| matches!(kind, LandmarkKind::Evoker | LandmarkKind::Vindicator))
                || Hazard::of(room.template()).is_some_and(|hazard| hazard != Hazard::SealedDoor)
        };
        let rooms = mansion.rooms_on(floor).filter(is_dangerous).map(Room::cells);
        rooms.chain([mansion.grid(floor).hall]).collect()
    }
}

/// The easiest way from any of `starts` to `target` that stays within `passable`. This is
/// Dijkstra's search, over cells and the heading in which they are entered.
pub(super) fn easiest(
    terrain: &impl Terrain,
    starts: Board,
    passable: Board,
    target: Board,
) -> Way {
    let dangers = terrain.dangers();
    let start = |first| Reverse((Effort::default(), Way { first, steps: Vec::new() }));
    let mut queue: BinaryHeap<_> = starts.cells().map(start).collect();
    let mut entered = [Board::EMPTY; 4];
    while let Some(Reverse((effort, way))) = queue.pop() {
        let last = way.steps.last();
        let here = last.map_or(way.first, |&(_, cell)| cell);
        if target.contains(here) {
            return way;
        }
        if let Some(&(heading, _)) = last {
            if entered[heading as usize].contains(here) {
                continue;
            }
            entered[heading as usize] |= here.board();
        }
        for heading in Heading::ALL {
            let Some(next) = (here.board().shifted(heading) & (passable - starts)).first() else {
                continue;
            };
            let enters = |place: &Board| place.contains(next) && !place.contains(here);
            let is_dangerous = !target.contains(next) && dangers.iter().any(enters);
            let effort = Effort {
                cost: effort.cost + STEP_COST + if is_dangerous { DANGER_COST } else { 0 },
                turns: effort.turns + u8::from(last.is_some_and(|step| step.0 != heading)),
                walls: effort.walls + u8::from(terrain.is_walled(here, next)),
            };
            let steps = [&way.steps[..], &[(heading, next)]].concat();
            queue.push(Reverse((effort, Way { first: way.first, steps })));
        }
    }
    panic!("a floor's built cells are all connected")
}
