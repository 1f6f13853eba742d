//! The releases are those that Mojang has published.

use mansion_base::{Change, Edition, Version, VersionName};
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

#[test]
fn bedrock_has_its_own_numbers() {
    let read = |typed| VersionName::new(typed).in_edition(Edition::Bedrock);
    for (typed, shown) in [
        ("1.21.60", "1.21.60"),
        ("v1.21.51.02", "1.21.51"),
        ("bedrock_1_21_90", "1.21.90"),
        ("Bedrock Edition 1.18.0", "1.18"),
        ("1.26.52", "26.52"),
        ("26.0", "26.0"),
        ("26.3", "26.3"),
    ] {
        assert_eq!(read(typed).unwrap().to_string(), shown);
    }
    for typed in ["1.12.2", "1.16.5", "1.20.6", "1.21.4", "1.21.11", "26.1.2", "java 1.21.2"] {
        assert_eq!(read(typed).unwrap_err().is_only_in(), Some(Edition::Java), "{typed}");
    }
    for typed in ["1.14.60", "26.53", "1.22.0", "1.21.255"] {
        assert!(read(typed).unwrap_err().to_string().contains("1.16 to 26.52"), "{typed}");
    }
    for typed in ["1.21.60", "26.10", "1.26.3"] {
        assert_eq!(typed.parse::<Version>().unwrap_err().is_only_in(), Some(Edition::Bedrock));
    }
}

#[test]
fn the_same_number_is_another_release_in_each_edition() {
    let [java, bedrock] = ["26.3", "bedrock 26.3"].map(|it| it.parse::<Version>().unwrap());
    assert!(java != bedrock && java.partial_cmp(&bedrock).is_none());
    assert!(java.has(Change::SulfurCaves) && !bedrock.has(Change::SulfurCaves));
    for release in Edition::ALL.into_iter().flat_map(Edition::releases) {
        assert_eq!(release.label().parse(), Ok(release));
        assert_eq!(release.short_label().parse(), Ok(release));
    }
}

#[test]
fn editions_are_read_as_players_name_them() {
    for typed in ["bedrock", " Bedrock Edition ", "BE", "MCPE", "pocket"] {
        assert_eq!(typed.parse(), Ok(Edition::Bedrock), "{typed}");
    }
    assert_eq!("JAVA".parse(), Ok(Edition::Java));
    assert!(["", "beta", "bedrock 1.21"].iter().all(|typed| typed.parse::<Edition>().is_err()));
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
