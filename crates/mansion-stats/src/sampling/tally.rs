//! One thread's counts, kept in the form that is cheapest to add to.

use std::{array, ops::Range};

use mansion_layout::{
    Board, Floor, Generator, Room, Size, Template,
    internals::{RoomCode, Shell, Visitor},
};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Sample;
use crate::analysis::{PLACES, RoomSet, Totals};

/// A set of templates, a bit for each.
type Templates = u64;
/// A set of sizes, a bit for each.
type Sizes = usize;
const SIZE_SETS: usize = 1 << Size::ALL.len();

/// How many hallway shapes there are, below and on floor 3.
const SHAPES: [usize; 2] = [576, 2738];

/// The secret templates are the catalogue's last eight.
const FIRST_SECRET: usize = Template::COUNT - 8;

/// By floor and room code.
type RoomCounts = [[u64; 1 << 16]; 3];

/// Counts, for each place and template, the mansions that have it. Eight counters of a byte each
/// share a word, so one mansion takes 32 additions, which the compiler vectorises.
struct Presence {
    recent: [[u64; PLACES.len()]; 8],
    totals: [[u64; PLACES.len()]; 64],
}

impl Presence {
    /// How many mansions a byte can count.
    const CAPACITY: usize = u8::MAX as usize;

    #[inline(always)]
    fn add(&mut self, seen: [Templates; PLACES.len()]) {
        for (bit, words) in self.recent.iter_mut().enumerate() {
            for (word, seen) in words.iter_mut().zip(seen) {
                *word += (seen >> bit) & 0x0101_0101_0101_0101;
            }
        }
    }

    fn flush(&mut self) {
        for (bit, words) in std::mem::take(&mut self.recent).into_iter().enumerate() {
            for (place, word) in words.into_iter().enumerate() {
                for (byte, count) in word.to_le_bytes().into_iter().enumerate() {
                    self.totals[8 * byte + bit][place] += u64::from(count);
                }
            }
        }
    }
}

pub(super) struct Tally {
    rooms: Box<RoomCounts>,
    /// The templates on each floor of the mansion in hand.
    seen: [Templates; 3],
    presence: Presence,
    /// By number of secret rooms.
    secret_rooms: [u64; 256],
    /// By the secret sizes on floors 1, 2 and 3.
    secret_sizes: [[[u64; SIZE_SETS]; SIZE_SETS]; SIZE_SETS],
    /// By hallway, then by the secret sizes on that floor.
    lower_shapes: FxHashMap<Board, [[u64; SIZE_SETS]; 2]>,
    upper_shapes: FxHashMap<Board, [u64; SIZE_SETS]>,
    /// The sizes in each set of secret templates.
    sizes_of: [u8; 256],
}

impl Tally {
    pub(super) fn new() -> Self {
        // Too large for the stack.
        let rooms: Box<[_]> = vec![0; 3 << 16].as_chunks().0.into();
        let sizes_of = array::from_fn(|set| {
            let secret = Template::all().skip(FIRST_SECRET).enumerate();
            let chosen = secret.filter(|(bit, _)| set >> bit & 1 == 1);
            chosen.fold(0, |sizes, (_, template)| sizes | 1 << template.size() as u8)
        });
        Self {
            rooms: rooms.try_into().expect("three floors"),
            seen: [0; 3],
            presence: Presence { recent: Default::default(), totals: [[0; PLACES.len()]; 64] },
            secret_rooms: [0; 256],
            secret_sizes: Default::default(),
            lower_shapes: FxHashMap::with_capacity_and_hasher(SHAPES[0], FxBuildHasher),
            upper_shapes: FxHashMap::with_capacity_and_hasher(SHAPES[1], FxBuildHasher),
            sizes_of,
        }
    }

    /// Makes and counts the mansions of `sample` with these `indices`.
    pub(super) fn add(&mut self, generator: &Generator, sample: Sample, indices: Range<u64>) {
        let mut seeds = Vec::new();
        for start in indices.clone().step_by(Presence::CAPACITY) {
            let end = indices.end.min(start + Presence::CAPACITY as u64);
            seeds.clear();
            seeds.extend((start..end).map(|index| sample.layout_seed(index)));
            generator.visit(seeds.iter().copied(), self);
            self.presence.flush();
        }
    }

    pub(super) fn add_to(&self, totals: &mut Totals) {
        self.add_coverage(totals);
        self.add_presence(totals);

        totals.secret_rooms.resize(self.secret_rooms.len(), 0.0);
        for (total, &count) in totals.secret_rooms.iter_mut().zip(&self.secret_rooms) {
            *total += count as f64;
        }

        let lower = self.lower_shapes.iter().flat_map(|(hallway, [first, second])| {
            [(Floor::First, hallway, first), (Floor::Second, hallway, second)]
        });
        let upper = self.upper_shapes.iter().map(|(hallway, third)| (Floor::Third, hallway, third));
        for (floor, &hallway, by_sizes) in lower.chain(upper) {
            let shape = totals.shapes[floor.index()].entry(hallway).or_default();
            for (sizes, &count) in by_sizes.iter().enumerate() {
                shape.mansions += count as f64;
                sizes_in(sizes).for_each(|size| shape.with_secret[size as usize] += count as f64);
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

    fn add_presence(&self, totals: &mut Totals) {
        let mut add = |rooms: RoomSet, place: usize, count: u64| {
            totals.with_room[rooms.index()][place] += count as f64;
        };
        for (template, counts) in Template::all().zip(self.presence.totals) {
            (0..).zip(counts).for_each(|(place, n)| add(RoomSet::Template(template), place, n));
        }
        for (index, &count) in self.secret_sizes.as_flattened().as_flattened().iter().enumerate() {
            let [first, second, third] =
                [index / SIZE_SETS / SIZE_SETS, index / SIZE_SETS % SIZE_SETS, index % SIZE_SETS];
            for (place, sizes) in
                [first, second, third, first | second | third].into_iter().enumerate()
            {
                let sets = sizes_in(sizes).map(RoomSet::SecretSize);
                sets.chain((sizes != 0).then_some(RoomSet::Secret))
                    .for_each(|set| add(set, place, count));
            }
        }
    }
}

impl Visitor for Tally {
    #[inline(always)]
    fn visit_floor(&mut self, floor: Floor, rooms: impl Iterator<Item = Room>) {
        let (counts, mut seen) = (&mut self.rooms[floor.index()], 0);
        for room in rooms {
            counts[usize::from(room.code().0)] += 1;
            seen |= 1 << room.template().index();
        }
        self.seen[floor.index()] = seen;
    }

    #[inline(always)]
    fn finish(&mut self, shell: &Shell) {
        let [first, second, third] = self.seen;
        self.presence.add([first, second, third, first | second | third]);
        self.secret_rooms[usize::from(shell.secret_rooms)] += 1;

        let sizes = |seen: Templates| -> Sizes {
            usize::from(self.sizes_of[(seen >> FIRST_SECRET) as usize % 256]) % SIZE_SETS
        };
        let (first, second, third) = (sizes(first), sizes(second), sizes(third));
        self.secret_sizes[first][second][third] += 1;
        update(&mut self.lower_shapes, shell.lower.hallway, |[floor_1, floor_2]| {
            floor_1[first] += 1;
            floor_2[second] += 1;
        });
        update(&mut self.upper_shapes, shell.upper.hallway, |floor_3| floor_3[third] += 1);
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

fn sizes_in(sizes: Sizes) -> impl Iterator<Item = Size> {
    Size::ALL.into_iter().filter(move |&size| sizes >> size as usize & 1 == 1)
}
