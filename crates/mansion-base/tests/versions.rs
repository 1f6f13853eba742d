//! The releases are those that Mojang has published.

use mansion_base::Version;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

#[test]
fn versions_are_read_as_players_write_them() {
    for typed in ["1.21.4", " 1.21.4\r\n", "v1.21.4", "Java Edition 1.21.4", "MC 1_21_4"] {
        assert_eq!(typed.parse::<Version>().unwrap().to_string(), "1.21.4");
    }
    assert_eq!("1.20.0".parse::<Version>().unwrap().to_string(), "1.20");
    assert!("1.21.9".parse::<Version>().unwrap() < "1.21.11".parse().unwrap());
}

#[test]
fn an_unknown_version_is_refused_with_the_known_range() {
    for typed in ["1.10.2", "1.21.12", "1.22", "26.4", "24w14a", "1.21-pre1", "21", "1.2", ""] {
        let message = typed.parse::<Version>().unwrap_err().to_string();
        assert!(message.contains("1.11 to 26.3"), "{message}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_a_known_version_or_an_error(text in "[0-9v._ ]{0,9}|\\PC*") {
        if let Ok(version) = text.parse::<Version>() {
            prop_assert!(Version::all().any(|known| known == version));
        }
    }
}
