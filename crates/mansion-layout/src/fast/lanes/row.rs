//! The unit that every kernel works on: one byte for each mansion of a group.

use fearless_simd::{prelude::*, u8x16};

/// The most mansions that go side by side. That takes AVX-512: AVX2 has 32 lanes, and others 16.
pub const MOST_LANES: usize = 64;

/// A byte for each lane, in a register.
pub(super) type Vector<S> = <S as Simd>::u8s;
/// A yes or no for each lane.
pub(super) type Mask<S> = <S as Simd>::mask8s;

/// A byte for each lane, in memory. Narrower vectors use only its start.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Row(pub [u8; MOST_LANES]);

impl Row {
    /// 0 in every lane.
    pub const ZERO: Self = Self([0; MOST_LANES]);

    /// This `number`, below 64, in every lane. Loading that is quicker than spreading it.
    #[inline(always)]
    pub fn of(number: usize) -> &'static Self {
        &Self::numbers()[number % 64]
    }

    /// All of those, in order.
    #[inline(always)]
    pub(super) fn numbers() -> &'static [Self; 64] {
        static NUMBERS: [Row; 64] = {
            let (mut rows, mut number) = ([Row::ZERO; _], 0);
            while number < rows.len() {
                rows[number] = Row([number as u8; MOST_LANES]);
                number += 1;
            }
            rows
        };
        &NUMBERS
    }

    /// The row with the bytes of `vector`.
    #[inline(always)]
    pub fn from<S: Simd>(simd: S, vector: S::u8s) -> Self {
        let mut row = Self::ZERO;
        row.store(simd, vector);
        row
    }

    /// Its bytes as a vector.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[..S::u8s::LEN])
    }

    /// Takes the bytes of `vector`.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, _: S, vector: S::u8s) {
        vector.store_slice(&mut self.0[..S::u8s::LEN]);
    }
}

/// Sixteen bytes, in which all lanes look something up with one instruction.
#[derive(Clone, Copy, Debug)]
pub struct Table(pub [u8; 16]);

impl Table {
    /// The table of `entry` for each index.
    pub fn from_fn(entry: impl FnMut(usize) -> u8) -> Self {
        Self(std::array::from_fn(entry))
    }

    /// Each lane's entry. An index of 16 or more gives any byte.
    #[inline(always)]
    pub fn at<S: Simd>(&self, simd: S, indices: S::u8s) -> S::u8s {
        S::u8s::block_splat(u8x16::load_array_ref(simd, &self.0)).swizzle_dyn_within_blocks(indices)
    }
}

/// A constant [`Table`], as in `table!(|index| index * 2)`.
macro_rules! table {
    (|$index:ident| $entry:expr) => {
        const {
            let (mut entries, mut $index) = ([0; 16], 0u8);
            while $index < 16 {
                entries[$index as usize] = $entry;
                $index += 1;
            }
            $crate::fast::lanes::row::Table(entries)
        }
    };
}
pub(super) use table;

#[inline(always)]
pub(super) fn splat<S: Simd>(simd: S, byte: u8) -> Vector<S> {
    S::u8s::splat(simd, byte)
}

/// `a < b`, for bytes below 128. Most processors compare only signed bytes in one instruction.
#[inline(always)]
pub(super) fn less<S: Simd>(a: Vector<S>, b: Vector<S>) -> Mask<S> {
    a.cast_signed().simd_lt(b.cast_signed())
}

/// Whether each lane has all of its `bits` set.
#[inline(always)]
pub(super) fn covers<S: Simd>(set: Vector<S>, bits: Vector<S>) -> Mask<S> {
    (set & bits).simd_eq(bits)
}

/// The lanes that have this `bit` set. Choosing by a sign takes no comparison.
#[inline(always)]
pub(super) fn has_bit<S: Simd>(bytes: Vector<S>, bit: u32) -> Mask<S> {
    (S::u16s::from_bytes(bytes) << (7 - bit)).to_bytes().cast_signed().simd_lt(0)
}

/// `counts`, with 1 added in the lanes of `mask`.
#[inline(always)]
pub(super) fn count_if<S: Simd>(counts: Vector<S>, mask: Mask<S>) -> Vector<S> {
    counts - mask.to_vector().cast_unsigned()
}

/// `bits` in the lanes of `mask`, and 0 in the others.
#[inline(always)]
pub(super) fn bits_if<S: Simd>(mask: Mask<S>, bits: u8) -> Vector<S> {
    mask.to_vector().cast_unsigned() & bits
}

/// How many of a nibble's bits are set.
#[inline(always)]
pub(super) fn ones<S: Simd>(simd: S, nibbles: Vector<S>) -> Vector<S> {
    table!(|nibble| nibble.count_ones() as u8).at(simd, nibbles)
}

/// The place of a nibble's set bit with this `number`, counted from 1.
#[inline(always)]
pub(super) fn nth_bit<S: Simd>(simd: S, nibbles: Vector<S>, number: Vector<S>) -> Vector<S> {
    /// The places of any nibble's bits stand side by side somewhere in here, after the first entry.
    const PLACES: Table = Table([0, 0, 1, 2, 3, 0, 1, 3, 0, 2, 3, 0, 3, 0, 0, 0]);
    const fn start(nibble: u8) -> u8 {
        let (mut start, mut next, mut left) = (0, 1, nibble);
        while left != 0 {
            if PLACES.0[next] == left.trailing_zeros() as u8 {
                (next, left) = (next + 1, left & (left - 1));
            } else {
                (start, next, left) = (start + 1, start as usize + 2, nibble);
            }
        }
        start
    }
    PLACES.at(simd, table!(|nibble| start(nibble)).at(simd, nibbles) + number)
}

/// The lanes of a set, which has lane 0 as its lowest bit.
#[inline]
pub fn each(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize % MOST_LANES);
        set &= set.wrapping_sub(1);
        lane
    })
}
