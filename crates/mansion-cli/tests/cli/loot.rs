//! `mansion loot` and loot in queries, against `data/loot`.

use serde_json::Value;

use crate::{Row, answer, data, json, refusal, rows, table};

fn mansion_of(row: &Row) -> String {
    let (chunk, y) = (format!("{},{}", row["chunk_x"], row["chunk_z"]), &row["origin_y"]);
    format!("{} --mc {} --chunk {chunk} --y {y}", row["seed"], row["version"])
}

#[test]
fn the_table_has_the_loot_seeds_that_real_worlds_saved() {
    for chest in data("loot/real-chests.csv").iter().filter(|chest| chest["predicted"] == "true") {
        let ours = table(&format!("loot {}", mansion_of(chest)));
        let is_it = |row: &&Row| ["x", "y", "z"].iter().all(|&axis| row[axis] == chest[axis]);
        let row = ours.iter().find(is_it).expect("the chest is listed");
        assert_eq!([&row["loot_seed"], &row["grade"]], [&chest["loot_seed"], &chest["grade"]]);
    }
}

#[test]
fn the_json_has_the_allays_that_real_worlds_saved() {
    for cell in data("loot/real-allays.csv") {
        let read = json(&format!("check {}", mansion_of(&cell)), &[]);
        let landmarks = read["mansions"][0]["landmarks"].as_array().unwrap();
        let is_it = |it: &&Value| {
            ["x", "y", "z"].iter().all(|&axis| it[axis].as_i64() == cell[axis].parse().ok())
        };
        assert_eq!(landmarks.iter().find(is_it).unwrap()["allays"].to_string(), cell["allays"]);
    }
}

#[test]
fn a_query_a_count_and_the_table_agree() {
    let apples = |row: &&Row| row["item"] == "golden_apple";
    let stacks = table("loot 1234 --count 12");
    let located = table("locate 1234 --count 12 --show item:golden_apple");
    let checked = table("check 1234 --count 12 --room golden-apple>=2");
    for (mansion, checked) in located.iter().zip(&checked) {
        let own = stacks.iter().filter(|row| {
            row["chunk_x"] == mansion["chunk_x"] && row["chunk_z"] == mansion["chunk_z"]
        });
        let count: u32 = own.filter(apples).map(|row| row["count"].parse::<u32>().unwrap()).sum();
        assert_eq!(mansion["item:golden_apple"], count.to_string());
        assert_eq!(checked["matches"], (count >= 2).to_string());
    }
    assert!(checked.iter().any(|row| row["matches"] == "true"));
}

#[test]
fn a_searchs_hit_has_the_book() {
    for hit in rows(&answer("search mending --limit 2 --format csv --show book:mending", &[])) {
        let stacks = table(&format!("loot {} --at {},{}", hit["seed"], hit["x"], hit["z"]));
        let books = stacks.iter().filter(|row| row["enchantment"] == "mending").count();
        assert!(books > 0 && books.to_string() == hit["book:mending"]);
    }
}

#[test]
fn a_doubtful_chest_never_reads_as_a_fact() {
    let line = "272 --mc 1.13.2";
    assert!(answer(&format!("check {line} --room bone"), &[]).starts_with("Perhaps"));
    assert_eq!(table(&format!("locate {line} --room bone"))[0]["grade"], "doubtful");
    let said = answer(&format!("loot {line}"), &[]);
    let chests =
        json(&format!("check {line}"), &[])["mansions"][0]["summary"]["loot_chests"].clone();
    assert!(
        said.split_whitespace().filter(|&word| word == "perhaps").count() as u64
            >= chests.as_u64().unwrap()
    );
}

#[test]
fn a_pack_that_replaces_the_table_makes_the_loot_unknown() {
    let pack = crate::packs::pack("data/minecraft/loot_table/chests/woodland_mansion.json", "{}");
    let pack = ["--datapack", crate::text(pack.path())];
    let read = json("loot 272", &pack);
    assert_eq!(read["mansions"][0]["chests"][0]["items"], Value::Null);
    assert!(read["warnings"].to_string().contains("The loot is unknown"));
    assert!(answer("check 272 --room mending", &pack).starts_with("We can't tell"));
    assert!(answer("check 272", &pack).starts_with("Yes"));
    for command in ["locate 272 --room mending", "search mending", "odds mending"] {
        assert!(refusal(command, &pack).contains("woodland_mansion.json"), "{command}");
    }
}
