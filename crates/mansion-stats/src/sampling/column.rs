//! One count for each mansion of a batch, so that a vector instruction works on dozens of them.

use fearless_simd::{prelude::*, u8x64};

/// How many mansions a batch has at most.
pub(super) const BATCH: usize = 256;

/// A byte for each mansion of a batch. No mansion has 256 of anything in its rooms.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Column(pub(super) [u8; BATCH]);

impl Column {
    pub(super) const ZERO: Self = Self([0; BATCH]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        let parts = self.0.as_chunks::<64>().0;
        Vectors([
            parts[0].simd_into(simd),
            parts[1].simd_into(simd),
            parts[2].simd_into(simd),
            parts[3].simd_into(simd),
        ])
    }
}

/// A [`Column`] in registers.
#[derive(Clone, Copy)]
pub(super) struct Vectors<S: Simd>([u8x64<S>; 4]);

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub(super) fn store(self) -> Column {
        let mut column = Column::ZERO;
        for (part, vector) in column.0.as_chunks_mut::<64>().0.iter_mut().zip(self.0) {
            *part = vector.to_array();
        }
        column
    }

    #[inline(always)]
    pub(super) fn plus(mut self, other: Self) -> Self {
        for (sum, term) in self.0.iter_mut().zip(other.0) {
            *sum += term;
        }
        self
    }

    /// Sets `bit` for each mansion whose count in `other` is above 0.
    #[inline(always)]
    pub(super) fn flag_any(mut self, simd: S, other: Self, bit: u8) -> Self {
        for (flags, counts) in self.0.iter_mut().zip(other.0) {
            *flags = counts.simd_eq(0).select(*flags, *flags | u8x64::splat(simd, bit));
        }
        self
    }

    /// How many mansions have exactly `count`.
    #[inline(always)]
    pub(super) fn with_count(self, count: u8) -> u64 {
        let mut mansions = 0;
        for counts in self.0 {
            mansions += counts.simd_eq(count).to_bitmask().count_ones();
        }
        mansions.into()
    }

    /// How many mansions have at least one.
    #[inline(always)]
    pub(super) fn with_any(self) -> u64 {
        BATCH as u64 - self.with_count(0)
    }
}
