//! Java Edition's `below` in vectors, from the top 32 bits of each lane's state.

use fearless_simd::prelude::*;

/// No bound is larger.
pub(super) const LARGEST_BOUND: usize = 64;
/// The game draws again when a draw lies just under 2³¹, which can't be up to this top.
pub(super) const LARGEST_SAFE_TOP: u32 = u32::MAX - 2 * LARGEST_BOUND as u32;

/// The low 16 and the top 32 bits of a 48-bit number, so that 32-bit lanes suffice.
#[inline(always)]
pub(super) const fn split(number: u64) -> [u32; 2] {
    [number as u32 & 0xFFFF, (number >> 16) as u32]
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
pub(super) const fn fraction_factors(bound: u32) -> [u32; 2] {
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
pub(super) fn below<S: Simd>(top: S::u32s, factors: [S::u32s; 2], bound: S::u32s) -> S::u32s {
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
    pub(super) const ODD_BOUNDS: u32 = 45;

    /// Whether [`below`](Self::below) is right for `bound`.
    pub(super) const fn serves(bound: u32) -> bool {
        Self::ODD_BOUNDS.is_multiple_of(bound) || 4u32.is_multiple_of(bound)
    }

    pub(super) fn below(self, bound: u32) -> u32 {
        let (quarter, remainder) = (u32::from(self.0 / 64), u32::from(self.0 % 64));
        if bound.is_power_of_two() { quarter * bound / 4 } else { remainder % bound }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
