//! Mansions that go through the steps side by side.

use std::mem;

use fearless_simd::{Level, dispatch, prelude::*};
use mansion_base::Version;

use super::{
    doors::Doors,
    floor::{Grids, MOST_ROOMS, RoomRows, Rooms},
    furnisher::{Furnisher, RoomDraws},
    row::{MOST_LANES, Row},
    small_draw::SmallDraw,
    sort::Numbered,
    staircase::Staircases,
    streams::{Order, Streams},
};
use crate::{
    board::Board,
    compass::Rotation,
    fast::lower_grids::LowerGrid,
    floor::{Floor, Grid},
    mansion::{Mansion, Shell},
};

/// How far a [`Group`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Floors 1 and 2 have their grid.
    Hallways,
    /// Floor 1 has its rooms.
    FirstPacked,
    /// Floor 2 has its rooms.
    SecondPacked,
    /// The staircase is picked, and floor 3 has its grid.
    Climbed,
    /// Floor 3 has its rooms.
    ThirdPacked,
    /// Every room has its door and its template.
    Furnished,
}

impl Stage {
    /// The floor whose rooms' kinds it tells, or tells better.
    pub const fn floor(self) -> Option<Floor> {
        match self {
            Self::FirstPacked => Some(Floor::First),
            Self::SecondPacked | Self::Climbed => Some(Floor::Second),
            Self::ThirdPacked => Some(Floor::Third),
            Self::Hallways | Self::Furnished => None,
        }
    }
}

/// Which mansion is in each lane.
pub(super) struct Seats {
    indices: [u32; MOST_LANES],
    lowers: [&'static LowerGrid; MOST_LANES],
}

impl Seats {
    /// Gives `lane` to the mansion at `index` in the batch.
    #[inline(always)]
    pub(super) fn take(&mut self, lane: usize, index: u32, lower: &'static LowerGrid) {
        (self.indices[lane % MOST_LANES], self.lowers[lane % MOST_LANES]) = (index, lower);
    }
}

/// Up to one mansion for each lane of a vector, all at the same [`Stage`].
///
/// Each kernel is dispatched by itself, so that it has every register and is compiled only once.
pub struct Group {
    level: Level,
    version: Version,
    doors: Doors,
    furnishers: [Furnisher; 3],

    stage: Stage,
    live: u64,
    pub(super) seats: Seats,
    pub(super) streams: Streams,
    /// The same as they were before floor 1's coins.
    first_streams: Streams,
    /// Those of floors 1 and 2, and those of floor 3.
    grids: [Grids; 2],
    floors: [Rooms; 3],
    staircases: Staircases,

    order: Order,
    steps: [Numbered; Board::CELLS],
    draws: RoomDraws,
    kinds: RoomRows,
}

impl Group {
    pub(super) fn new(version: Version, level: Level) -> Box<Self> {
        Box::new(Self {
            level,
            version,
            doors: Doors::new(),
            furnishers: Floor::ALL.map(|floor| Furnisher::new(floor, version)),
            stage: Stage::Hallways,
            live: 0,
            seats: Seats { indices: [0; _], lowers: [&LowerGrid::all()[0]; _] },
            streams: Streams::new(version.edition()),
            first_streams: Streams::new(version.edition()),
            grids: [Grids::EMPTY; 2],
            floors: [Rooms::EMPTY; 3],
            staircases: Staircases::EMPTY,
            order: [Row::ZERO; _],
            steps: [[Row::ZERO; 2]; _],
            draws: [[SmallDraw::BLANK; 2]; _],
            kinds: [Row::ZERO; _],
        })
    }

    /// Begins with the mansions in the first `seated` lanes, at least one.
    pub(super) fn begin(&mut self, seated: usize) -> &mut Self {
        (self.stage, self.live) = (Stage::Hallways, u64::MAX >> (MOST_LANES - seated));
        self
    }

    /// The vector instructions that it runs with.
    pub fn level(&self) -> Level {
        self.level
    }

