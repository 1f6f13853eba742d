//! What every answer can do.

use std::{fmt, io};

use mansion_base::{text, wording::Text};
use serde::{Serialize, Serializer};

use crate::{document::Document, wording::blocks};

/// An answer. It serialises to the JSON that the manual describes.
pub trait Answer: Serialize {
    /// The answer in words, for a front end to lay out.
    fn document(&self) -> Document<'_>;

    /// The answer as a table, with its header even if it has no rows.
    fn write_csv(&self, out: impl io::Write) -> io::Result<()>;

    /// What to tell the user beside the answer. Reading a long list can bring up more of them.
    fn notices(&self) -> Vec<Notice>;
}

/// Something to tell the user beside an answer. It serialises as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// How much it matters.
    pub severity: Severity,
    /// What to say.
    pub text: Text,
}

/// How much a [`Notice`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The document and the JSON say this themselves, so it is needed only beside a table.
    Context,
    /// It helps to know this.
    Note,
    /// The answer may not be what the user needs. The JSON has these as `warnings`.
    Warning,
}

impl Notice {
    pub(crate) fn context(text: impl Into<Text>) -> Self {
        Self { severity: Severity::Context, text: text.into() }
    }

    pub(crate) fn note(text: impl Into<Text>) -> Self {
        Self { severity: Severity::Note, text: text.into() }
    }

    pub(crate) fn warning(text: impl Into<Text>) -> Self {
        Self { severity: Severity::Warning, text: text.into() }
    }

    /// For a walk that ended `reach` blocks out, before it had seen every `structure`.
    pub(crate) fn stopped_looking(reach: u32, structure: &str) -> Self {
        let further = format!(" out: there may be a {structure} further away");
        Self::warning(text!["we stopped looking ", blocks(reach), further])
    }

    pub(crate) fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl Serialize for Notice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The field `warnings` of a JSON answer.
pub(crate) fn warnings(mut notices: Vec<Notice>) -> Vec<Notice> {
    notices.retain(Notice::is_warning);
    notices
}
