//! Digs on a floor whose rooms are unknown.

use super::{
    Dig,
    search::{self, Terrain},
};
use crate::{
    blocks::Siting,
    board::{Board, Cell},
    floor::Floor,
};

/// What is known of a floor without its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SketchedFloor {
    /// Which floor it is.
    pub floor: Floor,
    /// The cells that are surely hallway that can be walked to.
    pub hallway: Board,
    /// The cells that are surely the entrance hall, or on floor 3 the stairwell.
    pub hall: Board,
    /// The cells that may be built.
    pub built: Board,
}

impl SketchedFloor {
    /// The way to `target`, if it may be built and some hallway is known. Its `walls` are all
    /// those that may be there: two cells can be one room.
    pub fn dig(&self, target: Cell, siting: Siting) -> Option<Dig> {
        let reachable = self.built.joined_to(self.hallway) - self.hallway;
        reachable.contains(target).then(|| {
            let way = search::easiest(self, self.hallway, self.built, target.board());
            Dig::along(&way, self, siting, self.floor)
        })
    }
}

impl Terrain for SketchedFloor {
    fn is_walled(&self, one: Cell, other: Cell) -> bool {
        !self.hall.covers(one.board() | other.board())
    }

    fn dangers(&self) -> Vec<Board> {
        vec![self.hall]
    }
}
