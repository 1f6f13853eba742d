//! Bedrock Edition, as its players come with it. The worlds and their mansions are those of
//! `data/bedrock/mansions.csv`, which the game saved.

use std::{fs, io::Write, path::Path};

use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{answer, data, json, mansion, outcome, refusal, table, text};

const SEED: i64 = 1_634_220_263;
const LOCATE: &str = "The nearest minecraft:mansion is at block 360, (y?), 488 (606 blocks away)";

/// A field of little-endian NBT.
fn field(tag: u8, name: &str, value: &[u8]) -> Vec<u8> {
    [&[tag][..], &string(name.as_bytes()), value].concat()
}

fn string(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u16).to_le_bytes(), bytes].concat()
}

fn int(name: &str, value: i32) -> Vec<u8> {
    field(3, name, &value.to_le_bytes())
}

/// A `level.dat` in which `more` outranks the usual fields.
fn level(seed: i64, version: [i32; 3], more: &[Vec<u8>]) -> Vec<u8> {
    let numbers = [5, version[0], version[1], version[2], 3, 0].map(i32::to_le_bytes);
    let fields = [
        field(4, "RandomSeed", &seed.to_le_bytes()),
        field(9, "lastOpenedWithVersion", &[&[3], numbers.as_flattened()].concat()),
        field(8, "LevelName", &string(b"Caf\xC3\xA9 \xF0\x9F\x8C\xB3 \xE2")),
        field(8, "baseGameVersion", &string(b"*")),
        field(5, "rainLevel", &0.5f32.to_le_bytes()),
        int("Generator", 1),
        int("WorldVersion", 1),
        int("SpawnX", 103),
        int("SpawnZ", -220),
    ];
    let root = field(10, "", &[fields.concat(), more.concat(), vec![0]].concat());
    [&10i32.to_le_bytes()[..], &(root.len() as i32).to_le_bytes(), &root].concat()
}

fn write_world(folder: &Path, level: &[u8]) {
    fs::create_dir_all(folder.join("db")).unwrap();
    fs::write(folder.join("level.dat"), level).unwrap();
}

fn picked(value: &Value, fields: &str) -> Value {
    fields.split(' ').map(|field| value[field].clone()).collect()
}

#[test]
fn a_seed_gives_the_rooms_that_the_game_built() {
    let plan = table(&format!("plan {SEED} --edition bedrock --mc 1.18.12"));
    let columns = ["template", "anchor_x", "anchor_y", "anchor_z", "rotation", "mirror"];
    let ours = plan.iter().map(|room| columns.map(|column| room[column].clone()));
    let saved = data("bedrock/mansion-rooms.csv").into_iter().filter(|room| room["id"] == "1");
    let saved = saved.map(|room| columns.map(|it| room[it.trim_start_matches("anchor_")].clone()));
    assert_eq!(Vec::from_iter(ours), Vec::from_iter(saved));
}

