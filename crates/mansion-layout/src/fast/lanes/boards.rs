//! A board for each lane. Bytes are all that a lane holds, so a board is cut into its columns, to
//! look at a cell's neighbours, or into its rows, to count cells in reading order.

use fearless_simd::prelude::*;

use super::row::{
    MOST_LANES, Mask, Row, Vector, bits_if, count_if, covers, has_bit, less, nth_bit, ones, splat,
    table,
};
use crate::board::Board;

const COLS: usize = Board::COLS as usize;
const ROWS: usize = Board::ROWS as usize;

/// A whole board for each lane.
pub(super) type Boards = [Board; MOST_LANES];

/// A cell for each lane.
#[derive(Clone, Copy)]
pub(super) struct Cells<S: Simd> {
    pub(super) col: Vector<S>,
    pub(super) row: Vector<S>,
}

impl<S: Simd> Cells<S> {
    /// The cells with these [indices](crate::Cell::index).
    #[inline(always)]
    pub(super) fn at(simd: S, indices: Vector<S>) -> Self {
        // An eighth of the index is the row, or one too many.
        let row = indices >> 3;
        let col = indices - Self::row_start(simd, row);
        let too_far = less::<S>(col, splat(simd, 0));
        Self { col: col + bits_if::<S>(too_far, Board::COLS), row: row - bits_if::<S>(too_far, 1) }
    }

    #[inline(always)]
    pub(super) fn indices(self, simd: S) -> Vector<S> {
        Self::row_start(simd, self.row) + self.col
    }

    #[inline(always)]
    fn row_start(simd: S, row: Vector<S>) -> Vector<S> {
        table!(|row| row * Board::COLS).at(simd, row)
    }

    /// The bit of each cell in its column, and those of the cells to its north and south. Off the
    /// grid that is the spare eighth bit, which no column has.
    #[inline(always)]
    pub(super) fn bits(self, simd: S) -> [Vector<S>; 3] {
        [
            table!(|row| 1 << ((row + 7) % 8)).at(simd, self.row),
            table!(|row| 1 << (row % 8)).at(simd, self.row),
            table!(|row| 1 << ((row + 1) % 8)).at(simd, self.row),
        ]
    }
}

/// The eight bytes of each lane's board.
pub(super) struct BoardBytes<S: Simd>([Vector<S>; 8]);

impl<S: Simd> BoardBytes<S> {
    #[inline(always)]
    pub(super) fn of(simd: S, boards: &Boards) -> Self {
        let mut bytes = [splat(simd, 0); 8];
        for (vector, boards) in bytes.iter_mut().zip(boards.chunks_exact(S::u64s::LEN)) {
            *vector = S::u64s::from_fn(simd, |lane| boards[lane].bits()).to_bytes();
        }
        // Three rounds of dealing bytes onto two piles deal them onto eight.
        for _ in 0..3 {
            let whole = bytes;
            for pair in 0..4 {
                (bytes[pair], bytes[4 + pair]) = whole[2 * pair].deinterleave(whole[2 * pair + 1]);
            }
        }
        Self(bytes)
    }

    /// The first eight cells of `row`, and whether the ninth is set.
    #[inline(always)]
    fn row(&self, simd: S, row: usize) -> (Vector<S>, Mask<S>) {
        let (start, rest) = (self.0[row] >> row as u32, self.0[row + 1]);
        let eight = if row == 0 { start } else { start | rest << (8 - row as u32) };
        (eight, covers::<S>(rest, splat(simd, 1 << row)))
    }
}

/// Each lane's board as a list of cells in reading order.
#[derive(Clone, Copy)]
pub(super) struct CellList {
    /// The first eight cells of each row.
    rows: [Row; ROWS],
    /// The place of the last cell before each row, or -1.
    before: [Row; ROWS],
    pub(super) len: Row,
}

