//! The three floors, and what their cells are used for.

use std::fmt;

use crate::board::{Board, Cell};

/// A floor of a mansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Floor {
    /// Floor 1, at ground level.
    First,
    /// Floor 2, which has the same hallways as floor 1.
    Second,
    /// Floor 3.
    Third,
}

impl Floor {
    /// The floors from the ground up.
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    /// The floor numbered 1, 2 or 3.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|floor| floor.number() == number)
    }

    /// 1, 2 or 3.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// 0, 1 or 2.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Which cells of a floor are hallway, room and hall, before the mansion is rotated.
///
/// It displays as seven lines of `#` (hallway), `r` (room), `E` (hall) and `.` (not built).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Grid {
    /// The hallway cells. As a number, this is the floor's *hallway shape*.
    pub hallway: Board,
    /// The cells that are packed with rooms.
    pub rooms: Board,
    /// The entrance hall on floors 1 and 2, and the stairwell on floor 3.
    pub hall: Board,
}

impl Grid {
    /// The entrance hall, whose east wall has the front door.
    pub const ENTRANCE_HALL: Board = crate::stages::hallways::LOWER_START.grid.hall;

    /// The entrance hall's eastern half, which opens to the north and the south. The rest is stairs.
    pub(crate) const HALL_EXITS: Board = Cell::at(8, 2).board().with(Cell::at(8, 3).board());

    /// Every cell that is built: the floor's outline.
    #[inline]
    pub fn built(&self) -> Board {
        self.hallway | self.rooms | self.hall
    }

    /// The hallway that joins the entrance hall. The rest is cut off.
    pub fn hallway_from_entrance(&self) -> Board {
        self.hallway_from(Self::HALL_EXITS)
    }

    /// The hallway that joins these cells of the hall.
    pub fn hallway_from(&self, exits: Board) -> Board {
        self.hallway.joined_to(exits.beside())
    }

    fn symbol(&self, cell: Cell) -> char {
        let uses = [(self.hallway, '#'), (self.rooms, 'r'), (self.hall, 'E')];
        uses.into_iter().find(|(cells, _)| cells.contains(cell)).map_or('.', |(_, symbol)| symbol)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Board::FULL.cells().try_for_each(|cell| {
            let line_break = if cell.col() == 0 && cell.row() > 0 { "\n" } else { "" };
            write!(f, "{line_break}{}", self.symbol(cell))
        })
    }
}
