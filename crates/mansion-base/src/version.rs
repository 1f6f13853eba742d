//! Game versions, and the one table of what changed between them.

use std::{fmt, str::FromStr};

use strum::VariantArray;

/// A release of Minecraft Java Edition whose mansions are known.
///
/// ```
/// use mansion_base::Version;
///
/// let version: Version = "1.21.4".parse()?;
/// assert!(Version::OLDEST < version && version < Version::NEWEST);
/// assert!("1.10".parse::<Version>().is_err());
/// # Ok::<(), mansion_base::UnknownVersion>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    /// The three numbers, a byte each, so that comparing versions is comparing integers.
    packed: u32,
}

const fn release(major: u8, minor: u8, patch: u8) -> Version {
    Version { packed: u32::from_be_bytes([0, major, minor, patch]) }
}

/// The last release of each line; a line starts at its bare number and skips no patch.
const LINE_ENDS: [Version; 14] = [
    release(1, 11, 2),
    release(1, 12, 2),
    release(1, 13, 2),
    release(1, 14, 4),
    release(1, 15, 2),
    release(1, 16, 5),
    release(1, 17, 1),
    release(1, 18, 2),
    release(1, 19, 4),
    release(1, 20, 6),
    release(1, 21, 11),
    release(26, 1, 2),
    release(26, 2, 0),
    release(26, 3, 0),
];

/// A change to the game that touches mansions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Change {
    /// Commands can name the player as `@s`.
    SelfSelector,
    /// The layout stream no longer wastes its first step.
    NoWastedStep,
    /// The zooms of the hills noise depend on the seed.
    SeededHillZooms,
    /// Buried treasure arrives, and mineshafts are placed as they are today.
    Aquatic,
    /// A mansion's ground is read from a height map, no longer a block too far south and too high.
    HeightMaps,
    /// Every cell that suits the world spawn is as likely as any other, not mostly the last ones.
    EvenSpawnChoice,
    /// The game looks for a block to spawn on chunk by chunk, not along a random walk.
    SpawnChunk,
    /// Terrain noise is set up and scaled anew, and a mansion's ground is measured without its
    /// surface blocks.
    NoiseColumns,
    /// Bamboo jungles get a biome layer.
    Bamboo,
    /// Badlands leave their plateaus' family in the hills layer.
    BadlandsFamily,
    /// Terrain noise adds a little slack before it rounds a height down to whole steps.
    SmearSlack,
    /// Climate noise replaces the biome layers, and the height test can fail.
    NoiseBiomes,
    /// Village regions grow to 34 chunks.
    WiderVillages,
    /// Data packs can hold structure sets.
    StructureSets,
    /// A typed seed is trimmed, and `0` means seed 0.
    TrimmedSeeds,
    /// The origin moves a block west, north and down, and the biome is read at the lowest column.
    LowestCorner,
    /// The deep dark, and its dry aquifers.
    DeepDark,
    /// The ridges are folded, and the terrain's offset is added, in double precision.
    DoublePrecisionShape,
    /// A pool turns to lava by its level after the surface has limited it, not before.
    LavaByFinalLevel,
    /// Allay cells can hold allays.
    Allays,
    /// An aquifer centre's own probe comes before the others.
    OwnProbeFirst,
    /// In the search for the world spawn, climate counts for far more than distance.
    SpawnClimateFirst,
    /// The pale garden takes part of the dark forest.
    PaleGarden,
    /// The pale garden hosts mansions.
    PaleGardenMansions,
    /// The Allium room can be drawn.
    AlliumRoom,
    /// Sulfur caves can win the biome test.
    SulfurCaves,
    /// Noise is computed in single precision.
    SinglePrecision,
    /// An aquifer centre reads the climate at its own column, never at a cached one nearby.
    UncachedAquiferClimate,
    /// Sweeping Edge.
    SweepingEdge,
    /// A structure is built chunk by chunk, each from a salted stream of its own.
    ChunkDecoration,
    /// A chest's stacks are split no further than its slots can hold.
    SplitLimit,
    /// The crossbow's enchantments.
    Crossbows,
    /// The order in which chunks are loaded no longer disturbs the loot seeds.
    StableDecoration,
    /// A template's chests are filled in its own order, and not by a hash of their blocks.
    OrderedChests,
    /// The generation steps are renumbered.
    NetherSteps,
    /// Every chest draws a loot seed, even one with fixed contents.
    SeedForEveryChest,
    /// Loot seeds are drawn from Xoroshiro, and so depend on all 64 bits of the world seed.
    XoroshiroDecoration,
    /// The structures of a generation step are sorted by name.
    SortedStructures,
    /// Chests can hold the vex armour trim.
    ArmorTrims,
    /// The mace's enchantments arrive, and the treasure enchantments move to the end of the list.
    EnchantmentTags,
    /// Chests can hold resin clumps.
    Resin,
    /// The spear's enchantment.
    Spears,
    /// Chests no longer hold name tags.
    NoNameTags,
    /// Abandoned camps come before mansions in their generation step.
    AbandonedCamps,
    /// Data packs arrive, with loot tables and room templates.
    DataPacks,
    /// Data packs can hold dimensions and their types.
    DimensionPacks,
    /// Data packs can hold biomes, noise settings and configured structures.
    WorldgenPacks,
    /// Structures and world presets get files of their own.
    StructureFiles,
    /// A structure set can have a frequency and an exclusion zone.
    SetThinning,
    /// A pack can hide the files of those below it.
    PackFilters,
    /// Data packs can choose the table of biomes.
    BiomeListPacks,
    /// A pack's folders are named in the singular.
    SingularFolders,
    /// The Winter Drop experiment can be switched on.
    WinterDrop,
    /// It is no longer known that a pack with faulty overlays loads without them.
    UnknownOverlayFaults,
    /// Pack formats get a minor number, and overlays new fields for their range.
    MinorPackFormats,
}

