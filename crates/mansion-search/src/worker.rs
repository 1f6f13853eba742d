//! One thread's work on a batch: the plans of each family, and then its members. It reads no clock
//! and waits for nothing.

use std::{mem, ops::ControlFlow, rc::Rc};

use mansion_base::ChunkPos;
use mansion_query::AnyQuery;

use crate::{
    Cursor, Hit, Search,
    examiner::Examiner,
    prospects::{Prospects, Wish},
    seeds::{Batch, Entry},
};

/// After about this many attempts in a family's members, the caller gets a turn.
const ATTEMPTS_PER_TURN: usize = 64;

/// The caller's turn: it may take the hits so far, which come before the cursor, or break off.
pub(crate) trait Turn: FnMut(&mut Vec<Hit>, Cursor) -> ControlFlow<()> {}
impl<T: FnMut(&mut Vec<Hit>, Cursor) -> ControlFlow<()>> Turn for T {}

/// Searches batches, each further on than the last.
///
/// In a search for a record, it knows only of its own hits and of those told before a batch was
/// handed out. All of them lie earlier, so no true record is pruned; but a hit may fall short of
/// one that another worker found in between, and [`Run`](crate::Run) drops those.
pub(crate) struct Worker<'a> {
    search: &'a Search,
    examiner: Examiner<'a>,
    attempts: Vec<ChunkPos>,
    hits: Vec<Hit>,
    record: Option<u32>,
    /// The query for a mansion that beats the record.
    challenge: Option<Rc<AnyQuery>>,
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search) -> Self {
        let (examiner, attempts, hits) = (Examiner::new(search), Vec::new(), Vec::new());
        Self { search, examiner, attempts, hits, record: None, challenge: None }
    }

    /// Searches `batch`, and gives the hits that `turn` has not taken, unless that breaks off.
    pub fn work(&mut self, batch: &Batch, mut turn: impl Turn) -> ControlFlow<(), Vec<Hit>> {
        if let Some(record) = batch.start.record {
            self.raise_record(record);
        }
        let (area, count) = (self.search.scanned(), self.search.at_least);
        for entry in &batch.entries {
            area.attempts(entry.seed, &mut self.attempts);
            area.keep_groups_of(count, &mut self.attempts);
            self.search_family(batch, entry, &mut turn)?;
        }
        ControlFlow::Continue(mem::take(&mut self.hits))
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
            let challenge = self.challenge.clone();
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
            let cursor = self.walk(batch, entry, from, (&prospects, challengers.as_ref()), turn)?;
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
            |chunk| !batch.has_families || self.examiner.may_generate(entry.seed, chunk);
        Prospects::new(wish, &self.search.area, entry.seed, &self.attempts, may_generate)
    }

    /// Goes through the members from `cursor` to the family's end or a new record. A family can
    /// fail in all of them, which is slow, so the caller gets turns in the middle of one.
    fn walk(
        &mut self,
        batch: &Batch,
        entry: &Entry,
        mut cursor: Cursor,
        (prospects, challengers): (&Prospects, Option<&Prospects>),
        turn: &mut impl Turn,
    ) -> ControlFlow<(), Cursor> {
        let Search { families, tries, per_family, .. } = *self.search;
        let tries = if batch.has_families { tries } else { 1 };
        let mut attempts = 0;
        while cursor.done == entry.index {
            let seed = if batch.has_families {
                families.member(entry.seed, cursor.members)
            } else {
                families.as_shown(entry.seed)
            };
            let may_hit = challengers.is_none_or(|it| self.examiner.has_enough(seed, it));
            let hit = if may_hit { self.examiner.examine(seed, prospects) } else { None };
            let is_last = u64::from(cursor.members) + 1 >= tries;
            cursor.members = cursor.members.wrapping_add(1);
            // A family may hold a better mansion than its first hit, so records don't count here.
            cursor.found += u32::from(hit.is_some_and(|hit| hit.score.is_none()));
            if is_last || u64::from(cursor.found) >= per_family {
                cursor = entry.cursor_after();
            }
            if let Some(hit) = hit.filter(|hit| hit.score.is_none_or(|it| self.raise_record(it))) {
                self.hits.push(Hit { cursor: Cursor { record: hit.score, ..cursor }, ..hit });
                if hit.score.is_some() {
                    break;
                }
            }
            attempts += prospects.len();
            if attempts >= ATTEMPTS_PER_TURN {
                attempts = 0;
                turn(&mut self.hits, cursor)?;
            }
        }
        ControlFlow::Continue(cursor)
    }

    /// Takes `score` as the record if it is better, and tells whether it is.
    fn raise_record(&mut self, score: u32) -> bool {
        let is_better = self.search.is_record(score, self.record);
        if is_better {
            self.record = Some(score);
            self.challenge = self.search.challenge(score).map(Rc::new);
        }
        is_better
    }
}
