//! Testing a floor plan against terms about its rooms.

use mansion_base::Version;
use mansion_layout::{
    Floor, Generator, LayoutSeed, Mansion, Room, Template,
    internals::{RoomBounds, Shell, Visitor},
};

use crate::{expression::Expression, term::Term};

/// A number for each floor and template.
#[derive(Clone, Debug)]
struct ByRoom([[u8; 64]; 3]);

impl ByRoom {
    const ZERO: Self = Self([[0; 64]; 3]);

    #[inline(always)]
    fn add(&mut self, floor: Floor, template: Template, amount: u8) {
        self.0[floor.index()][template.index() % 64] += amount;
    }
}

/// Counts and weights are small, so 16 bits hold the sum, and the compiler vectorises it.
#[inline(always)]
fn dot(counts: &[u8], weights: &[u8]) -> u32 {
    counts.iter().zip(weights).map(|(&a, &b)| u16::from(a) * u16::from(b)).sum::<u16>().into()
}

/// A term, with what each room adds to its count.
#[derive(Clone, Debug)]
struct Counter {
    term: Term,
    weights: ByRoom,
    /// The least and the most that an unfurnished room can add, by [`RoomBounds::slot`].
    lightest: [u8; RoomBounds::SLOTS],
    heaviest: [u8; RoomBounds::SLOTS],
}

impl Counter {
    fn new(term: Term, version: Version) -> Self {
        let (lightest, heaviest) = ([u8::MAX; RoomBounds::SLOTS], [0; RoomBounds::SLOTS]);
        let mut counter = Self { term, weights: ByRoom::ZERO, lightest, heaviest };
        for template in Template::all().filter(|template| template.is_in(version)) {
            for &floor in template.floors() {
                let weight = term.weight(template, floor, version);
                let slot = RoomBounds::slot(floor, template.size(), template.is_secret());
                counter.weights.add(floor, template, weight);
                counter.lightest[slot] = counter.lightest[slot].min(weight);
                counter.heaviest[slot] = counter.heaviest[slot].max(weight);
            }
        }
        counter
    }

    #[inline(always)]
    fn holds_early(&self, known: &RoomBounds) -> Option<bool> {
        if self.term.subject.is_of_outlines() {
            let count = |cells: [u8; 3]| self.count_in_outlines(cells.map(u32::from));
            return self.term.holds_throughout(count(known.least_cells)..=count(known.most_cells));
        }
        let counts = dot(&known.least, &self.lightest)..=dot(&known.most, &self.heaviest);
        self.term.holds_throughout(counts)
    }

    fn count(&self, rooms: &ByRoom, shell: &Shell) -> u32 {
        if self.term.subject.is_of_outlines() {
            return self.count_in_outlines(Floor::ALL.map(|floor| shell.grid(floor).built().len()));
        }
        dot(rooms.0.as_flattened(), self.weights.0.as_flattened())
    }

    #[inline]
    fn count_in_outlines(&self, cells: [u32; 3]) -> u32 {
        self.term.subject.count_in_outlines(self.term.floor, cells)
    }
}

/// Terms that a floor plan decides, made ready to test many plans.
#[derive(Clone, Debug)]
pub(crate) struct PlanTest {
    counters: Expression<Counter>,
    generator: Generator,
}

impl PlanTest {
    pub(crate) fn new(terms: &Expression<Term>, version: Version) -> Self {
        let counters = terms.map(&|&term| Counter::new(term, version));
        Self { counters, generator: Generator::new(version) }
    }

    pub(crate) fn terms(&self) -> Vec<&Term> {
        self.counters.leaves().into_iter().map(|counter| &counter.term).collect()
    }

    /// Whether the mansion of `seed` matches. This makes only as much of it as the answer needs.
    #[inline]
    pub(crate) fn accepts(&self, seed: LayoutSeed) -> bool {
        let mut matcher = Matcher { test: self, answer: None, rooms: None };
        self.generator.visit([seed], &mut matcher);
        matcher.answer == Some(true)
    }

    pub(crate) fn generate(&self, seed: LayoutSeed) -> Mansion {
        self.generator.generate(seed)
    }

    fn holds(&self, rooms: &ByRoom, shell: &Shell) -> bool {
        let truth = |counter: &Counter| Some(counter.term.holds(counter.count(rooms, shell)));
        self.counters.decide(&truth) == Some(true)
    }
}

/// Follows one mansion until the query is decided.
struct Matcher<'a> {
    test: &'a PlanTest,
    answer: Option<bool>,
    /// Most mansions never get this far.
    rooms: Option<ByRoom>,
}

impl Visitor for Matcher<'_> {
    const STOPS_EARLY: bool = true;

    #[inline(always)]
    fn is_satisfied(&mut self, known: &RoomBounds) -> bool {
        self.answer = self.test.counters.decide(&|counter| counter.holds_early(known));
        self.answer.is_some()
    }

    #[inline(always)]
    fn visit_floor(&mut self, floor: Floor, rooms: impl Iterator<Item = Room>) {
        let counts = self.rooms.get_or_insert(ByRoom::ZERO);
        for room in rooms {
            counts.add(floor, room.template(), 1);
        }
    }

    #[inline(always)]
    fn finish(&mut self, shell: &Shell) {
        self.answer = self.rooms.as_ref().map(|rooms| self.test.holds(rooms, shell));
    }
}
