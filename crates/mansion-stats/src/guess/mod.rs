//! Odds for a mansion whose seed is unknown, from a sketch of what the player has seen.
//!
//! | step | files |
//! | --- | --- |
//! | read the sketch, and lay it on the grid | `reading`, `sketch`, `marks`, `alignment` |
//! | sum over one floor's rooms | `layouts`, `rooms`, `weights` |
//! | sum over whole mansions | `sums`, `tally`, `bedrock`, `guesser` |
//! | advise | `places`, `clue` |
//! | or find the mistake | `misfit`, `fixes` |

mod alignment;
mod bedrock;
mod clue;
mod fixes;
mod guesser;
mod layouts;
mod marks;
mod misfit;
mod places;
mod reading;
mod rooms;
mod sketch;
mod sums;
mod tally;
mod weights;

use std::ops::ControlFlow;

use mansion_base::{Edition, Version};
use mansion_layout::{Cell, Floor, LandmarkKind, SketchedFloor, Template};

use self::tally::Totals;
pub use self::{
    alignment::Alignment,
    clue::{Clue, Outcome},
    fixes::{Change, Fix},
    guesser::Guesser,
    marks::Mark,
    misfit::NoFit,
    places::DigSpot,
    sketch::{Sketch, SketchError, Spot},
};

/// Asked now and then whether the answer is still wanted.
type GoOn<'a> = dyn FnMut() -> ControlFlow<()> + 'a;

/// What a player digs for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prize {
    /// A lava room.
    Lava,
    /// A room with a diamond block: a lava room, or an Obsidian Room.
    Diamond,
    /// Any secret room.
    Secret,
}

impl Prize {
    const COUNT: usize = 3;
    const ALL: [Self; Self::COUNT] = [Self::Lava, Self::Diamond, Self::Secret];

    /// Secret rooms are the same in every version.
    fn is_in(self, template: Template) -> bool {
        let mut landmarks = template.landmarks(Version::NEWEST);
        match self {
            Self::Lava => template == Template::LAVA,
            Self::Diamond => landmarks.any(|(kind, _)| kind == LandmarkKind::DiamondBlock),
            Self::Secret => template.is_secret(),
        }
    }
}

/// The chances over every mansion that would look like a sketch. They are exact in Java Edition.
pub struct Guess {
    sketch: Sketch,
    shapes: usize,
    alignment: Alignment,
    is_oriented: bool,
    totals: Totals,
    error: Option<f64>,
}

impl Guess {
    /// Weighs every mansion of Java Edition that would look like `sketch`. A [`Guesser`] does more.
    pub fn new(sketch: &Sketch) -> Result<Self, NoFit> {
        let guess = Guesser::default().guess(sketch, Edition::Java, || ControlFlow::Continue(()));
        guess.expect("nothing stops it")
    }

    /// The sketch.
    pub const fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// How many of the 576 hallway shapes of floors 1 and 2 fit.
    pub const fn shapes(&self) -> usize {
        self.shapes
    }

    /// How the grid lies in the sketch; the likeliest way, unless it [is oriented](Self::is_oriented).
    pub const fn alignment(&self) -> Alignment {
        self.alignment
    }

    /// Whether the sketch fits the grid in only one way.
    pub const fn is_oriented(&self) -> bool {
        self.is_oriented
    }

    /// If the chances are estimates, as in Bedrock Edition: about how far the worst of them is off.
    pub const fn error(&self) -> Option<f64> {
        self.error
    }

    /// What the sketch says of `cell`.
    pub fn mark(&self, floor: Floor, cell: Cell) -> Mark {
        self.sketch.mark(floor, self.alignment.spot(floor, cell))
    }

    /// What holds of `floor` in all the mansions that fit. It gives the way to a place.
    pub const fn known(&self, floor: Floor) -> SketchedFloor {
        self.totals.floors[floor.index()].known
    }

    /// The chance of at least one `prize` on `floor`, or on any floor. A room that has been dug
    /// into counts too.
    pub fn has(&self, prize: Prize, floor: Option<Floor>) -> f64 {
        self.totals.has(prize, floor)
    }

    /// The chance that a `prize` covers `cell`.
    pub fn covers(&self, prize: Prize, floor: Floor, cell: Cell) -> f64 {
        self.totals.floors[floor.index()].covers(prize, cell)
    }
}
