//! What there is to say about a line of a list.

/// Something to say about a line of a list. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, {text:?}, {kind}")]
pub struct Remark {
    pub(super) line: u64,
    pub(super) text: String,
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
    #[error("is a comment, so its number is not searched")]
    Comment,
    #[error("is not followed: one search has one version and one world type")]
    OtherWorld,
}

/// A seed, or why there is none.
pub(super) type Reading = Result<i64, Fault>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("it is not a whole number")]
    NoNumber,
    #[error("several numbers could be the seed; put one on a line, without thousands separators")]
    Several,
    #[error("it can be read in two ways; write it with only digits and a leading minus")]
    TwoReadings,
    #[error("the seed's column or field is not there, or has another name")]
    NoColumn,
    #[error("a spreadsheet has rounded it, so that seed is lost; format the column as text")]
    Rounded,
    #[error("it is out of range, as seeds are signed and have 64 bits")]
    TooLarge,
    #[error("it is longer than 64 KiB, or its quote never closes and hides the lines after it")]
    Unending,
}

impl Remark {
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
