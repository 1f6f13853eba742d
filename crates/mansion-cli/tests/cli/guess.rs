//! `guess`: reading a sketch, and its places in the world's blocks.

use serde_json::Value;

use crate::{Outcome, Row, data, mansion, outcome};

const HALLWAY: &str = "....#####\n....###.#\n....#..EE\n....#..EE\n#######.#\n......###\n";

fn guess(sketch: impl Into<Vec<u8>>, more: &[&str]) -> Outcome {
    outcome(mansion("guess -", more).write_stdin(sketch))
}

fn json(sketch: impl Into<Vec<u8>>, more: &[&str]) -> Value {
    let said = guess(sketch, &[more, &["--format", "json"]].concat());
    serde_json::from_str(&said.stdout).expect(&said.stderr)
}

fn refusal(sketch: &str, more: &[&str]) -> String {
    let Outcome { status, stdout, stderr } = guess(sketch, more);
    assert_eq!((status, &*stdout), (2, ""), "{stderr}");
    stderr
}

fn number(row: &Row, column: &str) -> i64 {
    row[column].parse().unwrap()
}

/// The floor of `lava` with an `x` for the cells of that room, and nothing said of the others.
fn sketch_of(plan: &Row, lava: &Row) -> String {
    let mut rows: Vec<String> =
        plan["floors_1_2"].split('/').map(|row| row.replace('r', ".")).collect();
    let (col, row) = (number(lava, "col") as usize, number(lava, "row") as usize);
    rows[row..row + 2].iter_mut().for_each(|row| row.replace_range(col..col + 2, "xx"));
    format!("floor {}\n{}", lava["floor"], rows.join("\n"))
}

/// The diamond blocks are those of `data/layout`, whose origins lie 7 blocks into their chunks, at
/// y 64. The front door is 7 blocks east and 7 south of that, before the mansion is turned.
#[test]
fn the_place_to_dig_is_beside_the_real_diamond_block() {
    let (plans, rooms) = (data("layout/mansions.csv"), data("layout/mansion-rooms.csv"));
    let is_lava = |row: &&Row| row["template"] == "2x2_s1";
    let mut fronts = Vec::new();
    for diamond in data("layout/mansion-landmarks.csv").iter().filter(is_lava) {
        let plan = plans.iter().find(|plan| plan["id"] == diamond["id"]).unwrap();
        let lavas: Vec<&Row> =
            rooms.iter().filter(is_lava).filter(|room| room["id"] == plan["id"]).collect();
        let [lava] = lavas[..] else { continue };
        if lava["floor"] == "3" {
            continue;
        }
        let (front, yaw, east, south) = match &*plan["rotation"] {
            "NONE" => ("east", 92, 7, 7),
            "CLOCKWISE_90" => ("south", -170, -7, 7),
            "CLOCKWISE_180" => ("west", 630, -7, -7),
            _ => ("north", -4, 7, -7),
        };
        fronts.push(front);
        let x = 16 * number(plan, "chunk_x") + 7 + east;
        let z = 16 * number(plan, "chunk_z") + 7 + south;

        let sketch = sketch_of(plan, lava);
        let typed = json(&*sketch, &["--door", &format!("{x},65,{z}"), "--door-faces", front]);
        let [x, z] = [x, z].map(|axis| axis as f64 + 0.5);
        let copied =
            format!("/execute in minecraft:overworld run tp @s {x} 65.00 {z} {yaw}.25 8.0");
        assert_eq!(json(&*sketch, &["--door", &copied]), typed);
        assert_eq!(typed["notes"], Value::Array(Vec::new()));

        let place = &typed["places"][0];
        let from_diamond =
            |axis: &str| (place[axis].as_i64().unwrap() - number(diamond, axis)).abs();
        assert_eq!(["x", "y", "z"].map(from_diamond), [4, 3, 4], "{}", plan["id"]);

        // The way ends in the wall, 4 blocks short of the cell's middle.
        let (dig, mut end) = (&place["dig"], [0, 0]);
        let legs = dig["legs"].as_array().unwrap();
        for (number, leg) in (1..).zip(legs) {
            let blocks = leg["blocks"].as_i64().unwrap() + if number == legs.len() { 4 } else { 0 };
            match leg["facing"].as_str().unwrap() {
                "east" => end[0] += blocks,
                "west" => end[0] -= blocks,
                "south" => end[1] += blocks,
                _ => end[1] -= blocks,
            }
        }
        let way =
            ["x", "z"].map(|axis| place[axis].as_i64().unwrap() - dig[axis].as_i64().unwrap());
        assert_eq!(end, way);
    }
    fronts.sort_unstable();
    fronts.dedup();
    assert_eq!(fronts.len(), 4);
}

/// A separate prototype of the exact sums gave the chance.
#[test]
fn standard_input_is_read_in_any_encoding() {
    let sketch = format!("\u{FEFF}{}", HALLWAY.to_lowercase().replace('\n', "\r\n"));
    let utf16: Vec<u8> = sketch.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [sketch.into_bytes(), utf16] {
        let lava = json(bytes, &[])["floors"][0]["lava"].as_f64();
        assert_eq!(format!("{:.10}", lava.unwrap()), "0.3344067969");
    }
    assert!(refusal(&"\n".repeat(1 << 20), &[]).contains("limit"));
}

#[test]
fn a_mistake_is_named() {
    let said = refusal(&HALLWAY.replace("#######", "##.####"), &[]);
    assert!(said.contains("1 cell:\n  row 5, column 3 is `#`, not `.`"), "{said}");
    let said = refusal(&HALLWAY.replace("#######", "########"), &[]);
    assert!(said.contains("Row 5 has 10 cells, and the others have 9."), "{said}");
    let said =
        refusal("#####rxxx\n#r###rxxx\nEErr#rrrx\nEErr#rrrr\n#r#######\n###rrrrrr\nrrrrrrrrr", &[]);
    assert!(said.contains("one fits its mirror image"), "{said}");
}

#[test]
fn a_door_needs_a_clear_direction() {
    let copied = |dimension, yaw| format!("/execute in {dimension} run tp @s 590 63 4142 {yaw} 0");
    for (door, advice) in [
        ("590,4142".into(), "--door-faces"),
        ("The nearest minecraft:mansion is at [576, ~, 4128] (4168 blocks away)".into(), "doorway"),
        (copied("minecraft:overworld", 45), "between two directions"),
        (copied("minecraft:the_nether", 90), "not in the Overworld"),
    ] {
        assert!(refusal(HALLWAY, &["--door", &door]).contains(advice), "{door}");
    }
    let bedrocks = ["--door", "Position: 591, 63, 4143", "--door-faces", "E"];
    assert!(refusal(HALLWAY, &bedrocks).contains("--edition bedrock"));

    let astray = guess(HALLWAY, &["--door", "583,4142", "--door-faces", "east"]);
    assert!(astray.status == 0 && astray.stderr.contains("590,4142"), "{}", astray.stderr);
    let looking_out = guess(HALLWAY, &["--door", &copied("minecraft:overworld", -90)]).stderr;
    assert!(looking_out.contains("would face east"), "{looking_out}");
}

#[test]
fn a_cropped_sketch_gets_no_negative_row_or_column() {
    let said = guess("#..EE\n#..EE\n###.#\n", &[]).stdout;
    assert!(said.contains("blocks ahead") && !said.replace("--door", "").contains('-'), "{said}");
}
