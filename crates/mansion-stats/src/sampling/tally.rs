//! One thread's counts, kept in the form that is cheapest to add to.
//!
//! While a mansion is made, each room only adds 1 to the mansion's place in the [`Column`] of its
//! floor and template. All that depends on whole mansions is then counted for a batch at once.

use std::{iter, ops::Range};

use fearless_simd::{Simd, dispatch};
use mansion_base::{Version, simd};
use mansion_layout::{
    Board, Floor, Generator, Room, Size, Template,
    internals::{RoomCode, Shell, Visitor},
};
use mansion_query::Subject;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    Sample,
    column::{BATCH, Column},
};
use crate::analysis::{PLACES, RoomSet, Totals};

/// A set of sizes, a bit for each.
type Sizes = usize;
const SIZE_SETS: usize = 1 << Size::ALL.len();

/// How many hallway shapes there are, below and on floor 3.
const SHAPES: [usize; 2] = [576, 2738];

/// Above every template's index and every floor's number of cells, so that no index is checked.
const SLOTS: usize = 64;

/// A template's rooms on each floor, and then on [`ALL_FLOORS`] once a batch is being counted.
type Columns = [Column; PLACES.len()];
const ALL_FLOORS: usize = Floor::ALL.len();

/// By floor and room code.
type RoomCounts = [[u64; 1 << 16]; 3];

/// How many mansions have each number of something that lies in their rooms.
struct Histogram {
    /// The index of each template, once for each of the thing that it has.
    terms: Vec<usize>,
    /// The lowest count above 0 that a mansion can have.
    least: u8,
    /// By count. Those with none are not counted.
    mansions: [u64; 256],
}

impl Histogram {
    fn new(subject: Subject, version: Version) -> Self {
        let terms = |template: Template| {
            iter::repeat_n(template.index(), subject.count_in(template, version).into())
        };
        let least = (*subject.range(None).start()).max(1) as u8;
        Self { terms: Template::all().flat_map(terms).collect(), least, mansions: [0; 256] }
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, by_template: &[Columns; SLOTS]) {
        let mut counts = Column::ZERO.load(simd);
        for &term in &self.terms {
            counts = counts.plus(by_template[term % SLOTS][ALL_FLOORS].load(simd));
        }
        let mut left = counts.with_any();
        for count in self.least..u8::MAX {
            if left == 0 {
                break;
            }
            let mansions = counts.with_count(count);
            self.mansions[usize::from(count)] += mansions;
            left -= mansions;
        }
    }
}

/// The mansions that are made but not yet counted.
struct Batch {
    len: usize,
    /// By template.
    rooms: [Columns; SLOTS],
    /// The hallway of floors 1 and 2, and that of floor 3.
    hallways: [[Board; 2]; BATCH],
}

pub(super) struct Tally {
    batch: Batch,
    mansions: u64,
    rooms: Box<RoomCounts>,
    /// By floor and template: mansions with at least one.
    presence: [[u64; SLOTS]; 3],
    /// For each subject that rooms add to.
    histograms: Vec<(Subject, Histogram)>,
    /// By the built cells of floor 1 and of floor 3.
    outlines: [[u64; SLOTS]; SLOTS],
    /// By hallway, then by the secret sizes on that floor.
    lower_shapes: FxHashMap<Board, [[u64; SIZE_SETS]; 2]>,
    upper_shapes: FxHashMap<Board, [u64; SIZE_SETS]>,
}

impl Tally {
    pub(super) fn new(version: Version) -> Box<Self> {
        // Too large for the stack.
        let rooms: Box<[_]> = vec![0; 3 << 16].as_chunks().0.into();
        let in_rooms = Subject::all().filter(|subject| !subject.is_of_outlines());
        Box::new(Self {
            batch: Batch {
                len: 0,
                rooms: [[Column::ZERO; PLACES.len()]; SLOTS],
                hallways: [[Board::EMPTY; 2]; BATCH],
            },
            mansions: 0,
            rooms: rooms.try_into().expect("three floors"),
            presence: [[0; SLOTS]; 3],
            histograms: in_rooms.map(|it| (it, Histogram::new(it, version))).collect(),
            outlines: [[0; SLOTS]; SLOTS],
            lower_shapes: FxHashMap::with_capacity_and_hasher(SHAPES[0], FxBuildHasher),
            upper_shapes: FxHashMap::with_capacity_and_hasher(SHAPES[1], FxBuildHasher),
        })
    }

    /// Makes and counts the mansions of `sample` with these `indices`.
    pub(super) fn add(&mut self, generator: &Generator, sample: Sample, indices: Range<u64>) {
        let mut seeds = Vec::new();
        for start in indices.clone().step_by(BATCH) {
            let end = indices.end.min(start + BATCH as u64);
            seeds.clear();
            seeds.extend((start..end).map(|index| sample.layout_seed(index)));
            generator.visit(seeds.iter().copied(), self);
            dispatch!(simd::level(), simd => self.count_batch(simd));
        }
    }

