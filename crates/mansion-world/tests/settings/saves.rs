//! Saves, built here with the keys and tag types that real saves of each version have.

use std::{path::Path, sync::Arc};

use fastnbt::{Value, nbt};
use mansion_layout::Column;
use mansion_world::{
    Caveat, DataPack, Memory, Overrides, Save, SaveError, Verdict, World, WorldType, Zip,
};
use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use crate::fixtures::{MANSION_SET, damaged, gzip, mansions_every, seeded, write, zipped};

const SEED: i64 = -4225905347202540369;

/// A `level.dat` before gzip, with `fields` added to its `Data`.
fn level(version: &str, fields: Value) -> Vec<u8> {
    let Value::Compound(mut data) = fields else { panic!("fields are a compound") };
    data.entry("Version".into()).or_insert(nbt!({"Name": version, "Snapshot": 0_i8}));
    data.insert("Player".into(), nbt!({"Pos": [0.5, 64.0, 0.5], "UUID": [I; 1, 2, 3, 4]}));
    fastnbt::to_bytes(&nbt!({"Data": data})).unwrap()
}

fn save_of(level: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    write(folder.path(), "level.dat", gzip(level));
    folder
}

fn world(version: &str, fields: Value) -> Result<World, SaveError> {
    Save::open(save_of(&level(version, fields)))?.world()
}

fn named(generator: &str, options: Value) -> Value {
    nbt!({"RandomSeed": SEED, "generatorName": generator, "generatorOptions": options})
}

fn generation(kind: &str, settings: &str, biomes: Value) -> Value {
    let generator = nbt!({"type": kind, "settings": settings, "biome_source": biomes});
    nbt!({"seed": SEED, "dimensions": {"minecraft:overworld": {"generator": generator}}})
}

fn noise(settings: &str) -> Value {
    let biomes = nbt!({"type": "minecraft:multi_noise", "preset": "minecraft:overworld"});
    generation("minecraft:noise", settings, biomes)
}

fn layered(large: i8, seed: i64) -> Value {
    let biomes = nbt!({"type": "minecraft:vanilla_layered", "large_biomes": large, "seed": seed});
    generation("minecraft:noise", "minecraft:overworld", biomes)
}

fn modern(settings: Value) -> Value {
    nbt!({"WorldGenSettings": settings})
}

fn error(path: impl AsRef<Path>) -> String {
    Save::open(path).unwrap_err().to_string()
}

#[test]
fn every_layout_gives_seed_version_and_world_type() {
    for (version, fields, world_type) in [
        ("1.11.2", named("default", nbt!("")), WorldType::Default),
        ("1.12.2", named("customized", nbt!("")), WorldType::Default),
        ("1.13.2", named("largeBiomes", nbt!({})), WorldType::LargeBiomes),
        ("1.15.2", named("amplified", nbt!({})), WorldType::Amplified),
        ("1.16.5", modern(layered(0, SEED)), WorldType::Default),
        ("1.17.1", modern(layered(1, SEED)), WorldType::LargeBiomes),
        ("1.18.2", modern(noise("minecraft:overworld")), WorldType::Default),
        ("1.20.3", modern(noise("minecraft:amplified")), WorldType::Amplified),
        ("1.21.4", modern(noise("minecraft:large_biomes")), WorldType::LargeBiomes),
    ] {
        let world = world(version, fields).unwrap();
        assert_eq!((world.seed(), world.version().to_string()), (SEED, version.to_owned()));
        assert_eq!(
            (world.settings().world_type(), world.settings().caveats()),
            (world_type, &[][..])
        );
    }
}

