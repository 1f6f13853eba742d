//! Joins the sums over single floors into sums over whole mansions.
//!
//! Given their grid, floors 1 and 2 are independent. Floor 3 depends on them only through their
//! outline and the staircase.

use std::collections::{BTreeMap, BTreeSet};

use mansion_base::Version;
use mansion_layout::{Board, Floor, Grid, internals::Pool};
use rayon::prelude::*;

use super::{
    counts::Counts,
    floor::{Placement, RoomCells},
    packings::Weight,
    parts::FirstClaims,
    question::{Doorway, Question},
    snakes::{Outcomes, Snakes, UpperBase},
};
use crate::analysis::PLACES;

/// One grid of one floor.
pub(super) struct Case {
    pub(super) hallway: Board,
    pub(super) chance: f64,
    /// By question: the chance of at least one on this floor, given the grid.
    pub(super) any: Vec<f64>,
}

/// Whether to work out where the rooms lie, which is about half of the work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    Wanted,
    Skipped,
}

pub(crate) struct Solution {
    wants: Coverage,
    /// By question and place.
    pub(crate) counts: Vec<[Counts; PLACES.len()]>,
    /// By pool, floor and cell: the chance that a room of the pool covers the cell, if wanted.
    pub(crate) coverage: Vec<[[f64; Board::CELLS]; 3]>,
    /// By floor. A missing floor 3 has the empty hallway.
    pub(super) cases: [Vec<Case>; 3],
}

/// A connected part of floor 3's room cells, and the hallway beside it.
type Part = (Board, Board);

struct LowerFloors {
    grid: Grid,
    chance: f64,
    cells: RoomCells,
    /// Each room that can be picked as the staircase, and how likely that is.
    picks: Vec<(Doorway, f64)>,
}

/// Floor 3 on one base.
struct UpperFloor {
    exists: bool,
    /// By question.
    counts: Vec<Counts>,
}

/// Answers `questions` about mansions whose lower grids have the chances in `prior`.
pub(crate) fn solve(prior: &Outcomes<Grid>, questions: &[Question], wants: Coverage) -> Solution {
    let nothing = Question::new(Version::NEWEST, 0, |_| 0);
    let prepare = |first: &mut FirstClaims, (&grid, &chance): (&Grid, &f64)| {
        let cells = RoomCells::new(grid.rooms, grid.hallway, first);
        let picks = cells.staircases(&nothing).into_iter().map(|(way, p)| (way, p.total()));
        LowerFloors { grid, chance, picks: picks.collect(), cells }
    };
    let lower: Vec<LowerFloors> = prior.par_iter().map_init(Default::default, prepare).collect();

    let mut bases = Outcomes::new();
    for floors in &lower {
        for (way, chance) in &floors.picks {
            *bases.entry((floors.grid.built(), way.room)).or_default() += floors.chance * chance;
        }
    }
    let mut solution = Solution {
        wants,
        counts: vec![Default::default(); questions.len()],
        coverage: vec![[[0.0; Board::CELLS]; 3]; Pool::COUNT],
        cases: Default::default(),
    };
    let upper = solution.add_floor_3(&bases, questions);
    solution.add_lower_floors(&lower, &upper, questions);
    solution
}

impl Solution {
    fn placements(&self, cells: &RoomCells, floor: Floor) -> Vec<Placement> {
        if self.wants == Coverage::Wanted { cells.placements(floor) } else { Vec::new() }
    }

    fn cover(&mut self, floor: Floor, pool: Pool, cells: Board, chance: f64) {
        for cell in cells.cells() {
            self.coverage[pool as usize][floor.index()][cell.index()] += chance;
        }
    }

    fn cover_all(&mut self, floor: Floor, chance: f64, placements: &[Placement]) {
        placements.iter().for_each(|at| self.cover(floor, at.pool, at.cells, chance * at.chance));
    }

