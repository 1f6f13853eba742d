//! `check`, `plan`, `locate` and `odds`, against `data/real` and `data/layout`.

use serde_json::{Value, json};

use crate::{Row, answer, data, json, mansion, outcome, refusal, table};

fn world(row: &Row) -> String {
    let world_type = row.get("world_type").map_or("default", String::as_str);
    format!("{} --mc {} --world-type {world_type}", row["seed"], row["version"])
}

fn start_corner(row: &Row) -> [i32; 2] {
    ["chunk_x", "chunk_z"].map(|axis| 16 * row[axis].parse::<i32>().unwrap())
}

#[test]
fn plan_gives_the_rooms_that_real_worlds_saved() {
    let rooms = data("real/mansion-rooms.csv");
    for real in data("real/mansions.csv") {
        let [x, z] = start_corner(&real);
        let line = format!("plan {} --at {},{}", world(&real), x - 40, z + 40);
        let plan = table(&line);
        let pick = |row: &Row, columns: [&str; 6]| columns.map(|column| row[column].clone());
        let ours = plan.iter().map(|row| {
            pick(row, ["template", "anchor_x", "anchor_y", "anchor_z", "rotation", "mirror"])
        });
        let saved = rooms.iter().filter(|row| row["id"] == real["id"]);
        let saved = saved.map(|row| pick(row, ["template", "x", "y", "z", "rotation", "mirror"]));
        assert_eq!(ours.collect::<Vec<_>>(), saved.collect::<Vec<_>>(), "{line}");
    }
}

#[test]
fn check_gives_the_landmarks_and_a_way_to_each_secret_room() {
    let landmarks = data("layout/mansion-landmarks.csv");
    for row in data("layout/mansions.csv").iter().filter(|row| row["note"].contains("lava")) {
        let line =
            format!("check {} --chunk {},{} --y 64", world(row), row["chunk_x"], row["chunk_z"]);
        let document = json(&line, &[]);
        let found = &document["mansions"][0];
        assert_eq!((&document["seed"], &found["matches"]), (&json!(row["seed"]), &json!(true)));

        let columns = ["template", "kind", "x", "y", "z"];
        let ours = found["landmarks"]
            .as_array()
            .unwrap()
            .iter()
            .map(|mark| columns.map(|c| mark[c].to_string().replace('"', "")));
        let listed = landmarks
            .iter()
            .filter(|mark| mark["id"] == row["id"])
            .map(|mark| columns.map(|c| mark[c].clone()));
        assert_eq!(ours.collect::<Vec<_>>(), listed.collect::<Vec<_>>());

        let number = |value: &Value| value.as_i64().unwrap();
        for room in found["secret_rooms"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|room| room["template"] == "2x2_s1")
        {
            let mut offset =
                ["x", "z"].map(|axis| number(&room["dig"][axis]) - number(&room[axis]));
            for leg in room["dig"]["legs"].as_array().unwrap() {
                let way = ["west", "east", "north", "south"]
                    .iter()
                    .position(|way| leg["facing"] == *way)
                    .unwrap();
                offset[way / 2] += number(&leg["blocks"]) * [-1, 1][way % 2];
            }
            // A lava room's inside is 15 blocks across, so its walls are 8 from its middle.
            assert_eq!(offset.map(i64::abs).into_iter().max(), Some(8), "{line}");
        }
        assert!(answer(&line, &[]).starts_with("Yes"));
    }
}

#[test]
fn the_nearest_mansion_to_a_real_one_is_that_one() {
    // One of them lies beyond the world border, where `locate` stops.
    let is_inside = |real: &&Row| start_corner(real).iter().all(|axis| axis.abs() < 30_000_000);
    for real in data("real/mansions.csv").iter().filter(is_inside) {
        let [x, z] = start_corner(real);
        let nearest = &table(&format!("locate {} --near {x},{z} --count 3", world(real)))[0];
        assert_eq!(
            [&nearest["chunk_x"], &nearest["chunk_z"]],
            [&real["chunk_x"], &real["chunk_z"]]
        );
        assert!(nearest["y"].is_empty() || nearest["y"] == real["origin_y"]);
    }
}

#[test]
fn locate_and_check_agree_on_which_mansions_match() {
    let checked = table("check 1234 --radius 60000 --room secret>=4");
    let matching = checked.iter().filter(|row| row["matches"] == "true").map(|row| &row["x"]);
    let located = table("locate 1234 --radius 60000 --room secret>=4 --threads 3");
    assert!(located.len() > 3 && located.iter().map(|row| &row["x"]).eq(matching));
    let all = table("locate 1234 --radius 60000 --all");
    assert_eq!(
        all.iter().filter(|row| ["generates", "uncertain"].contains(&&*row["verdict"])).count(),
        checked.len()
    );
}

