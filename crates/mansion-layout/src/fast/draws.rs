//! Vector kernels that make many draws of the stream side by side.
//!
//! Any number of steps of the stream is one multiplication and one addition, a [`Leap`], so each
//! lane leaps straight to its own draw. That assumes that each draw takes one step. The game's
//! `below` draws again when a draw lies just under 2³¹, so the kernels watch for such a draw and
//! give up with [`Redraw`]: about once in 200,000 mansions.

use fearless_simd::prelude::*;
use mansion_base::random::{JavaRandom, Leap};

/// The most draws that one call makes.
pub(super) const MOST_DRAWS: usize = 128;
/// No bound is larger.
const LARGEST_BOUND: usize = 64;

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
const fn split(number: u64) -> [u32; 2] {
    [number as u32 & 0xFFFF, (number >> 16) as u32]
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &[u32], first: usize) -> S::u32s {
    S::u32s::from_slice(simd, &lanes[first..first + S::u32s::LEN])
}

/// The factors with which [`below`] takes a remainder by multiplying, as vectors can't divide.
///
/// The remainder of `r` by `bound` is `bound` times the fractional part of `r / bound`. Count in
/// units of 2⁻³², and that part is `r` times 2³² / `bound`, as the whole part overflows and is
/// gone. The factor must be rounded, and a 31-bit `r` would magnify the error too much. So each
/// 16-bit half of `r` gets its own factor, and the sum is rearranged to `r * factors[0] + (r >> 16)
/// * factors[1]`, which saves masking the low half.
///
/// The factors are rounded up, with a margin. The fraction is then too large by more than the
/// 8 bits that [`below`] drops, unless `r` is 0, and by less than 1 / 64, so rounding down gives
/// the exact remainder. For a power of two the game takes the top bits, so the fraction is `r`
/// itself.
const fn fraction_factors(bound: u32) -> [u32; 2] {
    const MARGIN: u32 = 1 << 8;
    if bound.is_power_of_two() {
        return [0, 1 << 17];
    }
    let bound = bound as u64;
    let of_low_half = (1u64 << 32).div_ceil(bound) as u32 + MARGIN;
    let of_high_half = (((1 << 16) % bound) << 32).div_ceil(bound) as u32 + MARGIN;
    [of_low_half, of_high_half.wrapping_sub(of_low_half << 16)]
}

/// `below(bound)` in the top byte of each lane, without dividing.
#[inline(always)]
fn below<S: Simd>(top: S::u32s, factors: [S::u32s; 2], bound: S::u32s) -> S::u32s {
    (((top >> 1) * factors[0] + (top >> 17) * factors[1]) >> 8) * bound
}

/// One draw cut down to a byte, from which `below` follows for every bound that furnishing uses.
///
/// The kernel makes all the draws before it knows which room will take which, and so before it
/// knows their bounds. But `below` takes a draw's top bits if the bound is a power of two, and
/// otherwise its remainder. So the byte keeps the top two bits, which serve the bounds 1, 2 and 4,
/// and under them the remainder by 45, which serves 3, 5, 9 and 15.
#[derive(Clone, Copy)]
pub(super) struct DrawByte(pub(super) u8);

impl DrawByte {
    /// Every odd bound divides this; the others divide 4.
    const ODD_BOUNDS: u32 = 45;

    /// Whether [`below`](Self::below) is right for `bound`.
    pub(super) const fn serves(bound: u32) -> bool {
        Self::ODD_BOUNDS.is_multiple_of(bound) || 4u32.is_multiple_of(bound)
    }

    pub(super) fn below(self, bound: u32) -> u32 {
        let (quarter, remainder) = (u32::from(self.0 / 64), u32::from(self.0 % 64));
        if bound.is_power_of_two() { quarter * bound / 4 } else { remainder % bound }
    }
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
        let is_safe = !largest.simd_gt(u32::MAX - 2 * LARGEST_BOUND as u32).any_true();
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

    /// The error grows with each half of the draw, so it is at its extremes where they are.
    #[test]
    fn remainders_are_right_at_the_extremes() {
        for bound in (3..=LARGEST_BOUND as u32).filter(|bound| !bound.is_power_of_two()) {
            let [whole, high] = fraction_factors(bound);
            let corners = [0, 0xFF80, 0x7FFF_0000, 0x7FFF_FF80];
            for r in corners.into_iter().flat_map(|corner: u32| corner..corner + 0x80) {
                let fraction = r.wrapping_mul(whole).wrapping_add((r >> 16).wrapping_mul(high));
                assert_eq!(((fraction >> 8) * bound) >> 24, r % bound);
            }
        }
    }
}
