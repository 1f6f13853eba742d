//! Saves, which the tests build themselves. The mansion of seed 69 at chunk 33, -212 is a real one,
//! from `data/real/attempts.csv`; that of seed 272 at chunk 36, 258 has a lava room.

#[path = "../../../mansion-world/tests/fixtures/save_builder.rs"]
mod save_builder;

use std::fs;

use fastnbt::nbt;
use mansion_layout::{ChunkPos, LandmarkKind};
use save_builder::{SaveBuilder, Standing};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{answer, json, mansion, outcome, refusal, rows, text};

const LAVA_CHUNK: ChunkPos = ChunkPos::new(36, 258);

fn written(save: &SaveBuilder) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    save.write(folder.path());
    folder
}

fn words(line: &str, folder: &TempDir) -> String {
    answer(line, &[text(folder.path())]).replace('\n', " ")
}

fn with_player(save: &mut SaveBuilder, [x, z]: [f64; 2], dimension: &str) {
    save.level.insert("Player".into(), nbt!({"Pos": [x, 70.0, z], "Dimension": dimension}));
}

#[test]
fn a_save_without_land_gives_the_answer_of_its_seed_and_version() {
    let mut save = SaveBuilder::new(31415926535, "1.12.2");
    save.level.insert("LevelName".into(), nbt!("\u{1b}[2J"));
    let folder = written(&save);
    let path = text(folder.path());
    let read = json("check", &[path]);
    assert_eq!(read["mansions"], json("check 31415926535 --mc 1.12.2", &[])["mansions"]);
    assert_eq!(json("check --mc 1.16.5", &[path])["version"], "1.16.5");
    let said = words("", &folder);
    assert!(said.contains("no region files") && !said.contains('\u{1b}'), "{said}");
}

#[test]
fn what_the_save_has_decided_outranks_the_seed() {
    let mut save = SaveBuilder::new(272, "1.21.4");
    save.chunk(LAVA_CHUNK);
    let folder = written(&save);
    let listed = rows(&answer(
        "locate --all --count 1 --near 583,4135 --format csv",
        &[text(folder.path())],
    ));
    let cells = ["verdict", "source", "built"].map(|column| listed[0][column].as_str());
    assert_eq!(cells, ["absent", "save", ""]);
    assert_ne!(json("check", &[text(folder.path())])["mansions"][0]["z"], 4135);
    assert!(words("check --at 583,4135", &folder).starts_with("No: the save has no mansion here"));
    assert_eq!(json("check --at 583,4135", &[text(folder.path())])["matches"], false);
}

#[test]
fn a_built_mansion_has_the_saves_height_treasure_and_loot() {
    let mut save = SaveBuilder::new(272, "1.21.4");
    let standing = save.add_mansion(LAVA_CHUNK, 90);
    save.build(&standing);
    let chests = standing.landmarks(LandmarkKind::LootChest);
    save.open_chest(chests[0].block);
    save.set_block(standing.landmarks(LandmarkKind::DiamondBlock)[0].block, "air");
    let folder = written(&save);

    let found = &json("check --y 5", &[text(folder.path())])["mansions"][0];
    let fields = ["y", "source", "built", "holds_for"].map(|field| found[field].clone());
    assert_eq!(fields, [json!(90), json!("save"), json!("yes"), Value::Null]);
    let of_kind = |kind: &str| -> Vec<&Value> {
        found["landmarks"].as_array().unwrap().iter().filter(|it| it["kind"] == kind).collect()
    };
    assert_eq!(of_kind("diamond_block")[0]["state"], "gone");
    let [opened, unopened] = [of_kind("loot_chest")[0], of_kind("loot_chest")[1]];
    assert_eq!((&opened["state"], &opened["items"]), (&json!("opened"), &json!([])));
    assert_eq!(unopened["loot_seed"], save_builder::loot_seed(chests[1].block).to_string());

    assert!(words("", &folder).starts_with("Yes: this mansion has a lava room, but the diamond"));
    let picture = folder.path().join("plan.svg");
    answer("plan --out", &[text(&picture), text(folder.path())]);
    assert_eq!(fs::read_to_string(picture).unwrap().matches('×').count(), 2 + 1, "with the key's");
    assert!(words("loot", &folder).contains("opened already"));
}

#[test]
fn nearest_is_from_the_player_or_else_the_spawn() {
    let mut save = SaveBuilder::new(69, "1.20.6");
    for (key, value) in [("SpawnX", -300), ("SpawnY", 64), ("SpawnZ", 40)] {
        save.level.insert(key.into(), nbt!(value));
    }
    let start = |save: &SaveBuilder, flags: &str| {
        let read = json(&format!("locate --count 1 {flags}"), &[text(written(save).path())]);
        (read["near"].clone(), read["near_is"].clone())
    };
    let spawn = (json!({"x": -300, "z": 40}), json!("spawn"));
    assert_eq!(start(&save, ""), spawn);
    assert!(refusal("check --near me", &[text(written(&save).path())]).contains("player:NAME"));

    with_player(&mut save, [66.0, -424.0], "minecraft:the_nether");
    assert_eq!(start(&save, ""), (json!({"x": 528, "z": -3392}), json!("player")));
    assert_eq!(start(&save, "--near SPAWN"), spawn);
    assert_eq!(
        json("check --at me", &[text(written(&save).path())])["mansions"][0]["chunk_z"],
        -212
    );
    assert!(words("", &written(&save)).contains("Distances are from the player"));

    with_player(&mut save, [66.0, -424.0], "minecraft:the_end");
    assert_eq!(start(&save, ""), spawn);
    assert!(refusal("check --near me", &[text(written(&save).path())]).contains("in the End"));
    assert!(refusal("check 69 --near player:Alex", &[]).contains("only a save"));
}

