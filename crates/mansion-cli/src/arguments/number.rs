//! Whole numbers as people type them: `100000`, `100,000`, `100_000`, `100k` or `1e5`.

use std::ops::RangeInclusive;

use mansion_base::wording::grouped;

/// A parser for clap of the numbers in `range`.
pub fn within(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        whole(text).filter(|number| range.contains(number)).ok_or_else(|| {
            format!(
                "give a whole number from {} to {}",
                grouped(*range.start()),
                grouped(*range.end())
            )
        })
    }
}

fn whole(text: &str) -> Option<u64> {
    let text = text.trim().to_lowercase().replace('k', "e3").replace('m', "e6");
    if let Some((digits, exponent)) = text.split_once('e') {
        let (units, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len().try_into().ok()?)?;
        return format!("{units}{decimals}")
            .parse::<u64>()
            .ok()?
            .checked_mul(10u64.checked_pow(zeros)?);
    }
    // A point is left out: `1.000` is one to some people and a thousand to others.
    let groups: Vec<&str> = text.split([',', '_', '\'', ' ', '\u{A0}', '\u{202F}']).collect();
    groups.concat().parse().ok().filter(|_| groups[1..].iter().all(|group| group.len() == 3))
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_is_a_number_or_nothing(text in "\\PC*|[0-9kme.,+ -]{0,9}", number: u64) {
            prop_assert!(whole(&text).is_none() || text.contains(|c: char| c.is_ascii_digit()));
            prop_assert_eq!(whole(&grouped(number)), Some(number));
        }
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for typed in ["1500000", " 1,500,000 ", "1_500_000", "1 500 000", "1.5M", "1500k", "1.5E+6"]
        {
            assert_eq!(whole(typed), Some(1_500_000), "{typed}");
        }
        for typed in
            ["", "-1", "1,5", "1.000", "1.2345k", "1e30", "many", "e", "99999999999999999999"]
        {
            assert_eq!(whole(typed), None, "{typed}");
        }
    }
}
