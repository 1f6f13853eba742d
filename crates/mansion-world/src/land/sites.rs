//! Sites as the save has decided them.

use std::sync::Arc;

use mansion_base::{Change, ChunkPos, Column, Version};
use mansion_layout::{Landmark, LayoutSeed, Mansion};

use super::{Finding, Findings, LandmarkState, Scope};
use crate::{LAND_ENDS, Site, Source, Verdict, World};

impl World {
    /// What has become of a diamond block or a loot chest of the mansion at `site`.
    ///
    /// It is `None` for a predicted site, for other kinds of landmark, and where the chunk can't
    /// be read.
    pub fn landmark_state(&self, site: &Site, landmark: &Landmark) -> Option<LandmarkState> {
        let finding = self.finding_of(site)?;
        let mut treasure = finding.mansion()?.treasure.iter();
        treasure.find(|(each, _)| each == landmark).map(|&(_, state)| state)
    }

    /// What the save says of `site`, if that is where it came from.
    pub(crate) fn finding_of(&self, site: &Site) -> Option<Arc<Finding>> {
        Some(self.land().filter(|_| site.source == Source::Save)?.finding(site.chunk))
    }

    pub(crate) fn has_decided(&self, chunk: ChunkPos) -> bool {
        self.land().is_some_and(|land| land.finding(chunk).is_decided())
    }

    /// The plans that any release makes in `chunk` from this world's seed.
    pub(crate) fn possible_plans(&self, chunk: ChunkPos) -> impl Iterator<Item = Mansion> {
        let seed = LayoutSeed::new(self.seed(), chunk);
        let last_before = |change: Change| Version::all().take_while(|it| !it.has(change)).last();
        let earlier =
            [Change::AlliumRoom, Change::NoWastedStep].into_iter().filter_map(last_before);
        [Version::NEWEST].into_iter().chain(earlier).map(move |it| Mansion::generate(seed, it))
    }

    /// Whether `chunk` is worth listing even though the save has no mansion there.
    pub(crate) fn lists(&self, chunk: ChunkPos) -> bool {
        self.is_attempt(chunk)
            || self.land().is_some_and(|land| land.overview().old_starts.contains_key(&chunk))
    }

    /// The site in `chunk`, where the save has no mansion. It does not say why, but we may know.
    pub(crate) fn saved_refusal(&self, chunk: ChunkPos) -> Site {
        let ours = self.survey(chunk);
        let verdict = if ours.verdict.is_refusal() { ours.verdict } else { Verdict::Absent };
        Site { verdict, uncertainty: None, source: Source::Save, y: None, ..ours }
    }

    /// A saved mansion with its origin within `reach` of `place`. An attempt is tried first, but
    /// a mansion of another salt or seed can start in any chunk.
    pub(crate) fn saved_mansion_near(&self, place: Column, reach: u32) -> Option<Site> {
        let disc = self.settings().disc(place, Some(reach), LAND_ENDS);
        [Scope::Attempts, Scope::EveryChunk].into_iter().find_map(|scope| {
            Findings::new(self, disc, scope)?
                .find_map(|(_, finding)| Some(finding.mansion()?.site()))
        })
    }
}
