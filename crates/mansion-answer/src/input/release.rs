//! A game version as the user named it.

use std::{fmt, str::FromStr};

use mansion_base::{
    Change, UnknownVersion, Version, text,
    wording::{Setting, Text, listed, unbroken, version_label},
};

/// What a change to the game bears on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Affects {
    Places,
    Rooms,
    Loot,
}

/// What a player notices of the changes that came in the middle of a line of releases.
const LATER_CHANGES: [(Change, Affects, &str); 8] = [
    (Change::SweepingEdge, Affects::Loot, "books have other enchantments"),
    (Change::BadlandsFamily, Affects::Places, "a few biomes near badlands change"),
    (Change::SortedStructures, Affects::Loot, "every chest has other loot"),
    (Change::PaleGarden, Affects::Places, "pale gardens replace some mansions"),
    (Change::Resin, Affects::Loot, "chests can hold resin"),
    (Change::PaleGardenMansions, Affects::Places, "mansions generate in pale gardens"),
    (Change::AlliumRoom, Affects::Rooms, "the Allium Room is one of the small rooms upstairs"),
    (Change::Spears, Affects::Loot, "books have other enchantments"),
];

/// A game version as the user named it. It displays as it was typed: `1.21`, or `1.21.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Release {
    version: Version,
    spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spelling {
    /// `1.21.4`, or a version that was not typed.
    Exact,
    /// `1.21.0`.
    WithZero,
    /// `1.21`, which is the line's first release, though players often mean a later one.
    Bare,
}

impl Release {
    /// The version.
    pub fn version(self) -> Version {
        self.version
    }

    /// `Java Edition 1.21`.
    pub(crate) fn label(self) -> Text {
        unbroken(version_label(self))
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
            if self.may_mean(change.since()) && matter(affects) {
                changes.push(format!("from {} on {effect}", change.since()));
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

impl FromStr for Release {
    type Err = UnknownVersion;

    fn from_str(text: &str) -> Result<Self, UnknownVersion> {
        let version: Version = text.parse()?;
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
        let spelling = match numbers.count() {
            2 => Spelling::Bare,
            _ if version == version.line_start() => Spelling::WithZero,
            _ => Spelling::Exact,
        };
        Ok(Self { version, spelling })
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.version, if self.spelling == Spelling::WithZero { ".0" } else { "" })
    }
}
