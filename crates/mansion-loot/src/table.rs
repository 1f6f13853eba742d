//! The loot table `chests/woodland_mansion`: from a loot seed to stacks.

use std::{iter, ops::RangeInclusive, sync::LazyLock};

use mansion_base::{Change::*, Version, random::JavaRandom};

use crate::{
    enchantment::Enchantment,
    item::{Item, Stack},
    releases::{ALWAYS, Releases, before, since},
};

/// The least and the most.
type Between = (u8, u8);
/// An item or nothing, its weight, its count, and the releases that have the row.
type Row = (Option<Item>, u8, Between, Releases);

/// A stack or nothing, and its chance.
type Outcome = (Option<Stack>, f64);

const fn item(id: &str) -> Option<Item> {
    Some(Item::named(id))
}

/// Each pool's number of rolls and its rows, in the game's order.
#[rustfmt::skip]
const POOLS: [(Between, &[Row]); 4] = [
    ((1, 3), &[
        (item("lead"), 20, (1, 1), ALWAYS),
        (item("golden_apple"), 15, (1, 1), ALWAYS),
        (item("enchanted_golden_apple"), 2, (1, 1), ALWAYS),
        (item("music_disc_13"), 15, (1, 1), ALWAYS),
        (item("music_disc_cat"), 15, (1, 1), ALWAYS),
        (item("name_tag"), 20, (1, 1), before(NoNameTags)),
        (item("chainmail_chestplate"), 10, (1, 1), ALWAYS),
        (item("diamond_hoe"), 15, (1, 1), ALWAYS),
        (item("diamond_chestplate"), 5, (1, 1), ALWAYS),
        (item("enchanted_book"), 10, (1, 1), ALWAYS),
    ]),
    ((1, 4), &[
        (item("iron_ingot"), 10, (1, 4), ALWAYS),
        (item("gold_ingot"), 5, (1, 4), ALWAYS),
        (item("bread"), 20, (1, 1), ALWAYS),
        (item("wheat"), 20, (1, 4), ALWAYS),
        (item("bucket"), 10, (1, 1), ALWAYS),
        (item("redstone"), 15, (1, 4), ALWAYS),
        (item("coal"), 15, (1, 4), ALWAYS),
        (item("melon_seeds"), 10, (2, 4), ALWAYS),
        (item("pumpkin_seeds"), 10, (2, 4), ALWAYS),
        (item("beetroot_seeds"), 10, (2, 4), ALWAYS),
        (item("resin_clump"), 50, (2, 4), since(Resin)),
    ]),
    ((3, 3), &[
        (item("bone"), 10, (1, 8), ALWAYS),
        (item("gunpowder"), 10, (1, 8), ALWAYS),
        (item("rotten_flesh"), 10, (1, 8), ALWAYS),
        (item("string"), 10, (1, 8), ALWAYS),
    ]),
    ((1, 1), &[
        (None, 1, (0, 0), since(ArmorTrims)),
        (item("vex_armor_trim_smithing_template"), 1, (1, 1), since(ArmorTrims)),
    ]),
];

fn rows() -> impl Iterator<Item = &'static Row> {
    POOLS.iter().flat_map(|(_, rows)| *rows)
}

/// The releases whose table has `item`, if any has.
pub(crate) fn releases_of(item: Item) -> Option<Releases> {
    rows().find(|row| row.0 == Some(item)).map(|row| row.3)
}

/// The game's `Mth.nextInt`, which draws nothing when there is no choice.
#[inline]
pub(crate) fn between(random: &mut JavaRandom, least: u32, most: u32) -> u32 {
    if least == most { least } else { least + random.below(most - least + 1) }
}

/// The stacks that `loot_seed` gives to a chest that is first opened in `version`, in the order in
/// which they are rolled. Equal items are not merged.
pub fn roll(loot_seed: i64, version: Version) -> Vec<Stack> {
    LootTable::of(version).roll(&mut JavaRandom::new(loot_seed))
}

#[derive(Debug)]
struct Pool {
    rolls: Between,
    /// Each row's item and count, as many times as its weight, so that a draw is a place in it.
    by_draw: Vec<(Option<Item>, Between)>,
}

/// The loot table and the enchantments of one version, ready to roll.
#[derive(Debug)]
pub struct LootTable {
    pools: Vec<Pool>,
    enchantments: Vec<Enchantment>,
}

