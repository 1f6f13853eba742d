//! A save's findings, nearest first, each read only when its turn comes.
//!
//! One queue holds region files, chunks and findings, each by the least distance that it can have.
//! A file at the front gives way to the chunks in it that matter, and a chunk to its finding. So a
//! finding at the front is nearer than all that is unread, though an old mansion's origin is not
//! quite where we would predict it. The cost follows the files, however far apart they lie.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
    sync::Arc,
};

use mansion_base::{ChunkPos, Column};

use super::{Finding, Land};
use crate::{Region, StructureSet, World, placement::Disc};

/// Which chunks of a region file are read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// The world's attempts, and those of the plain game, which held before any pack was added.
    Attempts,
    EveryChunk,
}

/// At one distance, what is unread comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    File(ChunkPos, ChunkPos),
    Chunk(ChunkPos),
    Finding(ChunkPos),
}

/// The chunks of a disc in which a save has decided something, or is damaged.
pub(crate) struct Findings<'a> {
    world: &'a World,
    land: &'a dyn Land,
    disc: Disc,
    scope: Scope,
    queue: BinaryHeap<Reverse<(u64, Step)>>,
    files: usize,
    files_done: usize,
}

impl<'a> Findings<'a> {
    /// None for a world without land.
    pub fn new(world: &'a World, disc: Disc, scope: Scope) -> Option<Self> {
        let (land, queue) = (world.land()?, BinaryHeap::new());
        let mut findings = Self { world, land, disc, scope, queue, files: 0, files_done: 0 };
        for &(first, last) in &land.overview().region_files {
            findings.add(Step::File(first, last), findings.nearest_in(first, last));
        }
        findings.files = findings.queue.len();
        for &chunk in land.overview().old_starts.keys() {
            findings.add(Step::Chunk(chunk), findings.nearest_in(chunk, chunk));
        }
        Some(findings)
    }

    /// The next finding, unless it comes after a site with this squared distance and chunk.
    /// An attempt that is not `worth_reading` is passed over.
    pub fn next_until(
        &mut self,
        limit: (u64, ChunkPos),
        worth_reading: impl Fn(ChunkPos) -> bool,
    ) -> Option<(ChunkPos, Arc<Finding>)> {
        let limit = (limit.0, Step::Finding(limit.1));
        while let Some(&Reverse((_, step))) = self.queue.peek().filter(|next| next.0 <= limit) {
            self.queue.pop();
            match step {
                Step::File(first, last) => self.open_file(first, last),
                Step::Chunk(chunk) if self.is_old_start(chunk) || worth_reading(chunk) => {
                    self.read_chunk(chunk);
                }
                Step::Chunk(_) => {}
                Step::Finding(chunk) => return Some((chunk, self.land.finding(chunk))),
            }
        }
        None
    }

    /// The share of the disc's region files that have been reached.
    pub fn share(&self) -> f64 {
        if self.files == 0 { 1.0 } else { self.files_done as f64 / self.files as f64 }
    }

    fn open_file(&mut self, first: ChunkPos, last: ChunkPos) {
        let chunks: BTreeSet<ChunkPos> = match self.scope {
            Scope::Attempts => {
                let sets = self.world.settings().mansion_sets().iter();
                let sets = sets.chain([StructureSet::mansions()]);
                sets.flat_map(|set| attempts_between(set, self.world.seed(), first, last)).collect()
            }
            Scope::EveryChunk => square((first.x, first.z), (last.x, last.z))
                .map(|(x, z)| ChunkPos::new(x, z))
                .collect(),
        };
        for chunk in chunks {
            if !self.is_old_start(chunk) {
                self.add(Step::Chunk(chunk), self.nearest_in(chunk, chunk));
            }
        }
        self.files_done += 1;
    }

    fn is_old_start(&self, chunk: ChunkPos) -> bool {
        self.land.overview().old_starts.contains_key(&chunk)
    }

    fn read_chunk(&mut self, chunk: ChunkPos) {
        let finding = self.land.finding(chunk);
        if finding.is_decided() || !finding.damage.is_empty() {
            let saved = finding.mansion().map(|mansion| mansion.start.origin.column());
            let origin = saved.unwrap_or(chunk.mansion_origin(self.world.version()));
            if origin.x.abs().max(origin.z.abs()) <= self.disc.border {
                self.add(Step::Finding(chunk), origin);
            }
        }
    }

    fn add(&mut self, step: Step, place: Column) {
        let distance = place.distance_squared(self.disc.centre);
        if self.disc.radius.is_none_or(|radius| distance <= u64::from(radius).pow(2)) {
            self.queue.push(Reverse((distance, step)));
        }
    }

    /// The column nearest to the centre in the square of chunks with these corners.
    fn nearest_in(&self, first: ChunkPos, last: ChunkPos) -> Column {
        let (low, high, centre) = (first.corner(), last.corner(), self.disc.centre);
        Column::new(centre.x.clamp(low.x, high.x + 15), centre.z.clamp(low.z, high.z + 15))
    }
}

impl Iterator for Findings<'_> {
    type Item = (ChunkPos, Arc<Finding>);

    fn next(&mut self) -> Option<Self::Item> {
        self.next_until((u64::MAX, ChunkPos::new(i32::MAX, i32::MAX)), |_| true)
    }
}

/// The attempts of `set` in the square of chunks with these corners.
fn attempts_between(
    set: &StructureSet,
    seed: i64,
    first: ChunkPos,
    last: ChunkPos,
) -> impl Iterator<Item = ChunkPos> {
    let (from, to) = (set.grid().region(first), set.grid().region(last));
    square((from.x, from.z), (to.x, to.z))
        .filter_map(move |(x, z)| set.attempt(seed, Region::new(x, z)))
        .filter(move |at| (first.x..=last.x).contains(&at.x) && (first.z..=last.z).contains(&at.z))
}

fn square(first: (i32, i32), last: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    (first.0..=last.0).flat_map(move |x| (first.1..=last.1).map(move |z| (x, z)))
}
