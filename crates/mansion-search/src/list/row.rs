//! Finding the seed in one row of a list.

use mansion_base::{Version, WORLD_BORDER};
use mansion_world::{SeedError, SeedText, Slip};

/// What may separate a row's cells, likeliest first: a comma can also be part of a number.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

const NOT_A_NUMBER: &str = "it is not a whole number";
const AMBIGUOUS: &str =
    "it can be read in two ways: drop any thousands separators, or add a header";
const ROUNDED: &str =
    "a spreadsheet has rounded it, so that seed is lost; format the column as text";

/// A row's seed, or why it has none.
pub type Reading = Result<i64, &'static str>;

/// The column that a header gives to seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedColumn {
    separator: char,
    pub index: usize,
    /// Whether the column's name only has the word "seed" in it.
    pub is_guess: bool,
}

impl SeedColumn {
    /// The column called `seed` or `world seed` in a row of several, or else one with `seed` in its name.
    pub fn named_in(row: &str) -> Option<Self> {
        let separator = separator(row)?;
        let names: Vec<_> = cells(row, separator).map(str::to_lowercase).collect();
        // A title that a spreadsheet has padded to the table's width names no column.
        if names[1..].iter().all(String::is_empty) {
            return None;
        }
        let is_seed = |name: &String| {
            let name = name.trim_start_matches(['#', ' ']).replace([' ', '_', '-'], "");
            matches!(&*name, "seed" | "seeds" | "worldseed" | "seed64")
        };
        let index = (names.iter().position(is_seed))
            .or_else(|| names.iter().position(|name| name.ends_with("seed")))
            .or_else(|| names.iter().position(|name| name.contains("seed")))?;
        Some(Self { separator, index, is_guess: !is_seed(&names[index]) })
    }

    /// The seed in this column, unless the row has no columns.
    pub fn read(self, row: &str) -> Option<Reading> {
        let has_columns = cells(row, self.separator).nth(1).is_some();
        has_columns.then(|| number(cells(row, self.separator).nth(self.index).unwrap_or_default()))
    }
}

pub fn is_blank(row: &str) -> bool {
    row.chars()
        .all(|c| c.is_whitespace() || "\"\u{FEFF}\u{1A}".contains(c) || SEPARATORS.contains(&c))
}

/// A spreadsheet's error, such as `#N/A` or `#VALUE!`, only looks like a comment: a seed is missing.
pub fn is_comment(row: &str) -> bool {
    let first = row.split(SEPARATORS).next().unwrap_or(row);
    let is_error = !first.contains(|c: char| c.is_lowercase() || c.is_whitespace())
        && (first.ends_with(['!', '?']) || first.starts_with("#N/") || first == "#NV");
    row.starts_with('#') && !is_error || row.starts_with("//") || row.starts_with("```")
}

/// Whether the row ends inside a quoted cell, which then goes on in the next line.
pub fn is_unfinished(row: &[u8]) -> bool {
    let opens_a_cell = |pair: &[u8]| pair[1] == b'"' && SEPARATORS.contains(&pair[0].into());
    let has_quoted_cell = row.starts_with(b"\"") || row.windows(2).any(opens_a_cell);
    has_quoted_cell && has_odd_quotes(row)
}

pub fn has_odd_quotes(text: &[u8]) -> bool {
    text.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
}

