//! The staircase, and floor 3's grid.

use fearless_simd::prelude::*;

use super::{
    floor::{MOST_ROOMS, NO_KEY, RoomRows, Rooms},
    java_streams::JavaStreams,
    row::{Row, count_if, each, nth_bit, ones, splat},
    snakes::{ENDED, Snakes},
    sort::{self, Numbered},
    streams::EachLane,
};
use crate::{
    board::Cell,
    compass::Heading,
    fast::room_byte::RoomByte,
    floor::Grid,
    footprint::{PackedRoom, RoomShape},
    stages::{draws::Draws, staircase},
};

/// Each lane's way from floor 2 to floor 3.
pub(super) struct Staircases {
    /// The ones that it can have, and how many they are. Each is four times its key cell, and the
    /// heading from there to its landing.
    choices: RoomRows,
    counts: Row,
    /// The key cell of the one that it has, or [`NO_KEY`].
    keys: Row,
    pub(super) snakes: Snakes,
}

impl Staircases {
    pub(super) const EMPTY: Self =
        Self { choices: [Row::ZERO; _], counts: Row::ZERO, keys: Row::ZERO, snakes: Snakes::EMPTY };

    /// Lists the 1x2 `rooms` of floor 2 that have a door.
    #[inline(always)]
    pub(super) fn list<S: Simd>(&mut self, simd: S, rooms: &Rooms, scratch: &mut [Numbered]) {
        let (entries, mut counts) = (&mut scratch[..rooms.len % MOST_ROOMS], splat(simd, 0));
        for (room, [stairs, number]) in entries.iter_mut().enumerate() {
            let bytes = rooms.bytes[room].load(simd);
            let from_pairs = bytes - RoomByte::FIRST_1X2;
            let is_pair = from_pairs.simd_lt(RoomByte::FIRST_2X2 - RoomByte::FIRST_1X2);
            // The shapes of a 1x2 are numbered as the ways to its other half.
            stairs.store(simd, rooms.keys[room].load(simd) << 2 | from_pairs >> 4);
            number.store(simd, counts);
            let has_door = !(bytes & 0x0F).simd_eq(0);
            counts = count_if::<S>(counts, is_pair & has_door & rooms.has(simd, room));
        }
        self.counts.store(simd, counts);
        sort::close_gaps(simd, entries, counts.reduce_max().into(), &mut self.choices);
    }

    /// Picks one of them and lays out floor 3. If a draw may have to be repeated, this leaves the
    /// `streams` as they were and says no.
    #[inline(always)]
    pub(super) fn climb<S: Simd>(&mut self, simd: S, streams: &mut JavaStreams) -> bool {
        let (before, counts) = (streams.clone(), self.counts.load(simd));
        let Some(picks) = streams.below(simd, counts) else { return false };
        let mut stairs = splat(simd, 0);
        for (choices, number) in self.choices.iter().zip(0..counts.reduce_max()) {
            stairs = picks.simd_eq(number).select(choices.load(simd), stairs);
        }
        let (keys, towards) = (Row::from(simd, stairs >> 2), Row::from(simd, stairs & 3));
        let open = self.snakes.start(simd, &keys, &towards).load(simd);
        let open = counts.simd_eq(0).select(counts, open);
        let is_stuck = open.simd_eq(0);
        self.keys.store(simd, is_stuck.select(splat(simd, NO_KEY), keys.load(simd)));

        let Some(picks) = streams.below(simd, ones(simd, open)) else {
            *streams = before;
            return false;
        };
        let mut headings = is_stuck.select(splat(simd, ENDED), nth_bit(simd, open, picks + 1));
        for _ in 0..staircase::BUDGET {
            let open = self.snakes.lay(simd, &Row::from(simd, headings)).load(simd);
            headings = streams.try_turns(simd, headings, open);
        }
        self.snakes.finish(simd);
        true
    }

    /// The same in each of the `live` lanes, by the plain rule.
    #[inline(never)]
    pub(super) fn climb_each(&mut self, live: u64, streams: &mut impl EachLane) {
        for lane in each(live) {
            let (key, upper) = streams.with_lane(lane, |random| {
                let stairs =
                    self.choices[random.below(self.counts.0[lane].into()) as usize].0[lane];
                let (key, towards) = (Cell(stairs / 4), Heading::ALL[usize::from(stairs % 4)]);
                let stairs = PackedRoom { key, shape: RoomShape::pair(towards) };
                (key, staircase::upper_grid(self.snakes.outlines[lane], stairs, random, &mut ()))
            });
            self.keys.0[lane] = upper.map_or(NO_KEY, |_| key.0);
            let (Snakes { hallways, rooms, halls, .. }, upper) =
                (&mut self.snakes, upper.unwrap_or_default());
            (hallways[lane], rooms[lane], halls[lane]) = (upper.hallway, upper.rooms, upper.hall);
        }
    }

    /// Floor 3's grid in `lane`.
    #[inline(always)]
    pub(super) fn upper(&self, lane: usize) -> Grid {
        let Snakes { hallways, rooms, halls, .. } = &self.snakes;
        Grid { hallway: hallways[lane], rooms: rooms[lane], hall: halls[lane] }
    }

    /// Makes the picked ones among the `rooms` of floor 2 staircases.
    #[inline(always)]
    pub(super) fn mark<S: Simd>(&self, simd: S, rooms: &mut Rooms) {
        for (keys, bytes) in rooms.keys[..rooms.len].iter().zip(&mut rooms.bytes) {
            let (is_picked, old) =
                (keys.load(simd).simd_eq(self.keys.load(simd)), bytes.load(simd));
            bytes.store(simd, is_picked.select(old + RoomByte(0).staircase().0, old));
        }
    }
}
