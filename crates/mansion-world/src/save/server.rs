//! The server around a save, and what its settings do to the world.

use mansion_save::{Config, ConfigValue, FileError, Level, read_level_name};

use super::{SaveError, find::is_save, mods, place::Place};
use crate::{
    End,
    caveat::Caveat,
    pack::DataPack,
    placement::{MANSION_SET, StructureSets},
    settings::Makeup,
};

pub(super) const PROPERTIES: &str = "server.properties";
const SPIGOT: &str = "spigot.yml";
const BUKKIT: &str = "bukkit.yml";
const LEAF: &str = "config/leaf-global.yml";
/// Any of these marks a server's folder.
pub(super) const FILES: [&str; 3] = [PROPERTIES, SPIGOT, BUKKIT];

/// The sets that we know whose salt Spigot always replaces, each with its key in `spigot.yml`.
const SPIGOT_SALTS: [(&str, &str); 8] = [
    (MANSION_SET, "seed-mansion"),
    (End::SET, "seed-endcity"),
    ("minecraft:pillager_outposts", "seed-outpost"),
    ("minecraft:villages", "seed-village"),
    ("minecraft:nether_complexes", "seed-nether"),
    ("minecraft:ocean_ruins", "seed-ocean"),
    ("minecraft:ruined_portals", "seed-portal"),
    ("minecraft:shipwrecks", "seed-shipwreck"),
];

/// Leaf's settings that move structures, each with the switches that must all be on.
const LEAF_SETTINGS: [(&str, &[&str]); 2] = [
    ("misc.secure-seed", &["enabled"]),
    ("performance.faster-random-generator", &["enabled", "enable-for-worldgen"]),
];

/// The world that the properties `file` in a server's folder names.
pub(super) fn main_world(folder: &Place, file: &str) -> Result<Place, SaveError> {
    let name = read_level_name(&*folder.files, file)?;
    // Bedrock Edition's server keeps its worlds in `worlds`.
    let world = [world_container(folder), Some(folder.clone()), folder.follow("worlds")]
        .into_iter()
        .find_map(|container| container?.follow(&name).filter(is_save));
    world.ok_or_else(|| SaveError::NoWorld { path: folder.files.name(file), name })
}

/// Bukkit can keep its worlds in a folder of their own.
fn world_container(folder: &Place) -> Option<Place> {
    let bukkit = Config::read(&*folder.files, BUKKIT).ok()?;
    folder.follow(&bukkit.get(&["settings", "world-container"])?.text())
}

/// The server that runs a world.
#[derive(Clone, Debug)]
pub(super) struct Server {
    pub folder: Place,
    /// The world that holds the data packs of all the server's worlds.
    pub main_world: Option<Place>,
    /// What its settings call the world.
    world_name: String,
}

impl Server {
    /// The server that runs `world`: as its main world or, on Bukkit, as one beside that.
    pub fn around(world: &Place, level: &Level) -> Option<Self> {
        /// A server may keep its worlds a folder or two down.
        const FARTHEST: usize = 3;
        let folder = world.ancestors().skip(1).take(FARTHEST).find(|it| it.has_any(&FILES))?;
        let main_world = main_world(folder, PROPERTIES).ok();
        let world_name = if main_world.as_ref().is_some_and(|main| main.is(world)) {
            read_level_name(&*folder.files, PROPERTIES).ok()?
        } else {
            let container = main_world.as_ref().and_then(Place::parent).unwrap_or(folder);
            let is_bukkit =
                is_last_run_by_bukkit(level).unwrap_or_else(|| folder.has_any(&[SPIGOT, BUKKIT]));
            (is_bukkit && container.is(world.parent()?)).then(|| world.name.clone())?
        };
        Some(Self { folder: folder.clone(), main_world, world_name })
    }

    /// The plugins and settings that replace a part of this world's generator.
    pub fn caveats(&self, level: &Level) -> Vec<Caveat> {
        if is_last_run_by_bukkit(level) == Some(false) {
            return Vec::new();
        }
        let found = [self.plugins(&self.world_name), self.leaf_settings(level)].into_iter();
        found.flat_map(or_unread).collect()
    }

    /// What its settings call the world's End, which Bukkit keeps as a world of its own.
    pub fn end_name(&self) -> String {
        format!("{}_the_end", self.world_name.trim_end_matches("_the_end"))
    }

    /// The same as [`caveats`](Self::caveats) for the End, with a `spigot.yml` that can't be read.
    pub fn end_caveats(&self, level: &Level) -> Vec<Caveat> {
        let salts = Config::read(&*self.folder.files, SPIGOT).map(|_| Vec::new());
        let found = [self.plugins(&self.end_name()), self.leaf_settings(level), salts];
        found.into_iter().flat_map(or_unread).collect()
    }

