//! Vector kernels that make many draws of the stream side by side.
//!
//! Any number of steps of the stream is one multiplication and one addition, a [`Leap`], so each
//! lane leaps straight to its own draw. That assumes that each draw takes one step. The game's
//! `below` draws again when a draw lies just under 2³¹, so the kernels watch for such a draw and
//! give up with [`Redraw`]: about once in 200,000 mansions.

use fearless_simd::prelude::*;
use mansion_base::random::{JavaRandom, Leap};

use crate::fast::remainder::{
    DrawByte, LARGEST_BOUND, LARGEST_SAFE_TOP, below, fraction_factors, split,
};

/// The most draws that one call makes.
pub(super) const MOST_DRAWS: usize = 128;

/// A draw might have been repeated, so the plain generator must make this mansion.
pub(super) struct Redraw;

/// A constant for each lane.
type Lanes = [u32; MOST_DRAWS];

/// The kernels' constants, together so that one register reaches them all.
#[repr(align(64))]
struct Constants {
    /// Each lane's leap, split into 16 low and 32 high bits so that 32-bit lanes suffice.
    multipliers: [Lanes; 2],
    increments: [Lanes; 2],
    /// The bounds of a shuffle, falling from the largest, and their fraction factors.
    bounds: Lanes,
    factors: [Lanes; 2],
    /// The same for a [`DrawByte`], and the bits of a draw that it keeps as they are.
    byte_bound: Lanes,
    byte_factors: [Lanes; 2],
    byte_bits: Lanes,
}

static CONSTANTS: Constants = {
    let blank = [0; MOST_DRAWS];
    let (mut multipliers, mut increments, mut factors) = ([blank; 2], [blank; 2], [blank; 2]);
    let (mut bounds, mut lane) = (blank, 0);
    while lane < MOST_DRAWS {
        let leap = Leap::TABLE[lane + 1];
        [multipliers[0][lane], multipliers[1][lane]] = split(leap.multiplier);
        [increments[0][lane], increments[1][lane]] = split(leap.increment());
        bounds[lane] = if lane < LARGEST_BOUND { (LARGEST_BOUND - lane) as u32 } else { 1 };
        [factors[0][lane], factors[1][lane]] = fraction_factors(bounds[lane]);
        lane += 1;
    }
    let [whole, high] = fraction_factors(DrawByte::ODD_BOUNDS);
    Constants {
        multipliers,
        increments,
        bounds,
        factors,
        byte_bound: [DrawByte::ODD_BOUNDS; MOST_DRAWS],
        byte_factors: [[whole; MOST_DRAWS], [high; MOST_DRAWS]],
        byte_bits: [3 << 30; MOST_DRAWS],
    }
};

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &[u32], first: usize) -> S::u32s {
    S::u32s::from_slice(simd, &lanes[first..first + S::u32s::LEN])
}

/// A run of draws, each in the top byte of a lane.
///
/// There is a lane before the first draw, and one after any byte, so that a byte can say which
/// draw was used last, and no bounds need checking.
#[repr(align(64))]
pub(super) struct Draws([u32; 257]);

impl Draws {
    pub(super) const BLANK: Self = Self([0; 257]);
    /// The first draw's place, where a vector is aligned.
    pub(super) const FIRST: usize = 16;

    #[inline(always)]
    pub(super) fn get(&self, place: usize) -> u8 {
        (self.0[place] >> 24) as u8
    }

    /// Shuffles the first `len` of `entries` with the draws made for that.
    #[inline(always)]
    pub(super) fn shuffle(&self, entries: &mut [u8; 256], len: usize) {
        const STRIDE: usize = 4;
        let mut left = len % LARGEST_BOUND;
        let lanes = &self.0[Self::FIRST..][..left.saturating_sub(1)];
        let partner = |lane: &u32| (lane >> 24) as usize;
        // Strides, which the compiler unrolls, halve the cost.
        let (strides, rest) = lanes.as_chunks::<STRIDE>();
        for stride in strides {
            left = left.wrapping_sub(STRIDE) % LARGEST_BOUND;
            for (step, lane) in stride.iter().enumerate() {
                entries.swap(left + STRIDE - 1 - step, partner(lane));
            }
        }
        for lane in rest {
            left = left.wrapping_sub(1) % LARGEST_BOUND;
            entries.swap(left, partner(lane));
        }
    }

