//! The world types that are modelled.

/// The world type chosen when a world is created.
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

    /// The name used on the command line and in output, such as `large-biomes`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::LargeBiomes => "large-biomes",
            Self::Amplified => "amplified",
        }
    }
}