    /// Counts the batch and empties it. A place that no mansion took has 0 of everything.
    #[inline(always)]
    fn count_batch<S: Simd>(&mut self, simd: S) {
        let mut secret_sizes = [Column::ZERO; 3];
        for template in Template::all() {
            let (index, mut on_all_floors) = (template.index(), Column::ZERO.load(simd));
            for floor in template.floors().iter().map(|floor| floor.index()) {
                let rooms = self.batch.rooms[index][floor].load(simd);
                self.batch.rooms[index][floor] = Column::ZERO;
                self.presence[floor][index] += rooms.with_any();
                on_all_floors = on_all_floors.plus(rooms);
                if template.is_secret() {
                    let (sizes, bit) = (&mut secret_sizes[floor], 1 << template.size() as u8);
                    *sizes = sizes.load(simd).flag_any(simd, rooms, bit).store();
                }
            }
            self.batch.rooms[index][ALL_FLOORS] = on_all_floors.store();
        }
        for (_, histogram) in &mut self.histograms {
            histogram.add(simd, &self.batch.rooms);
        }

        let len = std::mem::take(&mut self.batch.len);
        self.mansions += len as u64;
        for (place, &[lower, upper]) in self.batch.hallways[..len].iter().enumerate() {
            let sizes =
                |floor: Floor| usize::from(secret_sizes[floor.index()].0[place]) % SIZE_SETS;
            update(&mut self.lower_shapes, lower, |[floor_1, floor_2]| {
                floor_1[sizes(Floor::First)] += 1;
                floor_2[sizes(Floor::Second)] += 1;
            });
            update(&mut self.upper_shapes, upper, |floor_3| floor_3[sizes(Floor::Third)] += 1);
        }
    }

    pub(super) fn add_to(&self, totals: &mut Totals) {
        self.add_coverage(totals);
        self.add_counts(totals);
        self.add_shapes(totals);
        for (floor, presence) in Floor::ALL.into_iter().zip(self.presence) {
            for (template, mansions) in Template::all().zip(presence) {
                totals.add_room(RoomSet::Template(template), Some(floor), mansions as f64);
            }
        }
    }

    fn add_coverage(&self, totals: &mut Totals) {
        for (floor, counts) in self.rooms.iter().enumerate() {
            for (code, &count) in (0..=u16::MAX).map(RoomCode).zip(counts).filter(|&(_, &n)| n > 0)
            {
                let coverage = &mut totals.coverage[code.template().index()][floor];
                code.cells().cells().for_each(|cell| coverage[cell.index()] += count as f64);
            }
        }
    }

    fn add_counts(&self, totals: &mut Totals) {
        for (subject, Histogram { mansions, .. }) in &self.histograms {
            let with_any: u64 = mansions.iter().sum();
            totals.add_count(*subject, 0, self.mansions - with_any);
            for (count, &mansions) in (0..).zip(mansions).filter(|&(_, &n)| n > 0) {
                totals.add_count(*subject, count, mansions);
            }
            if let Some(rooms) = RoomSet::all().find(|rooms| rooms.subject() == *subject) {
                totals.add_room(rooms, None, with_any as f64);
            }
        }
        for (lower, row) in (0..).zip(&self.outlines) {
            for (upper, &mansions) in (0..).zip(row).filter(|&(_, &n)| n > 0) {
                for subject in Subject::all().filter(|subject| subject.is_of_outlines()) {
                    let count = subject.count_in_outlines(None, [lower, lower, upper]);
                    totals.add_count(subject, count, mansions);
                }
            }
        }
    }

    fn add_shapes(&self, totals: &mut Totals) {
        let lower = self.lower_shapes.iter().flat_map(|(hallway, [first, second])| {
            [(Floor::First, hallway, first), (Floor::Second, hallway, second)]
        });
        let upper = self.upper_shapes.iter().map(|(hallway, third)| (Floor::Third, hallway, third));
        for (floor, &hallway, by_sizes) in lower.chain(upper) {
            let by_sizes = by_sizes.map(|mansions| mansions as f64);
            let with_size = |size: Size| {
                let has_it = |&(sizes, _): &(Sizes, f64)| sizes >> size as usize & 1 == 1;
                by_sizes.into_iter().enumerate().filter(has_it).map(|it| it.1).sum::<f64>()
            };
            totals.add_room(RoomSet::Secret, Some(floor), by_sizes[1..].iter().sum());
            for size in Size::ALL {
                totals.add_room(RoomSet::SecretSize(size), Some(floor), with_size(size));
            }
            let shape = totals.shapes[floor.index()].entry(hallway).or_default();
            shape.mansions += by_sizes.iter().sum::<f64>();
            for size in Size::ALL {
                shape.with_secret[size as usize] += with_size(size);
            }
        }
    }
}

impl Visitor for Tally {
    #[inline(always)]
    fn visit_floor(&mut self, floor: Floor, rooms: impl Iterator<Item = Room>) {
        let (counts, place) = (&mut self.rooms[floor.index()], self.batch.len % BATCH);
        for room in rooms {
            counts[usize::from(room.code().0)] += 1;
            self.batch.rooms[room.template().index()][floor.index()].0[place] += 1;
        }
    }

    #[inline(always)]
    fn finish(&mut self, Shell { lower, upper, .. }: &Shell) {
        self.batch.hallways[self.batch.len % BATCH] = [lower.hallway, upper.hallway];
        self.batch.len += 1;
        let (below, above) = (lower.built().len() as usize, upper.built().len() as usize);
        self.outlines[below % SLOTS][above % SLOTS] += 1;
    }
}

/// Shapes are nearly always known, and a plain look-up costs half of what an entry does.
#[inline(always)]
fn update<T: Default>(shapes: &mut FxHashMap<Board, T>, hallway: Board, change: impl Fn(&mut T)) {
    match shapes.get_mut(&hallway) {
        Some(counts) => change(counts),
        None => change(shapes.entry(hallway).or_default()),
    }
}
