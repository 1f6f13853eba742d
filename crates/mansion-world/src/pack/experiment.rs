//! The game's experiments.

use mansion_base::Change;

use crate::{caveat::Caveat, doubt::LootDoubt, settings::Settings};

/// A pack that is built into the game, and brings a part of a later release early.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Experiment {
    name: &'static str,
    /// The release that made it a part of the game, if it bears on mansions.
    previews: Option<Change>,
}

impl Experiment {
    /// The experiment that a save enables under this name.
    pub fn named(name: &str) -> Option<Self> {
        const ALL: [(&str, Option<Change>); 7] = [
            ("bundle", None),
            ("minecart_improvements", None),
            ("redstone_experiments", None),
            ("trade_rebalance", None),
            ("update_1_20", Some(Change::ArmorTrims)),
            ("update_1_21", Some(Change::EnchantmentTags)),
            ("winter_drop", Some(Change::PaleGarden)),
        ];
        let (name, previews) = ALL.into_iter().find(|(known, _)| *known == name)?;
        Some(Self { name, previews })
    }

    pub(super) fn lay_over(self, settings: &mut Settings) {
        let version = settings.version();
        let Some(change) = self.previews.filter(|&change| !version.has(change)) else { return };
        let cause = format!("the experiment {}", self.name);
        settings.loot_doubts.push(LootDoubt::Table { cause });
        if change == Change::PaleGarden && version.has(Change::WinterDrop) {
            settings.sets.biomes_version = change.since();
            settings.caveats.push(Caveat::WinterDrop);
        }
        // Its cherry groves came with the release that has the table of biomes.
        if change == Change::ArmorTrims && version.has(Change::BiomeListPacks) {
            settings.sets.biomes_version = Change::CherryGroves.since();
        }
    }
}
