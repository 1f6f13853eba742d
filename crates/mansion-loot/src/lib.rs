//! What the chests and allay cells of a woodland mansion hold, in Java Edition.
//!
//! | to | use |
//! | --- | --- |
//! | get a mansion's loot | [`Loot::of`] |
//! | read it | each [`Chest`] with its [`Stack`]s and its [`Grade`], and each [`AllayCell`] |
//! | see the best of it | [`Loot::finds`] |
//! | roll a loot seed from a save | [`roll`] and [`slots`] |
//!
//! ```
//! use mansion_layout::{Block, ChunkPos, LayoutSeed, Mansion, Version};
//! use mansion_loot::{Grade, Loot};
//!
//! let (seed, chunk, version) = (-2152535657050944081, ChunkPos::new(31, 5), Version::NEWEST);
//! let mansion = Mansion::generate(LayoutSeed::new(seed, chunk), version);
//! let placed = mansion.at(Block::new(chunk.mansion_origin(version), Some(64)));
//!
//! let loot = Loot::of(placed, seed, version);
//! let chest = loot.chests().iter().find(|it| (it.block.x, it.block.z) == (547, 100)).unwrap();
//! assert_eq!(chest.grade(), Grade::Exact);
//! assert_eq!(chest.stacks()[3].to_string(), "3 beetroot seeds");
//! ```
//!
//! The game builds a loot chest empty, with a *loot seed* that it draws from a stream of the
//! chest's chunk. The items are rolled from that seed when the chest is first opened. Before 1.14
//! other things can disturb the stream, so look at a chest's grade before you rely on it.

mod allays;
mod chest;
mod decoration;
mod enchantment;
mod fixed;
mod item;
mod loot;
mod plan;
mod ranking;
mod releases;
mod slots;
mod table;

pub use mansion_layout::{Block, Floor, LandmarkKind, PlacedMansion, Room, Version};

pub use crate::{
    allays::AllayCell,
    chest::{Chest, Contents, Grade},
    enchantment::Enchantment,
    item::{Item, Stack},
    loot::Loot,
    plan::{LootPlan, is_known},
    ranking::Find,
    releases::Releases,
    slots::{Slots, slots},
    table::{LootTable, roll},
};
