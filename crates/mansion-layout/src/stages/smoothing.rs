//! Step 2: notches in the outline become rooms.

use super::hallways::Plot;
use crate::{
    board::Board,
    compass::Heading::{East, North, South, West},
    floor::Grid,
};

/// Sweeps the floor in reading order, filling notches in place, until none is left.
///
/// Filling one notch can make or unmake another, so the order matters.
#[inline]
pub fn smooth(mut plot: Plot) -> Grid {
    let mut last = Board::EMPTY;
    loop {
        last = next_notch(plot.grid.built(), plot.vacant, last);
        if last.is_empty() {
            return plot.grid;
        }
        plot.grid.rooms |= last;
        plot.vacant -= last;
    }
}

/// The cell that is filled after the `last` one, or none.
#[inline(always)]
pub(crate) fn next_notch(built: Board, vacant: Board, last: Board) -> Board {
    let notches = notches(built, vacant);
    let this_sweep = notches.starting_at(last);
    if this_sweep.is_empty() { notches } else { this_sweep }.first_alone()
}

/// The vacant cells with three or four built sides, or with two and at most one built corner.
#[inline(always)]
fn notches(built: Board, vacant: Board) -> Board {
    let (east, west) = (built.shifted(East), built.shifted(West));
    let (north, south) = (built.shifted(North), built.shifted(South));
    // The cells with one, and with both, of their two neighbours built: in their row, and column.
    let (one_across, both_across) = (east | west, east & west);
    let (one_along, both_along) = (north | south, north & south);

    let (adjacent_sides, opposite_sides) = (one_across & one_along, both_across | both_along);
    let (two_sides, three_sides) =
        (adjacent_sides | opposite_sides, adjacent_sides & opposite_sides);
    let two_corners = both_across.shifted(North)
        | both_across.shifted(South)
        | (one_across.shifted(North) & one_across.shifted(South));
    // Clipping to the grid once here lets the compiler drop that from every shift above.
    vacant & Board::FULL & (three_sides | (two_sides - two_corners))
}
