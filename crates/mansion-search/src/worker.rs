//! One thread's work on a batch: the plans of each family, then biome and height for its members.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use mansion_base::ChunkPos;
use mansion_world::{Site, Surveyor, Verdict};

use crate::{
    Cursor, Hit, Search,
    seeds::{Batch, Entry},
};

/// How many of a member's candidates are surveyed together. About one in fifty generates.
const SURVEY_SIZE: usize = 64;
/// A batch that takes longer than this reports as it goes.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);
/// The clock is read once in this many members.
const CLOCK_STRIDE: u32 = 64;

/// The next hits of a batch, and how far that brings the search.
pub struct Findings {
    pub hits: Vec<Hit>,
    pub cursor: Cursor,
}

pub struct Worker<'a> {
    search: &'a Search,
    surveyor: Surveyor,
    sites: Vec<Site>,
    hits: Vec<Hit>,
    reported: Instant,
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search) -> Self {
        let surveyor = Surveyor::new(0, search.settings.version(), search.settings.world_type());
        Self { search, surveyor, sites: Vec::new(), hits: Vec::new(), reported: Instant::now() }
    }

    /// Searches `batch`, and reports everything in order. Stops if `report` breaks.
    pub fn work(
        &mut self,
        batch: &Batch,
        mut report: impl FnMut(Findings) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.reported = Instant::now();
        for entry in &batch.entries {
            let mut candidates = self.search.candidates(entry.seed);
            if batch.members > 1 {
                candidates.retain(|&chunk| self.surveyor.family_may_generate(entry.seed, chunk));
            }
            if !candidates.is_empty() {
                self.walk_members(batch, entry, &candidates, &mut report)?;
            }
        }
        report(self.take_report(batch.end))
    }

    /// Tries the members of a family until it has given enough hits. A family can fail in all of
    /// them, which is slow, so this reports from the middle of one too.
    fn walk_members(
        &mut self,
        batch: &Batch,
        entry: &Entry,
        candidates: &[ChunkPos],
        report: &mut impl FnMut(Findings) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let members = batch.members.min(self.search.tries);
        let resumed = if entry.index == batch.start.done { batch.start } else { Cursor::default() };
        let mut cursor = Cursor { done: entry.index, ..resumed };
        while cursor.done == entry.index {
            let seed = entry.seed ^ (i64::from(cursor.members) << 48);
            let site = self.first_that_generates(seed, candidates);
            cursor.members = cursor.members.saturating_add(1);
            cursor.found = cursor.found.saturating_add(site.is_some().into());
            if cursor.members >= members || cursor.found >= self.search.per_family {
                cursor = entry.cursor_after();
            }
            self.hits.extend(site.map(|site| Hit { seed, site, cursor }));
            if cursor.members.is_multiple_of(CLOCK_STRIDE)
                && self.reported.elapsed() >= REPORT_INTERVAL
            {
                report(self.take_report(cursor))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn first_that_generates(&mut self, seed: i64, candidates: &[ChunkPos]) -> Option<Site> {
        self.surveyor.reseed(seed);
        candidates.chunks(SURVEY_SIZE).find_map(|chunks| {
            self.sites.clear();
            self.surveyor.survey_all(chunks, &mut self.sites);
            self.sites.iter().copied().find(|site| site.verdict == Verdict::Generates)
        })
    }

    fn take_report(&mut self, cursor: Cursor) -> Findings {
        self.reported = Instant::now();
        Findings { hits: std::mem::take(&mut self.hits), cursor }
    }
}
