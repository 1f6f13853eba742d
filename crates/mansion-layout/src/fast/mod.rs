//! The same mansions as [`stages`](crate::stages) makes, from tables that its rules fill.

mod census;
mod draws;
mod furnisher;
mod lower_grids;
mod packer;

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use fearless_simd::{Level, Simd, dispatch};

pub use self::census::Census;
use self::{
    draws::{MOST_DRAWS, Redraw},
    furnisher::Furnisher,
    lower_grids::{LowerGrid, LowerGrids},
    packer::{Packed, Packer},
};
use crate::{
    catalogue::Size,
    floor::{Floor, Grid},
    footprint::PackedRoom,
    mansion::{Mansion, Rooms, Shell},
    room::Room,
    seed::LayoutSeed,
    simd,
    stages::staircase,
    version::Version,
};

/// Takes a mansion's rooms as they are furnished.
pub trait Visitor {
    /// Whether [`is_satisfied`](Self::is_satisfied) is worth asking.
    const STOPS_EARLY: bool = false;

    /// Asked after each stage. If so, the mansion is dropped before any room is visited.
    fn is_satisfied(&mut self, _known: &Census) -> bool {
        false
    }

    /// Takes the next room, in the game's order.
    fn visit(&mut self, room: Room);
}

impl Visitor for Rooms {
    #[inline(always)]
    fn visit(&mut self, room: Room) {
        self.push(room);
    }
}

/// The tables that every version shares.
struct Tables {
    packer: Packer,
    lower_grids: LowerGrids,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let packer = Packer::new();
    let lower_grids = LowerGrids::new(|grid| {
        let mut census = Census::UNKNOWN;
        census.learn_grid(Floor::First, &grid);
        census.learn_grid(Floor::Second, &grid);
        let layout = dispatch!(Level::baseline(), simd => packer.layout(simd, grid));
        LowerGrid { layout, census }
    });
    Tables { packer, lower_grids }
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
        let mut rooms = Rooms::new();
        let shell = self.visit(seed, &mut rooms).expect("this visitor never stops early");
        Mansion { version: self.version, shell, rooms }
    }

    /// Hands each room of the mansion to `visitor`. Gives `None` if that stopped it early.
    #[doc(hidden)]
    #[inline]
    pub fn visit(&self, seed: LayoutSeed, visitor: &mut impl Visitor) -> Option<Shell> {
        dispatch!(self.level, simd => self.run(simd, seed, visitor))
            .unwrap_or_else(|Redraw| Some(self.visit_plainly(seed, visitor)))
    }

    #[cold]
    fn visit_plainly(&self, seed: LayoutSeed, visitor: &mut impl Visitor) -> Shell {
        let mansion = Mansion::generate(seed, self.version);
        mansion.rooms.into_iter().for_each(|room| visitor.visit(room));
        mansion.shell
    }

    /// Everything is inlined into this, so that it is compiled for each level of instructions.
    #[inline(always)]
    fn run<S: Simd, V: Visitor>(
        &self,
        simd: S,
        seed: LayoutSeed,
        visitor: &mut V,
    ) -> Result<Option<Shell>, Redraw> {
        let Tables { packer, lower_grids } = self.tables;
        let (rotation, mut random) = seed.start(self.version);

        let LowerGrid { layout: lower, census } = lower_grids.draw(&mut random);
        if V::STOPS_EARLY && visitor.is_satisfied(census) {
            return Ok(None);
        }
        let mut census = *census;
        let mut floors = [Packed::EMPTY; 3];
        for floor in [Floor::First, Floor::Second] {
            let packed = &mut floors[floor.index()];
            packer.pack(simd, lower, &mut random, packed)?;
            if V::STOPS_EARLY && visitor.is_satisfied(count_rooms(simd, floor, packed, &mut census))
            {
                return Ok(None);
            }
        }

        let [_, second, third] = &mut floors;
        let [wide, tall, secret] = second.wide_tall_secret(simd);
        let suitable = (wide | tall) - (wide & tall) - secret;
        let Some(key) = suitable.cells().nth(random.below(suitable.len()) as usize) else {
            return Err(Redraw);
        };
        let stairs = PackedRoom { key, form: second.form(key) };
        let grid = staircase::upper_grid(lower.grid.built(), stairs, &mut random, &mut ());
        if grid.is_some() {
            second.set(key, stairs.form.staircase());
        }
        let grid: Grid = grid.unwrap_or_default();
        if V::STOPS_EARLY {
            census.learn_grid(Floor::Third, &grid);
            census.has_floor_3 = Some(!grid.hall.is_empty());
            if visitor.is_satisfied(&census) {
                return Ok(None);
            }
        }
        let upper = packer.layout(simd, grid);
        packer.pack(simd, &upper, &mut random, third)?;
        if V::STOPS_EARLY
            && visitor.is_satisfied(count_rooms(simd, Floor::Third, third, &mut census))
        {
            return Ok(None);
        }

        let keys = [floors[0].keys(simd), floors[1].keys(simd), floors[2].keys(simd)];
        let rooms = keys[0].len() + keys[1].len() + keys[2].len();
        let count = Furnisher::DRAWS_PER_ROOM * rooms as usize;
        if count > MOST_DRAWS {
            return Err(Redraw);
        }
        let (mut digests, mut next) = ([0; 256], 0);
        draws::digests(simd, random, count, &mut digests)?;
        for (floor, layout) in Floor::ALL.into_iter().zip([lower, lower, &upper]) {
            for key in keys[floor.index()].cells() {
                let packed = PackedRoom { key, form: floors[floor.index()].form(key) };
                let sides = layout.frontage.sides(key);
                visitor.visit(self.furnisher.furnish(floor, packed, sides, &digests, &mut next));
            }
        }
        let (below, above) = (lower.grid.hallway.beside(), grid.hallway.beside());
        let secret_rooms =
            ((keys[0] - below).len() + (keys[1] - below).len() + (keys[2] - above).len()) as u8;
        Ok(Some(Shell { rotation, lower: lower.grid, upper: grid, secret_rooms }))
    }
}

/// Enters a packed floor in the census.
#[inline(always)]
fn count_rooms<'a, S: Simd>(
    simd: S,
    floor: Floor,
    packed: &Packed,
    census: &'a mut Census,
) -> &'a Census {
    let [wide, tall, secret] = packed.wide_tall_secret(simd);
    let by_size = [packed.keys(simd) - wide - tall, (wide | tall) - (wide & tall), wide & tall];
    for (size, keys) in Size::ALL.into_iter().zip(by_size) {
        census.learn_count(Census::slot(floor, size, false), (keys - secret).len());
        census.learn_count(Census::slot(floor, size, true), (keys & secret).len());
    }
    census
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("version", &self.version).finish_non_exhaustive()
    }
}