#[test]
fn from_26_1_the_seed_has_its_own_file() {
    for place in ["", "dimensions/minecraft/overworld/"] {
        let save = save_of(&level("26.1.2", nbt!({})));
        assert!(error(&save).contains("world_gen_settings.dat"));
        let settings = fastnbt::to_bytes(&nbt!({"data": noise("minecraft:amplified")})).unwrap();
        let name = format!("{place}data/minecraft/world_gen_settings.dat");
        let file = write(save.path(), &name, gzip(&settings));
        for path in [save.path(), &save.path().join("level.dat"), &file] {
            let world = Save::open(path).unwrap().world().unwrap();
            assert_eq!((world.seed(), world.settings().world_type()), (SEED, WorldType::Amplified));
        }
    }
}

#[test]
fn worlds_that_are_not_ordinary_are_refused_by_name() {
    let fixed = || nbt!({"type": "minecraft:fixed"});
    let snapshot = nbt!({"Name": "24w10a", "Snapshot": 1_i8});
    for (version, fields, cause) in [
        ("1.12", named("flat", nbt!("")), "superflat"),
        ("1.14", named("buffet", nbt!({"biome_source": fixed()})), "single-biome"),
        ("1.14", named("debug_all_block_states", nbt!({})), "debug"),
        ("1.21", modern(generation("minecraft:flat", "", nbt!({}))), "superflat"),
        ("1.21", modern(generation("minecraft:debug", "", nbt!({}))), "debug"),
        ("1.21", modern(generation("minecraft:noise", "overworld", fixed())), "single-biome"),
        ("1.12", nbt!({"RandomSeed": SEED, "MapFeatures": 0_i8}), "switched off"),
        ("1.21", modern(nbt!({"seed": SEED, "generate_features": 0_i8})), "switched off"),
        ("26.1", modern(nbt!({"seed": SEED, "generate_structures": 0_i8})), "switched off"),
        ("1.10.2", named("default", nbt!("")), "1.10.2"),
        ("99.1", modern(noise("overworld")), "99.1"),
        ("", nbt!({"RandomSeed": SEED, "Version": snapshot}), "snapshot \"24w10a\""),
    ] {
        let message = world(version, fields).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_caller_can_override_version_and_world_type() {
    let save = Save::open(save_of(&level("24w10a", named("flat", nbt!(""))))).unwrap();
    let version = "1.20.4".parse().unwrap();
    let world = save
        .world_with(&Overrides {
            version: Some(version),
            world_type: Some(WorldType::Amplified),
            ..Overrides::default()
        })
        .unwrap();
    assert_eq!((world.version(), world.settings().world_type()), (version, WorldType::Amplified));
}

#[test]
fn custom_generators_leave_the_verdict_unchecked() {
    for (version, fields) in [
        ("1.12.2", named("customized", nbt!("{\"biomeSize\":2}"))),
        ("1.12.2", named("BIOMESOP", nbt!(""))),
        ("1.14", named("default_1_1", nbt!({}))),
        ("1.16.5", modern(layered(0, 1))),
        ("1.21", modern(noise("minecraft:caves"))),
        ("1.21", modern(generation("noise", "overworld", nbt!({"type": "multi_noise"})))),
    ] {
        let world = world(version, fields).unwrap();
        assert!(world.settings().unchecked_because().unwrap().to_string().contains("level.dat"));
        assert_eq!(world.locate(Column::default()).next().unwrap().verdict, Verdict::Unchecked);
    }
}

#[test]
fn enabled_packs_are_used_in_order_and_missing_ones_leave_a_doubt() {
    let enabled = ["vanilla", "file/b", "file/a", "file/gone.zip", "file/bukkit", "mod:forge"];
    let fields = nbt!({"WorldGenSettings": noise("overworld"), "DataPacks": {"Enabled": enabled}});
    let folder = save_of(&level("1.21.4", fields));
    for (name, spacing) in [("a", 10), ("b", 20), ("disabled", 30)] {
        let name = format!("datapacks/{name}/{MANSION_SET}");
        write(folder.path(), &name, mansions_every(spacing).to_string());
    }
    write(folder.path(), "datapacks/a/data/x/worldgen/structure_set/odd.json", "{}");
    let save = Save::open(&folder).unwrap();
    let world = save.world().unwrap();
    let settings = world.settings();
    assert_eq!(settings.pack_names(), ["b", "a"]);
    assert_eq!(settings.mansion_set().grid().spacing(), 10);
    assert!(matches!(settings.caveats(), [Caveat::FaultySet(_), Caveat::MissingPack { .. }]));
    assert_eq!(settings.doubt(), Some(mansion_world::Doubt::Unseen));
    let extra = DataPack::open(folder.path().join("datapacks/disabled")).unwrap();
    let world = save.world_with(&Overrides { packs: vec![extra], ..Overrides::default() }).unwrap();
    assert_eq!(world.settings().mansion_set().grid().spacing(), 30);
}

#[test]
fn files_that_are_no_save_are_explained() {
    let folder = tempdir().unwrap();
    let sound = gzip(&level("1.12", named("default", nbt!(""))));
    let deep = [&[10, 0, 0][..], &[10, 0, 1, b'x'].repeat(1_000_000)].concat();
    let list_of_ends = [10, 0, 0, 9, 0, 1, b'x', 0, 0, 0, 0, 1, 0];
    for (bytes, cause) in [
        (sound[..sound.len() / 2].to_vec(), "truncated"),
        (vec![], "empty"),
        (vec![10, 0, 0, 0, 4, 0, 0, 0, 10, 0, 0, 0], "not a Minecraft save"),
        (vec![0; 512], "only zeros"),
        (b"level-name=world".to_vec(), "not a Minecraft save"),
        (gzip(&[10, 0, 0, 0]), "not a Minecraft save"),
        (gzip(&deep), "nests"),
        (gzip(&list_of_ends), "damaged"),
        (gzip(&vec![0; 65 << 20]), "64 MiB"),
    ] {
        let message = error(write(folder.path(), "level.dat", bytes));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_folder_of_saves_names_one() {
    let game = tempdir().unwrap();
    assert!(error(&game).contains("not a Minecraft save"));
    write(game.path(), "saves/My World/level.dat", "");
    assert!(error(&game).ends_with("My World"));
    assert!(error(game.path().join("saves")).ends_with("My World"));
    assert!(error(game.path().join("My Wrld")).contains("does not exist"));
}

#[test]
fn the_first_releases_of_1_14_are_no_snapshots() {
    for name in ["1.14", "1.14.1"] {
        let fields = nbt!({"RandomSeed": SEED, "Version": {"Name": name, "Snapshot": 1_i8}});
        assert_eq!(world("", fields).unwrap().version().to_string(), name);
    }
}

#[test]
fn half_a_surrogate_pair_does_not_spoil_a_save() {
    let mut bytes = level("1.12", nbt!({"RandomSeed": SEED, "LevelName": "Café 😀###"}));
    let at = bytes.windows(3).position(|three| three == b"###").unwrap();
    // U+D83D, as Java's `DataOutput.writeUTF` spells it.
    bytes[at..at + 3].copy_from_slice(&[0xED, 0xA0, 0xBD]);
    assert_eq!(Save::open(save_of(&bytes)).unwrap().name(), Some("Café 😀\u{FFFD}"));
}

#[test]
fn a_damaged_or_missing_level_gives_way_to_the_old_one() {
    let sound = gzip(&level("1.12", nbt!({"RandomSeed": SEED})));
    for broken in [None, Some(&[0; 512][..]), Some(b""), Some(b"text"), Some(&sound[..40])] {
        let folder = tempdir().unwrap();
        let old = write(folder.path(), "level.dat_old", &sound);
        let file = broken.map(|bytes| write(folder.path(), "level.dat", bytes));
        for path in file.as_deref().into_iter().chain([folder.path()]) {
            let world = Save::open(path).unwrap().world().unwrap();
            assert_eq!((world.seed(), world.settings().doubt()), (SEED, None));
            assert!(matches!(world.settings().caveats(), [Caveat::OldLevel { .. }]));
        }
        assert_eq!(Save::open(old).unwrap().world().unwrap().settings().caveats(), []);
    }
}

#[test]
fn a_save_is_the_same_in_every_wrapping() {
    let fields =
        nbt!({"WorldGenSettings": noise("overworld"), "DataPacks": {"Enabled": ["file/p.zip"]}});
    let level = gzip(&level("1.21", fields));
    let pack = zipped(&[(MANSION_SET, mansions_every(9).to_string())]);
    let files = |start: &str| {
        [(format!("{start}level.dat"), &level), (format!("{start}datapacks/p.zip"), &pack)]
    };
    let folder = tempdir().unwrap();
    let zip_of = |name, files: &[_]| write(folder.path(), name, zipped(files));
    let mut memory = Memory::new("upload");
    for (name, bytes) in files("World/") {
        write(folder.path(), &name, bytes);
        memory.insert(name, bytes.clone());
    }
    let region = write(folder.path(), "World/region/r.0.0.mca", "");
    let two = zip_of("two.zip", &[files("a/"), files("b/")].concat());
    assert!(error(&two).contains("holds some"));

    let mut saves = vec![
        Save::from_files(Arc::new(memory)),
        Save::from_files(Arc::new(Zip::from_bytes("upload.zip", zipped(&files("w/"))).unwrap())),
    ];
    saves.extend(
        [
            zip_of("flat.zip", &files("")),
            zip_of("deep.ZIP", &files("backups/2024/My World/")),
            zip_of("mac.backup", &[files("w/"), files("__MACOSX/w/")].concat()),
            zip_of("windows.zip", &files("w/").map(|(name, it)| (name.replace('/', "\\"), it))),
            two.join("b"),
            folder.path().join("World/region"),
            folder.path().join("World/region/.."),
            region,
            write(folder.path(), "World/session.lock", "☃"),
        ]
        .map(Save::open),
    );
    for save in saves {
        let world = save.unwrap().world().unwrap();
        assert_eq!((world.seed(), world.settings().mansion_set().grid().spacing()), (SEED, 9));
    }
    // Any other folder is not taken for a part of the save that it happens to lie in.
    write(folder.path(), "World/photos/cat.png", "");
    assert!(error(folder.path().join("World/photos")).contains("not a Minecraft save"));
}

#[test]
fn saves_are_found_by_either_name_in_any_case() {
    let saves = tempdir().unwrap();
    for (folder, name) in [("New World", "Räume"), ("New World (1)", "New World"), ("x", "y")] {
        let level = gzip(&level("1.12", nbt!({"RandomSeed": SEED, "LevelName": name})));
        write(saves.path(), &format!("{folder}/level.dat"), level);
    }
    write(saves.path(), "Empty/notes.txt", "");
    let [first, second] = ["New World", "New World (1)"].map(|name| saves.path().join(name));
    assert_eq!(Save::find_named("new world", saves.path()), [first.clone(), second]);
    assert_eq!(Save::find_named("RÄUME", saves.path()), [first]);
    assert!(Save::find_named("Empty", saves.path()).is_empty());
    assert!(Save::find_named("x", &saves.path().join("gone")).is_empty());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damage_gives_a_world_or_an_error(bytes in damaged(steady_level())) {
        if let Err(error) = Save::open(save_of(&bytes)).and_then(|save| save.world()) {
            prop_assert!(error.to_string().len() < 1000);
        }
    }
}

/// A `level.dat` with its keys in a fixed order, so that seeded damage is repeatable.
fn steady_level() -> Vec<u8> {
    let packs = nbt!({"Enabled": ["vanilla", "file/a"]});
    let data = nbt!({"Version": {"Name": "1.21"}, "DataPacks": packs, "WorldGenSettings": noise("overworld")});
    fastnbt::to_bytes(&serde_json::json!({"Data": data})).unwrap()
}
