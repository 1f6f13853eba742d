//! The chests that always hold the same.

use mansion_layout::{LandmarkKind, Template};

use crate::{
    enchantment::Enchantment,
    item::{Item, Stack},
    slots::Slots,
};

/// A kind of chest that holds one item.
struct Fixed {
    kind: LandmarkKind,
    item: Item,
    enchantment: Option<(Enchantment, u8)>,
    /// Each filled slot and its count.
    slots: &'static [(usize, u32)],
}

const CHESTS: [Fixed; 4] = [
    Fixed {
        kind: LandmarkKind::AlliumChest,
        item: Item::named("allium"),
        enchantment: None,
        slots: &[(8, 1), (10, 1), (11, 1), (12, 1), (14, 1), (15, 1), (16, 1), (18, 1)],
    },
    Fixed {
        kind: LandmarkKind::DarkOakSaplingChest,
        item: Item::named("dark_oak_sapling"),
        enchantment: None,
        slots: &[(4, 9), (10, 10), (23, 9)],
    },
    Fixed {
        kind: LandmarkKind::IronAxeChest,
        item: Item::named("iron_axe"),
        enchantment: Some((Enchantment::named("efficiency"), 1)),
        slots: &[(10, 1)],
    },
    Fixed {
        kind: LandmarkKind::EnderPearlTrappedChest,
        item: Item::named("ender_pearl"),
        enchantment: None,
        slots: &[(11, 1), (15, 1)],
    },
];

pub(crate) fn is_chest(kind: LandmarkKind) -> bool {
    CHESTS.iter().any(|chest| chest.kind == kind)
}

pub(crate) fn chest_with(item: Item) -> Option<LandmarkKind> {
    CHESTS.iter().find(|chest| chest.item == item).map(|chest| chest.kind)
}

pub(crate) fn slots(kind: LandmarkKind) -> Slots {
    let mut filled = Slots::default();
    for &Fixed { item, enchantment, slots, .. } in CHESTS.iter().filter(|it| it.kind == kind) {
        for &(slot, count) in slots {
            filled[slot] = Some(Stack { item, count, enchantment });
        }
    }
    filled
}

pub(crate) fn stacks(kind: LandmarkKind) -> impl Iterator<Item = Stack> {
    slots(kind).into_iter().flatten()
}

/// The empty chests of `template`, at (x, y, z) in its own frame. They are no landmarks, and matter
/// only for the loot seeds that they use up. A room that has them has no other chest.
pub(crate) fn empty_chests(template: Template) -> &'static [[u8; 3]] {
    const MUSHROOM_FARM: Template = Template::from_id("1x2_a7").unwrap();
    const SMALL_STORAGE: Template = Template::from_id("1x2_a9").unwrap();
    const LARGE_STORAGE: Template = Template::from_id("2x2_a2").unwrap();
    match template {
        MUSHROOM_FARM => &[[3, 1, 0]],
        SMALL_STORAGE => &SMALL_STORAGE_CHESTS,
        LARGE_STORAGE => &LARGE_STORAGE_CHESTS,
        _ => &[],
    }
}

#[rustfmt::skip]
const SMALL_STORAGE_CHESTS: [[u8; 3]; 42] = [
    [0, 2, 3], [0, 2, 5], [0, 2, 7], [0, 2, 9], [0, 2, 11], [3, 2, 3], [3, 2, 5],
    [3, 2, 7], [3, 2, 9], [3, 2, 11], [5, 2, 6], [5, 2, 8], [5, 2, 10], [5, 2, 11],
    [0, 4, 3], [0, 4, 5], [0, 4, 7], [0, 4, 9], [0, 4, 11], [3, 4, 3], [3, 4, 5],
    [3, 4, 7], [3, 4, 9], [3, 4, 11], [5, 4, 6], [5, 4, 7], [5, 4, 9], [5, 4, 11],
    [0, 6, 3], [0, 6, 5], [0, 6, 7], [0, 6, 9], [0, 6, 11], [3, 6, 3], [3, 6, 5],
    [3, 6, 7], [3, 6, 9], [3, 6, 11], [5, 6, 6], [5, 6, 8], [5, 6, 10], [5, 6, 11],
];

#[rustfmt::skip]
const LARGE_STORAGE_CHESTS: [[u8; 3]; 26] = [
    [0, 2, 1], [0, 2, 2], [0, 2, 4], [0, 2, 5], [0, 2, 7], [0, 2, 8], [0, 2, 10],
    [0, 2, 11], [6, 2, 4], [6, 2, 5], [6, 2, 7], [6, 2, 8], [6, 2, 10], [6, 2, 11],
    [8, 2, 6], [8, 2, 7], [8, 2, 9], [8, 2, 10], [8, 2, 12], [8, 2, 13], [14, 2, 6],
    [14, 2, 7], [14, 2, 9], [14, 2, 10], [14, 2, 12], [14, 2, 13],
];
