//! Every way that a set of room cells can be packed, as a graph.
//!
//! The cells are shuffled, so the next one to claim a room is equally likely to be any that is
//! unclaimed. What is left falls into connected parts, which are packed independently.

use std::{borrow::Cow, ops::Range};

use mansion_layout::{
    Board,
    internals::{Footprint, packing},
};
use rustc_hash::FxHashMap;

use super::counts::Counts;

/// One room that can be claimed first in a part.
struct Claim {
    chance: f64,
    /// A place in [`Packings::footprints`].
    footprint: usize,
    /// Where in [`Packings::links`] the parts that are left are listed.
    rest: Range<usize>,
}

/// A part is listed after all the parts that can be left of it.
#[derive(Default)]
pub(super) struct Packings {
    /// Every room that some packing has.
    pub(super) footprints: Vec<Footprint>,
    parts: Vec<Vec<Claim>>,
    links: Vec<usize>,
    whole: Range<usize>,
}

#[derive(Default)]
struct Builder {
    packings: Packings,
    part_numbers: FxHashMap<Board, usize>,
    footprint_numbers: FxHashMap<Footprint, usize>,
}

impl Builder {
    fn parts_of(&mut self, cells: Board) -> Range<usize> {
        let parts: Vec<usize> = cells.parts().map(|part| self.part(part)).collect();
        let start = self.packings.links.len();
        self.packings.links.extend(parts);
        start..self.packings.links.len()
    }

    fn part(&mut self, cells: Board) -> usize {
        if let Some(&number) = self.part_numbers.get(&cells) {
            return number;
        }
        let mut claimed: Vec<_> = cells.cells().map(|cell| packing::claim(cell, cells)).collect();
        claimed.sort_unstable();
        let claim = |same: &[Footprint]| Claim {
            chance: same.len() as f64 / claimed.len() as f64,
            footprint: *self.footprint_numbers.entry(same[0]).or_insert_with(|| {
                self.packings.footprints.push(same[0]);
                self.packings.footprints.len() - 1
            }),
            rest: self.parts_of(cells - same[0].cells()),
        };
        let claims = claimed.chunk_by(PartialEq::eq).map(claim).collect();
        self.packings.parts.push(claims);
        self.part_numbers.insert(cells, self.packings.parts.len() - 1);
        self.packings.parts.len() - 1
    }
}

impl Packings {
    pub(super) fn of(cells: Board) -> Self {
        let mut builder = Builder::default();
        builder.packings.whole = builder.parts_of(cells);
        builder.packings
    }

    /// Sums over the packings, where `rooms` says what each footprint adds to a count.
    pub(super) fn sum<'a, const L: usize>(
        &'a self,
        rooms: &'a [Counts<L>],
        cap: usize,
    ) -> Sums<'a, L> {
        let mut sums =
            Sums { packings: self, rooms, cap, nothing: Counts::certain(0), inside: Vec::new() };
        for claims in &self.parts {
            let mut total = Counts::default();
            for claim in claims {
                let rest = sums.together(&self.links[claim.rest.clone()], None);
                total.add_sum(claim.chance, &rooms[claim.footprint], &rest, cap);
            }
            sums.inside.push(total);
        }
        sums
    }

    /// The chance that a packing has each footprint.
    pub(super) fn footprint_chances(&self) -> Vec<f64> {
        let uncounted = vec![Counts::<1>::certain(0); self.footprints.len()];
        self.sum(&uncounted, 0).around_each_footprint().iter().map(Counts::total).collect()
    }
}

/// A count's distribution within each part.
pub(super) struct Sums<'a, const L: usize> {
    packings: &'a Packings,
    rooms: &'a [Counts<L>],
    cap: usize,
    nothing: Counts<L>,
    inside: Vec<Counts<L>>,
}

impl<const L: usize> Sums<'_, L> {
    /// The count over several parts, `except` one.
    fn together(&self, parts: &[usize], except: Option<usize>) -> Cow<'_, Counts<L>> {
        let each = parts.iter().filter(|&&part| Some(part) != except);
        each.map(|&part| Cow::Borrowed(&self.inside[part]))
            .reduce(|sum, part| Cow::Owned(sum.plus(&part, self.cap)))
            .unwrap_or(Cow::Borrowed(&self.nothing))
    }

    /// The count over all the cells.
    pub(super) fn whole(&self) -> Counts<L> {
        self.together(&self.packings.links[self.packings.whole.clone()], None).into_owned()
    }

    /// For each footprint, the count over all the other rooms, in the packings that have it.
    /// Its total is the chance of those packings.
    pub(super) fn around_each_footprint(&self) -> Vec<Counts<L>> {
        let Packings { footprints, parts, links, whole } = self.packings;
        let mut around = vec![Counts::default(); footprints.len()];
        // For each part, the count over everything else, in the packings that come to that part.
        let mut outside = vec![Counts::default(); parts.len()];
        let descend = |outside: &mut [Counts<L>],
                       chance: f64,
                       above: &Counts<L>,
                       rest: &[usize]| {
            for &part in rest {
                outside[part].add_sum(chance, above, &self.together(rest, Some(part)), self.cap);
            }
        };
        descend(&mut outside, 1.0, &self.nothing, &links[whole.clone()]);
        for (part, claims) in parts.iter().enumerate().rev() {
            let beyond = std::mem::take(&mut outside[part]);
            for &Claim { chance, footprint, ref rest } in claims {
                let rest = &links[rest.clone()];
                around[footprint].add_sum(chance, &beyond, &self.together(rest, None), self.cap);
                descend(&mut outside, chance, &beyond.plus(&self.rooms[footprint], self.cap), rest);
            }
        }
        around
    }
}
