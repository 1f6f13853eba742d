//! Where to stand and which way to dig.

use std::{cmp::Reverse, collections::BinaryHeap};

use mansion_base::Block;

use crate::{
    blocks::{CELL_PITCH, PlacedMansion},
    board::{Board, Cell},
    compass::Heading,
    floor::Floor,
    room::Room,
};

/// A straight stretch of a [`Dig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The direction in the world.
    pub facing: Heading,
    /// How far to go.
    pub blocks: u32,
}

/// The way from open hallway to a place that no door leads to.
///
/// It is the shortest along the middles of built cells, and of those has the fewest turns.
/// Furniture may stand in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dig {
    /// Where to stand: the middle of a hallway cell.
    pub start: Block,
    /// The stretches to go. The last ends in the target's wall.
    pub legs: Vec<Leg>,
    /// The rooms that lie between, in order.
    pub through: Vec<Room>,
    /// After how many blocks from the start it meets each wall before the target's.
    pub walls: Vec<u32>,
    /// The cells passed on the unrotated grid, from the hallway's to the target's.
    pub cells: Vec<Cell>,
}

/// A stretch of hallway that is walled off from the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CutOff {
    /// The floor that it is on.
    pub floor: Floor,
    /// Its cells.
    pub hallway: Board,
    /// The rooms whose doors open onto it. If the staircase is one, all of floor 3 is cut off.
    pub rooms: Vec<Room>,
    /// The way in.
    pub dig: Dig,
}

impl CutOff {
    /// Whether this is the only way to floor 3.
    pub fn hides_staircase(&self) -> bool {
        self.rooms.iter().any(|room| room.template().is_staircase())
    }
}

/// What makes one way worse than another, most important first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    steps: u8,
    turns: u8,
    /// Other secret rooms can hold lava, TNT or spiders, and a stairwell is a drop.
    hazards: u8,
    walls: u8,
}

impl PlacedMansion<'_> {
    /// The way to `room` from the [open hallway](crate::Mansion::open_hallway) of its floor.
    ///
    /// # Panics
    ///
    /// May panic if `room` belongs to another mansion.
    pub fn dig(&self, room: Room) -> Dig {
        self.dig_to(room.floor(), room.cells())
    }

    /// The hallway that cannot be walked to, floor by floor.
    pub fn cut_offs(&self) -> Vec<CutOff> {
        let mansion = self.plan();
        let on_floor = |&floor: &Floor| {
            (mansion.grid(floor).hallway - mansion.open_hallway(floor)).parts().map(
                move |hallway| {
                    let opens_here = |room: &Room| {
                        room.door().is_some_and(|door| hallway.contains(door.hallway()))
                    };
                    let rooms = mansion.rooms_on(floor).filter(opens_here).collect();
                    CutOff { floor, hallway, rooms, dig: self.dig_to(floor, hallway) }
                },
            )
        };
        mansion.floors().iter().flat_map(on_floor).collect()
    }

    fn dig_to(&self, floor: Floor, target: Board) -> Dig {
        let (first, steps) = self.easiest_way(floor, target);
        let mut cells = vec![first];
        cells.extend(steps.iter().map(|&(_, cell)| cell));

        let runs = steps.chunk_by(|a, b| a.0 == b.0);
        let blocks = |run: &[_]| CELL_PITCH as u32 * run.len() as u32;
        let mut legs: Vec<Leg> =
            runs.map(|run| Leg { facing: self.facing(run[0].0), blocks: blocks(run) }).collect();
        if let Some(last) = legs.last_mut() {
            last.blocks -= CELL_PITCH as u32 / 2;
        }

        let between = cells.iter().filter(|&&cell| !target.contains(cell));
        let mut through: Vec<Room> =
            between.filter_map(|&cell| self.plan().room_at(floor, cell)).collect();
        through.dedup();
        let crossings = (0..).zip(cells[..cells.len() - 1].windows(2));
        let walls = (crossings.filter(|(_, pair)| self.is_walled(floor, pair[0], pair[1])))
            .map(|(step, _)| (CELL_PITCH * step + CELL_PITCH / 2) as u32)
            .collect();
        Dig { start: self.cell_middle(floor, first), legs, through, walls, cells }
    }

    /// Whether a wall without a door stands between two neighbouring cells.
    fn is_walled(&self, floor: Floor, one: Cell, other: Cell) -> bool {
        let (mansion, both) = (self.plan(), one.board() | other.board());
        let grid = mansion.grid(floor);
        if floor == Floor::Third && (both & grid.hall).len() == 1 {
            let has_landing = mansion.landing().is_some_and(|landing| both.contains(landing));
            return !(has_landing && both.meets(grid.hallway));
        }
        let rooms = [one, other].map(|cell| mansion.room_at(floor, cell));
        let mut doors = rooms.iter().flatten().filter_map(|room| room.door());
        rooms[0] != rooms[1]
            && !doors.any(|door| door.cell.board() | door.hallway().board() == both)
    }

    /// Dijkstra's search over cells and the heading in which they are entered. It gives the first
    /// cell, and each step with the cell that it reaches.
    fn easiest_way(&self, floor: Floor, target: Board) -> (Cell, Vec<(Heading, Cell)>) {
        let (mansion, grid) = (self.plan(), self.plan().grid(floor));
        let secret = mansion.secret_rooms().filter(|room| room.floor() == floor);
        let hazards = secret.fold(grid.hall, |cells, room| cells | room.cells()) - target;

        let starts = mansion.open_hallway(floor).cells();
        let mut queue: BinaryHeap<_> =
            starts.map(|first| Reverse((Effort::default(), first, Vec::new()))).collect();
        let mut entered = [Board::EMPTY; 4];
        while let Some(Reverse((effort, first, steps))) = queue.pop() {
            let last: Option<&(Heading, Cell)> = steps.last();
            let here = last.map_or(first, |&(_, cell)| cell);
            if target.contains(here) {
                return (first, steps);
            }
            if let Some(&(heading, _)) = last {
                if entered[heading as usize].contains(here) {
                    continue;
                }
                entered[heading as usize] |= here.board();
            }
            for heading in Heading::ALL {
                let Some(next) = (here.board().shifted(heading) & grid.built()).first() else {
                    continue;
                };
                let effort = Effort {
                    steps: effort.steps + 1,
                    turns: effort.turns + u8::from(last.is_some_and(|step| step.0 != heading)),
                    hazards: effort.hazards + u8::from(hazards.contains(next)),
                    walls: effort.walls + u8::from(self.is_walled(floor, here, next)),
                };
                queue.push(Reverse((effort, first, [&steps[..], &[(heading, next)]].concat())));
            }
        }
        panic!("a floor's built cells are all connected")
    }
}
