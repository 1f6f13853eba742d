//! How many of something a mansion has: the chances of 0, 1, 2 and so on.

use std::num::NonZeroU64;

use mansion_layout::{Floor, Version};
use mansion_query::{Count, Subject};
use rayon::prelude::*;

use crate::{
    chance::Chance,
    exact::{self, has_exact_sums},
    loot,
    sampling::{Sample, SampledMansions},
};

/// The chances of 0, 1, 2 and so on of something.
///
/// ```
/// use mansion_stats::{Distribution, Subject, Version};
///
/// let secret_rooms = Distribution::exact(Subject::Secret, None, Version::NEWEST).unwrap();
/// assert_eq!(format!("{:.1}%", 100.0 * secret_rooms.at_least(1).probability()), "70.6%");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// By count: numbers of mansions, or probabilities. The last is above 0.
    weights: Vec<f64>,
    sample_size: Option<u64>,
}

impl Distribution {
    /// The chance that all the counts after a [list](Self::listed) of loot may have together.
    pub const NEGLIGIBLE: f64 = 1e-12;

    pub(crate) fn new(mut weights: Vec<f64>, sample_size: Option<u64>) -> Self {
        weights.truncate(weights.iter().rposition(|&weight| weight > 0.0).map_or(0, |it| it + 1));
        Self { weights, sample_size }
    }

    /// The exact chances for `subject` on `floor`, or on all floors, unless the edition
    /// [has no exact sums](has_exact_sums). Loot is that of ideally random loot seeds.
    pub fn exact(subject: Subject, floor: Option<Floor>, version: Version) -> Option<Self> {
        let counts = has_exact_sums(version.edition()).then(|| match subject.loot() {
            Some(loot) => loot::in_a_mansion(loot, floor, version),
            None => exact::counts_of(subject, floor, version),
        })?;
        Some(Self::new(counts.chances().to_vec(), None))
    }

    /// What `count` is in the first `mansions` of `sample`, on rayon's pool.
    pub fn sampled(count: Count, version: Version, sample: Sample, mansions: NonZeroU64) -> Self {
        let source = SampledMansions::new(sample, version, count.needs_loot());
        let add = |mut weights: Vec<f64>, (count, weight): (usize, f64)| {
            weights.resize(weights.len().max(count + 1), 0.0);
            weights[count] += weight;
            weights
        };
        let weights = (0..mansions.get())
            .into_par_iter()
            .map(|index| (source.mansion(index).count(count) as usize, 1.0))
            .fold(Vec::new, add)
            .reduce(Vec::new, |some, more| more.into_iter().enumerate().fold(some, add));
        Self::new(weights, Some(mansions.get()))
    }

    /// How many mansions were sampled, unless the chances are exact.
    pub const fn sample_size(&self) -> Option<u64> {
        self.sample_size
    }

    /// The chances of 0, 1, 2 and so on, up to the most that occur.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = Chance> + Clone {
        self.weights.iter().map(|&weight| Chance::new(weight, self.sample_size))
    }

    /// The same for a table of `subject`. Loot can run to over a thousand, so its list ends where
    /// the rest is [negligible](Self::NEGLIGIBLE).
    pub fn listed(&self, subject: Subject) -> impl ExactSizeIterator<Item = Chance> + Clone {
        let least = if subject.loot().is_some() { Self::NEGLIGIBLE } else { 0.0 };
        self.chances().take(self.most_with_chance(least) + 1)
    }

    /// The chance of `count` or more.
    pub fn at_least(&self, count: usize) -> Chance {
        self.of_counts(|other| other >= count)
    }

    /// The chance of any of the counts that are `wanted`.
    pub fn of_counts(&self, wanted: impl Fn(usize) -> bool) -> Chance {
        let weights = self.weights.iter().enumerate().filter(|&(count, _)| wanted(count));
        Chance::new(weights.fold(0.0, |sum, (_, weight)| sum + weight), self.sample_size)
    }

    /// The average count.
    pub fn mean(&self) -> f64 {
        let weighted = (0..).zip(&self.weights).map(|(count, weight)| f64::from(count) * weight);
        weighted.sum::<f64>() / self.sample_size.unwrap_or(1) as f64
    }

    /// The highest count that occurs.
    pub fn most(&self) -> usize {
        self.weights.len().saturating_sub(1)
    }

    /// The highest count that is reached with at least this `chance`.
    pub fn most_with_chance(&self, chance: f64) -> usize {
        let (needed, mut tail) = (chance * self.sample_size.unwrap_or(1) as f64, 0.0);
        let reaches = |weight: &f64| {
            tail += weight;
            tail >= needed
        };
        self.weights.iter().rposition(reaches).unwrap_or(0)
    }

    /// The lowest count that is not passed with at least this `chance`.
    pub fn least_with_chance(&self, chance: f64) -> usize {
        let mut head = 0.0;
        let reaches = |of_count: Chance| {
            head += of_count.probability();
            head > 0.0 && head >= chance
        };
        self.chances().position(reaches).unwrap_or(0)
    }
}
