//! Step 5: a room of floor 2 becomes the staircase, and floor 3 grows from its landing.

use super::{
    draws::Draws,
    hallways::{self, Plot, Start},
    observer::{Observer, Step},
    smoothing,
};
use crate::{
    board::{Board, Cell},
    catalogue::Size,
    compass::Heading,
    floor::Grid,
    footprint::{PackedRoom, RoomShape},
};

/// The segments that floor 3's one snake may lay.
pub const BUDGET: u8 = 4;

impl RoomShape {
    /// Whether the room may become the staircase. Such rooms are equally likely to, and every
    /// packing of floor 2 has one.
    #[inline]
    pub const fn suits_staircase(self) -> bool {
        matches!(self.extent().size(), Size::OneByTwo) && !self.is_secret()
    }
}

/// The staircase's cell that has no door.
#[inline]
pub fn landing(staircase: PackedRoom) -> Cell {
    (staircase.footprint().cells() - staircase.key.board()).first().unwrap_or(staircase.key)
}

/// Floor 3 before its snake has run, over the `outline` of floors 1 and 2.
#[inline]
pub fn upper_plot(outline: Board, staircase: PackedRoom) -> Plot {
    let hall = staircase.footprint().cells();
    Plot { grid: Grid { hall, ..Grid::default() }, vacant: outline - hall }
}

/// The equally likely starts of floor 3's snake, and how many there are. With none, the landing
/// leads nowhere, and there is no floor 3.
#[inline]
pub fn upper_starts(plot: &Plot, landing: Cell) -> ([Start; 4], u32) {
    let mut starts = [Start { cell: landing, heading: Heading::North, budget: BUDGET }; 4];
    let mut count = 0;
    for heading in Heading::ALL {
        if let Some(cell) = (landing.board().shifted(heading) & plot.vacant).first() {
            starts[count as usize] = Start { cell, heading, budget: BUDGET };
            count += 1;
        }
    }
    (starts, count)
}

/// Lays out floor 3 from the picked `staircase`, unless its landing leads nowhere.
#[inline(always)]
pub(crate) fn upper_grid(
    outline: Board,
    staircase: PackedRoom,
    random: &mut impl Draws,
    observer: &mut impl Observer,
) -> Option<Grid> {
    let plot = upper_plot(outline, staircase);
    let (starts, count) = upper_starts(&plot, landing(staircase));
    if count == 0 {
        return None;
    }
    observer.see(Step::StaircasePicked(plot.grid));
    let start = starts[random.below(count) as usize % 4];
    let grid = smoothing::smooth(hallways::run_snake(plot, start, random, observer));
    observer.see(Step::Smoothed(grid));
    Some(grid)
}
