//! What a book can carry.

use std::fmt;

use mansion_base::{Change::*, Version};

use crate::releases::{ALWAYS, Releases, since};

/// Each enchantment's id, name, highest level and releases, in the game's order before 1.21.
const ENCHANTMENTS: [(&str, &str, u8, Releases); 40] = [
    ("protection", "Protection", 4, ALWAYS),
    ("fire_protection", "Fire Protection", 4, ALWAYS),
    ("feather_falling", "Feather Falling", 4, ALWAYS),
    ("blast_protection", "Blast Protection", 4, ALWAYS),
    ("projectile_protection", "Projectile Protection", 4, ALWAYS),
    ("respiration", "Respiration", 3, ALWAYS),
    ("aqua_affinity", "Aqua Affinity", 1, ALWAYS),
    ("thorns", "Thorns", 3, ALWAYS),
    ("depth_strider", "Depth Strider", 3, ALWAYS),
    ("frost_walker", "Frost Walker", 2, ALWAYS),
    ("binding_curse", "Curse of Binding", 1, ALWAYS),
    ("sharpness", "Sharpness", 5, ALWAYS),
    ("smite", "Smite", 5, ALWAYS),
    ("bane_of_arthropods", "Bane of Arthropods", 5, ALWAYS),
    ("knockback", "Knockback", 2, ALWAYS),
    ("fire_aspect", "Fire Aspect", 2, ALWAYS),
    ("looting", "Looting", 3, ALWAYS),
    ("sweeping_edge", "Sweeping Edge", 3, since(SweepingEdge)),
    ("efficiency", "Efficiency", 5, ALWAYS),
    ("silk_touch", "Silk Touch", 1, ALWAYS),
    ("unbreaking", "Unbreaking", 3, ALWAYS),
    ("fortune", "Fortune", 3, ALWAYS),
    ("power", "Power", 5, ALWAYS),
    ("punch", "Punch", 2, ALWAYS),
    ("flame", "Flame", 1, ALWAYS),
    ("infinity", "Infinity", 1, ALWAYS),
    ("luck_of_the_sea", "Luck of the Sea", 3, ALWAYS),
    ("lure", "Lure", 3, ALWAYS),
    ("loyalty", "Loyalty", 3, since(Aquatic)),
    ("impaling", "Impaling", 5, since(Aquatic)),
    ("riptide", "Riptide", 3, since(Aquatic)),
    ("channeling", "Channeling", 1, since(Aquatic)),
    ("multishot", "Multishot", 1, since(Crossbows)),
    ("quick_charge", "Quick Charge", 3, since(Crossbows)),
    ("piercing", "Piercing", 4, since(Crossbows)),
    ("density", "Density", 5, since(EnchantmentTags)),
    ("breach", "Breach", 4, since(EnchantmentTags)),
    ("lunge", "Lunge", 3, since(Spears)),
    ("mending", "Mending", 1, ALWAYS),
    ("vanishing_curse", "Curse of Vanishing", 1, ALWAYS),
];

/// From 1.21 on, these come after all the others, in this order.
const TREASURE: [Enchantment; 4] = [
    Enchantment::named("binding_curse"),
    Enchantment::named("vanishing_curse"),
    Enchantment::named("frost_walker"),
    Enchantment::MENDING,
];

/// An enchantment that a mansion's books carry in some version.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Enchantment(u8);

impl Enchantment {
    /// The one that players seek most.
    pub const MENDING: Self = Self::named("mending");
    /// Levels 1 to 5 as the game writes them.
    pub const NUMERALS: [&str; 5] = ["I", "II", "III", "IV", "V"];

    pub(crate) const fn named(id: &str) -> Self {
        Self::from_id(id).expect("the id is in the list")
    }

    /// Every enchantment.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ENCHANTMENTS.len() as u8).map(Self)
    }

    /// The list from which a book draws in `version`.
    pub(crate) fn list(version: Version) -> Vec<Self> {
        let mut list: Vec<_> = Self::all().filter(|it| it.releases().contains(version)).collect();
        if version.has(EnchantmentTags) {
            list.retain(|enchantment| !TREASURE.contains(enchantment));
            list.extend(TREASURE);
        }
        list
    }

    /// The enchantment with this [`id`](Self::id), in any letter case.
    pub const fn from_id(id: &str) -> Option<Self> {
        let mut index = 0;
        while index < ENCHANTMENTS.len() {
            if ENCHANTMENTS[index].0.eq_ignore_ascii_case(id) {
                return Some(Self(index as u8));
            }
            index += 1;
        }
        None
    }

    /// The game's id in the newest release, without `minecraft:`, such as `binding_curse`.
    pub const fn id(self) -> &'static str {
        ENCHANTMENTS[self.0 as usize].0
    }

    /// The game's English name, such as `Curse of Binding`.
    pub const fn name(self) -> &'static str {
        ENCHANTMENTS[self.0 as usize].1
    }

    /// Its name with a level, such as `Sharpness IV`. One that has no higher level shows none.
    pub fn name_at(self, level: u8) -> String {
        match Self::NUMERALS.get(usize::from(level).wrapping_sub(1)) {
            Some(numeral) if self.max_level() > 1 => format!("{} {numeral}", self.name()),
            _ => self.name().into(),
        }
    }

    /// Its highest level. A book has each level from 1 up to this equally often.
    pub const fn max_level(self) -> u8 {
        ENCHANTMENTS[self.0 as usize].2
    }

    /// The releases in which a book can carry it.
    pub const fn releases(self) -> Releases {
        ENCHANTMENTS[self.0 as usize].3
    }
}

impl fmt::Debug for Enchantment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
