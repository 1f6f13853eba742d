//! Whole numbers as people type them.

use std::ops::RangeInclusive;

use mansion_base::wording::grouped;
use mansion_search::FAMILY_SIZE;

use crate::Error;

/// Reads a whole number in `range`: `100000`, `100,000`, `100_000`, `100k` or `1e5`.
pub fn number(text: &str, range: RangeInclusive<u64>) -> Result<u64, Error> {
    whole(text).filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (grouped(*range.start()), grouped(*range.end()));
        Error::new(format!("give a whole number from {least} to {most}"))
    })
}

/// Reads a structure's salt, which is 32 bits with or without a sign.
pub fn salt(text: &str) -> Result<i32, Error> {
    let salt = match text.trim().strip_prefix(['-', '−']) {
        Some(digits) => whole(digits).and_then(|size| (-i128::from(size)).try_into().ok()),
        None => whole(text).and_then(|bits| bits.try_into().ok()).map(u32::cast_signed),
    };
    salt.ok_or_else(|| Error::new("give a whole number of 32 bits, such as 10387319"))
}

/// Reads how many seeds of a family to take or try, where `all` is `u32::MAX`.
pub fn members(text: &str) -> Result<u32, Error> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(u32::MAX);
    }
    let count = number(text, 1..=FAMILY_SIZE.into());
    count.map(|count| count as u32).map_err(|error| Error::new(format!("{error}, or `all`")))
}

/// Reads a block's height.
pub fn height(text: &str) -> Result<i32, Error> {
    let height = text.trim().replace('−', "-").parse();
    height.map_err(|_| Error::new("give a whole number, such as 64"))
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
    fn a_salt_is_any_32_bits() {
        let salts = ["555,123", "-1", "4294967295", "-2147483648", "4294967296", "-2147483649"];
        let expected = [Some(555_123), Some(-1), Some(-1), Some(i32::MIN), None, None];
        assert_eq!(salts.map(|typed| salt(typed).ok()), expected);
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
