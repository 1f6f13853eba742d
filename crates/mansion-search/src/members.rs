//! The walk through the members of a family whose plans are wanted.

use std::{ops::ControlFlow, rc::Rc};

use mansion_query::AnyQuery;

use crate::{
    Cursor, Hit, Search,
    examiner::Examiner,
    prospects::Prospects,
    seeds::{Batch, Entry},
    tries::Tries,
};

/// After about this many attempts in a family's members, the caller gets a turn.
const ATTEMPTS_PER_TURN: usize = 64;

/// The caller's turn: it may take the hits so far, which come before the cursor, or break off.
pub(crate) trait Turn: FnMut(&mut Vec<Hit>, Cursor) -> ControlFlow<()> {}
impl<T: FnMut(&mut Vec<Hit>, Cursor) -> ControlFlow<()>> Turn for T {}

/// Walks families, and keeps what it finds in them.
pub(crate) struct Walker<'a> {
    search: &'a Search,
    pub examiner: Examiner<'a>,
    /// Those that the caller has not taken yet.
    pub hits: Vec<Hit>,
    record: Option<u32>,
    /// The query for a mansion that beats the record.
    pub challenge: Option<Rc<AnyQuery>>,
}

impl<'a> Walker<'a> {
    pub fn new(search: &'a Search) -> Self {
        let examiner = Examiner::new(search);
        Self { search, examiner, hits: Vec::new(), record: None, challenge: None }
    }

    /// Goes through the members from `cursor` to the family's end or a new record. A family can
    /// fail in all of them, which is slow, so the caller gets turns in the middle of one.
    pub fn walk(
        &mut self,
        batch: &Batch,
        entry: &Entry,
        mut cursor: Cursor,
        (prospects, challengers): (&Prospects, Option<&Prospects>),
        turn: &mut impl Turn,
    ) -> ControlFlow<(), Cursor> {
        let Search { families, tries, per_family, .. } = *self.search;
        let tries = if batch.has_families { tries } else { Tries::first(1) };
        let mut attempts = 0;
        while cursor.done == entry.index {
            let seed = if batch.has_families {
                families.member(entry.seed, cursor.members)
            } else {
                families.as_shown(entry.seed)
            };
            let may_hit = challengers.is_none_or(|it| self.examiner.has_enough(seed, it));
            let hit = if may_hit { self.examiner.examine(seed, prospects) } else { None };
            let tried = u64::from(cursor.members) + 1;
            cursor.members = cursor.members.wrapping_add(1);
            // A family may hold a better mansion than its first hit, so records don't count here.
            cursor.found += u32::from(hit.is_some_and(|hit| hit.score.is_none()));
            let is_exempt = tries.until_hit && cursor.found > 0;
            let is_last = tried >= if is_exempt { families.size() } else { tries.members };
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
    pub fn raise_record(&mut self, score: u32) -> bool {
        let is_better = self.search.is_record(score, self.record);
        if is_better {
            self.record = Some(score);
            self.challenge = self.search.challenge(score).map(Rc::new);
        }
        is_better
    }
}
