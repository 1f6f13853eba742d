//! A player's picture of a mansion's floors.

use std::{fmt, str::FromStr};

use mansion_layout::{Board, Floor};

use super::{marks::Mark, reading};

/// A place in a floor's block of a sketch, as (column, row) from its top left corner, counted
/// from 0. Places outside the picture can be negative.
pub type Spot = (i32, i32);

/// A picture of a mansion, with one [`Mark`] for each cell and a block of rows for each floor
/// that was seen. A block stands under a line such as `floor 2`, which floor 1 does not need.
/// Every cell that is left out counts as not seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// By floor, row and column.
    blocks: [Vec<Vec<Mark>>; 3],
    /// Whether all of it is known to lie on the grid.
    pub(super) is_framed: bool,
}

/// The text is not a sketch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SketchError {
    /// A line holds a character that is no mark.
    #[error(
        "line {line} of the sketch has {found:?}: draw only # (hallway), E (entrance hall), \
         r (room), x (no way in), . (room or no way in), ? (not seen), and where you dug, \
         s (secret room) or n (none)"
    )]
    UnknownMark {
        /// The line, counted from 1.
        line: usize,
        /// The character.
        found: char,
    },
    /// Spaces seem to stand for cells on this line.
    #[error(
        "line {0} of the sketch is spaced unevenly, so its columns are unclear: \
         draw . or ? for every cell, not a space"
    )]
    UnevenSpaces(usize),
    /// A block has more rows or columns than the limit.
    #[error("the sketch is over {limit} cells across, and a floor has only 9 by 7: draw one mark for each 8 by 8 blocks", limit = Sketch::MAX_SIDE)]
    TooLarge,
    /// Floors 1 and 2 have no `E`, or one has `E`s that are further apart than a 2 by 2.
    #[error(
        "the sketch needs the entrance hall, drawn once on its floor as a 2 by 2 of E; \
         each further floor goes under a line such as `floor 2`"
    )]
    NoEntrance,
    /// Only floor 3 is drawn, and not the whole of the grid.
    #[error(
        "a sketch of floor 3 alone must show all 9 by 7 cells, as it has no entrance hall to place \
         it by: fill it up with ?, or draw floor 1 in the same frame"
    )]
    UnplacedFloor3,
    /// The heading on this line names no floor that a mansion has.
    #[error("line {0} of the sketch names no floor: they are 1 (the ground floor), 2 and 3")]
    UnknownFloor(usize),
    /// A floor has two blocks.
    #[error("the sketch has floor {0} twice: the floors are 1 (the ground floor), 2 and 3")]
    RepeatedFloor(Floor),
}

const LOWER_FLOORS: [Floor; 2] = [Floor::First, Floor::Second];

impl Sketch {
    /// The most rows or columns that a floor's block may have.
    pub const MAX_SIDE: usize = 64;

    /// The same sketch, known to be drawn on the grid's own 9 by 7 cells. That settles which way it
    /// faces, so marks that fit only another way round are a mistake.
    #[must_use]
    pub fn framed(self) -> Self {
        Self { is_framed: true, ..self }
    }

    /// The columns and rows of `floor`'s block, if it has one.
    pub fn size(&self, floor: Floor) -> Option<(usize, usize)> {
        let rows = &self.blocks[floor.index()];
        Some((rows.iter().map(Vec::len).max()?, rows.len()))
    }

    /// The floors that have a block.
    pub fn floors(&self) -> impl Iterator<Item = Floor> {
        Floor::ALL.into_iter().filter(|floor| !self.blocks[floor.index()].is_empty())
    }

    /// Whether its floors must be named, as it is not of floor 1 alone.
    pub fn needs_headings(&self) -> bool {
        self.floors().any(|floor| floor != Floor::First)
    }

    /// The one row of `floor`'s block that is longer or shorter than all the others, if there is
    /// such a row: its number from 0, its length, and theirs.
    pub fn odd_row(&self, floor: Floor) -> Option<(usize, usize, usize)> {
        let lengths: Vec<usize> = self.blocks[floor.index()].iter().map(Vec::len).collect();
        let usual = match *lengths {
            [first, second, third, ..] if first == second || first == third => first,
            [_, second, _, ..] => second,
            _ => return None,
        };
        let mut odd = lengths.into_iter().enumerate().filter(|&(_, length)| length != usual);
        let (row, length) = odd.next()?;
        odd.next().is_none().then_some((row, length, usual))
    }