impl CellList {
    pub(super) const EMPTY: Self =
        Self { rows: [Row::ZERO; ROWS], before: [Row::ZERO; ROWS], len: Row::ZERO };

    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, boards: &BoardBytes<S>) {
        let mut len = splat(simd, 0);
        for row in 0..ROWS {
            let (eight, ninth) = boards.row(simd, row);
            self.rows[row].store(simd, eight);
            self.before[row].store(simd, len - 1);
            len = count_if::<S>(len + eight.count_ones(), ninth);
        }
        self.len.store(simd, len);
    }

    /// The cell at each lane's `place` in its list. Past the end, that is the grid's last cell.
    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S, place: Vector<S>) -> Cells<S> {
        let (mut eight, mut before) = (self.rows[0].load(simd), self.before[0].load(simd));
        let mut row = splat(simd, 0);
        for later in 1..ROWS {
            let reaches = less::<S>(self.before[later].load(simd), place);
            eight = reaches.select(self.rows[later].load(simd), eight);
            before = reaches.select(self.before[later].load(simd), before);
            row = count_if::<S>(row, reaches);
        }
        // From here on, cells are counted from 1.
        let (number, west, east) = (place - before, eight & 0x0F, eight >> 4);
        let (in_west, in_east) = (ones(simd, west), ones(simd, east));
        let is_east = less::<S>(in_west, number);
        let number = number - (in_west & bits_if::<S>(is_east, 0xFF));
        let col = nth_bit(simd, is_east.select(east, west), number) | bits_if::<S>(is_east, 4);
        let is_ninth = is_east & less::<S>(in_east, number);
        Cells { col: is_ninth.select(splat(simd, Board::COLS - 1), col), row }
    }
}

/// Each lane's board as nine columns, with a bit for each row.
#[derive(Clone, Copy)]
pub(super) struct Columns([Row; COLS]);

impl Columns {
    pub(super) const EMPTY: Self = Self([Row::ZERO; COLS]);

    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, boards: &BoardBytes<S>) {
        let (mut lines, mut last) = ([splat(simd, 0); 8], splat(simd, 0));
        for (row, line) in lines[..ROWS].iter_mut().enumerate() {
            let (eight, ninth) = boards.row(simd, row);
            (*line, last) = (eight, last | bits_if::<S>(ninth, 1 << row));
        }
        // Rows become columns as the corners of ever smaller squares of bits change places.
        for (side, corner) in [(4, 0x0F), (2, 0x33), (1, 0x55)] {
            for line in 0..8 {
                if line & side == 0 {
                    let change = ((lines[line] >> side as u32) ^ lines[line + side]) & corner;
                    lines[line] ^= change << side as u32;
                    lines[line + side] ^= change;
                }
            }
        }
        for (column, line) in self.0.iter_mut().zip(lines) {
            column.store(simd, line);
        }
        self.0[COLS - 1].store(simd, last);
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Strip<S> {
        let mut strip = [splat(simd, 0); COLS + 3];
        for (vector, column) in strip[1..].iter_mut().zip(&self.0) {
            *vector = column.load(simd);
        }
        Strip(strip)
    }
}

/// [`Columns`] in registers, between empty ones.
pub(super) struct Strip<S: Simd>([Vector<S>; COLS + 3]);

impl<S: Simd> Strip<S> {
    /// `N` columns from the one west of each lane's `col`.
    ///
    /// Lanes can't index, so they choose twice among three: by the third of the grid that the
    /// column is in, and by its place in that third.
    #[inline(always)]
    pub(super) fn around<const N: usize>(&self, simd: S, col: Vector<S>) -> [Vector<S>; N] {
        let thirds =
            table!(|col| [0, 0x80, 0x40][col as usize / 3 % 3] | [0, 0x20, 0x10][col as usize % 3]);
        let choices = thirds.at(simd, col);
        let (mut wide, mut window) = ([col; 6], [col; N]);
        for (west, column) in wide.iter_mut().enumerate() {
            *column = pick::<S>(choices, [self.0[west], self.0[west + 3], self.0[west + 6]]);
        }
        let choices = (S::u16s::from_bytes(choices) << 2).to_bytes();
        for (west, column) in window.iter_mut().enumerate() {
            *column = pick::<S>(choices, [wide[west], wide[west + 1], wide[west + 2]]);
        }
        window
    }

    /// Takes `rows` out of each lane's columns `west` and `east`, which may be the same.
    #[inline(always)]
    pub(super) fn remove(&mut self, simd: S, [west, east]: [Vector<S>; 2], rows: Vector<S>) {
        let bit = table!(|col| (1u16 << col) as u8);
        let first_eight = bit.at(simd, west) | bit.at(simd, east);
        for (col, column) in self.0[1..=COLS].iter_mut().enumerate() {
            let is_taken =
                if col < 8 { has_bit::<S>(first_eight, col as u32) } else { east.simd_eq(8) };
            *column = is_taken.select(*column & !rows, *column);
        }
    }
}

/// The second where the top bit of `choices` is set, the third for the next bit, or else the first.
#[inline(always)]
fn pick<S: Simd>(choices: Vector<S>, [first, second, third]: [Vector<S>; 3]) -> Vector<S> {
    has_bit::<S>(choices, 6).select(third, has_bit::<S>(choices, 7).select(second, first))
}
