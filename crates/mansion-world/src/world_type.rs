//! The world types that are modelled.

use mansion_base::Edition;

/// The world type chosen when a world is created. Bedrock Edition has only the default one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WorldType {
    /// The ordinary world.
    #[default]
    Default,
    /// Biomes four times as wide.
    LargeBiomes,
    /// The default biomes on much taller terrain.
    Amplified,
}

impl WorldType {
    /// Every world type.
    pub const ALL: &[Self] = &[Self::Default, Self::LargeBiomes, Self::Amplified];

    /// This type if `edition` has it, and else the default.
    pub(crate) const fn in_edition(self, edition: Edition) -> Self {
        match edition {
            Edition::Java => self,
            Edition::Bedrock => Self::Default,
        }
    }

    /// The name used on the command line and in output, such as `large-biomes`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::LargeBiomes => "large-biomes",
            Self::Amplified => "amplified",
        }
    }
}
