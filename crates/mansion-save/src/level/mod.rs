//! `level.dat`, and the generation settings that moved out of it in 26.1.

mod bedrock;
mod generator;

use fastnbt::Value;

use crate::{
    error::{Fault, FileError},
    files::Files,
    nbt::{self, Node},
    player::{Location, Uuid},
};

pub use bedrock::BedrockLevel;
pub use generator::GeneratorKind;

/// Where the generation settings lie from 26.1: in the game, and on Paper and its forks.
const GENERATION_FILES: [&str; 2] = [
    "data/minecraft/world_gen_settings.dat",
    "dimensions/minecraft/overworld/data/minecraft/world_gen_settings.dat",
];

/// What a `level.dat` of any edition and version says.
#[derive(Clone, Debug, Default)]
pub struct Level {
    /// The world's name in the game's list.
    pub name: Option<String>,
    /// The version that last saved it, such as `1.21.4` or `24w10a`. It is missing before 1.9.
    pub version: Option<String>,
    /// Whether that version calls itself a snapshot, as the releases 1.14 and 1.14.1 do too.
    pub is_snapshot: bool,
    /// How the land is made. From 26.1 see [`Generation::read`].
    pub generation: Option<Generation>,
    /// The enabled data packs, the winning one last. Those in `datapacks` start with `file/`.
    pub enabled_packs: Vec<String>,
    /// The data packs that were switched off.
    pub disabled_packs: Vec<String>,
    /// The mods that Forge or NeoForge loaded last time.
    pub mods: Vec<String>,
    /// The programs that have saved it, such as `vanilla` and `Paper`, in order of first use.
    pub brands: Vec<String>,
    /// The Bukkit server that saved it last, with its version. Other programs drop this field.
    pub bukkit_version: Option<String>,
    /// The world spawn.
    pub spawn: Option<Location>,
    /// Whoever plays it alone.
    pub single_player: Option<SinglePlayer>,
    /// What else it says, if it is Bedrock Edition's.
    pub bedrock: Option<BedrockLevel>,
}

/// How `level.dat` records the player of a single-player world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SinglePlayer {
    /// Up to 1.21.11 it holds the player.
    At(Location),
    /// From 26.1 it names the player's own file.
    InFile(Uuid),
}

/// A world's seed and generator.
#[derive(Clone, Debug)]
pub struct Generation {
    /// The file that they come from, within the save.
    pub file: String,
    /// The world seed.
    pub seed: i64,
    /// What makes the overworld.
    pub generator: GeneratorKind,
    /// Whether the End has the game's own generator, with the world's seed.
    pub has_usual_end: bool,
    /// Whether structures are switched on.
    pub has_structures: bool,
}

impl Level {
    /// Reads `level.dat`, or a copy of it, at `path`.
    pub fn read(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        let tree: Value = nbt::read(files, path)?;
        let root = Node::root(&tree);
        let data = root.get("Data");
        if !data.exists() {
            return bedrock::read(root, path).ok_or_else(|| Fault::OtherFormat.of(files, path));
        }
        let text = |node: Node| node.text().map(str::to_owned);
        let mod_lists = [root.get("FML").get("ModList"), root.get("fml").get("LoadingModList")];
        let mods = mod_lists.into_iter().flat_map(Node::items);
        Ok(Self {
            name: text(data.get("LevelName")),
            version: text(data.get("Version").get("Name")),
            is_snapshot: data.get("Version").get("Snapshot").integer() == Some(1),
            generation: Generation::from_settings(data.get("WorldGenSettings"), path)
                .or_else(|| Generation::from_old_fields(data, path)),
            enabled_packs: data.get("DataPacks").get("Enabled").texts(),
            disabled_packs: data.get("DataPacks").get("Disabled").texts(),
            mods: mods.filter_map(|entry| text(entry.get("ModId"))).collect(),
            brands: data.get("ServerBrands").texts(),
            bukkit_version: text(data.get("Bukkit.Version")),
            spawn: Location::of_spawn(data),
            single_player: single_player(data),
            bedrock: None,
        })
    }
}

/// A server never updates the player of a world that was once played alone. It carries the
/// compound along, which then falls behind the format of the rest of the file.
fn single_player(data: Node) -> Option<SinglePlayer> {
    if let Some(uuid) = Uuid::from_ints(data.get("singleplayer_uuid").int_array()) {
        return Some(SinglePlayer::InFile(uuid));
    }
    let player = data.get("Player");
    let saved_by = player.get("DataVersion").integer();
    let is_older =
        saved_by.is_some_and(|version| Some(version) < data.get("DataVersion").integer());
    // Dimensions got names in 1.16, when the generation settings got a compound.
    let has_old_dimension =
        player.get("Dimension").integer().is_some() && data.get("WorldGenSettings").exists();
    Location::of_player(player).filter(|_| !is_older && !has_old_dimension).map(SinglePlayer::At)
}

impl Generation {
    /// Reads the file that holds the settings from 26.1, if the save has one with a seed.
    pub fn read(save: &dyn Files) -> Result<Option<Self>, FileError> {
        let Some(path) = GENERATION_FILES.into_iter().find(|path| save.has(path)) else {
            return Ok(None);
        };
        let tree: Value = nbt::read(save, path)?;
        Ok(Self::from_settings(Node::root(&tree).get("data"), path))
    }

    /// From 1.16.
    fn from_settings(settings: Node, file: &str) -> Option<Self> {
        let switches = ["generate_features", "generate_structures"];
        Some(Self {
            file: file.to_owned(),
            seed: settings.get("seed").integer()?,
            generator: GeneratorKind::from_dimensions(settings),
            has_usual_end: generator::has_usual_end(settings),
            has_structures: switches.iter().all(|key| settings.get(key).integer() != Some(0)),
        })
    }

    /// Up to 1.15.
    fn from_old_fields(data: Node, file: &str) -> Option<Self> {
        Some(Self {
            file: file.to_owned(),
            seed: data.get("RandomSeed").integer()?,
            generator: GeneratorKind::from_name(data),
            has_usual_end: true,
            has_structures: data.get("MapFeatures").integer() != Some(0),
        })
    }
}
