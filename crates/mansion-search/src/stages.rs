//! One thread's work on a batch: plans for each family, then biome and height for its members.
//!
//! A new seed's noise is set up many seeds at a time, so members are surveyed in rounds. A round
//! takes one member from each of many families where it can: taking many from one family would
//! waste the work on those that come after its hit.

use std::{
    collections::VecDeque,
    ops::ControlFlow,
    time::{Duration, Instant},
};

use mansion_layout::ChunkPos;
use mansion_world::{Site, Surveyor, Verdict};

use crate::{
    Cursor, Hit, Search,
    seeds::{Batch, Entry},
};

/// How many members are surveyed together.
const ROUND: usize = 64;
/// From this many candidates on, it is cheaper to set up one member and survey them in that world.
const MANY_CANDIDATES: usize = 3;
/// A batch that takes longer than this reports as it goes.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// The next hits of a batch, and how far that brings the search.
pub struct Report {
    pub hits: Vec<Hit>,
    pub cursor: Cursor,
}

/// A family with a wanted plan, on the way through its members.
struct Walk {
    entry: Entry,
    candidates: Vec<ChunkPos>,
    next_member: u32,
    members: u32,
    found: u32,
    wanted: u32,
    hits: Vec<Hit>,
}

impl Walk {
    fn is_done(&self) -> bool {
        self.next_member >= self.members || self.found >= self.wanted
    }

    fn seed(&self, member: u32) -> i64 {
        self.entry.seed ^ (i64::from(member) << 48)
    }

    /// The seeds of up to `count` members that are yet to be tried.
    fn next_seeds(&self, count: usize) -> impl Iterator<Item = i64> {
        (self.next_member..self.members).take(count).map(|member| self.seed(member))
    }

    /// Moves past the next member, whose candidates turned out as `sites`.
    fn record(&mut self, sites: &[Site]) {
        if self.is_done() {
            return;
        }
        let seed = self.seed(self.next_member);
        self.next_member += 1;
        if let Some(&site) = sites.iter().find(|site| site.verdict == Verdict::Generates) {
            self.found += 1;
            self.hits.push(Hit { seed, site, cursor: self.cursor() });
        }
    }

    fn cursor(&self) -> Cursor {
        match self.is_done() {
            true => self.entry.cursor_after(),
            false => Cursor {
                done: self.entry.index,
                members: self.next_member,
                found: self.found,
                list_crc: 0,
            },
        }
    }
}

pub struct Stages<'a> {
    search: &'a Search,
    surveyor: Surveyor,
    probes: Vec<(i64, ChunkPos)>,
    sites: Vec<Site>,
}

impl<'a> Stages<'a> {
    pub fn new(search: &'a Search) -> Self {
        let surveyor = Surveyor::new(0, search.settings.version(), search.settings.world_type());
        Self { search, surveyor, probes: Vec::new(), sites: Vec::new() }
    }

    /// Searches `batch`, and reports everything in order. Stops if `report` breaks.
    pub fn work(
        &mut self,
        batch: &Batch,
        mut report: impl FnMut(Report) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut walks: VecDeque<_> =
            batch.entries.iter().filter_map(|&entry| self.start_walk(entry, batch)).collect();
        let (mut hits, mut reported) = (Vec::new(), Instant::now());
        while !walks.is_empty() {
            self.survey_round(&mut walks);
            let mut cursor = batch.start;
            while let Some(walk) = walks.front_mut() {
                hits.append(&mut walk.hits);
                if walk.is_done() || walk.next_member > 0 {
                    cursor = walk.cursor();
                }
                if !walk.is_done() {
                    break;
                }
                walks.pop_front();
            }
            if reported.elapsed() >= REPORT_INTERVAL {
                report(Report { hits: std::mem::take(&mut hits), cursor })?;
                reported = Instant::now();
            }
        }
        report(Report { hits, cursor: batch.end })
    }

    /// The stages that need only the low 48 bits.
    fn start_walk(&mut self, entry: Entry, batch: &Batch) -> Option<Walk> {
        let mut candidates = self.search.candidates(entry.seed);
        if batch.members > 1 {
            candidates.retain(|&chunk| self.surveyor.family_may_generate(entry.seed, chunk));
        }
        let resumed = if entry.index == batch.start.done { batch.start } else { Cursor::default() };
        (!candidates.is_empty()).then(|| Walk {
            entry,
            candidates,
            next_member: resumed.members,
            members: batch.members.min(self.search.tries),
            found: resumed.found,
            wanted: self.search.per_family,
            hits: Vec::new(),
        })
    }

    /// Tries at least one more member of the first walk, and of others as far as there is room.
    fn survey_round(&mut self, walks: &mut VecDeque<Walk>) {
        if walks[0].candidates.len() >= MANY_CANDIDATES {
            return self.survey_one_member(&mut walks[0]);
        }
        let is_open = |walk: &&mut Walk| !walk.is_done() && walk.candidates.len() < MANY_CANDIDATES;
        let mut open: Vec<_> = walks.iter_mut().filter(is_open).take(ROUND).collect();
        let share = ROUND / open.len().max(1);
        self.probes.clear();
        for walk in &open {
            for seed in walk.next_seeds(share) {
                self.probes.extend(walk.candidates.iter().map(|&chunk| (seed, chunk)));
            }
        }
        self.sites.clear();
        self.surveyor.survey_seeds(&self.probes, &mut self.sites);
        let mut rest = &self.sites[..];
        for walk in &mut open {
            for _ in 0..walk.next_seeds(share).count() {
                let (own, others) = rest.split_at(walk.candidates.len());
                walk.record(own);
                rest = others;
            }
        }
    }

    fn survey_one_member(&mut self, walk: &mut Walk) {
        self.surveyor.reseed(walk.seed(walk.next_member));
        for candidates in walk.candidates.chunks(ROUND) {
            self.sites.clear();
            self.surveyor.survey_all(candidates, &mut self.sites);
            if self.sites.iter().any(|site| site.verdict == Verdict::Generates) {
                break;
            }
        }
        walk.record(&self.sites);
    }
}
