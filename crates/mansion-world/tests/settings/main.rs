//! What a save's server, mods, packs and players come to. Every file is built here, with the keys
//! that the game and its servers write. The game's rules were read from its source, and not run.
#![cfg(feature = "files")]

mod end;
mod fixtures;
mod mods;
mod pack_biomes;
mod pack_order;
mod pack_versions;
mod packs;
mod players;
mod saves;
mod servers;

use std::path::PathBuf;

use fastnbt::{Value, nbt};
use fixtures::{gzip, write};
use mansion_world::{Column, Save, Settings, Verdict, World};
use tempfile::{TempDir, tempdir};

/// A scratch folder that holds a save in `world`.
struct Scratch(TempDir);

impl Scratch {
    /// A default world, with `fields` added to the `Data` of its `level.dat`.
    fn new(seed: i64, version: &str, fields: Value) -> Self {
        let scratch = Self(tempdir().unwrap());
        scratch.add_nbt("world/level.dat", &nbt!({"Data": level_data(seed, version, fields)}));
        scratch
    }

    fn enabling(version: &str, packs: &[&str]) -> Self {
        Self::new(69, version, nbt!({"DataPacks": {"Enabled": packs, "Disabled": ["file/off"]}}))
    }

    fn add(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        write(self.0.path(), name, contents);
        self
    }

    fn add_nbt(&self, name: &str, tree: &Value) -> &Self {
        self.add(name, gzip(&fastnbt::to_bytes(tree).unwrap()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn save(&self) -> Save {
        Save::open(self.path("world")).unwrap()
    }

    fn world(&self) -> World {
        self.save().world().unwrap()
    }

    fn settings(&self) -> Settings {
        self.world().settings().clone()
    }
}

fn level_data(seed: i64, version: &str, fields: Value) -> Value {
    let biomes = nbt!({"type": "minecraft:multi_noise", "preset": "minecraft:overworld"});
    let generator = nbt!({"type": "minecraft:noise", "settings": "minecraft:overworld", "biome_source": biomes});
    let dimensions = nbt!({"minecraft:overworld": {"generator": generator}});
    let Value::Compound(mut data) = fields else { panic!("fields are a compound") };
    data.insert("Version".into(), nbt!({"Name": version}));
    data.insert("WorldGenSettings".into(), nbt!({"seed": seed, "dimensions": dimensions}));
    Value::Compound(data)
}

/// The mansion nearest to 0, 0.
fn nearest(world: &World) -> (i32, i32, Verdict) {
    let site = world.locate(Column::default()).next().unwrap();
    (site.origin.x, site.origin.z, site.verdict)
}

/// The words of the caveat that leaves predictions unchecked.
fn cause(settings: &Settings) -> String {
    settings.unchecked_because().expect("there is a doubt").to_string()
}
