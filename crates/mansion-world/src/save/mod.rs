//! Saves: the seed, version, world type and data packs of a world on disk.

mod error;
mod folder;
mod generator;
mod nbt;

use std::path::{Path, PathBuf};

use generator::Generator;
use mansion_base::Version;
use serde_json::Value;

use crate::{
    caveat::Caveat, land::SavedLand, pack::DataPack, settings::Settings, world::World,
    world_type::WorldType,
};

pub use error::SaveError;

/// Every key that is read, at whatever depth.
#[rustfmt::skip]
const KEYS: [&str; 26] = [
    "Data", "Version", "Name", "Snapshot", "DataPacks", "Enabled",
    "RandomSeed", "MapFeatures", "generatorName", "generatorVersion", "generatorOptions",
    "WorldGenSettings", "data", "seed", "generate_features", "generate_structures",
    "dimensions", "minecraft:overworld", "generator", "type", "settings",
    "biome_source", "preset", "large_biomes", "legacy_biome_init_layer",
    "LevelName",
];

/// What a save's settings files say. A save is only ever read.
///
/// Opening one succeeds whatever world it holds; [`world`](Self::world) is what refuses.
///
/// ```no_run
/// use mansion_world::Save;
///
/// let save = Save::open("saves/New World")?;
/// let world = save.world()?;
/// println!("seed {}, last played in {}", world.seed(), world.version());
/// # Ok::<(), mansion_world::SaveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Save {
    folder: PathBuf,
    settings_file: PathBuf,
    name: Option<String>,
    seed: i64,
    version_name: Option<String>,
    is_snapshot: bool,
    generator: Generator,
    has_structures: bool,
    enabled_packs: Vec<String>,
}

impl Save {
    /// Whether what a player typed for a world means a save, not a seed: it looks like a path, or
    /// is the name of a folder with a save in it. A number is always a seed.
    pub fn is_named_by(text: impl AsRef<Path>) -> bool {
        folder::is_named_by(text.as_ref())
    }

    /// Reads the save with this folder or `level.dat`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        let level_file = folder::level_file(path.as_ref())?;
        let folder = level_file.parent().unwrap_or(&level_file).to_owned();
        let level = nbt::read(&level_file, &KEYS)?;
        let data = &level["Data"];
        if !data.is_object() {
            return Err(SaveError::NotASave(level_file));
        }
        let has_seed = data["WorldGenSettings"]["seed"].is_i64() || data["RandomSeed"].is_i64();
        let (settings, settings_file) = match folder::settings_file(&folder) {
            Some(file) if !has_seed => (nbt::read(&file, &KEYS)?["data"].clone(), file),
            _ => (data["WorldGenSettings"].clone(), level_file.clone()),
        };
        let (seed, generator) = match (settings["seed"].as_i64(), data["RandomSeed"].as_i64()) {
            (Some(seed), _) => (seed, generator::from_dimensions(&settings)),
            (None, Some(seed)) => (seed, generator::from_name(data)),
            (None, None) => return Err(SaveError::NoSeed(level_file)),
        };
        let switches = [
            &data["MapFeatures"],
            &settings["generate_features"],
            &settings["generate_structures"],
        ];
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let packs = data["DataPacks"]["Enabled"].as_array().into_iter().flatten();
        Ok(Self {
            folder,
            settings_file,
            name: text(&data["LevelName"]),
            seed,
            version_name: text(&data["Version"]["Name"]),
            is_snapshot: data["Version"]["Snapshot"] == 1,
            generator,
            has_structures: switches.iter().all(|&switch| switch != 0),
            enabled_packs: packs.filter_map(text).collect(),
        })
    }

    /// The world's name in the game's list.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The world seed.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// The release that last saved the world. Land explored earlier keeps the mansions of the
    /// version that generated it.
    pub fn version(&self) -> Result<Version, SaveError> {
        let name = match &self.version_name {
            None => "a version before 1.9".to_owned(),
            Some(name) if self.is_snapshot => format!("the snapshot {name:?}"),
            Some(name) => match name.parse() {
                Ok(version) => return Ok(version),
                Err(_) => format!("version {name:?}"),
            },
        };
        Err(SaveError::UnknownVersion { name })
    }

    /// The world, with its own enabled data packs.
    pub fn world(&self) -> Result<World, SaveError> {
        self.world_with(None, None, &[])
    }

    /// The world as if it had this version or world type, with `packs` laid over its own.
    ///
    /// A custom generator is no error: it leaves every verdict unchecked, with a [`Caveat`].
    pub fn world_with(
        &self,
        version: Option<Version>,
        world_type: Option<WorldType>,
        packs: &[DataPack],
    ) -> Result<World, SaveError> {
        let mut caveats = Vec::new();
        let world_type = match (world_type, self.generator) {
            (Some(world_type), _) | (None, Generator::Modelled(world_type)) => world_type,
            (None, Generator::Special(kind)) => {
                return Err(SaveError::SpecialWorld { kind, seed: self.seed });
            }
            (None, Generator::Custom) => {
                let file = self.settings_file.display().to_string();
                caveats.push(Caveat::CustomGenerator { file });
                WorldType::Default
            }
        };
        if !self.has_structures {
            return Err(SaveError::StructuresOff { seed: self.seed });
        }
        let version = version.map_or_else(|| self.version(), Ok)?;
        let mut all_packs = Vec::new();
        for name in self.enabled_packs.iter().filter_map(|name| name.strip_prefix("file/")) {
            match folder::pack(&self.folder, name) {
                Some(path) => all_packs.push(DataPack::open_enabled(&path)?),
                // Every Bukkit server enables this empty pack.
                None if name == "bukkit" => {}
                None => caveats.push(Caveat::MissingPack { name: name.to_owned() }),
            }
        }
        all_packs.extend_from_slice(packs);
        let mut settings = Settings::new(version, world_type).with_packs(&all_packs)?;
        settings.caveats.extend(caveats);
        let land =
            SavedLand::open(std::sync::Arc::new(mansion_save::Folder::new(&self.folder)), version);
        Ok(World::with_settings(self.seed, settings).with_land(land))
    }
}
