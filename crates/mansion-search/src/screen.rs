//! The first stage of a search: the plans of many families at once, of which few are wanted.

use std::{ops::Range, rc::Rc};

use mansion_base::ChunkPos;
use mansion_layout::LayoutSeed;
use mansion_query::{AnyQuery, Sieve};

use crate::{Search, seeds::Entry};

/// As many families are taken as have this many regions between them. Their attempts are enough to
/// fill the sieve's lanes with mansions that are alike.
const REGIONS: usize = 16_384;

/// Finds the families that are worth a closer look.
pub(crate) struct Screen<'a> {
    search: &'a Search,
    /// The query for a mansion that beats the record, if the sieve is for that.
    challenge: Option<Rc<AnyQuery>>,
    /// None if nearly every plan may match.
    sieve: Option<Sieve>,
    /// The attempts of the families in hand, and where each family's end.
    chunks: Vec<ChunkPos>,
    seeds: Vec<LayoutSeed>,
    ends: Vec<usize>,
    /// The attempts whose plans passed, and the families that have enough of them.
    passed: Vec<ChunkPos>,
    families: Vec<(usize, Range<usize>)>,
}

/// A family that passed.
pub(crate) struct Screened<'s> {
    /// Its place among those that were taken.
    pub place: usize,
    /// All of its attempts that may match the query, and perhaps more.
    pub attempts: &'s [ChunkPos],
    /// The same for beating the record.
    pub challengers: &'s [ChunkPos],
}

impl<'a> Screen<'a> {
    pub fn new(search: &'a Search) -> Self {
        let (chunks, seeds, ends, passed, families) = Default::default();
        let sieve = sieve(&search.query);
        Self { search, challenge: None, sieve, chunks, seeds, ends, passed, families }
    }

    /// From now on, passes only the families that may meet `challenge`.
    pub fn take_up(&mut self, challenge: &Rc<AnyQuery>) {
        if !self.challenge.as_ref().is_some_and(|old| Rc::ptr_eq(old, challenge)) {
            (self.challenge, self.sieve) = (Some(Rc::clone(challenge)), sieve(challenge));
        }
    }

    /// Screens the first of `entries`, at least one, and tells how many those were.
    pub fn take(&mut self, entries: &[Entry]) -> usize {
        let Self { search, chunks, seeds, ends, passed, families, .. } = self;
        let (area, edition) = (search.scanned(), search.query.version().edition());
        let entries = entries.iter().take(REGIONS.div_ceil(area.region_count().max(1)));
        chunks.clear();
        seeds.clear();
        ends.clear();
        passed.clear();
        families.clear();
        area.attempts_of_each(
            &Vec::from_iter(entries.map(|entry| entry.seed)),
            |family, attempts| {
                if search.at_least > 1 {
                    area.keep_groups_of(search.at_least, attempts);
                }
                if attempts.len() >= search.at_least {
                    for &chunk in &*attempts {
                        chunks.push(chunk);
                        seeds.push(LayoutSeed::in_edition(edition, family, chunk));
                    }
                }
                ends.push(chunks.len());
            },
        );

        let all = Vec::from_iter(0..if self.sieve.is_some() { 0 } else { seeds.len() });
        let mut places = self.sieve.as_mut().map_or(&all[..], |sieve| sieve.sift(seeds));
        let needed = if self.challenge.is_some() { 1 } else { search.at_least };
        while let Some(&first) = places.first() {
            let family = ends.partition_point(|&end| end <= first);
            let own = places.iter().take_while(|&&place| place < ends[family]).count();
            if own >= needed {
                families.push((family, passed.len()..passed.len() + own));
                passed.extend(places[..own].iter().map(|&place| chunks[place]));
            }
            places = &places[own..];
        }
        ends.len()
    }

    /// The families that passed, in order.
    pub fn passed(&self) -> impl Iterator<Item = Screened<'_>> {
        self.families.iter().map(|&(place, ref passed)| {
            let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
            let (all, challengers) =
                (&self.chunks[start..self.ends[place]], &self.passed[passed.clone()]);
            let attempts = if self.challenge.is_some() { all } else { challengers };
            Screened { place, attempts, challengers }
        })
    }
}

fn sieve(query: &AnyQuery) -> Option<Sieve> {
    query.names_rooms().then(|| query.sieve())
}
