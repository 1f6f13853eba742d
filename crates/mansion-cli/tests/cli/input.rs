//! Input as people give it. The seeds are those that Java's `parseLong` and `hashCode` give.

use std::{
    io::Read,
    process::{Command, Stdio},
};

use crate::{answer, json, mansion, outcome, refusal};

#[test]
fn seeds_are_read_as_the_game_reads_them() {
    for (typed, seed) in [
        ("-660667041762483759", "-660667041762483759"),
        ("+5", "5"),
        ("007", "7"),
        (" 123 ", "123"),
        ("１２", "12"),
        ("Glacier", "1772835215"),
        ("lost", "3327780"),
        ("Räume", "82636987"),
        ("😀", "1772899"),
        ("f5a5a608", "0"),
        ("Seed: [-4172144997902289642]", "-4172144997902289642"),
        ("[12:00:01] [Server thread/INFO]: Startwert: 272", "272"),
        (r"level-seed=Hello\!", "-2137068113"),
    ] {
        let said = outcome(&mut mansion("--radius 0 --format json", &[typed]));
        assert!(said.stdout.contains(&format!("\"seed\": \"{seed}\"")), "{typed}: {}", said.stderr);
        assert_eq!(said.stderr, "");
    }
    assert_eq!(json("Startwert: 272 --radius 0", &[])["seed"], "272");
    assert!(answer("Glacier", &[]).contains("1772835215"));
    assert_eq!(json("Seed: [-42] --radius 0", &[])["seed"], "-42");
}

#[test]
fn a_seed_with_two_readings_is_an_error_that_gives_both() {
    for (typed, readings) in [
        ("16316043984291415074", [" -1641584858 ", " -2130700089418136542 "]),
        ("1,234,567", [" -356695006 ", " 1234567 "]),
        ("\u{2212}5", [" 270435 ", " -5 "]),
        ("\u{A0}123", [" 4815250 ", " 123 "]),
    ] {
        let said = refusal("check", &[typed]);
        assert!(readings.iter().all(|reading| said.contains(reading)), "{said}");
    }
}

#[test]
fn a_seed_maps_link_gives_the_seed_version_and_place() {
    let link = "https://maps.example/seed-map#seed=272&platform=java_1_21_4&dimension=overworld&x=1800&z=-4400&zoom=0.5";
    let fields =
        |read: serde_json::Value| ["seed", "version", "near"].map(|it| read[it].to_string());
    assert_eq!(
        fields(json("check", &[link])),
        [r#""272""#, r#""1.21.4""#, r#"{"x":1800,"z":-4400}"#]
    );
    let outranked = json("check --mc 1.20.4 --near 5,6", &[link]);
    assert_eq!(fields(outranked), [r#""272""#, r#""1.20.4""#, r#"{"x":5,"z":6}"#]);
    let own = "file:///index.html#seed=272&mc=1.21.4&type=large-biomes&salt=7&near=1800,-4400";
    let flags = "check 272 --mc 1.21.4 --world-type large-biomes --salt 7 --near 1800,-4400";
    assert_eq!(json("check", &[own])["mansions"], json(flags, &[])["mansions"]);
    let place = "/execute in minecraft:overworld run tp @s 583.50 70.00 4135.20 12.00 3.00";
    assert!(refusal("check", &[place]).contains("--near"));
    assert!(refusal("check", &["https://maps.example/"]).contains("no `seed=`"));
}

#[test]
fn a_place_in_another_dimension_serves_where_it_can() {
    let line = |dimension| format!("/execute in minecraft:{dimension} run tp @s 72.9 70 516.9 0 0");
    let found = json("check 272", &["--at", &line("the_nether")]);
    assert_eq!((&found["near"]["x"], &found["mansions"][0]["distance"]), (&583.into(), &0.into()));
    assert!(refusal("check 272 --near", &[&line("the_end")]).contains("in the End"));
    assert_eq!(json("spread end_cities 1", &["--near", &line("the_end")])["near"]["z"], 516);
}

#[test]
fn a_place_needs_no_quotes() {
    let expected = answer("check 69 --mc 1.20 --at 528,-3392", &[]);
    for place in [
        "528 -3392",
        "528, ~, -3392",
        "Block: 528 63 -3392 [0 15 0]",
        "[12:34:56] [Server thread/INFO]: Located Mansion at 528 (y?) -3392",
        "/execute in minecraft:overworld run tp @s 528.74 113.07 -3391.41 -344.10 34.35",
        "The nearest minecraft:mansion is at [528, ~, -3392] (3432 blocks away)",
    ] {
        assert_eq!(answer(&format!("check 69 --at {place} --mc 1.20"), &[]), expected);
        assert_eq!(answer("--mc 1.20 69 --at", &[place]), expected);
    }
}

#[test]
fn options_take_any_letter_case_and_separator() {
    for world_type in ["large_biomes", "largeBiomes", "Large Biomes", "minecraft:large_biomes"] {
        assert_eq!(
            json("check 1 --radius 1,000", &["--world-type", world_type])["world_type"],
            "large-biomes"
        );
    }
    assert_eq!(answer("rooms --format CSV", &[]).lines().count(), 53);
}

#[test]
fn bad_arguments_say_what_to_do() {
    for (line, advice) in [
        ("check 1 --mc 1.10", "1.11 to 26.3"),
        ("check 1 --mc 24w14a", "1.11 to 26.3"),
        ("check 1 --count 0", "from 1 to"),
        ("check 1 --radius -5", "from 0 to"),
        ("check 1 --near 40000000,0", "world border"),
        ("check 1 --world-type flat", "large-biomes"),
        ("check 1 --room lava@4", "floors 1, 2 and 3"),
        ("check no/such/save", "does not exist"),
        ("report --mansions 0", "from 1 to"),
        ("AC/DC", "give it as 62072204"),
        ("272 --version 1.20", "with --mc"),
        ("272 --mc 1.21.50", "Bedrock"),
        ("locate 272 --at 5,5", "take --near"),
        ("-2.49077E+18", "is lost"),
        ("my cool seed", "put quotes"),
        ("reprot", "report"),
        ("odds lava --datapack no/such/pack", "no/such/pack"),
        ("rooms --datapack no/such/pack", "no/such/pack"),
        ("check 1 --room lava@1>12", "no mansion can match"),
        ("check 1 --salt 5000000123", "32 bits"),
        ("check 1 --y 9000", "no height"),
        ("locate 1 --show evokr", "`evoker`"),
        ("search lava --near me", "give `spawn`"),
        ("guess no-such-sketch.txt", "can't read"),
    ] {
        assert!(refusal(line, &[]).contains(advice), "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_mansion"))
        .args("locate 1 --all --radius 30000000 --format json".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
