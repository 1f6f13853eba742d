//! One mansion at a time, with its draws side by side in vectors.
//!
//! 1. [`packer`]: each floor's cells, from its [`prepared_grid`], are shuffled with [`draws`] that
//!    leap ahead in the stream, and claim their rooms and doors by look-up. That gives a
//!    [`packed_floor`], a byte for each room.
//! 2. [`furnisher`]: two look-ups give each room its door's side and its template.
//!
//! If a draw may have needed repeating, the whole mansion is made by the plain path. So is every
//! mansion of Bedrock Edition, whose stream can't leap.

mod draws;
mod furnisher;
mod packed_floor;
mod packer;
mod prepared_grid;

use std::{fmt, sync::LazyLock};

use fearless_simd::{Level, Simd, dispatch};
use mansion_base::{Edition, Version, simd};

use self::{
    draws::{Draws, MOST_DRAWS, Redraw},
    furnisher::Furnisher,
    packed_floor::PackedFloor,
    packer::{Order, Packer},
    prepared_grid::{GridPreparer, PreparedGrid},
};
use super::lower_grids::{LowerGrid, LowerGrids};
use crate::{
    compass::Rotation,
    floor::Floor,
    footprint::{PackedRoom, RoomShape},
    mansion::{Mansion, Rooms, Shell},
    seed::LayoutSeed,
    stages::staircase,
};

/// The tables that every version shares.
struct Tables {
    preparer: GridPreparer,
    packer: Packer,
    lower_grids: &'static LowerGrids,
    /// By the number of each of those.
    prepared: Vec<PreparedGrid>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let (preparer, lower_grids) = (GridPreparer::new(), LowerGrids::shared());
    let prepare = |&grid| dispatch!(Level::baseline(), simd => preparer.prepare(simd, grid));
    let prepared = lower_grids.grids.iter().map(|lower| prepare(lower.grid())).collect();
    Tables { preparer, packer: Packer::new(), lower_grids, prepared }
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
    furnisher: &'static Furnisher,
}

impl Generator {
    /// A generator of the mansions of `version`.
    pub fn new(version: Version) -> Self {
        let furnisher = Furnisher::of(version);
        let wastes_step = LayoutSeed::wastes_step(version);
        Self { version, wastes_step, level: simd::level(), tables: &TABLES, furnisher }
    }

    /// The same generator, held to one level of vector instructions, for tests and benchmarks.
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// The grid of floors 1 and 2 of `seed`, unless that takes a good part of the whole time.
    #[doc(hidden)]
    pub fn lower_grid(&self, seed: LayoutSeed) -> Option<&'static LowerGrid> {
        (self.version.edition() == Edition::Java).then(|| {
            let mut random = seed.stream_wasting(self.wastes_step);
            Rotation::drawn(&mut random);
            self.tables.lower_grids.draw(&mut random)
        })
    }

    /// Makes the mansion of `seed`.
    pub fn generate(&self, seed: LayoutSeed) -> Mansion {
        if self.version.edition() == Edition::Bedrock {
            return Mansion::generate(seed, self.version);
        }
        let (lower, upper) = Default::default();
        let shell = Shell { rotation: Rotation::None, lower, upper };
        let mut mansion = Mansion { version: self.version, shell, rooms: Rooms::new() };
        if let Err(Redraw) = dispatch!(self.level, simd => self.run(simd, seed, &mut mansion)) {
            mansion = Mansion::generate(seed, self.version);
        }
        mansion
    }

    /// This repeats the order of the draws in `stages/pipeline.rs`. Everything is inlined into it,
    /// so that it is compiled for each level of instructions.
    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, seed: LayoutSeed, mansion: &mut Mansion) -> Result<(), Redraw> {
        let Tables { preparer, packer, lower_grids, prepared } = self.tables;
        let mut random = seed.stream_wasting(self.wastes_step);
        let rotation = Rotation::drawn(&mut random);

        let lower = &prepared[lower_grids.draw(&mut random).number()];
        let (draws, order) = (&mut { Draws::BLANK }, &mut { Order::BLANK });
        let mut floors = [PackedFloor::EMPTY; 3];
        let [first, second, third] = &mut floors;
        // Not a loop over the floors: the compiler would hoist the kernel's constants out of it,
        // and then spill them.
        packer.pack(simd, lower, &mut random, (draws, order), first)?;
        packer.pack(simd, lower, &mut random, (draws, order), second)?;

        let suitable = second.pairs(simd) & lower.frontage;
        let key = suitable.cells().nth(random.below(suitable.len()) as usize).ok_or(Redraw)?;
        let stairs = PackedRoom { key, shape: RoomShape::pair(second.get(key).other_half()) };
        let grid = staircase::upper_grid(lower.grid.built(), stairs, &mut random, &mut ());
        if grid.is_some() {
            second.set(key.index(), second.get(key).staircase());
        }
        let upper = preparer.prepare(simd, grid.unwrap_or_default());
        packer.pack(simd, &upper, &mut random, (draws, order), third)?;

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
            for room in self.furnisher.furnish(floor, rooms, draws, &mut last_used) {
                mansion.rooms.push(room);
            }
        }
        mansion.shell = Shell { rotation, lower: lower.grid, upper: upper.grid };
        Ok(())
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("version", &self.version).finish_non_exhaustive()
    }
}
