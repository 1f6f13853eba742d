//! What a player must be told about a world's packs, mods and server.

use std::fmt;

use mansion_base::{Change, Column, wording};

use crate::{doubt::Doubt, placement::SetError};

/// Something about a world that bears on the answer. It displays as a clause that names the cause.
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
    /// The save's generator is not one of the game's own world types.
    CustomGenerator {
        /// The save's file that says so.
        file: String,
    },
    /// A server hands the world's terrain or biomes to a plugin.
    Plugin {
        /// The server's file that says so.
        file: String,
        /// The plugin.
        name: String,
    },
    /// A server's setting changes how the world is generated.
    ServerSetting {
        /// The server's file.
        file: String,
        /// The setting, such as `misc.secure-seed`.
        name: &'static str,
    },
    /// The save uses mods, or packs that are built into a mod or plugin.
    Mods {
        /// Their names.
        names: Vec<String>,
    },
    /// A save enables a pack that is not in its folder.
    MissingPack {
        /// The pack.
        name: String,
    },
    /// A file of the save or its server may move mansions, and we can't tell what it does.
    Unread {
        /// The file and its fault, as a clause.
        cause: String,
    },
    /// A second structure set picks between mansions and other structures.
    SharedSet {
        /// The set's file.
        file: String,
    },
    /// The mansions' structure set never places anything, or the save has structures switched off.
    NoMansions {
        /// The file that says so.
        file: String,
    },
    /// A second structure set places mansions too.
    MoreMansions {
        /// The set's file.
        file: String,
    },
    /// A pack adds mansions in a way that we can't follow.
    UnlistedMansions {
        /// The structure's or the set's file.
        file: String,
    },
    /// A pack replaces room templates.
    RoomsReplaced {
        /// The pack's first template.
        file: String,
    },
    /// A pack has structure sets, which this version of the game does not read.
    SetsIgnored {
        /// The pack.
        name: String,
    },
    /// The game passes over a pack's file that would bear on the answer.
    FileIgnored {
        /// The first such file.
        file: String,
        /// Why, as a clause.
        reason: &'static str,
    },
    /// A save's own pack has a faulty structure set that mansions don't depend on.
    FaultySet(SetError),
    /// A pack lies in the save, and the game has not yet enabled it.
    NewPack {
        /// The pack.
        name: String,
    },
    /// The Winter Drop experiment is on.
    WinterDrop,
    /// The server gives mansions another salt.
    ServerSalt {
        /// Its `spigot.yml`.
        file: String,
        /// The salt.
        salt: i32,
    },
    /// The world is from a server that may have its own salt, and its `spigot.yml` is not at hand.
    SaltAssumed,
    /// A `spigot.yml` with another salt lies beside a world that no such server ran last.
    SaltLeftOver {
        /// The file.
        file: String,
        /// Its salt, which is not followed.
        salt: i32,
    },
    /// The world was saved by a mod loader that keeps no list of its mods.
    ModsUnrecorded {
        /// The loader.
        loader: String,
    },
    /// The save's `level.dat` is damaged or missing, so its `level.dat_old` was read.
    OldLevel {
        /// The file and its fault, as a clause.
        cause: String,
    },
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
}

impl Caveat {
    /// Why this leaves every prediction [unchecked](crate::Verdict::Unchecked), if it does.
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Unmodelled { .. } | Self::CustomGenerator { .. } => Some(Doubt::Unmodelled),
            Self::Plugin { .. } | Self::ServerSetting { .. } => Some(Doubt::Replaced),
            Self::Mods { .. }
            | Self::MissingPack { .. }
            | Self::Unread { .. }
            | Self::SharedSet { .. }
            | Self::ForeignMansion { .. } => Some(Doubt::Unseen),
            _ => None,
        }
    }

    /// Whether something may be amiss. The others are plain notes on what was followed.
    pub fn is_warning(&self) -> bool {
        !matches!(
            self,
            Self::MoreMansions { .. }
                | Self::NewPack { .. }
                | Self::WinterDrop
                | Self::ServerSalt { .. }
                | Self::SaltAssumed
                | Self::ModsUnrecorded { .. }
        )
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unmodelled { file, what } => {
                write!(f, "{file} changes {what}, which we don't model")
            }
            Self::CustomGenerator { file } => {
                write!(f, "{file} sets a custom world generator, which we don't model")
            }
            Self::Plugin { file, name } => {
                write!(f, "{file} lets the plugin {name} generate this world")
            }
            Self::ServerSetting { file, name } => {
                write!(f, "{file} switches on {name}, which moves structures")
            }
            Self::Mods { names } => {
                let kind = if names.len() == 1 { "mod" } else { "mods" };
                write!(f, "the save uses the {kind} {}, which we can't see into", first_few(names))
            }
            Self::MissingPack { name } => write!(
                f,
                "the save enables the data pack {name:?}, which is not in its datapacks folder"
            ),
            Self::Unread { cause } => write!(f, "{cause}, and it may move mansions"),
            Self::SharedSet { file } => {
                write!(f, "{file} picks between mansions and other structures")
            }
            Self::NoMansions { file } => write!(f, "{file} switches mansions off"),
            Self::MoreMansions { file } => write!(f, "{file} places further mansions"),
            Self::UnlistedMansions { file } => {
                write!(
                    f,
                    "{file} adds mansions in a way that we can't follow, so they are left out"
                )
            }
            Self::RoomsReplaced { file } => {
                write!(f, "{file} replaces a room template, so the rooms' contents may differ")
            }
            Self::SetsIgnored { name } => write!(
                f,
                "the structure sets of {name} are ignored, as the game reads none before {}",
                Change::StructureSets.since()
            ),
            Self::FileIgnored { file, reason } => write!(f, "the game ignores {file}, as {reason}"),
            Self::FaultySet(error) => write!(f, "{error}; mansions don't depend on that set"),
            Self::NewPack { name } => write!(
                f,
                "the data pack {name:?} is new, and is followed because the game enables it at \
                 its next start"
            ),
            Self::WinterDrop => write!(
                f,
                "the Winter Drop experiment is on, so the biomes are those of {}",
                Change::PaleGarden.since()
            ),
            Self::ServerSalt { file, salt } => {
                write!(f, "the mansions' salt is {salt}, the seed-mansion of {file}")
            }
            Self::SaltAssumed => f.write_str(
                "this world is from a server whose spigot.yml is not at hand, so the usual \
                 seed-mansion is assumed",
            ),
            Self::SaltLeftOver { file, salt } => write!(
                f,
                "the seed-mansion of {file}, {salt}, is not followed, as the world was last run \
                 by a program that does not read that file"
            ),
            Self::ModsUnrecorded { loader } => write!(
                f,
                "this world was played with {loader}, which does not record every mod, so we \
                 assume that none moves mansions"
            ),
            Self::OldLevel { cause } => write!(f, "{cause}, so level.dat_old is read in its place"),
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
                 after a change of seed or with a mod"
            ),
        }?;
        match self.doubt() {
            Some(_) => f.write_str(", so whether a mansion generates is unchecked"),
            None => Ok(()),
        }
    }
}

/// A mod pack has hundreds of mods.
pub(crate) fn first_few(names: &[String]) -> String {
    const MOST_NAMED: usize = 10;
    match names.split_at_checked(MOST_NAMED) {
        Some((named, rest @ [_, _, ..])) => format!("{} and {} more", named.join(", "), rest.len()),
        _ => wording::listed(names),
    }
}
