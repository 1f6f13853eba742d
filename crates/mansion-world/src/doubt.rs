//! How far a world's settings let us trust a prediction.

use std::fmt;

/// Why predictions are [unchecked](crate::Verdict::Unchecked), the mildest reason first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Doubt {
    /// There is a mod, pack or file that we can't see into. It may well change nothing, so the
    /// plain game's mansions are listed.
    Unseen,
    /// A server's plugin or setting is known to change the generator. The plain game's mansions
    /// are listed, but they are unlikely to be there.
    Replaced,
    /// A pack or a custom generator changes biomes or terrain, so every attempt is listed.
    Unmodelled,
}

/// Why a world's chests may not hold what the plain game's would. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LootDoubt {
    /// The loot table or the enchantments are changed, so even a stored loot seed tells nothing.
    Table {
        /// The pack's file or the experiment.
        cause: String,
    },
    /// The chests may get other loot seeds. One that a save has stored still gives its items.
    Seeds {
        /// The pack's file, or what we can't see into.
        cause: String,
    },
    /// The world is Bedrock Edition's.
    Bedrock,
}

impl fmt::Display for LootDoubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table { cause } => write!(f, "{cause} may change what the chests can hold"),
            Self::Seeds { cause } => write!(f, "{cause} may give the chests other loot seeds"),
            Self::Bedrock => f.write_str("we don't know how Bedrock Edition fills its chests"),
        }
    }
}
