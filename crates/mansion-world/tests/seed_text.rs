//! Typed seeds. The hashes are those of Java's `String.hashCode`.

use mansion_layout::Version;
use mansion_world::{EmptySeed, SeedNoteKind as Kind, SeedText};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str, version: &str) -> (i64, Option<Kind>) {
    let read = SeedText::parse(text, version.parse().unwrap()).unwrap();
    (read.seed, read.note.map(|note| note.kind()))
}

fn probably(likely: i64) -> Kind {
    Kind::LooksLikeNumber { likely: Some(likely) }
}

#[test]
fn numbers_need_no_note() {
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
        ("种子：[7]", 7),
        ("[12:00:01] [Server thread/INFO]: Seed: [7]", 7),
        ("seed: -7", -7),
        ("level-seed=7", 7),
    ] {
        assert_eq!(read(text, "1.18.2"), (seed, None), "{text}");
    }
}

#[test]
fn anything_else_is_hashed_with_a_note() {
    for (text, seed, kind) in [
        ("Glacier", 1772835215, Kind::Hashed),
        ("level-seed=Glacier", 1772835215, Kind::Hashed),
        ("Seed 272", 1052827774, probably(272)),
        ("Räume", 82636987, Kind::Hashed),
        ("😀", 1772899, Kind::Hashed),
        ("f5a5a608", 0, Kind::Hashed),
        ("NaN", 78043, Kind::Hashed),
        ("9223372036854775808", -1773151197, Kind::OutOfRange { signed_twin: Some(i64::MIN) }),
        ("1,000", 46610997, probably(1000)),
        ("0x10", 1546855, probably(16)),
        ("1e3", 50271, Kind::Exponent),
        ("1.5", 48568, Kind::LooksLikeNumber { likely: None }),
        ("\u{2212}5", 270435, probably(-5)),
        ("\u{A0}123", 4815250, probably(123)),
    ] {
        assert_eq!(read(text, "26.3"), (seed, Some(kind)), "{text}");
    }
    // Java reads digits one UTF-16 unit at a time, so those that take two are text.
    assert_eq!(read("𝟏", "26.3").1, Some(Kind::Hashed));
}

#[test]
fn warnings_name_what_was_meant() {
    let note = |text| SeedText::parse(text, Version::NEWEST).unwrap().note.unwrap();
    let twin = note("16316043984291415074").to_string();
    assert!(twin.contains("-1641584858") && twin.ends_with("meant -2130700089418136542"));
    assert!(note("-2.49077E+18").to_string().contains("lost"));
    assert!(note("1,000").is_warning() && !note("Glacier").is_warning());
}

#[test]
fn older_versions_did_not_trim() {
    assert_eq!(
        read("level-seed=7\r\n", "1.16.5"),
        (7, None),
        "a line's end is no part of its seed"
    );
    assert_eq!(read(" 1", "1.18.1"), (32 * 31 + 49, Some(probably(1))));
    assert_eq!(read("0", "1.12"), (0, Some(Kind::OldZero)));
    assert_eq!(read("Seed: 0", "1.12"), (0, None));
    assert_eq!(SeedText::parse(" ", Version::OLDEST), Err(EmptySeed));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_numbers_give_more_than_32_bits(text in r"\PC*|[-+0-9.,eExL:\[\] −１]{0,24}") {
        if let Ok(SeedText { seed, note: Some(note), .. }) = SeedText::parse(&text, Version::NEWEST) {
            prop_assert!(i32::try_from(seed).is_ok());
            prop_assert!(note.to_string().contains(&seed.to_string()));
        }
    }
}
