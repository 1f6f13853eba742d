//! How to get to a room: the walk from the front door, and where to dig.

mod hazard;
mod route;
mod search;

use mansion_base::Block;

use self::search::Way;
pub use self::{
    hazard::Hazard,
    route::{Access, Route, Stretch},
};
use crate::{
    blocks::{CELL_PITCH, PlacedMansion},
    board::{Board, Cell},
    compass::Heading,
    floor::Floor,
    room::Room,
};

/// A straight part of a [`Dig`] or a [`Route`].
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
/// It runs along the middles of built cells. It is the shortest, but goes one cell further to keep
/// out of a room with illagers or a [`Hazard`], and of equal ways it has the fewest turns.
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
        let mut cut_offs = Vec::new();
        for &floor in mansion.floors() {
            for hallway in (mansion.grid(floor).hallway - mansion.open_hallway(floor)).parts() {
                let opens_here =
                    |room: &Room| room.door().is_some_and(|door| hallway.contains(door.hallway()));
                let rooms = mansion.rooms_on(floor).filter(opens_here).collect();
                cut_offs.push(CutOff { floor, hallway, rooms, dig: self.dig_to(floor, hallway) });
            }
        }
        cut_offs
    }

    fn dig_to(&self, floor: Floor, target: Board) -> Dig {
        let mansion = self.plan();
        let (open, built) = (mansion.open_hallway(floor), mansion.grid(floor).built());
        let way = search::easiest(mansion, floor, open, built, target);
        let cells = way.cells();

        let mut legs = self.legs(&way);
        if let Some(last) = legs.last_mut() {
            last.blocks -= CELL_PITCH as u32 / 2;
        }
        let between = &cells[..cells.len() - 1];
        let mut through: Vec<Room> =
            between.iter().filter_map(|&cell| mansion.room_at(floor, cell)).collect();
        through.dedup();
        let mut walls = Vec::new();
        for (step, pair) in (0..).zip(between.windows(2)) {
            if search::is_walled(mansion, floor, pair[0], pair[1]) {
                walls.push((CELL_PITCH * step + CELL_PITCH / 2) as u32);
            }
        }
        Dig { start: self.cell_middle(floor, way.first), legs, through, walls, cells }
    }

    /// From the middle of a way's first cell to the middle of its last.
    fn legs(&self, way: &Way) -> Vec<Leg> {
        let runs = way.steps.chunk_by(|a, b| a.0 == b.0);
        let leg = |run: &[(Heading, Cell)]| Leg {
            facing: self.facing(run[0].0),
            blocks: CELL_PITCH as u32 * run.len() as u32,
        };
        runs.map(leg).collect()
    }
}
