//! `--datapack` in the commands about mansions.

use std::{collections::BTreeSet, fs};

use tempfile::TempDir;

use crate::{answer, data, mansion, outcome, refusal, rows, text};

const MANSION_SET: &str = "data/minecraft/worldgen/structure_set/woodland_mansions.json";

pub fn pack(file: &str, content: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
    fs::write(folder.path().join("pack.mcmeta"), r#"{"pack": {"pack_format": 61}}"#).unwrap();
    folder
}

fn pack_placing_mansions(fields: &str) -> TempDir {
    let structures = r#"[{"structure": "minecraft:mansion", "weight": 1}]"#;
    let placement = format!(r#"{{"type": "minecraft:random_spread", {fields}}}"#);
    pack(MANSION_SET, &format!(r#"{{"structures": {structures}, "placement": {placement}}}"#))
}

/// With the End cities' placement, the attempts must be those of `data/world/structure-sets.csv`.
#[test]
fn the_last_pack_moves_the_attempts() {
    let first = pack_placing_mansions(r#""spacing": 9, "separation": 1, "salt": 1"#);
    let last = pack_placing_mansions(
        r#""spacing": 20, "separation": 11, "salt": 10387313, "spread_type": "triangular""#,
    );
    let packs = ["--datapack", text(first.path()), "--datapack", text(last.path())];
    let chunk = |row: &crate::Row| ["chunk_x", "chunk_z"].map(|key| row[key].parse().unwrap());
    let in_square = |chunk: &[i32; 2]| chunk.iter().all(|at| (-40..40).contains(at));
    let found = rows(&answer("locate 69 --all --radius 1000 --format csv", &packs));
    let listed = data("world/structure-sets.csv");
    let listed = listed.iter().filter(|row| row["set"] == "end_cities" && row["seed"] == "69");
    let expected: BTreeSet<_> = listed.map(chunk).filter(in_square).collect();
    assert_eq!(expected.len(), 16);
    assert_eq!(found.iter().map(chunk).filter(in_square).collect::<BTreeSet<_>>(), expected);
}

#[test]
fn a_pack_that_changes_terrain_is_named_and_leaves_the_verdict_unchecked() {
    let file = "data/minecraft/worldgen/noise_settings/overworld.json";
    let pack = pack(file, "{}");
    let pack = ["--datapack", text(pack.path())];
    let said = outcome(&mut mansion("check 272 --at 583,4135 --format csv", &pack));
    assert!(said.stderr.contains(file), "{}", said.stderr);
    assert_eq!(rows(&said.stdout)[0]["verdict"], "unchecked");
    assert!(outcome(&mut mansion("check 272", &pack)).stderr.contains("with --at"));
    assert!(refusal("search lava", &pack).contains(file));
}

#[test]
fn giving_up_claims_nothing_about_the_rest_of_the_world() {
    let pack =
        pack_placing_mansions(r#""spacing": 80, "separation": 20, "salt": 1, "frequency": 1e-9"#);
    let said = outcome(&mut mansion("check 1 --datapack", &[text(pack.path())]));
    assert!(said.stderr.contains("there may be a mansion further away"), "{}", said.stderr);
    assert!(said.stdout.starts_with("No: there is no mansion within "), "{}", said.stdout);
}

/// With this salt, the first attempt of seed 69 moves from chunk 44, 18 to chunk 31, 35, by a
/// separate implementation of the game's placement rule.
#[test]
fn a_salt_moves_the_attempts_in_any_version_and_outranks_packs() {
    let pack = pack_placing_mansions(
        r#""spacing": 80, "separation": 20, "salt": 1, "spread_type": "triangular""#,
    );
    for version in ["1.16.5", "1.21.4"] {
        let line = format!(
            "locate 69 --mc {version} --salt 555123 --all --near 640,640 --count 1 --format csv"
        );
        let nearest = &rows(&answer(&line, &["--datapack", text(pack.path())]))[0];
        assert_eq!([&nearest["chunk_x"], &nearest["chunk_z"]], ["31", "35"]);
    }
}

const TAG: &str = "data/minecraft/tags/worldgen/biome/has_structure/woodland_mansion.json";

#[test]
fn a_search_under_other_biomes_finds_what_check_confirms_and_the_plain_game_lacks() {
    let pack = pack(TAG, r##"{"replace": true, "values": ["#minecraft:is_ocean"]}"##);
    let pack = ["--datapack", text(pack.path())];
    let hits = rows(&answer("search lava --limit 3 --format csv", &pack));
    assert_eq!(hits.len(), 3);
    for hit in hits {
        let line = format!("check {} --at {},{} --format csv", hit["seed"], hit["x"], hit["z"]);
        assert_eq!(rows(&answer(&line, &pack))[0]["verdict"], "generates");
        assert_eq!(rows(&answer(&line, &[]))[0]["verdict"], "wrong_biome");
    }
}

#[test]
fn a_search_passes_over_sites_where_a_rival_is_tried_first() {
    let entry = |id, weight| format!(r#"{{"structure": "{id}", "weight": {weight}}}"#);
    let structures = [entry("mansion", 1), entry("igloo", 5)].join(",");
    let placement = r#"{"type": "random_spread", "spacing": 80, "separation": 20, "salt": 1}"#;
    let pack = pack(
        MANSION_SET,
        &format!(r#"{{"structures": [{structures}], "placement": {placement}}}"#),
    );
    let pack = ["--datapack", text(pack.path())];
    let hits = rows(&answer("search lava --limit 4 --format csv", &pack));
    assert_eq!(hits.len(), 4);
    for hit in hits {
        let place = format!("--near {},{} --radius 1", hit["x"], hit["z"]);
        let line = format!("spread mansions {} {place} --format csv", hit["seed"]);
        assert_eq!(rows(&answer(&line, &pack))[0]["order"], "minecraft:mansion minecraft:igloo");
    }

    let sites = rows(&answer("locate 69 --count 20 --format csv", &pack));
    let site = sites.iter().find(|site| site["verdict"] == "unchecked").unwrap();
    let said = answer(&format!("check 69 --at {},{}", site["x"], site["z"]), &pack);
    assert!(said.replace('\n', " ").contains("first tries another structure"), "{said}");
}

#[test]
fn a_checkpoint_is_not_resumed_under_other_biomes() {
    let [plains, desert] =
        ["plains", "desert"].map(|id| pack(TAG, &format!(r#"{{"values": ["{id}"]}}"#)));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("search.checkpoint");
    let [first, second] = [&plains, &desert]
        .map(|pack| ["--checkpoint", text(&file), "--datapack", text(pack.path())]);
    answer("search lava --limit 1", &first);
    let said = refusal("search lava --limit 2", &second);
    assert!(said.contains("plains"), "{said}");
}
