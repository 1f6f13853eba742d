//! What a pack's file means for mansions, going by its name.

/// The files that bear on an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The structure set with this id.
    Set(String),
    /// It changes this, which decides the verdict.
    Unmodelled(&'static str),
    RoomTemplate,
}

/// The game's own files that define the mansion and its biomes, within `data/minecraft`.
pub(super) const MANSION_FILES: [&str; 2] =
    ["worldgen/structure/mansion.json", "tags/worldgen/biome/has_structure/woodland_mansion.json"];

/// Starts of names within `data/minecraft`, and what such a file changes.
const UNMODELLED: [(&str, &str); 15] = [
    (MANSION_FILES[0], "the mansion's structure file"),
    ("worldgen/configured_structure_feature/mansion.json", "the mansion's structure file"),
    (MANSION_FILES[1], "the biomes that host mansions"),
    ("dimension/overworld.json", "the overworld's generator"),
    ("dimension_type/overworld.json", "the overworld's height"),
    ("worldgen/world_preset/normal.json", "the overworld's generator"),
    ("worldgen/world_preset/large_biomes.json", "the overworld's generator"),
    ("worldgen/world_preset/amplified.json", "the overworld's generator"),
    ("worldgen/biome/", "the biomes"),
    ("worldgen/multi_noise_biome_source_parameter_list/", "the biomes"),
    ("worldgen/noise/", "the noise"),
    ("worldgen/density_function/", "the terrain"),
    ("worldgen/noise_settings/overworld.json", "the terrain"),
    ("worldgen/noise_settings/large_biomes.json", "the terrain"),
    ("worldgen/noise_settings/amplified.json", "the terrain"),
];

/// Starts of the names, within those folders, that belong to the Nether and the End.
const OTHER_DIMENSIONS: [&str; 9] = [
    "nether",
    "soul_sand",
    "crimson_forest",
    "warped_forest",
    "basalt_deltas",
    "end/",
    "end_",
    "small_end_islands",
    "the_end",
];

/// The role of the file with this name, counted from the root of a pack or an overlay.
///
/// Outside the `minecraft` namespace only structure sets count: any other file there takes effect
/// only through one of the game's own files that refers to it.
pub(super) fn role(name: &str) -> Option<Role> {
    let (namespace, path) = name.strip_prefix("data/")?.split_once('/')?;
    if let Some(set) = path.strip_prefix("worldgen/structure_set/") {
        return Some(Role::Set(format!("{namespace}:{}", set.strip_suffix(".json")?)));
    }
    if namespace != "minecraft" {
        return None;
    }
    if path.ends_with(".nbt") {
        let folders = ["structure/woodland_mansion/", "structures/woodland_mansion/"];
        return folders.iter().any(|folder| path.starts_with(folder)).then_some(Role::RoomTemplate);
    }
    let (start, what) = UNMODELLED.into_iter().find(|(start, _)| path.starts_with(start))?;
    let is_elsewhere = OTHER_DIMENSIONS.iter().any(|other| path[start.len()..].starts_with(other));
    (path.ends_with(".json") && !is_elsewhere).then_some(Role::Unmodelled(what))
}
