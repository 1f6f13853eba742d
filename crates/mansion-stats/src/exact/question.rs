//! What is counted, and what one room adds to it.

use mansion_base::Version;
use mansion_layout::{
    Board, Floor, Grid, Heading, Template,
    internals::{Corner, Footprint, PackedRoom, Pool, doors, furnishing},
};
use smallvec::SmallVec;

use super::counts::Counts;

/// One way that a room's door can fall.
#[derive(Clone, Copy)]
pub(crate) struct Doorway {
    pub(crate) room: PackedRoom,
    pub(crate) side: Heading,
    /// Given the room's footprint.
    pub(crate) chance: f64,
}

/// All the ways for one room, which are seldom more than four.
pub(crate) type Doorways = SmallVec<[Doorway; 4]>;

impl Doorway {
    pub(crate) fn all(footprint: Footprint, hallway: Board) -> Doorways {
        let mut all = Doorways::new();
        for picked in Corner::ALL {
            let room = doors::resolve(footprint, picked, hallway.beside());
            let sides = doors::possible_sides(doors::sides_facing(room.key, hallway));
            let chance = 1.0 / (Corner::ALL.len() * sides.len()) as f64;
            for side in sides {
                match all.iter_mut().find(|known| (known.room, known.side) == (room, side)) {
                    Some(known) => known.chance += chance,
                    None => all.push(Self { room, side, chance }),
                }
            }
        }
        all
    }

    pub(crate) fn pool(self, floor: Floor) -> Pool {
        furnishing::pool(floor, self.room.shape, self.side)
    }

    /// Its pool if it becomes the staircase.
    pub(super) fn staircase_pool(self) -> Pool {
        furnishing::pool(Floor::Second, self.room.shape.staircase(), self.side)
    }
}

/// A count to which each room adds by its template, and each floor by its outline.
pub(crate) struct Question {
    /// Counts from here upwards need not be told apart.
    pub(super) cap: usize,
    by_pool: [Counts; Pool::COUNT],
    /// By the number of built cells.
    by_outline: [u32; Board::CELLS + 1],
}

impl Question {
    pub(crate) fn new(version: Version, cap: usize, weight: impl Fn(Template) -> u8) -> Self {
        let mut by_pool: [Counts; Pool::COUNT] = Default::default();
        for template in Template::all().filter(|template| template.is_in(version)) {
            let chance = 1.0 / template.pool().templates(version).count() as f64;
            let count = Counts::certain(cap.min(weight(template).into()));
            by_pool[template.pool() as usize].add(chance, &count);
        }
        Self { cap, by_pool, by_outline: [0; Board::CELLS + 1] }
    }

    /// The same, to which a floor also adds the `weight` of its number of built cells.
    pub(crate) fn with_outlines(self, weight: impl Fn(u32) -> u32) -> Self {
        Self { by_outline: std::array::from_fn(|cells| weight(cells as u32)), ..self }
    }

    /// What a floor with this `grid` adds, its rooms aside.
    pub(super) fn outline_adds(&self, grid: Grid) -> Counts {
        Counts::certain(self.cap.min(self.by_outline[grid.built().len() as usize] as usize))
    }

    /// What a room furnished from `pool` adds.
    pub(super) fn adds(&self, pool: Pool) -> &Counts {
        &self.by_pool[pool as usize]
    }

    /// What a room with these `doorways` adds, unless it is the staircase.
    pub(super) fn room_adds(&self, floor: Floor, doorways: &[Doorway]) -> Counts {
        let mut counts = Counts::default();
        doorways.iter().for_each(|way| counts.add(way.chance, self.adds(way.pool(floor))));
        counts
    }
}
