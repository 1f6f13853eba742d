//! What packs do to the End and its cities. None of it bears on mansions.

use std::{mem::discriminant, ops::Range};

use mansion_base::{Change::*, Version};
use serde_json::Value;

use super::{
    Origin, PackFile,
    role::{Kind, Role, Rule, rule},
    sets,
    stack::InForce,
};
use crate::{End, EndCaveat, Settings, json::qualified};

/// What one of the End's files is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndKind {
    /// It changes this, which decides the verdict.
    Generator(&'static str),
    DimensionType,
    Template,
}

const BIOME_TAG: &str = "tags/worldgen/biome/has_structure/end_city.json";
/// Starts of the ids of the End's biomes.
const BIOMES: [&str; 3] = ["minecraft:end_", "minecraft:small_end_islands", "minecraft:the_end"];
const NOISE_SETTINGS: &str = "worldgen/noise_settings/end.json";
const GENERATOR: &str = "the End's generator";
const TERRAIN: Kind = Kind::End(EndKind::Generator("the End's terrain"));
const TEMPLATE: Kind = Kind::End(EndKind::Template);
const HEIGHTS: Range<i64> = 0..256;

#[rustfmt::skip]
pub(super) static RULES: [Rule; 6] = [
    rule("dimension/the_end.json", Kind::End(EndKind::Generator(GENERATOR)), DimensionPacks),
    rule("dimension_type/the_end.json", Kind::End(EndKind::DimensionType), DimensionPacks),
    rule(NOISE_SETTINGS, TERRAIN, WorldgenPacks),
    rule("worldgen/density_function/end/", TERRAIN, StructureSets),
    rule("structure/end_city/", TEMPLATE, SingularFolders),
    rule("structures/end_city/", TEMPLATE, DataPacks).until(SingularFolders),
];

/// The files of the game that a filter must not hide.
pub(super) const NEEDED: [&str; 4] = [
    "worldgen/structure_set/end_cities.json",
    "worldgen/structure/end_city.json",
    BIOME_TAG,
    NOISE_SETTINGS,
];

/// How a structure's file compares with the game's own for End cities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    OtherType,
    OtherBiomes,
    Same,
}

impl Likeness {
    pub fn of(file: &Value) -> Self {
        let kind = file["type"].as_str().map(qualified);
        let tag = file["biomes"].as_str().and_then(|it| it.strip_prefix('#')).map(qualified);
        // The type was renamed in 1.19, and the file has named its biomes since 1.18.2.
        match (kind.as_deref(), tag.as_deref()) {
            (Some(End::CITY | "minecraft:endcity"), Some("minecraft:has_structure/end_city")) => {
                Self::Same
            }
            (Some("minecraft:endcity"), _) if file["biomes"].is_null() => Self::Same,
            (Some(End::CITY | "minecraft:endcity"), _) => Self::OtherBiomes,
            _ => Self::OtherType,
        }
    }
}

impl PackFile {
    pub(super) fn may_change_end(&self, origin: Origin, version: Version) -> bool {
        let names_cities = |(id, text)| id == End::SET || sets::names_structure(text, End::CITY);
        self.set().is_some_and(names_cities) || self.end_caveat(origin, version).is_some()
    }

    /// What it does to the End while it is in force, unless it is a structure set.
    fn end_caveat(&self, origin: Origin, version: Version) -> Option<EndCaveat> {
        let holds_cities = |it: &Range<i64>| it.start <= HEIGHTS.start && HEIGHTS.end <= it.end;
        let file = || self.name.clone();
        let what = match (&self.role, self.rule.kind) {
            (Role::Structure(structure), _) if structure.id == End::CITY => {
                (structure.as_city != Likeness::Same).then_some("the End city's structure file")?
            }
            (Role::Structure(structure), _) if structure.as_city != Likeness::OtherType => {
                return Some(EndCaveat::UnlistedCities { file: file() });
            }
            (Role::Tag { .. }, _) if self.namespace == "minecraft" && self.path == BIOME_TAG => {
                "the biomes that host End cities"
            }
            // Until 1.18 a biome's own file lists its structures.
            (Role::Biome { id }, _) if !version.has(NoiseBiomes) => {
                BIOMES.iter().any(|start| id.starts_with(start)).then_some("the End's biomes")?
            }
            (Role::EndHeights(heights), _) if !heights.as_ref().is_some_and(holds_cities) => {
                "the End's height"
            }
            // A preset is read when a world is created, and the save then says what came of it.
            (_, Kind::Preset) if origin != Origin::Save => GENERATOR,
            (_, Kind::End(EndKind::Generator(what))) => what,
            (_, TEMPLATE) => return Some(EndCaveat::PiecesReplaced { file: file() }),
            _ => return None,
        };
        Some(EndCaveat::Unmodelled { file: file(), what })
    }
}

/// Records what `files` do to the End, once their sets are defined. The first `below_game` packs
/// lose to the game's own files, which hold no dimensions, and whose tags are merged.
pub(super) fn note_effects(settings: &mut Settings, files: &[InForce], below_game: usize) {
    for InForce { height, origin, file } in files {
        let is_kept = ["tags/", "dimension/"].iter().any(|folder| file.path.starts_with(folder));
        if *height >= below_game || is_kept || file.namespace != "minecraft" {
            let caveat = file.end_caveat(*origin, settings.version());
            caveat.into_iter().for_each(|it| note_once(settings, it));
        }
    }
    let (mut switched_off_by, mut has_more) = (None, false);
    for (file, (id, text)) in files.iter().filter_map(|it| Some((it.file, it.file.set()?))) {
        let (file, is_own) = (file.name.clone(), id == End::SET);
        match settings.sets.get(id) {
            Ok(set) if End::is_placed_by(&set) => {
                if set.structures().iter().any(|structure| structure != End::CITY) {
                    let cause = format!("{file} picks between End cities and other structures");
                    settings.end_caveats.push(EndCaveat::Unseen { cause });
                }
                if !is_own {
                    settings.end_caveats.push(EndCaveat::MoreCities { set: id.into(), file });
                    has_more = true;
                }
            }
            Ok(set) if set.has_rings() && sets::names_structure(text, End::CITY) => {
                note_once(settings, EndCaveat::UnlistedCities { file });
            }
            Ok(_) if is_own => switched_off_by = Some(file),
            Err(_) if !is_own && sets::names_structure(text, End::CITY) => {
                note_once(settings, EndCaveat::UnlistedCities { file });
            }
            _ => {}
        }
    }
    let switched_off_by = switched_off_by.filter(|_| !has_more);
    settings.end_caveats.extend(switched_off_by.map(|file| EndCaveat::NoCities { file }));
}

/// A pack may have hundreds of files with one effect, and naming the first is enough.
pub(super) fn note_once(settings: &mut Settings, caveat: EndCaveat) {
    if !settings.end_caveats.iter().any(|other| discriminant(other) == discriminant(&caveat)) {
        settings.end_caveats.push(caveat);
    }
}
