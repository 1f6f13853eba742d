//! The distribution of a count, as a polynomial whose coefficient `k` is the chance of `k`.

use smallvec::{SmallVec, smallvec};

use super::packings::Weight;

/// Coefficients for `LANES` problems of the same shape, side by side.
///
/// Counts from a `cap` upwards share the last coefficient. Nothing is ever subtracted, so a tiny
/// chance keeps its digits, and an impossible count has exactly 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counts<const LANES: usize = 1>(SmallVec<[[f64; LANES]; 2]>);

impl<const LANES: usize> Counts<LANES> {
    /// The count is `count` for certain.
    pub(super) fn certain(count: usize) -> Self {
        let mut coefficients = smallvec![[0.0; LANES]; count + 1];
        coefficients[count] = [1.0; LANES];
        Self(coefficients)
    }

    fn reach(&mut self, len: usize) {
        if self.0.len() < len {
            self.0.resize(len, [0.0; LANES]);
        }
    }

    /// Adds the case that has this `chance` and the distribution `case`.
    pub(super) fn add(&mut self, chance: f64, case: &Self) {
        self.reach(case.0.len());
        for (sums, terms) in self.0.iter_mut().zip(&case.0) {
            (0..LANES).for_each(|lane| sums[lane] += chance * terms[lane]);
        }
    }

    /// The weighted sum of the lanes.
    pub(super) fn blend(&self, weights: [f64; LANES]) -> Counts {
        let blend = |lanes: &[f64; LANES]| [lanes.iter().zip(weights).map(|(a, b)| a * b).sum()];
        Counts(self.0.iter().map(blend).collect())
    }
}

/// A product is the distribution of the sum of two independent counts, and its limit is the cap.
impl<const LANES: usize> Weight for Counts<LANES> {
    type Limit = usize;

    fn one() -> Self {
        Self::certain(0)
    }

    fn add_product(&mut self, chance: f64, a: &Self, b: &Self, cap: usize) {
        self.reach((a.0.len() + b.0.len()).saturating_sub(1).min(cap + 1));
        for (i, a) in a.0.iter().enumerate() {
            for (j, b) in b.0.iter().enumerate() {
                let sums = &mut self.0[cap.min(i + j)];
                (0..LANES).for_each(|lane| sums[lane] += chance * a[lane] * b[lane]);
            }
        }
    }
}

impl Counts {
    /// A copy in each lane, times that lane's factor.
    pub(super) fn spread<const LANES: usize>(&self, factors: [f64; LANES]) -> Counts<LANES> {
        Counts(self.0.iter().map(|[chance]| factors.map(|factor| factor * chance)).collect())
    }

    /// The chances of 0, 1, 2 and so on.
    pub(crate) fn chances(&self) -> &[f64] {
        self.0.as_flattened()
    }

    /// The chance of at least one.
    pub(crate) fn any(&self) -> f64 {
        self.chances().iter().skip(1).fold(0.0, |sum, chance| sum + chance)
    }

    /// The chance of any count at all.
    pub(super) fn total(&self) -> f64 {
        self.chances().iter().sum()
    }
}
