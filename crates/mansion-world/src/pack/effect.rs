//! What one of a pack's files does to our verdicts and to loot.

use std::ops::Range;

use mansion_base::{Change, Version};

use super::{
    Origin, PackFile,
    role::{self, Kind, MANSION_TAG, Role, Structure},
    sets,
};
use crate::{caveat::Caveat, doubt::LootDoubt, placement::MANSION, settings::Settings};

/// The heights that the overworld's terrain can reach from 1.18.
const TERRAIN_HEIGHTS: Range<i64> = -64..320;

/// The game's structures that are built in the mansions' step and whose names sort before theirs.
const EARLIER_ON_SURFACE: [&str; 5] =
    ["bastion_remnant", "desert_pyramid", "end_city", "igloo", "jungle_pyramid"];

impl PackFile {
    /// Whether the game's own pack has a file that replaces this one. Tags are merged instead.
    pub(super) fn loses_to_game(&self, settings: &Settings) -> bool {
        match &self.role {
            Role::Set { id, .. } => settings.sets.file(id).is_some(),
            Role::Structure(structure) => structure.id == MANSION,
            Role::Biome { .. } if settings.version().has(Change::NoiseBiomes) => false,
            _ if matches!(self.rule.kind, Kind::End(_)) => false,
            _ => !self.path.starts_with("tags/") && self.path != role::OVERWORLD,
        }
    }

    pub(super) fn may_move_mansions(&self, origin: Origin, version: Version) -> bool {
        let is_followed = match &self.role {
            Role::Set { id, text } => sets::bears_on_mansions(id, text),
            Role::Tag { id, .. } => id == MANSION_TAG,
            // Many packs replace this file only to let illagers spawn again.
            Role::Structure(Structure { id, biomes, .. }) => {
                id == MANSION && !matches!(biomes.as_deref(), Ok([only]) if only.id == MANSION_TAG)
            }
            _ => false,
        };
        is_followed || self.unmodelled_change(origin, version).is_some()
    }

    /// What it changes, if that decides the verdict and we don't model it.
    fn unmodelled_change(&self, origin: Origin, version: Version) -> Option<&'static str> {
        let holds_terrain =
            |it: &Range<i64>| it.start <= TERRAIN_HEIGHTS.start && TERRAIN_HEIGHTS.end <= it.end;
        match (&self.role, self.rule.kind) {
            (Role::Structure(structure), _) if structure.id == MANSION => (!structure.is_mansion
                || !structure.has_biomes)
                .then_some("the mansion's structure file"),
            // Until 1.18 a biome's own file lists its structures and shapes its land.
            (Role::Biome { id }, _) => (!version.has(Change::NoiseBiomes)
                && role::is_overworld_biome(id))
            .then_some("the biomes"),
            (Role::Heights(heights), _) => {
                (!heights.as_ref().is_some_and(holds_terrain)).then_some("the overworld's height")
            }
            // A preset is read when a world is created, and the save then says what came of it.
            (_, Kind::Preset) => (origin != Origin::Save).then_some("the overworld's generator"),
            (_, Kind::Generator(what)) => Some(what),
            _ => None,
        }
    }

    /// Records the doubts that it brings, now that it is in force.
    pub(super) fn note_effect(&self, origin: Origin, settings: &mut Settings) {
        let file = || self.name.clone();
        if let Some(what) = self.unmodelled_change(origin, settings.version()) {
            note_once(settings, Caveat::Unmodelled { file: file(), what });
        }
        match (&self.role, self.rule.kind) {
            (Role::Structure(structure), _) if settings.version().has(Change::StructureSets) => {
                if structure.is_mansion && structure.id != MANSION {
                    note_once(settings, Caveat::UnlistedMansions { file: file() });
                }
                if shifts_loot_seeds(structure, settings) {
                    settings.loot_doubts.push(LootDoubt::Seeds { cause: file() });
                }
            }
            (_, Kind::RoomTemplate) => {
                note_once(settings, Caveat::RoomsReplaced { file: file() });
                settings.loot_doubts.push(LootDoubt::Seeds { cause: file() });
            }
            (_, Kind::Loot) => settings.loot_doubts.push(LootDoubt::Table { cause: file() }),
            _ => {}
        }
    }
}

/// Loot seeds depend on how many structures come before the mansion in its step.
fn shifts_loot_seeds(structure: &Structure, settings: &Settings) -> bool {
    let (namespace, name) = structure.id.split_once(':').unwrap_or_default();
    if structure.id == MANSION {
        return settings.version().has(Change::StructureFiles)
            && structure.is_on_surface != Some(true);
    }
    let is_sorted = settings.version().has(Change::SortedStructures);
    let comes_later = is_sorted && (name, namespace) > ("mansion", "minecraft");
    let was_on_surface = namespace == "minecraft" && EARLIER_ON_SURFACE.contains(&name);
    !comes_later && structure.is_on_surface != Some(was_on_surface)
}

/// A pack may have hundreds of files with one effect, and naming the first is enough.
pub(super) fn note_once(settings: &mut Settings, caveat: Caveat) {
    let is_alike = |other: &Caveat| match (other, &caveat) {
        (Caveat::FileIgnored { reason, .. }, Caveat::FileIgnored { reason: new, .. }) => {
            reason == new
        }
        _ => std::mem::discriminant(other) == std::mem::discriminant(&caveat),
    };
    if !settings.caveats.iter().any(is_alike) {
        settings.caveats.push(caveat);
    }
}
