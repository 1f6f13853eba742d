//! The states of Java Edition's streams, stepped in vectors.
//!
//! A 48-bit state is kept as its top 32 bits and its low 16, each in a 32-bit lane. A vector has a
//! quarter as many of those as of bytes, so four vectors serve a group: the first has mansions 0,
//! 4, 8 and so on, which are the lowest byte of each of its lanes.

use fearless_simd::prelude::*;
use mansion_base::random::Leap;

use super::{
    row::{MOST_LANES, Mask, Vector, has_bit},
    small_draw::{OddBound, SmallDraw},
};
use crate::fast::remainder::{self, LARGEST_SAFE_TOP, split};

/// By quarter: the top part of each state, and the low part.
pub(super) type Stored = [[[u32; MOST_LANES / 4]; 2]; 4];

/// The streams in registers.
pub(super) struct States<S: Simd> {
    simd: S,
    pub(super) tops: [S::u32s; 4],
    lows: [S::u32s; 4],
}

impl<S: Simd> States<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, stored: &Stored) -> Self {
        let zero = S::u32s::splat(simd, 0);
        let mut states = Self { simd, tops: [zero; 4], lows: [zero; 4] };
        for (quarter, [top, low]) in stored.iter().enumerate() {
            states.tops[quarter] = S::u32s::from_slice(simd, &top[..S::u32s::LEN]);
            states.lows[quarter] = S::u32s::from_slice(simd, &low[..S::u32s::LEN]);
        }
        states
    }

    #[inline(always)]
    pub(super) fn store(&self, stored: &mut Stored) {
        for (quarter, [top, low]) in stored.iter_mut().enumerate() {
            self.tops[quarter].store_slice(&mut top[..S::u32s::LEN]);
            self.lows[quarter].store_slice(&mut low[..S::u32s::LEN]);
        }
    }

    /// The top and the low part of a `quarter` of the states, `STEPS` further on.
    #[inline(always)]
    pub(super) fn after<const STEPS: usize>(&self, quarter: usize) -> (S::u32s, S::u32s) {
        let leap = const { Leap::TABLE[STEPS] };
        let ([by_low, by_top], [low_plus, top_plus]) =
            (split(leap.multiplier), split(leap.increment()));
        let (top, low) = (self.tops[quarter], self.lows[quarter]);
        let lowest = low * by_low + low_plus;
        (top * leap.multiplier as u32 + low * by_top + top_plus + (lowest >> 16), lowest & 0xFFFF)
    }

    #[inline(always)]
    pub(super) fn step_where<const STEPS: usize>(&mut self, steps: Mask<S>) {
        if steps.all_true() {
            for quarter in 0..4 {
                (self.tops[quarter], self.lows[quarter]) = self.after::<STEPS>(quarter);
            }
        } else {
            self.step_masked::<STEPS>(steps);
        }
    }

    /// The same where some lanes are known to wait.
    #[inline(always)]
    pub(super) fn step_masked<const STEPS: usize>(&mut self, steps: Mask<S>) {
        for quarter in 0..4 {
            let (top, low) = self.after::<STEPS>(quarter);
            let steps =
                has_bit::<S>(spread::<S>(self.simd, steps.to_vector().to_bytes(), quarter), 7);
            let (old_top, old_low) = (self.tops[quarter].to_bytes(), self.lows[quarter].to_bytes());
            self.tops[quarter] = S::u32s::from_bytes(steps.select(top.to_bytes(), old_top));
            self.lows[quarter] = S::u32s::from_bytes(steps.select(low.to_bytes(), old_low));
        }
    }

    /// Fills in `draw` for these `odd_bounds`, and gives the largest top.
    #[inline(always)]
    pub(super) fn draw_small<const N: usize>(
        &mut self,
        draw: &mut SmallDraw,
        odd_bounds: [OddBound; N],
    ) -> S::u32s {
        let simd = self.simd;
        self.step_where::<1>(has_bit::<S>(draw.is_made.load(simd), 7));
        draw.top.store(simd, top_bytes::<S>(simd, self.tops));
        for (odd, row) in odd_bounds.iter().zip(&mut draw.products) {
            let mut products = self.tops;
            for product in &mut products {
                *product = (*product >> 1) * odd.inverse;
            }
            row.store(simd, top_bytes::<S>(simd, products));
        }
        self.largest()
    }

    #[inline(always)]
    pub(super) fn largest(&self) -> S::u32s {
        let [a, b, c, d] = self.tops;
        a.max(b).max(c.max(d))
    }

    /// What the last step gives for `bound`, unless that [`may_repeat`].
    #[inline(always)]
    pub(super) fn below(&self, &[whole, high, bound]: &[u32; 3]) -> Vector<S> {
        let factors = [S::u32s::splat(self.simd, whole), S::u32s::splat(self.simd, high)];
        let (bound, mut draws) = (S::u32s::splat(self.simd, bound), self.tops);
        for draw in &mut draws {
            *draw = remainder::below::<S>(*draw, factors, bound);
        }
        top_bytes::<S>(self.simd, draws)
    }
}

#[inline(always)]
pub(super) fn may_repeat<S: Simd>(tops: S::u32s) -> bool {
    tops.simd_gt(LARGEST_SAFE_TOP).any_true()
}

/// Each mansion's top byte from the four quarters.
#[inline(always)]
pub(super) fn top_bytes<S: Simd>(simd: S, [a, b, c, d]: [S::u32s; 4]) -> Vector<S> {
    let upper_halves = has_bit::<S>(S::u32s::splat(simd, 0xFFFF_0000).to_bytes(), 7);
    let odd_bytes = has_bit::<S>(S::u32s::splat(simd, 0xFF00_FF00).to_bytes(), 7);
    let even = upper_halves.select(c.to_bytes(), (a >> 16).to_bytes());
    let odd = upper_halves.select(d.to_bytes(), (b >> 16).to_bytes());
    odd_bytes.select(odd, (S::u16s::from_bytes(even) >> 8).to_bytes())
}

/// The other way: the bytes of one `quarter` of the mansions, each in all of its 32-bit lane.
#[inline(always)]
fn spread<S: Simd>(simd: S, bytes: Vector<S>, quarter: usize) -> Vector<S> {
    bytes.swizzle_dyn_within_blocks(S::u8s::from_fn(simd, |byte| {
        (byte % 16 / 4 * 4 + quarter) as u8
    }))
}
