//! Telling world types apart in a save's settings.

use serde_json::Value;

use crate::world_type::WorldType;

/// What makes a save's overworld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Generator {
    Modelled(WorldType),
    /// A world type to which an ordinary world's mansions don't apply, by the name players know.
    Special(&'static str),
    /// Settings from a pack, a mod or the old customisation screen.
    Custom,
}

const SUPERFLAT: Generator = Generator::Special("superflat");
const SINGLE_BIOME: Generator = Generator::Special("single-biome");
const DEBUG: Generator = Generator::Special("debug");

fn id(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim_start_matches("minecraft:")
}

/// Up to 1.15, from the `Data` of `level.dat`.
pub(super) fn from_name(data: &Value) -> Generator {
    let options = &data["generatorOptions"];
    match data["generatorName"].as_str().unwrap_or("default").to_lowercase().as_str() {
        // The generator of 1.1, also saved as `default_1_1`, has other biomes.
        "default" if data["generatorVersion"] == 0 => Generator::Custom,
        "default" => Generator::Modelled(WorldType::Default),
        "customized" if options == "" => Generator::Modelled(WorldType::Default),
        "largebiomes" => Generator::Modelled(WorldType::LargeBiomes),
        "amplified" => Generator::Modelled(WorldType::Amplified),
        "flat" => SUPERFLAT,
        "buffet" if matches!(id(&options["biome_source"]["type"]), "fixed" | "") => SINGLE_BIOME,
        "debug_all_block_states" => DEBUG,
        _ => Generator::Custom,
    }
}

/// From 1.16, from the world generation settings.
pub(super) fn from_dimensions(settings: &Value) -> Generator {
    let generator = &settings["dimensions"]["minecraft:overworld"]["generator"];
    let biomes = &generator["biome_source"];
    // Until 1.19 the terrain and the biomes could each be given a seed of their own.
    let has_own_seed = |part: &Value| !part["seed"].is_null() && part["seed"] != settings["seed"];
    let has_usual_biomes = match id(&biomes["type"]) {
        "vanilla_layered" => biomes["legacy_biome_init_layer"] != 1,
        "multi_noise" => id(&biomes["preset"]) == "overworld",
        _ => false,
    };
    match (id(&generator["type"]), id(&generator["settings"])) {
        ("flat", _) => SUPERFLAT,
        ("debug", _) => DEBUG,
        _ if id(&biomes["type"]) == "fixed" => SINGLE_BIOME,
        _ if !has_usual_biomes || has_own_seed(generator) || has_own_seed(biomes) => {
            Generator::Custom
        }
        ("noise", "overworld") if biomes["large_biomes"] == 1 => {
            Generator::Modelled(WorldType::LargeBiomes)
        }
        ("noise", "overworld") => Generator::Modelled(WorldType::Default),
        ("noise", "large_biomes") => Generator::Modelled(WorldType::LargeBiomes),
        ("noise", "amplified") if biomes["large_biomes"] != 1 => {
            Generator::Modelled(WorldType::Amplified)
        }
        _ => Generator::Custom,
    }
}
