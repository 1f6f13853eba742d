//! What there is to say about a line of a list.

use std::fmt;

/// Something to say about a line of a list. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    line: u64,
    text: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Kind {
    #[error("gives no seed: {0}")]
    Fault(Fault),
    #[error("is taken for a title")]
    Title,
    #[error("is taken for a header, with the seeds in column {0}")]
    Header(usize),
    #[error("is read as seed {0}, and later lines likewise")]
    Chosen(i64),
    #[error("is a comment, so its number is not searched, nor that of any later comment")]
    Comment,
    #[error("is not followed: one search has one version and one world type")]
    OtherWorld,
}

/// Why a line gives no seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("it is not a whole number")]
    NoNumber,
    #[error(
        "several of its numbers could be the seed; put one on a line, without thousands separators"
    )]
    Several,
    #[error("it can be read in two ways; write it with only digits and a leading minus")]
    TwoReadings,
    #[error("the seed's column or field is not there, or has another name")]
    NoColumn,
    #[error("a spreadsheet has rounded it, so that seed is lost; format the column as text")]
    Rounded,
    #[error("it is out of range, as seeds are signed and have 64 bits")]
    TooLarge,
    #[error("it is longer than 64 KiB")]
    TooLong,
    #[error("its quote never closes, and may hide the lines after it")]
    OpenQuote,
    #[error("the JSON is broken or cut short there")]
    BrokenJson,
}

impl Remark {
    pub(super) fn new(line: u64, text: &str, kind: Kind) -> Self {
        const LONGEST_QUOTE: usize = 60;
        Self { line, text: text.trim().chars().take(LONGEST_QUOTE).collect(), kind }
    }

    /// The line's number, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the line should have had a seed, and was left out.
    pub fn is_fault(&self) -> bool {
        matches!(self.kind, Kind::Fault(_))
    }

    /// Whether a [`ListColumn`](super::ListColumn) would settle the matter.
    pub fn is_about_columns(&self) -> bool {
        use Kind::{Chosen, Header};
        matches!(self.kind, Header(_) | Chosen(_) | Kind::Fault(Fault::Several | Fault::NoColumn))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, {:?}, {}", self.line, self.text, self.kind)
    }
}
