//! The sieve, which drops plans unfinished, against whole mansions from the plain generator.

use std::sync::LazyLock;

use mansion_base::simd;
use mansion_query::{AnyQuery, Count, LayoutSeed, Mansion, Subject, Version};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

/// The layout seed of a mansion with no floor 3.
const TWO_FLOORS: u64 = 16775836036314;

struct Sample {
    version: Version,
    seeds: Vec<LayoutSeed>,
    mansions: Vec<Mansion>,
}

static SAMPLES: LazyLock<[Sample; 3]> = LazyLock::new(|| {
    ["26.3", "1.12.2", "bedrock 1.21.60"].map(|name| {
        let bits = (1..1500u64).map(|index| index.wrapping_mul(0xD134_2543_DE82_EF95) >> 16);
        let seed = |bits| match name.starts_with("bedrock") {
            true => LayoutSeed::from_region_seed(bits as u32),
            false => LayoutSeed::from_bits(bits),
        };
        let (version, seeds) =
            (name.parse().unwrap(), Vec::from_iter(bits.chain([TWO_FLOORS]).map(seed)));
        let mansions = seeds.iter().map(|&seed| Mansion::generate(seed, version)).collect();
        Sample { version, seeds, mansions }
    })
});

/// A term about any subject. Its number is one that the sample has, and often the most extreme,
/// where a bound that is one too tight shows.
fn term(sample: &'static Sample) -> impl Strategy<Value = String> {
    let all = Vec::from_iter(Subject::all().filter(|it| it.loot().is_none()).map(Subject::name));
    let broad = [
        "lava",
        "secret",
        "1x1",
        "1x2",
        "2x2",
        "rooms",
        "evoker",
        "vindicator",
        "loot-chest",
        "cells",
    ];
    let name = prop_oneof![select(all), select(broad.map(String::from).to_vec())];
    let sign = select(vec!["=", "!=", "<", "<=", ">", ">="]);
    (name, "(@[1-3])?", sign, 0..3, any::<Index>()).prop_map(|(name, floor, sign, end, index)| {
        let name = if name == "floors" { name } else { name + &floor };
        let count = Count::parse(&name, sample.version).unwrap();
        let mut counts = sample.mansions.iter().map(|mansion| count.of(mansion, None).unwrap());
        let number = match end {
            0 => counts.min(),
            1 => counts.max(),
            _ => counts.nth(index.index(sample.mansions.len())),
        };
        format!("{name}{sign}{}", number.unwrap())
    })
}

fn query(most_terms: u32) -> impl Strategy<Value = (usize, String)> {
    prop_oneof![3 => Just(0), 1 => 1..SAMPLES.len()].prop_flat_map(move |sample| {
        let text = term(&SAMPLES[sample]).prop_recursive(2, most_terms, 2, |part| {
            (part.clone(), select(vec!["and", "or", "and not"]), part)
                .prop_map(|(left, joint, right)| format!("({left} {joint} {right})"))
        });
        (Just(sample), text)
    })
}

fn assert_sifts_as_the_plain_test(sample: &Sample, text: &str, has_exact_bounds: bool) {
    let query = AnyQuery::parse(text, sample.version).unwrap();
    let matches = |&place: &usize| query.decided_by_plan(&sample.mansions[place]) == Some(true);
    let expected = Vec::from_iter((0..sample.seeds.len()).filter(matches));
    let among_few = expected.iter().copied().take_while(|&place| place < 100);
    assert!(query.may_accept_among(&sample.seeds[..100]).into_iter().eq(among_few), "{text}");
    for (name, level) in simd::levels() {
        let mut sieve = query.sieve_at_level(level);
        if has_exact_bounds {
            sieve.expect_long_run();
        }
        assert_eq!(sieve.sift(&sample.seeds), expected, "{name}: {text}");
    }
}

fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn rough_bounds_drop_no_match((sample, text) in query(6)) {
        assert_sifts_as_the_plain_test(&SAMPLES[sample], &text, false);
    }
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn exact_bounds_drop_no_match((sample, text) in query(3)) {
        assert_sifts_as_the_plain_test(&SAMPLES[sample], &text, true);
    }
}

/// The mansion without a floor 3 has fewer of most things than a floor 3 could leave it with.
#[test]
fn exact_bounds_allow_for_a_missing_floor_and_for_many_terms() {
    let many =
        "1x1>20 or 1x2>28 or 2x2>13 or secret>6 or lava>1 or evoker>5 or vindicator>24 or rooms<26";
    for text in [
        "rooms@3=0",
        "floors=2 and 1x2@2>=3",
        "not curved-staircase and not straight-staircase",
        many,
    ] {
        assert_sifts_as_the_plain_test(&SAMPLES[0], text, true);
    }
}
