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
use smallvec::SmallVec;

/// What is summed over packings. A packing weighs the product of its rooms' weights, and the
/// default is the sum over no packing at all.
pub(crate) trait Weight: Clone + Default {
    /// How much of a product is worth keeping.
    type Limit: Copy;

    /// The product of no rooms.
    fn one() -> Self;

    /// Adds `chance` times the product of `a` and `b`.
    fn add_product(&mut self, chance: f64, a: &Self, b: &Self, limit: Self::Limit);

    fn times(&self, other: &Self, limit: Self::Limit) -> Self {
        let mut product = Self::default();
        product.add_product(1.0, self, other, limit);
        product
    }
}

/// The rooms that can be claimed first in each part met so far. Many floors share their parts.
#[derive(Default)]
pub(crate) struct FirstClaims {
    of_part: FxHashMap<Board, Range<usize>>,
    /// A room, the cells that would claim it, and where in `rests` the parts that it leaves are.
    claims: Vec<(Footprint, Board, Range<usize>)>,
    rests: Vec<Board>,
}

impl FirstClaims {
    fn of(&mut self, part: Board) -> Range<usize> {
        let find = || {
            let claim = |cell| (packing::claim(cell, part), cell);
            let mut claimed: Vec<_> = part.cells().map(claim).collect();
            claimed.sort_unstable();
            let start = self.claims.len();
            for same in claimed.chunk_by(|a, b| a.0 == b.0) {
                let (footprint, first_rest) = (same[0].0, self.rests.len());
                self.rests.extend((part - footprint.cells()).parts());
                let claimers = same.iter().map(|&(_, cell)| cell).collect();
                self.claims.push((footprint, claimers, first_rest..self.rests.len()));
            }
            start..self.claims.len()
        };
        self.of_part.entry(part).or_insert_with(find).clone()
    }
}

/// One way that the packing of a part can go on.
#[derive(Clone)]
pub(super) struct Claim {
    pub(super) chance: f64,
    /// The cells that would claim the room.
    pub(super) claimers: Board,
    /// A place in [`Packings::footprints`]. Only a correction for Bedrock Edition claims no room.
    pub(super) footprint: Option<u16>,
    /// Where in [`Packings::links`] the parts that are left are listed.
    pub(super) rest: Range<usize>,
}

/// A part is listed after all the parts that can be left of it.
#[derive(Clone, Default)]
pub(crate) struct Packings {
    /// Every room that some packing has.
    pub(crate) footprints: Vec<Footprint>,
    pub(super) parts: Vec<Vec<Claim>>,
    pub(super) links: Vec<usize>,
    pub(super) whole: Range<usize>,
}

struct Builder<'a> {
    first: &'a mut FirstClaims,
    packings: Packings,
    part_numbers: FxHashMap<Board, usize>,
    footprint_numbers: FxHashMap<Footprint, u16>,
}

impl Builder<'_> {
    fn part(&mut self, cells: Board) -> usize {
        if let Some(&number) = self.part_numbers.get(&cells) {
            return number;
        }
        let claims = self.first.of(cells).map(|index| self.claim(cells, index)).collect();
        self.packings.parts.push(claims);
        self.part_numbers.insert(cells, self.packings.parts.len() - 1);
        self.packings.parts.len() - 1
    }

    fn claim(&mut self, cells: Board, index: usize) -> Claim {
        let (footprint, claimers, rest) = self.first.claims[index].clone();
        let number = *self.footprint_numbers.entry(footprint).or_insert_with(|| {
            self.packings.footprints.push(footprint);
            self.packings.footprints.len() as u16 - 1
        });
        let rest: SmallVec<[usize; 4]> = rest.map(|at| self.part(self.first.rests[at])).collect();
        Claim {
            chance: f64::from(claimers.len()) / f64::from(cells.len()),
            claimers,
            footprint: Some(number),
            rest: self.packings.link(&rest),
        }
    }
}

impl Packings {
    pub(crate) fn of(cells: Board, first: &mut FirstClaims) -> Self {
        let (packings, part_numbers, footprint_numbers) = Default::default();
        let mut builder = Builder { first, packings, part_numbers, footprint_numbers };
        let whole: Vec<usize> = cells.parts().map(|part| builder.part(part)).collect();
        builder.packings.whole = builder.packings.link(&whole);
        builder.packings
    }

    pub(super) fn link(&mut self, parts: &[usize]) -> Range<usize> {
        self.links.extend(parts);
        self.links.len() - parts.len()..self.links.len()
    }

    /// Sums over the packings, where `rooms` has the weight of each footprint.
    pub(crate) fn sum<'a, W: Weight>(&'a self, rooms: &'a [W], limit: W::Limit) -> Sums<'a, W> {
        let inside = Vec::with_capacity(self.parts.len());
        let mut sums = Sums { packings: self, rooms, limit, one: W::one(), inside };
        for claims in &self.parts {
            let mut total = W::default();
            for claim in claims {
                let rest = sums.together(&self.links[claim.rest.clone()], None);
                total.add_product(claim.chance, sums.room(claim), &rest, limit);
            }
            sums.inside.push(total);
        }
        sums
    }
}

/// The sum over the packings of each part.
pub(crate) struct Sums<'a, W: Weight> {
    packings: &'a Packings,
    rooms: &'a [W],
    limit: W::Limit,
    one: W,
    pub(super) inside: Vec<W>,
}

impl<W: Weight> Sums<'_, W> {
    pub(super) fn room(&self, claim: &Claim) -> &W {
        claim.footprint.map_or(&self.one, |number| &self.rooms[usize::from(number)])
    }

    /// The sum over several parts, `except` one.
    pub(super) fn together(&self, parts: &[usize], except: Option<usize>) -> Cow<'_, W> {
        let mut each = parts.iter().filter(|&&part| Some(part) != except);
        let mut product = Cow::Borrowed(each.next().map_or(&self.one, |&part| &self.inside[part]));
        for &part in each {
            product = Cow::Owned(product.times(&self.inside[part], self.limit));
        }
        product
    }

    /// The sum over all the cells.
    pub(crate) fn whole(&self) -> W {
        self.together(&self.packings.links[self.packings.whole.clone()], None).into_owned()
    }

    /// For each footprint, the sum over the packings that have it, of all their other rooms.
    pub(crate) fn around_each_footprint(&self) -> Vec<W> {
        let (Packings { footprints, parts, links, whole }, limit) = (self.packings, self.limit);
        let mut around = vec![W::default(); footprints.len()];
        // For each part, the sum over everything else, in the packings that come to that part.
        let mut outside = vec![W::default(); parts.len()];
        let descend = |outside: &mut [W], chance: f64, above: &W, rest: &[usize]| {
            for &part in rest {
                outside[part].add_product(chance, above, &self.together(rest, Some(part)), limit);
            }
        };
        descend(&mut outside, 1.0, &self.one, &links[whole.clone()]);
        for (part, claims) in parts.iter().enumerate().rev() {
            let beyond = std::mem::take(&mut outside[part]);
            for claim in claims {
                let (chance, rest) = (claim.chance, &links[claim.rest.clone()]);
                if let Some(number) = claim.footprint {
                    let rest = self.together(rest, None);
                    around[usize::from(number)].add_product(chance, &beyond, &rest, limit);
                }
                // Most claims leave one part or none, which needs no product in between.
                match *rest {
                    [] => {}
                    [only] => outside[only].add_product(chance, &beyond, self.room(claim), limit),
                    _ => {
                        descend(&mut outside, chance, &beyond.times(self.room(claim), limit), rest)
                    }
                }
            }
        }
        around
    }
}
