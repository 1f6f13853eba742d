//! One thread's work on a batch: the plans of each family, then loot, biome and height for its
//! members.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use mansion_base::ChunkPos;
use mansion_layout::LayoutSeed;
use mansion_query::{Candidate, Grade};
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
        let surveyor = search.settings.surveyor(0);
        Self { search, surveyor, sites: Vec::new(), hits: Vec::new(), reported: Instant::now() }
    }

    /// Searches `batch`, and reports everything in order. Stops if `report` breaks.
    pub fn work(
        &mut self,
        batch: &Batch,
        mut report: impl FnMut(Findings) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.reported = Instant::now();
        let needs_loot = self.search.query.needs_loot();
        for entry in &batch.entries {
            if needs_loot {
                self.search_loot(batch, entry, &mut report)?;
            } else {
                self.search_plans(batch, entry, &mut report)?;
            }
        }
        report(self.take_findings(batch.end))
    }

    /// Searches one family for a query that its plans decide.
    fn search_plans(
        &mut self,
        batch: &Batch,
        entry: &Entry,
        report: &mut impl FnMut(Findings) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let search = self.search;
        let matches = |chunk| {
            search.query.may_accept(LayoutSeed::in_edition(
                search.query.version().edition(),
                entry.seed,
                chunk,
            ))
        };
        let mut chunks = search.attempts(entry.seed, matches);
        chunks.retain(|&chunk| self.is_worth_walking(batch, entry, chunk));
        if chunks.is_empty() {
            return ControlFlow::Continue(());
        }
        self.walk_members(batch, entry, report, |worker, seed| {
            worker.first_that_generates(seed, &chunks, |_| Grade::Exact)
        })
    }

    /// Searches one family for a query about loot. A grade costs more than a match, so for a
    /// member it is asked for last.
    fn search_loot(
        &mut self,
        batch: &Batch,
        entry: &Entry,
        report: &mut impl FnMut(Findings) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (search, family) = (self.search, entry.seed);
        let may_hit = |candidate: &Candidate| {
            candidate.needs_whole_seed()
                || (candidate.matches(family) && candidate.grade(family) > Grade::Doubtful)
        };
        let candidates: Vec<_> = (search.attempts(family, |_| true).into_iter())
            .filter_map(|chunk| search.query.candidate(family, chunk))
            .filter(|it| may_hit(it) && self.is_worth_walking(batch, entry, it.chunk()))
            .collect();
        if candidates.is_empty() {
            return ControlFlow::Continue(());
        }
        let mut chunks = Vec::new();
        self.walk_members(batch, entry, report, |worker, seed| {
            chunks.clear();
            for candidate in &candidates {
                if !candidate.needs_whole_seed() || candidate.matches(seed) {
                    chunks.push(candidate.chunk());
                }
            }
            if chunks.is_empty() {
                return None;
            }
            worker.first_that_generates(seed, &chunks, |chunk| {
                let candidate = candidates.iter().find(|it| it.chunk() == chunk);
                candidate.expect("only candidates are surveyed").grade(seed)
            })
        })
    }

    /// False if the attempt fails in every member. For a lone seed, surveying it is as quick.
    fn is_worth_walking(&mut self, batch: &Batch, entry: &Entry, chunk: ChunkPos) -> bool {
        batch.members == 1 || self.surveyor.family_may_generate(entry.seed, chunk)
    }

    /// Tries the members of a family until it has given enough hits. A family can fail in all of
    /// them, which is slow, so this reports from the middle of one too.
    fn walk_members(
        &mut self,
        batch: &Batch,
        entry: &Entry,
        report: &mut impl FnMut(Findings) -> ControlFlow<()>,
        mut try_member: impl FnMut(&mut Self, i64) -> Option<(Site, Grade)>,
    ) -> ControlFlow<()> {
        let members = batch.members.min(self.search.tries);
        let resumed = if entry.index == batch.start.done { batch.start } else { Cursor::default() };
        let mut cursor = Cursor { done: entry.index, ..resumed };
        while cursor.done == entry.index {
            let seed = entry.seed ^ (i64::from(cursor.members) << 48);
            let found = try_member(self, seed);
            cursor.members = cursor.members.saturating_add(1);
            cursor.found = cursor.found.saturating_add(found.is_some().into());
            if cursor.members >= members || cursor.found >= self.search.per_family {
                cursor = entry.cursor_after();
            }
            if let Some((site, grade)) = found {
                self.hits.push(Hit { seed, site, grade, cursor });
            }
            if cursor.members.is_multiple_of(CLOCK_STRIDE)
                && self.reported.elapsed() >= REPORT_INTERVAL
            {
                report(self.take_findings(cursor))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The first of `chunks` whose mansion generates, and whose match is better than doubtful.
    fn first_that_generates(
        &mut self,
        seed: i64,
        chunks: &[ChunkPos],
        grade: impl Fn(ChunkPos) -> Grade,
    ) -> Option<(Site, Grade)> {
        self.surveyor.reseed(seed);
        chunks.chunks(SURVEY_SIZE).find_map(|chunks| {
            self.sites.clear();
            self.surveyor.survey_all(chunks, &mut self.sites);
            let mansions = self.sites.iter().filter(|site| site.verdict == Verdict::Generates);
            mansions.map(|&site| (site, grade(site.chunk))).find(|it| it.1 > Grade::Doubtful)
        })
    }

    fn take_findings(&mut self, cursor: Cursor) -> Findings {
        self.reported = Instant::now();
        Findings { hits: std::mem::take(&mut self.hits), cursor }
    }
}
