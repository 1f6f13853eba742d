//! Floor 3's snakes, which lay their segments together.
//!
//! This states the snake of `stages/hallways.rs` again for whole boards, as a lane can't look a
//! segment up. The loops over lanes have no branch, so the compiler makes vector code of them.

use fearless_simd::prelude::*;

use super::{
    boards::Boards,
    row::{MOST_LANES, Row},
};
use crate::{
    board::{Board, Cell},
    compass::Heading::{self, East, North, South, West},
    stages::smoothing,
};

/// Stands for no heading, where a snake has ended.
pub(super) const ENDED: u8 = Heading::ALL.len() as u8;

/// A snake for each lane, and the floor that it is on.
pub(super) struct Snakes {
    pub(super) outlines: Boards,
    pub(super) halls: Boards,
    pub(super) hallways: Boards,
    pub(super) rooms: Boards,
    vacant: Boards,
    /// The cell from which it goes on: the landing, and then each segment's second cell.
    heads: Boards,
    /// Both cells of all its segments, built or not, and the first cells of those that lie from
    /// north to south.
    bodies: Boards,
    tails: Boards,
    upright_tails: Boards,
    /// A row that goes in or out. As wide as boards, it need not be narrowed within their loops.
    numbers: [u64; MOST_LANES],
}

/// `board` moved towards the heading with this number, or nothing if the snake has [`ENDED`].
#[inline(always)]
fn moved(board: Board, heading: u64) -> Board {
    let mut moved = Board::EMPTY;
    for way in [North, East, South, West] {
        moved |= if heading == way as u64 { board.shifted(way) } else { Board::EMPTY };
    }
    moved
}

/// A bit for each heading that is `open`.
#[inline(always)]
fn headings(open: impl Fn(Heading) -> bool) -> u64 {
    let bit = |way: Heading| u64::from(open(way)) << way as u8;
    bit(North) | bit(East) | bit(South) | bit(West)
}

impl Snakes {
    pub(super) const EMPTY: Self = {
        let none = [Board::EMPTY; _];
        Self {
            outlines: none,
            halls: none,
            hallways: none,
            rooms: none,
            vacant: none,
            heads: none,
            bodies: none,
            tails: none,
            upright_tails: none,
            numbers: [0; _],
        }
    };

    /// Clears floor 3 over the outlines, but for the staircases with these `keys` and ways to their
    /// landings. Gives the headings in which each snake can set out.
    #[inline(always)]
    pub(super) fn start<S: Simd>(&mut self, _: S, keys: &Row, towards: &Row) -> Row {
        for lane in 0..S::u8s::LEN {
            let key = Cell(keys.0[lane]).board();
            let landing = moved(key, towards.0[lane].into());
            let vacant = self.outlines[lane] - key - landing;
            (self.halls[lane], self.heads[lane], self.vacant[lane]) =
                (key | landing, landing, vacant);
            self.numbers[lane] = headings(|way| vacant.meets(landing.shifted(way)));
        }
        for boards in [&mut self.bodies, &mut self.tails, &mut self.upright_tails] {
            boards[..S::u8s::LEN].fill(Board::EMPTY);
        }
        self.narrowed::<S>()
    }

    /// Lays a segment in each lane's heading, and gives the headings that it can turn to next.
    #[inline(always)]
    pub(super) fn lay<S: Simd>(&mut self, _: S, turns: &Row) -> Row {
        for lane in 0..S::u8s::LEN {
            self.numbers[lane] = turns.0[lane].into();
        }
        for lane in 0..S::u8s::LEN {
            let heading = self.numbers[lane];
            let tail = moved(self.heads[lane], heading);
            let head = moved(tail, heading);
            let vacant = self.vacant[lane] - tail - head;
            (self.heads[lane], self.vacant[lane]) = (head, vacant);
            self.bodies[lane] |= tail | head;
            self.tails[lane] |= tail;
            let is_upright = heading % 2 == North as u64;
            self.upright_tails[lane] |= if is_upright { tail } else { Board::EMPTY };
            // The way back is never vacant.
            self.numbers[lane] =
                headings(|way| vacant.meets((head.shifted(way) & vacant).shifted(way)));
        }
        self.narrowed::<S>()
    }

    #[inline(always)]
    fn narrowed<S: Simd>(&self) -> Row {
        let mut row = Row::ZERO;
        for lane in 0..S::u8s::LEN {
            row.0[lane] = self.numbers[lane] as u8;
        }
        row
    }

    /// Fills the flanks and smooths the outlines. Without a snake, a floor stays empty.
    #[inline(always)]
    pub(super) fn finish<S: Simd>(&mut self, _: S) {
        /// So many lanes are smoothed together, until the last of them is done.
        const BLOCK: usize = 8;
        for lane in 0..S::u8s::LEN {
            let (bodies, upright) = (self.bodies[lane], self.upright_tails[lane]);
            let level = self.tails[lane] - upright;
            // The cell behind a segment is no flank, but neither is it vacant.
            let flanks = bodies.beside()
                | upright.shifted(East).shifted(East)
                | upright.shifted(West).shifted(West)
                | level.shifted(North).shifted(North)
                | level.shifted(South).shifted(South);
            self.hallways[lane] = bodies & (self.outlines[lane] - self.halls[lane]);
            self.halls[lane] = if bodies.is_empty() { Board::EMPTY } else { self.halls[lane] };
            self.vacant[lane] =
                if bodies.is_empty() { self.outlines[lane] } else { self.vacant[lane] - flanks };
        }
        for first in (0..S::u8s::LEN).step_by(BLOCK) {
            let (outlines, vacant) =
                (&self.outlines[first..][..BLOCK], &mut self.vacant[first..][..BLOCK]);
            let mut last = [Board::EMPTY; BLOCK];
            loop {
                let mut any = Board::EMPTY;
                for lane in 0..BLOCK {
                    last[lane] = smoothing::next_notch(
                        outlines[lane] - vacant[lane],
                        vacant[lane],
                        last[lane],
                    );
                    vacant[lane] -= last[lane];
                    any |= last[lane];
                }
                if any.is_empty() {
                    break;
                }
            }
        }
        for lane in 0..S::u8s::LEN {
            self.rooms[lane] =
                self.outlines[lane] - self.vacant[lane] - self.hallways[lane] - self.halls[lane];
        }
    }
}
