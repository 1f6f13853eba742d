//! Where a cell is and how to get there: in the world's blocks, or else from the front door.

use mansion_base::{
    Block, text,
    wording::{Setting, Text, unbroken},
};
use mansion_layout::{Cell, Floor, Heading, Rotation, Siting};
use mansion_stats::{DigSpot, Spot};

use super::GuessAnswer;
use crate::wording::blocks;

/// Stands in for the front door where it is unknown. Its headings are the unrotated grid's.
const ANYWHERE: Siting = Siting { origin: Block { x: 0, y: None, z: 0 }, rotation: Rotation::None };

impl GuessAnswer {
    pub(super) fn siting(&self) -> Option<Siting> {
        self.door.as_ref().map(|door| door.siting)
    }

    /// `at 534 71 4134 (row 2, column 3)`, or `52 blocks ahead and 12 to the right (…)`.
    pub(super) fn whereabouts(&self, floor: Floor, cell: Cell) -> Text {
        let (ahead, left) = cell.from_front_door();
        let side = if left > 0 { "left" } else { "right" };
        let place = match self.siting() {
            Some(siting) => text!["at ", siting.cell_middle(floor, cell)],
            None => text![
                blocks(ahead.unsigned_abs()),
                format!(" ahead and {} to the {side}", left.abs())
            ],
        };
        let spot = self.odds.alignment().spot(floor, cell);
        let is_on_paper = self.odds.is_oriented() && spot.0 >= 0 && spot.1 >= 0;
        text![place, is_on_paper.then(|| text![" (", row_and_column(spot), ")"])]
    }

    /// The way from the hallway, if any is known.
    pub(super) fn directions(&self, &DigSpot { floor, cell, .. }: &DigSpot) -> Option<Text> {
        let known = self.odds.known(floor);
        let dig = known.dig(cell, self.siting().unwrap_or(ANYWHERE))?;
        let direction = if self.door.is_some() { Heading::name } else { from_the_door };
        Some(known.directions(&dig, self.whereabouts(floor, dig.cells[0]), direction))
    }

    /// How to read the places.
    pub(super) fn frame(&self) -> Text {
        let Some(siting) = self.siting() else {
            return text![
                "Ahead, left and right are as seen from the middle of the front door, looking in. \
                 For the world's coordinates, give ",
                Setting::Door,
                ".",
            ];
        };
        let is_shared = siting.origin.y.is_some() && self.odds.floors_are_alike();
        let heights = is_shared.then_some(" A place on floors 1 and 2 has floor 1's height.");
        text![
            "The front door is at ",
            siting.front_door(),
            ", and faces ",
            siting.front().name(),
            ".",
            heights
        ]
    }
}

/// `row 2, column 3`, counted from 1.
pub(super) fn row_and_column((col, row): Spot) -> Text {
    unbroken(format!("row {}, column {}", row + 1, col + 1))
}

/// On the unrotated grid, a player who comes in by the front door looks west.
fn from_the_door(heading: Heading) -> &'static str {
    match heading {
        Heading::West => "ahead",
        Heading::East => "back",
        Heading::South => "to the left",
        Heading::North => "to the right",
    }
}
