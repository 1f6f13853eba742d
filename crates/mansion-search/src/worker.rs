//! One thread's work on a batch: the plans of each family, and then its members. It reads no clock
//! and waits for nothing.

use std::{mem, ops::ControlFlow};

use mansion_base::ChunkPos;

use crate::{
    Hit, Search,
    members::{Turn, Walker},
    prospects::{Prospects, Wish},
    seeds::{Batch, Entry},
};

/// Searches batches, each further on than the last.
///
/// In a search for a record, it knows only of its own hits and of those told before a batch was
/// handed out. All of them lie earlier, so no true record is pruned; but a hit may fall short of
/// one that another worker found in between, and [`Run`](crate::Run) drops those.
pub(crate) struct Worker<'a> {
    search: &'a Search,
    attempts: Vec<ChunkPos>,
    walker: Walker<'a>,
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search) -> Self {
        Self { search, attempts: Vec::new(), walker: Walker::new(search) }
    }

    /// Searches `batch`, and gives the hits that `turn` has not taken, unless that breaks off.
    pub fn work(&mut self, batch: &Batch, mut turn: impl Turn) -> ControlFlow<(), Vec<Hit>> {
        if let Some(record) = batch.start.record {
            self.walker.raise_record(record);
        }
        let (area, count) = (self.search.scanned(), self.search.at_least);
        for entry in &batch.entries {
            area.attempts(entry.seed, &mut self.attempts);
            area.keep_groups_of(count, &mut self.attempts);
            self.search_family(batch, entry, &mut turn)?;
        }
        ControlFlow::Continue(mem::take(&mut self.walker.hits))
    }

    /// Tries the members of a family until it has given enough hits, or can't beat the record.
    #[inline(always)]
    fn search_family(
        &mut self,
        batch: &Batch,
        entry: &Entry,
        turn: &mut impl Turn,
    ) -> ControlFlow<()> {
        let mut stopped_at = None;
        // Each new record asks more of the family, so its plans are then tested again.
        loop {
            let challenge = self.walker.challenge.clone();
            let challengers = match challenge.as_deref() {
                None => None,
                Some(query) => match self.prospects(Wish { query, count: 1 }, batch, entry) {
                    None => return ControlFlow::Continue(()),
                    challengers => challengers,
                },
            };
            let Some(prospects) = self.prospects(self.search.wish(), batch, entry) else {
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

    #[inline(always)]
    fn prospects<'q>(
        &mut self,
        wish: Wish<'q>,
        batch: &Batch,
        entry: &Entry,
    ) -> Option<Prospects<'q>> {
        // For a lone seed, surveying an attempt is as quick as ruling it out for the family.
        let may_generate =
            |chunk| !batch.has_families || self.walker.examiner.may_generate(entry.seed, chunk);
        Prospects::new(wish, &self.search.area, entry.seed, &self.attempts, may_generate)
    }
}
