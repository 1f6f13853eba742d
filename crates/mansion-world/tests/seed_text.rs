//! Typed seeds. The hashes are those of Java's `String.hashCode`.

use mansion_world::{SeedError, SeedNote, SeedText, Slip, Version};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str, version: &str) -> Result<SeedText, SeedError> {
    SeedText::parse(text, version.parse().unwrap())
}

fn slip(text: &str, version: &str) -> Slip {
    match read(text, version) {
        Err(SeedError::Ambiguous { slip, .. }) => slip,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn numbers_and_pasted_lines_need_no_note() {
    for (text, seed) in [
        ("-660667041762483759", -660667041762483759),
        ("-9223372036854775808", i64::MIN),
        ("+5", 5),
        ("007", 7),
        (" 123 \r\n", 123),
        ("１２", 12),
        ("-٤٢", -42),
        ("0", 0),
        ("Seed: [-4172144997902289642]", -4172144997902289642),
        ("Startwert: [7]", 7),
        ("Startwert: 7", 7),
        ("Graine : -7", -7),
        ("Ключ генератора: 7", 7),
        ("种子：[7]", 7),
        ("シード値：7", 7),
        ("Mbegu: 4172144997902289642", 4172144997902289642),
        ("[12:00:01] [Server thread/INFO]: Seed: [7]", 7),
        ("[12:00:01 INFO]: Semilla: 7\r\n", 7),
        ("Seed: [§a7§r]", 7),
        ("[12:00:01 INFO]: Seed: [\u{1b}[0;32;1m7\u{1b}[m]\u{1b}[m", 7),
        ("seed: -7", -7),
        ("SEED=\"7\"", 7),
        ("- LEVEL_SEED='7'", 7),
        ("level-seed=7", 7),
    ] {
        let read = read(text, "1.18.2").unwrap();
        assert_eq!((read.seed, read.note), (seed, None), "{text}");
        assert!(SeedText::is_explicit(text), "{text}");
    }
}

#[test]
fn ordinary_text_is_hashed_with_a_note() {
    for (text, seed) in [
        ("Glacier", 1772835215),
        ("level-seed=Glacier", 1772835215),
        ("level-seed=Hello\\!", -2137068113),
        ("level-seed=R\\u00e4ume", 82636987),
        ("level-seed=1,000", 46610997),
        ("Räume", 82636987),
        ("😀", 1772899),
        ("f5a5a608", 0),
        ("NaN", 78043),
    ] {
        let read = read(text, "26.3").unwrap();
        assert!(read.seed == seed && read.note.is_some(), "{text}: {read:?}");
    }
    // Java reads digits one UTF-16 unit at a time, so those that take two are text.
    for text in ["𝟏", "Route 66", "John 3:16", "12:30", "1-2-3", "Seedling", "infinity", "!!!"] {
        assert!(
            matches!(read(text, "26.3").unwrap().note, Some(SeedNote::Hashed { .. })),
            "{text}"
        );
    }
}

#[test]
fn a_number_with_anything_around_it_has_two_readings() {
    for text in [
        "**272**",
        "`272`",
        "\"272\"",
        "(272)",
        "#272",
        "272.",
        "272L",
        "272.0",
        "\u{A0}272",
        "\u{FEFF}272",
        "§a272",
        "Seed 272",
        "seed272",
        "my seed is 272",
        "Seed: **272**",
        "0x110",
        "Chapter: 272",
    ] {
        assert_eq!(slip(text, "26.3"), Slip::Seed(272), "{text}");
    }
    for (text, expected) in [
        ("Seed: [272] (1.21)", Slip::Seed(272)),
        ("<Steve> -4172144997902289642 is good", Slip::Seed(-4172144997902289642)),
        ("1,000", Slip::Seed(1000)),
        ("-1 234 567", Slip::Seed(-1234567)),
        ("\u{2212}5", Slip::Seed(-5)),
        ("Seed: Glacier", Slip::Seed(1772835215)),
        ("9223372036854775808", Slip::TooLarge(Some(i64::MIN))),
        ("99999999999999999999", Slip::TooLarge(None)),
        ("1e3", Slip::Rounded(Some(1000))),
        ("-2.49077E+18", Slip::Rounded(Some(-2490770000000000000))),
        ("1.21.4", Slip::Garbled),
    ] {
        assert_eq!(slip(text, "26.3"), expected, "{text}");
    }
}

#[test]
fn the_error_gives_both_readings_as_plain_numbers() {
    for (text, readings) in [
        ("16316043984291415074", [" -1641584858 ", " -2130700089418136542 "]),
        ("1,000", [" 46610997 ", " 1000 "]),
        ("1e3", [" 50271 ", " 1000 "]),
        ("0x10", [" 1546855 ", " 16 "]),
    ] {
        let said = read(text, "26.3").unwrap_err().to_string();
        assert!(readings.iter().all(|reading| said.contains(reading)), "{said}");
    }
}

#[test]
fn older_versions_did_not_trim() {
    assert_eq!(read("level-seed=7\r\n", "1.16.5").unwrap().seed, 7);
    assert_eq!(read("7\r\n", "1.16.5").unwrap().seed, 7);
    assert_eq!(slip(" 1", "1.18.1"), Slip::Seed(1));
    assert_eq!(SeedText::literal(" 1", Version::OLDEST).unwrap().seed, 32 * 31 + 49);
    assert_eq!(read("0", "1.12").unwrap().note, Some(SeedNote::OldZero));
    assert_eq!(read("Seed: 0", "1.12").unwrap().note, None);
    for empty in [" ", "level-seed="] {
        assert_eq!(read(empty, "1.11"), Err(SeedError::Empty));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_numbers_give_more_than_32_bits(text in r"\PC*|(level-seed=|seed)?[-+0-9.,eExL:\[\]\\u§ −１]{0,24}") {
        if let Ok(SeedText { seed, note: Some(note), .. }) = SeedText::parse(&text, Version::NEWEST) {
            prop_assert!(i32::try_from(seed).is_ok());
            prop_assert!(note.to_string().contains(&seed.to_string()));
        }
    }

    #[test]
    fn a_number_among_marks_is_never_hashed_in_silence(
        number: i64,
        before in r#"[*_`"'(<~ ]{0,3}(Seed)?[:= ]{0,2}"#,
        after in r#"[*_`"')>~.,! ]{0,3}"#,
    ) {
        match SeedText::parse(&format!("{before}{number}{after}"), Version::NEWEST) {
            Ok(read) => prop_assert_eq!(read.seed, number),
            Err(error) => prop_assert!(error.to_string().contains(&number.to_string())),
        }
    }
}
