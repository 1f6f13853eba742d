//! Input as people give it. The seeds are those that Java's `parseLong` and `hashCode` give.

use std::{
    io::{Read, Write},
    process::{Command, Stdio},
};

use crate::{answer, json, mansion, outcome, refusal, text};

#[test]
fn seeds_are_read_as_the_game_reads_them() {
    for (typed, seed, warning) in [
        ("-660667041762483759", "-660667041762483759", None),
        ("+5", "5", None),
        ("007", "7", None),
        (" 123 ", "123", None),
        ("１２", "12", None),
        ("Glacier", "1772835215", None),
        ("Räume", "82636987", None),
        ("😀", "1772899", None),
        ("f5a5a608", "0", None),
        ("Seed: [-4172144997902289642]", "-4172144997902289642", None),
        ("9223372036854775808", "-1773151197", Some("out of range")),
        ("16316043984291415074", "-1641584858", Some("-2130700089418136542")),
        ("1,000", "46610997", Some("1000")),
        ("1e3", "50271", Some("not a plain number")),
        ("0x10", "1546855", Some("not a plain number")),
        ("\u{2212}5", "270435", Some("meant -5")),
        ("\u{A0}123", "4815250", Some("meant 123")),
    ] {
        let said = outcome(&mut mansion("--radius 0 --format json", &[typed]));
        assert!(said.stdout.contains(&format!("\"seed\": \"{seed}\"")), "{typed}: {}", said.stderr);
        assert!(
            warning.map_or(said.stderr.is_empty(), |words| said.stderr.contains(words)),
            "{typed}"
        );
    }
    assert!(answer("Glacier", &[]).contains("1772835215"));
    assert_eq!(json("Seed: [-42] --radius 0", &[])["seed"], "-42");
}

#[test]
fn a_place_needs_no_quotes() {
    let expected = answer("check 69 --mc 1.20 --at 528,-3392", &[]);
    for place in [
        "528 -3392",
        "528, ~, -3392",
        "/execute in minecraft:overworld run tp @s 528.74 113.07 -3392.41 -344.10 34.35",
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
fn a_bare_version_warns_only_where_the_answer_could_differ() {
    for (line, warns) in [
        ("check 1 --mc 1.21", true),
        ("check 1 --mc 1.21.0", false),
        ("check 1 --mc 1.20", false),
        ("rooms --mc 1.21", true),
        ("rooms --mc 1.16", false),
    ] {
        assert_eq!(
            outcome(&mut mansion(line, &[])).stderr.contains("first release"),
            warns,
            "{line}"
        );
    }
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
        ("guess no-such-sketch.txt", "can't read"),
    ] {
        assert!(refusal(line, &[]).contains(advice), "{line}");
    }
}

#[test]
fn a_save_gives_the_answer_of_its_seed_and_version() {
    let level = fastnbt::nbt!({"Data": {
        "RandomSeed": 31415926535_i64,
        "generatorName": "default",
        "LevelName": "\u{1b}[2J",
        "Version": {"Name": "1.12.2", "Snapshot": 0_i8},
    }});
    let save = tempfile::tempdir().unwrap();
    let file = std::fs::File::create(save.path().join("level.dat")).unwrap();
    flate2::write::GzEncoder::new(file, Default::default())
        .write_all(&fastnbt::to_bytes(&level).unwrap())
        .unwrap();

    let folder = text(save.path());
    assert_eq!(
        json("check", &[folder])["mansions"],
        json("check 31415926535 --mc 1.12.2", &[])["mansions"]
    );
    assert_eq!(json("check --mc 1.16.5", &[folder])["version"], "1.16.5");
    let said = answer("", &[folder]);
    assert!(said.contains("older version") && !said.contains('\u{1b}'), "{said}");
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
