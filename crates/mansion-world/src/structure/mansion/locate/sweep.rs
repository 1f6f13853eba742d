//! Predicted sites nearest first, surveyed a few rings at a time.

use std::{iter::Flatten, iter::Peekable, vec};

use mansion_base::ChunkPos;
use mansion_layout::LayoutSeed;
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::{Filter, LocateProgress};
use crate::{
    Site, StructureSet, World,
    placement::{Disc, Ring, Rings},
};

/// After this many regions in a row without an attempt, a set is taken to place nothing.
const MOST_EMPTY_REGIONS: f64 = 20e6;
/// Rings per thread in a full batch: enough that threads rarely wait for the last one.
const RINGS_PER_THREAD: usize = 16;
/// The most regions in a batch, which bounds memory, unless each thread has only one ring.
const BATCH_REGIONS: f64 = 1e6;

/// The prediction of a disc, from the centre out.
pub(super) struct Sweep<'a> {
    world: &'a World,
    sets: Vec<&'a StructureSet>,
    area: f64,
    rings: Rings,
    /// The wanted sites of the last batch.
    pub ready: Peekable<Flatten<vec::IntoIter<Vec<Site>>>>,
    batch_size: usize,
    area_done: f64,
    empty_regions: f64,
}

impl<'a> Sweep<'a> {
    /// None if the world has no set that places anything.
    pub fn new(world: &'a World, disc: Disc) -> Option<Self> {
        let sets: Vec<_> = world.placing_sets().collect();
        let disc = (!sets.is_empty()).then(|| disc.fitted_to(&sets))?;
        Some(Self {
            world,
            sets,
            area: disc.whole().area(),
            rings: disc.rings(),
            ready: Vec::new().into_iter().flatten().peekable(),
            batch_size: 1,
            area_done: 0.0,
            empty_regions: 0.0,
        })
    }

    pub fn gave_up(&self) -> bool {
        self.empty_regions > MOST_EMPTY_REGIONS
            && !self.sets.iter().any(|set| set.fills_every_region())
            && !self.sets.iter().all(|set| set.rings().is_some())
    }

    /// Makes the next batch [`ready`](Self::ready), and says whether there was one.
    pub fn advance(&mut self, filter: &Filter, progress: &mut LocateProgress) -> bool {
        let batch = self.next_batch();
        let (world, sets) = (self.world, &self.sets);
        #[cfg(feature = "parallel")]
        let rings = batch.par_iter().with_max_len(1);
        #[cfg(not(feature = "parallel"))]
        let rings = batch.iter();
        let (counts, sites): (Vec<_>, Vec<_>) =
            rings.map(|&ring| survey(world, sets, ring, filter)).unzip();
        self.ready = sites.into_iter().flatten().peekable();
        for (ring, &attempts) in batch.iter().zip(&counts) {
            self.area_done += ring.area();
            self.empty_regions = if attempts == 0 { self.empty_regions + ring.area() } else { 0.0 };
            *progress = LocateProgress {
                reach: ring.reach(),
                attempts: progress.attempts + attempts,
                share: (self.area_done / self.area).min(1.0),
            };
        }
        !batch.is_empty()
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

/// How many attempts a ring has, and the sites that are wanted, nearest first.
fn survey(world: &World, sets: &[&StructureSet], ring: Ring, filter: &Filter) -> (u64, Vec<Site>) {
    let mut chunks = attempts(sets, world.seed(), ring);
    let (count, edition) = (chunks.len() as u64, world.version().edition());
    for test in &filter.seed_tests {
        let seeds =
            chunks.iter().map(|&chunk| LayoutSeed::in_edition(edition, world.seed(), chunk));
        chunks = test(&Vec::from_iter(seeds)).into_iter().map(|place| chunks[place]).collect();
    }
    let mut sites = Vec::with_capacity(chunks.len());
    match world.surveyor() {
        Some(mut surveyor) => surveyor.survey_all(&chunks, &mut sites),
        None => sites.extend(chunks.iter().map(|&chunk| Site::unchecked(chunk, world.version()))),
    }
    sites.retain(|site| filter.keeps_refusals || !site.verdict.is_refusal());
    world.cast_doubt(&mut sites);
    sites.retain(|site| filter.passes(site));
    sites.shrink_to_fit();
    sites.sort_unstable_by_key(|site| ring.order(site.chunk));
    (count, sites)
}

/// The attempts of all `sets` in `ring`, each once.
fn attempts(sets: &[&StructureSet], seed: i64, ring: Ring) -> Vec<ChunkPos> {
    if let [only] = sets {
        return ring.attempts(only, seed);
    }
    let mut chunks: Vec<_> = sets.iter().flat_map(|set| ring.attempts(set, seed)).collect();
    chunks.sort_unstable();
    chunks.dedup();
    chunks
}
