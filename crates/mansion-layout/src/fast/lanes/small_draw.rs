//! Java Edition's `below` for the small bounds of furnishing, drawn before the bound is known.
//!
//! For a power of two the game takes a draw's top bits. For an odd bound, multiply the 31-bit draw
//! by the bound's inverse modulo 2³². The draws with one remainder then lie together in a band, and
//! between the bands are gaps as wide as they are. Up to a bound of 9, the product's top four bits
//! tell the bands apart.

use fearless_simd::prelude::*;

use super::row::{Row, Table, Vector, table};

/// An odd bound from 3 to 9.
#[derive(Clone, Copy)]
pub(super) struct OddBound {
    bound: u8,
    pub(super) inverse: u32,
    /// By a product's top four bits.
    remainders: Table,
}

impl OddBound {
    const fn new(bound: u8) -> Self {
        let mut multiple = 1u64;
        while !multiple.is_multiple_of(bound as u64) {
            multiple += 1 << 32;
        }
        let inverse = (multiple / bound as u64) as u32;
        // Each band starts at the product of its own remainder.
        let (mut remainders, mut remainder) = ([0; 16], 0);
        while remainder < bound {
            let first = (remainder as u32).wrapping_mul(inverse);
            let mut top = first >> 28;
            while top <= (first + (i32::MAX as u32 - 2 * bound as u32) / bound as u32) >> 28 {
                remainders[top as usize] = remainder;
                top += 1;
            }
            remainder += 1;
        }
        Self { bound, inverse, remainders: Table(remainders) }
    }
}

/// One draw for each lane that makes it.
#[derive(Clone, Copy)]
pub(super) struct SmallDraw {
    /// All bits are set in those lanes.
    pub(super) is_made: Row,
    /// The draw's top byte, and that of its product with the inverse of each odd bound.
    pub(super) top: Row,
    pub(super) products: [Row; 2],
}

impl SmallDraw {
    pub(super) const BLANK: Self =
        Self { is_made: Row::ZERO, top: Row::ZERO, products: [Row::ZERO; 2] };

    /// The odd bounds that the draw of a door's side can have, and that of a template.
    pub(super) const FOR_SIDES: [OddBound; 1] = [OddBound::new(3)];
    pub(super) const FOR_TEMPLATES: [OddBound; 2] = [OddBound::new(5), OddBound::new(9)];

    /// Whether [`below`](Self::below) is right for `bound`.
    pub(super) fn serves(odd_bounds: &[OddBound], bound: u8) -> bool {
        [0, 1, 2, 4].contains(&bound) || odd_bounds.iter().any(|odd| odd.bound == bound)
    }

    /// What it gives for each lane's bound, if it was drawn for these `odd_bounds`. That is 0 for a
    /// bound of 0.
    #[inline(always)]
    pub(super) fn below<S: Simd, const N: usize>(
        &self,
        simd: S,
        bounds: Vector<S>,
        odd_bounds: [OddBound; N],
    ) -> Vector<S> {
        // By the bound less 1, and the top two bits.
        let by_top_bits = table!(|case| case % 4 * (case / 4 + 1) / 4);
        let cases = table!(|bound| 4 * (bound.saturating_sub(1) % 4)).at(simd, bounds);
        let mut draws = by_top_bits.at(simd, cases | self.top.load(simd) >> 6);
        for (&OddBound { bound, remainders, .. }, products) in odd_bounds.iter().zip(&self.products)
        {
            let remainders = remainders.at(simd, products.load(simd) >> 4);
            draws = bounds.simd_eq(bound).select(remainders, draws);
        }
        draws
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A band's ends are the products of the smallest and the largest draws that are not repeated.
    /// The expected value is the remainder itself.
    #[test]
    fn a_product_tells_the_remainder_at_both_ends_of_its_band() {
        let largest = crate::fast::remainder::LARGEST_SAFE_TOP / 2;
        for odd in SmallDraw::FOR_SIDES.iter().chain(&SmallDraw::FOR_TEMPLATES) {
            for draw in (0..100).chain(largest - 100..=largest).chain((0..largest).step_by(999_983))
            {
                let told = odd.remainders.0[(draw.wrapping_mul(odd.inverse) >> 28) as usize];
                assert_eq!(u32::from(told), draw % u32::from(odd.bound), "{draw}");
            }
        }
    }
}
