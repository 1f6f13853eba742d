//! Whole numbers, as spreadsheets and people write them.

use mansion_base::WORLD_BORDER;
use mansion_world::Slip;

use super::remark::Fault;

/// A seed, or why there is none.
pub type Reading = Result<i64, Fault>;

/// Whether `number` is too large for a coordinate or a distance.
pub fn is_large(number: i64) -> bool {
    number.unsigned_abs() > 2 * WORLD_BORDER as u64
}

/// Whether `text` has enough digits in a row to be a seed, whatever they are part of.
pub fn has_long_digits(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 8)
}

/// The seed in a cell that is one number, but for marks around it and thousands separators.
pub fn in_cell(cell: &str) -> Reading {
    if let Some(seed) = cell.parse().ok().or_else(|| spelled_in_full(cell)) {
        return Ok(seed);
    }
    if !cell.contains(|c: char| c.is_ascii_digit()) {
        return Err(Fault::NoNumber);
    }
    let has_other_minus = cell.starts_with('(') && cell.ends_with(')') || cell.ends_with('-');
    match (Slip::of_number(cell), &Vec::from_iter(groups(cell))[..]) {
        (Some(Slip::Rounded(_)), _) => Err(Fault::Rounded),
        (Some(Slip::Seed(_)), [_, "0" | "00"]) => Err(Fault::Rounded),
        (_, [first, _, ..]) if first.len() > 3 => Err(Fault::NoNumber),
        (Some(Slip::TooLarge(_)), _) => Err(Fault::TooLarge),
        // `1.000` is 1 in some countries, and bookkeepers write -5 as `(5)` or `5-`.
        (Some(Slip::Seed(_)), [_, _]) if cell.contains('.') => Err(Fault::TwoReadings),
        (Some(Slip::Seed(_)), _) if has_other_minus => Err(Fault::TwoReadings),
        (Some(Slip::Seed(seed)), _) => Ok(seed),
        _ => Err(Fault::NoNumber),
    }
}

/// The seed in `123.0` or `1,23E+2`, if every digit is there and no double can have rounded it.
fn spelled_in_full(cell: &str) -> Option<i64> {
    let (mantissa, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (units, decimals) = mantissa.split_once(['.', ','])?;
    let (digits, zeros) = decimals.split_at_checked(exponent.parse().ok()?)?;
    let seed: i64 = [units, digits].concat().parse().ok()?;
    let is_double = seed.unsigned_abs() > 1 << f64::MANTISSA_DIGITS && seed as f64 as i64 == seed;
    let may_be_rounded = is_double || seed.unsigned_abs() >= 10_u64.pow(15) && seed % 10 == 0;
    (matches!(zeros, "" | "0" | "00") && !may_be_rounded).then_some(seed)
}

/// As [`in_cell`], for text that may be several cells: `1,234,567` can be three numbers.
pub fn alone(text: &str) -> Option<Reading> {
    let has_gaps = text.contains([',', ' ']) && !text.contains(['e', 'E']);
    let may_be_cells = has_gaps && matches!(groups(text).count(), 2 | 3);
    (!may_be_cells).then(|| in_cell(text)).filter(|&reading| reading != Err(Fault::NoNumber))
}

fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.starts_with(char::is_numeric))
}
