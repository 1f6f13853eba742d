//! What a search says on standard error: its rate, its hits, the wait, and remarks on a list.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use indicatif::{HumanDuration, ProgressBar};
use mansion_answer::{Hunt, Notice, Severity};
use mansion_base::wording::{counted, grouped};
use mansion_search::{Progress, Remark, Shard};
use rayon::ThreadPoolBuilder;

use crate::output;

/// After this many faulty lines of a list, the rest are only counted.
const MOST_WARNINGS: u64 = 1000;
/// From this many hits on, their own rate says more than the odds do.
const ENOUGH_HITS: u64 = 20;

/// When a search is to stop, if it has not run out of seeds.
#[derive(Clone, Copy)]
pub struct End {
    /// After this many hits, counted across resumes.
    pub limit: Option<u64>,
    /// After this run has taken so long.
    pub time: Option<Duration>,
}

pub struct Status {
    spinner: ProgressBar,
    started: Instant,
    at_start: Progress,
    shard: Shard,
    is_list: bool,
    end: End,
    /// The chance that a family gives a hit, once it is known.
    chance: Arc<OnceLock<f64>>,
    faults: u64,
    notes: u64,
    warnings: Vec<Notice>,
}

impl Status {
    pub fn new(
        spinner: ProgressBar,
        at_start: Progress,
        shard: Shard,
        is_list: bool,
        end: End,
    ) -> Self {
        if at_start != Progress::default() {
            output::note(format_args!("resuming after {}", counted(at_start.hits, "hit")));
        }
        Self {
            spinner,
            started: Instant::now(),
            at_start,
            shard,
            is_list,
            end,
            chance: Arc::default(),
            faults: 0,
            notes: 0,
            warnings: Vec::new(),
        }
    }

    /// Works out the odds beside the search, as they can take seconds, if anyone is watching.
    pub fn estimate(&self, hunt: &Hunt) {
        if !self.spinner.is_hidden() && !self.is_list {
            let (chance, hunt) = (Arc::clone(&self.chance), hunt.clone());
            // On one thread, so that the search keeps the others.
            if let Ok(pool) = ThreadPoolBuilder::new().num_threads(1).build() {
                pool.spawn(move || _ = hunt.family_chance().map(|known| chance.set(known)));
            }
        }
    }

    pub fn has_reached_end(&self, now: Progress) -> bool {
        self.end.limit.is_some_and(|limit| now.hits >= limit)
            || self.time_left() == Some(Duration::ZERO)
    }

    fn time_left(&self) -> Option<Duration> {
        self.end.time.map(|time| time.saturating_sub(self.started.elapsed()))
    }

    /// Runs `print` with the status line out of its way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.spinner.suspend(print)
    }

    pub fn tell(&mut self, remark: &Remark) {
        self.faults += u64::from(remark.is_fault());
        self.notes += u64::from(!remark.is_fault());
        let notice = Notice::from(remark);
        if notice.severity == Severity::Warning {
            if self.faults > MOST_WARNINGS {
                return;
            }
            self.warnings.push(notice.clone());
        }
        self.aside(|| output::notice(&notice));
    }

    /// The warnings that were given about lines of the list.
    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }

    pub fn show(&self, now: Progress) {
        if !self.spinner.is_hidden() {
            let time_left = self.time_left().map(|time| format!("{} left", HumanDuration(time)));
            let parts = [Some(self.summary(now)), self.wait(now), time_left];
            self.spinner.set_message(Vec::from_iter(parts.into_iter().flatten()).join("; "));
        }
    }

    /// Sums up, and gives the number of lines of the list that had no seed.
    pub fn finish(self, now: Progress) -> u64 {
        self.spinner.finish_and_clear();
        output::note(self.summary(now));
        // With no seed below them, the lines that were taken for headings were none.
        self.faults + if now.cursor.done() == 0 { self.notes } else { 0 }
    }

    /// The families or seeds that this shard has behind it. The first counts once it has a hit.
    fn done(&self, progress: Progress) -> u64 {
        progress.cursor.done().div_ceil(self.shard.count().into()).max(progress.hits.min(1))
    }

    fn rate(&self, now: Progress) -> f64 {
        self.done(now).saturating_sub(self.done(self.at_start)) as f64
            / self.started.elapsed().as_secs_f64()
    }

    fn summary(&self, now: Progress) -> String {
        let unit = match (self.is_list, self.done(now)) {
            (true, 1) => "seed",
            (true, _) => "seeds",
            (false, 1) => "family",
            (false, _) => "families",
        };
        let (done, rate) = (grouped(self.done(now)), grouped(self.rate(now) as u64));
        let best = now.cursor.record().map(|score| format!("; the best score is {score}"));
        format!(
            "{} in {done} {unit}, {rate} a second{}",
            counted(now.hits, "hit"),
            best.unwrap_or_default()
        )
    }

    fn wait(&self, now: Progress) -> Option<String> {
        let hits_per_entry = match now.hits {
            // Each record is rarer than the last, so their rate says nothing.
            ENOUGH_HITS.. if now.cursor.record().is_none() => {
                now.hits as f64 / self.done(now) as f64
            }
            _ => *self.chance.get()?,
        };
        if hits_per_entry == 0.0 {
            return Some("too rare to estimate the wait".into());
        }
        let hits_per_second = hits_per_entry * self.rate(now);
        let time = |hits: u64| Duration::try_from_secs_f64(hits as f64 / hits_per_second).ok();
        Some(match self.end.limit {
            Some(limit) => {
                format!("about {} to go", HumanDuration(time(limit.saturating_sub(now.hits))?))
            }
            None if hits_per_second >= 1.0 => {
                format!("about {} a second", counted(hits_per_second as u64, "hit"))
            }
            None => format!("a hit about every {}", HumanDuration(time(1)?)),
        })
    }
}
