//! Text that the game would hash, but that was probably meant as something else.

use std::fmt;

use super::{java, pasted};

/// No title has a number this long, and nearly every seed that the game picks is longer.
const SEED_LIKE: u64 = 1_000_000_000;

/// What else a text may stand for. It displays as the second of two readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// This seed, which has marks or a label around it, or is written in another way.
    Seed(i64),
    /// A number beyond 64 signed bits, with the signed number of the same bits if it has no more.
    TooLarge(Option<i64>),
    /// A number with an exponent, as a spreadsheet rounds long seeds, with its value if it has one.
    Rounded(Option<i64>),
    /// Digits and marks that make no whole number.
    Garbled,
}

impl Slip {
    /// What a [plain](super::SeedText::plain) text stands for, if it is one number but for the
    /// marks around it and in it.
    pub fn of_number(text: &str) -> Option<Self> {
        number(text)
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LOST: &str = "If a spreadsheet rounded a seed to this, that seed is lost";
        const ASK: &str = "or else the number that /seed prints in the game";
        match self {
            Self::Seed(seed) => write!(f, "or {seed} if that seed was meant"),
            Self::TooLarge(Some(twin)) => write!(
                f,
                "as it is out of range for a seed, or {twin} if it was written without a sign bit"
            ),
            Self::TooLarge(None) => write!(f, "as it is out of range for a seed, {ASK}"),
            Self::Rounded(Some(value)) => write!(f, "or {value} if its value was meant. {LOST}"),
            Self::Rounded(None) => write!(f, "{ASK}. {LOST}"),
            Self::Garbled => f.write_str(ASK),
        }
    }
}

/// The slip in a text that is no plain number, if it looks like one.
pub(super) fn find(text: &str) -> Option<Slip> {
    let text = straightened(text).replace('\t', " ");
    let labelled = text.split_once([':', '=']);
    if let Some(slip) = number(without_seed_word(&text)) {
        return Some(slip);
    }
    if let Some(seed) = numbers_in(&text).find(|number| number.unsigned_abs() >= SEED_LIKE) {
        return Some(Slip::Seed(seed));
    }
    let (label, value) = labelled?;
    if pasted::is_seed_word(without_marks(label)) {
        let value = value.trim().trim_matches(['"', '\'']);
        let seed = numbers_in(value).next().unwrap_or_else(|| java::hash(value));
        return (!value.is_empty()).then_some(Slip::Seed(seed));
    }
    // This may be a title, or `/seed` in a language whose word we don't know.
    let is_words = label.chars().all(|c| c.is_alphabetic() || c == ' ');
    value.strip_prefix(' ').and_then(java::decimal).filter(|_| is_words).map(Slip::Seed)
}

/// The whole numbers that stand as words of their own.
fn numbers_in(text: &str) -> impl Iterator<Item = i64> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-.".contains(c));
    words.filter_map(|word| word.trim_end_matches('.').parse().ok())
}

/// The text with plain digits and dashes, and no colour codes or invisible marks.
pub(super) fn straightened(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.to_owned();
    }
    let straighten = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE63}' | '\u{FF0D}' => Some('-'),
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => None,
        _ => Some(if c.is_whitespace() && c != '\t' { ' ' } else { c }),
    };
    let text = java::with_ascii_digits(&pasted::without_colour_codes(text));
    text.chars().filter_map(straighten).collect()
}

fn without_marks(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// What follows `Seed`, `my world seed is` and the like, or else the whole text.
fn without_seed_word(text: &str) -> &str {
    let number_starts = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
    let label = text[..number_starts].trim_end_matches(|c: char| !c.is_alphabetic());
    let mut words =
        label.split(|c: char| !c.is_alphabetic()).rev().skip_while(|&word| word == "is");
    if words.next().is_some_and(pasted::is_seed_word) { &text[label.len()..] } else { text }
}

/// The slip in a text that is one number but for the marks around it and in it.
fn number(text: &str) -> Option<Slip> {
    let inside = without_marks(text);
    let before = &text[..text.find(inside)?];
    let sign = if before.ends_with('-') { "-" } else { "" };
    if let Some(hex) = inside.strip_prefix("0x").or_else(|| inside.strip_prefix("0X")) {
        let bits = u64::from_str_radix(hex, 16).ok()?.cast_signed();
        return Some(Slip::Seed(if sign.is_empty() { bits } else { bits.wrapping_neg() }));
    }
    let inside = inside.strip_suffix(['L', 'l']).unwrap_or(inside);
    let whole = inside.strip_suffix(".0").or(inside.strip_suffix(".00")).unwrap_or(inside);
    let groups: Vec<&str> = whole.split([',', '.', ' ', '_', '\'', '’']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !groups.iter().all(is_digits) {
        let value: f64 = format!("{sign}{}", inside.replace(',', ".")).parse().ok()?;
        let is_seed = value.fract() == 0.0 && value.abs() < i64::MAX as f64;
        // Printing gives the shortest digits that round to the value, which are those typed.
        let exact = is_seed.then(|| value.to_string().parse().ok()).flatten();
        return inside.starts_with(|c: char| c.is_ascii_digit()).then_some(Slip::Rounded(exact));
    }
    if groups[1..].iter().any(|group| group.len() != 3) {
        return Some(Slip::Garbled);
    }
    let digits = format!("{sign}{}", groups.concat());
    Some(match digits.parse() {
        Ok(seed) => Slip::Seed(seed),
        Err(_) => Slip::TooLarge(digits.parse().ok().map(u64::cast_signed)),
    })
}
