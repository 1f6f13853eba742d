//! Furnishing: every lane's next room draws its door's side, and then its template.
//!
//! Which of the two draws a room makes follows from its shape. So all of a floor's draws are made
//! first, and then read with their bounds.

use fearless_simd::prelude::*;
use mansion_base::Version;

use super::{
    floor::{MOST_ROOMS, NO_TEMPLATE, Rooms},
    row::{Table, Vector, bits_if, each, nth_bit, ones, splat},
    small_draw::SmallDraw,
    streams::{EachLane, Streams},
};
use crate::{
    catalogue::Pool, compass::Heading, fast::room_byte::RoomByte, floor::Floor, stages::furnishing,
};

/// The two draws of each room of a floor.
pub(super) type RoomDraws = [[SmallDraw; 2]; MOST_ROOMS];

/// The furnishing rules of one floor and version, tabulated.
pub(super) struct Furnisher {
    floor: Floor,
    version: Version,
    /// By the shape in a [`RoomByte`]: the draws that it makes, as [`MAKES`] has them.
    makes: Table,
    /// By the door's side, and then by that shape.
    pools: [Table; 4],
    secret_pools: Table,
    /// By pool: the bound of the template's draw, or 0, and the first template.
    bounds: Table,
    first_templates: Table,
}

/// The bits for the first and the second draw: of a room with a door, and of a secret one.
const MAKES: [[u8; 2]; 2] = [[1, 2], [4, 8]];

impl Furnisher {
    pub(super) fn new(floor: Floor, version: Version) -> Self {
        let pool = |shape: usize, sides: u8, side| {
            let shape = RoomByte((shape as u8) << 4 | sides).shape()?;
            Some(furnishing::pool(floor, shape, side))
        };
        // The bounds of a pool's last draw but one, which is thrown away, and of its last, or 0.
        let bounds = |pool: Option<Pool>| {
            let mut bounds = [0; 2];
            if let Some(pool) = pool {
                furnishing::draw_template(pool, floor, version, &mut |bound| {
                    bounds = [bounds[1], bound as u8];
                    0
                });
            }
            assert!(
                SmallDraw::serves(&SmallDraw::FOR_TEMPLATES, bounds[1]),
                "{pool:?} is too large"
            );
            bounds
        };
        let secret = |shape| pool(shape, 0, Heading::North);
        let makes = |shape| {
            let with_door = [1, bounds(pool(shape, 1, Heading::North))[1]];
            let bounds = [with_door, bounds(secret(shape))];
            let draws = bounds.as_flattened().iter().zip(MAKES.as_flattened());
            draws.filter(|&(&bound, _)| bound > 0).map(|(_, bit)| bit).sum()
        };
        let number = |pool: Option<Pool>| pool.map_or(0, |pool| pool as u8);
        let first = |pool: Pool| pool.templates(version).next().map(|template| template.0);
        Self {
            floor,
            version,
            makes: Table::from_fn(makes),
            pools: Heading::ALL.map(|side| Table::from_fn(|shape| number(pool(shape, 1, side)))),
            secret_pools: Table::from_fn(|shape| number(secret(shape))),
            bounds: Table::from_fn(|number| bounds(Pool::all().nth(number))[1]),
            first_templates: Table::from_fn(|number| {
                Pool::all().nth(number).and_then(first).unwrap_or(0)
            }),
        }
    }

    /// Gives the `rooms` of the `live` lanes their sides and templates.
    #[inline(always)]
    pub(super) fn furnish<S: Simd>(
        &self,
        simd: S,
        (rooms, live): (&mut Rooms, u64),
        streams: &mut Streams,
        draws: &mut RoomDraws,
    ) {
        let streams = match streams {
            Streams::Java(streams) => &mut **streams,
            Streams::Bedrock(streams) => return self.furnish_each(rooms, live, streams),
        };
        let draws = &mut draws[..rooms.len % MOST_ROOMS];
        for (room, draws) in draws.iter_mut().enumerate() {
            let bytes = rooms.bytes[room].load(simd);
            let makes = self.makes.at(simd, bytes >> 4) & bits_if::<S>(rooms.has(simd, room), 0xFF);
            let is_secret = (bytes & 0x0F).simd_eq(0);
            for (number, draw) in draws.iter_mut().enumerate() {
                let bit =
                    is_secret.select(splat(simd, MAKES[1][number]), splat(simd, MAKES[0][number]));
                draw.is_made.store(simd, bits_if::<S>((makes & bit).simd_eq(bit), 0xFF));
            }
        }
        if !streams.draw_small(simd, draws) {
            return self.furnish_each(rooms, live, streams);
        }
        for (room, draws) in draws.iter().enumerate() {
            let (sides, templates) = self.read(simd, rooms.bytes[room].load(simd), draws);
            let templates = rooms.has(simd, room).select(templates, splat(simd, NO_TEMPLATE));
            rooms.sides[room].store(simd, sides);
            rooms.templates[room].store(simd, templates);
        }
    }

    /// The door sides and the templates of the rooms with these bytes and draws.
    #[inline(always)]
    fn read<S: Simd>(
        &self,
        simd: S,
        bytes: Vector<S>,
        [first, second]: &[SmallDraw; 2],
    ) -> (Vector<S>, Vector<S>) {
        let (shapes, sides) = (bytes >> 4, bytes & 0x0F);
        // A secret room has no such bit, and gets the north.
        let side =
            nth_bit(simd, sides, first.below(simd, ones(simd, sides), SmallDraw::FOR_SIDES) + 1);
        let mut pools = self.pools[0].at(simd, shapes);
        for heading in 1..self.pools.len() {
            pools = side.simd_eq(heading as u8).select(self.pools[heading].at(simd, shapes), pools);
        }
        let pools = sides.simd_eq(0).select(self.secret_pools.at(simd, shapes), pools);
        let pick = second.below(simd, self.bounds.at(simd, pools), SmallDraw::FOR_TEMPLATES);
        (side, self.first_templates.at(simd, pools) + pick)
    }

    /// The same lane by lane, by the plain rule.
    #[inline(never)]
    fn furnish_each(&self, rooms: &mut Rooms, live: u64, streams: &mut impl EachLane) {
        rooms.templates[..rooms.len].iter_mut().for_each(|row| row.0.fill(NO_TEMPLATE));
        for lane in each(live) {
            for room in 0..rooms.count(lane) {
                let byte = RoomByte(rooms.bytes[room].0[lane]);
                let shape = byte.shape().expect("it is a room");
                let (side, template) = streams.with_lane(lane, |random| {
                    furnishing::draw(self.floor, shape, byte.facing_hallway(), self.version, random)
                });
                (rooms.sides[room].0[lane], rooms.templates[room].0[lane]) =
                    (side as u8, template.0);
            }
        }
    }
}
