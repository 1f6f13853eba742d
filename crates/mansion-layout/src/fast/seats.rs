//! A packed floor, with each room as one byte at its key cell.

use fearless_simd::prelude::*;

use super::layout::{CellBytes, Layout};
use crate::{
    board::{Board, Cell},
    catalogue::Size,
    footprint::{Corner, Extent, Form},
};

/// A room's form in the high half of a byte. The low half is left for the sides of its key cell
/// that face hallway, and a room with none is secret. That is all that furnishing needs.
#[derive(Clone, Copy)]
pub(super) struct Seat(pub(super) u8);

/// The forms with a door: by size, and the staircases last.
const FORMS: [Form; 13] = {
    const fn form(extent: Extent, door: usize) -> Form {
        Form::new(extent, Some(Corner::ALL[door]))
    }
    let [single, wide, tall, square] = Extent::ALL;
    let pairs = [form(wide, 0), form(wide, 1), form(tall, 0), form(tall, 2)];
    #[rustfmt::skip]
    let forms = [
        form(single, 0),
        pairs[0], pairs[1], pairs[2], pairs[3],
        form(square, 0), form(square, 1), form(square, 2), form(square, 3),
        pairs[0].staircase(), pairs[1].staircase(), pairs[2].staircase(), pairs[3].staircase(),
    ];
    forms
};

impl Seat {
    const FIRST_1X2: u8 = 1 << 4;
    const FIRST_2X2: u8 = 5 << 4;
    const FIRST_STAIRCASE: u8 = 9 << 4;

    pub(super) fn of(form: Form) -> Self {
        let place = FORMS.iter().position(|other| other.shape() == form.shape());
        Self((place.unwrap_or_default() as u8) << 4)
    }

    #[inline(always)]
    fn form_with_door(self) -> Option<Form> {
        FORMS.get(usize::from(self.0 >> 4)).copied()
    }

    pub(super) const fn sides(self) -> u8 {
        self.0 & 0x0F
    }

    /// The form of a seat that has its sides, unless no room has this byte.
    pub(super) fn form(self) -> Option<Form> {
        let form = self.form_with_door()?;
        Some(if self.sides() == 0 { Form::new(form.extent(), None) } else { form })
    }
}

pub(super) struct Seats {
    pub(super) keys: Board,
    /// Only the bytes of the key cells mean anything.
    bytes: CellBytes,
}

impl Seats {
    pub(super) const EMPTY: Self = Self { keys: Board::EMPTY, bytes: CellBytes::ZERO };

    #[inline(always)]
    pub(super) fn get(&self, key: Cell) -> Seat {
        Seat(self.bytes.0[key.index() % 64])
    }

    /// Seats a room at the cell with this index. The caller keeps `keys`, in a register.
    #[inline(always)]
    pub(super) fn set(&mut self, key: usize, seat: Seat) {
        self.bytes.0[key % 64] = seat.0;
    }

    /// The key cells of the rooms of each size, while none is the staircase.
    #[inline(always)]
    pub(super) fn by_size<S: Simd>(&self, simd: S) -> [Board; Size::ALL.len()] {
        let bytes = self.bytes.vector(simd);
        let small = Board::from_bits(bytes.simd_lt(Seat::FIRST_1X2).to_bitmask());
        let not_large = Board::from_bits(bytes.simd_lt(Seat::FIRST_2X2).to_bitmask());
        [self.keys & small, self.keys & (not_large - small), self.keys - not_large]
    }

    /// The form of the room at `key`, which has a door.
    #[inline(always)]
    pub(super) fn form_with_door(&self, key: Cell) -> Option<Form> {
        self.get(key).form_with_door()
    }

    #[inline(always)]
    pub(super) fn make_staircase(&mut self, key: Cell) {
        self.set(key.index(), Seat(self.get(key).0 + (Seat::FIRST_STAIRCASE - Seat::FIRST_1X2)));
    }

    /// Gives every seat its sides.
    #[inline(always)]
    pub(super) fn add_sides<S: Simd>(&mut self, simd: S, layout: &Layout) {
        self.bytes = CellBytes((self.bytes.vector(simd) | layout.sides.vector(simd)).to_array());
    }
}
