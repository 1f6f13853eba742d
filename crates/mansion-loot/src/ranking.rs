//! Which finds a player wants to hear of first. This is a matter of taste, and no rule of the game.

use std::cmp::Reverse;

use crate::{
    chest::Chest,
    enchantment::Enchantment,
    item::{Item, Stack},
    loot::Loot,
};

/// Books that are worth the trip, from these levels up, the best first.
const GOOD_BOOKS: [(Enchantment, u8); 11] = [
    (Enchantment::MENDING, 1),
    (Enchantment::named("silk_touch"), 1),
    (Enchantment::named("fortune"), 3),
    (Enchantment::named("looting"), 3),
    (Enchantment::named("unbreaking"), 3),
    (Enchantment::named("protection"), 4),
    (Enchantment::named("feather_falling"), 4),
    (Enchantment::named("efficiency"), 4),
    (Enchantment::named("sharpness"), 4),
    (Enchantment::named("power"), 4),
    (Enchantment::named("infinity"), 1),
];

/// The classes of finds, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    EnchantedGoldenApple,
    /// With its place in [`GOOD_BOOKS`].
    GoodBook(usize),
    OtherPrize,
    Ordinary,
}

impl Stack {
    fn tier(&self) -> Tier {
        const LAST_PRIZE: Item = Item::named("golden_apple");
        match (self.item, self.enchantment) {
            (Item::ENCHANTED_GOLDEN_APPLE, _) => Tier::EnchantedGoldenApple,
            (Item::ENCHANTED_BOOK, Some((enchantment, level))) => GOOD_BOOKS
                .iter()
                .position(|&(good, least)| good == enchantment && level >= least)
                .map_or(Tier::Ordinary, Tier::GoodBook),
            (item, _) if item <= LAST_PRIZE => Tier::OtherPrize,
            _ => Tier::Ordinary,
        }
    }

    /// Whether it is worth naming in a summary: a golden apple of either kind, a good book, the vex
    /// trim or a diamond chestplate.
    pub fn is_prize(&self) -> bool {
        self.tier() != Tier::Ordinary
    }

    /// A key that sorts the best stacks first.
    pub fn rank(&self) -> impl Ord + use<> {
        let level = self.enchantment.map(|(_, level)| level);
        (self.tier(), self.item, Reverse(level), self.enchantment, Reverse(self.count))
    }
}

/// All of one item that a chest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find<'a> {
    /// The item, with its stacks added up.
    pub stack: Stack,
    /// The chest, which has the place and the grade.
    pub chest: &'a Chest,
}

impl Loot {
    /// Everything in the chests, the best first. The [prizes](Stack::is_prize) come before the
    /// rest.
    pub fn finds(&self) -> Vec<Find<'_>> {
        let mut finds = Vec::new();
        for chest in self.chests() {
            finds.extend(
                Stack::merged(chest.stacks()).into_iter().map(|stack| Find { stack, chest }),
            );
        }
        finds.sort_by_key(|find| (find.stack.rank(), Reverse(find.chest.grade())));
        finds
    }

    /// The [`finds`](Self::finds) that are prizes.
    pub fn prizes(&self) -> impl Iterator<Item = Find<'_>> {
        self.finds().into_iter().take_while(|find| find.stack.is_prize())
    }
}
