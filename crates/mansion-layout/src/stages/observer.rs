//! Watching a mansion being made.

use crate::{
    board::Board,
    floor::{Floor, Grid},
};

/// One step of the generator. Grids are those of floors 1 and 2 until the staircase is picked,
/// and floor 3's from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The fixed cells that every mansion starts from.
    Started(Grid),
    /// A snake grew.
    SegmentLaid(Grid),
    /// A snake ended.
    FlanksFilled(Grid),
    /// The outline is final.
    Smoothed(Grid),
    /// The rooms that follow belong to this floor.
    PackingStarted(Floor),
    /// A room was claimed.
    RoomPacked {
        /// The cells that it covers.
        cells: Board,
        /// Whether it touches no hallway.
        secret: bool,
    },
    /// Floor 3 starts; its hall is the staircase.
    StaircasePicked(Grid),
    /// Every floor is packed.
    Packed,
    /// Every room is furnished.
    Furnished,
}

/// Sees each step of the generator. `()` sees nothing, and compiles to nothing.
pub trait Observer {
    /// Called after the step.
    fn see(&mut self, step: Step);
}

impl Observer for () {
    #[inline(always)]
    fn see(&mut self, _: Step) {}
}

impl Observer for Vec<Step> {
    fn see(&mut self, step: Step) {
        self.push(step);
    }
}
