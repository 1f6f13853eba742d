//! What a mansion's hallways say about a query, before any room is packed.

use mansion_layout::{
    Floor,
    internals::{
        LowerGrid,
        bounds::{BestPackings, UpperGrids, Worth},
    },
};

use crate::{
    counter::{Counter, Span},
    plan_test::PlanTest,
};

/// A query with many terms gets exact bounds for only so many ways of counting rooms, as each takes
/// some megabytes while they are worked out.
const MOST_SOLVERS: usize = 6;

/// The outlook of every mansion with one grid on floors 1 and 2.
#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    /// Whether they all match, or none does.
    pub(crate) answer: Option<bool>,
    /// For each counter: what is still to be added once floor 1 is packed, and once floor 2 is.
    pub(crate) rest: Vec<[Span; 2]>,
}

impl Outlook {
    /// From counting cells, which takes next to no time.
    pub(crate) fn rough(test: &PlanTest, lower: &LowerGrid) -> Self {
        Self::new(test, lower, |worth, floor| ceiling(worth, floor, lower))
    }

    /// That of each grid, by its number, from the best packings and the best floor 3. This takes
    /// some hundredths of a second.
    pub(crate) fn exact(test: &PlanTest) -> Vec<Self> {
        let mut solvers: Vec<BestPackings> = Vec::new();
        let mut uppers = UpperGrids::default();
        let mut best = |worth: &Worth, floor, lower: &LowerGrid| {
            if solvers.len() < MOST_SOLVERS && solvers.iter().all(|it| it.worth() != worth) {
                solvers.push(BestPackings::new(*worth));
            }
            match solvers.iter_mut().find(|it| it.worth() == worth) {
                Some(solver) if floor == Floor::Third => solver.above(lower.grid(), &mut uppers),
                Some(solver) => solver.of(lower.grid()),
                None => ceiling(worth, floor, lower),
            }
        };
        let of = |(lower, rough): (_, &Self)| match rough.answer {
            Some(_) => rough.clone(),
            None => Self::new(test, lower, |worth, floor| best(worth, floor, lower)),
        };
        LowerGrid::all().iter().zip(test.rough_outlooks()).map(of).collect()
    }

    fn new(test: &PlanTest, lower: &LowerGrid, mut best: impl FnMut(&Worth, Floor) -> i16) -> Self {
        let spans = |counter: &Counter| {
            let [first, second, third] =
                Floor::ALL.map(|floor| counter.in_rooms(floor, |worth| best(worth, floor)));
            let last = third + counter.in_outlines_above(lower.grid());
            (first + second + last, [second + last, last])
        };
        let (whole, rest): (Vec<_>, _) = test.counters.iter().map(spans).unzip();
        let holds =
            |&number: &usize| test.counters[number].term.holds_throughout(whole[number].counts());
        Self { answer: test.expression.decide(&holds), rest }
    }
}

fn ceiling(worth: &Worth, floor: Floor, lower: &LowerGrid) -> i16 {
    if floor == Floor::Third { worth.ceiling_above(lower) } else { worth.ceiling(lower.grid()) }
}