/// The entrance template has its opening 7 east and 7 south of the origin, one above the floor.
#[test]
fn check_sums_the_mansion_up_and_gives_the_way_there() {
    let landmarks = data("layout/mansion-landmarks.csv");
    let mansions = data("layout/mansions.csv");
    let is_unturned = |row: &&Row| row["note"].contains("lava") && row["rotation"] == "NONE";
    let row = mansions.iter().find(is_unturned).unwrap();
    let line = format!("check {} --chunk {},{} --y 64", world(row), row["chunk_x"], row["chunk_z"]);
    let found = &json(&line, &[])["mansions"][0];
    for kind in ["loot_chest", "evoker", "vindicator", "allay_cell"] {
        let listed =
            landmarks.iter().filter(|mark| mark["id"] == row["id"] && mark["kind"] == kind);
        assert_eq!(found["summary"][format!("{kind}s")], listed.count(), "{kind}");
    }
    let [x, z] = start_corner(row).map(|corner| corner + 14);
    assert_eq!(found["door"], json!({"x": x, "y": 65, "z": z}));
    assert_eq!(found["nether"], json!({"x": x.div_euclid(8), "z": z.div_euclid(8)}));
    assert!(answer(&line, &[]).contains(&format!("/tp @s {x} 65 {z}")));
}

#[test]
fn after_a_no_comes_the_match_that_is_nearest_to_the_player() {
    for near in ["0,0", "-20000,7000"] {
        let nearest = &table(&format!("locate 50 --near {near} --room lava --count 1"))[0];
        let read = json(&format!("check 50 --near {near}"), &[]);
        assert_eq!(read["matches"], false);
        assert_eq!(read["nearest_match"]["distance"].to_string(), nearest["distance"]);
    }
}

#[test]
fn show_adds_a_count_under_each_name() {
    let rooms = table("plan 1234 --count 5");
    let shown = "--count 5 --show secret,x --show 1x1_as1,secret@3";
    for command in ["locate", "check"] {
        for row in table(&format!("{command} 1234 {shown}")) {
            let own = || {
                rooms.iter().filter(|room| {
                    [&room["chunk_x"], &room["chunk_z"]] == [&row["chunk_x"], &row["chunk_z"]]
                })
            };
            let secret = || own().filter(|room| room["secret"] == "true");
            let x_rooms = own().filter(|room| room["template"] == "1x1_as1").count();
            let counts = [
                secret().count(),
                secret().filter(|room| room["floor"] == "3").count(),
                x_rooms,
                x_rooms,
            ];
            assert_eq!(
                ["secret", "secret@3", "x-room", "1x1_as1"]
                    .map(|name| row[name].parse::<usize>().unwrap()),
                counts
            );
        }
    }
    assert_eq!(json("locate 272 --show lava", &[])["mansions"][0]["lava"], 1);
    assert_eq!(json("search lava>=2 --limit 1 --show lava", &[])["hits"][0]["lava"], 2);
    let piped = outcome(&mut mansion("search lava --limit 1 --show lava", &[]));
    assert!(piped.stdout.trim().parse::<i64>().is_ok() && piped.stderr.contains("--show"));
}

#[test]
fn quiet_answers_by_exit_status_alone() {
    let lava = "check -4653889645294772738 --chunk 32,41 --quiet";
    for (line, status) in
        [(lava, 0), (&format!("{lava} --room lava@3"), 1), ("check 1 --radius 0 -q", 1)]
    {
        let quiet = outcome(&mut mansion(line, &[]));
        assert_eq!((quiet.status, quiet.stdout + &quiet.stderr), (status, String::new()), "{line}");
    }
}

#[test]
fn doubts_are_spelled_out() {
    assert!(
        answer("check 1 --radius 0", &[]).starts_with("No: there is no mansion within 0 blocks")
    );
    assert!(answer("check -4653889645294772738 --at 519,663", &[]).contains("--world-type"));
    assert_eq!(json("check 1 --chunk 0,0", &[])["mansions"][0]["verdict"], "unchecked");
    assert!(refusal("check 69 --at 1200,1200", &[]).contains("nearest attempt"));
    assert!(refusal("check 1 --mc 1.20 --room allium", &[]).contains("1.21.6"));
    assert!(refusal("locate 1 --room lava>12", &[]).contains("at most"));
    assert!(
        answer("check 272 --radius 4200 --room obsidian", &[]).starts_with("No: the only mansion")
    );
    assert!(answer("locate 5348024557506137 --count 1", &[]).contains("3 lava rooms"));
}

#[test]
fn text_fits_80_columns_without_colour() {
    for command in ["check", "plan", "loot", "check --count 40", "locate"] {
        for world in ["-9170954341078060951 --near -29990000,-29990000", "Glacier --mc 1.12.2"] {
            let said = answer(&format!("{command} {world}"), &[]);
            assert!(
                said.lines().all(|line| line.chars().count() <= 80) && !said.contains('\u{1b}'),
                "{said}"
            );
        }
    }
}

/// The exact figure comes from a separate prototype of the sums.
#[test]
fn odds_say_whether_they_are_exact() {
    let lava = json("odds", &["Lava Room"]);
    assert_eq!(
        (format!("{:.10}", lava["probability"].as_f64().unwrap()), &lava["exact"]),
        ("0.0371452725".into(), &json!(true))
    );
    let both = json("odds lava and evoker --mansions 20k", &[]);
    let [low, chance, high] =
        ["ci_low", "probability", "ci_high"].map(|field| both[field].as_f64().unwrap());
    assert!(both["exact"] == false && low < chance && chance < high);
    assert!(answer("odds floors=2 and evoker --mansions 1000", &[]).contains("may still exist"));
    assert!(answer("odds allium --mc 1.20.4", &[]).contains("1.21.6"));
    assert_eq!(table("odds floors=2 --mc 1.20")[0]["version"], "Java 1.20");
}
