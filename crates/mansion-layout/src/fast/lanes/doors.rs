//! Doors: which of each claimed room's corners touch hallway, and which of them its coins choose.

use fearless_simd::prelude::*;

use super::{
    boards::{Cells, Columns},
    row::{Mask, Row, Table, Vector, bits_if, covers, has_bit, splat},
};
use crate::{
    board::Cell,
    catalogue::Size,
    compass::Heading,
    fast::{bounds::RoomKind, room_byte::RoomByte},
    footprint::{Corner, Extent, Footprint, RoomShape},
    stages::doors,
};

/// The door rule, tabulated. A corner is its place in [`Corner::ALL`].
pub(super) struct Doors {
    /// By the two coins, and then by the corners that touch hallway: the key cell's corner.
    corners: [[Table; 2]; 2],
    /// By that corner: how far it comes after the north-west one.
    offsets: Table,
    /// By that corner and the room's extent: its [`RoomByte`].
    bytes: Table,
    /// By extent, and 4 more for a secret room.
    kinds: Table,
    /// By the shape in a [`RoomByte`]: its kind if it has a door, and the bit of a 1x2's end.
    kinds_of_shapes: Table,
    ends: Table,
}

impl Doors {
    pub(super) fn new() -> Self {
        let at = |extent| Footprint::around(Cell(0), Corner::NORTH_WEST, extent).expect("it fits");
        let cells = Corner::ALL.map(|corner| at(Extent::SQUARE).cell(corner));
        let corner = |coins, touching: usize| {
            let frontage = (0..4).filter(|bit| touching >> bit & 1 == 1).map(|bit| cells[bit]);
            let picked = doors::picked_corner(coins);
            let room = doors::resolve(at(Extent::SQUARE), picked, frontage.collect());
            cells.iter().position(|&cell| cell == room.key).expect("it is a corner") as u8
        };
        let parts = |case: usize| (Extent::ALL[case % 4], Corner::ALL[case / 4]);
        let shape = |case| RoomShape::new(parts(case).0, Some(parts(case).1));
        let byte = |shape: usize| RoomByte((shape as u8) << 4 | 1);
        Self {
            corners: [false, true].map(|first| {
                [false, true].map(|second| Table::from_fn(|it| corner([first, second], it)))
            }),
            bytes: Table::from_fn(|case| RoomByte::of(shape(case)).0),
            offsets: Table::from_fn(|corner| cells[corner % 4].0),
            kinds_of_shapes: Table::from_fn(|shape| match byte(shape).shape() {
                Some(shape) if shape.is_staircase() => RoomKind::STAIRCASE.0,
                Some(shape) => RoomKind::new(shape.extent().size(), false).0,
                None => RoomKind::NONE.0,
            }),
            ends: Table::from_fn(|shape| 1 << byte(shape).other_half().reverse() as u8),
            kinds: Table::from_fn(|case| RoomKind::new(parts(case).0.size(), case >= 4).0),
        }
    }

    /// The [`RoomKind`] of each of these footprints.
    #[inline(always)]
    pub(super) fn kinds<S: Simd>(&self, simd: S, footprints: &Row, hallway: &Columns) -> Vector<S> {
        let rooms = Surroundings::of(simd, footprints, hallway);
        let kinds = self.kinds.at(simd, rooms.extents | bits_if::<S>(rooms.touching.simd_eq(0), 4));
        let [west, own, _, beyond] = rooms.hallway;
        let is_wide = has_bit::<S>(rooms.extents, 0);
        let at_ends = is_wide.select(west | beyond, (own + own) | own >> 2);
        with_side_doors(simd, kinds, (at_ends & rooms.north).simd_eq(0))
    }

