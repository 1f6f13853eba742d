//! Vector kernels that make many draws of the stream side by side.
//!
//! They assume that `below` never draws again, and say so when it might have: about once in
//! 200,000 mansions.

use fearless_simd::prelude::*;

use crate::random::{JavaRandom, Leap};

/// The most draws that one call makes.
pub(super) const MOST_DRAWS: usize = 128;
/// No bound is larger.
const LARGEST_BOUND: u32 = 64;

/// A draw might have been repeated, so the plain generator must make this mansion.
pub(super) struct Redraw;

/// A column of per-lane constants, aligned for vector loads.
#[repr(align(64))]
struct Lanes([u32; MOST_DRAWS]);

macro_rules! lanes {
    (|$index:ident| $value:expr) => {{
        let (mut lanes, mut $index) = ([0; MOST_DRAWS], 0);
        while $index < MOST_DRAWS {
            lanes[$index] = $value as u32;
            $index += 1;
        }
        Lanes(lanes)
    }};
}

impl Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, first: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.0[first..first + S::u32s::LEN])
    }
}

/// Fills `out` with `finish` of the top 32 bits of each of the next `count` states.
///
/// The 48-bit numbers are split into 16 low and 32 high bits, so that 32-bit lanes suffice.
#[inline(always)]
fn look_ahead<S: Simd, const N: usize>(
    simd: S,
    random: JavaRandom,
    count: usize,
    out: &mut [u32; N],
    finish: impl Fn(usize, S::u32s) -> S::u32s,
) -> Result<(), Redraw> {
    static MULTIPLIER_LOW: Lanes = lanes!(|i| Leap::TABLE[i + 1].multiplier as u16);
    static MULTIPLIER_HIGH: Lanes = lanes!(|i| (Leap::TABLE[i + 1].multiplier >> 16));
    static INCREMENT_LOW: Lanes = lanes!(|i| Leap::TABLE[i + 1].increment() as u16);
    static INCREMENT_HIGH: Lanes = lanes!(|i| (Leap::TABLE[i + 1].increment() >> 16));

    let state = random.state();
    let (low, bottom, high) = (state as u32 & 0xFFFF, state as u32, (state >> 16) as u32);
    let mut largest = S::u32s::splat(simd, 0);
    let mut first = 0;
    while first < count.min(N).min(MOST_DRAWS) && first + S::u32s::LEN <= N.min(MOST_DRAWS) {
        let multiplier_low = MULTIPLIER_LOW.load(simd, first);
        let carry = (multiplier_low * low + INCREMENT_LOW.load(simd, first)) >> 16;
        let top = MULTIPLIER_HIGH.load(simd, first) * bottom
            + multiplier_low * high
            + INCREMENT_HIGH.load(simd, first)
            + carry;
        largest = largest.max(top);
        finish(first, top).store_slice(&mut out[first..first + S::u32s::LEN]);
        first += S::u32s::LEN;
    }
    if largest.simd_gt(u32::MAX - 2 * LARGEST_BOUND).any_true() { Err(Redraw) } else { Ok(()) }
}

/// The factors that turn a 31-bit draw `r` into the fraction `below(bound) / bound`, in units of
/// 2⁻³², as `r * factors[0] + (r >> 16) * factors[1]`. It errs upwards by less than 2⁻¹⁵.
const fn fraction_factors(bound: u32) -> [u32; 2] {
    if bound.is_power_of_two() {
        return [0, 1 << 17];
    }
    let bound = bound as u64;
    let of_low_half = (1u64 << 32).div_ceil(bound) as u32;
    let of_high_half = (((1 << 16) % bound) << 32).div_ceil(bound) as u32;
    [of_low_half, of_high_half.wrapping_sub(of_low_half << 16)]
}

/// `below(bound)` in each lane, without dividing.
#[inline(always)]
fn below<S: Simd>(top: S::u32s, factors: [S::u32s; 2], bound: S::u32s) -> S::u32s {
    let fraction = (top >> 1) * factors[0] + (top >> 17) * factors[1];
    (((fraction >> 8) + 1) * bound) >> 24
}