impl Change {
    /// The first release with this change.
    pub const fn since(self) -> Version {
        match self {
            Self::SelfSelector => release(1, 12, 0),
            Self::NoWastedStep | Self::SeededHillZooms | Self::Aquatic => release(1, 13, 0),
            Self::HeightMaps | Self::EvenSpawnChoice | Self::SpawnChunk => release(1, 13, 0),
            Self::NoiseColumns | Self::Bamboo => release(1, 14, 0),
            Self::BadlandsFamily => release(1, 16, 2),
            Self::SmearSlack => release(1, 17, 0),
            Self::NoiseBiomes | Self::WiderVillages => release(1, 18, 0),
            Self::StructureSets | Self::TrimmedSeeds => release(1, 18, 2),
            Self::LowestCorner | Self::DeepDark | Self::Allays => release(1, 19, 0),
            Self::DoublePrecisionShape | Self::LavaByFinalLevel => release(1, 19, 0),
            Self::OwnProbeFirst => release(1, 19, 3),
            Self::SpawnClimateFirst => release(1, 21, 2),
            Self::PaleGarden => release(1, 21, 4),
            Self::PaleGardenMansions => release(1, 21, 5),
            Self::AlliumRoom => release(1, 21, 6),
            Self::SulfurCaves => release(26, 2, 0),
            Self::SinglePrecision | Self::UncachedAquiferClimate => release(26, 3, 0),
            Self::SweepingEdge => release(1, 11, 1),
            Self::ChunkDecoration | Self::SplitLimit => release(1, 13, 0),
            Self::Crossbows | Self::StableDecoration | Self::OrderedChests => release(1, 14, 0),
            Self::NetherSteps | Self::SeedForEveryChest => release(1, 16, 0),
            Self::XoroshiroDecoration => release(1, 18, 0),
            Self::SortedStructures => release(1, 19, 3),
            Self::ArmorTrims => release(1, 20, 0),
            Self::EnchantmentTags => release(1, 21, 0),
            Self::Resin => release(1, 21, 4),
            Self::Spears => release(1, 21, 11),
            Self::NoNameTags => release(26, 1, 0),
            Self::AbandonedCamps => release(26, 3, 0),
            Self::DataPacks => release(1, 13, 0),
            Self::DimensionPacks => release(1, 16, 0),
            Self::WorldgenPacks => release(1, 16, 2),
            Self::StructureFiles | Self::SetThinning | Self::PackFilters => release(1, 19, 0),
            Self::BiomeListPacks => release(1, 19, 4),
            Self::SingularFolders => release(1, 21, 0),
            Self::WinterDrop => release(1, 21, 2),
            Self::UnknownOverlayFaults => release(1, 21, 5),
            Self::MinorPackFormats => release(1, 21, 9),
        }
    }
}

impl Version {
    /// The first release with mansions.
    pub const OLDEST: Self = LINE_ENDS[0].line_start();
    /// The newest release known. It moves on as the game does.
    pub const NEWEST: Self = LINE_ENDS[LINE_ENDS.len() - 1];

    /// Every known release, oldest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let line = |end: Self| (end.line_start().packed..=end.packed).map(|packed| Self { packed });
        LINE_ENDS.into_iter().flat_map(line)
    }

    /// Whether this release has `change`.
    #[inline]
    pub const fn has(self, change: Change) -> bool {
        self.packed >= change.since().packed
    }

    /// Whether it has a [`Change`] that the release before it lacks.
    pub fn brings_a_change(self) -> bool {
        Change::VARIANTS.iter().any(|change| change.since() == self)
    }

    /// The release with this one's bare number: 1.21 for 1.21.4.
    pub const fn line_start(self) -> Self {
        Self { packed: self.packed & !0xFF }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.packed.to_be_bytes() {
            [_, major, minor, 0] => write!(f, "{major}.{minor}"),
            [_, major, minor, patch] => write!(f, "{major}.{minor}.{patch}"),
        }
    }
}

/// The text names no release that this crate knows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a release that we know: use Java Edition {oldest} to {newest}, \
     not a snapshot or Bedrock Edition, whose mansions differ",
    oldest = Version::OLDEST,
    newest = Version::NEWEST
)]
pub struct UnknownVersion(String);

impl FromStr for Version {
    type Err = UnknownVersion;

    /// Reads `1.21.4`, also as `v1.21.4`, `1_21_4`, `Java Edition 1.21.4` or `1.21.0`.
    fn from_str(text: &str) -> Result<Self, UnknownVersion> {
        let lower = text.to_lowercase();
        let prefixes = ["minecraft", "mc", "java", "edition", "v"];
        let bare = prefixes.iter().fold(lower.trim(), |rest, word| {
            rest.strip_prefix(word).unwrap_or(rest).trim_start_matches([' ', '_', ':'])
        });
        let numbers: Option<Vec<u8>> =
            bare.split(['.', '_', ',']).map(|number| number.parse().ok()).collect();
        let wanted = match numbers.as_deref() {
            Some(&[major, minor]) => Some(release(major, minor, 0)),
            Some(&[major, minor, patch]) => Some(release(major, minor, patch)),
            _ => None,
        };
        Self::all().find(|&known| Some(known) == wanted).ok_or(UnknownVersion(text.to_owned()))
    }
}
