//! The items that a mansion's chests can hold.

use std::fmt;

use mansion_base::Version;
use mansion_layout::LandmarkKind;

use crate::{
    enchantment::Enchantment,
    fixed,
    releases::{ALWAYS, Releases},
    table::{self, LootTable},
};

/// Each item's id, name and plural, with those that players value most first.
const ITEMS: [(&str, &str, &str); 30] = [
    ("enchanted_golden_apple", "Enchanted Golden Apple", "enchanted golden apples"),
    ("vex_armor_trim_smithing_template", "Vex Armor Trim", "vex armor trims"),
    ("diamond_chestplate", "Diamond Chestplate", "diamond chestplates"),
    ("golden_apple", "Golden Apple", "golden apples"),
    ("enchanted_book", "Enchanted Book", "enchanted books"),
    ("name_tag", "Name Tag", "name tags"),
    ("music_disc_13", "Music Disc (13)", "music discs (13)"),
    ("music_disc_cat", "Music Disc (cat)", "music discs (cat)"),
    ("diamond_hoe", "Diamond Hoe", "diamond hoes"),
    ("chainmail_chestplate", "Chainmail Chestplate", "chainmail chestplates"),
    ("ender_pearl", "Ender Pearl", "ender pearls"),
    ("iron_axe", "Iron Axe", "iron axes"),
    ("gold_ingot", "Gold Ingot", "gold ingots"),
    ("iron_ingot", "Iron Ingot", "iron ingots"),
    ("lead", "Lead", "leads"),
    ("bucket", "Bucket", "buckets"),
    ("resin_clump", "Resin Clump", "resin clumps"),
    ("redstone", "Redstone Dust", "redstone dust"),
    ("gunpowder", "Gunpowder", "gunpowder"),
    ("coal", "Coal", "coal"),
    ("bread", "Bread", "bread"),
    ("melon_seeds", "Melon Seeds", "melon seeds"),
    ("pumpkin_seeds", "Pumpkin Seeds", "pumpkin seeds"),
    ("beetroot_seeds", "Beetroot Seeds", "beetroot seeds"),
    ("dark_oak_sapling", "Dark Oak Sapling", "dark oak saplings"),
    ("allium", "Allium", "alliums"),
    ("wheat", "Wheat", "wheat"),
    ("string", "String", "string"),
    ("bone", "Bone", "bones"),
    ("rotten_flesh", "Rotten Flesh", "rotten flesh"),
];

/// An item that a mansion's chests hold in some version. Better items sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item(u8);

impl Item {
    /// The rarest find, in one loot chest of about thirty.
    pub const ENCHANTED_GOLDEN_APPLE: Self = Self::named("enchanted_golden_apple");
    /// The smithing template that only mansions have, from 1.20 on.
    pub const VEX_TRIM: Self = Self::named("vex_armor_trim_smithing_template");
    /// A book with one enchantment.
    pub const ENCHANTED_BOOK: Self = Self::named("enchanted_book");

    pub(crate) const fn named(id: &str) -> Self {
        Self::from_id(id).expect("the id is in the list")
    }

    /// Every item, the best first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ITEMS.len() as u8).map(Self)
    }

    /// The item with this [`id`](Self::id), in any letter case.
    pub const fn from_id(id: &str) -> Option<Self> {
        let mut index = 0;
        while index < ITEMS.len() {
            if ITEMS[index].0.eq_ignore_ascii_case(id) {
                return Some(Self(index as u8));
            }
            index += 1;
        }
        None
    }

    /// The game's id in the newest release, without `minecraft:`, such as `golden_apple`.
    pub const fn id(self) -> &'static str {
        ITEMS[self.0 as usize].0
    }

    /// The game's English name, such as `Golden Apple`. A disc has its title in brackets.
    pub const fn name(self) -> &'static str {
        ITEMS[self.0 as usize].1
    }

    /// Its name in running text after a count other than 1, such as `golden apples` or `coal`.
    pub const fn plural(self) -> &'static str {
        ITEMS[self.0 as usize].2
    }

    /// The kind of chest that has it. No item is in two kinds.
    pub fn chest(self) -> LandmarkKind {
        fixed::chest_with(self).unwrap_or(LandmarkKind::LootChest)
    }

    /// The releases in which that kind of chest can hold it.
    pub fn releases(self) -> Releases {
        table::releases_of(self).unwrap_or(ALWAYS)
    }

    /// The most of it that one chest can hold in `version`.
    pub fn most_in_a_chest(self, version: Version) -> u32 {
        match fixed::chest_with(self) {
            Some(kind) => fixed::stacks(kind).map(|stack| stack.count).sum(),
            None => LootTable::of(version).most(self),
        }
    }
}

impl fmt::Debug for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Some of one item. It displays as `3 bones` or `enchanted book (Sharpness IV)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    /// The item.
    pub item: Item,
    /// How many.
    pub count: u32,
    /// The enchantment of a book or of the iron axe, and its level.
    pub enchantment: Option<(Enchantment, u8)>,
}

impl Stack {
    /// Adds up the stacks of the same item and enchantment, in the order in which each first comes.
    pub fn merged(stacks: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();
        for stack in stacks {
            let kind = (stack.item, stack.enchantment);
            match merged.iter_mut().find(|other| (other.item, other.enchantment) == kind) {
                Some(same) => same.count += stack.count,
                None => merged.push(stack),
            }
        }
        merged
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => f.write_str(&self.item.name().to_lowercase())?,
            count => write!(f, "{count} {}", self.item.plural())?,
        }
        match self.enchantment {
            Some((enchantment, level)) => write!(f, " ({})", enchantment.name_at(level)),
            None => Ok(()),
        }
    }
}
