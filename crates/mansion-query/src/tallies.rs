//! The least and the most that each of a query's counts can still be, for a group of mansions.

use fearless_simd::{Level, dispatch, prelude::*};
use mansion_layout::{
    Floor,
    internals::lanes::{self, Group, Row, Stage, Table},
};

use crate::{
    counter::{Counter, Span},
    expression::Expression,
    outlook::Outlook,
    plan_test::PlanTest,
    term::Term,
};

/// A [`Span`] for each lane.
#[derive(Clone, Copy)]
struct Spans {
    least: Row,
    most: Row,
}

impl Spans {
    const ZERO: Self = Self { least: Row::ZERO, most: Row::ZERO };
    const ANY: Self = Self { least: Row::ZERO, most: Row([u8::MAX; _]) };

    #[inline(always)]
    fn set(&mut self, lanes: u64, span: impl Fn(usize) -> Span) {
        for lane in lanes::each(lanes) {
            Span { least: self.least.0[lane], most: self.most.0[lane] } = span(lane);
        }
    }
}

/// One count, in two parts.
#[derive(Clone, Copy)]
struct Tally {
    /// What each floor that is packed adds to it.
    packed: [Spans; 3],
    /// What the other floors, and the outlines, can add.
    rest: Spans,
}

/// A [`Tally`] for each counter of a [`PlanTest`].
pub(crate) struct Tallies(Vec<Tally>);

impl Tallies {
    pub(crate) fn new(test: &PlanTest) -> Self {
        Self(vec![Tally { packed: [Spans::ZERO; 3], rest: Spans::ZERO }; test.counters.len()])
    }

    /// Takes in what `group` has learnt by reaching `stage`.
    pub(crate) fn update(
        &mut self,
        test: &PlanTest,
        outlooks: &[Outlook],
        group: &mut Group,
        stage: Stage,
    ) {
        let (live, level) = (group.live(), group.level());
        let counts_on =
            |floor: &Floor| test.counters.iter().any(|it| it.floors[floor.index()].counts_any());
        // Unless floor 1 counts, its rooms tell no more than its hallways did.
        let tells_more = counts_on(&Floor::First);
        for (number, (tally, counter)) in self.0.iter_mut().zip(&test.counters).enumerate() {
            let ahead = |lane| &outlooks[group.lower(lane).number()].rest[number];
            let is_of_outlines = counter.term.subject.is_of_outlines();
            match stage {
                Stage::Hallways => {}
                Stage::FirstPacked => {
                    tally.packed = [Spans::ZERO; 3];
                    tally.rest = Spans::ANY;
                    if tells_more {
                        tally.rest.set(live, |lane| ahead(lane)[0]);
                    }
                }
                Stage::SecondPacked => tally.rest.set(live, |lane| ahead(lane)[1]),
                Stage::Climbed if is_of_outlines => tally.count_outlines(counter, group),
                Stage::Climbed => dispatch!(level, simd => tally.count_cells(simd, counter, group)),
                Stage::ThirdPacked | Stage::Furnished if is_of_outlines => {}
                Stage::ThirdPacked => tally.rest = Spans::ZERO,
                Stage::Furnished => {
                    dispatch!(level, simd => tally.count_templates(simd, counter, group))
                }
            }
        }
        if let Some(floor) = stage.floor().filter(counts_on) {
            let kinds = group.kinds(floor);
            for (tally, counter) in self.0.iter_mut().zip(&test.counters) {
                dispatch!(level, simd => tally.add_kinds(simd, counter, floor, kinds));
            }
        }
    }

    /// The lanes that are sure to match, and those that are sure not to.
    pub(crate) fn decide(&self, test: &PlanTest, level: Level) -> [u64; 2] {
        let of_term = |number: usize| {
            let (tally, term) = (&self.0[number], &test.counters[number].term);
            dispatch!(level, simd => tally.decide(simd, term))
        };
        decide(&test.expression, &of_term)
    }
}