impl LootTable {
    /// The table of `version`, which is empty unless its loot [is known](crate::is_known).
    pub fn of(version: Version) -> &'static Self {
        /// A table for each release that changed something, the oldest first.
        static TABLES: LazyLock<Vec<(Version, LootTable)>> = LazyLock::new(|| {
            let runs = rows().map(|row| row.3).chain(Enchantment::all().map(Enchantment::releases));
            let changes: Vec<Version> = runs.map(Releases::boundary).collect();
            let firsts = Version::all().filter(|release| changes.contains(release));
            firsts.map(|first| (first, LootTable::new(first))).collect()
        });
        static UNKNOWN: LootTable = LootTable { pools: Vec::new(), enchantments: Vec::new() };
        TABLES.iter().rfind(|(first, _)| *first <= version).map_or(&UNKNOWN, |(_, table)| table)
    }

    fn new(version: Version) -> Self {
        let mut pools = Vec::new();
        for (rolls, rows) in POOLS {
            let mut by_draw = Vec::new();
            for &(item, weight, count, _) in rows.iter().filter(|row| row.3.contains(version)) {
                by_draw.extend(iter::repeat_n((item, count), weight.into()));
            }
            if !by_draw.is_empty() {
                pools.push(Pool { rolls, by_draw });
            }
        }
        Self { pools, enchantments: Enchantment::list(version) }
    }

    /// The most of `item` that a chest can get.
    pub(crate) fn most(&self, item: Item) -> u32 {
        let most_in = |pool: &Pool| {
            let (_, (_, count)) = pool.by_draw.iter().find(|entry| entry.0 == Some(item))?;
            Some(u32::from(pool.rolls.1 * count))
        };
        self.pools.iter().filter_map(most_in).sum()
    }

    /// For each pool, its equally likely numbers of rolls, and the chance of everything that one
    /// roll can give.
    pub fn chances(&self) -> impl Iterator<Item = (RangeInclusive<u32>, Vec<Outcome>)> {
        self.pools.iter().map(|Pool { rolls, by_draw }| {
            let mut outcomes = Vec::new();
            for draws in by_draw.chunk_by(PartialEq::eq) {
                let (item, (least, most)) = draws[0];
                let counts = u32::from(least)..=most.into();
                let chance = draws.len() as f64 / (by_draw.len() * counts.clone().count()) as f64;
                for count in counts {
                    let stack = item.map(|item| Stack { item, count, enchantment: None });
                    match stack.filter(|stack| stack.item == Item::ENCHANTED_BOOK) {
                        Some(book) => outcomes.extend(self.enchanted(book, chance)),
                        None => outcomes.push((stack, chance)),
                    }
                }
            }
            (rolls.0.into()..=rolls.1.into(), outcomes)
        })
    }

    /// Shares a book's `chance` among all that [`enchant`](Self::enchant) can make of it.
    fn enchanted(&self, book: Stack, chance: f64) -> impl Iterator<Item = Outcome> {
        let each = chance / self.enchantments.len() as f64;
        self.enchantments.iter().flat_map(move |&enchantment| {
            let levels = enchantment.max_level();
            let at = move |level| Stack { enchantment: Some((enchantment, level)), ..book };
            (1..=levels).map(move |level| (Some(at(level)), each / f64::from(levels)))
        })
    }

    /// How many pools must be rolled to see every stack of `item`. The apples and books are in the
    /// first.
    pub fn pools_for(&self, item: Item) -> usize {
        let has_it = |pool: &Pool| pool.by_draw.iter().any(|entry| entry.0 == Some(item));
        self.pools.iter().rposition(has_it).map_or(0, |last| last + 1)
    }

    /// Hands `take` each stack that the first `pools` give for `loot_seed`. This allocates nothing.
    #[inline]
    pub fn roll_first(&self, pools: usize, loot_seed: i64, take: impl FnMut(Stack)) {
        self.roll_pools(pools, &mut JavaRandom::new(loot_seed), take);
    }

    pub(crate) fn roll(&self, random: &mut JavaRandom) -> Vec<Stack> {
        let mut stacks = Vec::with_capacity(self.pools.iter().map(|it| it.rolls.1 as usize).sum());
        self.roll_pools(self.pools.len(), random, |stack| stacks.push(stack));
        stacks
    }

    #[inline]
    fn roll_pools(&self, pools: usize, random: &mut JavaRandom, mut take: impl FnMut(Stack)) {
        for Pool { rolls, by_draw } in self.pools.iter().take(pools) {
            for _ in 0..between(random, rolls.0.into(), rolls.1.into()) {
                let (item, (least, most)) = by_draw[random.below(by_draw.len() as u32) as usize];
                let Some(item) = item else { continue };
                let count = between(random, least.into(), most.into());
                let enchantment = (item == Item::ENCHANTED_BOOK).then(|| self.enchant(random));
                take(Stack { item, count, enchantment });
            }
        }
    }

    #[inline]
    fn enchant(&self, random: &mut JavaRandom) -> (Enchantment, u8) {
        let enchantment = self.enchantments[random.below(self.enchantments.len() as u32) as usize];
        (enchantment, between(random, 1, enchantment.max_level().into()) as u8)
    }
}
