//! One floor of every mansion in a group, as the steps fill it in.

use fearless_simd::prelude::*;

use super::{
    boards::{BoardBytes, Boards, CellList, Columns},
    doors::Doors,
    java_streams::JavaStreams,
    packer,
    row::{Mask, Row, Table, bits_if, less, splat},
    sort::{self, Numbered},
    streams::{Order, Streams},
};
use crate::{
    board::{Board, Cell},
    catalogue::Template,
    compass::Heading,
    fast::{bounds::RoomKind, room_byte::RoomByte},
    floor::Floor,
    room::{Room, RoomCode},
};

/// No floor has this many rooms.
pub(super) const MOST_ROOMS: usize = 32;
/// A row for each room of a floor.
pub(super) type RoomRows = [Row; MOST_ROOMS];

/// The key of a room that a lane does not have. It sorts after every cell.
pub(super) const NO_KEY: u8 = Board::CELLS as u8;
/// The template index of a room that a lane does not have.
pub const NO_TEMPLATE: u8 = 63;

/// Each lane's grid for one floor.
pub(super) struct Grids {
    list: CellList,
    rooms: Columns,
    hallway: Columns,
}

impl Grids {
    pub(super) const EMPTY: Self =
        Self { list: CellList::EMPTY, rooms: Columns::EMPTY, hallway: Columns::EMPTY };

    /// Cuts each lane's `rooms` and `hallways` into bytes.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, rooms: &Boards, hallways: &Boards) {
        let rooms = BoardBytes::of(simd, rooms);
        self.list.fill(simd, &rooms);
        self.rooms.fill(simd, &rooms);
        self.hallway.fill(simd, &BoardBytes::of(simd, hallways));
    }

    /// Shuffles the room cells of the `live` lanes, and gives the most that any has.
    #[inline(always)]
    pub(super) fn shuffle<S: Simd>(
        &self,
        simd: S,
        live: u64,
        streams: &mut Streams,
        order: &mut Order,
    ) -> usize {
        let lens =
            self.list.len.load(simd) & bits_if::<S>(Mask::<S>::from_bitmask(simd, live), 0xFF);
        streams.shuffle(simd, lens, order);
        lens.reduce_max().into()
    }
}

/// Each lane's rooms on one floor. Past a lane's count, the rows mean nothing unless said.
pub(super) struct Rooms {
    counts: Row,
    /// The most rooms that any lane has.
    pub(super) len: usize,
    /// In the order of the claims, with the coins for their doors.
    footprints: RoomRows,
    coins: [[Row; 2]; MOST_ROOMS],
    /// The rest is in the order of the key cells, which end with [`NO_KEY`].
    pub(super) keys: RoomRows,
    /// [`RoomByte`]s.
    pub(super) bytes: RoomRows,
    pub(super) sides: RoomRows,
    /// These end with [`NO_TEMPLATE`].
    pub(super) templates: RoomRows,
}

impl Rooms {
    pub(super) const EMPTY: Self = {
        let (blank, coins) = ([Row::ZERO; MOST_ROOMS], [[Row::ZERO; 2]; MOST_ROOMS]);
        Self {
            counts: Row::ZERO,
            len: 0,
            footprints: blank,
            coins,
            keys: blank,
            bytes: blank,
            sides: blank,
            templates: blank,
        }
    };

    /// Forgets the rooms of all but the `live` lanes, so that no rows are worked on for them.
    #[inline(always)]
    pub(super) fn keep<S: Simd>(&mut self, simd: S, live: u64) {
        let counts =
            self.counts.load(simd) & bits_if::<S>(Mask::<S>::from_bitmask(simd, live), 0xFF);
        self.counts.store(simd, counts);
        self.len = usize::from(counts.reduce_max()) % MOST_ROOMS;
    }

    /// How many rooms `lane` has.
    pub(super) fn count(&self, lane: usize) -> usize {
        self.counts.0[lane].into()
    }

    /// The lanes that have a room with this `number`.
    #[inline(always)]
    pub(super) fn has<S: Simd>(&self, simd: S, number: usize) -> Mask<S> {
        less::<S>(Row::of(number).load(simd), self.counts.load(simd))
    }

