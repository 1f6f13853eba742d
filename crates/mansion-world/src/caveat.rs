//! What a player must be told about a world's packs and settings.

use std::fmt;

use mansion_base::{Change, Column};

use crate::{doubt::Doubt, placement::SetError};

/// Something in a world's packs or settings that bears on the answer. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// A pack changes something that decides the verdict and that we don't model.
    Unmodelled {
        /// The pack's first such file.
        file: String,
        /// What it changes, such as `the terrain`.
        what: &'static str,
    },
    /// A structure set is also given in an overlay, which the game uses in some versions only.
    Overlay {
        /// The overlay's file, which was not applied.
        file: String,
    },
    /// The save's generator is not one of the game's own world types.
    CustomGenerator {
        /// The save's file that says so.
        file: String,
    },
    /// A pack replaces room templates.
    RoomsReplaced {
        /// The pack's first template.
        file: String,
    },
    /// A second structure set places mansions, which are not listed.
    MoreMansions {
        /// That set's file.
        file: String,
    },
    /// The mansions' structure set never places anything.
    NoMansions {
        /// The set's file.
        file: String,
    },
    /// A pack has structure sets, which this version of the game does not read.
    SetsIgnored {
        /// The pack.
        name: String,
    },
    /// A save's own pack has a faulty structure set that mansions don't depend on.
    FaultySet(SetError),
    /// A save has no region files, so it has decided nothing that we can see.
    NoLand {
        /// The save.
        folder: String,
    },
    /// A server keeps the land in a format of its own.
    UnknownLandFormat {
        /// The first such file.
        file: String,
    },
    /// Some of a save's chunks or files can't be read.
    DamagedLand {
        /// What is wrong with the nearest, as a sentence.
        first: String,
        /// How many there are.
        count: usize,
    },
    /// A saved mansion has rooms that no release gives for the world's seed.
    ForeignMansion {
        /// Its origin.
        origin: Column,
    },
    /// A save enables a pack that is not in its folder.
    MissingPack {
        /// The pack.
        name: String,
    },
}

impl Caveat {
    /// Why this leaves every prediction [unchecked](crate::Verdict::Unchecked), if it does.
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Unmodelled { .. } | Self::Overlay { .. } | Self::CustomGenerator { .. } => {
                Some(Doubt::Unmodelled)
            }
            Self::MissingPack { .. } | Self::ForeignMansion { .. } => Some(Doubt::Unseen),
            _ => None,
        }
    }

    /// Whether something may be amiss. The others are plain notes on what was followed.
    pub fn is_warning(&self) -> bool {
        !matches!(self, Self::MoreMansions { .. })
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNCHECKED: &str = "so whether a mansion generates is unchecked";
        match self {
            Self::Unmodelled { file, what } => {
                write!(f, "{file} changes {what}, which we don't model, {UNCHECKED}")
            }
            Self::Overlay { file } => write!(
                f,
                "{file} is in an overlay, which we don't apply, so these places are unchecked: \
                 if it is meant for your version, give that file as a last data pack"
            ),
            Self::CustomGenerator { file } => {
                write!(f, "{file} sets a custom world generator, which we don't model, {UNCHECKED}")
            }
            Self::RoomsReplaced { file } => {
                write!(f, "{file} replaces a room template, so the rooms' contents may differ")
            }
            Self::MoreMansions { file } => {
                write!(f, "{file} places further mansions, which are not listed here")
            }
            Self::NoMansions { file } => write!(f, "{file} switches mansions off"),
            Self::SetsIgnored { name } => write!(
                f,
                "the structure sets of {name} are ignored, as the game reads none before {}",
                Change::StructureSets.since()
            ),
            Self::FaultySet(error) => write!(f, "{error}; mansions don't depend on that set"),
            Self::NoLand { folder } => write!(
                f,
                "{folder} has no region files, so its land is predicted as if none were explored"
            ),
            Self::UnknownLandFormat { file } => write!(
                f,
                "{file} is in a server's own format, which we can't read, so such land is \
                 predicted as if it were not explored"
            ),
            Self::DamagedLand { first, count: 1 } => {
                write!(f, "{first}, so we predict what we can't read")
            }
            Self::DamagedLand { first, count } => write!(
                f,
                "{first}, the first of {count} such faults in this land, so we predict what we \
                 can't read"
            ),
            Self::ForeignMansion { origin: Column { x, z } } => write!(
                f,
                "the mansion saved at {x}, {z} has rooms that no release gives for this seed, as \
                 after a change of seed or with a mod, so predicted mansions are unchecked"
            ),
            Self::MissingPack { name } => write!(
                f,
                "the save enables the data pack {name:?}, which is not in its datapacks folder \
                 and so is left out"
            ),
        }
    }
}
