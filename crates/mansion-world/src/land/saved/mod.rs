//! The land in a save's files.

mod inspection;
mod start;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use mansion_base::{ChunkPos, Version};
use mansion_save::{Files, RegionPos, Regions, Stage};

use self::inspection::Inspection;
use super::{Decision, Finding, Land, Overview, Start};
use crate::{Caveat, Settings, world::is_within_land};

/// How many findings are kept. A mansion's has about 3 kB, and a refusal's next to nothing.
const MOST_KEPT: usize = 8192;

#[derive(Debug)]
pub(crate) struct SavedLand {
    /// The release that the save is played in now.
    version: Version,
    /// Whether a pack or a mod may have given mansions a roof that we would not know.
    has_other_templates: bool,
    overview: Overview,
    /// None if they can't be listed.
    regions: Option<Regions>,
    /// Why the starts of chunks from before 1.13 are unknown, if they are.
    old_starts_unknown: Option<String>,
    kept: Mutex<HashMap<ChunkPos, Arc<Finding>>>,
}

impl SavedLand {
    /// Lists the region files and reads `Mansion.dat`. What fails is noted, and left undecided.
    pub fn open(files: Arc<dyn Files>, settings: &Settings) -> Self {
        let version = settings.version();
        let has_other_templates = settings.caveats().iter().any(|caveat| {
            matches!(
                caveat,
                Caveat::RoomsReplaced { .. } | Caveat::Mods { .. } | Caveat::MissingPack { .. }
            )
        });
        let mut overview = Overview::default();
        let old_starts_unknown = match mansion_save::old_starts(&*files) {
            Ok(Some(starts)) => {
                for (chunk, saved) in starts {
                    if is_within_land(chunk) {
                        overview.old_starts.insert(chunk, Start::read(chunk, &saved, version));
                    }
                }
                None
            }
            Ok(None) => Some(format!(
                "{} is missing, which holds the mansions of land from before 1.13",
                files.name("data").display()
            )),
            Err(error) => {
                overview.damage.push(error.to_string());
                Some(error.to_string())
            }
        };

        let regions = Regions::list(files).map_err(|error| overview.damage.push(error.to_string()));
        if let Ok(regions) = &regions {
            overview.region_files = regions.positions().iter().map(corners).collect();
            overview.gap = match regions.other_format() {
                Some(file) => Some(Caveat::UnknownLandFormat { file: file.display().to_string() }),
                None => regions.positions().is_empty().then_some(Caveat::NoLand),
            };
        }
        let (regions, kept) = (regions.ok(), Mutex::default());
        Self { version, has_other_templates, overview, regions, old_starts_unknown, kept }
    }

    fn read(&self, at: ChunkPos) -> Finding {
        let mut inspection = Inspection::new(self.regions.as_ref(), self.version);
        let decision = self.decide(at, &mut inspection);
        Finding { decision, damage: inspection.damage }
    }

    fn decide(&self, at: ChunkPos, inspection: &mut Inspection) -> Decision {
        // An upgrade can leave a second start in the chunk, while the blocks are those of the first.
        let old_start = self.overview.old_starts.get(&at);
        if let Some(start) = old_start.filter(|start| !inspection.lacks_roof(start)) {
            return Decision::Mansion(Box::new(inspection.mansion(start.clone())));
        }
        let chunk = match inspection.chunk(at) {
            Ok(Some(chunk)) => chunk,
            Ok(None) if old_start.is_some() => return Decision::NoMansion,
            Ok(None) | Err(_) => return Decision::Undecided,
        };
        if let Some(saved) = &chunk.start {
            let start = Start::read(at, saved, self.version);
            if !self.has_other_templates && inspection.lacks_roof(&start) {
                return Decision::NoMansion;
            }
            return Decision::Mansion(Box::new(inspection.mansion(start)));
        }
        if let Some(cause) = self.old_starts_unknown.as_ref().filter(|_| chunk.is_legacy) {
            inspection.damage.push(cause.clone());
            return Decision::Undecided;
        }
        if chunk.stage == Stage::Undecided && old_start.is_none() {
            Decision::Undecided
        } else {
            Decision::NoMansion
        }
    }
}

impl Land for SavedLand {
    fn overview(&self) -> &Overview {
        &self.overview
    }

    fn finding(&self, chunk: ChunkPos) -> Arc<Finding> {
        let has_file = self.regions.as_ref().is_some_and(|regions| regions.has_file_for(chunk));
        if !has_file && !self.overview.old_starts.contains_key(&chunk) {
            return Arc::default();
        }
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.len() >= MOST_KEPT && !kept.contains_key(&chunk) {
            kept.clear();
        }
        Arc::clone(kept.entry(chunk).or_insert_with(|| Arc::new(self.read(chunk))))
    }
}

fn corners(region: &RegionPos) -> (ChunkPos, ChunkPos) {
    let (first, across) = (region.corner(), RegionPos::SIDE - 1);
    (first, ChunkPos::new(first.x + across, first.z + across))
}