    /// Packs the `live` lanes' cells in this `order`, with one of `steps` for each.
    #[inline(always)]
    pub(super) fn pack<S: Simd>(
        &mut self,
        simd: S,
        live: u64,
        (grids, order): (&Grids, &Order),
        steps: &mut [Numbered],
    ) {
        let counts = packer::pack(simd, (&grids.list, order), grids.rooms.load(simd), steps);
        self.counts.store(simd, counts);
        self.keep(simd, live);
        sort::close_gaps(simd, steps, self.len, &mut self.footprints);
    }

    /// Fills `kinds` with the packed rooms' [`RoomKind`]s, which are more exact once they
    /// `have_doors`.
    #[inline(always)]
    pub(super) fn kinds<S: Simd>(
        &self,
        simd: S,
        (doors, grids): (&Doors, &Grids),
        have_doors: bool,
        kinds: &mut RoomRows,
    ) {
        for (room, row) in kinds[..self.len % MOST_ROOMS].iter_mut().enumerate() {
            let kind = match have_doors {
                true => doors.kinds_of_bytes(simd, self.bytes[room].load(simd)),
                false => doors.kinds(simd, &self.footprints[room], &grids.hallway),
            };
            row.store(simd, self.has(simd, room).select(kind, splat(simd, RoomKind::NONE.0)));
        }
    }

    #[inline(always)]
    pub(super) fn toss_coins<S: Simd>(&mut self, simd: S, streams: &mut Streams) {
        streams.toss_pairs(simd, self.counts.load(simd), &mut self.coins[..self.len]);
    }

    /// Moves `streams` on as [`toss_coins`](Self::toss_coins) would.
    #[inline(always)]
    pub(super) fn skip_coins<S: Simd>(&self, simd: S, streams: &mut JavaStreams) {
        streams.skip_pairs(simd, self.counts.load(simd));
    }

    /// Gives each room its key cell and its byte, and sorts them.
    #[inline(always)]
    pub(super) fn open_doors<S: Simd>(&mut self, simd: S, (doors, grids): (&Doors, &Grids)) {
        for room in 0..self.len % MOST_ROOMS {
            let (key, byte) =
                doors.open(simd, (&self.footprints[room], &self.coins[room]), &grids.hallway);
            let key = self.has(simd, room).select(key, splat(simd, NO_KEY));
            self.keys[room].store(simd, key);
            self.bytes[room].store(simd, byte);
        }
        sort::by_keys(simd, &mut self.keys, &mut self.bytes, self.len);
    }

    /// Hands `take` the [`RoomCode`]s of all furnished rooms, a vector at a time.
    #[inline(always)]
    pub(super) fn codes<S: Simd>(&self, simd: S, mut take: impl FnMut(&[u16])) {
        for room in 0..self.len % MOST_ROOMS {
            let geometries = Table(RoomByte::GEOMETRIES).at(simd, self.bytes[room].load(simd) >> 4);
            let low = geometries << RoomCode::SHAPE_SHIFT | self.keys[room].load(simd);
            let high = self.templates[room].load(simd) << (RoomCode::TEMPLATE_SHIFT - 8)
                | geometries >> (8 - RoomCode::SHAPE_SHIFT);
            let (first, second) = low.interleave(high);
            take(S::u16s::from_bytes(first).as_slice());
            take(S::u16s::from_bytes(second).as_slice());
        }
    }

    /// The furnished rooms of one `lane`.
    pub(super) fn of_lane(&self, lane: usize, floor: Floor) -> impl Iterator<Item = Room> {
        (0..self.count(lane)).map(move |room| {
            let of = |rows: &RoomRows| rows[room].0[lane];
            let shape = RoomByte(of(&self.bytes)).shape().expect("it is a room");
            let code = RoomCode::new(shape, Template(of(&self.templates))).at(Cell(of(&self.keys)));
            Room { floor, code, door_side: Heading::ALL[usize::from(of(&self.sides))] }
        })
    }
}
