//! Structure sets against `data/world/structure-sets.csv`, and against files that are wrong.

use std::collections::{BTreeMap, BTreeSet};

use mansion_layout::{ChunkPos, Column, Version};
use mansion_world::{Region, SetError, StructureSet, StructureSets};
use serde_json::{Value, json};

fn vanilla(name: &str) -> StructureSet {
    StructureSets::vanilla(Version::NEWEST).get(name).unwrap()
}

/// A set's file, with `changes` made to a plain placement.
fn file(changes: Value) -> String {
    let mut placement = json!({"type": "random_spread", "spacing": 8, "separation": 2, "salt": 1});
    placement.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({"structures": [{"structure": "igloo", "weight": 1}], "placement": placement}).to_string()
}

fn custom(changes: Value) -> Result<StructureSet, SetError> {
    let mut sets = StructureSets::vanilla(Version::NEWEST);
    sets.define("my:set", "set.json", &file(changes));
    sets.get("my:set")
}

#[test]
fn every_vanilla_set_has_exactly_the_listed_attempts() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/world/structure-sets.csv");
    let mut squares = BTreeMap::<_, BTreeSet<_>>::new();
    for row in csv::Reader::from_path(path).unwrap().deserialize() {
        let (name, seed, min, max, x, z): (String, i64, i32, i32, i32, i32) = row.unwrap();
        squares.entry((name, seed, min, max)).or_default().insert(ChunkPos::new(x, z));
    }
    assert_eq!(squares.keys().map(|key| &key.0).collect::<BTreeSet<_>>().len(), 6);
    for ((name, seed, min, max), expected) in squares {
        let set = vanilla(&name);
        let chunks = (min..=max).flat_map(|x| (min..=max).map(move |z| ChunkPos::new(x, z)));
        let found: BTreeSet<_> = chunks.filter(|&chunk| set.is_attempt(seed, chunk)).collect();
        assert_eq!(found, expected, "{name} in seed {seed}");
    }
}

/// No vanilla set uses the default method, so `java.util.Random` is spelled out from its docs.
#[test]
fn the_default_frequency_method_seeds_with_salt_x_and_z() {
    let set = custom(json!({"spacing": 1, "separation": 0, "salt": 77, "frequency": 0.3})).unwrap();
    for (x, z) in (-20..20).flat_map(|x| (-20..20).map(move |z| (x, z))) {
        let seed = 77 * 341_873_128_712 + i128::from(x) * 132_897_987_541 + 69 + i128::from(z);
        let state = ((seed ^ 0x5DEECE66D) * 0x5DEECE66D + 11).rem_euclid(1 << 48);
        let kept = (state >> 24) as f32 / 16_777_216.0 < 0.3;
        assert_eq!(set.attempt(69, Region::new(x, z)).is_some(), kept);
    }
}

#[test]
fn offset_chances_count_the_pairs_of_draws() {
    assert_eq!(vanilla("end_cities").grid().offset_chance(4), (17, 81));
    assert_eq!(vanilla("villages").grid().offset_chance(25), (1, 26));
    assert_eq!(vanilla("villages").grid().offset_chance(26), (0, 26));
    for n in 1..12 {
        let set = custom(json!({"spacing": n + 2, "spread_type": "triangular"})).unwrap();
        for offset in 0..n + 2 {
            let pairs = (0..n * n).filter(|pair| (pair / n + pair % n) / 2 == offset).count();
            assert_eq!(set.grid().offset_chance(offset), (pairs as u32, n * n));
        }
    }
}

#[test]
fn the_locate_offset_moves_the_corner() {
    assert_eq!(vanilla("buried_treasures").located_at(ChunkPos::new(-1, 2)), Column::new(-7, 41));
}

#[test]
fn sets_are_found_as_people_name_them() {
    for name in ["minecraft:end_cities", "End Cities", "end-city", " END_CITY ", "cities"] {
        assert_eq!(vanilla(name).id(), "minecraft:end_cities");
    }
    assert_eq!(&vanilla("mansion"), StructureSet::mansions());
    let old = StructureSets::vanilla("1.17.1".parse().unwrap());
    assert!(matches!(old.get("villages"), Err(SetError::Unknown { .. })));
    assert!(matches!(old.get("stronghold"), Err(SetError::Unknown { .. })));
    assert_eq!(vanilla("fortress").id(), "minecraft:nether_complexes");
}

