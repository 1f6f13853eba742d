//! Builds the graph of a floor's packings, from the connected parts that floors have in common.

use std::ops::Range;

use mansion_layout::{
    Board,
    internals::{Footprint, packing},
};
use rustc_hash::FxHashMap;

use super::packings::{Claim, Packings, span};

/// The rooms that can be claimed first in each part met so far. Many floors share their parts.
///
/// Parts refer to each other by their places here, as looking each up again took most of the time.
#[derive(Default)]
pub(crate) struct FirstClaims {
    places: FxHashMap<Board, u32>,
    parts: Vec<Part>,
    claims: Vec<FirstClaim>,
    /// Places in `parts`.
    rests: Vec<u32>,
    /// How many graphs have been begun.
    graphs: u32,
}

struct Part {
    cells: Board,
    /// Where its first claims are.
    claims: Range<u32>,
    /// The last graph that had it, and its number there.
    last_use: (u32, u32),
}

#[derive(Clone)]
struct FirstClaim {
    footprint: Footprint,
    claimers: Board,
    /// Where in `rests` the parts that it leaves are.
    rest: Range<u32>,
}

impl FirstClaims {
    /// The place of the part with these connected `cells`.
    fn place(&mut self, cells: Board) -> u32 {
        if let Some(&place) = self.places.get(&cells) {
            return place;
        }
        let mut claimed: Vec<_> =
            cells.cells().map(|cell| (packing::claim(cell, cells), cell)).collect();
        claimed.sort_unstable();
        let mut claims = Vec::new();
        for same in claimed.chunk_by(|a, b| a.0 == b.0) {
            let footprint = same[0].0;
            let rest: Vec<u32> =
                (cells - footprint.cells()).parts().map(|part| self.place(part)).collect();
            let claimers = same.iter().map(|&(_, cell)| cell).collect();
            claims.push(FirstClaim { footprint, claimers, rest: append(&mut self.rests, rest) });
        }
        let (place, claims) = (self.parts.len() as u32, append(&mut self.claims, claims));
        self.parts.push(Part { cells, claims, last_use: (0, 0) });
        self.places.insert(cells, place);
        place
    }
}

/// Adds `items` to `list`, and tells where they are.
pub(super) fn append<T>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Range<u32> {
    let start = list.len() as u32;
    list.extend(items);
    start..list.len() as u32
}

struct Builder<'a> {
    first: &'a mut FirstClaims,
    packings: Packings,
    footprint_numbers: FxHashMap<Footprint, u16>,
}

impl Builder<'_> {
    /// The number in the graph of the part at `place`, which is entered after all that it leaves.
    fn part(&mut self, place: u32) -> u32 {
        let Part { cells, ref claims, last_use: (graph, number) } =
            self.first.parts[place as usize];
        if graph == self.first.graphs {
            return number;
        }
        let claims = span(claims);
        for index in claims.clone() {
            for at in span(&self.first.claims[index].rest) {
                self.part(self.first.rests[at]);
            }
        }

        let Self { first, packings, footprint_numbers } = self;
        let Packings { footprints, claims: all_claims, parts, links, .. } = packings;
        let claim = |&FirstClaim { footprint, claimers, ref rest }: &FirstClaim| {
            let number = *footprint_numbers.entry(footprint).or_insert_with(|| {
                footprints.push(footprint);
                footprints.len() as u16 - 1
            });
            let rest = first.rests[span(rest)].iter();
            Claim {
                chance: f64::from(claimers.len()) / f64::from(cells.len()),
                claimers,
                footprint: Some(number),
                rest: append(links, rest.map(|&place| first.parts[place as usize].last_use.1)),
            }
        };
        parts.push(append(all_claims, first.claims[claims].iter().map(claim)));
        let number = parts.len() as u32 - 1;
        first.parts[place as usize].last_use = (first.graphs, number);
        number
    }
}

impl Packings {
    pub(crate) fn of(cells: Board, first: &mut FirstClaims) -> Self {
        first.graphs += 1;
        let (packings, footprint_numbers) = Default::default();
        let mut builder = Builder { first, packings, footprint_numbers };
        let enter = |part| {
            let place = builder.first.place(part);
            builder.part(place)
        };
        let whole: Vec<u32> = cells.parts().map(enter).collect();
        builder.packings.whole = append(&mut builder.packings.links, whole);
        builder.packings
    }
}
