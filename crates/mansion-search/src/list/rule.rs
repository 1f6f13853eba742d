//! Which number of a line is its seed, where no header says so.

use mansion_base::WORLD_BORDER;
use mansion_world::{SeedText, Slip};

use super::{Fault, Reading};

/// The one number that is large or follows the word "seed", or else the only number.
pub fn seed_of(line: &str) -> Reading {
    if let Some(reading) = alone(line) {
        return reading;
    }
    // Neither the line's number, as in `1. 272`, nor a comment after it is a rival.
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = [". ", ".\t", ")"].iter().find_map(|mark| rest.strip_prefix(mark));
    let line = item.filter(|_| line.len() - rest.len() < 6).unwrap_or(line);
    let comment = line.split_once(" # ").filter(|(_, comment)| !has_long_digits(comment));
    let line = comment.map_or(line, |(before, _)| before);
    let words = Vec::from_iter([""].into_iter().chain(words(line)).chain([""]));
    let (mut marked, mut others) = (Vec::new(), Vec::new());
    for around in words.windows(3) {
        // The label in `Seed 1: 272` is not that of the 1.
        let is_named =
            around[0].split(is_mark).any(SeedText::is_label) && number(around[2]).is_err();
        match number(around[1]) {
            Err(Fault::NoNumber) => {}
            Ok(seed) if !is_large(seed) && !is_named => others.push(seed),
            reading => marked.push(reading),
        }
    }
    marked.dedup();
    let is_about_seeds = line.to_lowercase().contains("seeds");
    match (&marked[..], &others[..]) {
        ([reading], _) if others.is_empty() || !is_about_seeds => *reading,
        ([], _) if others.is_empty() || is_about_seeds || is_prose(line) => Err(Fault::NoNumber),
        ([], [seed]) => Ok(*seed),
        _ => Err(Fault::Several),
    }
}

/// Whether a line's small numbers are part of a text, as in `Top 10`.
fn is_prose(line: &str) -> bool {
    let is_text = |word| number(word).is_err() && !SeedText::is_label(word);
    let is_number = |word| number(word).is_ok();
    let cell = line.split(['\t', ';', '|', ',']).find(|cell| words(cell).any(is_number));
    !words(line).take(1).any(is_number) && words(cell.unwrap_or(line)).any(is_text)
}

/// A date or a link is one word. A comma ends a word, unless that is one number.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_mark(c) && !"-+.,_'’/".contains(c))
        .map(|word| word.trim_start_matches(',').trim_end_matches(['.', ',', '-']))
        .flat_map(|word| word.splitn(if alone(word).is_some() { 1 } else { usize::MAX }, ','))
        .filter(|word| !word.chars().all(is_mark) && *word != "is")
}

/// The number that a whole line is, unless it may be cells, as `1,234,567` may.
pub fn alone(line: &str) -> Option<Reading> {
    let may_be_cells = matches!(groups(line).count(), 2 | 3) && line.contains([',', ' ']);
    Some(number(line))
        .filter(|&it| it == Err(Fault::Rounded) || !may_be_cells && it != Err(Fault::NoNumber))
}

/// The number that a cell is, but for marks around it and thousands separators.
pub fn number(cell: &str) -> Reading {
    if let Some(seed) = cell.parse().ok().or_else(|| spelled_in_full(cell)) {
        return Ok(seed);
    }
    let has_other_minus = cell.starts_with('(') && cell.ends_with(')') || cell.ends_with('-');
    match (Slip::of_number(cell), &Vec::from_iter(groups(cell))[..]) {
        (Some(Slip::Rounded(_)), _) | (Some(Slip::Seed(_)), [_, "0" | "00"]) => Err(Fault::Rounded),
        (_, [first, _, ..]) if first.len() > 3 => Err(Fault::NoNumber),
        (Some(Slip::TooLarge(_)), _) => Err(Fault::TooLarge),
        // `1.000` is 1 in some countries, and bookkeepers write -5 as `(5)` or `5-`.
        (Some(Slip::Seed(_)), [_, _]) if cell.contains('.') => Err(Fault::TwoReadings),
        (Some(Slip::Seed(_)), _) if has_other_minus => Err(Fault::TwoReadings),
        (Some(Slip::Seed(seed)), _) => Ok(seed),
        _ => Err(Fault::NoNumber),
    }
}

/// The seed in `123.0` or `1.23E+2`, if every digit is there and no double can have rounded it.
fn spelled_in_full(cell: &str) -> Option<i64> {
    let (mantissa, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (units, decimals) = mantissa.split_once('.')?;
    let (digits, zeros) = decimals.split_at_checked(exponent.parse().ok()?)?;
    let seed: i64 = [units, digits].concat().parse().ok()?;
    let is_exact = seed.unsigned_abs() < 1 << 53 || seed as f64 as i64 != seed && seed % 10 != 0;
    (matches!(zeros, "" | "0" | "00") && is_exact).then_some(seed)
}

/// Whether `number` is too large for a coordinate or a distance.
pub fn is_large(number: i64) -> bool {
    number.unsigned_abs() > 2 * WORLD_BORDER as u64
}

/// Whether `text` has enough digits in a row to be a seed, whatever they are part of.
pub fn has_long_digits(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 8)
}

fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_mark).filter(|word| word.starts_with(char::is_numeric))
}

fn is_mark(character: char) -> bool {
    !character.is_alphanumeric()
}
