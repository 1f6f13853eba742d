//! Bedrock Edition's `level.dat`, whose fields all lie in the root.

use super::{Generation, GeneratorKind, Level};
use crate::{nbt::Node, player::Location};

/// What only a `level.dat` of Bedrock Edition says.
#[derive(Clone, Debug)]
pub struct BedrockLevel {
    /// Whether the world was created in 1.18 or later.
    pub is_from_1_18_on: bool,
    /// The version whose generator a world template keeps.
    pub base_game_version: Option<String>,
    /// The experiments that are switched on.
    pub experiments: Vec<String>,
}

/// These lie among the experiments, and only record that there once were some.
const EXPERIMENT_RECORDS: [&str; 2] = ["experiments_ever_used", "saved_with_toggled_experiments"];

/// The level in the file `path`, if `root` is Bedrock Edition's.
pub(super) fn read(root: Node, path: &str) -> Option<Level> {
    let seed = root.get("RandomSeed").integer()?;
    let generator = match root.get("Generator").integer()? {
        0 => GeneratorKind::Finite,
        1 => GeneratorKind::Default,
        2 => GeneratorKind::Superflat,
        _ => GeneratorKind::Custom,
    };
    let numbers = root.get("lastOpenedWithVersion").items().take(3).filter_map(Node::integer);
    let version = Vec::from_iter(numbers.map(|number| number.to_string())).join(".");
    let switches = root.get("experiments").fields().filter(|(_, it)| it.integer() == Some(1));
    let names = switches.map(|(name, _)| name).filter(|name| !EXPERIMENT_RECORDS.contains(name));
    let mut experiments = Vec::from_iter(names.map(str::to_owned));
    experiments.sort();
    let base_game_version =
        root.get("baseGameVersion").text().filter(|it| !matches!(*it, "" | "*"));
    Some(Level {
        name: root.get("LevelName").text().map(str::to_owned),
        version: (!version.is_empty()).then_some(version),
        generation: Some(Generation {
            file: path.to_owned(),
            seed,
            generator,
            has_usual_end: true,
            has_structures: true,
        }),
        // Until a player has joined, the spawn lies at the lowest number that there is.
        spawn: Location::of_spawn(root).filter(|spawn| spawn.column.x != i32::MIN),
        bedrock: Some(BedrockLevel {
            is_from_1_18_on: root.get("WorldVersion").integer() >= Some(1),
            base_game_version: base_game_version.map(str::to_owned),
            experiments,
        }),
        ..Level::default()
    })
}