    /// How many lanes those have.
    pub fn width(&self) -> usize {
        fn width<S: Simd>(_: S) -> usize {
            S::u8s::LEN
        }
        dispatch!(self.level, simd => width(simd))
    }

    /// The [set](super::each) of lanes with a mansion that has not been dropped.
    #[inline]
    pub fn live(&self) -> u64 {
        self.live
    }

    /// Drops all mansions but those in `lanes`. Nothing more is worked out for them.
    #[inline]
    pub fn keep(&mut self, lanes: u64) {
        self.live &= lanes;
    }

    /// The place in the batch of the seed in `lane`.
    #[inline]
    pub fn index(&self, lane: usize) -> usize {
        self.seats.indices[lane % MOST_LANES] as usize
    }

    /// The grid of floors 1 and 2 in `lane`.
    #[inline]
    pub fn lower(&self, lane: usize) -> &'static LowerGrid {
        self.seats.lowers[lane % MOST_LANES]
    }

    /// The grid of floor 3 in `lane`, from [`Stage::Climbed`] on.
    #[inline]
    pub fn upper(&self, lane: usize) -> Grid {
        self.staircases.upper(lane % MOST_LANES)
    }

    /// Takes the next step, and gives the stage that it has reached.
    ///
    /// This repeats the order of the draws in `stages/pipeline.rs`. A floor's coins follow its
    /// shuffle in the stream, but are tossed only once the mansion is known to go on.
    pub fn advance(&mut self) -> Stage {
        self.stage = match self.stage {
            Stage::Hallways => {
                self.read_lower_grids();
                self.pack(Floor::First);
                Stage::FirstPacked
            }
            Stage::FirstPacked => {
                self.put_off_first_coins();
                self.pack(Floor::Second);
                Stage::SecondPacked
            }
            Stage::SecondPacked => {
                self.toss_coins(Floor::Second);
                self.open_doors(Floor::Second);
                self.climb();
                Stage::Climbed
            }
            Stage::Climbed => {
                self.read_grids(Floor::Third);
                self.pack(Floor::Third);
                Stage::ThirdPacked
            }
            Stage::ThirdPacked => {
                self.toss_coins(Floor::Third);
                self.toss_first_coins();
                self.open_doors(Floor::First);
                self.open_doors(Floor::Third);
                Floor::ALL.into_iter().for_each(|floor| self.furnish(floor));
                Stage::Furnished
            }
            Stage::Furnished => Stage::Furnished,
        };
        self.stage
    }

    /// Takes every step that is left.
    pub fn finish(&mut self) {
        while self.advance() != Stage::Furnished {}
    }

    /// A row for each room of this stage's [`floor`](Stage::floor), with its
    /// [`RoomKind`](crate::fast::bounds::RoomKind).
    pub fn kinds(&mut self, floor: Floor) -> &[Row] {
        let (rooms, grids) = (&self.floors[floor.index()], &self.grids[grid_of(floor)]);
        let have_doors = self.stage == Stage::Climbed;
        let (doors, kinds) = (&self.doors, &mut self.kinds);
        dispatch!(self.level, simd => rooms.kinds(simd, (doors, grids), have_doors, kinds));
        &kinds[..rooms.len]
    }

    /// A row for each room of a furnished `floor`, with its template's index or
    /// [`NO_TEMPLATE`](super::NO_TEMPLATE).
    #[inline]
    pub fn templates(&self, floor: Floor) -> &[Row] {
        let rooms = &self.floors[floor.index()];
        &rooms.templates[..rooms.len % MOST_ROOMS]
    }

    /// Hands `take` the [`RoomCode`](crate::room::RoomCode)s of all rooms of a furnished `floor`,
    /// a few at a time and in no order. Some have [`NO_TEMPLATE`](super::NO_TEMPLATE).
    #[inline(always)]
    pub fn codes<S: Simd>(&self, simd: S, floor: Floor, take: impl FnMut(&[u16])) {
        self.floors[floor.index()].codes(simd, take);
    }

