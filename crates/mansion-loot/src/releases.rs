//! The releases in which a row of a table holds.

use std::fmt;

use mansion_base::{Change, Version};

/// An unbroken run of releases. It displays as `from 1.20 on` or `before 26.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Releases(Limit);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Limit {
    None,
    Since(Change),
    Before(Change),
}

pub(crate) const ALWAYS: Releases = Releases(Limit::None);

pub(crate) const fn since(change: Change) -> Releases {
    Releases(Limit::Since(change))
}

pub(crate) const fn before(change: Change) -> Releases {
    Releases(Limit::Before(change))
}

impl Releases {
    /// Whether `version` is one of them.
    pub const fn contains(self, version: Version) -> bool {
        match self.0 {
            Limit::None => true,
            Limit::Since(change) => version.has(change),
            Limit::Before(change) => !version.has(change),
        }
    }

    /// The release at which the run starts or has ended.
    pub(crate) const fn boundary(self) -> Version {
        match self.0 {
            Limit::None => Version::OLDEST,
            Limit::Since(change) | Limit::Before(change) => change.since(),
        }
    }
}

impl fmt::Display for Releases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Limit::None | Limit::Since(_) => write!(f, "from {} on", self.boundary()),
            Limit::Before(_) => write!(f, "before {}", self.boundary()),
        }
    }
}
