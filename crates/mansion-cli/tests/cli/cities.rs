//! `mansion cities`, against the cities of real saves and the rare cases in `data/end`.

use std::fs;

use crate::{Row, answer, data, json, mansion, outcome, packs::pack, refusal, rows, table, text};

fn near(row: &Row) -> String {
    let [x, z] = ["chunk_x", "chunk_z"].map(|key| 16 * row[key].parse::<i32>().unwrap());
    format!("{} --mc {} --near {x},{z}", row["seed"], row["version"])
}

#[test]
fn real_cities_are_listed_with_their_elytra() {
    for saved in data("end/attempts.csv").iter().step_by(11) {
        let ours = &table(&format!("cities {} --all --count 1", near(saved)))[0];
        for key in ["chunk_x", "chunk_z", "pieces", "elytra_x", "elytra_y", "elytra_z"] {
            assert_eq!(ours[key], saved[key], "{key} of {saved:?}");
        }
        assert_eq!(ours["y"], saved["origin_y"]);
        assert_eq!(ours["verdict"] == "generates", saved["generates"] == "yes");
        assert_eq!(ours["ship"], (saved["ship"] == "yes").to_string());
    }
}

#[test]
fn json_has_the_saved_pieces() {
    let saved = &data("end/attempts.csv")[33];
    let city = &json(&format!("cities {} --count 1", near(saved)), &[])["cities"][0];
    let mut pieces = data("end/pieces.csv");
    pieces.retain(|piece| piece["id"] == saved["id"]);
    let layout = city["layout"].as_array().unwrap();
    assert_eq!(layout.len(), pieces.len());
    for (ours, theirs) in layout.iter().zip(pieces) {
        for key in ["template", "x", "y", "z", "rotation"] {
            assert_eq!(ours[key].to_string().trim_matches('"'), theirs[key]);
        }
    }
}

#[test]
fn a_ship_that_is_cut_off_is_not_offered_for_its_elytra() {
    for case in data("end/computed-attempts.csv").iter().filter(|row| row["case"] == "far_ship") {
        let line = format!("cities {} --radius 50", near(case));
        let (listed, is_there) = (&table(&line)[0], case["elytra_built"] != "no");
        assert_eq!([&listed["ship"], &listed["elytra_built"]], ["true", &case["elytra_built"]]);
        assert_eq!(listed["elytra_z"] == case["elytra_z"], is_there);
        assert_eq!(table(&format!("{line} --ship")).len(), usize::from(is_there));
    }
}

#[test]
fn the_options_choose_among_the_same_attempts() {
    let all = table("cities 272 --radius 4000 --all");
    assert!(all.is_sorted_by_key(|row| row["distance"].parse::<u32>().unwrap()));
    let with = |key: &str, value: &str| -> Vec<Row> {
        all.iter().filter(|row| row[key] == value).cloned().collect()
    };
    assert_eq!(table("cities 272"), with("verdict", "generates")[..10]);
    assert_eq!(table("cities 272 --ship --count 7"), with("elytra_built", "yes")[..7]);

    let attempts = table("spread end_cities 272 --radius 3000");
    assert!(attempts.iter().any(|row| row["verdict"] == "generates"));
    for attempt in attempts {
        let is_same =
            |row: &&Row| ["chunk_x", "chunk_z"].iter().all(|&key| row[key] == attempt[key]);
        assert_eq!(all.iter().find(is_same).unwrap()["verdict"], attempt["verdict"]);
    }
}

#[test]
fn a_place_must_be_in_the_end() {
    let line =
        |dimension| format!("/execute in minecraft:{dimension} run tp @s -9511.3 137 -5366.5 1 2");
    let said = answer("cities 69 --at", &[&line("the_end")]).replace('\n', " ");
    assert!(said.contains("The elytra hangs in the ship at -9511 138 -5366"), "{said}");
    for dimension in ["overworld", "the_nether"] {
        assert!(refusal("cities 69 --near", &[&line(dimension)]).contains("not in the End"));
    }
    let located = "The nearest minecraft:end_city is at [-9552, ~, -5328] (3 blocks away)";
    assert_eq!(json("cities 69 --count 1", &["--near", located])["cities"][0]["y"], 62);
}

#[test]
fn a_changed_end_has_no_verdicts_and_no_chances() {
    let file = "data/minecraft/worldgen/noise_settings/end.json";
    let pack = pack(file, "{}");
    let pack = ["--datapack", text(pack.path())];
    for line in ["cities 272 --format csv", "spread end_cities 272 --format csv"] {
        let said = outcome(&mut mansion(line, &pack));
        assert!(said.stderr.contains(file), "{}", said.stderr);
        assert!(rows(&said.stdout).iter().all(|row| row["verdict"] == "unchecked"));
    }
    assert!(json("spread end_cities", &pack)["chances"].is_null());
    assert_eq!(outcome(&mut mansion("check 272", &pack)).stderr, "");
}

#[test]
fn giving_up_claims_nothing_about_the_rest_of_the_end() {
    let set = r#"{"structures": [{"structure": "end_city", "weight": 1}], "placement":
        {"type": "random_spread", "spacing": 20, "separation": 11, "salt": 1, "frequency": 1e-12}}"#;
    let pack = pack("data/minecraft/worldgen/structure_set/end_cities.json", set);
    let said = outcome(&mut mansion("cities 1 --datapack", &[text(pack.path())]));
    assert!(said.stderr.contains("there may be a city further away"), "{}", said.stderr);
    assert!(said.stdout.contains("There is no End city within "), "{}", said.stdout);
}

#[test]
fn the_map_lists_the_cities_with_an_elytra() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("end.svg");
    answer("cities 69 --near -9500,-5300 --out", &[text(&file)]);
    let svg = fs::read_to_string(file).unwrap();
    for words in ["x -9545, z -5321", "City with an elytra", "High ground"] {
        assert!(svg.contains(words), "{words}");
    }
}
