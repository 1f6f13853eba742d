//! The same mansions as [`stages`](crate::stages) makes, about five times as fast.
//!
//! The rules for snakes, claims, doors and templates are not written again here. At start-up the
//! functions of `stages` are run on every case, and their answers fill look-up tables.
//!
//! The driver, [`Generator::run`], *is* a second implementation. It repeats the order of the steps
//! and of their draws, and the pick of the staircase, from `stages/pipeline.rs`. Only tests hold
//! the two equal (`tests/layout/fast.rs`), so a change to one must be made in the other. It goes:
//!
//! 1. [`lower_grids`]: a state machine turns the snakes' draws into the grid of floors 1 and 2,
//!    which comes with its [`prepared_grid`].
//! 2. [`packer`]: each floor's cells are shuffled, with [`draws`] made side by side in vectors, and
//!    claim their rooms and doors by look-up. That gives a [`packed_floor`], a byte for each room.
//! 3. The staircase is picked. Floor 3 has too many grids to tabulate, so its snake runs plainly.
//! 4. [`furnisher`]: two look-ups give each room its door's side and its template.
//!
//! The rooms go to a [`Visitor`], so that a tally need not keep them. After each step the visitor
//! can look at the [`bounds`] on the rooms so far, and a query often stops there. If a draw may
//! have needed repeating, which the vectors can't do, the whole mansion is made by the plain path.
//! So is every mansion of Bedrock Edition, whose stream can't leap.

mod bounds;
mod draws;
mod furnisher;
mod lower_grids;
mod packed_floor;
mod packer;
mod prepared_grid;
mod visitor;

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use fearless_simd::{Level, Simd, dispatch};
use mansion_base::{Edition, Version, simd};

use self::{
    draws::{Draws, MOST_DRAWS, Redraw},
    furnisher::Furnisher,
    lower_grids::{LowerGrid, LowerGrids},
    packed_floor::PackedFloor,
    packer::{Order, Packer},
    prepared_grid::{GridPreparer, PreparedGrid},
};
use crate::{
    compass::Rotation,
    floor::{Floor, Grid},
    footprint::PackedRoom,
    mansion::{Mansion, Rooms, Shell},
    seed::LayoutSeed,
    stages::staircase,
};

pub use self::{bounds::RoomBounds, visitor::Visitor};

/// The tables that every version shares.
struct Tables {
    preparer: GridPreparer,
    packer: Packer,
    lower_grids: LowerGrids,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let preparer = GridPreparer::new();
    let lower_grids = LowerGrids::new(|grid| {
        let mut bounds = RoomBounds::UNKNOWN;
        bounds.learn_grid(Floor::First, &grid);
        bounds.learn_grid(Floor::Second, &grid);
        let prepared = dispatch!(Level::baseline(), simd => preparer.prepare(simd, grid));
        LowerGrid { prepared, bounds }
    });
    Tables { preparer, packer: Packer::new(), lower_grids }
});

/// Makes the same mansions as [`Mansion::generate`], and those of Java Edition many times faster.
///
/// The first generator of a program spends a few milliseconds on tables. After that, making a
/// mansion allocates nothing. Clones are cheap, and threads can share one.
///
/// ```
/// use mansion_layout::{Generator, LayoutSeed, Mansion, Version};
///
/// let generator = Generator::new(Version::NEWEST);
/// let seed = LayoutSeed::from_bits(1234);
/// assert_eq!(generator.generate(seed), Mansion::generate(seed, Version::NEWEST));
/// ```
#[derive(Clone)]
pub struct Generator {
    version: Version,
    /// Looked up once, and not for each mansion.
    wastes_step: bool,
    level: Level,
    tables: &'static Tables,
    furnisher: Arc<Furnisher>,
}

impl Generator {
    /// A generator of the mansions of `version`.
    pub fn new(version: Version) -> Self {
        let furnisher = Arc::new(Furnisher::new(version));
        let wastes_step = LayoutSeed::wastes_step(version);
        Self { version, wastes_step, level: simd::level(), tables: &TABLES, furnisher }
    }

    /// The same generator, held to one level of vector instructions, for tests and benchmarks.
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Makes the mansion of `seed`.
    pub fn generate(&self, seed: LayoutSeed) -> Mansion {
        let (lower, upper) = Default::default();
        let shell = Shell { rotation: Rotation::None, lower, upper };
        let mut mansion = Mansion { version: self.version, shell, rooms: Rooms::new() };
        self.visit([seed], &mut mansion);
        mansion
    }

