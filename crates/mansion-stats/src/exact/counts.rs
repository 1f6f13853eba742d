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
    pub(crate) fn certain(count: usize) -> Self {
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
    pub(crate) fn add(&mut self, chance: f64, case: &Self) {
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
    /// With these chances of 0, 1, 2 and so on.
    pub(crate) fn of(chances: impl IntoIterator<Item = f64>) -> Self {
        Self(chances.into_iter().map(|chance| [chance]).collect())
    }

    /// The count is any of `counts`, which are equally likely.
    pub(crate) fn any_of(counts: impl Iterator<Item = u32> + Clone) -> Self {
        let (chance, mut all) = (1.0 / counts.clone().count() as f64, Self::default());
        counts.for_each(|count| all.add(chance, &Self::certain(count as usize)));
        all
    }

    /// The sum of this count and an independent `other`, with no cap. Loot has long lists, for which
    /// this plain loop is several times as fast as [`Weight::times`].
    pub(crate) fn plus(&self, other: &Self) -> Self {
        let (ours, theirs) = (self.chances(), other.chances());
        let mut sums = vec![0.0; (ours.len() + theirs.len()).saturating_sub(1)];
        for (count, chance) in theirs.iter().enumerate() {
            sums[count..].iter_mut().zip(ours).for_each(|(sum, ours)| *sum += chance * ours);
        }
        Self::of(sums)
    }

    /// The sum of as many independent counts like `each` as this count says, by Horner's rule.
    pub(crate) fn sum_of_so_many(&self, each: &Self) -> Self {
        let mut chances = self.chances().iter().rev();
        let most = Self::of(chances.next().copied());
        chances.fold(most, |sum, &chance| {
            let mut sum = sum.plus(each);
            sum.add(chance, &Self::one());
            sum
        })
    }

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
