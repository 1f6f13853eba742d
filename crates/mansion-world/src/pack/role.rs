//! What a pack's file means for mansions.
//!
//! Outside the `minecraft` namespace only structures, their sets, biomes and their tags count: any other file there
//! takes effect only through one of the game's own files that refers to it.

use std::ops::Range;

use mansion_base::{
    Change::{self, *},
    Version,
};
use serde_json::Value;

use super::{
    PackError,
    end::{self, EndKind, Likeness},
};
use crate::{
    biome::{Member, TagFile},
    json::{self, Field, qualified},
    placement::{MANSION, SetFault},
    world_type::WorldType::{self, Amplified, LargeBiomes},
};

pub(super) const MANSION_TAG: &str = "minecraft:has_structure/woodland_mansion";
pub(super) const MANSION_FILE: &str = "worldgen/structure/mansion.json";
const TAGS: &str = "tags/worldgen/biome/";
pub(super) const LOOT_TABLE: &str = "loot_table/chests/woodland_mansion.json";
pub(super) const OLD_LOOT_TABLE: &str = "loot_tables/chests/woodland_mansion.json";
pub(super) const OVERWORLD: &str = "dimension/overworld.json";

/// Files whose path starts in one way, and the worlds in which they count.
#[derive(Debug)]
pub(super) struct Rule {
    start: &'static str,
    pub kind: Kind,
    since: Change,
    until: Option<Change>,
    world_type: Option<WorldType>,
}

/// What the files of a rule are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Set,
    Structure,
    Biome,
    Tag,
    DimensionType,
    Preset,
    /// They change this, which decides the verdict.
    Generator(&'static str),
    RoomTemplate,
    Loot,
    End(EndKind),
}

/// A file's kind, with what matters of its contents.
#[derive(Debug)]
pub(super) enum Role {
    Set {
        id: String,
        text: String,
    },
    Structure(Structure),
    Biome {
        id: String,
    },
    Tag {
        id: String,
        contents: Result<TagFile, SetFault>,
    },
    /// The overworld's dimension type, with the heights that it allows.
    Heights(Option<Range<i64>>),
    /// The same for the End.
    EndHeights(Option<Range<i64>>),
    /// Its name says all.
    Plain,
}

/// A structure's own file.
#[derive(Debug)]
pub(super) struct Structure {
    pub id: String,
    /// Whether the game builds it as a mansion.
    pub is_mansion: bool,
    /// Whether it names its biomes, as it must from 1.18.2.
    pub has_biomes: bool,
    pub biomes: Result<Vec<Member>, SetFault>,
    /// Whether it is built in the same step as mansions. This is unknown in a broken file.
    pub is_on_surface: Option<bool>,
    pub as_city: Likeness,
}

pub(super) const fn rule(start: &'static str, kind: Kind, since: Change) -> Rule {
    Rule { start, kind, since, until: None, world_type: None }
}

const BIOMES: Kind = Kind::Generator("the biomes");
const TERRAIN: Kind = Kind::Generator("the terrain");

pub(super) static SET_RULE: Rule = rule("worldgen/structure_set/", Kind::Set, StructureSets);

/// The first rule that fits a file is its rule.
#[rustfmt::skip]
static RULES: [Rule; 24] = [
    rule("worldgen/structure/", Kind::Structure, StructureFiles),
    rule("worldgen/configured_structure_feature/", Kind::Structure, WorldgenPacks).until(StructureFiles),
    rule(TAGS, Kind::Tag, StructureSets),
    rule(OVERWORLD, Kind::Generator("the overworld's generator"), DimensionPacks),
    rule("dimension_type/overworld.json", Kind::DimensionType, DimensionPacks),
    rule("worldgen/world_preset/normal.json", Kind::Preset, StructureFiles).only(WorldType::Default),
    rule("worldgen/world_preset/large_biomes.json", Kind::Preset, StructureFiles).only(LargeBiomes),
    rule("worldgen/world_preset/amplified.json", Kind::Preset, StructureFiles).only(Amplified),
    rule("worldgen/biome/", Kind::Biome, WorldgenPacks),
    rule("worldgen/multi_noise_biome_source_parameter_list/", BIOMES, BiomeListPacks),
    rule(NOISES, Kind::Generator("the noise"), NoiseBiomes),
    rule("worldgen/density_function/overworld_large_biomes/", TERRAIN, StructureSets).only(LargeBiomes),
    rule("worldgen/density_function/overworld_amplified/", TERRAIN, StructureSets).only(Amplified),
    rule("worldgen/density_function/", TERRAIN, StructureSets),
    // Large biomes shared this file until 1.18.
    rule("worldgen/noise_settings/overworld.json", TERRAIN, WorldgenPacks),
    rule("worldgen/noise_settings/large_biomes.json", TERRAIN, NoiseBiomes).only(LargeBiomes),
    rule("worldgen/noise_settings/amplified.json", TERRAIN, WorldgenPacks).only(Amplified),
    rule("structure/woodland_mansion/", Kind::RoomTemplate, SingularFolders),
    rule("structures/woodland_mansion/", Kind::RoomTemplate, DataPacks).until(SingularFolders),
    rule(LOOT_TABLE, Kind::Loot, SingularFolders),
    rule(OLD_LOOT_TABLE, Kind::Loot, DataPacks).until(SingularFolders),
    rule("enchantment/", Kind::Loot, EnchantmentTags),
    rule("tags/enchantment/on_random_loot.json", Kind::Loot, EnchantmentTags),
    rule("tags/enchantment/non_treasure.json", Kind::Loot, EnchantmentTags),
];

