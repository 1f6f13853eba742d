//! A probability, and the sample that it came from.

/// How likely something is: exactly, or as a share of a sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// A count of mansions, or the probability itself.
    weight: f64,
    sample_size: Option<u64>,
}

impl Chance {
    pub(crate) const fn new(weight: f64, sample_size: Option<u64>) -> Self {
        Self { weight, sample_size }
    }

    /// That either this or `other` happens, if they come from the same figures and never coincide.
    pub(crate) fn or(self, other: Self) -> Self {
        Self { weight: self.weight + other.weight, ..self }
    }

    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        (self.weight / self.sample_size.unwrap_or(1) as f64).min(1.0)
    }

    /// Whether it comes from exact sums and not from a sample.
    pub const fn is_exact(self) -> bool {
        self.sample_size.is_none()
    }

    /// In how many of the sampled mansions it happened.
    pub fn mansions(self) -> Option<u64> {
        self.sample_size.map(|_| self.weight as u64)
    }

    /// How many mansions were sampled.
    pub const fn sample_size(self) -> Option<u64> {
        self.sample_size
    }

    /// The 95% score interval of a sampled chance (Wilson, 1927).
    pub fn interval(self) -> Option<(f64, f64)> {
        const Z: f64 = 1.959963984540054;
        let (hits, n) = (self.weight, self.sample_size? as f64);
        let centre = (hits + Z * Z / 2.0) / (n + Z * Z);
        let radius = Z * (hits * (n - hits) / n + Z * Z / 4.0).sqrt() / (n + Z * Z);
        // At the ends, rounding would leave the estimate just outside its own interval.
        let low = if hits == 0.0 { 0.0 } else { centre - radius };
        Some((low, if hits == n { 1.0 } else { centre + radius }))
    }
}

#[cfg(test)]
mod tests {
    use super::Chance;

    /// The worked examples of Newcombe (1998), "Two-sided confidence intervals for the single
    /// proportion", method 3.
    #[test]
    fn intervals_are_wilsons() {
        for (hits, n, expected) in
            [(81, 263, "0.2553 0.3662"), (15, 148, "0.0624 0.1605"), (0, 20, "0.0000 0.1611")]
        {
            let (low, high) = Chance::new(hits.into(), Some(n)).interval().unwrap();
            assert_eq!(format!("{low:.4} {high:.4}"), expected);
        }
    }
}
