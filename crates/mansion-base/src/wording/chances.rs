//! Chances in words. A chance that is neither 0 nor 1 never reads as either.

use super::grouped;

/// Sums of exact chances can miss 1 by this much.
const ROUNDING: f64 = 1e-12;

/// `chance` as a percentage with so many significant `digits`, but no more than `most_decimals`.
pub fn percent(chance: f64, digits: usize, most_decimals: usize) -> String {
    if chance <= 0.0 {
        return "0%".into();
    }
    if chance >= 1.0 - ROUNDING {
        return "100%".into();
    }
    let value = 100.0 * chance;
    let decimals = (digits as i32 - 1 - exponent(value, digits)).max(0) as usize;
    match format!("{value:.*}", decimals.min(most_decimals)) {
        text if text.starts_with("100") => format!(">99{}%", nines(digits.saturating_sub(2))),
        text if text.bytes().all(|byte| matches!(byte, b'0' | b'.')) => {
            format!("<{}1%", &text[..text.len() - 1])
        }
        text => text + "%",
    }
}

fn nines(decimals: usize) -> String {
    if decimals == 0 { String::new() } else { format!(".{}", "9".repeat(decimals)) }
}

/// The power of ten of `value` once it is rounded. `log10` may differ between machines.
fn exponent(value: f64, digits: usize) -> i32 {
    let scientific = format!("{value:.*e}", digits - 1);
    scientific.split_once('e').and_then(|(_, exponent)| exponent.parse().ok()).unwrap_or(0)
}

/// `1 in 27`, or `1 in 1.5`, for a chance above 0.
pub fn one_in(chance: f64) -> String {
    match 1.0 / chance {
        odds if odds <= 1.0 + ROUNDING => "1 in 1".into(),
        odds if odds < 1.005 => "nearly 1 in 1".into(),
        odds if odds < 1.095 => format!("1 in {odds:.2}"),
        odds if odds < 9.95 => format!("1 in {odds:.1}").trim_end_matches(".0").to_owned(),
        odds if odds < 1e15 => format!("1 in {}", grouped(odds.round() as u64)),
        odds => format!("1 in {odds:.1e}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainties_read_as_certain() {
        let chances = [0.0, 1e-13, 1e-5, 0.000_14, 0.0371, 0.0996, 0.5, 0.9996, 1.0];
        let short = ["0%", "<0.001%", "0.001%", "0.014%", "3.7%", "10%", "50%", ">99%", "100%"];
        assert_eq!(chances.map(|chance| percent(chance, 2, 3)), short);
        assert_eq!([0.0371, 0.9996].map(|chance| percent(chance, 3, 9)), ["3.71%", ">99.9%"]);
        assert_eq!(
            [1.0, 0.999, 0.977, 0.4, 0.0371, 5e-4].map(one_in),
            ["1 in 1", "nearly 1 in 1", "1 in 1.02", "1 in 2.5", "1 in 27", "1 in 2,000"]
        );
    }
}
