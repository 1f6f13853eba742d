//! A packed floor, with each room as one byte at its key cell.

use fearless_simd::prelude::*;

use super::prepared_grid::{CellBytes, PreparedGrid};
use crate::{
    board::{Board, Cell},
    catalogue::Size,
    footprint::{Corner, Extent, RoomShape},
};

/// A room's shape in the high half of a byte. The low half is left for the sides of its key cell
/// that face hallway, and a room with none is secret. That is all that furnishing needs.
#[derive(Clone, Copy)]
pub(super) struct RoomByte(pub(super) u8);

/// The shapes with a door: by size, and the staircases last.
const SHAPES: [RoomShape; 13] = {
    const fn shape(extent: Extent, door: usize) -> RoomShape {
        RoomShape::new(extent, Some(Corner::ALL[door]))
    }
    let [single, wide, tall, square] = Extent::ALL;
    let pairs = [shape(wide, 0), shape(wide, 1), shape(tall, 0), shape(tall, 2)];
    #[rustfmt::skip]
    let shapes = [
        shape(single, 0),
        pairs[0], pairs[1], pairs[2], pairs[3],
        shape(square, 0), shape(square, 1), shape(square, 2), shape(square, 3),
        pairs[0].staircase(), pairs[1].staircase(), pairs[2].staircase(), pairs[3].staircase(),
    ];
    shapes
};

impl RoomByte {
    const FIRST_1X2: u8 = 1 << 4;
    const FIRST_2X2: u8 = 5 << 4;
    const FIRST_STAIRCASE: u8 = 9 << 4;

    pub(super) fn of(shape: RoomShape) -> Self {
        let place = SHAPES.iter().position(|other| other.geometry() == shape.geometry());
        Self((place.unwrap_or_default() as u8) << 4)
    }

    #[inline(always)]
    fn shape_with_door(self) -> Option<RoomShape> {
        SHAPES.get(usize::from(self.0 >> 4)).copied()
    }

    pub(super) const fn sides(self) -> u8 {
        self.0 & 0x0F
    }

    /// The shape, once the sides are in, unless no room has this byte.
    pub(super) fn shape(self) -> Option<RoomShape> {
        let shape = self.shape_with_door()?;
        Some(if self.sides() == 0 { RoomShape::new(shape.extent(), None) } else { shape })
    }
}

pub(super) struct PackedFloor {
    pub(super) keys: Board,
    /// Only the bytes of the key cells mean anything.
    bytes: CellBytes,
}

impl PackedFloor {
    pub(super) const EMPTY: Self = Self { keys: Board::EMPTY, bytes: CellBytes::ZERO };

    #[inline(always)]
    pub(super) fn get(&self, key: Cell) -> RoomByte {
        RoomByte(self.bytes.0[key.index() % 64])
    }

    /// Puts a room at the cell with this index. The caller keeps `keys`, in a register.
    #[inline(always)]
    pub(super) fn set(&mut self, key: usize, byte: RoomByte) {
        self.bytes.0[key % 64] = byte.0;
    }

    /// The key cells of the rooms of each size, while none is the staircase.
    #[inline(always)]
    pub(super) fn by_size<S: Simd>(&self, simd: S) -> [Board; Size::ALL.len()] {
        let bytes = self.bytes.vector(simd);
        let small = Board::from_bits(bytes.simd_lt(RoomByte::FIRST_1X2).to_bitmask());
        let not_large = Board::from_bits(bytes.simd_lt(RoomByte::FIRST_2X2).to_bitmask());
        [self.keys & small, self.keys & (not_large - small), self.keys - not_large]
    }

    /// The shape of the room at `key`, which has a door.
    #[inline(always)]
    pub(super) fn shape_with_door(&self, key: Cell) -> Option<RoomShape> {
        self.get(key).shape_with_door()
    }

    #[inline(always)]
    pub(super) fn make_staircase(&mut self, key: Cell) {
        self.set(
            key.index(),
            RoomByte(self.get(key).0 + (RoomByte::FIRST_STAIRCASE - RoomByte::FIRST_1X2)),
        );
    }

    /// Gives every room its sides.
    #[inline(always)]
    pub(super) fn add_sides<S: Simd>(&mut self, simd: S, prepared: &PreparedGrid) {
        self.bytes = CellBytes((self.bytes.vector(simd) | prepared.sides.vector(simd)).to_array());
    }
}
