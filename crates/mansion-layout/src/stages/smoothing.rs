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
    let mut ahead = Board::FULL;
    loop {
        let notches = notches(&plot);
        let Some(cell) = (notches & ahead).first().or(notches.first()) else { return plot.grid };
        plot.fill(cell.board());
        ahead = Board::FULL.after(cell);
    }
}

/// The vacant cells with three or four built sides, or with two and at most one built corner.
#[inline]
fn notches(plot: &Plot) -> Board {
    let built = plot.grid.built();
    let (east, west) = (built.shifted(East), built.shifted(West));
    let sides = [east, west, built.shifted(North), built.shifted(South)];
    let corners =
        [east.shifted(North), east.shifted(South), west.shifted(North), west.shifted(South)];
    let [_, two_sides, three_sides] = Board::in_at_least(sides);
    let [_, two_corners, _] = Board::in_at_least(corners);
    plot.vacant & (three_sides | (two_sides - two_corners))
}
