//! The one table of what changed between versions, with a column for each edition.

use strum::VariantArray;

use super::{Edition, Version, bedrock, java};

/// A change to the game that touches mansions or End cities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Change {
    /// Seeds have 64 bits, and not 32.
    LongSeeds,
    /// Commands can name the player as `@s`.
    SelfSelector,
    /// The layout stream no longer wastes its first step.
    NoWastedStep,
    /// The zooms of the hills noise depend on the seed.
    SeededHillZooms,
    /// Oceans get temperatures, buried treasure arrives, and mineshafts are placed as they are today.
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
    /// The tree in which biomes are looked up has six branches to a node, and not ten.
    NarrowBiomeTree,
    /// Each search of concentric rings for a biome has a random stream of its own.
    SplitRingSearches,
    /// Cherry groves take part of the meadows.
    CherryGroves,
    /// Dappled forests take part of the plains, and the tree of biomes has 19 branches to a node.
    DappledForests,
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
    /// The End skips a fixed number of draws before its islands' noise.
    SkippedEndOctaves,
    /// An End city's rotation depends on the seed, and its pieces' boxes are a block narrower.
    SeededCities,
    /// An End city is built up to 8 chunks from its start, and no longer 9.
    ShorterCityReach,
    /// An overflow leaves rings of void in the far End.
    VoidRings,
    /// An End city's ground is measured with the city's own rotation.
    SeededCityGround,
    /// The far End has no rings of void any more.
    NoVoidRings,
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
    /// The first release of Java Edition with this change.
    #[inline(always)]
    pub const fn since(self) -> Version {
        match self {
            Self::LongSeeds => Version::OLDEST,
            Self::SelfSelector => java(1, 12, 0),
            Self::NoWastedStep | Self::SeededHillZooms | Self::Aquatic => java(1, 13, 0),
            Self::HeightMaps | Self::EvenSpawnChoice | Self::SpawnChunk => java(1, 13, 0),
            Self::NoiseColumns | Self::Bamboo => java(1, 14, 0),
            Self::BadlandsFamily => java(1, 16, 2),
            Self::SmearSlack => java(1, 17, 0),
            Self::NoiseBiomes | Self::WiderVillages => java(1, 18, 0),
            Self::StructureSets | Self::TrimmedSeeds => java(1, 18, 2),
            Self::LowestCorner | Self::DeepDark | Self::Allays => java(1, 19, 0),
            Self::DoublePrecisionShape | Self::LavaByFinalLevel => java(1, 19, 0),
            Self::OwnProbeFirst => java(1, 19, 3),
            Self::NarrowBiomeTree | Self::SplitRingSearches => java(1, 19, 3),
            Self::CherryGroves => java(1, 20, 0),
            Self::DappledForests => java(26, 3, 0),
            Self::SpawnClimateFirst => java(1, 21, 2),
            Self::PaleGarden => java(1, 21, 4),
            Self::PaleGardenMansions => java(1, 21, 5),
            Self::AlliumRoom => java(1, 21, 6),
            Self::SulfurCaves => java(26, 2, 0),
            Self::SinglePrecision | Self::UncachedAquiferClimate => java(26, 3, 0),
            Self::SweepingEdge => java(1, 11, 1),
            Self::ChunkDecoration | Self::SplitLimit => java(1, 13, 0),
            Self::Crossbows | Self::StableDecoration | Self::OrderedChests => java(1, 14, 0),
            Self::NetherSteps | Self::SeedForEveryChest => java(1, 16, 0),
            Self::XoroshiroDecoration => java(1, 18, 0),
            Self::SortedStructures => java(1, 19, 3),
            Self::ArmorTrims => java(1, 20, 0),
            Self::EnchantmentTags => java(1, 21, 0),
            Self::Resin => java(1, 21, 4),
            Self::Spears => java(1, 21, 11),
            Self::NoNameTags => java(26, 1, 0),
            Self::AbandonedCamps => java(26, 3, 0),
            Self::SkippedEndOctaves | Self::SeededCities => java(1, 13, 0),
            Self::ShorterCityReach | Self::VoidRings => java(1, 14, 0),
            Self::SeededCityGround => java(1, 19, 0),
            Self::NoVoidRings => java(26, 3, 0),
            Self::DataPacks => java(1, 13, 0),
            Self::DimensionPacks => java(1, 16, 0),
            Self::WorldgenPacks => java(1, 16, 2),
            Self::StructureFiles | Self::SetThinning | Self::PackFilters => java(1, 19, 0),
            Self::BiomeListPacks => java(1, 19, 4),
            Self::SingularFolders => java(1, 21, 0),
            Self::WinterDrop => java(1, 21, 2),
            Self::UnknownOverlayFaults => java(1, 21, 5),
            Self::MinorPackFormats => java(1, 21, 9),
        }
    }

    /// The first release of `edition` with this change, if any has it or is known to.
    #[inline(always)]
    pub const fn since_in(self, edition: Edition) -> Option<Version> {
        match edition {
            Edition::Java => Some(self.since()),
            Edition::Bedrock => self.since_in_bedrock(),
        }
    }

    #[inline(always)]
    const fn since_in_bedrock(self) -> Option<Version> {
        Some(match self {
            Self::SelfSelector | Self::HeightMaps | Self::AlliumRoom => Edition::Bedrock.oldest(),
            Self::NoiseBiomes | Self::DoublePrecisionShape => bedrock(18, 0),
            Self::LavaByFinalLevel | Self::OwnProbeFirst => bedrock(18, 0),
            Self::LongSeeds | Self::TrimmedSeeds => bedrock(18, 30),
            Self::DeepDark | Self::Allays => bedrock(19, 0),
            Self::CherryGroves => bedrock(20, 0),
            Self::PaleGarden => bedrock(21, 50),
            Self::PaleGardenMansions => bedrock(21, 60),
            Self::SulfurCaves => bedrock(26, 30),
            _ => return None,
        })
    }
}
