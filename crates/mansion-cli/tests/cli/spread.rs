//! `mansion spread`, with a world and without.

use std::{collections::BTreeSet, fs};

use crate::{ROOT, answer, data, json, mansion, outcome, packs::pack, refusal, table, text};

fn spread(words: &[&str]) -> String {
    answer("spread", words)
}

fn rows(table: &str) -> Vec<Vec<f64>> {
    table
        .lines()
        .skip(1)
        .map(|row| row.split(',').take(5).map(|cell| cell.parse().unwrap()).collect())
        .collect()
}

#[test]
fn attempts_are_those_of_the_reference_table() {
    let path = format!("{ROOT}/data/world/structure-sets.csv");
    let table = fs::read_to_string(path).unwrap();
    let listed = table.lines().filter_map(|row| row.strip_prefix("end_cities,69,-40,39,"));
    let expected: BTreeSet<_> = listed.map(String::from).collect();
    let found = rows(&spread(&["End City", "69", "--radius", "1000", "--format", "csv"]));
    assert!(found.is_sorted_by_key(|row| row[4]));
    let in_square = found.iter().filter(|row| row[..2].iter().all(|at| (-40.0..40.0).contains(at)));
    assert_eq!(
        in_square.map(|row| format!("{},{}", row[0], row[1])).collect::<BTreeSet<_>>(),
        expected
    );
    assert!(spread(&["villages", "-5"]).contains("not yet a structure"));
}

/// Of the 81 pairs of draws below 9, 17 have a sum of 8 or 9.
#[test]
fn end_cities_peak_at_chunk_4_of_every_20() {
    let chances = rows(&spread(&["end_cities", "--format", "csv"]));
    let peak = chances.iter().max_by(|a, b| a[2].total_cmp(&b[2])).unwrap();
    assert_eq!(peak[..], [4.0, 4.0, 289.0 / 6561.0]);
    assert!((chances.iter().map(|row| row[2]).sum::<f64>() - 1.0).abs() < 1e-12);
    let text = spread(&["end_cities"]).replace('\n', " ");
    assert!(text.contains("chunk 4 of every 20") && text.contains("-568, -248, 72, 392"), "{text}");
    assert!(spread(&["mineshafts"]).contains("equally likely"));
}

#[test]
fn a_pack_defines_a_set() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("towers.json");
    let placement = r#"{"type": "random_spread", "spacing": 2, "separation": 1, "salt": 0}"#;
    let structures = r#"[{"structure": "my:tower", "weight": 1}]"#;
    fs::write(&file, format!(r#"{{"structures": {structures}, "placement": {placement}}}"#))
        .unwrap();
    let table = spread(&[
        "towers",
        "1",
        "--radius",
        "32",
        "--format",
        "csv",
        "--datapack",
        file.to_str().unwrap(),
    ]);
    let chunks: Vec<_> = rows(&table).iter().map(|row| (row[0], row[1])).collect();
    assert_eq!(chunks, [(0.0, 0.0), (-2.0, 0.0), (0.0, -2.0), (0.0, 2.0), (2.0, 0.0)]);
}

#[test]
fn the_heatmap_is_drawn_in_the_format_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    for (name, signature) in [("cities.PNG", "PNG"), ("cities.svg", "<svg")] {
        let file = folder.path().join(name);
        spread(&["end_cities", "--out", file.to_str().unwrap()]);
        assert!(String::from_utf8_lossy(&fs::read(file).unwrap()[..100]).contains(signature));
    }
}

#[test]
fn strongholds_are_those_of_the_reference_table() {
    let mut listed = data("world/rings.csv");
    listed.retain(|row| row["version"] == "1.21.1");
    let chunk = |row: &crate::Row| (row["chunk_x"].clone(), row["chunk_z"].clone());
    let line = format!("spread strongholds {} --mc 1.21.1", listed[0]["seed"]);
    let found = table(&format!("{line} --radius 85000000"));
    assert_eq!(BTreeSet::from_iter(found.iter().map(chunk)), listed.iter().map(chunk).collect());
    assert_eq!((found.len(), &*found[0]["order"]), (128, "minecraft:stronghold"));
    let usual = table(&line);
    assert!(usual.len() >= 20 && usual[..] == found[..usual.len()]);

    let rings = &json("spread strongholds", &[])["rings"];
    assert_eq!([&rings[0]["attempts"], &rings[7]["attempts"]], [3, 9]);
}

#[test]
fn rings_say_when_their_biomes_are_unknown() {
    let pack = pack("data/minecraft/worldgen/noise_settings/overworld.json", "{}");
    let pack = ["--datapack", text(pack.path())];
    let said = outcome(&mut mansion("spread strongholds 1 --radius 2000", &pack));
    assert!(said.stderr.replace('\n', " ").contains("224 blocks"), "{}", said.stderr);
    assert!(refusal("spread strongholds 1 --mc 1.19.2", &pack).contains("exact biomes"));
}

#[test]
fn the_order_is_that_of_saved_fortresses_and_bastions() {
    let picks = data("world/picks.csv");
    for row in picks.iter().filter(|row| row["set"] == "nether_complexes").take(6) {
        let [x, z] = ["chunk_x", "chunk_z"].map(|key| 16 * row[key].parse::<i32>().unwrap());
        let line = format!("spread fortress {} --near {x},{z} --radius 1", row["seed"]);
        let names = row["order"]
            .replace('0', "minecraft:fortress")
            .replace('1', "minecraft:bastion_remnant");
        assert_eq!(table(&line)[0]["order"], names);
    }
    assert_eq!(table("spread villages 69 --mc 1.18.1")[0]["order"], "");
}

#[test]
fn mansions_have_the_verdicts_that_locate_gives() {
    let verdicts = |line| Vec::from_iter(table(line).iter().map(|row| row["verdict"].clone()));
    let found = verdicts("spread mansions 272 --radius 5000");
    assert!(found.contains(&"generates".into()));
    assert_eq!(found, verdicts("locate 272 --all --radius 5000"));
}