    /// Stores `finish` of the top 32 bits of each of the next `count` states, at most `MOST`.
    #[inline(always)]
    fn look_ahead<S: Simd, const MOST: usize>(
        &mut self,
        simd: S,
        random: JavaRandom,
        count: usize,
        finish: impl Fn(usize, S::u32s) -> S::u32s,
    ) -> Result<(), Redraw> {
        let Constants { multipliers, increments, .. } = &CONSTANTS;
        let ([low, high], bottom) = (split(random.state()), random.state() as u32);
        let mut largest = S::u32s::splat(simd, 0);
        for vector in 0..count.div_ceil(S::u32s::LEN).min(MOST / S::u32s::LEN) {
            let first = vector * S::u32s::LEN;
            let multiplier_low = load(simd, &multipliers[0], first);
            let carry = (multiplier_low * low + load(simd, &increments[0], first)) >> 16;
            let top = load(simd, &multipliers[1], first) * bottom
                + multiplier_low * high
                + load(simd, &increments[1], first)
                + carry;
            largest = largest.max(top);
            finish(first, top).store_slice(&mut self.0[Self::FIRST + first..][..S::u32s::LEN]);
        }
        let is_safe = !largest.simd_gt(LARGEST_SAFE_TOP).any_true();
        if is_safe { Ok(()) } else { Err(Redraw) }
    }

    /// Draws what shuffles a list of `len` entries: `below(len)`, `below(len - 1)` and so on down
    /// to `below(2)`. The stream moves past them.
    #[inline(always)]
    pub(super) fn draw_shuffle<S: Simd>(
        &mut self,
        simd: S,
        random: &mut JavaRandom,
        len: usize,
    ) -> Result<(), Redraw> {
        let Constants { bounds, factors, .. } = &CONSTANTS;
        let (count, skipped) = (len.saturating_sub(1), LARGEST_BOUND - len % LARGEST_BOUND);
        let from_len = |lanes: &'static Lanes| &lanes[skipped..][..LARGEST_BOUND];
        let (bounds, factors) = (from_len(bounds), [from_len(&factors[0]), from_len(&factors[1])]);
        self.look_ahead::<S, LARGEST_BOUND>(
            simd,
            *random,
            count,
            #[inline(always)]
            |first, top| {
                let factors = [load(simd, factors[0], first), load(simd, factors[1], first)];
                below::<S>(top, factors, load(simd, bounds, first))
            },
        )?;
        random.skip(count as u8);
        Ok(())
    }

    /// Takes the [`DrawByte`]s of the next `count` draws, at most [`MOST_DRAWS`].
    #[inline(always)]
    pub(super) fn draw_bytes<S: Simd>(
        &mut self,
        simd: S,
        random: JavaRandom,
        count: usize,
    ) -> Result<(), Redraw> {
        let Constants { byte_bound, byte_factors, byte_bits, .. } = &CONSTANTS;
        self.look_ahead::<S, MOST_DRAWS>(
            simd,
            random,
            count,
            #[inline(always)]
            |first, top| {
                let factors =
                    [load(simd, &byte_factors[0], first), load(simd, &byte_factors[1], first)];
                below::<S>(top, factors, load(simd, byte_bound, first))
                    | (top & load(simd, byte_bits, first))
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use mansion_base::simd::levels;

    use super::*;

    /// The expected draws are those of the plain stream, which the vectors check.
    #[test]
    fn every_level_draws_as_the_plain_stream_does() {
        for (name, level) in levels() {
            for seed in 0..3000 {
                let (start, len) = (JavaRandom::new(seed * 0x5851_F42D_4C95), seed as usize % 64);
                let (mut plain, mut fast, mut draws) = (start, start, Draws::BLANK);
                assert!(dispatch!(level, simd => draws.draw_shuffle(simd, &mut fast, len)).is_ok());
                for (place, bound) in (2..=len as u32).rev().enumerate() {
                    assert_eq!(
                        u32::from(draws.get(Draws::FIRST + place)),
                        plain.below(bound),
                        "{name} {seed}"
                    );
                }
                assert_eq!(fast, plain);

                assert!(
                    dispatch!(level, simd => draws.draw_bytes(simd, start, MOST_DRAWS)).is_ok()
                );
                for bound in [1, 2, 3, 4, 5, 9] {
                    let mut plain = start;
                    let agrees = |place| {
                        DrawByte(draws.get(Draws::FIRST + place)).below(bound) == plain.below(bound)
                    };
                    assert!((0..MOST_DRAWS).all(agrees), "{name} {seed} {bound}");
                }
            }
        }
    }
}
