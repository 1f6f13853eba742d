//! What a term counts in a floor plan, and the range that it can have before the plan is finished.

use std::{array, ops};

use mansion_base::Version;
use mansion_layout::{
    Floor, Grid, Mansion, Template,
    internals::bounds::{RoomKind, Worth},
};

use crate::term::Term;

/// The least and the most that a count can be. No mansion has 255 of anything, so sums stop there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) least: u8,
    pub(crate) most: u8,
}

impl Span {
    pub(crate) fn counts(self) -> ops::RangeInclusive<u32> {
        self.least.into()..=self.most.into()
    }
}

impl ops::Add for Span {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let least = self.least.saturating_add(other.least);
        Self { least, most: self.most.saturating_add(other.most) }
    }
}

/// What the rooms of one floor add to a count.
#[derive(Clone, Debug)]
pub(crate) struct FloorWeights {
    /// By the template's index.
    pub(crate) templates: [u8; 64],
    /// By [`RoomKind`], before a room is furnished.
    pub(crate) lightest: [u8; 16],
    pub(crate) heaviest: [u8; 16],
    /// The same, if any room adds anything: the lightest negated, and the heaviest.
    worths: Option<[Worth; 2]>,
}

impl FloorWeights {
    fn new(term: &Term, floor: Floor, version: Version) -> Self {
        let (mut templates, mut lightest, mut heaviest) = ([0; 64], [0; 16], [0; 16]);
        let is_here = |it: &Template| it.is_in(version) && it.floors().contains(&floor);
        let mut is_seen = [false; 16];
        for template in Template::all().filter(is_here) {
            let weight = term.weight(template, floor, version);
            templates[template.index()] = weight;
            for kind in RoomKind::of(template).map(|kind| usize::from(kind.0)) {
                lightest[kind] = if is_seen[kind] { lightest[kind].min(weight) } else { weight };
                (heaviest[kind], is_seen[kind]) = (heaviest[kind].max(weight), true);
            }
        }
        let worth = |weights: [u8; 16], sign: i16| {
            Worth::new(array::from_fn(|kind| sign * i16::from(weights[kind])))
        };
        let worths = (heaviest != [0; 16]).then(|| [worth(lightest, -1), worth(heaviest, 1)]);
        Self { templates, lightest, heaviest, worths }
    }

    pub(crate) fn counts_any(&self) -> bool {
        self.worths.is_some()
    }
}

/// A term, with what each room adds to its count.
#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub(crate) term: Term,
    pub(crate) floors: [FloorWeights; 3],
    /// Whether too high a count can break the term, and whether too low a one can. Bounds are
    /// worked out only where they can show that.
    can_break: [bool; 2],
}

impl Counter {
    pub(crate) fn new(term: Term, version: Version) -> Self {
        let floors = Floor::ALL.map(|floor| FloorWeights::new(&term, floor, version));
        Self { term, floors, can_break: [!term.holds(u32::MAX), !term.holds(0)] }
    }

    /// Its count in a finished `mansion`.
    pub(crate) fn count(&self, mansion: &Mansion) -> u32 {
        let in_rooms = mansion.rooms().iter().map(|room| {
            u32::from(self.floors[room.floor().index()].templates[room.template().index() % 64])
        });
        let cells = |floor| mansion.grid(floor).built().len();
        in_rooms.sum::<u32>()
            + u32::from(self.in_outlines(cells(Floor::First), cells(Floor::Third)))
    }

    /// What it counts outside the rooms, if floors 1 and 3 have this many built cells.
    #[inline]
    pub(crate) fn in_outlines(&self, lower: u32, upper: u32) -> u8 {
        self.term.subject.count_in_outlines(self.term.floor, [lower, lower, upper]) as u8
    }

    /// The same over all floors 3, which never reach beyond the floors below.
    pub(crate) fn in_outlines_above(&self, lower: &Grid) -> Span {
        let cells = lower.built().len();
        Span { least: self.in_outlines(cells, 0), most: self.in_outlines(cells, cells) }
    }

    /// What the rooms of `floor` can add, if `best` tells the most that they can be worth.
    #[inline(always)]
    pub(crate) fn in_rooms(&self, floor: Floor, mut best: impl FnMut(&Worth) -> i16) -> Span {
        let Some([lightest, heaviest]) = &self.floors[floor.index()].worths else {
            return Span::default();
        };
        let [by_more, by_fewer] = self.can_break;
        let byte = |count: i16| count.clamp(0, u8::MAX.into()) as u8;
        Span {
            least: if by_more { byte(-best(lightest)) } else { 0 },
            most: if by_fewer { byte(best(heaviest)) } else { u8::MAX },
        }
    }
}
