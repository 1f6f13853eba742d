//! Round numbers for an axis.

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_step(least: f64) -> i64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.find(|&step| step as f64 >= least).unwrap_or(i64::MAX)
}