const NOISES: &str = "worldgen/noise/";

/// Starts of the names of the noises behind the overworld's climate, caves and aquifers. The others
/// choose surface blocks and ores, or belong to the Nether.
#[rustfmt::skip]
const SHAPING_NOISES: [&str; 12] = [
    "aquifer_", "cave_", "continentalness", "erosion", "jagged", "noodle",
    "offset", "pillar", "ridge", "spaghetti_", "temperature", "vegetation",
];

/// Starts of the names of the generator's files that belong to the Nether and the End.
#[rustfmt::skip]
const OTHER_DIMENSIONS: [&str; 9] = [
    "nether", "soul_sand", "crimson_forest", "warped_forest", "basalt_deltas",
    "end/", "end_", "small_end_islands", "the_end",
];

impl Rule {
    pub const fn until(self, change: Change) -> Self {
        Self { until: Some(change), ..self }
    }

    const fn only(self, world_type: WorldType) -> Self {
        Self { world_type: Some(world_type), ..self }
    }

    fn all() -> impl Iterator<Item = &'static Self> {
        [&SET_RULE].into_iter().chain(&end::RULES).chain(&RULES)
    }

    /// The rule of the file at `path` within a namespace, if it can bear on an answer.
    pub fn of(namespace: &str, path: &str) -> Option<&'static Self> {
        let rule = Self::all().find(|rule| path.starts_with(rule.start))?;
        let is_among =
            |starts: &[&str]| starts.iter().any(|it| path[rule.start.len()..].starts_with(it));
        let counts = match rule.kind {
            Kind::Set | Kind::Structure | Kind::Biome | Kind::Tag => true,
            _ if namespace != "minecraft" => false,
            _ if rule.start == NOISES => is_among(&SHAPING_NOISES),
            Kind::Generator(_) => !is_among(&OTHER_DIMENSIONS),
            _ => true,
        };
        let is_template = matches!(rule.kind, Kind::RoomTemplate | Kind::End(EndKind::Template));
        let extension = if is_template { ".nbt" } else { ".json" };
        (counts && path.ends_with(extension)).then_some(rule)
    }

    /// Whether a file within this folder of a namespace can have a rule.
    pub fn any_within(folder: &str) -> bool {
        let folder = format!("{folder}/");
        Self::all().any(|rule| rule.start.starts_with(&folder) || folder.starts_with(rule.start))
    }

    pub fn counts_in(&self, version: Version, world_type: WorldType) -> bool {
        version.has(self.since)
            && !self.until.is_some_and(|change| version.has(change))
            && self.world_type.is_none_or(|only| only == world_type)
    }

    /// The role of one of this rule's files. Its `text` is asked for only if that matters.
    pub fn role(
        &self,
        namespace: &str,
        path: &str,
        text: impl FnOnce() -> Result<String, PackError>,
    ) -> Result<Role, PackError> {
        let parsed = |text: String| json::parse(&text).unwrap_or_default();
        Ok(match self.kind {
            Kind::Set => Role::Set { id: id(namespace, path), text: text()? },
            Kind::Structure => Role::Structure(structure(id(namespace, path), &parsed(text()?))),
            Kind::Biome => Role::Biome { id: id(namespace, path) },
            Kind::Tag => Role::Tag {
                id: id(namespace, &path["tags/".len()..]),
                contents: TagFile::parse(&text()?),
            },
            Kind::DimensionType => Role::Heights(heights(&parsed(text()?))),
            Kind::End(EndKind::DimensionType) => Role::EndHeights(heights(&parsed(text()?))),
            _ => Role::Plain,
        })
    }
}

/// The id of the structure, set or biome at `worldgen/FOLDER/NAME.json`.
pub(super) fn id(namespace: &str, path: &str) -> String {
    let name = path.splitn(3, '/').last().unwrap_or_default();
    format!("{namespace}:{}", name.strip_suffix(".json").unwrap_or(name))
}

/// The namespace and path of the set `id`.
pub(super) fn set_file(id: &str) -> (&str, String) {
    let (namespace, name) = id.split_once(':').unwrap_or_default();
    (namespace, format!("{}{name}.json", SET_RULE.start))
}

/// The namespace and path of the biome tag `id`.
pub(super) fn tag_file(id: &str) -> (&str, String) {
    let (namespace, name) = id.split_once(':').unwrap_or_default();
    (namespace, format!("{TAGS}{name}.json"))
}

/// Whether `id` can be one of the game's own biomes of the Overworld.
pub(super) fn is_overworld_biome(id: &str) -> bool {
    let name = id.strip_prefix("minecraft:");
    name.is_some_and(|name| !OTHER_DIMENSIONS.iter().any(|other| name.starts_with(other)))
}

fn structure(id: String, file: &Value) -> Structure {
    let kind = file["type"].as_str().map(qualified);
    let biomes = Field::root(file).get("biomes");
    Structure {
        id,
        // The type was renamed in 1.19.
        is_mansion: matches!(kind.as_deref(), Some("minecraft:woodland_mansion" | MANSION)),
        has_biomes: biomes.value.is_some(),
        biomes: Member::read_all(&biomes),
        is_on_surface: file["step"].as_str().map(|step| step == "surface_structures"),
        as_city: Likeness::of(file),
    }
}

fn heights(file: &Value) -> Option<Range<i64>> {
    let floor = file["min_y"].as_i64()?;
    Some(floor..floor.saturating_add(file["height"].as_i64()?))
}
