//! Chests, mobs and treasure blocks.

use mansion_base::{Block, Change, Edition, Version};

use crate::catalogue::first_release;

/// Something in a room that a player seeks or avoids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LandmarkKind {
    /// A block of diamond.
    DiamondBlock,
    /// A block of lapis lazuli.
    LapisBlock,
    /// A chest filled from the mansion's loot table.
    LootChest,
    /// A chest of alliums.
    AlliumChest,
    /// A chest of dark oak saplings.
    DarkOakSaplingChest,
    /// A chest with an iron axe.
    IronAxeChest,
    /// A trapped chest with ender pearls, which sets off TNT.
    EnderPearlTrappedChest,
    /// A spider spawner.
    SpiderSpawner,
    /// Where an evoker spawns.
    Evoker,
    /// Where a vindicator spawns.
    Vindicator,
    /// A jail cell that holds one to three allays, from 1.19 on.
    AllayCell,
}

impl LandmarkKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::DiamondBlock,
        Self::LapisBlock,
        Self::LootChest,
        Self::AlliumChest,
        Self::DarkOakSaplingChest,
        Self::IronAxeChest,
        Self::EnderPearlTrappedChest,
        Self::SpiderSpawner,
        Self::Evoker,
        Self::Vindicator,
        Self::AllayCell,
    ];

    /// The name used in CSV and JSON, such as `loot_chest`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::DiamondBlock => "diamond_block",
            Self::LapisBlock => "lapis_block",
            Self::LootChest => "loot_chest",
            Self::AlliumChest => "allium_chest",
            Self::DarkOakSaplingChest => "dark_oak_sapling_chest",
            Self::IronAxeChest => "iron_axe_chest",
            Self::EnderPearlTrappedChest => "ender_pearl_trapped_chest",
            Self::SpiderSpawner => "spider_spawner",
            Self::Evoker => "evoker",
            Self::Vindicator => "vindicator",
            Self::AllayCell => "allay_cell",
        }
    }

    /// The name in running text, such as `loot chest`.
    pub fn name(self) -> String {
        self.id().replace('_', " ")
    }

    const fn brought_by(self) -> Option<Change> {
        if matches!(self, Self::AllayCell) { Some(Change::Allays) } else { None }
    }

    /// The first release of `edition` that has it.
    pub const fn since(self, edition: Edition) -> Version {
        first_release(self.brought_by(), edition)
    }

    /// Whether `version` has it.
    pub fn is_in(self, version: Version) -> bool {
        self.brought_by().is_none_or(|change| version.has(change))
    }
}

/// A landmark at its block in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landmark {
    /// What it is.
    pub kind: LandmarkKind,
    /// Where it is.
    pub block: Block,
}
