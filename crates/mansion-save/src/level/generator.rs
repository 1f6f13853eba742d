//! Telling world types apart in a save's settings.

use crate::nbt::Node;

/// What makes a save's overworld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneratorKind {
    /// The ordinary world.
    Default,
    /// Biomes four times as wide.
    LargeBiomes,
    /// Much taller terrain.
    Amplified,
    /// Flat layers.
    Superflat,
    /// Bedrock Edition's old world of 256 by 256 blocks.
    Finite,
    /// One biome everywhere.
    SingleBiome,
    /// A grid of every block.
    Debug,
    /// Settings from a pack, a mod or the old customisation screen.
    Custom,
}

fn id(node: Node<'_>) -> &str {
    node.text().unwrap_or_default().trim_start_matches("minecraft:")
}

/// Until 1.19 the terrain and the biomes could each be given a seed of their own.
fn has_own_seed(generator: Node, settings: Node) -> bool {
    let is_other = |own| Some(own) != settings.get("seed").integer();
    let parts = [generator, generator.get("biome_source")];
    parts.iter().any(|part| part.get("seed").integer().is_some_and(is_other))
}

/// From 1.16, from the world generation settings. The game fills in an End that they leave out.
pub(super) fn has_usual_end(settings: Node) -> bool {
    let generator = settings.get("dimensions").get("minecraft:the_end").get("generator");
    let biomes = generator.get("biome_source");
    let parts = [generator.get("type"), generator.get("settings"), biomes.get("type")].map(id);
    !generator.exists()
        || (parts == ["noise", "end", "the_end"] && !has_own_seed(generator, settings))
}

impl GeneratorKind {
    /// Up to 1.15, from the `Data` of `level.dat`.
    pub(super) fn from_name(data: Node) -> Self {
        let options = data.get("generatorOptions");
        let biomes = id(options.get("biome_source").get("type"));
        match data.get("generatorName").text().unwrap_or("default").to_lowercase().as_str() {
            // The generator of 1.1, also saved as `default_1_1`, has other biomes.
            "default" if data.get("generatorVersion").integer() == Some(0) => Self::Custom,
            "default" => Self::Default,
            "customized" if options.text() == Some("") => Self::Default,
            "largebiomes" => Self::LargeBiomes,
            "amplified" => Self::Amplified,
            "flat" => Self::Superflat,
            "buffet" if matches!(biomes, "fixed" | "") => Self::SingleBiome,
            "debug_all_block_states" => Self::Debug,
            _ => Self::Custom,
        }
    }

    /// From 1.16, from the world generation settings.
    pub(super) fn from_dimensions(settings: Node) -> Self {
        let generator = settings.get("dimensions").get("minecraft:overworld").get("generator");
        let biomes = generator.get("biome_source");
        let has_usual_biomes = match id(biomes.get("type")) {
            "vanilla_layered" => biomes.get("legacy_biome_init_layer").integer() != Some(1),
            "multi_noise" => id(biomes.get("preset")) == "overworld",
            _ => false,
        };
        let has_large_layers = biomes.get("large_biomes").integer() == Some(1);
        match (id(generator.get("type")), id(generator.get("settings"))) {
            ("flat", _) => Self::Superflat,
            ("debug", _) => Self::Debug,
            _ if id(biomes.get("type")) == "fixed" => Self::SingleBiome,
            _ if !has_usual_biomes || has_own_seed(generator, settings) => Self::Custom,
            ("noise", "overworld") if has_large_layers => Self::LargeBiomes,
            ("noise", "overworld") => Self::Default,
            ("noise", "large_biomes") => Self::LargeBiomes,
            ("noise", "amplified") if !has_large_layers => Self::Amplified,
            _ => Self::Custom,
        }
    }
}
