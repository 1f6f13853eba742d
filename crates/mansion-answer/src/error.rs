//! Why there is no answer.

use std::fmt;

use mansion_base::{
    UnknownEdition, UnknownVersion, text,
    wording::{Setting, Text},
};
use mansion_query::QueryError;
use mansion_search::SearchError;
use mansion_stats::SketchError;
use mansion_world::{EndError, NoPlan, PackError, PlaceError, SaveError, SeedError, SetError};

/// Why there is no answer. Its text says what to do about it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The query has a mistake, whose place and likely meaning this gives.
    Query(QueryError),
    /// The seed is missing, or has two readings, which this gives.
    Seed(SeedError),
    /// The caller stopped the work.
    Stopped,
    /// Anything else that can't be read or answered.
    Other(Text),
}

impl Error {
    pub(crate) fn new(text: impl Into<Text>) -> Self {
        Self::Other(text.into())
    }

    /// The message, with the settings that it names as values.
    pub fn text(&self) -> Text {
        match self {
            Self::Query(error) => error.to_string().into(),
            Self::Seed(error) => error.to_string().into(),
            Self::Stopped => "the run was stopped".into(),
            Self::Other(text) => text.clone(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<QueryError> for Error {
    fn from(error: QueryError) -> Self {
        Self::Query(error)
    }
}

impl From<SeedError> for Error {
    fn from(error: SeedError) -> Self {
        Self::Seed(error)
    }
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::UnknownVersion { .. } => {
                Self::new(text![error.to_string(), " with ", Setting::Version])
            }
            _ => Self::new(error.to_string()),
        }
    }
}

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Self {
        match &error {
            SearchError::ListColumn(remark) => Self::new(crate::search::list::advised(remark)),
            _ => Self::new(error.to_string()),
        }
    }
}

/// These errors say all that there is to say themselves.
macro_rules! from_message {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::new(error.to_string())
            }
        }
    )*};
}

from_message!(
    EndError,
    NoPlan,
    PackError,
    PlaceError,
    SetError,
    SketchError,
    UnknownEdition,
    UnknownVersion
);
