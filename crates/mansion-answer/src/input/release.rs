//! A game version as the user named it.

use std::fmt;

use mansion_base::{
    Change, Edition, Spelling, UnknownVersion, Version, VersionName, text,
    wording::{Setting, Text, listed, unbroken},
};
use serde::Serialize;

use crate::Error;

/// What a change to the game bears on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Affects {
    Places,
    Rooms,
    Loot,
}

/// What a player notices of the changes that came in the middle of a line of releases.
const LATER_CHANGES: [(Change, Affects, &str); 10] = [
    (Change::SweepingEdge, Affects::Loot, "books have other enchantments"),
    (Change::BadlandsFamily, Affects::Places, "a few biomes near badlands change"),
    (Change::SortedStructures, Affects::Loot, "every chest has other loot"),
    (Change::PaleGarden, Affects::Places, "pale gardens replace some mansions"),
    (Change::Resin, Affects::Loot, "chests can hold resin"),
    (Change::PaleGardenMansions, Affects::Places, "mansions generate in pale gardens"),
    (Change::AlliumRoom, Affects::Rooms, "the Allium Room is one of the small rooms upstairs"),
    (Change::LongSeeds, Affects::Places, "a negative seed gives other biomes"),
    (Change::SulfurCaves, Affects::Places, "sulfur caves change a few verdicts"),
    (Change::Spears, Affects::Loot, "books have other enchantments"),
];

/// A game version as the user named it. It displays as it was typed: `1.21`, or `1.21.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Release {
    version: Version,
    spelling: Spelling,
}

/// The fields that name the game in every JSON answer.
#[derive(Serialize)]
pub(crate) struct ReleaseFields {
    edition: &'static str,
    version: String,
}

/// The error for a `source`, such as a link or a list, whose version `text` names no release.
pub(crate) fn unknown_version(source: &str, text: &str) -> Error {
    let cause = format!("the {source}'s version, {text:?}, is no release that we know");
    Error::new(text![cause, ": name the version with ", Setting::Version])
}

impl Release {
    /// The release of `edition` that `name` stands for.
    pub(crate) fn named(name: &VersionName, edition: Edition) -> Result<Self, UnknownVersion> {
        Ok(Self { version: name.in_edition(edition)?, spelling: name.spelling(edition) })
    }

    /// The version.
    pub fn version(self) -> Version {
        self.version
    }

    /// `Java Edition 1.21`.
    pub(crate) fn label(self) -> Text {
        unbroken(self.version.label() + self.zero())
    }

    /// `Java 1.21`, for CSV.
    pub(crate) fn short_label(self) -> String {
        self.version.short_label() + self.zero()
    }

    fn zero(self) -> &'static str {
        if self.spelling == Spelling::WithZero { ".0" } else { "" }
    }

    pub(crate) fn fields(self) -> ReleaseFields {
        ReleaseFields { edition: self.version.edition().id(), version: self.to_string() }
    }

    /// Whether the user may have meant `other`, a later release of the same line.
    pub(crate) fn may_mean(self, other: Version) -> bool {
        self.spelling == Spelling::Bare
            && other != self.version
            && other.line_start() == self.version
    }

    /// What differs in later releases that the user may have meant, among the changes that `matter`.
    pub(crate) fn later_changes(self, matter: impl Fn(Affects) -> bool) -> Option<Text> {
        let mut changes = Vec::new();
        for (change, affects, effect) in LATER_CHANGES {
            let since = change.since_in(self.version.edition());
            if let Some(since) = since.filter(|&since| self.may_mean(since) && matter(affects)) {
                changes.push(format!("from {since} on {effect}"));
            }
        }
        let first = format!("This is for the first release of {self}; ");
        let advice = text![". If yours is later, name it with ", Setting::Version, "."];
        (!changes.is_empty()).then(|| text![first, listed(changes), advice])
    }
}

impl From<Version> for Release {
    fn from(version: Version) -> Self {
        Self { version, spelling: Spelling::Exact }
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.version, self.zero())
    }
}
