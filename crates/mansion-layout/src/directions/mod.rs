//! How to get to a room: the walk from the front door, and where to dig.

mod hazard;
mod route;
mod search;
mod sketched;

use mansion_base::Block;

use self::search::{Terrain, Way};
pub use self::{
    hazard::Hazard,
    route::{Access, Route, Stretch},
    sketched::SketchedFloor,
};
use crate::{
    blocks::{CELL_PITCH, PlacedMansion, Siting},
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
        let terrain = (mansion, floor);
        let way = search::easiest(&terrain, open, built, target);
        let mut dig = Dig::along(&way, &terrain, self.siting(), floor);
        dig.through =
            dig.between().iter().filter_map(|&cell| mansion.room_at(floor, cell)).collect();
        dig.through.dedup();
        dig
    }
}

impl Dig {
    /// The dig along `way`, through no known room.
    fn along(way: &Way, terrain: &impl Terrain, siting: Siting, floor: Floor) -> Self {
        let (start, mut legs) = (siting.cell_middle(floor, way.first), way.legs(siting));
        if let Some(last) = legs.last_mut() {
            last.blocks -= CELL_PITCH as u32 / 2;
        }
        let cells = way.cells();
        let mut walls = Vec::new();
        for (step, pair) in (0..).zip(cells[..cells.len() - 1].windows(2)) {
            if terrain.is_walled(pair[0], pair[1]) {
                walls.push((CELL_PITCH * step + CELL_PITCH / 2) as u32);
            }
        }
        Self { start, legs, through: Vec::new(), walls, cells }
    }

    /// The cells passed before the target's.
    pub(crate) fn between(&self) -> &[Cell] {
        &self.cells[..self.cells.len() - 1]
    }
}