    /// What is drawn at `spot` of `floor`.
    pub fn mark(&self, floor: Floor, (col, row): Spot) -> Mark {
        let row = usize::try_from(row).ok().and_then(|row| self.blocks[floor.index()].get(row));
        let mark = row.and_then(|marks| marks.get(usize::try_from(col).ok()?));
        mark.copied().unwrap_or(Mark::Unseen)
    }

    /// The floor whose block places the others: the lowest with the entrance hall. Without one,
    /// it is floor 3, which then has to fill the whole grid.
    pub fn leading_floor(&self) -> Floor {
        let has_hall = |&floor: &Floor| self.hall(floor).next().is_some();
        LOWER_FLOORS.into_iter().find(has_hall).unwrap_or(Floor::Third)
    }

    /// How far `floor`'s block is drawn from the leading one's. Two whole entrance halls show
    /// that, and otherwise the blocks share their top left corner.
    pub(super) fn offset(&self, floor: Floor) -> Spot {
        match [self.leading_floor(), floor].map(|floor| self.hall(floor).collect::<Vec<_>>()) {
            [leading, own] if floor != Floor::Third && (leading.len(), own.len()) == (4, 4) => {
                (own[0].0 - leading[0].0, own[0].1 - leading[0].1)
            }
            _ => (0, 0),
        }
    }

    /// Every cell that is drawn of `floor`, `?` included.
    pub fn marks(&self, floor: Floor) -> impl Iterator<Item = (Spot, Mark)> {
        let rows = (0..).zip(&self.blocks[floor.index()]);
        rows.flat_map(|(row, marks)| (0..).zip(marks).map(move |(col, &mark)| ((col, row), mark)))
    }

    pub(super) fn hall(&self, floor: Floor) -> impl Iterator<Item = Spot> {
        self.marks(floor).filter(|&(_, mark)| mark == Mark::Hall).map(|(spot, _)| spot)
    }

    /// Draws `mark` over what is drawn at `spot`.
    pub(super) fn redraw(&mut self, floor: Floor, (col, row): Spot, mark: Mark) {
        self.blocks[floor.index()][row as usize][col as usize] = mark;
    }

    /// The same floors as seen from below: left and right are swapped.
    pub(super) fn mirrored(&self) -> Self {
        let sizes = Floor::ALL.into_iter().filter_map(|floor| self.size(floor));
        let width = sizes.map(|(cols, _)| cols).max().unwrap_or(0);
        let mut mirrored = self.clone();
        for row in mirrored.blocks.iter_mut().flatten() {
            row.resize(width, Mark::Unseen);
            row.reverse();
        }
        mirrored
    }

    fn check_anchor(&self) -> Result<(), SketchError> {
        let is_one_hall = |floor| {
            let is_near = |a: Spot, b: Spot| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1;
            self.hall(floor).all(|a| self.hall(floor).all(|b| is_near(a, b)))
        };
        let (cols, rows) = (Board::COLS.into(), Board::ROWS.into());
        match (self.leading_floor(), Floor::ALL.map(|floor| self.size(floor))) {
            (Floor::Third, [None, None, Some(size)]) => {
                let is_whole = size == (cols, rows) || size == (rows, cols);
                is_whole.then_some(()).ok_or(SketchError::UnplacedFloor3)
            }
            (Floor::First | Floor::Second, _) if LOWER_FLOORS.into_iter().all(is_one_hall) => {
                Ok(())
            }
            _ => Err(SketchError::NoEntrance),
        }
    }
}

impl FromStr for Sketch {
    type Err = SketchError;

    fn from_str(text: &str) -> Result<Self, SketchError> {
        let sketch = Self { blocks: reading::blocks(text)?, is_framed: false };
        sketch.check_anchor().map(|()| sketch)
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for floor in self.floors() {
            if self.needs_headings() {
                writeln!(f, "floor {floor}")?;
            }
            for row in &self.blocks[floor.index()] {
                writeln!(f, "{}", row.iter().map(|mark| mark.symbol()).collect::<String>())?;
            }
        }
        Ok(())
    }
}
