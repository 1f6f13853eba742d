//! One thread's counts, kept in the form that is cheapest to add to.

use std::array;

use mansion_layout::{
    Board, Floor, Form, Generator, LayoutSeed, PackedRoom, Room, Size, Template, Visitor,
};
use rustc_hash::FxHashMap;

use crate::analysis::{PLACES, RoomSet, Totals};

/// A set of templates, a bit for each.
type Templates = u64;
/// A set of sizes, a bit for each.
type Sizes = usize;
const SIZE_SETS: usize = 1 << Size::ALL.len();

/// The secret templates are the catalogue's last eight.
const FIRST_SECRET: usize = Template::COUNT - 8;

/// By floor, shape of room, key cell and template.
type RoomCounts = [[[[u64; 64]; 64]; Form::SHAPES]; 3];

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

/// Takes the rooms of one mansion.
struct Visit<'a> {
    rooms: &'a mut RoomCounts,
    seen: [Templates; 3],
}

impl Visitor for Visit<'_> {
    #[inline(always)]
    fn visit(&mut self, room: Room) {
        let (floor, template) = (room.floor().index(), room.template().index() % 64);
        let PackedRoom { key, form } = room.packed();
        self.rooms[floor][form.shape()][key.index() % 64][template] += 1;
        self.seen[floor] |= 1 << template;
    }
}

pub(super) struct Tally {
    rooms: Box<RoomCounts>,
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
        let rooms = vec![[[0; 64]; 64]; 3 * Form::SHAPES];
        let rooms: Box<[_]> = rooms.as_chunks().0.into();
        let sizes_of = array::from_fn(|set| {
            let secret = Template::all().skip(FIRST_SECRET).enumerate();
            let chosen = secret.filter(|(bit, _)| set >> bit & 1 == 1);
            chosen.fold(0, |sizes, (_, template)| sizes | 1 << template.size() as u8)
        });
        Self {
            rooms: rooms.try_into().expect("three floors"),
            presence: Presence { recent: Default::default(), totals: [[0; PLACES.len()]; 64] },
            secret_rooms: [0; 256],
            secret_sizes: Default::default(),
            lower_shapes: FxHashMap::default(),
            upper_shapes: FxHashMap::default(),
            sizes_of,
        }
    }

    pub(super) fn add(&mut self, generator: &Generator, seeds: impl Iterator<Item = LayoutSeed>) {
        let mut seeds = seeds.peekable();
        while seeds.peek().is_some() {
            for seed in seeds.by_ref().take(Presence::CAPACITY) {
                self.add_mansion(generator, seed);
            }
            self.presence.flush();
        }
    }

    #[inline(always)]
    fn add_mansion(&mut self, generator: &Generator, seed: LayoutSeed) {
        let mut visit = Visit { rooms: &mut self.rooms, seen: [0; 3] };
        let Some(shell) = generator.visit(seed, &mut visit) else { return };
        let [first, second, third] = visit.seen;
        self.presence.add([first, second, third, first | second | third]);
        self.secret_rooms[usize::from(shell.secret_rooms)] += 1;

        let sizes = |seen: Templates| -> Sizes {
            usize::from(self.sizes_of[(seen >> FIRST_SECRET) as usize % 256]) % SIZE_SETS
        };
        let (first, second, third) = (sizes(first), sizes(second), sizes(third));
        self.secret_sizes[first][second][third] += 1;
        let lower = self.lower_shapes.entry(shell.lower.hallway).or_default();
        lower[0][first] += 1;
        lower[1][second] += 1;
        self.upper_shapes.entry(shell.upper.hallway).or_default()[third] += 1;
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
        let forms: FxHashMap<usize, Form> = Form::all().map(|form| (form.shape(), form)).collect();
        for (floor, by_shape) in self.rooms.iter().enumerate() {
            for (&shape, &form) in &forms {
                for key in Board::FULL.cells() {
                    let counts = totals.coverage.iter_mut().zip(by_shape[shape][key.index()]);
                    for (coverage, count) in counts.filter(|&(_, count)| count > 0) {
                        for cell in (PackedRoom { key, form }).footprint().cells().cells() {
                            coverage[floor][cell.index()] += count as f64;
                        }
                    }
                }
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

fn sizes_in(sizes: Sizes) -> impl Iterator<Item = Size> {
    Size::ALL.into_iter().filter(move |&size| sizes >> size as usize & 1 == 1)
}
