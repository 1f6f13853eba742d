//! Exact odds: sums over every way that ideally random draws can fall, by the generator's own
//! rules.

mod counts;
mod floor;
mod packings;
mod parts;
mod question;
pub(crate) mod rivals;
mod sattolo;
mod snakes;
mod solver;
mod table;

use mansion_base::{Edition, Version};
use mansion_layout::{Board, Cell, Floor, Size, Template};

use crate::analysis::{Analysis, Method, RoomSet, Totals};

pub use self::table::sum_exact_counts;
pub(crate) use self::{
    counts::Counts,
    packings::{Packings, Weight},
    parts::FirstClaims,
    question::{Doorway, Question},
    sattolo::Walks,
    snakes::{Snakes, UpperBase, lower_grids},
    solver::{Coverage, Solution, solve},
    table::counts_of,
};

/// More than a mansion can have of anything.
const BEYOND_ANY_COUNT: usize = 1000;

/// Whether the odds of an edition's rooms can be summed exactly.
///
/// The sums rest on a shuffle that makes every order equally likely, so that the next cell to claim
/// a room is any of those left. Bedrock Edition's makes only the orders that are a single cycle.
/// There a cell's chance depends on where all the others stand in the list, which leaves far too
/// many cases to sum.
pub const fn has_exact_sums(edition: Edition) -> bool {
    matches!(edition, Edition::Java)
}

impl Solution {
    /// The chance that a room of `template` covers `cell`.
    fn covers(&self, template: Template, floor: Floor, cell: Cell, version: Version) -> f64 {
        let pool = template.pool();
        let share = f64::from(template.is_in(version)) / pool.templates(version).count() as f64;
        share * self.coverage[pool as usize][floor.index()][cell.index()].max(0.0)
    }
}

impl Analysis {
    /// Sums over every mansion that ideally random draws can make, on rayon's pool.
    ///
    /// # Panics
    ///
    /// For an edition that [has no exact sums](has_exact_sums).
    pub fn exact(version: Version) -> Self {
        assert!(has_exact_sums(version.edition()), "{} must be sampled", version.edition());
        // The templates of a pool are equally likely, so one stands for them all.
        let stand_in = |rooms: RoomSet| match rooms {
            RoomSet::Template(template) => {
                let first = template.pool().templates(version).next();
                first.filter(|_| template.is_in(version)).map(RoomSet::Template)
            }
            _ => Some(rooms),
        };
        let asked: Vec<_> =
            RoomSet::all().filter(|&rooms| stand_in(rooms) == Some(rooms)).collect();
        let number =
            |rooms: RoomSet| asked.iter().position(|&other| Some(other) == stand_in(rooms));
        let question = |&rooms: &RoomSet| {
            Question::new(version, 1, |template| rooms.contains(template).into())
        };
        let solution = solve(
            &lower_grids(),
            &asked.iter().map(question).collect::<Vec<_>>(),
            Coverage::Wanted,
        );

        let mut totals = Totals::default();
        for (rooms, number) in RoomSet::all().filter_map(|rooms| Some((rooms, number(rooms)?))) {
            totals.with_room[rooms.index()] = solution.counts[number].each_ref().map(Counts::any);
        }
        let by_size = Size::ALL.map(|size| number(RoomSet::SecretSize(size)));
        for floor in Floor::ALL {
            for (template, cell) in
                Template::all().flat_map(|t| Board::FULL.cells().map(move |c| (t, c)))
            {
                totals.coverage[template.index()][floor.index()][cell.index()] =
                    solution.covers(template, floor, cell, version);
            }
            for case in &solution.cases[floor.index()] {
                let shape = totals.shapes[floor.index()].entry(case.hallway).or_default();
                shape.mansions += case.chance;
                for (total, &number) in shape.with_secret.iter_mut().zip(by_size.iter().flatten()) {
                    *total += case.chance * case.any[number];
                }
            }
        }
        Self::new(version, Method::Exact, totals)
    }
}
