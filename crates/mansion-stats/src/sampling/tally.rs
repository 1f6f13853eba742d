//! One thread's counts, kept in the form that is cheapest to add to.
//!
//! Each group of mansions gives its rooms to the counts by place, and its number of each template
//! to a [`Column`]. All that depends on whole mansions is then counted for several groups at once.

use std::iter;

use fearless_simd::{dispatch, prelude::*};
use mansion_base::{Version, simd};
use mansion_layout::{
    Board, Floor, Size, Template,
    internals::{
        LowerGrid, RoomCode,
        lanes::{Group, Row, Visitor},
    },
};
use mansion_query::Subject;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::column::{BATCH, Column};
use crate::analysis::{PLACES, RoomSet, Totals};

/// A set of sizes, a bit for each.
type Sizes = usize;
const SIZE_SETS: usize = 1 << Size::ALL.len();

/// How many hallway shapes floor 3 has.
const UPPER_SHAPES: usize = 2738;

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
    /// The number of the grid of floors 1 and 2, and the hallway of floor 3.
    hallways: [(usize, Board); BATCH],
}

pub(super) struct Tally {
    batch: Batch,
    /// By floor: the indices of the templates that it can have.
    templates: [Vec<usize>; 3],
    mansions: u64,
    rooms: Box<RoomCounts>,
    /// By floor and template: mansions with at least one.
    presence: [[u64; SLOTS]; 3],
    /// For each subject that rooms add to.
    histograms: Vec<(Subject, Histogram)>,
    /// By the built cells of floor 1 and of floor 3.
    outlines: [[u64; SLOTS]; SLOTS],
    /// By grid or hallway, then by the secret sizes on that floor.
    lower_shapes: Vec<[[u64; SIZE_SETS]; 2]>,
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
                hallways: [(0, Board::EMPTY); BATCH],
            },
            templates: Floor::ALL.map(|floor| {
                let templates = Template::all().filter(|it| it.floors().contains(&floor));
                templates.map(Template::index).collect()
            }),
            mansions: 0,
            rooms: rooms.try_into().expect("three floors"),
            presence: [[0; SLOTS]; 3],
            histograms: in_rooms.map(|it| (it, Histogram::new(it, version))).collect(),
            outlines: [[0; SLOTS]; SLOTS],
            lower_shapes: vec![Default::default(); LowerGrid::all().len()],
            upper_shapes: FxHashMap::with_capacity_and_hasher(UPPER_SHAPES, FxBuildHasher),
        })
    }

    /// Takes the rooms and the outlines of a furnished `group`, which fits in the batch.
    #[inline(always)]
    fn take<S: Simd>(&mut self, simd: S, group: &Group) {
        /// So many templates are counted in one pass over the rooms.
        const BLOCK: usize = 6;
        let (first, len) = (self.batch.len, group.live().count_ones() as usize);
        for floor in Floor::ALL {
            let by_code = &mut self.rooms[floor.index()];
            group.codes(
                simd,
                floor,
                #[inline(always)]
                |codes| codes.iter().for_each(|&code| by_code[usize::from(code)] += 1),
            );
            for block in self.templates[floor.index()].chunks(BLOCK) {
                let (mut wanted, mut counts) =
                    ([Row::ZERO.load(simd); BLOCK], [Row::ZERO.load(simd); BLOCK]);
                for (place, wanted) in wanted.iter_mut().enumerate() {
                    *wanted = Row::of(*block.get(place).unwrap_or(&0)).load(simd);
                }
                for templates in group.templates(floor) {
                    for (count, &wanted) in counts.iter_mut().zip(&wanted) {
                        *count -= templates.load(simd).simd_eq(wanted).to_vector().cast_unsigned();
                    }
                }
                for (&template, counts) in block.iter().zip(counts) {
                    let column = &mut self.batch.rooms[template % SLOTS][floor.index()];
                    counts.store_slice(&mut column.0[first..][..S::u8s::LEN]);
                }
            }
        }
        for (lane, hallways) in self.batch.hallways[first..][..len].iter_mut().enumerate() {
            let (lower, upper) = (group.lower(lane), group.upper(lane));
            *hallways = (lower.number(), upper.hallway);
            let (below, above) =
                (lower.grid().built().len() as usize, upper.built().len() as usize);
            self.outlines[below % SLOTS][above % SLOTS] += 1;
        }
        self.batch.len += len;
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
        for (place, &(lower, upper)) in self.batch.hallways[..len].iter().enumerate() {
            let sizes =
                |floor: Floor| usize::from(secret_sizes[floor.index()].0[place]) % SIZE_SETS;
            let [floor_1, floor_2] = &mut self.lower_shapes[lower];
            floor_1[sizes(Floor::First)] += 1;
            floor_2[sizes(Floor::Second)] += 1;
            // Shapes are nearly always known, and a plain look-up costs half of what an entry does.
            match self.upper_shapes.get_mut(&upper) {
                Some(floor_3) => floor_3[sizes(Floor::Third)] += 1,
                None => self.upper_shapes.entry(upper).or_default()[sizes(Floor::Third)] += 1,
            }
        }
    }

    pub(super) fn add_to(&mut self, totals: &mut Totals) {
        dispatch!(simd::level(), simd => self.count_batch(simd));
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
            let codes = (0..=u16::MAX).map(RoomCode);
            let of_rooms = codes.take_while(|code| code.template().index() < Template::COUNT);
            for (code, &count) in of_rooms.zip(counts).filter(|&(_, &n)| n > 0) {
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
        let lower = LowerGrid::all().iter().zip(&self.lower_shapes);
        let seen = lower.filter(|(_, [first, _])| first.iter().any(|&mansions| mansions > 0));
        let lower = seen.flat_map(|(lower, [first, second])| {
            let hallway = &lower.grid().hallway;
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
    fn visit(&mut self, group: &mut Group) {
        group.finish();
        dispatch!(group.level(), simd => self.take(simd, group));
        if self.batch.len + group.width() > BATCH {
            dispatch!(group.level(), simd => self.count_batch(simd));
        }
    }
}