    /// The furnished mansion in `lane`, which has this `rotation`.
    pub fn mansion(&self, lane: usize, rotation: Rotation) -> Mansion {
        let floors = Floor::ALL.into_iter().zip(&self.floors);
        let rooms = floors.flat_map(|(floor, rooms)| rooms.of_lane(lane, floor)).collect();
        let shell = Shell { rotation, lower: *self.lower(lane).grid(), upper: self.upper(lane) };
        Mansion { version: self.version, shell, rooms }
    }

    /// The boards of floor 3 are not needed yet, so those of floors 1 and 2 pass through them.
    fn read_lower_grids(&mut self) {
        let (width, snakes) = (self.width(), &mut self.staircases.snakes);
        for (lane, lower) in self.seats.lowers.iter().enumerate().take(width) {
            let grid = lower.grid();
            (snakes.rooms[lane], snakes.hallways[lane]) = (grid.rooms, grid.hallway);
            snakes.outlines[lane] = grid.rooms | grid.hallway | Grid::ENTRANCE_HALL;
        }
        self.read_grids(Floor::First);
    }

    fn read_grids(&mut self, floor: Floor) {
        let (grids, snakes) = (&mut self.grids[grid_of(floor)], &self.staircases.snakes);
        dispatch!(self.level, simd => grids.fill(simd, &snakes.rooms, &snakes.hallways));
    }

    fn pack(&mut self, floor: Floor) {
        let Self { level, live, streams, order, steps, .. } = self;
        let (rooms, grids) = (&mut self.floors[floor.index()], &self.grids[grid_of(floor)]);
        let len = dispatch!(*level, simd => grids.shuffle(simd, *live, streams, order));
        dispatch!(*level, simd => rooms.pack(simd, *live, (grids, order), &mut steps[..len]));
    }

    fn toss_coins(&mut self, floor: Floor) {
        let rooms = &mut self.floors[floor.index()];
        dispatch!(self.level, simd => {
            rooms.keep(simd, self.live);
            rooms.toss_coins(simd, &mut self.streams);
        });
    }

    /// Only furnishing needs floor 1's doors, so streams that can leap pass over its coins for now.
    fn put_off_first_coins(&mut self) {
        let (Streams::Java(streams), Streams::Java(kept)) =
            (&mut self.streams, &mut self.first_streams)
        else {
            return self.toss_coins(Floor::First);
        };
        kept.clone_from(streams);
        let rooms = &self.floors[Floor::First.index()];
        dispatch!(self.level, simd => rooms.skip_coins(simd, streams));
    }

    fn toss_first_coins(&mut self) {
        if let Streams::Java(_) = self.streams {
            mem::swap(&mut self.streams, &mut self.first_streams);
            self.toss_coins(Floor::First);
            mem::swap(&mut self.streams, &mut self.first_streams);
        }
    }

    fn open_doors(&mut self, floor: Floor) {
        let (rooms, grids) = (&mut self.floors[floor.index()], &self.grids[grid_of(floor)]);
        dispatch!(self.level, simd => rooms.open_doors(simd, (&self.doors, grids)));
    }

    fn climb(&mut self) {
        let Self { level, live, staircases, steps, floors: [_, rooms, _], .. } = self;
        dispatch!(*level, simd => staircases.list(simd, rooms, steps));
        match &mut self.streams {
            Streams::Java(streams) => {
                if !dispatch!(*level, simd => staircases.climb(simd, streams)) {
                    staircases.climb_each(*live, &mut **streams);
                }
            }
            Streams::Bedrock(streams) => staircases.climb_each(*live, streams),
        }
        dispatch!(*level, simd => staircases.mark(simd, rooms));
    }

    fn furnish(&mut self, floor: Floor) {
        let (rooms, furnisher) = (&mut self.floors[floor.index()], &self.furnishers[floor.index()]);
        dispatch!(self.level, simd => {
            rooms.keep(simd, self.live);
            furnisher.furnish(simd, (rooms, self.live), &mut self.streams, &mut self.draws);
        });
    }
}

/// Floors 1 and 2 share their grid.
fn grid_of(floor: Floor) -> usize {
    usize::from(floor == Floor::Third)
}