/// The seed of a row whose columns no header explains, and whether it took a choice among numbers.
///
/// It is the only number too large for a coordinate, or failing that the first cell.
pub fn read(row: &str) -> (Reading, bool) {
    if matches!(thousands(row), Some(2 | 3)) && !row.contains('.') {
        return (Err(AMBIGUOUS), false);
    }
    let whole = number(row.split(" #").next().unwrap_or(row));
    if whole.is_ok() {
        return (whole, false);
    }
    let separator = separator(row);
    let readings: Vec<_> = match separator {
        Some(separator) => cells(row, separator).map(number).collect(),
        None => row.split_whitespace().map(number).collect(),
    };
    let numbers = || readings.iter().flatten();
    let mut large = numbers().filter(|number| number.unsigned_abs() > 2 * WORLD_BORDER as u64);
    let spoiled =
        readings.iter().find(|reading| reading.is_err() && **reading != Err(NOT_A_NUMBER));
    let reading = match (large.next(), large.next(), spoiled) {
        (Some(_), Some(_), _) => Err("it has several seeds: put one on a line, or add a header"),
        (Some(&seed), None, _) => Ok(seed),
        (None, _, Some(&spoiled)) => spoiled,
        // Words with a small number among them, such as `10 best seeds`.
        _ if separator.is_none() && readings.iter().any(Result::is_err) => whole,
        _ => readings.first().copied().unwrap_or(whole),
    };
    (reading, numbers().count() > 1)
}

/// Whether a row that has no seed could be a title or a header.
pub fn could_be_heading(row: &str, reading: Reading) -> bool {
    let starts_as_number = row.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_numeric());
    reading == Err(NOT_A_NUMBER)
        && (!starts_as_number || row.contains(' ') && row.contains(char::is_alphabetic))
}

fn separator(row: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| cells(row, separator).nth(1).is_some())
}

fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |c: char| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    row.split(ends_cell).map(|cell| cell.trim().trim_matches('"').trim())
}

/// How many groups of digits the text has, if it is like `1,234,567` or `1 234 567`.
fn thousands(text: &str) -> Option<usize> {
    let mut groups = text.trim_start_matches('-').split([',', '.', ' ']);
    let is_group = |group: &str, least| {
        (least..=3).contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    groups.next().filter(|first| is_group(first, 1))?;
    groups.try_fold(1, |count, group| is_group(group, 3).then_some(count + 1))
}

fn number(cell: &str) -> Reading {
    // Spreadsheets keep long numbers whole as `="123"` or `'123`.
    let cell = cell.trim().trim_start_matches('=').trim_matches('"');
    // Above a list, `Searched: 1000000` is a title, and not `/seed` in another language.
    let is_title = cell.contains([':', '：', '='])
        && !cell.ends_with(']')
        && !cell.to_lowercase().contains("seed");
    let slip = match SeedText::parse(cell, Version::NEWEST) {
        Ok(SeedText { seed, note: None, .. }) if !is_title => return Ok(seed),
        Err(SeedError::Ambiguous { slip, .. }) => slip,
        _ => return Err(NOT_A_NUMBER),
    };
    let is_mark =
        |c: char| " \t".contains(c) || (c.is_ascii_punctuation() && !"-+'`_[]".contains(c));
    let is_bare = !cell.contains(is_mark) && !cell.starts_with(char::is_alphabetic);
    match slip {
        Slip::Rounded(_) => spelled_in_full(cell).ok_or(ROUNDED),
        Slip::TooLarge(_) => Err("it is out of range: seeds are signed, of 64 bits"),
        _ if thousands(cell) == Some(2) && cell.contains('.') => Err(AMBIGUOUS),
        // Nothing in a list is hashed, so a typographic minus or an invisible mark leaves no doubt.
        Slip::Seed(seed) if thousands(cell).is_some() || is_bare => Ok(seed),
        _ if cell.ends_with(".0") || cell.ends_with(".00") => spelled_in_full(cell).ok_or(ROUNDED),
        _ => Err(NOT_A_NUMBER),
    }
}

/// The seed in `123.0` or `1.23E+2`, if every digit is there and no double can have rounded it.
fn spelled_in_full(cell: &str) -> Option<i64> {
    let (mantissa, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (units, decimals) = mantissa.split_once('.')?;
    let (digits, rest) = decimals.split_at_checked(exponent.parse().ok()?)?;
    let seed: i64 = format!("{units}{digits}").parse().ok()?;
    let may_be_rounded =
        seed.unsigned_abs() >= 10_u64.pow(15) && (seed as f64 as i64 == seed || seed % 10 == 0);
    (rest.bytes().all(|byte| byte == b'0') && !may_be_rounded).then_some(seed)
}