fn decide(expression: &Expression<usize>, of_term: &impl Fn(usize) -> [u64; 2]) -> [u64; 2] {
    let each = |parts: &[Expression<usize>], start, join: fn([u64; 2], [u64; 2]) -> [u64; 2]| {
        parts.iter().map(|part| decide(part, of_term)).fold(start, join)
    };
    match expression {
        &Expression::Leaf(number) => of_term(number),
        Expression::All(parts) => each(parts, [u64::MAX, 0], |a, b| [a[0] & b[0], a[1] | b[1]]),
        Expression::Any(parts) => each(parts, [0, u64::MAX], |a, b| [a[0] | b[0], a[1] & b[1]]),
    }
}

impl Tally {
    fn count_outlines(&mut self, counter: &Counter, group: &Group) {
        self.rest.set(group.live(), |lane| {
            let [lower, upper] = [*group.lower(lane).grid(), group.upper(lane)];
            let count = counter.in_outlines(lower.built().len(), upper.built().len());
            Span { least: count, most: count }
        });
    }

    #[inline(always)]
    fn count_cells<S: Simd>(&mut self, _: S, counter: &Counter, group: &Group) {
        // Cells are counted lane by lane, which pays only if that may leave the group nearly empty.
        if 2 * group.live().count_ones() as usize <= S::u8s::LEN {
            for lane in lanes::each(group.live()) {
                let Span { least, most } = counter.in_rooms(
                    Floor::Third,
                    #[inline(always)]
                    |worth| worth.ceiling(&group.upper(lane)),
                );
                self.rest.least.0[lane] = least.max(self.rest.least.0[lane]);
                self.rest.most.0[lane] = most.min(self.rest.most.0[lane]);
            }
        }
    }

    #[inline(always)]
    fn add_kinds<S: Simd>(&mut self, simd: S, counter: &Counter, floor: Floor, kinds: &[Row]) {
        let (weights, Spans { least, most }) =
            (&counter.floors[floor.index()], &mut self.packed[floor.index()]);
        for (sums, weights) in [(least, Table(weights.lightest)), (most, Table(weights.heaviest))] {
            let mut sum = Row::ZERO.load(simd);
            for kinds in kinds {
                sum = sum.saturating_add(weights.at(simd, kinds.load(simd)));
            }
            sums.store(simd, sum);
        }
    }

    #[inline(always)]
    fn count_templates<S: Simd>(&mut self, simd: S, counter: &Counter, group: &Group) {
        for (floor, weights) in Floor::ALL.into_iter().zip(&counter.floors) {
            let mut sum = Row::ZERO.load(simd);
            for templates in group.templates(floor).iter().filter(|_| weights.counts_any()) {
                let templates = templates.load(simd);
                let (high, low) = (templates >> 4, templates & 0x0F);
                for (sixteenth, &weights) in (0..).zip(weights.templates.as_chunks().0) {
                    let more = sum + Table(weights).at(simd, low);
                    sum = high.simd_eq(S::u8s::splat(simd, sixteenth)).select(more, sum);
                }
            }
            self.packed[floor.index()].least.store(simd, sum);
            self.packed[floor.index()].most.store(simd, sum);
        }
    }

    /// [`Term::holds_throughout`] in lanes: those in which it is sure to hold, and sure not to.
    #[inline(always)]
    fn decide<S: Simd>(&self, simd: S, term: &Term) -> [u64; 2] {
        let (mut least, mut most) = (self.rest.least.load(simd), self.rest.most.load(simd));
        for floor in &self.packed {
            least = least.saturating_add(floor.least.load(simd));
            most = most.saturating_add(floor.most.load(simd));
        }
        let (first, last, answer) = term.run();
        let [first, last] = [first, last].map(|count| count.min(u8::MAX.into()) as u8);
        let inside = (least.simd_ge(first) & most.simd_le(last)).to_bitmask();
        let outside = (most.simd_lt(first) | least.simd_gt(last)).to_bitmask();
        if answer { [inside, outside] } else { [outside, inside] }
    }
}
