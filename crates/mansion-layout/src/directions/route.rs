//! The walk from the front door, by the stairs, for a player who can't teleport.

use mansion_base::Block;

use super::{Dig, Leg, search};
use crate::{
    blocks::{CELL_PITCH, PlacedMansion},
    board::{Board, Cell},
    compass::Heading,
    floor::{Floor, Grid},
    room::Room,
};

/// The way from the front door to a cell of hallway.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Its parts, in order.
    pub stretches: Vec<Stretch>,
}

/// The part of a [`Route`] that is walked along one piece of hallway.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// How to get to its start.
    pub access: Access,
    /// The floor that it is on.
    pub floor: Floor,
    /// Where its legs are counted from.
    pub start: Block,
    /// The walk, which may be empty.
    pub legs: Vec<Leg>,
}

/// How a [`Stretch`] is reached from the one before, or from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Access {
    /// Standing in the front door.
    FrontDoor,
    /// By the entrance hall's stairs, which fork halfway up.
    HallStairs {
        /// Whether to take the left fork.
        left: bool,
    },
    /// By digging into hallway that is cut off.
    Dig(Dig),
    /// By this staircase to floor 3.
    Staircase(Room),
}

impl PlacedMansion<'_> {
    /// The way to `cell`, which is in the [open hallway](crate::Mansion::open_hallway) of `floor`.
    ///
    /// # Panics
    ///
    /// If it is not.
    pub fn route(&self, floor: Floor, cell: Cell) -> Route {
        let mansion = self.plan();
        let mut stretches = Vec::new();
        match mansion.staircase().filter(|_| floor == Floor::Third) {
            None => stretches.push(self.through_hall(floor, cell)),
            Some(staircase) => {
                let foot = staircase.door().expect("a staircase has a door").hallway();
                match self.cut_offs().into_iter().find(|cut_off| cut_off.hides_staircase()) {
                    None => stretches.push(self.through_hall(Floor::Second, foot)),
                    Some(cut_off) => {
                        let cells = &cut_off.dig.cells;
                        let inside = cells[cells.len() - 1].board();
                        stretches.push(self.through_hall(Floor::Second, cells[0]));
                        stretches.push(
                            self.walk(Floor::Second, inside, foot, |_| Access::Dig(cut_off.dig)),
                        );
                    }
                }
                let landing = mansion.hall_exits(floor);
                stretches.push(self.walk(floor, landing, cell, |_| Access::Staircase(staircase)));
            }
        }
        Route { stretches }
    }

    /// The walk on floor 1 or 2, which leaves the entrance hall to the north or the south.
    fn through_hall(&self, floor: Floor, cell: Cell) -> Stretch {
        let exits = self.plan().hall_exits(floor);
        if floor == Floor::Second {
            // A player who comes in faces west, and has the hall's southern row on the left.
            let southern = Grid::ENTRANCE_HALL.shifted(Heading::South);
            return self.walk(floor, exits, cell, |first| Access::HallStairs {
                left: southern.contains(first),
            });
        }
        // The door lies half a cell east of the exits' middles, and halfway between the two.
        let half = CELL_PITCH as u32 / 2;
        let mut stretch = self.walk(floor, exits, cell, |_| Access::FrontDoor);
        stretch.legs[0].blocks += half;
        stretch.legs.insert(0, Leg { facing: self.front().reverse(), blocks: half });
        Stretch { start: self.front_door(), ..stretch }
    }

    /// The walk along hallway from the nearest of `starts`, which `access` is told.
    fn walk(
        &self,
        floor: Floor,
        starts: Board,
        end: Cell,
        access: impl FnOnce(Cell) -> Access,
    ) -> Stretch {
        let hallway = self.plan().grid(floor).hallway;
        let way = search::easiest(&(self.plan(), floor), starts, hallway, end.board());
        let (start, legs) = (self.cell_middle(floor, way.first), way.legs(self.siting()));
        Stretch { access: access(way.first), floor, start, legs }
    }
}
