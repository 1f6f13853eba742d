//! The exact chances of loot: those of the loot table, for each of a mansion's chests.

use mansion_layout::{Floor, LandmarkKind, Version};
use mansion_loot::LootTable;
use mansion_query::{AllayCell, Item, LootSubject, Subject};

use crate::{
    distribution::Distribution,
    exact::{self, Counts},
};

/// How likely one item is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ItemOdds {
    /// The item.
    pub item: Item,
    /// That a chest of [its kind](Item::chest) has at least one.
    pub per_chest: f64,
    /// That a mansion has at least one.
    pub per_mansion: f64,
    /// How many a mansion has on average.
    pub mean: f64,
}

impl ItemOdds {
    /// The exact odds of every item that `version` has, best first. There are none in an edition
    /// whose loot is unknown.
    pub fn all(version: Version) -> Vec<Self> {
        let of_item = |item: Item| {
            let loot = LootSubject::Item(item);
            let counts = Distribution::exact(Subject::Loot(loot), None, version)?;
            let per_chest = in_one_source(loot, version).any();
            let per_mansion = counts.at_least(1).probability();
            (per_mansion > 0.0).then(|| Self { item, per_chest, per_mansion, mean: counts.mean() })
        };
        Item::all().filter_map(of_item).collect()
    }
}

/// How many of `loot` the chests or cells on `floor`, or on all floors, hold together.
pub(crate) fn in_a_mansion(loot: LootSubject, floor: Option<Floor>, version: Version) -> Counts {
    let sources = exact::counts_of(Subject::Landmark(loot.source()), floor, version);
    sources.sum_of_so_many(&in_one_source(loot, version))
}

/// How many of `loot` one chest or cell of its kind holds.
fn in_one_source(loot: LootSubject, version: Version) -> Counts {
    let Some(item) = loot.item() else { return Counts::any_of(AllayCell::ALLAYS) };
    if item.chest() != LandmarkKind::LootChest {
        return Counts::certain(item.most_in_a_chest(version) as usize);
    }
    let mut in_chest = Counts::certain(0);
    for (rolls, outcomes) in LootTable::of(version).chances() {
        let mut in_roll = Counts::default();
        for (stack, chance) in outcomes {
            let count = stack.map_or(0, |stack| loot.in_stack(stack));
            in_roll.add(chance, &Counts::certain(count as usize));
        }
        let in_pool = Counts::any_of(rolls).sum_of_so_many(&in_roll);
        in_chest = in_chest.plus(&in_pool);
    }
    in_chest
}
