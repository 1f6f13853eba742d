//! Saves: the seed, version, world type, data packs, server and players of a world.
//!
//! We `find` the world's `place` from whatever was given. Its `packs`, its `mods` and its `server`
//! then make up its settings. The byte formats are in `mansion-save`.

mod bedrock;
mod end;
mod error;
mod find;
mod mods;
mod packs;
mod place;
mod players;
mod server;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use find::Found;
use mansion_base::{Column, Edition, Version, VersionName};
use mansion_save::{Files, Generation, GeneratorKind, Level};
use place::Place;
use server::Server;

use crate::{
    caveat::Caveat, land::SavedLand, settings::Overrides, world::World, world_type::WorldType,
};

pub use error::SaveError;

/// A world's save. It is only ever read, and may be open in a running game.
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
    /// The world's own folder, whose `files` hold its land too.
    folder: Place,
    server: Option<Server>,
    level: Level,
    generation: Generation,
    /// Why `level.dat_old` was read, if it was.
    old_level: Option<Caveat>,
}

impl Save {
    /// The saves in `saves_folder` that have this name, in any letter case, as their folder's name
    /// or as their name in the game's list.
    pub fn find_named(name: &str, saves_folder: &Path) -> Vec<PathBuf> {
        find::named(name, saves_folder)
    }

    /// Reads the save that `path` leads to: its folder or a file or folder of its own, a server's
    /// folder or `server.properties`, or a zip of a save or server, such as Bedrock Edition's
    /// `.mcworld`. A zip is read in place.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        Self::read(find::at_path(path.as_ref())?)
    }

    /// Reads the one save or server that `files` hold, at their root or within other folders.
    /// If they are one file, it may be any that [`open`](Self::open) takes, such as a zip.
    pub fn from_files(files: Arc<dyn Files>) -> Result<Self, SaveError> {
        Self::read(find::among(&Place::root(files))?)
    }

    fn read(Found { folder, level_file }: Found) -> Result<Self, SaveError> {
        let (level, damage) = match &level_file {
            Some(file) => (Level::read(&*folder.files, file)?, None),
            None => find::read_level(&folder)?,
        };
        let generation = match level.generation.clone() {
            Some(generation) => generation,
            None => Generation::read(&*folder.files)?.ok_or_else(|| {
                SaveError::NoSeed(folder.files.name(level_file.as_deref().unwrap_or(find::LEVEL)))
            })?,
        };
        let old_level = damage.map(|error| Caveat::OldLevel { cause: error.to_string() });
        Ok(Self { server: Server::around(&folder, &level), folder, level, generation, old_level })
    }

    /// The world's name in the game's list.
    pub fn name(&self) -> Option<&str> {
        self.level.name.as_deref()
    }

    /// The world seed.
    pub fn seed(&self) -> i64 {
        self.generation.seed
    }

    /// The edition that it is from.
    pub fn edition(&self) -> Edition {
        if self.level.bedrock.is_some() { Edition::Bedrock } else { Edition::Java }
    }

    /// The release that last saved the world. Land explored earlier keeps the mansions of the
    /// version that generated it.
    pub fn version(&self) -> Result<Version, SaveError> {
        // No snapshot is named like a release, but the releases 1.14 and 1.14.1 claim to be one.
        let edition = self.edition();
        let read = |name: &str| VersionName::new(name).in_edition(edition);
        let name = match self.level.version.as_ref().map(|name| (name, read(name))) {
            Some((_, Ok(version))) => return Ok(version),
            Some((name, _)) if self.level.is_snapshot => format!("the snapshot {name:?}"),
            Some((name, _)) => format!("version {name:?}"),
            None if edition == Edition::Bedrock => "a version that it does not name".to_owned(),
            None => "a version before 1.9".to_owned(),
        };
        Err(SaveError::UnknownVersion { name, edition })
    }

    /// The world, with its own data packs and its server's settings.
    pub fn world(&self) -> Result<World, SaveError> {
        self.world_with(&Overrides::default())
    }

    /// The world with `overrides` laid over what the save says.
    ///
    /// A custom generator or a mod is no error: it leaves predictions unchecked, with a [`Caveat`].
    /// A world without structures or of a special type is one, unless its land holds a mansion.
    pub fn world_with(&self, overrides: &Overrides) -> Result<World, SaveError> {
        if overrides.version.is_some_and(|version| version.edition() != self.edition()) {
            return Err(SaveError::OtherEdition { edition: self.edition(), seed: self.seed() });
        }
        if let Some(level) = &self.level.bedrock {
            return self.bedrock_world(level, overrides);
        }
        let refusal = match overrides.world_type.map_or_else(|| self.world_type(), Ok) {
            Ok(world_type) if self.generation.has_structures => {
                return self.settle(overrides, world_type, None);
            }
            Ok(_) => SaveError::StructuresOff { seed: self.seed() },
            Err(special) => special,
        };
        let file = self.generation_file();
        let caveat = match self.generation.has_structures {
            true => Caveat::CustomGenerator { file },
            false => Caveat::NoMansions { file },
        };
        let has_mansion =
            |world: &World| world.locate(Column::default()).saved_only().next().is_some();
        let world = self.settle(overrides, WorldType::Default, Some(caveat));
        world.ok().filter(has_mansion).ok_or(refusal)
    }

    fn settle(
        &self,
        overrides: &Overrides,
        world_type: WorldType,
        caveat: Option<Caveat>,
    ) -> Result<World, SaveError> {
        let version = overrides.version.map_or_else(|| self.version(), Ok)?;

        let server = self.server.as_ref();
        let mut makeup = packs::read(&self.folder, &self.level, server);
        server::set_salts(&mut makeup, server, &self.level, &overrides.packs);
        makeup.caveats.extend(server.iter().flat_map(|server| server.caveats(&self.level)));
        if overrides.world_type.is_none() && self.generation.generator == GeneratorKind::Custom {
            makeup.caveats.push(Caveat::CustomGenerator { file: self.generation_file() });
        }
        makeup.caveats.extend(self.old_level.clone().into_iter().chain(caveat));
        makeup.end_caveats.extend(self.end_caveats());

        let settings = makeup.with_overrides(overrides).settle(version, world_type)?;
        let land = SavedLand::open(self.folder.files.clone(), &settings);
        Ok(World::with_settings(self.seed(), settings).with_land(land))
    }

    fn generation_file(&self) -> String {
        self.folder.files.name(&self.generation.file).display().to_string()
    }

    fn world_type(&self) -> Result<WorldType, SaveError> {
        let kind = match self.generation.generator {
            GeneratorKind::Default | GeneratorKind::Custom => return Ok(WorldType::Default),
            GeneratorKind::LargeBiomes => return Ok(WorldType::LargeBiomes),
            GeneratorKind::Amplified => return Ok(WorldType::Amplified),
            GeneratorKind::Superflat => "superflat",
            GeneratorKind::SingleBiome => "single-biome",
            GeneratorKind::Finite => "finite",
            GeneratorKind::Debug => "debug",
        };
        Err(SaveError::SpecialWorld { kind, seed: self.seed() })
    }
}
