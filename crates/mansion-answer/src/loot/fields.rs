//! Chests and their items as JSON and CSV.

use mansion_base::{Block, ChunkPos};
use mansion_loot::{Chest, Contents, Find, Stack};
use serde::Serialize;

use crate::machine::Xyz;

#[derive(Default, Serialize)]
pub struct ItemFields {
    item: &'static str,
    count: u32,
    enchantment: Option<&'static str>,
    level: Option<u8>,
}

impl From<Stack> for ItemFields {
    fn from(Stack { item, count, enchantment }: Stack) -> Self {
        let (enchantment, level) = enchantment.map(|(kind, level)| (kind.id(), level)).unzip();
        Self { item: item.id(), count, enchantment, level }
    }
}

/// What a chest's landmark gains.
#[derive(Serialize)]
pub struct ChestFields {
    /// A string, since doubles round long seeds.
    loot_seed: Option<String>,
    grade: &'static str,
    items: Option<Vec<ItemFields>>,
}

impl From<&Chest> for ChestFields {
    fn from(chest: &Chest) -> Self {
        let is_known = chest.contents != Contents::Unknown;
        Self {
            loot_seed: chest.loot_seed().map(|seed| seed.to_string()),
            grade: if is_known { chest.grade().id() } else { "unknown" },
            items: is_known.then(|| chest.stacks().into_iter().map(Into::into).collect()),
        }
    }
}

/// A prize, and the block of its chest.
#[derive(Serialize)]
pub struct FindFields {
    #[serde(flatten)]
    item: ItemFields,
    grade: &'static str,
    #[serde(flatten)]
    block: Xyz,
}

impl From<Find<'_>> for FindFields {
    fn from(Find { stack, chest }: Find<'_>) -> Self {
        Self { item: stack.into(), grade: chest.grade().id(), block: chest.block.into() }
    }
}

#[derive(Serialize)]
pub(super) struct ChestWithSlots {
    template: &'static str,
    kind: &'static str,
    floor: u8,
    #[serde(flatten)]
    block: Xyz,
    #[serde(flatten)]
    contents: ChestFields,
    slots: Vec<SlotFields>,
}

#[derive(Serialize)]
struct SlotFields {
    slot: usize,
    #[serde(flatten)]
    item: ItemFields,
}

impl ChestWithSlots {
    pub fn new(chest: &Chest) -> Self {
        let slots = chest.slots().into_iter().enumerate();
        let slots =
            slots.filter_map(|(slot, stack)| Some(SlotFields { slot, item: stack?.into() }));
        Self {
            template: chest.room.template().id(),
            kind: chest.kind.id(),
            floor: chest.room.floor().number(),
            block: chest.block.into(),
            contents: chest.into(),
            slots: slots.collect(),
        }
    }
}

/// The columns that say which chest a stack is in.
#[derive(Default, Serialize)]
pub(super) struct StackRow {
    chunk_x: i32,
    chunk_z: i32,
    template: &'static str,
    floor: u8,
    x: i32,
    y: Option<i32>,
    z: i32,
    loot_seed: Option<i64>,
    grade: &'static str,
}

impl StackRow {
    /// A row for each of a chest's stacks, as they are rolled.
    pub fn all(chunk: ChunkPos, chest: &Chest) -> impl Iterator<Item = (Self, ItemFields)> {
        let Block { x, y, z } = chest.block;
        chest.stacks().into_iter().map(move |stack| {
            let place = Self {
                chunk_x: chunk.x,
                chunk_z: chunk.z,
                template: chest.room.template().id(),
                floor: chest.room.floor().number(),
                x,
                y,
                z,
                loot_seed: chest.loot_seed(),
                grade: chest.grade().id(),
            };
            (place, stack.into())
        })
    }
}
