//! What a query can name of a mansion's loot.

use std::ops::RangeInclusive;

use mansion_layout::{LandmarkKind, Version};
use mansion_loot::{AllayCell, Enchantment, Item, Releases, Stack};

use crate::spelling::{self, Spelled};

/// Something that a floor plan alone does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LootSubject {
    /// An item, in all the chests together.
    Item(Item),
    /// Enchanted books with this enchantment, at exactly this level or at any.
    Book(Enchantment, Option<u8>),
    /// The allays in all the cells together.
    Allay,
}

/// What players call some items.
const PLAYERS_WORDS: [(&str, Item); 9] = [
    ("god-apple", Item::ENCHANTED_GOLDEN_APPLE),
    ("notch-apple", Item::ENCHANTED_GOLDEN_APPLE),
    ("enchanted-apple", Item::ENCHANTED_GOLDEN_APPLE),
    ("vex-trim", Item::VEX_TRIM),
    ("vex-armour-trim", Item::VEX_TRIM),
    ("trim", Item::VEX_TRIM),
    ("book", Item::ENCHANTED_BOOK),
    ("disc-13", Item::from_id("music_disc_13").unwrap()),
    ("disc-cat", Item::from_id("music_disc_cat").unwrap()),
];

impl Spelled for LootSubject {
    /// These have no prefix and no level.
    fn spellings(self) -> Vec<String> {
        match self {
            Self::Item(item) => {
                let words = PLAYERS_WORDS.into_iter().filter(|word| word.1 == item).map(|it| it.0);
                [item.id(), item.name()].into_iter().chain(words).map(String::from).collect()
            }
            Self::Book(enchantment, _) => {
                let name = enchantment.name();
                vec![enchantment.id().into(), name.into(), format!("{name} book")]
            }
            Self::Allay => vec!["allay".into()],
        }
    }
}

impl LootSubject {
    /// Every item, every enchantment without a level, and the allays.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::items().chain(Self::books()).chain([Self::Allay])
    }

    pub(crate) fn items() -> impl Iterator<Item = Self> {
        Item::all().map(Self::Item)
    }

    pub(crate) fn books() -> impl Iterator<Item = Self> {
        Enchantment::all().map(|enchantment| Self::Book(enchantment, None))
    }

    /// The book called `name`, which may end in a level: `sharpness:4` or `Sharpness IV`. The level
    /// can be one that the enchantment does not have.
    pub(crate) fn book_named(name: &str) -> Option<Self> {
        spelling::find(Self::books(), name).or_else(|| {
            let (name, level) = name.trim_end().rsplit_once([':', ' ', '-', '_'])?;
            let numeral =
                Enchantment::NUMERALS.iter().position(|it| it.eq_ignore_ascii_case(level));
            let level = numeral.map(|index| index as u8 + 1).or(level.parse().ok())?;
            let Self::Book(enchantment, _) = spelling::find(Self::books(), name)? else {
                return None;
            };
            Some(Self::Book(enchantment, Some(level)))
        })
    }

    /// Its usual name in a query, such as `item:golden_apple` or `book:sharpness:5`.
    pub fn name(self) -> String {
        match self {
            Self::Item(item) => format!("item:{}", item.id()),
            Self::Book(enchantment, None) => format!("book:{}", enchantment.id()),
            Self::Book(enchantment, Some(level)) => format!("book:{}:{level}", enchantment.id()),
            Self::Allay => "allay".into(),
        }
    }

    /// Its name in running text, such as `golden apple` or `Sharpness V book`.
    pub fn noun(self) -> String {
        match self {
            Self::Item(item) => item.name().to_lowercase(),
            Self::Book(enchantment, None) => format!("{} book", enchantment.name()),
            Self::Book(enchantment, Some(level)) => format!("{} book", enchantment.name_at(level)),
            Self::Allay => "allay".into(),
        }
    }

    /// The item that it is, unless it is the allays.
    pub const fn item(self) -> Option<Item> {
        match self {
            Self::Item(item) => Some(item),
            Self::Book(..) => Some(Item::ENCHANTED_BOOK),
            Self::Allay => None,
        }
    }

    /// The one kind of landmark that holds it.
    pub fn source(self) -> LandmarkKind {
        self.item().map_or(LandmarkKind::AllayCell, Item::chest)
    }

    /// Whether it comes from the loot table.
    pub(crate) fn is_rolled(self) -> bool {
        self.source() == LandmarkKind::LootChest
    }

    /// The releases whose loot table has it, if `version` is not one of them.
    pub(crate) fn only_in_other_releases(self, version: Version) -> Option<Releases> {
        let releases = match self {
            Self::Item(item) => item.releases(),
            Self::Book(enchantment, _) => enchantment.releases(),
            Self::Allay => return None,
        };
        (!releases.contains(version)).then_some(releases)
    }

    /// How many of it one [`source`](Self::source) can be built with.
    pub(crate) fn in_one_source(self, version: Version) -> RangeInclusive<u32> {
        let Some(item) = self.item() else { return AllayCell::ALLAYS };
        let most = match self.only_in_other_releases(version) {
            Some(_) => 0,
            None => item.most_in_a_chest(version),
        };
        if self.is_rolled() { 0..=most } else { most..=most }
    }

    /// How many of it `stack` is.
    #[inline]
    pub fn in_stack(self, stack: Stack) -> u32 {
        let is_it = self.item() == Some(stack.item)
            && match (self, stack.enchantment) {
                (Self::Book(wanted, level), Some(has)) => has == (wanted, level.unwrap_or(has.1)),
                _ => true,
            };
        if is_it { stack.count } else { 0 }
    }
}