    /// Hands the mansion of each seed to `visitor`.
    #[inline]
    pub fn visit(&self, seeds: impl IntoIterator<Item = LayoutSeed>, visitor: &mut impl Visitor) {
        if self.version.edition() == Edition::Bedrock {
            return seeds.into_iter().for_each(|seed| self.visit_plainly(seed, visitor));
        }
        dispatch!(self.level, simd => {
            let mut scratch = None;
            for seed in seeds {
                if let Err(Redraw) = self.run(simd, seed, &mut scratch, visitor) {
                    self.visit_plainly(seed, visitor);
                }
            }
        });
    }

    #[cold]
    fn visit_plainly(&self, seed: LayoutSeed, visitor: &mut impl Visitor) {
        let mansion = Mansion::generate(seed, self.version);
        Floor::ALL
            .into_iter()
            .for_each(|floor| visitor.visit_floor(floor, mansion.rooms_on(floor)));
        visitor.finish(&mansion.shell);
    }

    /// Everything is inlined into this, so that it is compiled for each level of instructions.
    #[inline(always)]
    fn run<S: Simd, V: Visitor>(
        &self,
        simd: S,
        seed: LayoutSeed,
        scratch: &mut Option<Scratch>,
        visitor: &mut V,
    ) -> Result<(), Redraw> {
        let Tables { preparer, packer, lower_grids } = self.tables;
        let mut random = seed.stream_wasting(self.wastes_step);
        let rotation = Rotation::drawn(&mut random);

        let LowerGrid { prepared: lower, bounds } = lower_grids.draw(&mut random);
        if V::STOPS_EARLY && visitor.is_satisfied(bounds) {
            return Ok(());
        }
        let mut bounds = *bounds;
        let Scratch { draws, order, floors } = scratch.get_or_insert_with(|| Scratch::BLANK);
        let [first, second, third] = floors;
        // Not a loop over the floors: the compiler would hoist the kernel's constants out of it,
        // and then spill them.
        packer.pack(simd, lower, &mut random, (draws, order), first)?;
        if settles(simd, visitor, &mut bounds, Floor::First, first, lower) {
            return Ok(());
        }
        packer.pack(simd, lower, &mut random, (draws, order), second)?;
        if settles(simd, visitor, &mut bounds, Floor::Second, second, lower) {
            return Ok(());
        }

        let [_, pairs, _] = second.by_size(simd);
        let suitable = pairs & lower.frontage;
        let key = suitable.cells().nth(random.below(suitable.len()) as usize).ok_or(Redraw)?;
        let stairs = PackedRoom { key, shape: second.shape_with_door(key).ok_or(Redraw)? };
        let grid = staircase::upper_grid(lower.grid.built(), stairs, &mut random, &mut ());
        if grid.is_some() {
            second.make_staircase(key);
        }
        let grid: Grid = grid.unwrap_or_default();
        if V::STOPS_EARLY {
            bounds.learn_grid(Floor::Third, &grid);
            if visitor.is_satisfied(&bounds) {
                return Ok(());
            }
        }
        let upper = preparer.prepare(simd, grid);
        packer.pack(simd, &upper, &mut random, (draws, order), third)?;
        if settles(simd, visitor, &mut bounds, Floor::Third, third, &upper) {
            return Ok(());
        }

        let rooms: u32 = floors.iter().map(|packed| packed.keys.len()).sum();
        let count = Furnisher::DRAWS_PER_ROOM * rooms as usize;
        if count > MOST_DRAWS {
            return Err(Redraw);
        }
        draws.draw_bytes(simd, random, count)?;
        let mut last_used = Draws::FIRST - 1;
        for (floor, prepared) in Floor::ALL.into_iter().zip([lower, lower, &upper]) {
            let packed = &mut floors[floor.index()];
            packed.add_sides(simd, prepared);
            let rooms = packed.keys.cells().map(|key| (key, packed.get(key)));
            visitor.visit_floor(floor, self.furnisher.furnish(floor, rooms, draws, &mut last_used));
        }
        visitor.finish(&Shell { rotation, lower: lower.grid, upper: grid });
        Ok(())
    }
}

/// Enters a packed floor in the bounds, and asks whether that is enough for `visitor`.
#[inline(always)]
fn settles<S: Simd, V: Visitor>(
    simd: S,
    visitor: &mut V,
    bounds: &mut RoomBounds,
    floor: Floor,
    packed: &PackedFloor,
    prepared: &PreparedGrid,
) -> bool {
    V::STOPS_EARLY && {
        bounds.learn_rooms(floor, packed.by_size(simd), prepared.frontage);
        visitor.is_satisfied(bounds)
    }
}

/// Buffers that are cleared once for many mansions, and not at all if none gets packed.
struct Scratch {
    draws: Draws,
    order: Order,
    floors: [PackedFloor; 3],
}

impl Scratch {
    const BLANK: Self =
        Self { draws: Draws::BLANK, order: Order::BLANK, floors: [PackedFloor::EMPTY; 3] };
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("version", &self.version).finish_non_exhaustive()
    }
}
