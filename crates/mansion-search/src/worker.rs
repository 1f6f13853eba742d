//! One thread's work on a batch: the plans of each family, and then its members. It reads no clock
//! and waits for nothing.

use std::{mem, ops::ControlFlow};

use mansion_base::ChunkPos;

use crate::{
    Hit, Search,
    members::{Turn, Walker},
    prospects::{Prospects, Wish},
    screen::{Screen, Screened},
    seeds::{Batch, Entry},
};

/// Searches batches, each further on than the last.
///
/// In a search for a record, it knows only of its own hits and of those told before a batch was
/// handed out. All of them lie earlier, so no true record is pruned; but a hit may fall short of
/// one that another worker found in between, and [`Run`](crate::Run) drops those.
pub(crate) struct Worker<'a> {
    screen: Screen<'a>,
    inspector: Inspector<'a>,
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search) -> Self {
        Self {
            screen: Screen::new(search),
            inspector: Inspector { search, walker: Walker::new(search) },
        }
    }

    /// Searches `batch`, and gives the hits that `turn` has not taken, unless that breaks off.
    pub fn work(&mut self, batch: &Batch, mut turn: impl Turn) -> ControlFlow<(), Vec<Hit>> {
        let (Self { screen, inspector }, mut entries) = (self, &batch.entries[..]);
        if let Some(record) = batch.start.record {
            inspector.walker.raise_record(record);
        }
        while !entries.is_empty() {
            if let Some(challenge) = &inspector.walker.challenge {
                screen.take_up(challenge);
            }
            let taken = screen.take(entries);
            for family in screen.passed() {
                inspector.search_family(batch, (&entries[family.place], &family), &mut turn)?;
            }
            entries = &entries[taken..];
        }
        ControlFlow::Continue(mem::take(&mut inspector.walker.hits))
    }
}

/// Takes the closer look at the families that pass the [`Screen`].
struct Inspector<'a> {
    search: &'a Search,
    walker: Walker<'a>,
}

impl Inspector<'_> {
    /// Tries the members of a family until it has given enough hits, or can't beat the record.
    fn search_family(
        &mut self,
        batch: &Batch,
        (entry, family): (&Entry, &Screened),
        turn: &mut impl Turn,
    ) -> ControlFlow<()> {
        let mut stopped_at = None;
        // Each new record asks more of the family, so its plans are then tested again.
        loop {
            let challenge = self.walker.challenge.clone();
            let challengers = match challenge.as_deref().map(|query| Wish { query, count: 1 }) {
                None => None,
                Some(wish) => match self.prospects(wish, batch, entry, family.challengers) {
                    None => return ControlFlow::Continue(()),
                    challengers => challengers,
                },
            };
            let Some(prospects) = self.prospects(self.search.wish(), batch, entry, family.attempts)
            else {
                return ControlFlow::Continue(());
            };
            let from = stopped_at.unwrap_or_else(|| batch.cursor_at(entry));
            let cursor =
                self.walker.walk(batch, entry, from, (&prospects, challengers.as_ref()), turn)?;
            if cursor.done > entry.index {
                return ControlFlow::Continue(());
            }
            stopped_at = Some(cursor);
        }
    }

    fn prospects<'q>(
        &mut self,
        wish: Wish<'q>,
        batch: &Batch,
        entry: &Entry,
        attempts: &[ChunkPos],
    ) -> Option<Prospects<'q>> {
        // For a lone seed, surveying an attempt is as quick as ruling it out for the family.
        let may_generate =
            |chunk| !batch.has_families || self.walker.examiner.may_generate(entry.seed, chunk);
        Prospects::new(wish, &self.search.area, entry.seed, attempts, may_generate)
    }
}