    fn plugins(&self, world_name: &str) -> Result<Vec<Caveat>, FileError> {
        let bukkit = Config::read(&*self.folder.files, BUKKIT)?;
        let mut names: Vec<_> = ["generator", "biome-provider"]
            .into_iter()
            .filter_map(|key| bukkit.get(&["worlds", world_name, key]))
            .map(ConfigValue::text)
            .collect();
        names.dedup();
        Ok(names.into_iter().map(|name| Caveat::Plugin { file: self.file(BUKKIT), name }).collect())
    }

    fn leaf_settings(&self, level: &Level) -> Result<Vec<Caveat>, FileError> {
        // The file stays when a server goes back to one of Leaf's forebears.
        let is_forebear = |it: &str| ["Paper/", "Purpur/"].iter().any(|name| it.starts_with(name));
        if level.bukkit_version.as_deref().is_some_and(is_forebear) {
            return Ok(Vec::new());
        }
        let leaf = Config::read(&*self.folder.files, LEAF)?;
        let mut caveats = Vec::new();
        for (name, switches) in LEAF_SETTINGS {
            let is_on = |&switch: &&str| {
                let keys: Vec<_> = name.split('.').chain([switch]).collect();
                leaf.get(&keys).is_some_and(ConfigValue::is_on)
            };
            if switches.iter().all(is_on) {
                caveats.push(Caveat::ServerSetting { file: self.file(LEAF), name });
            }
        }
        Ok(caveats)
    }

    /// The salts that `spigot.yml` sets for this world, in the order of `SPIGOT_SALTS`.
    fn salts(&self) -> Result<[Option<i32>; SPIGOT_SALTS.len()], Caveat> {
        let spigot = Config::read(&*self.folder.files, SPIGOT).map_err(unread)?;
        let settings = SPIGOT_SALTS.map(|(id, key)| {
            let name = if id == End::SET { self.end_name() } else { self.world_name.clone() };
            let in_section = |section| spigot.get(&["world-settings", section, key]);
            in_section(&name).or_else(|| in_section("default"))
        });
        if settings[0].is_some_and(|mansions| mansions.int().is_none()) {
            let cause = format!("the seed-mansion of {} is no whole number", self.file(SPIGOT));
            return Err(Caveat::Unread { cause });
        }
        Ok(settings.map(|setting| setting?.int()))
    }

    fn file(&self, path: &str) -> String {
        self.folder.files.name(path).display().to_string()
    }
}

/// Gives `makeup` the salts of Spigot and its heirs, which outrank those of packs.
///
/// Where we can't see the server's `spigot.yml` we assume the usual salts, but not against the
/// packs that were `given` for this answer.
pub(super) fn set_salts(
    makeup: &mut Makeup,
    server: Option<&Server>,
    level: &Level,
    given: &[DataPack],
) {
    let is_bukkit = is_last_run_by_bukkit(level);
    let Some(server) = server.filter(|server| server.folder.has_any(&[SPIGOT])) else {
        if is_bukkit == Some(true) {
            let assumed = SPIGOT_SALTS.map(|(id, _)| (id, StructureSets::usual_salt(id)));
            let is_given = |id| given.iter().any(|pack| pack.has_set(id));
            makeup.salts.extend(assumed.into_iter().filter(|(id, _)| !is_given(id)));
            makeup.salt_caveat = (!is_given(MANSION_SET)).then_some(Caveat::SaltAssumed);
        }
        return;
    };
    let (file, usual) = (server.file(SPIGOT), StructureSets::usual_salt(MANSION_SET));
    makeup.salt_caveat = match (server.salts(), is_bukkit) {
        (Ok([Some(salt), ..]), Some(false)) if salt != usual => {
            Some(Caveat::SaltLeftOver { file, salt })
        }
        (_, Some(false)) => None,
        (Ok(salts), _) => {
            for ((id, _), salt) in SPIGOT_SALTS.into_iter().zip(salts) {
                makeup.salts.insert(id, salt.unwrap_or_else(|| StructureSets::usual_salt(id)));
            }
            Some(Caveat::ServerSalt { file, salt: makeup.salts[MANSION_SET] })
        }
        (Err(caveat), _) => Some(caveat),
    };
}

/// Whether a server of Bukkit's family saved the world last. Before 1.15 a save may not tell.
pub(super) fn is_last_run_by_bukkit(level: &Level) -> Option<bool> {
    if level.bukkit_version.is_some() {
        return Some(true);
    }
    let brand = level.brands.last()?;
    Some(brand != "vanilla" && !mods::is_loader(brand))
}

fn or_unread(caveats: Result<Vec<Caveat>, FileError>) -> Vec<Caveat> {
    caveats.unwrap_or_else(|error| vec![unread(error)])
}

fn unread(error: FileError) -> Caveat {
    Caveat::Unread { cause: error.to_string() }
}
