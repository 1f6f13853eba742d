//! Mansions nearest first, surveyed a few rings at a time.

use std::{ops::ControlFlow, vec};

use mansion_base::{Column, WORLD_BORDER};

use crate::{
    placement::{Disc, Ring, Rings},
    structure::mansion::verdict::Site,
    world::World,
};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// After this many regions in a row without an attempt, a set is taken to place nothing.
const MOST_EMPTY_REGIONS: f64 = 20e6;
/// Rings per thread in a full batch: enough that threads rarely wait for the last one.
const RINGS_PER_THREAD: usize = 16;
/// The most regions in a batch, which bounds memory, unless each thread has only one ring.
const BATCH_REGIONS: f64 = 1e6;

/// How far a [`Locate`] has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LocateProgress {
    /// Every attempt up to this many blocks away has been looked at.
    pub reach: u32,
    /// How many attempts that is.
    pub attempts: u64,
    /// The share of the area within the radius, or within the world, that this covers.
    pub share: f64,
}

/// A lazy iterator over mansions, nearest first, made by [`World::locate`].
///
/// It yields every site that is not refused: those that generate, are uncertain or are unchecked.
/// Memory does not grow with the number of sites. With the `parallel` feature the work is spread
/// over rayon's current pool, which never changes the result.
///
/// Each of its settings adds to those made before. One that is made after sites have been taken
/// holds for the sites that are still to come, and no site is ever yielded twice.
#[must_use]
pub struct Locate<'a> {
    world: &'a World,
    disc: Disc,
    filter: Filter<'a>,
    observers: Vec<Observer<'a>>,
    /// The last site yielded.
    last: Option<Site>,
    sweep: Sweep,
}

type Observer<'a> = Box<dyn FnMut(LocateProgress) -> ControlFlow<()> + 'a>;
type Test<'a> = Box<dyn Fn(&Site) -> bool + Sync + 'a>;

/// The work done so far, from the centre out.
struct Sweep {
    rings: Rings,
    ready: std::iter::Flatten<vec::IntoIter<Vec<Site>>>,
    batch_size: usize,
    progress: LocateProgress,
    area_done: f64,
    empty_regions: f64,
    is_stopped: bool,
}

#[derive(Default)]
struct Filter<'a> {
    keeps_refusals: bool,
    tests: Vec<Test<'a>>,
}

impl Sweep {
    fn new(world: &World, disc: Disc) -> Self {
        Self {
            rings: disc.rings(),
            ready: Vec::new().into_iter().flatten(),
            batch_size: 1,
            progress: LocateProgress::default(),
            area_done: 0.0,
            empty_regions: 0.0,
            is_stopped: world.settings().mansion_set().places_nothing(),
        }
    }

    fn next_batch(&mut self) -> Vec<Ring> {
        #[cfg(feature = "parallel")]
        let threads = rayon::current_num_threads();
        #[cfg(not(feature = "parallel"))]
        let threads = 1;
        let (mut batch, mut area) = (Vec::new(), 0.0);
        while batch.len() < self.batch_size && (area < BATCH_REGIONS || batch.len() < threads) {
            let Some(ring) = self.rings.next() else { break };
            area += ring.area();
            batch.push(ring);
        }
        // Grow slowly, so that asking for a few mansions never surveys many more.
        self.batch_size =
            (self.batch_size + self.batch_size.div_ceil(2)).min(RINGS_PER_THREAD * threads);
        batch
    }
}

impl<'a> Locate<'a> {
    pub(crate) fn new(world: &'a World, near: Column) -> Self {
        let disc = world.settings().disc(near, None, WORLD_BORDER);
        let sweep = Sweep::new(world, disc);
        Self { world, disc, filter: Filter::default(), observers: Vec::new(), last: None, sweep }
    }

    /// Ends at origins `radius` blocks away.
    pub fn within(mut self, radius: u32) -> Self {
        self.disc.radius = Some(self.disc.radius.map_or(radius, |before| before.min(radius)));
        self.restarted()
    }

    /// Yields refused attempts too, or not.
    pub fn with_refusals(mut self, wanted: bool) -> Self {
        self.filter.keeps_refusals = wanted;
        self.restarted()
    }

