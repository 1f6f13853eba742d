//! The game's editions, and their versions.

mod change;
mod name;
mod releases;

use std::{cmp::Ordering, fmt};

use strum::VariantArray;

pub use self::{
    change::Change,
    name::{Spelling, UnknownEdition, UnknownVersion, VersionName},
};

/// One of the two games that go by the name of Minecraft. A seed's mansions in one have nothing to
/// do with those in the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edition {
    /// Java Edition, on computers.
    #[default]
    Java,
    /// Bedrock Edition, on phones, consoles and Windows.
    Bedrock,
}

impl Edition {
    /// Both editions.
    pub const ALL: [Self; 2] = [Self::Java, Self::Bedrock];

    /// The name used on the command line and in JSON: `java` or `bedrock`.
    pub const fn id(self) -> &'static str {
        ["java", "bedrock"][self as usize]
    }

    const fn name(self) -> &'static str {
        ["Java", "Bedrock"][self as usize]
    }

    /// The other edition.
    pub const fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// Its first release whose mansions are known.
    pub const fn oldest(self) -> Version {
        releases::run_ends(self)[0].run_start()
    }

    /// Its newest release known. It moves on as the game does.
    pub const fn newest(self) -> Version {
        *releases::run_ends(self).last().expect("there are releases")
    }

    /// Its known releases, oldest first.
    pub fn releases(self) -> impl Iterator<Item = Version> {
        let run = move |end: &Version| {
            (end.run_start().number..=end.number)
                .map(move |number| Version { edition: self, number })
        };
        releases::run_ends(self).iter().flat_map(run)
    }
}

/// `Java Edition` or `Bedrock Edition`.
impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Edition", self.name())
    }
}

/// A release of one [`Edition`] whose mansions are known.
///
/// The editions number their releases apart, and 26.3 is another release in each. So a bare number
/// reads as Java Edition's, and versions of different editions are never equal and have no order.
///
/// ```
/// use mansion_base::{Edition, Version};
///
/// let java: Version = "1.21.4".parse()?;
/// assert!(Version::OLDEST < java && java < Version::NEWEST);
/// assert!("1.10".parse::<Version>().is_err());
///
/// let bedrock: Version = "bedrock 1.21.60".parse()?;
/// assert_eq!(bedrock.label(), "Bedrock Edition 1.21.60");
/// assert_eq!(java.partial_cmp(&bedrock), None);
/// # Ok::<(), mansion_base::UnknownVersion>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Version {
    edition: Edition,
    /// The three numbers, a byte each. Bedrock's 26.52 is 1.26.52, as its saves have it.
    number: u32,
}

const fn java(major: u8, minor: u8, patch: u8) -> Version {
    Version { edition: Edition::Java, number: u32::from_be_bytes([0, major, minor, patch]) }
}

const fn bedrock(minor: u8, patch: u8) -> Version {
    Version { edition: Edition::Bedrock, ..java(1, minor, patch) }
}

/// From this line on, the game names a release by its year.
const FIRST_YEAR: u8 = 26;

impl Version {
    /// Java Edition's first release with mansions.
    pub const OLDEST: Self = Edition::Java.oldest();
    /// Java Edition's newest release known. It moves on as the game does.
    pub const NEWEST: Self = Edition::Java.newest();

    /// Every known release of Java Edition, oldest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Edition::Java.releases()
    }

    /// The edition that it is a release of.
    #[inline]
    pub const fn edition(self) -> Edition {
        self.edition
    }

    /// Whether this release has `change`.
    #[inline(always)]
    pub const fn has(self, change: Change) -> bool {
        matches!(change.since_in(self.edition), Some(since) if self.number >= since.number)
    }

    /// Whether it has a [`Change`] that the release before it lacks.
    pub fn brings_a_change(self) -> bool {
        Change::VARIANTS.iter().any(|change| change.since_in(self.edition) == Some(self))
    }

    /// Whether a world of this release can have `seed`. One of 32 bits may be written with a sign,
    /// as the game shows it, or without, as its saves hold it.
    pub fn check_seed(self, seed: i64) -> Result<(), SeedTooLong> {
        let is_short = i32::try_from(seed).is_ok() || u32::try_from(seed).is_ok();
        (is_short || self.has(Change::LongSeeds)).then_some(()).ok_or(SeedTooLong(seed, self))
    }

    /// The first release of its line: 1.21 for 1.21.4.
    pub const fn line_start(self) -> Self {
        Self { number: self.number & !0xFF, ..self }
    }

    /// `Java Edition 1.20`.
    pub fn label(self) -> String {
        format!("{} {self}", self.edition)
    }

    /// `Java 1.20`, for CSV, where a bare 1.20 would be read as the number 1.2.
    pub fn short_label(self) -> String {
        format!("{} {self}", self.edition.name())
    }
}

/// A seed of more than 32 bits was given for a release that has no such seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no world of {} has the seed {}, as seeds had only 32 bits before 1.18.30: \
     check the seed and the version",
    .1.label(), .0
)]
pub struct SeedTooLong(i64, Version);

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.edition == other.edition).then(|| self.number.cmp(&other.number))
    }
}

/// The number alone, as the game shows it.
impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.edition, self.number.to_be_bytes()) {
            (Edition::Bedrock, [_, _, year @ FIRST_YEAR..=u8::MAX, patch]) => {
                write!(f, "{year}.{patch}")
            }
            (_, [_, major, minor, 0]) => write!(f, "{major}.{minor}"),
            (_, [_, major, minor, patch]) => write!(f, "{major}.{minor}.{patch}"),
        }
    }
}
