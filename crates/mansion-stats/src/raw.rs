//! A row for each mansion of a sample, written as it is made.

use std::{
    io::{self, Write},
    num::NonZeroU64,
    ops::{ControlFlow, Range},
};

use mansion_layout::{Floor, Template, Version};
use mansion_query::{LootSubject, Subject};
use rayon::prelude::*;

use crate::{
    analysis::Analysis,
    sampling::{Sample, SampledMansion, SampledMansions},
    tables::shape_name,
};

/// How many rows a thread writes at a time.
const ROWS_PER_PIECE: u64 = 256;
/// How many such pieces for each thread are in memory at once.
const PIECES_PER_THREAD: u64 = 8;

/// Writes the first `mansions` of `sample` as CSV, each with its count of [every
/// name](Analysis::subjects). `progress` hears how many more are written, and can stop the work.
pub fn write_mansions(
    mut out: impl Write,
    sample: Sample,
    mansions: NonZeroU64,
    version: Version,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
) -> io::Result<ControlFlow<()>> {
    let (rows, mansions) = (Rows::new(sample, version), mansions.get());
    let names = Vec::from_iter(rows.subjects.iter().map(|subject| subject.name()));
    writeln!(out, "index,seed,chunk_x,chunk_z,rotation,shape,{}", names.join(","))?;

    let round = ROWS_PER_PIECE * PIECES_PER_THREAD * rayon::current_num_threads() as u64;
    for first in (0..mansions).step_by(round as usize) {
        let end = mansions.min(first + round);
        let starts = Vec::from_iter((first..end).step_by(ROWS_PER_PIECE as usize));
        let piece = |start| rows.text(start..end.min(start + ROWS_PER_PIECE));
        let pieces: Vec<Vec<u8>> = starts.into_par_iter().map(piece).collect();
        pieces.iter().try_for_each(|piece| out.write_all(piece))?;
        if progress(end - first).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    out.flush().map(ControlFlow::Continue)
}

/// Counts every name in one pass over a mansion, where a query's count makes a pass for each.
struct Rows {
    mansions: SampledMansions,
    subjects: Vec<Subject>,
    /// By template: what one such room adds to which columns.
    in_room: Vec<Vec<(usize, u32)>>,
    /// The columns that count loot.
    loot: Vec<(usize, LootSubject)>,
}

impl Rows {
    fn new(sample: Sample, version: Version) -> Self {
        let subjects = Vec::from_iter(Analysis::subjects(version));
        let columns = || subjects.iter().copied().enumerate();
        let adds = |template| {
            let counts =
                columns().map(|(column, it)| (column, it.count_in(template, version).into()));
            counts.filter(|&(_, count)| count > 0).collect()
        };
        let in_room = Template::all().map(adds).collect();
        let loot = Vec::from_iter(columns().filter_map(|(column, it)| Some((column, it.loot()?))));
        let mansions = SampledMansions::new(sample, version, !loot.is_empty());
        Self { mansions, subjects, in_room, loot }
    }

    fn text(&self, indices: Range<u64>) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        for index in indices {
            let mansion @ SampledMansion { seed, chunk, plan, .. } = &self.mansions.mansion(index);
            let (rotation, shape) =
                (plan.rotation().id(), shape_name(plan.grid(Floor::First).hallway));
            let row = (index, seed, chunk.x, chunk.z, rotation, shape, self.counts(mansion));
            writer.serialize(row).expect("rows are flat");
        }
        writer.into_inner().expect("memory takes every write")
    }

    fn counts(&self, SampledMansion { plan, loot, .. }: &SampledMansion) -> Vec<u32> {
        let cells = Floor::ALL.map(|floor| plan.grid(floor).built().len());
        let mut counts =
            Vec::from_iter(self.subjects.iter().map(|it| it.count_in_outlines(None, cells)));
        for room in plan.rooms() {
            for &(column, count) in &self.in_room[room.template().index()] {
                counts[column] += count;
            }
        }
        let Some(loot) = loot else { return counts };
        let stacks = Vec::from_iter(loot.chests().iter().flat_map(|chest| chest.stacks()));
        for &(column, subject) in &self.loot {
            counts[column] = match subject {
                LootSubject::Allay => loot.allay_cells().iter().map(|cell| cell.allays).sum(),
                _ => stacks.iter().map(|&stack| subject.in_stack(stack)).sum(),
            };
        }
        counts
    }
}