    /// Yields only sites that pass `test`. Unlike [`Iterator::filter`], it runs on every thread.
    pub fn matching(mut self, test: impl Fn(&Site) -> bool + Sync + 'a) -> Self {
        self.filter.tests.push(Box::new(test));
        self.restarted()
    }

    /// Calls `observer` after each batch of work. If it breaks, no further batch is started.
    pub fn on_progress(
        mut self,
        observer: impl FnMut(LocateProgress) -> ControlFlow<()> + 'a,
    ) -> Self {
        self.observers.push(Box::new(observer));
        self
    }

    /// Drops the sites that were found ahead of need, since they were chosen by other settings.
    fn restarted(mut self) -> Self {
        self.sweep = Sweep::new(self.world, self.disc);
        self
    }

    fn is_new(&self, site: &Site) -> bool {
        let order = |site: &Site| (site.origin.distance_squared(self.disc.centre), site.chunk);
        self.last.is_none_or(|last| order(site) > order(&last))
    }

    /// How far the work has come, which may be past the last site yielded.
    pub fn progress(&self) -> LocateProgress {
        self.sweep.progress
    }

    /// Whether it ended early because 20 million regions in a row had no attempt at all, as
    /// happens when a pack's frequency or exclusion zone leaves next to none.
    pub fn gave_up(&self) -> bool {
        self.sweep.empty_regions > MOST_EMPTY_REGIONS
            && !self.world.settings().mansion_set().fills_every_region()
    }

    fn survey_batch(&mut self) {
        let batch = self.sweep.next_batch();
        let (world, filter) = (self.world, &self.filter);
        #[cfg(feature = "parallel")]
        let rings = batch.par_iter().with_max_len(1);
        #[cfg(not(feature = "parallel"))]
        let rings = batch.iter();
        let (counts, sites): (Vec<_>, Vec<_>) =
            rings.map(|&ring| survey(world, ring, filter)).unzip();
        self.sweep.ready = sites.into_iter().flatten();
        for (ring, &attempts) in batch.iter().zip(&counts) {
            self.sweep.area_done += ring.area();
            self.sweep.empty_regions =
                if attempts == 0 { self.sweep.empty_regions + ring.area() } else { 0.0 };
            self.sweep.progress = LocateProgress {
                reach: ring.reach(),
                attempts: self.sweep.progress.attempts + attempts,
                share: (self.sweep.area_done / self.disc.whole().area()).min(1.0),
            };
        }
        self.sweep.is_stopped = batch.is_empty() || self.report().is_break() || self.gave_up();
    }

    /// Tells every observer of the progress, and breaks if any does.
    fn report(&mut self) -> ControlFlow<()> {
        let mut flow = ControlFlow::Continue(());
        for observer in &mut self.observers {
            if observer(self.sweep.progress).is_break() {
                flow = ControlFlow::Break(());
            }
        }
        flow
    }
}

/// How many attempts a ring has, and the sites that are wanted, nearest first.
fn survey(world: &World, ring: Ring, filter: &Filter) -> (u64, Vec<Site>) {
    let chunks = ring.attempts(world.settings().mansion_set(), world.seed());
    let mut sites = Vec::with_capacity(chunks.len());
    match world.surveyor() {
        Some(mut surveyor) => surveyor.survey_all(&chunks, &mut sites),
        None => sites.extend(chunks.iter().map(|&chunk| Site::unchecked(chunk, world.version()))),
    }
    sites.retain(|site| {
        (filter.keeps_refusals || !site.verdict.is_refusal())
            && filter.tests.iter().all(|test| test(site))
    });
    sites.shrink_to_fit();
    sites.sort_unstable_by_key(|site| ring.order(site.chunk));
    (chunks.len() as u64, sites)
}

impl Iterator for Locate<'_> {
    type Item = Site;

    fn next(&mut self) -> Option<Site> {
        loop {
            match self.sweep.ready.next() {
                Some(site) if self.is_new(&site) => return Some(*self.last.insert(site)),
                Some(_) => {}
                None if self.sweep.is_stopped => return None,
                None => self.survey_batch(),
            }
        }
    }
}
