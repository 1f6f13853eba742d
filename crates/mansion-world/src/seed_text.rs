//! Seeds as players type and paste them.

use std::fmt;

use mansion_base::{Change, Version};

/// The zero of every run of decimal digits that Java reads, which are those below U+10000.
const ZEROS: [u32; 37] = [
    0x0030, 0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66, 0x0CE6,
    0x0D66, 0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80,
    0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0,
    0xFF10,
];

/// The seed that a text stands for, read as the game's seed field reads it.
///
/// ```
/// use mansion_layout::Version;
/// use mansion_world::SeedText;
///
/// assert_eq!(SeedText::parse("Seed: [-42]", Version::NEWEST)?.seed, -42);
/// let hashed = SeedText::parse("Glacier", Version::NEWEST)?;
/// assert_eq!(hashed.note.unwrap().to_string(), "the text \"Glacier\" becomes seed 1772835215");
/// # Ok::<(), mansion_world::EmptySeed>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeedText {
    /// The world seed.
    pub seed: i64,
    /// What the player should be told about how it was read.
    pub note: Option<SeedNote>,
}

/// How a text became a seed, where that is not obvious. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeedNote {
    text: String,
    seed: i64,
    kind: SeedNoteKind,
}

/// The kinds of [`SeedNote`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeedNoteKind {
    /// Ordinary text, which is hashed.
    Hashed,
    /// A number beyond 64 signed bits, which is hashed.
    OutOfRange {
        /// The signed number with the same 64 bits, if it has no more.
        signed_twin: Option<i64>,
    },
    /// Text that only looks like a number, which is hashed.
    LooksLikeNumber {
        /// The number that was probably meant.
        likely: Option<i64>,
    },
    /// A number with an exponent, as a spreadsheet rounds long seeds. It is hashed.
    Exponent,
    /// A zero before 1.18.2, which is taken as seed 0 although the seed field did not.
    OldZero,
}

/// There is nothing to make a seed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the seed is empty, so the game picked one at random: type /seed in the game to see it")]
pub struct EmptySeed;

impl SeedText {
    /// Reads a number, the output of `/seed`, a server's `level-seed=` line, or any other text,
    /// which is hashed.
    pub fn parse(text: &str, version: Version) -> Result<Self, EmptySeed> {
        let text = text.trim().strip_prefix("level-seed=").unwrap_or(text);
        let trimmed = text.trim_matches(|c| c <= ' ');
        if trimmed.is_empty() {
            return Err(EmptySeed);
        }
        let is_modern = version.has(Change::TrimmedSeeds);
        let text = if is_modern { trimmed } else { text };
        let (seed, kind) = match (decimal(text), labelled(trimmed)) {
            (Some(0), _) if !is_modern => (0, Some(SeedNoteKind::OldZero)),
            (Some(seed), _) | (None, Some(seed)) => (seed, None),
            (None, None) => (java_hash(text).into(), Some(diagnose(text))),
        };
        Ok(Self { seed, note: kind.map(|kind| SeedNote { text: text.to_owned(), seed, kind }) })
    }
}

impl SeedNote {
    /// What there is to say.
    pub fn kind(&self) -> SeedNoteKind {
        self.kind
    }

    /// Whether the seed may well not be the one that the player meant.
    pub fn is_warning(&self) -> bool {
        self.kind != SeedNoteKind::Hashed
    }
}

impl fmt::Display for SeedNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, seed, kind } = self;
        let hashed = format!("so the game treats it as text, which becomes seed {seed}");
        let likely = match *kind {
            SeedNoteKind::Hashed => return write!(f, "the text {text:?} becomes seed {seed}"),
            SeedNoteKind::OldZero => {
                let since = Change::TrimmedSeeds.since();
                return write!(
                    f,
                    "using seed 0, but typing 0 before {since} gave a world another seed: \
                     /seed prints the true one"
                );
            }
            SeedNoteKind::Exponent => {
                return write!(
                    f,
                    "{text:?} is not a plain number, {hashed}; \
                     if a spreadsheet rounded a seed to this, that seed is lost"
                );
            }
            SeedNoteKind::OutOfRange { signed_twin } => {
                write!(f, "{text} is out of range for a seed, {hashed}")?;
                signed_twin
            }
            SeedNoteKind::LooksLikeNumber { likely } => {
                write!(f, "{text:?} is not a plain number, {hashed}")?;
                likely
            }
        };
        likely.map_or(Ok(()), |likely| write!(f, "; you probably meant {likely}"))
    }
}

/// Java's `String.hashCode`.
fn java_hash(text: &str) -> i32 {
    text.encode_utf16().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}

fn ascii_digit(c: char) -> Option<char> {
    ZEROS.iter().find_map(|zero| char::from_digit(u32::from(c).checked_sub(*zero)?, 10))
}

fn with_ascii_digits(text: &str) -> String {
    text.chars().map(|c| ascii_digit(c).unwrap_or(c)).collect()
}

/// Java's `Long.parseLong`.
pub(crate) fn decimal(text: &str) -> Option<i64> {
    text.parse().or_else(|_| with_ascii_digits(text).parse()).ok()
}

/// The number in what `/seed` prints: `Seed: [1]` in any language, or `Seed: 1` before 1.13.
/// `seed=1` counts too.
fn labelled(text: &str) -> Option<i64> {
    if let Some((label, number)) = text.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        let label = label.trim_end();
        return decimal(number).filter(|_| label.is_empty() || label.ends_with([':', '：']));
    }
    let (label, number) = text.rsplit_once([':', '='])?;
    let last_word = label.trim_end().rsplit([' ', '-']).next()?;
    decimal(number.trim()).filter(|_| last_word.eq_ignore_ascii_case("seed"))
}

/// Why a text that is not a number might have been meant as one.
fn diagnose(text: &str) -> SeedNoteKind {
    let text = with_ascii_digits(text);
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return SeedNoteKind::OutOfRange { signed_twin: text.parse().ok().map(u64::cast_signed) };
    }
    let after_label = text.split_once(' ').filter(|(label, _)| label.eq_ignore_ascii_case("seed"));
    let bare = without_typography(after_label.map_or(&text, |(_, rest)| rest));
    if let Some(likely) = likely_number(&bare) {
        return SeedNoteKind::LooksLikeNumber { likely: Some(likely) };
    }
    let has_digits = bare.contains(|c: char| c.is_ascii_digit());
    if has_digits && bare.chars().all(|c| c.is_ascii_digit() || "+-.,".contains(c)) {
        SeedNoteKind::LooksLikeNumber { likely: None }
    } else if has_digits && bare.replace(',', ".").parse::<f64>().is_ok() {
        SeedNoteKind::Exponent
    } else {
        SeedNoteKind::Hashed
    }
}

/// Drops the spaces, quotes and invisible marks that pasting brings along, and straightens dashes.
fn without_typography(text: &str) -> String {
    let straighten = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE63}' | '\u{FF0D}' => Some('-'),
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => None,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '_' | '[' | ']' => None,
        _ => (!c.is_whitespace()).then_some(c),
    };
    text.chars().filter_map(straighten).collect()
}

/// The number meant by hexadecimal, by groups of thousands, or by a number with a stop or an `L`.
fn likely_number(text: &str) -> Option<i64> {
    if let Some(hex) = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        return u64::from_str_radix(hex, 16).ok().map(u64::cast_signed);
    }
    let groups: Vec<_> = text.trim_end_matches(['.', ',', 'L']).split([',', '.']).collect();
    groups.concat().parse().ok().filter(|_| groups[1..].iter().all(|group| group.len() == 3))
}
