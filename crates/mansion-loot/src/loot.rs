//! All the loot of one mansion.

use mansion_layout::{Block, PlacedMansion, Version};

use crate::{
    allays::AllayCell,
    chest::{Chest, Grade},
    plan::LootPlan,
};

/// A mansion's chests and allay cells. Empty chests are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loot {
    chests: Vec<Chest>,
    allay_cells: Vec<AllayCell>,
}

impl Loot {
    /// The loot of a mansion in the world with `world_seed`, if `version` builds it and its chests
    /// are opened in `version`. That is the plan's own version, unless the world has been upgraded.
    /// A plan from before 1.19 has no allay cells either way.
    pub fn of(placed: PlacedMansion<'_>, world_seed: i64, version: Version) -> Self {
        Self::from_plan(&LootPlan::new(placed, version), world_seed)
    }

    /// The same, from a plan that is already made.
    pub fn from_plan(plan: &LootPlan, world_seed: i64) -> Self {
        Self {
            chests: plan.chests(world_seed),
            allay_cells: plan.allay_cells(world_seed).collect(),
        }
    }

    /// The loot chests in the order in which the game builds them, and then the fixed ones.
    pub fn chests(&self) -> &[Chest] {
        &self.chests
    }

    /// The same, for setting each one's [`contents`](Chest::contents).
    pub fn chests_mut(&mut self) -> &mut [Chest] {
        &mut self.chests
    }

    /// The chest at `block`.
    pub fn chest_at(&self, block: Block) -> Option<&Chest> {
        self.chests.iter().find(|chest| chest.block == block)
    }

    /// The grade of its least sure chest.
    pub fn grade(&self) -> Grade {
        self.chests.iter().map(Chest::grade).min().unwrap_or(Grade::Exact)
    }

    /// The cells of its Large Jails, in the order in which the game builds them.
    pub fn allay_cells(&self) -> &[AllayCell] {
        &self.allay_cells
    }
}
