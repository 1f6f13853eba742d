//! What a player must be told about a world's packs, mods, server and land.

mod wording;

use mansion_base::Column;

use crate::{doubt::Doubt, placement::SetError};

pub(crate) use wording::first_few;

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
    /// A structure set picks between mansions and other structures, so some sites are unchecked.
    SharedSet {
        /// The set's file.
        file: String,
        /// The others that can start in the Overworld.
        rivals: Vec<String>,
    },
    /// A pack changes the biomes that host mansions, which is followed.
    MansionBiomes {
        /// The tag's or the structure's file.
        file: String,
    },
    /// A set of mansions has concentric rings, or keeps away from some.
    Rings {
        /// The set's file.
        file: String,
    },
    /// The mansions' structure set never places any, no biome hosts them, or the save has structures switched off.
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
    /// A save's own pack has a faulty structure set or biome tag that mansions don't depend on.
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
    NoLand,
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
    /// The version is Bedrock Edition's before 1.18, whose biomes and terrain are not known.
    OldBedrockBiomes,
    /// The save is Bedrock Edition's, whose land we don't read.
    BedrockLand,
    /// A save of Bedrock Edition was created before 1.18.
    CreatedEarlier,
    /// A save of Bedrock Edition is from a template that holds it to an earlier generator.
    BaseGameVersion {
        /// That version, as the save has it.
        name: String,
    },
    /// A save of Bedrock Edition has experiments switched on.
    Experiments {
        /// Their names.
        names: Vec<String>,
    },
}

impl Caveat {
    /// Why this leaves every prediction [unchecked](crate::Verdict::Unchecked), if it does.
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Unmodelled { .. } | Self::CustomGenerator { .. } | Self::OldBedrockBiomes => {
                Some(Doubt::Unmodelled)
            }
            Self::Plugin { .. } | Self::ServerSetting { .. } => Some(Doubt::Replaced),
            Self::Mods { .. }
            | Self::MissingPack { .. }
            | Self::Unread { .. }
            | Self::ForeignMansion { .. } => Some(Doubt::Unseen),
            _ => None,
        }
    }

    /// Whether something may be amiss. The others are plain notes on what was followed.
    pub fn is_warning(&self) -> bool {
        !matches!(
            self,
            Self::MoreMansions { .. }
                | Self::MansionBiomes { .. }
                | Self::Rings { .. }
                | Self::NewPack { .. }
                | Self::WinterDrop
                | Self::ServerSalt { .. }
                | Self::SaltAssumed
                | Self::NoLand
                | Self::BedrockLand
                | Self::ModsUnrecorded { .. }
        )
    }
}
