//! Odds for a mansion whose seed is unknown, from a sketch of its hallway.

mod alignment;
mod places;
mod sketch;

use std::sync::LazyLock;

use mansion_base::Version;
use mansion_layout::{Board, Cell, Floor, Grid, Template};

use crate::{
    analysis::RoomSet,
    exact::{self, Coverage, Outcomes, Question, Solution},
};

pub use self::{
    alignment::Alignment,
    places::{Approach, DigSpot},
    sketch::{Sketch, SketchError, Spot},
};

static LOWER_GRIDS: LazyLock<Outcomes<Grid>> = LazyLock::new(exact::lower_grids);

/// Secret rooms are the same in every version.
const VERSION: Version = Version::NEWEST;

/// What a player digs for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prize {
    /// A lava room.
    Lava,
    /// Any secret room.
    Secret,
}

impl Prize {
    const ALL: [Self; 2] = [Self::Lava, Self::Secret];

    fn rooms(self) -> RoomSet {
        match self {
            Self::Lava => RoomSet::Template(Template::LAVA),
            Self::Secret => RoomSet::Secret,
        }
    }
}

/// Exact chances, over every mansion that would look like a sketch.
pub struct Guess {
    shapes: usize,
    alignment: Alignment,
    is_oriented: bool,
    hallway: Board,
    solution: Solution,
}

/// A hallway that a mansion can have, and how a sketch differs from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearMiss {
    /// The hallway that can be walked to.
    pub hallway: Board,
    /// How it lies in the sketch.
    pub alignment: Alignment,
    /// Where the sketch says otherwise.
    pub differences: Vec<Spot>,
}

/// No mansion looks like the sketch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no mansion has the hallway in this sketch")]
#[non_exhaustive]
pub struct NoFit {
    /// The few that come nearest, the best first.
    pub nearest: Vec<NearMiss>,
}

impl Guess {
    /// Weighs every hallway shape that would look like `sketch`, cut-off hallway included.
    pub fn new(sketch: &Sketch) -> Result<Self, NoFit> {
        let fitting = |alignment: Alignment| {
            let fits = |grid: &Grid| {
                alignment.differences(sketch, grid.hallway_from_entrance()).next().is_none()
            };
            let grids = LOWER_GRIDS.iter().filter(|(grid, _)| fits(grid));
            (alignment, grids.map(|(&grid, &chance)| (grid, chance)).collect::<Outcomes<Grid>>())
        };
        let mut fits: Vec<_> = Alignment::all(sketch).into_iter().map(fitting).collect();
        fits.retain(|(_, grids)| !grids.is_empty());
        // A picture that is mostly `?` still shows its orientation by its frame.
        if fits.iter().any(|(alignment, _)| alignment.holds(sketch)) {
            fits.retain(|(alignment, _)| alignment.holds(sketch));
        }

        let weight = |grids: &Outcomes<Grid>| grids.values().sum::<f64>();
        let likeliest = fits.iter().min_by(|a, b| weight(&b.1).total_cmp(&weight(&a.1)));
        let &(alignment, _) = likeliest.ok_or_else(|| NoFit { nearest: nearest(sketch) })?;
        let total: f64 = fits.iter().map(|(_, grids)| weight(grids)).sum();
        let mut posterior = Outcomes::new();
        for (&grid, chance) in fits.iter().flat_map(|(_, grids)| grids) {
            *posterior.entry(grid).or_default() += chance / total;
        }

        let question =
            |prize: Prize| Question::new(VERSION, 1, |room| prize.rooms().contains(room).into());
        Ok(Self {
            shapes: posterior.len(),
            alignment,
            is_oriented: fits.len() == 1,
            hallway: posterior
                .keys()
                .fold(Board::FULL, |all, grid| all & grid.hallway_from_entrance()),
            solution: exact::solve(&posterior, &Prize::ALL.map(question), Coverage::Wanted),
        })
    }

    /// How many of the 576 hallway shapes fit.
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

    /// The hallway of floors 1 and 2 that can be walked to in every shape that fits.
    pub const fn hallway(&self) -> Board {
        self.hallway
    }

    /// The chance of at least one `prize` on `floor`, or on any floor.
    pub fn has(&self, prize: Prize, floor: Option<Floor>) -> f64 {
        self.solution.counts[prize as usize][floor.map_or(3, Floor::index)].any().min(1.0)
    }

    /// The chance that a `prize` covers `cell`.
    pub fn covers(&self, prize: Prize, floor: Floor, cell: Cell) -> f64 {
        let covers = |template| self.solution.covers(template, floor, cell, VERSION);
        prize.rooms().templates().map(covers).sum::<f64>().min(1.0)
    }
}

fn nearest(sketch: &Sketch) -> Vec<NearMiss> {
    const SHOWN: usize = 3;
    let mut views = Outcomes::new();
    for (grid, chance) in LOWER_GRIDS.iter() {
        *views.entry(grid.hallway_from_entrance()).or_default() += chance;
    }
    let mut misses: Vec<(usize, f64, Alignment, Board)> = Vec::new();
    for alignment in Alignment::all(sketch) {
        misses.extend(views.iter().map(|(&hallway, &chance)| {
            (alignment.differences(sketch, hallway).count(), chance, alignment, hallway)
        }));
    }
    misses.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let explain = |(_, _, alignment, hallway): (usize, f64, Alignment, Board)| NearMiss {
        hallway,
        alignment,
        differences: alignment.differences(sketch, hallway).collect(),
    };
    misses.into_iter().take(SHOWN).map(explain).collect()
}