    /// Enters floor 3's cases and coverage, and gives its counts on each base.
    fn add_floor_3(
        &mut self,
        bases: &Outcomes<UpperBase>,
        questions: &[Question],
    ) -> BTreeMap<UpperBase, UpperFloor> {
        let grow =
            |snakes: &mut Snakes, (&base, _): (&UpperBase, &f64)| (base, snakes.upper_grids(base));
        let grown: BTreeMap<UpperBase, Outcomes<Grid>> =
            bases.par_iter().map_init(Default::default, grow).collect();
        let mut grids = Outcomes::new();
        for (base, outcomes) in &grown {
            let missing = outcomes.is_empty().then_some((Grid::default(), 1.0));
            for (grid, chance) in outcomes.iter().map(|(&grid, &p)| (grid, p)).chain(missing) {
                *grids.entry(grid).or_default() += bases[base] * chance;
            }
        }

        let parts_of =
            |grid: Grid| grid.rooms.parts().map(move |part| (part, part.beside() & grid.hallway));
        let parts: BTreeSet<Part> = grids.keys().copied().flat_map(parts_of).collect();
        let sum_part = |first: &mut FirstClaims, part: Part| {
            let cells = RoomCells::new(part.0, part.1, first);
            let counts: Vec<_> = questions.iter().map(|q| cells.counts(q, Floor::Third)).collect();
            (part, (counts, self.placements(&cells, Floor::Third)))
        };
        let parts: BTreeMap<Part, _> =
            parts.into_par_iter().map_init(Default::default, sum_part).collect();

        let mut counts_on = BTreeMap::new();
        for (&grid, &chance) in &grids {
            let mut counts = Vec::from_iter(questions.iter().map(|it| it.outline_adds(grid)));
            for (in_part, placements) in parts_of(grid).map(|part| &parts[&part]) {
                self.cover_all(Floor::Third, chance, placements);
                for ((total, more), question) in counts.iter_mut().zip(in_part).zip(questions) {
                    *total = total.times(more, question.cap);
                }
            }
            let any = counts.iter().map(Counts::any).collect();
            self.cases[Floor::Third.index()].push(Case { hallway: grid.hallway, chance, any });
            counts_on.insert(grid, counts);
        }

        let mix = |(base, outcomes): (UpperBase, Outcomes<Grid>)| {
            let exists = !outcomes.is_empty();
            let start = if exists { Counts::default() } else { Counts::certain(0) };
            let mut counts = vec![start; questions.len()];
            for (grid, chance) in outcomes {
                counts
                    .iter_mut()
                    .zip(&counts_on[&grid])
                    .for_each(|(sum, case)| sum.add(chance, case));
            }
            (base, UpperFloor { exists, counts })
        };
        grown.into_par_iter().map(mix).collect()
    }

    fn add_lower_floors(
        &mut self,
        lower: &[LowerFloors],
        upper: &BTreeMap<UpperBase, UpperFloor>,
        questions: &[Question],
    ) {
        let sum = |floors: &LowerFloors| {
            let answer = |(number, question)| floors.counts(number, question, upper);
            let counts: Vec<_> = questions.iter().enumerate().map(answer).collect();
            (
                counts,
                [Floor::First, Floor::Second]
                    .map(|floor| (floor, self.placements(&floors.cells, floor))),
            )
        };
        let sums: Vec<_> = lower.par_iter().map(sum).collect();
        for (&LowerFloors { grid, chance, ref picks, .. }, (counts, placements)) in
            lower.iter().zip(sums)
        {
            for (totals, cases) in self.counts.iter_mut().zip(&counts) {
                totals.iter_mut().zip(cases).for_each(|(total, case)| total.add(chance, case));
            }
            for (floor, placements) in placements {
                self.cover_all(floor, chance, &placements);
                let any = counts.iter().map(|places| places[floor.index()].any()).collect();
                self.cases[floor.index()].push(Case { hallway: grid.hallway, chance, any });
            }
            for (way, picked) in
                picks.iter().filter(|(way, _)| upper[&(grid.built(), way.room)].exists)
            {
                let cells = way.room.footprint().cells();
                self.cover(Floor::Second, way.pool(Floor::Second), cells, -chance * picked);
                self.cover(Floor::Second, way.staircase_pool(), cells, chance * picked);
            }
        }
    }
}

impl LowerFloors {
    /// The count of the question with this `number`, in each place, given this grid.
    fn counts(
        &self,
        number: usize,
        question: &Question,
        upper: &BTreeMap<UpperBase, UpperFloor>,
    ) -> [Counts; PLACES.len()] {
        let outline = question.outline_adds(self.grid);
        let first = self.cells.counts(question, Floor::First).times(&outline, question.cap);
        let [mut second, mut third, mut upstairs]: [Counts; 3] = Default::default();
        for (way, others) in self.cells.staircases(question) {
            let above = &upper[&(self.grid.built(), way.room)];
            let pool = if above.exists { way.staircase_pool() } else { way.pool(Floor::Second) };
            let with_stairs =
                others.times(&outline.times(question.adds(pool), question.cap), question.cap);
            second.add(1.0, &with_stairs);
            third.add(others.total(), &above.counts[number]);
            upstairs.add_product(1.0, &with_stairs, &above.counts[number], question.cap);
        }
        let anywhere = first.times(&upstairs, question.cap);
        [first, second, third, anywhere]
    }
}
