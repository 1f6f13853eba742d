//! Editions and versions as people type them.

use std::str::FromStr;

use super::{Edition, FIRST_YEAR, Version, bedrock, java};

/// What players call each edition, without any "Edition" after it.
const EDITION_NAMES: [(Edition, &[&str]); 2] =
    [(Edition::Java, &["java", "je"]), (Edition::Bedrock, &["bedrock", "be", "pocket", "pe"])];

/// The text names neither edition.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the edition is `java`, or `bedrock` on phones, consoles and Minecraft for Windows")]
pub struct UnknownEdition;

impl FromStr for Edition {
    type Err = UnknownEdition;

    /// Reads `bedrock`, also as `Bedrock Edition`, `BE` or `MCPE`.
    fn from_str(text: &str) -> Result<Self, UnknownEdition> {
        match split_edition(&text.to_lowercase()) {
            (Some(edition), "") => Ok(edition),
            _ => Err(UnknownEdition),
        }
    }
}

/// The edition that lower-case `text` starts by naming, and the rest.
fn split_edition(text: &str) -> (Option<Edition>, &str) {
    fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
        Some(text.strip_prefix(word)?.trim_start_matches([' ', '_', ':', '-']))
    }
    let text = text.trim();
    let text = after(text, "minecraft").or(after(text, "mc")).unwrap_or(text);
    for (edition, names) in EDITION_NAMES {
        if let Some(rest) = names.iter().find_map(|name| after(text, name)) {
            return (Some(edition), after(rest, "edition").unwrap_or(rest));
        }
    }
    (None, text)
}

/// A version as it was typed, which may leave its edition open.
///
/// It reads `1.21.4`, also as `v1.21.4`, `1_21_4` or `Java Edition 1.21.4`, and Bedrock's `26.52`
/// also as `1.26.52`. A fourth number is Bedrock's build, which changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersionName {
    text: String,
    edition: Option<Edition>,
    /// Empty unless the rest of the text is all numbers.
    numbers: Vec<u8>,
}

/// How a version was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// `1.21.4`.
    Exact,
    /// `1.21.0`.
    WithZero,
    /// `1.21`, which is the line's first release, though players often mean a later one.
    Bare,
}

impl VersionName {
    /// Takes any text. Whether it names a release shows in [`in_edition`](Self::in_edition).
    pub fn new(text: &str) -> Self {
        let lower = text.to_lowercase();
        let (edition, rest) = split_edition(&lower);
        let parts = rest.trim_start_matches(['v', ' ']).split(['.', '_', ',']);
        let numbers = parts.map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
        Self { text: text.to_owned(), edition, numbers }
    }

    /// The edition that the text itself names.
    pub fn edition(&self) -> Option<Edition> {
        self.edition
    }

    /// How it is written, as a version of `edition`.
    pub fn spelling(&self, edition: Edition) -> Spelling {
        match (edition, &self.numbers[..]) {
            (Edition::Java, [_, _]) | (Edition::Bedrock, [1, _]) => Spelling::Bare,
            (Edition::Bedrock, [_, FIRST_YEAR..=u8::MAX, ..]) => Spelling::Exact,
            (_, [_, _, 0, ..]) => Spelling::WithZero,
            _ => Spelling::Exact,
        }
    }

    /// The release of `edition` that it names.
    pub fn in_edition(&self, edition: Edition) -> Result<Version, UnknownVersion> {
        self.release(edition).ok_or_else(|| UnknownVersion { name: self.clone(), edition })
    }

    fn release(&self, edition: Edition) -> Option<Version> {
        let version = match (edition, &self.numbers[..]) {
            (Edition::Java, &[major, minor]) => java(major, minor, 0),
            (Edition::Java, &[major, minor, patch]) => java(major, minor, patch),
            (Edition::Bedrock, &[1, minor]) => bedrock(minor, 0),
            (Edition::Bedrock, &([1, minor, patch] | [1, minor, patch, _])) => {
                bedrock(minor, patch)
            }
            (Edition::Bedrock, &[year @ FIRST_YEAR..=u8::MAX, patch]) => bedrock(year, patch),
            _ => return None,
        };
        (self.edition.is_none_or(|named| named == edition) && version.is_released())
            .then_some(version)
    }
}

impl From<&str> for VersionName {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<Version> for VersionName {
    fn from(version: Version) -> Self {
        let numbers = version.number.to_be_bytes()[1..].to_vec();
        Self { text: version.label(), edition: Some(version.edition), numbers }
    }
}

impl FromStr for Version {
    type Err = UnknownVersion;

    /// Reads a [`VersionName`], which is Java Edition's unless it says otherwise.
    fn from_str(text: &str) -> Result<Self, UnknownVersion> {
        let name = VersionName::new(text);
        name.in_edition(name.edition.unwrap_or_default())
    }
}

/// The text names no release of an edition that this crate knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownVersion {
    name: VersionName,
    edition: Edition,
}

impl UnknownVersion {
    /// The other edition, if the text names one of its releases.
    pub fn is_only_in(&self) -> Option<Edition> {
        self.name.release(self.edition.other()).map(Version::edition)
    }
}

impl std::fmt::Display for UnknownVersion {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (text, edition) = (self.name.text.trim(), self.edition);
        let (oldest, newest) = (edition.oldest(), edition.newest());
        match self.is_only_in() {
            Some(other) => write!(
                f,
                "{text:?} is a release of {other}, and none that we know of {edition} ({oldest} to {newest})"
            ),
            None => write!(
                f,
                "{text:?} is not a release that we know: use {edition} {oldest} to {newest}, not a {}",
                if edition == Edition::Java { "snapshot" } else { "preview" }
            ),
        }
    }
}

impl std::error::Error for UnknownVersion {}
