//! A finished floor plan.

use arrayvec::ArrayVec;
use mansion_base::{Block, Version};

use crate::{
    blocks::PlacedMansion,
    board::{Board, Cell},
    compass::Rotation,
    floor::{Floor, Grid},
    room::Room,
    seed::LayoutSeed,
    stages::{pipeline, staircase},
};

pub(crate) type Rooms = ArrayVec<Room, { 3 * Board::CELLS }>;

/// A mansion without its rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shell {
    /// How it is turned.
    pub rotation: Rotation,
    /// The grid of floors 1 and 2.
    pub lower: Grid,
    /// The grid of floor 3, which is empty if there is no floor 3.
    pub upper: Grid,
}

impl Shell {
    /// The grid of `floor`.
    #[inline]
    pub fn grid(&self, floor: Floor) -> Grid {
        if floor == Floor::Third { self.upper } else { self.lower }
    }

    /// 3, or very rarely 2.
    #[inline]
    pub fn floor_count(&self) -> u8 {
        if self.upper.hall.is_empty() { 2 } else { 3 }
    }
}

/// The floor plan of one mansion: its hallways and its furnished rooms, on the unrotated grid.
///
/// [`at`](Self::at) stands it in the world, where it has blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mansion {
    pub(crate) version: Version,
    pub(crate) shell: Shell,
    pub(crate) rooms: Rooms,
}

impl Mansion {
    /// Makes the mansion that `version` of the game makes from `seed`. This allocates nothing.
    ///
    /// For thousands of mansions, a [`Generator`](crate::Generator) gives the same ones faster.
    ///
    /// # Panics
    ///
    /// If the seed was made for the other edition: see [`LayoutSeed::in_edition`].
    pub fn generate(seed: LayoutSeed, version: Version) -> Self {
        pipeline::generate(seed, version, &mut ())
    }

    /// The game version that it was made for.
    pub const fn version(&self) -> Version {
        self.version
    }

    /// How it is turned in the world. Unturned, its front door faces east.
    pub const fn rotation(&self) -> Rotation {
        self.shell.rotation
    }

    /// The floors that it has. About one mansion in 1.66 million lacks floor 3.
    pub fn floors(&self) -> &'static [Floor] {
        &Floor::ALL[..self.shell.floor_count().into()]
    }

    /// The grid of `floor`, which is empty if the mansion lacks that floor.
    pub fn grid(&self, floor: Floor) -> Grid {
        self.shell.grid(floor)
    }

    /// Every room, floor by floor, in the order in which the game places them.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The rooms of one floor.
    pub fn rooms_on(&self, floor: Floor) -> impl Iterator<Item = Room> + '_ {
        self.rooms.iter().copied().filter(move |room| room.floor() == floor)
    }

    /// The rooms that have no door.
    pub fn secret_rooms(&self) -> impl Iterator<Item = Room> + '_ {
        self.rooms.iter().copied().filter(|room| room.is_secret())
    }

    /// The room that covers `cell` of `floor`.
    pub fn room_at(&self, floor: Floor, cell: Cell) -> Option<Room> {
        self.rooms_on(floor).find(|room| room.cells().contains(cell))
    }

    /// The room of floor 2 that leads to floor 3.
    pub fn staircase(&self) -> Option<Room> {
        self.rooms.iter().copied().find(|room| room.template().is_staircase())
    }

    /// The cell where the staircase comes out on floor 3.
    pub fn landing(&self) -> Option<Cell> {
        self.staircase().map(|room| staircase::landing(room.packed()))
    }

    /// The hallway of `floor` that joins the entrance hall, or on floor 3 the landing.
    /// Any other hallway is cut off behind walls.
    pub fn open_hallway(&self, floor: Floor) -> Board {
        self.grid(floor).hallway_from(self.hall_exits(floor))
    }

    /// The cells of the entrance hall, or of floor 3's stairwell, that open onto hallway beside them.
    pub fn hall_exits(&self, floor: Floor) -> Board {
        match floor {
            Floor::Third => self.landing().into_iter().collect(),
            Floor::First | Floor::Second => Grid::HALL_EXITS,
        }
    }

    /// Stands the mansion in the world, with its origin at this block.
    pub const fn at(&self, origin: Block) -> PlacedMansion<'_> {
        PlacedMansion { mansion: self, origin }
    }
}
