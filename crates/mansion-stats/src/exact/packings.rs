//! Every way that a set of room cells can be packed, as a graph.
//!
//! The cells are shuffled, so the next one to claim a room is equally likely to be any that is
//! unclaimed. What is left falls into connected parts, which are packed independently.

use std::{borrow::Cow, ops::Range};

use mansion_layout::{Board, internals::Footprint};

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

impl Weight for f64 {
    type Limit = ();

    fn one() -> Self {
        1.0
    }

    fn add_product(&mut self, chance: f64, a: &Self, b: &Self, (): ()) {
        *self += chance * a * b;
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
    pub(super) rest: Range<u32>,
}

/// A part is listed after all the parts that can be left of it.
#[derive(Clone, Default)]
pub(crate) struct Packings {
    /// Every room that some packing has.
    pub(crate) footprints: Vec<Footprint>,
    pub(super) claims: Vec<Claim>,
    /// Where each part's claims are.
    pub(super) parts: Vec<Range<u32>>,
    /// Numbers of parts.
    pub(super) links: Vec<u32>,
    pub(super) whole: Range<u32>,
}

/// Places are kept small, so that a graph fits the processor's cache.
pub(super) const fn span(places: &Range<u32>) -> Range<usize> {
    places.start as usize..places.end as usize
}

impl Packings {
    pub(super) fn claims_of(&self, part: u32) -> &[Claim] {
        &self.claims[span(&self.parts[part as usize])]
    }

    /// The parts that `claim` leaves.
    pub(super) fn rest(&self, claim: &Claim) -> &[u32] {
        &self.links[span(&claim.rest)]
    }

    /// The parts that all the cells fall into.
    pub(super) fn roots(&self) -> &[u32] {
        &self.links[span(&self.whole)]
    }

    /// Sums over the packings, where `rooms` has the weight of each footprint.
    pub(crate) fn sum<'a, W: Weight>(&'a self, rooms: &'a [W], limit: W::Limit) -> Sums<'a, W> {
        let inside = Vec::with_capacity(self.parts.len());
        let mut sums = Sums { packings: self, rooms, limit, one: W::one(), inside };
        for claims in &self.parts {
            let mut total = W::default();
            for claim in &self.claims[span(claims)] {
                let rest = sums.together(self.rest(claim), None);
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
    pub(super) fn together(&self, parts: &[u32], except: Option<u32>) -> Cow<'_, W> {
        let others = parts.iter().filter(|&&part| Some(part) != except);
        let mut each = others.map(|&part| &self.inside[part as usize]);
        let mut product = Cow::Borrowed(each.next().unwrap_or(&self.one));
        for sum in each {
            product = Cow::Owned(product.times(sum, self.limit));
        }
        product
    }

    /// The sum over all the cells.
    pub(crate) fn whole(&self) -> W {
        self.together(self.packings.roots(), None).into_owned()
    }

    /// For each footprint, the sum over the packings that have it, of all their other rooms.
    pub(crate) fn around_each_footprint(&self) -> Vec<W> {
        let (packings @ Packings { footprints, parts, .. }, limit) = (self.packings, self.limit);
        let mut around = vec![W::default(); footprints.len()];
        // For each part, the sum over everything else, in the packings that come to that part.
        let mut outside = vec![W::default(); parts.len()];
        let descend = |outside: &mut [W], chance: f64, above: &W, rest: &[u32]| {
            for &part in rest {
                let others = self.together(rest, Some(part));
                outside[part as usize].add_product(chance, above, &others, limit);
            }
        };
        descend(&mut outside, 1.0, &self.one, packings.roots());
        for part in (0..parts.len()).rev() {
            let beyond = std::mem::take(&mut outside[part]);
            for claim in packings.claims_of(part as u32) {
                let (chance, rest) = (claim.chance, packings.rest(claim));
                if let Some(number) = claim.footprint {
                    let rest = self.together(rest, None);
                    around[usize::from(number)].add_product(chance, &beyond, &rest, limit);
                }
                // Most claims leave one part or none, which needs no product in between.
                match *rest {
                    [] => {}
                    [only] => {
                        outside[only as usize].add_product(chance, &beyond, self.room(claim), limit)
                    }
                    _ => {
                        descend(&mut outside, chance, &beyond.times(self.room(claim), limit), rest)
                    }
                }
            }
        }
        around
    }
}