/// The expected places are those of `data/world/spawn.csv`.
#[test]
fn a_bare_seeds_spawn_is_an_estimate_and_says_so() {
    for row in crate::data("world/spawn.csv").iter().step_by(25) {
        let world =
            format!("{} --mc {} --world-type {}", row["seed"], row["version"], row["world_type"]);
        let read = json(&format!("locate {world} --near spawn --radius 0"), &[]);
        assert_eq!(
            ["x", "z"].map(|axis| read["near"][axis].to_string()),
            ["x", "z"].map(|axis| row[axis].clone())
        );
        assert!(read["notes"].to_string().contains("estimate"));
    }
}

#[test]
fn the_name_of_a_file_or_save_is_never_hashed() {
    let home = tempfile::tempdir().unwrap();
    let mut save = SaveBuilder::new(272, "1.21.4");
    save.level.insert("LevelName".into(), nbt!("Survival"));
    save.write(&home.path().join(".minecraft/saves/New World"));
    fs::write(home.path().join("notes"), "").unwrap();
    let run = |name: &str| {
        let mut command = mansion("check --format json", &[name]);
        outcome(
            command
                .current_dir(&home)
                .env("HOME", home.path())
                .env("APPDATA", home.path().join("none")),
        )
    };
    for name in
        ["New World", "new world", "Survival", "\"New World\" ", "~/.minecraft/saves/New World"]
    {
        assert!(run(name).stdout.contains(r#""seed": "272""#), "{name}");
    }
    // The hash is that of Java's `String.hashCode`.
    let file = run("notes");
    assert!(file.status == 2 && file.stderr.contains("give it as 105008833"), "{}", file.stderr);
    save.write(&home.path().join(".minecraft/saves/Copy"));
    assert!(run("Survival").stderr.contains("give the folder of one"));
}

#[test]
fn a_damaged_chunk_is_predicted_with_one_warning() {
    let mut save = SaveBuilder::new(272, "1.21.4");
    save.damaged.push(LAVA_CHUNK);
    let said = outcome(&mut mansion("check --format json", &[text(written(&save).path())]));
    let read: Value = serde_json::from_str(&said.stdout).unwrap();
    assert_eq!((&read["matches"], &read["mansions"][0]["source"]), (&json!(true), &json!("seed")));
    assert_eq!(said.stderr, format!("warning: {}\n", read["warnings"][0].as_str().unwrap()));
}

#[test]
fn a_mansion_that_the_seed_does_not_give_leaves_the_predicted_ones_unchecked() {
    let mut save = SaveBuilder::new(272, "1.21.4");
    let second = &crate::table("locate 272 --mc 1.21.4")[1];
    let chunk =
        ChunkPos::new(second["chunk_x"].parse().unwrap(), second["chunk_z"].parse().unwrap());
    save.add_start(chunk, Standing::new(1, save.version, chunk, 70).pieces());
    let folder = written(&save);
    let listed = rows(&answer("locate --count 3 --format csv", &[text(folder.path())]));
    assert!(listed.iter().map(|row| &row["verdict"]).eq(["unchecked", "generates", "unchecked"]));
}

#[test]
fn with_a_changed_generator_only_saved_mansions_get_a_yes_or_no() {
    let mut save = SaveBuilder::new(272, "1.12.2");
    save.level.insert("generatorName".into(), nbt!("BIOMESOP"));
    let folder = written(&save);
    let said = words("", &folder);
    assert!(said.starts_with("We can't tell") && said.contains("--at"), "{said}");
    assert_eq!(json("check", &[text(folder.path())])["matches"], Value::Null);
    assert_eq!(outcome(&mut mansion("check --quiet", &[text(folder.path())])).status, 2);

    save.add_mansion(ChunkPos::new(-203, -609), 65);
    let read = json("check", &[text(written(&save).path())]);
    assert!(read["matches"].is_boolean() && read["mansions"][0]["chunk_z"] == -609, "{read}");
}

/// `data/end/computed-attempts.csv` has a city of seed 69 at -9545, -5321.
#[test]
fn end_cities_are_measured_from_a_player_only_in_the_end_and_a_superflat_save_has_them() {
    let mut save = SaveBuilder::new(69, "1.15.2");
    save.level.insert("generatorName".into(), nbt!("flat"));
    with_player(&mut save, [-9500.5, -5300.5], "minecraft:the_end");
    let in_end = written(&save);
    let listed = json("cities", &[text(in_end.path())]);
    assert_eq!(
        [&listed["near_is"], &listed["cities"][0]["chunk_x"]],
        [&json!("player"), &json!(-597)]
    );
    assert!(words("cities", &in_end).contains("predicted from the seed"));

    with_player(&mut save, [-9500.5, -5300.5], "minecraft:overworld");
    let at_home = written(&save);
    assert_eq!(json("cities", &[text(at_home.path())])["near"], json!({"x": 0, "z": 0}));
    assert!(refusal("cities --near me", &[text(at_home.path())]).contains("not in the End"));
}