#[test]
fn a_fault_names_the_file_the_field_and_what_is_allowed() {
    let zone = |other, count| json!({"exclusion_zone": {"other_set": other, "chunk_count": count}});
    let rings = |distance, count, biomes| {
        json!({
            "type": "concentric_rings", "distance": distance, "spread": 1, "count": count,
            "preferred_biomes": biomes,
        })
    };
    for (changes, expected) in [
        (json!({"spacing": 0}), "spacing` is 0, but must be a whole number from 1 to 4096"),
        (json!({"spacing": 8.5}), "spacing` is 8.5"),
        (json!({"spacing": "8"}), "spacing` is \"8\""),
        (json!({"separation": 8}), "separation` is 8, but must be from 0 to 7"),
        (json!({"salt": null}), "salt` is missing"),
        (json!({"salt": 2_147_483_648_u32}), "from 0 to 2147483647"),
        (json!({"frequency": 1.5}), "frequency` is 1.5, but must be a number from 0 to 1"),
        (json!({"spread_type": "round"}), "one of linear, triangular"),
        (json!({"frequency_reduction_method": 1}), "one of default, legacy_type_1"),
        (json!({"locate_offset": [0, 17, 0]}), "locate_offset[1]` is 17"),
        (json!({"locate_offset": [0, 0]}), "three whole numbers"),
        (json!({"type": "mod:spiral"}), "type` is mod:spiral"),
        (
            rings(1024, 1, json!("plains")),
            "distance` is 1024, but must be a whole number from 0 to 1023",
        ),
        (rings(1, 0, json!("plains")), "count` is 0, but must be a whole number from 1 to 4095"),
        (rings(1, 1, json!(null)), "preferred_biomes` is missing"),
        (rings(1, 1, json!(["plains", "moon"])), "preferred_biomes[1]` is minecraft:moon"),
        (zone("villages", 17), "chunk_count` is 17, but must be a whole number from 1 to 16"),
        (zone("my:other", 1), "other_set` is my:other"),
    ] {
        let message = custom(changes).unwrap_err().to_string();
        assert!(
            message.starts_with("set.json: `placement.") && message.contains(expected),
            "{message}"
        );
    }
    assert_eq!(custom(json!({"spacing": 8.0})), custom(json!({})));
}

#[test]
fn a_long_number_is_cut_to_its_low_32_bits() {
    // 5,000,000,123 less 2^32.
    assert_eq!(custom(json!({"salt": 5_000_000_123_u64})).unwrap().grid().salt(), 705_032_827);
}

#[test]
fn in_1_18_2_only_the_games_code_thins_a_set() {
    let mut sets = StructureSets::vanilla("1.18.2".parse().unwrap());
    let zone = json!({"other_set": "villages", "chunk_count": 3});
    sets.define("my:set", "set.json", &file(json!({"frequency": 0.2, "exclusion_zone": zone})));
    assert!(sets.get("my:set").unwrap().fills_every_region());

    let outposts = file(json!({"spacing": 32, "separation": 8, "salt": 165_745_296}));
    sets.define("pillager_outposts", "set.json", &outposts.replace("igloo", "pillager_outpost"));
    assert_eq!(sets.get("pillager_outposts").unwrap(), vanilla("pillager_outposts"));
}

#[test]
fn circles_and_endless_chains_of_exclusion_are_errors() {
    let chain = |length: usize, last: &str, spacing: u32| {
        let mut sets = StructureSets::vanilla(Version::NEWEST);
        for link in 0..length {
            let other = if link + 1 < length { format!("my:{}", link + 1) } else { last.into() };
            let zone = json!({"other_set": other, "chunk_count": 16});
            let text = file(json!({"spacing": spacing, "separation": 0, "exclusion_zone": zone}));
            sets.define(&format!("my:{link}"), "set.json", &text);
        }
        sets.get("my:0")
    };
    assert!(matches!(chain(1, "my:0", 40), Err(SetError::Circle(_))));
    assert!(matches!(chain(3, "my:1", 40), Err(SetError::Circle(_))));
    assert!(chain(8, "villages", 40).is_ok());
    assert!(matches!(chain(8, "villages", 1), Err(SetError::TooDeep(_))));
    assert!(matches!(chain(1000, "villages", 40), Err(SetError::TooDeep(_))));
}