/// The draws that shuffle a list of `len` entries: `below(len)`, `below(len - 1)` and so on down
/// to `below(2)`. The stream moves past them.
#[inline(always)]
pub(super) fn shuffle_draws<S: Simd>(
    simd: S,
    random: &mut JavaRandom,
    len: usize,
    draws: &mut [u32; LARGEST_BOUND as usize],
) -> Result<(), Redraw> {
    const fn falling(index: usize) -> u32 {
        if index < LARGEST_BOUND as usize { LARGEST_BOUND - index as u32 } else { 1 }
    }
    static BOUNDS: Lanes = lanes!(|i| falling(i));
    static FACTORS: [Lanes; 2] =
        [lanes!(|i| fraction_factors(falling(i))[0]), lanes!(|i| fraction_factors(falling(i))[1])];

    let count = len.saturating_sub(1);
    let skipped = (LARGEST_BOUND as usize).saturating_sub(len);
    look_ahead(
        simd,
        *random,
        count,
        draws,
        #[inline(always)]
        |first, top| {
            let first = skipped + first;
            let factors = [FACTORS[0].load(simd, first), FACTORS[1].load(simd, first)];
            below::<S>(top, factors, BOUNDS.load(simd, first))
        },
    )?;
    random.skip(count as u8);
    Ok(())
}

/// One draw in a byte, from which `below` follows for every bound that furnishing uses.
#[derive(Clone, Copy)]
pub(super) struct Digest(pub(super) u8);

impl Digest {
    /// Every odd bound divides this; the others divide 4.
    const ODD_BOUNDS: u32 = 45;

    pub(super) fn below(self, bound: u32) -> u32 {
        let (remainder, quarter) = (u32::from(self.0 >> 2), u32::from(self.0 & 3));
        assert!(Self::ODD_BOUNDS.is_multiple_of(bound) || 4u32.is_multiple_of(bound));
        if bound.is_power_of_two() { quarter * bound / 4 } else { remainder % bound }
    }
}

/// The digests of the next `count` draws, at most [`MOST_DRAWS`]. The stream stays where it is.
#[inline(always)]
pub(super) fn digests<S: Simd>(
    simd: S,
    random: JavaRandom,
    count: usize,
    digests: &mut [u32; 256],
) -> Result<(), Redraw> {
    let [first, second] = const { fraction_factors(Digest::ODD_BOUNDS) };
    let factors = [S::u32s::splat(simd, first), S::u32s::splat(simd, second)];
    let bound = S::u32s::splat(simd, Digest::ODD_BOUNDS);
    look_ahead(
        simd,
        random,
        count,
        digests,
        #[inline(always)]
        |_, top| (below::<S>(top, factors, bound) << 2) | (top >> 30),
    )
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::simd::levels;

    /// The expected draws are those of the plain stream, which the vectors check.
    #[test]
    fn every_level_draws_as_the_plain_stream_does() {
        for (name, level) in levels() {
            for seed in 0..3000 {
                let start = JavaRandom::new(seed * 0x5851_F42D_4C95);
                let len = seed as usize % 64;
                let (mut plain, mut fast, mut draws) = (start, start, [0; 64]);
                let outcome =
                    dispatch!(level, simd => shuffle_draws(simd, &mut fast, len, &mut draws));
                let expected: Vec<u32> = (2..=len as u32).rev().map(|n| plain.below(n)).collect();
                assert!(outcome.is_ok() && draws.starts_with(&expected), "{name} {seed}");
                assert_eq!(fast, plain);

                let mut all = [0; 256];
                assert!(
                    dispatch!(level, simd => digests(simd, start, MOST_DRAWS, &mut all)).is_ok()
                );
                for bound in [1, 2, 3, 4, 5, 9] {
                    let mut plain = start;
                    let agrees =
                        |&digest: &u32| Digest(digest as u8).below(bound) == plain.below(bound);
                    assert!(all[..MOST_DRAWS].iter().all(agrees), "{name} {seed} {bound}");
                }
            }
        }
    }
}
