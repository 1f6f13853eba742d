//! A packed floor, with each room as one byte at its key cell.

use fearless_simd::prelude::*;

use super::prepared_grid::{CellBytes, PreparedGrid};
use crate::{
    board::{Board, Cell},
    fast::room_byte::RoomByte,
};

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

    /// The key cells of the 1x2 rooms, while none is the staircase.
    #[inline(always)]
    pub(super) fn pairs<S: Simd>(&self, simd: S) -> Board {
        let bytes = self.bytes.vector(simd) - RoomByte::FIRST_1X2;
        let is_pair = bytes.simd_lt(RoomByte::FIRST_2X2 - RoomByte::FIRST_1X2);
        self.keys & Board::from_bits(is_pair.to_bitmask())
    }

    /// Gives every room its sides.
    #[inline(always)]
    pub(super) fn add_sides<S: Simd>(&mut self, simd: S, prepared: &PreparedGrid) {
        self.bytes = CellBytes((self.bytes.vector(simd) | prepared.sides.vector(simd)).to_array());
    }
}
