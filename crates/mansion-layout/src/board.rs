//! Cells of the 9 by 7 grid, and sets of them.

use std::{fmt, ops};

use crate::compass::Heading;

/// One cell of a floor's grid. Before the mansion is rotated, column 0 is west and row 0 north.
///
/// Cells are ordered as they are read: row by row from the north, each row from the west.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell in this column and row, if that is on the grid.
    pub const fn new(col: u8, row: u8) -> Option<Self> {
        if col < Board::COLS && row < Board::ROWS {
            Some(Self(Board::COLS * row + col))
        } else {
            None
        }
    }

    /// For cells that the rules name.
    pub(crate) const fn at(col: u8, row: u8) -> Self {
        Self::new(col, row).expect("the rules name only cells of the grid")
    }

    /// The column, from 0 to 8.
    pub const fn col(self) -> u8 {
        self.0 % Board::COLS
    }

    /// The row, from 0 to 6.
    pub const fn row(self) -> u8 {
        self.0 / Board::COLS
    }

    /// The place in reading order, `9 * row + col`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next cell this way, if that is on the grid.
    #[inline]
    pub const fn neighbour(self, heading: Heading) -> Option<Self> {
        self.board().shifted(heading).first()
    }

    /// The set of this cell alone.
    #[inline]
    pub const fn board(self) -> Board {
        Board(1u64.wrapping_shl(self.0 as u32))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.col(), self.row())
    }
}

/// A set of cells of one floor, held in a `u64`. Combine sets with `|`, `&` and `-`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(u64);

const WEST_EDGE: u64 = 0x0040_2010_0804_0201;
const EAST_EDGE: u64 = WEST_EDGE << (Board::COLS - 1);

impl Board {
    /// The grid's width in cells.
    pub const COLS: u8 = 9;
    /// The grid's height in cells.
    pub const ROWS: u8 = 7;
    /// The number of cells.
    pub const CELLS: usize = (Self::COLS * Self::ROWS) as usize;
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// Every cell.
    pub const FULL: Self = Self((1 << Self::CELLS) - 1);

    /// The set with the cell of each [index](Cell::index) whose bit is set.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::FULL.0)
    }

    /// The set as a number, with bit `9 * row + col` for each cell.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The cells that hold `mark` in a picture of the grid.
    pub(crate) const fn marked(picture: [&str; Self::ROWS as usize], mark: u8) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < Self::CELLS {
            let cell = Cell(index as u8);
            if picture[cell.row() as usize].as_bytes()[cell.col() as usize] == mark {
                bits |= cell.board().0;
            }
            index += 1;
        }
        Self(bits)
    }

    /// Whether the set has no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells in the set.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0.wrapping_shr(cell.0 as u32) & 1 == 1
    }

    /// Whether every cell of `other` is in the set.
    #[inline]
    pub const fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Whether the sets share a cell.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// `|`, for constants.
    #[inline]
    pub(crate) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The first cell in reading order.
    #[inline]
    pub const fn first(self) -> Option<Cell> {
        if self.0 == 0 { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    /// The set of the first cell alone.
    #[inline]
    pub(crate) const fn first_alone(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The cells of the set from the `lone` cell on, in reading order; none if that is empty.
    #[inline]
    pub(crate) const fn starting_at(self, lone: Self) -> Self {
        Self(self.0 & lone.0.wrapping_neg())
    }

    /// The cells in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let cell = Self(bits).first()?;
            bits &= bits - 1;
            Some(cell)
        })
    }

    /// The set moved one step. Cells that leave the grid are lost.
    #[inline]
    pub const fn shifted(self, heading: Heading) -> Self {
        match heading {
            Heading::North => Self(self.0 >> Self::COLS),
            Heading::East => Self((self.0 & !EAST_EDGE) << 1),
            Heading::South => Self::from_bits(self.0 << Self::COLS),
            Heading::West => Self((self.0 & !WEST_EDGE) >> 1),
        }
    }

    /// A lone cell, with the cell to its east if `wide`, and the cells below those if `tall`.
    #[inline]
    pub(crate) const fn widened(self, wide: bool, tall: bool) -> Self {
        let row = self.0 | self.0 << wide as u32;
        Self(row | row << (Self::COLS * tall as u8))
    }

    /// The cells that share a side with a cell of the set.
    #[inline]
    pub fn beside(self) -> Self {
        Heading::ALL.into_iter().fold(Self::EMPTY, |all, heading| all | self.shifted(heading))
    }

    /// The cells of the set that are joined to `seeds` through shared sides.
    #[inline]
    pub fn joined_to(self, seeds: Self) -> Self {
        let mut reached = seeds & self;
        loop {
            let wider = reached | (reached.beside() & self);
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    /// The set split into its connected parts.
    pub fn parts(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let part = self.joined_to(self.first()?.board());
            self -= part;
            Some(part)
        })
    }
}

macro_rules! set_operator {
    ($op:ident :: $method:ident, $assign:ident :: $assign_method:ident, $bits:expr) => {
        impl ops::$op for Board {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let bits: fn(u64, u64) -> u64 = $bits;
                Self(bits(self.0, other.0))
            }
        }
        impl ops::$assign for Board {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl FromIterator<Cell> for Board {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |board, cell| board | cell.board())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.cells()).finish()
    }
}
