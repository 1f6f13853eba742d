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
#[must_use]
pub struct Locate<'a> {
    world: &'a World,
    disc: Disc,
    rings: Rings,
    filter: Filter<'a>,
    observer: Box<dyn FnMut(LocateProgress) -> ControlFlow<()> + 'a>,
    ready: std::iter::Flatten<vec::IntoIter<Vec<Site>>>,
    batch_size: usize,
    progress: LocateProgress,
    area_done: f64,
    empty_regions: f64,
    is_stopped: bool,
}

struct Filter<'a> {
    keeps_refusals: bool,
    test: Box<dyn Fn(&Site) -> bool + Sync + 'a>,
}

impl<'a> Locate<'a> {
    pub(crate) fn new(world: &'a World, near: Column) -> Self {
        let disc = world.settings().disc(near, None, WORLD_BORDER);
        Self {
            world,
            disc,
            rings: disc.rings(),
            filter: Filter { keeps_refusals: false, test: Box::new(|_| true) },
            observer: Box::new(|_| ControlFlow::Continue(())),
            ready: Vec::new().into_iter().flatten(),
            batch_size: 1,
            progress: LocateProgress::default(),
            area_done: 0.0,
            empty_regions: 0.0,
            is_stopped: world.settings().mansion_set().places_nothing(),
        }
    }

    /// Ends at origins `radius` blocks away. Call this before taking any site.
    pub fn within(mut self, radius: u32) -> Self {
        self.disc.radius = Some(radius);
        self.rings = self.disc.rings();
        self
    }

    /// Yields refused attempts too, or not.
    pub fn with_refusals(mut self, wanted: bool) -> Self {
        self.filter.keeps_refusals = wanted;
        self
    }

    /// Yields only sites that pass `test`. Unlike [`Iterator::filter`], it runs on every thread.
    pub fn matching(mut self, test: impl Fn(&Site) -> bool + Sync + 'a) -> Self {
        self.filter.test = Box::new(test);
        self
    }

    /// Calls `observer` after each batch of work. If it breaks, no further batch is started.
    pub fn on_progress(
        mut self,
        observer: impl FnMut(LocateProgress) -> ControlFlow<()> + 'a,
    ) -> Self {
        self.observer = Box::new(observer);
        self
    }

    /// How far the work has come, which may be past the last site yielded.
    pub fn progress(&self) -> LocateProgress {
        self.progress
    }

    /// Whether it ended early because 20 million regions in a row had no attempt at all, as
    /// happens when a pack's frequency or exclusion zone leaves next to none.
    pub fn gave_up(&self) -> bool {
        self.empty_regions > MOST_EMPTY_REGIONS
            && !self.world.settings().mansion_set().fills_every_region()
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

    fn survey_batch(&mut self) {
        let batch = self.next_batch();
        let (world, filter) = (self.world, &self.filter);
        #[cfg(feature = "parallel")]
        let rings = batch.par_iter().with_max_len(1);
        #[cfg(not(feature = "parallel"))]
        let rings = batch.iter();
        let (counts, sites): (Vec<_>, Vec<_>) =
            rings.map(|&ring| survey(world, ring, filter)).unzip();
        self.ready = sites.into_iter().flatten();
        for (ring, &attempts) in batch.iter().zip(&counts) {
            self.area_done += ring.area();
            self.empty_regions = if attempts == 0 { self.empty_regions + ring.area() } else { 0.0 };
            self.progress = LocateProgress {
                reach: ring.reach(),
                attempts: self.progress.attempts + attempts,
                share: (self.area_done / self.disc.whole().area()).min(1.0),
            };
        }
        self.is_stopped =
            batch.is_empty() || (self.observer)(self.progress).is_break() || self.gave_up();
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
        (filter.keeps_refusals || !site.verdict.is_refusal()) && (filter.test)(site)
    });
    sites.shrink_to_fit();
    sites.sort_unstable_by_key(|site| ring.order(site.chunk));
    (chunks.len() as u64, sites)
}

impl Iterator for Locate<'_> {
    type Item = Site;

    fn next(&mut self) -> Option<Site> {
        loop {
            match self.ready.next() {
                None if !self.is_stopped => self.survey_batch(),
                site => return site,
            }
        }
    }
}