#[test]
fn every_form_of_a_world_gives_its_seed_edition_and_version() {
    let folder = tempfile::tempdir().unwrap();
    let (level, world) = (level(SEED, [1, 19, 10], &[]), folder.path().join("worlds/My level"));
    write_world(&world, &level);
    fs::write(folder.path().join("server.properties"), "level-name=My level\r\n").unwrap();
    let export = folder.path().join("Export.MCWORLD");
    let mut zip = ZipWriter::new(fs::File::create(&export).unwrap());
    zip.start_file("level.dat", SimpleFileOptions::default()).unwrap();
    zip.write_all(&level).unwrap();
    zip.finish().unwrap();

    for path in [&world, &world.join("level.dat"), &world.join("db"), &export, folder.path()] {
        let found = json("check", &[text(path)]);
        let expected = json!([SEED.to_string(), "bedrock", "1.19.10", {"x": 103, "z": -220}, []]);
        assert_eq!(picked(&found, "seed edition version near warnings"), expected, "{path:?}");
        assert_eq!(picked(&found["mansions"][0], "x y z source"), json!([360, 65, 488, "seed"]));
    }
    let said = answer("check", &[text(&world)]).replace('\n', " ");
    assert!(said.contains("\"Café 🌳 ?\"") && said.contains("don't read a Bedrock Edition save's"));
    for (flags, cause) in [
        ("--edition java", "give the seed, 1634220263"),
        ("--mc 1.21.4", "a release of Java Edition"),
        ("--near me", "don't read the players"),
        ("--salt 5", "only Java Edition"),
    ] {
        let said = refusal(&format!("check {flags}"), &[text(&world)]).replace('\n', " ");
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_save_warns_of_what_may_give_it_other_mansions() {
    let folder = tempfile::tempdir().unwrap();
    let switches = [field(1, "experiments_ever_used", &[1]), field(1, "gametest", &[1]), vec![0]];
    for (more, status, cause) in [
        (int("WorldVersion", 0), 0, "created before 1.18"),
        (field(8, "baseGameVersion", &string(b"1.17.40")), 0, "template"),
        (field(10, "experiments", &switches.concat()), 0, "are on (gametest)"),
        (int("Generator", 2), 2, "superflat"),
        (int("Generator", 0), 2, "finite"),
        (vec![8, 200], 2, "truncated"),
    ] {
        write_world(folder.path(), &level(SEED, [1, 26, 12], &[more]));
        let run = outcome(&mut mansion("locate --count 1", &[text(folder.path())]));
        let said = run.stderr.replace('\n', " ");
        assert!(run.status == status && said.contains(cause), "{cause}: {said}");
    }
    write_world(folder.path(), &level(SEED, [1, 26, 90], &[]));
    assert!(refusal("check", &[text(folder.path())]).contains("--mc"));
}

#[test]
fn pasted_lines_and_links_keep_to_their_edition() {
    for line in [LOCATE, "Position: 352, 70, 490"] {
        let found = json(&format!("check {SEED} --edition bedrock"), &["--at", line]);
        assert_eq!(picked(&found["mansions"][0], "x z"), json!([360, 488]));
        for command in ["locate 69 --near", "search lava --near"] {
            assert!(refusal(command, &[line]).contains("--edition bedrock"));
        }
        let hits = json("search lava --edition bedrock --limit 1", &["--near", line]);
        assert_eq!(hits["edition"], "bedrock");
    }
    let f3 = "/execute in minecraft:overworld run tp @s 360.5 70 488.5 0 0";
    assert!(refusal("check 1 --edition bedrock --at", &[f3]).contains("--edition java"));

    for (flags, platform, expected) in [
        ("", "platform=bedrock_1_21_90", ["bedrock", "1.21.90"]),
        ("", "mc=26.3&edition=bedrock", ["bedrock", "26.3"]),
        ("--mc 1.21.60", "platform=bedrock_1_21_90", ["bedrock", "1.21.60"]),
        ("--edition java", "platform=bedrock_1_21_90", ["java", "26.3"]),
        ("--edition bedrock", "platform=java_1_21_4_lb", ["bedrock", "26.52"]),
    ] {
        let link = format!("https://maps.example/#seed=272&{platform}");
        let found = json(&format!("locate --count 1 {flags}"), &[&link]);
        assert_eq!(picked(&found, "edition version"), json!(expected));
    }
}

#[test]
fn before_1_18_only_a_mansion_that_was_seen_gets_a_yes_or_no() {
    let world = "check 823486800 --edition bedrock --mc 1.16.40 --room 1x2_a9";
    assert_eq!(json(world, &[])["matches"], Value::Null);
    assert!(answer(world, &[]).contains("--at"));
    let seen = json(&format!("{world} --at 28760,-3240"), &[]);
    assert_eq!(picked(&seen["mansions"][0], "matches verdict y"), json!([true, "unchecked", null]));
}

#[test]
fn no_loot_is_claimed() {
    let found = json(&format!("check {SEED} --edition bedrock"), &[]);
    let mansion = &found["mansions"][0];
    assert_eq!(picked(&mansion["summary"], "allays prizes"), json!([null, null]));
    let mut chests = mansion["landmarks"].as_array().unwrap().clone();
    chests.retain(|landmark| landmark["kind"] == "loot_chest");
    assert!(!chests.is_empty() && chests.iter().all(|chest| chest["loot_seed"].is_null()));
}

#[test]
fn what_bedrock_lacks_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let set = folder.path().join("set.json");
    let placement = json!({"type": "random_spread", "spacing": 9, "separation": 1, "salt": 1});
    let structures = json!([{"structure": "mansion", "weight": 1}]);
    fs::write(&set, json!({"placement": placement, "structures": structures}).to_string()).unwrap();
    for (line, cause) in [
        ("loot 272", "fills its chests"),
        ("check 272 --room mending", "is loot"),
        ("locate 272 --show allay", "is loot"),
        ("odds vex-trim", "is loot"),
        ("check 272 --salt 1", "another salt"),
        ("rooms --world-type amplified", "no large-biomes or amplified"),
        (&format!("check 272 --datapack {}", text(&set)), "data packs are for Java"),
        ("check 272 --mc 1.20.4", "--edition java"),
        ("check 272 --near spawn", "spawn"),
        ("plan 272 --chunk 0,0", "only the chunk of an attempt"),
        ("spread villages", "only where mansions"),
        (&format!("report --exact --out {}", text(&folder.path().join("r"))), "--mansions"),
    ] {
        let said = refusal(&format!("{line} --edition bedrock"), &[]).replace('\n', " ");
        assert!(said.contains(cause), "{line}: {said}");
    }
}

#[test]
fn a_checkpoint_serves_only_its_edition() {
    let folder = tempfile::tempdir().unwrap();
    let state = folder.path().join("state");
    answer("search lava --edition bedrock --limit 1 --checkpoint", &[text(&state)]);
    let said = refusal("search lava --checkpoint", &[text(&state)]);
    assert!(said.contains("edition was \"bedrock\""), "{said}");
}

#[test]
fn a_report_names_its_edition() {
    let folder = tempfile::tempdir().unwrap();
    answer(
        "report --edition bedrock --mc 26.3 --mansions 50 --no-images --out",
        &[text(folder.path())],
    );
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let manifest = serde_json::from_str(&read("mansion-report.json")).unwrap();
    assert_eq!(picked(&manifest, "edition version"), json!(["bedrock", "26.3"]));
    assert!(read("summary.csv").contains(",Bedrock 26.3,"));
    assert!(
        read("index.html").contains("Bedrock Edition 26.3")
            && !read("index.html").contains("--exact")
    );
}

/// 718 is the count in `data/bedrock/computed-sample-rooms.csv`.
#[test]
fn odds_are_sampled_from_bedrocks_own_mansions() {
    let odds = json("odds lava --edition bedrock --mansions 20000", &[]);
    assert_eq!(picked(&odds, "edition exact mansions"), json!(["bedrock", false, 718]));
    assert_eq!(
        table("odds lava@1>12 --edition bedrock --mansions 9")[0]["version"],
        "Bedrock 26.52"
    );
}
