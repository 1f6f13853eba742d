//! The same mansions as [`stages`](crate::stages) makes, from tables that its rules fill.

mod census;
mod draws;
mod furnisher;
mod layout;
mod lower_grids;
mod packer;
mod seats;
mod visitor;

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use fearless_simd::{Level, Simd, dispatch};
use mansion_base::{Version, simd};

use self::{
    draws::{Draws, MOST_DRAWS, Redraw},
    furnisher::Furnisher,
    layout::{Layout, LayoutMaker},
    lower_grids::{LowerGrid, LowerGrids},
    packer::{Order, Packer},
    seats::Seats,
};
use crate::{
    compass::Rotation,
    floor::{Floor, Grid},
    footprint::PackedRoom,
    mansion::{Mansion, Rooms, Shell},
    seed::LayoutSeed,
    stages::staircase,
};

pub use self::{census::Census, visitor::Visitor};

/// The tables that every version shares.
struct Tables {
    layouts: LayoutMaker,
    packer: Packer,
    lower_grids: LowerGrids,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let layouts = LayoutMaker::new();
    let lower_grids = LowerGrids::new(|grid| {
        let mut census = Census::UNKNOWN;
        census.learn_grid(Floor::First, &grid);
        census.learn_grid(Floor::Second, &grid);
        let layout = dispatch!(Level::baseline(), simd => layouts.layout(simd, grid));
        LowerGrid { layout, census }
    });
    Tables { layouts, packer: Packer::new(), lower_grids }
});

/// Makes the same mansions as [`Mansion::generate`], many times faster.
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
    level: Level,
    tables: &'static Tables,
    furnisher: Arc<Furnisher>,
}

impl Generator {
    /// A generator of the mansions of `version`.
    pub fn new(version: Version) -> Self {
        let furnisher = Arc::new(Furnisher::new(version));
        Self { version, level: simd::level(), tables: &TABLES, furnisher }
    }

    #[doc(hidden)]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Makes the mansion of `seed`.
    pub fn generate(&self, seed: LayoutSeed) -> Mansion {
        let (lower, upper) = Default::default();
        let shell = Shell { rotation: Rotation::None, lower, upper, secret_rooms: 0 };
        let mut mansion = Mansion { version: self.version, shell, rooms: Rooms::new() };
        self.visit([seed], &mut mansion);
        mansion
    }

    /// Hands the mansion of each seed to `visitor`.
    #[doc(hidden)]
    #[inline]
    pub fn visit(&self, seeds: impl IntoIterator<Item = LayoutSeed>, visitor: &mut impl Visitor) {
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
        let Tables { layouts, packer, lower_grids } = self.tables;
        let (rotation, mut random) = seed.start(self.version);

        let LowerGrid { layout: lower, census } = lower_grids.draw(&mut random);
        if V::STOPS_EARLY && visitor.is_satisfied(census) {
            return Ok(());
        }
        let mut census = *census;
        let Scratch { draws, order, floors } = scratch.get_or_insert_with(|| Scratch::BLANK);
        let [first, second, third] = floors;
        // Not a loop over the floors: the compiler would hoist the kernel's constants out of it,
        // and then spill them.
        packer.pack(simd, lower, &mut random, (draws, order), first)?;
        if settles(simd, visitor, &mut census, Floor::First, first, lower) {
            return Ok(());
        }
        packer.pack(simd, lower, &mut random, (draws, order), second)?;
        if settles(simd, visitor, &mut census, Floor::Second, second, lower) {
            return Ok(());
        }

        let [_, pairs, _] = second.by_size(simd);
        let suitable = pairs & lower.frontage;
        let key = suitable.cells().nth(random.below(suitable.len()) as usize).ok_or(Redraw)?;
        let stairs = PackedRoom { key, form: second.form_with_door(key).ok_or(Redraw)? };
        let grid = staircase::upper_grid(lower.grid.built(), stairs, &mut random, &mut ());
        if grid.is_some() {
            second.make_staircase(key);
        }
        let grid: Grid = grid.unwrap_or_default();
        if V::STOPS_EARLY {
            census.learn_grid(Floor::Third, &grid);
            if visitor.is_satisfied(&census) {
                return Ok(());
            }
        }
        let upper = layouts.layout(simd, grid);
        packer.pack(simd, &upper, &mut random, (draws, order), third)?;
        if settles(simd, visitor, &mut census, Floor::Third, third, &upper) {
            return Ok(());
        }

        let rooms: u32 = floors.iter().map(|seats| seats.keys.len()).sum();
        let count = Furnisher::DRAWS_PER_ROOM * rooms as usize;
        if count > MOST_DRAWS {
            return Err(Redraw);
        }
        draws.draw_digests(simd, random, count)?;
        let (mut last_used, mut secret_rooms) = (Draws::FIRST - 1, 0);
        for (floor, layout) in Floor::ALL.into_iter().zip([lower, lower, &upper]) {
            let seats = &mut floors[floor.index()];
            seats.add_sides(simd, layout);
            secret_rooms += (seats.keys - layout.frontage).len() as u8;
            let seats = seats.keys.cells().map(|key| (key, seats.get(key)));
            visitor.visit_floor(floor, self.furnisher.furnish(floor, seats, draws, &mut last_used));
        }
        visitor.finish(&Shell { rotation, lower: lower.grid, upper: grid, secret_rooms });
        Ok(())
    }
}

/// Enters a packed floor in the census, and asks whether that is enough for `visitor`.
#[inline(always)]
fn settles<S: Simd, V: Visitor>(
    simd: S,
    visitor: &mut V,
    census: &mut Census,
    floor: Floor,
    seats: &Seats,
    layout: &Layout,
) -> bool {
    V::STOPS_EARLY && {
        census.learn_rooms(floor, seats.by_size(simd), layout.frontage);
        visitor.is_satisfied(census)
    }
}

/// Buffers that are cleared once for many mansions, and not at all if none gets packed.
struct Scratch {
    draws: Draws,
    order: Order,
    floors: [Seats; 3],
}

impl Scratch {
    const BLANK: Self =
        Self { draws: Draws::BLANK, order: Order::BLANK, floors: [Seats::EMPTY; 3] };
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("version", &self.version).finish_non_exhaustive()
    }
}
