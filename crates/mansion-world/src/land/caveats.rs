//! What a player must be told about the land that an answer covers.

use std::collections::BTreeSet;

use mansion_base::{Column, WORLD_BORDER};
use mansion_layout::Floor;

use super::{Findings, Scope, Start};
use crate::{Caveat, World};

impl World {
    /// What is amiss in the save's land within `radius` blocks of `near`. There is at most one
    /// caveat each for land that is missing, for damage, and for a mansion that this seed can't
    /// have made. Hand them to [`with_caveat`](Self::with_caveat), as the last is a doubt.
    ///
    /// It reads the chunks that [`locate`](Self::locate) reads, and costs little just after it.
    pub fn land_caveats(&self, near: Column, radius: u32) -> Vec<Caveat> {
        let Some(overview) = self.land().map(|land| land.overview()) else { return Vec::new() };
        let disc = self.settings().disc(near, Some(radius), WORLD_BORDER);
        let origin_if_foreign =
            |start: &Start| self.is_foreign(start).then_some(start.origin.column());

        let mut first_damage = overview.damage.first().cloned();
        let mut damage = BTreeSet::from_iter(overview.damage.iter().cloned());
        let mut foreign = None;
        for (_, finding) in Findings::new(self, disc, Scope::Attempts).into_iter().flatten() {
            first_damage = first_damage.or_else(|| finding.damage.first().cloned());
            damage.extend(finding.damage.iter().cloned());
            foreign = foreign.or_else(|| origin_if_foreign(&finding.mansion()?.start));
        }
        let foreign = foreign.or_else(|| overview.old_starts.values().find_map(origin_if_foreign));

        let mut caveats = Vec::from_iter(overview.gap.clone());
        caveats
            .extend(first_damage.map(|first| Caveat::DamagedLand { first, count: damage.len() }));
        caveats.extend(foreign.map(|origin| Caveat::ForeignMansion { origin }));
        caveats
    }

    /// Whether no release makes these rooms from this world's seed.
    fn is_foreign(&self, start: &Start) -> bool {
        let Ok(saved) = &start.plan else { return true };
        !self.possible_plans(start.chunk).any(|made| {
            (made.rotation(), made.rooms()) == (saved.rotation(), saved.rooms())
                && Floor::ALL.iter().all(|&floor| made.grid(floor) == saved.grid(floor))
        })
    }
}
