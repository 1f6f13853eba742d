//! Testing a mansion against a query.

use std::fmt;

use mansion_base::Version;
use mansion_layout::{
    Floor, Generator, LayoutSeed, Mansion, Room, Template,
    internals::{RoomBounds, Shell, Visitor},
};

use crate::{
    error::QueryError, expression::Expression, names::Subject, obstacles, parser, term::Term,
};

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
        if self.term.subject == Subject::Floors {
            return known.has_floor_3.map(|has| self.term.holds(2 + u32::from(has)));
        }
        let counts = dot(&known.least, &self.lightest)..=dot(&known.most, &self.heaviest);
        self.term.holds_throughout(counts)
    }

    fn count(&self, rooms: &ByRoom, floors: usize) -> u32 {
        match self.term.subject {
            Subject::Floors => floors as u32,
            _ => dot(rooms.0.as_flattened(), self.weights.0.as_flattened()),
        }
    }
}

/// A parsed query, for one game version. It displays in a standard spelling.
#[derive(Clone, Debug)]
pub struct Query {
    version: Version,
    terms: Expression<Term>,
    counters: Expression<Counter>,
    generator: Generator,
}

impl Query {
    /// Reads a query. One that is well formed but can never be met has an
    /// [`obstacle`](Self::obstacle).
    pub fn parse(text: &str, version: Version) -> Result<Self, QueryError> {
        let terms = parser::parse(text)?;
        let counters = terms.map(&|&term| Counter::new(term, version));
        Ok(Self { version, terms, counters, generator: Generator::new(version) })
    }

    /// The game version that it is about.
    pub const fn version(&self) -> Version {
        self.version
    }

    /// Whether `mansion`, made for the same version, has what the query asks for.
    pub fn matches(&self, mansion: &Mansion) -> bool {
        let mut rooms = ByRoom::ZERO;
        mansion.rooms().iter().for_each(|room| rooms.add(room.floor(), room.template(), 1));
        self.holds(&rooms, mansion.floors().len())
    }

    /// Whether the mansion of `seed` matches. This makes only as much of it as the answer needs.
    #[inline]
    pub fn accepts(&self, seed: LayoutSeed) -> bool {
        let mut matcher = Matcher { query: self, answer: None, rooms: None };
        self.generator.visit([seed], &mut matcher);
        matcher.answer == Some(true)
    }

    fn holds(&self, rooms: &ByRoom, floors: usize) -> bool {
        let truth = |counter: &Counter| Some(counter.term.holds(counter.count(rooms, floors)));
        self.counters.decide(&truth) == Some(true)
    }

    /// Why no mansion of this version can match, if the catalogue and logic alone show that.
    pub fn obstacle(&self) -> Option<String> {
        self.obstacle_given(&|_| u32::MAX)
    }

    /// The same, knowing also the largest count that each term can have.
    pub fn obstacle_given(&self, largest_count: &dyn Fn(&Term) -> u32) -> Option<String> {
        obstacles::find(&self.terms, self.version, largest_count)
    }

    /// Its terms, with `not` taken into their comparisons.
    pub fn terms(&self) -> Vec<&Term> {
        self.terms.leaves()
    }

    /// Whether it holds if each term's subject has the count that `count` gives.
    pub fn holds_with(&self, count: impl Fn(&Term) -> u32) -> bool {
        self.terms.decide(&|term| Some(term.holds(count(term)))) == Some(true)
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.terms.fmt(f)
    }
}

/// Follows one mansion until the query is decided.
struct Matcher<'a> {
    query: &'a Query,
    answer: Option<bool>,
    /// Most mansions never get this far.
    rooms: Option<ByRoom>,
}

impl Visitor for Matcher<'_> {
    const STOPS_EARLY: bool = true;

    #[inline(always)]
    fn is_satisfied(&mut self, known: &RoomBounds) -> bool {
        self.answer = self.query.counters.decide(&|counter| counter.holds_early(known));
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
        self.answer =
            self.rooms.as_ref().map(|rooms| self.query.holds(rooms, shell.floor_count().into()));
    }
}