    /// The [`RoomKind`] of each of these [`RoomByte`]s.
    #[inline(always)]
    pub(super) fn kinds_of_bytes<S: Simd>(&self, simd: S, bytes: Vector<S>) -> Vector<S> {
        let (shapes, sides) = (bytes >> 4, bytes & 0x0F);
        let kinds = self.kinds_of_shapes.at(simd, shapes) | bits_if::<S>(sides.simd_eq(0), 1);
        with_side_doors(simd, kinds, (self.ends.at(simd, shapes) & sides).simd_eq(0))
    }

    /// The key cells and the [`RoomByte`]s of the rooms with these footprints and coins.
    #[inline(always)]
    pub(super) fn open<S: Simd>(
        &self,
        simd: S,
        (footprints, coins): (&Row, &[Row; 2]),
        hallway: &Columns,
    ) -> (Vector<S>, Vector<S>) {
        let rooms = Surroundings::of(simd, footprints, hallway);
        let (first, second) =
            (has_bit::<S>(coins[0].load(simd), 7), has_bit::<S>(coins[1].load(simd), 7));
        let ([tails, heads], touching) = (&self.corners, rooms.touching);
        let corners = first.select(
            second.select(heads[1].at(simd, touching), heads[0].at(simd, touching)),
            second.select(tails[1].at(simd, touching), tails[0].at(simd, touching)),
        );
        // In a narrow room, some corners are the same cell.
        let corners = corners & rooms.extents;
        let (is_east, is_south) = (has_bit::<S>(corners, 0), has_bit::<S>(corners, 1));

        let [a, b, c, d] = rooms.hallway;
        let (west, own, east) = (is_east.select(b, a), is_east.select(c, b), is_east.select(d, c));
        let here = is_south.select(rooms.north + rooms.north, rooms.north);
        let mut bytes = self.bytes.at(simd, corners << 2 | rooms.extents);
        for (side, column) in [
            (Heading::North, own + own),
            (Heading::East, east),
            (Heading::South, own >> 1),
            (Heading::West, west),
        ] {
            bytes |= bits_if::<S>(covers::<S>(column, here), 1 << side as u8);
        }
        (rooms.north_west + self.offsets.at(simd, corners), bytes)
    }
}

/// `kinds`, in which the 1x2 rooms that have `no_end` on a hallway are known to have side doors.
#[inline(always)]
fn with_side_doors<S: Simd>(simd: S, kinds: Vector<S>, no_end: Mask<S>) -> Vector<S> {
    let is_pair = kinds.simd_eq(RoomKind::new(Size::OneByTwo, false).0);
    (is_pair & no_end).select(splat(simd, RoomKind::SIDE_DOOR.0), kinds)
}

/// A room for each lane, and the hallway around it.
struct Surroundings<S: Simd> {
    extents: Vector<S>,
    /// The index of its north-west cell, and that cell's bit in a column.
    north_west: Vector<S>,
    north: Vector<S>,
    /// The columns of hallway from the one west of the room.
    hallway: [Vector<S>; 4],
    /// A bit for each corner that touches hallway.
    touching: Vector<S>,
}

impl<S: Simd> Surroundings<S> {
    #[inline(always)]
    fn of(simd: S, footprints: &Row, hallway: &Columns) -> Self {
        let footprints = footprints.load(simd);
        let (extents, north_west) = (footprints >> 6, footprints & 0x3F);
        let cells = Cells::at(simd, north_west);
        let hallway @ [a, b, c, d] = hallway.load(simd).around(simd, cells.col);
        let (west, east) = (a | c | (b + b) | b >> 1, b | d | (c + c) | c >> 1);
        let east = has_bit::<S>(footprints, 6).select(east, west);
        let [_, north, _] = cells.bits(simd);
        let south = has_bit::<S>(footprints, 7).select(north + north, north);

        let mut touching = splat(simd, 0);
        for (bit, corner) in Corner::ALL.into_iter().enumerate() {
            let column = if corner.east { east } else { west };
            let row = if corner.south { south } else { north };
            touching |= bits_if::<S>(covers::<S>(column, row), 1 << bit);
        }
        Self { extents, north_west, north, hallway, touching }
    }
}
