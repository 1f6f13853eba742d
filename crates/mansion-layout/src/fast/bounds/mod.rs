//! The most that a floor can be worth, before it is packed.
//!
//! A query counts something in rooms, so each [`RoomKind`] has a greatest and a least [`Worth`] to
//! it. A floor's least worth is found as the greatest of the negated values.

mod best_packings;
mod upper_grids;

use super::lower_grids::LowerGrid;
use crate::{
    board::Board,
    catalogue::{Pool, Size, Template},
    compass::Heading::{North, West},
    floor::Grid,
    footprint::Extent,
};

pub use self::{best_packings::BestPackings, upper_grids::UpperGrids};

/// What is known of a room before it is furnished: its size and whether it is secret, or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomKind(pub u8);

impl RoomKind {
    /// How many kinds there are by size and secrecy.
    pub const COUNT: usize = 2 * Size::ALL.len();
    /// A 1x2 whose door can only be in a long wall.
    pub const SIDE_DOOR: Self = Self(Self::COUNT as u8);
    /// The 1x2 that is the staircase.
    pub const STAIRCASE: Self = Self(Self::COUNT as u8 + 1);
    /// Stands for no room.
    pub const NONE: Self = Self(Self::COUNT as u8 + 2);

    /// The kind of such a room.
    pub const fn new(size: Size, secret: bool) -> Self {
        Self(2 * size as u8 + secret as u8)
    }

    /// The kinds of room that `template` can go in.
    pub fn of(template: Template) -> impl Iterator<Item = Self> {
        use Pool::{CurvedStairs, GroundSideDoor, UpperSideDoor};
        let side_door = matches!(template.pool(), GroundSideDoor | UpperSideDoor | CurvedStairs);
        let more = [(Self::SIDE_DOOR, side_door), (Self::STAIRCASE, template.is_staircase())];
        let more = more.into_iter().filter_map(|(kind, fits)| fits.then_some(kind));
        more.chain([Self::new(template.size(), template.is_secret())])
    }

    const fn size(self) -> Size {
        Size::ALL[self.0 as usize / 2]
    }
}

/// Room cells that are still to be packed.
#[derive(Clone, Copy, Debug)]
struct Patch {
    cells: Board,
    /// Those of them that touch no hallway.
    hidden: Board,
}

impl Patch {
    #[inline]
    fn of(grid: &Grid) -> Self {
        Self { cells: grid.rooms, hidden: grid.rooms - grid.hallway.beside() }
    }

    #[inline]
    fn only(self, cells: Board) -> Self {
        Self { cells, hidden: self.hidden & cells }
    }
}

/// The north-west cells of the rooms of each extent that fit on `cells`.
#[inline]
fn fitting(cells: Board) -> [Board; Extent::ALL.len()] {
    let (wide, tall) = (cells & cells.shifted(West), cells & cells.shifted(North));
    [cells, wide, tall, wide & wide.shifted(North)]
}

/// How many 1x2 rooms a quick attempt lays on `cells`.
#[inline(always)]
fn dominoes(mut cells: Board) -> u32 {
    // Those that start on one colour of a chessboard, and lie the same way, never overlap.
    const WHITE: Board = Board::from_bits(0x5555_5555_5555_5555);
    let all = cells.len();
    for extent in [Extent::WIDE, Extent::TALL] {
        for colour in [WHITE, Board::FULL - WHITE] {
            let starts = fitting(cells)[usize::from(extent.place())] & colour;
            cells -= starts.widened(extent.wide, extent.tall);
        }
    }
    (all - cells.len()) / 2
}

/// What a room of each kind adds to some count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    values: [i16; RoomKind::COUNT],
    /// Each kind and four times its value for one cell, the highest first.
    densities: [(RoomKind, i16); RoomKind::COUNT],
}

impl Worth {
    /// From the value of each [`RoomKind`].
    pub fn new(values: [i16; RoomKind::COUNT]) -> Self {
        let mut densities = std::array::from_fn(|number| {
            let kind = RoomKind(number as u8);
            (kind, 4 * values[number] / kind.size().cells() as i16)
        });
        densities.sort_by_key(|&(_, density)| -density);
        Self { values, densities }
    }

    /// No packing of `grid` is worth more. This only counts cells.
    #[inline(always)]
    pub fn ceiling(&self, grid: &Grid) -> i16 {
        self.patch_ceiling(Patch::of(grid))
    }

    /// No floor 3 above `lower` is worth more, even if it filled the outline with the best rooms.
    pub fn ceiling_above(&self, lower: &LowerGrid) -> i16 {
        let (_, density) = self.densities[0];
        density.max(0) * lower.grid().built().len() as i16 / 4
    }

    /// Each cell is counted as a share of the best room that could cover it.
    #[inline(always)]
    fn patch_ceiling(&self, patch: Patch) -> i16 {
        let mut covers = [Board::EMPTY; RoomKind::COUNT];
        for (secret, cells) in [(false, patch.cells), (true, patch.hidden)] {
            let [singles, wide, tall, squares] = fitting(cells);
            let pairs = wide.widened(true, false) | tall.widened(false, true);
            for (size, cover) in
                Size::ALL.into_iter().zip([singles, pairs, squares.widened(true, true)])
            {
                covers[usize::from(RoomKind::new(size, secret).0)] = cover;
            }
        }
        let (mut left, mut quarters) = (patch.cells, 0);
        for (RoomKind(kind), density) in self.densities {
            let cover = covers[usize::from(kind) % RoomKind::COUNT] & left;
            quarters += density * cover.len() as i16;
            left -= cover;
        }
        // No two 1x1 rooms share a side: the first would have claimed the other's cell.
        let [(best, density), (_, next_density), ..] = self.densities;
        if best.size() == Size::OneByOne && density > next_density {
            let cover = covers[usize::from(best.0) % RoomKind::COUNT];
            quarters -= (density - next_density) * dominoes(cover) as i16;
        }
        quarters.div_euclid(4)
    }
}
