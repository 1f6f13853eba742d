//! Expected counts come from `data/loot`, or from a mansion's whole loot, which those rows check.

use std::collections::HashMap;

use mansion_layout::Block;
use mansion_loot::Contents;
use mansion_query::{
    AnyQuery, ChunkPos, Count, Grade, LayoutSeed, Loot, LootSubject, Mansion, Query, Subject,
    Version,
};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

fn query(text: &str, version: &str) -> AnyQuery {
    AnyQuery::parse(text, version.parse().unwrap()).unwrap()
}

fn built(seed: i64, chunk: ChunkPos, version: Version) -> (Mansion, Loot) {
    let mansion = Mansion::generate(LayoutSeed::new(seed, chunk), version);
    let origin = Block::new(chunk.mansion_origin(version), Some(71));
    let loot = Loot::of(mansion.at(origin), seed, version);
    (mansion, loot)
}

fn table(name: &str) -> Vec<HashMap<String, String>> {
    let path = format!("{}/../../data/loot/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}

/// A mansion in which only the first loot chest holds anything, and that from `contents`.
fn with_one_chest(contents: Contents, version: Version) -> (Mansion, Loot) {
    let (mansion, mut loot) = built(-2152535657050944081, ChunkPos::new(31, 5), version);
    loot.chests_mut().iter_mut().for_each(|chest| chest.contents = Contents::Opened);
    loot.chests_mut()[0].contents = contents;
    (mansion, loot)
}

#[test]
fn items_and_books_are_counted_as_the_vectors_list_them() {
    for row in table("computed-items") {
        let version = row["version"].parse().unwrap();
        let stored = Contents::Stored(row["loot_seed"].parse().unwrap());
        let (mansion, loot) = with_one_chest(stored, version);
        let mut expected = HashMap::<String, u32>::new();
        for (what, count) in row["stacks"].split(' ').filter_map(|stack| stack.split_once(':')) {
            let parts: Vec<_> = what.split('/').collect();
            let mut names = vec![format!("item:{}", parts[0])];
            if let [_, book, level] = parts[..] {
                names.extend([format!("book:{book}"), format!("book:{book}:{level}")]);
            }
            for name in names {
                *expected.entry(name).or_default() += count.parse::<u32>().unwrap();
            }
        }
        for name in ["item:golden_apple", "book:sharpness:3", "book:efficiency"] {
            expected.entry(name.into()).or_default();
        }
        for (name, number) in expected {
            let count = Count::parse(&name, version).unwrap();
            assert_eq!(count.of(&mansion, Some(&loot)), Some(number), "{name}");
            assert_eq!(count.of(&mansion, None), None);
        }
    }
}

#[test]
fn allays_are_counted_as_the_vectors_list_them() {
    let same_mansion = ["version", "seed", "chunk_x", "chunk_z"];
    let rows = table("computed-allays");
    for cells in rows.chunk_by(|a, b| same_mansion.iter().all(|&key| a[key] == b[key])) {
        let row = &cells[0];
        let chunk = ChunkPos::new(row["chunk_x"].parse().unwrap(), row["chunk_z"].parse().unwrap());
        let version = row["version"].parse().unwrap();
        let (mansion, loot) = built(row["seed"].parse().unwrap(), chunk, version);
        let allays: u32 = cells.iter().map(|cell| cell["allays"].parse::<u32>().unwrap()).sum();
        let query = query(&format!("allays@1={allays} and not allay@2"), &row["version"]);
        assert!(query.matches(&mansion, &loot));
        assert!(query.count(query.terms()[0]).in_cell(&loot.allay_cells()[0]) > 0);
        let is_certain = cells.iter().all(|cell| cell["certain"] == "true");
        assert_eq!(query.grade(&mansion, &loot) == Grade::Exact, is_certain);
    }
}

/// The chest is the first of `computed-items.csv` for 26.3 that has a golden apple.
#[test]
fn an_answer_has_the_grade_of_what_it_rests_on() {
    let has_apple = |row: &&HashMap<String, String>| {
        row["version"] == "26.3" && row["stacks"].starts_with("golden_apple")
    };
    let loot_seed = table("computed-items").iter().find(has_apple).unwrap()["loot_seed"].parse();
    for grade in [Grade::Exact, Grade::Likely, Grade::Doubtful] {
        let contents = Contents::Predicted { loot_seed: loot_seed.clone().unwrap(), grade };
        let (mansion, loot) = with_one_chest(contents, Version::NEWEST);
        for (text, expected) in [
            ("golden-apple", (true, grade)),
            ("not golden-apple", (false, grade)),
            ("golden-apple or floors=3", (true, Grade::Exact)),
            ("golden-apple>3", (false, Grade::Exact)),
        ] {
            let query = query(text, "26.3");
            assert_eq!((query.matches(&mansion, &loot), query.grade(&mansion, &loot)), expected);
            let counts = Vec::from_iter(query.terms().into_iter().map(|term| query.count(term)));
            let chests = loot.chests().iter();
            let counted = chests.filter(|chest| counts.iter().any(|it| it.in_chest(chest) > 0));
            assert!(counted.eq(&loot.chests()[..1]));
        }
        let count = Count::parse("golden-apple", Version::NEWEST).unwrap();
        assert_eq!(count.grade(&mansion, &loot), grade);
    }
}

#[test]
fn loot_is_named_as_players_name_it() {
    for (typed, standard) in [
        ("God Apples >= 2", "item:enchanted_golden_apple>=2"),
        ("notch-apple@3", "item:enchanted_golden_apple@3"),
        ("vex-trim", "item:vex_armor_trim_smithing_template"),
        ("ITEM: minecraft:Golden_Apple", "item:golden_apple"),
        ("minecraft:name_tag", "item:name_tag"),
        ("bones or books", "item:bone or item:enchanted_book"),
        ("mending", "book:mending"),
        ("Silk Touch book", "book:silk_touch"),
        ("Sharpness IV", "book:sharpness:4"),
        ("book:minecraft:sharpness:5", "book:sharpness:5"),
        ("book:Curse of Binding", "book:binding_curse"),
        ("allium and item:allium", "allium and item:allium"),
        ("Allays>9", "allay>9"),
    ] {
        assert_eq!(query(typed, "26.3").to_string(), standard);
    }
    for loot in LootSubject::all() {
        assert_eq!(query(&loot.name(), "26.3").terms()[0].subject, Subject::Loot(loot));
    }
}

#[test]
fn a_wrong_name_gets_the_nearest_real_ones() {
    let error = |text| AnyQuery::parse(text, Version::NEWEST).unwrap_err();
    for (typed, meant) in [
        ("item:golden_aple", &["item:golden_apple"][..]),
        ("item:apple", &["item:enchanted_golden_apple", "item:golden_apple"]),
        ("item:mending", &["book:mending"]),
        ("item:totem_of_undying", &["evoker"]),
        ("book:mendng:1", &["book:mending"]),
        ("mendng", &["book:mending"]),
        ("item:elytra", &[]),
        ("item:", &[]),
    ] {
        assert_eq!(error(typed).suggestions(), meant, "{typed}");
    }
    assert_eq!(error("book:mending:2").message(), "Mending has only level 1");
    assert_eq!(error("book:smite:0").message(), "Smite has the levels 1 to 5");
    let refusal = Query::parse("lava and mending", Version::NEWEST).unwrap_err();
    assert!(refusal.message().contains("`AnyQuery`") && refusal.span() == Some(9..16));
}

#[test]
fn loot_is_impossible_only_for_a_reason() {
    for (text, version, why) in [
        ("vex-trim", "1.19.4", "only from 1.20 on"),
        ("item:resin_clump", "1.21.3", "only from 1.21.4 on"),
        ("item:name_tag", "26.1", "only before 26.1"),
        ("book:density", "1.20.6", "only from 1.21 on"),
        ("allay", "1.18.2", "only from 1.19 on"),
        ("item:allium", "1.21.5", "only from 1.21.6 on"),
        ("item:iron_axe@2", "26.3", "only on floor 1"),
        ("mending and not loot-chest", "26.3", "contradicts"),
        ("bone>4 and bone<3", "26.3", "contradicts"),
        ("bone<0", "26.3", "fewer than none"),
    ] {
        let obstacle = query(text, version).obstacle();
        assert!(obstacle.as_ref().is_some_and(|said| said.contains(why)), "{text}: {obstacle:?}");
    }
    assert_eq!(query("not vex-trim", "1.11").obstacle(), None);
    for loot in LootSubject::all() {
        assert_eq!(query(&format!("{}>=2", loot.name()), "1.21.11").obstacle(), None);
    }
}

fn any_query() -> impl Strategy<Value = String> {
    let names = "bone golden-apple vex-trim book efficiency name-tag item:iron_axe ender-pearl \
                 allay loot-chest attic large-jail";
    let names: Vec<_> = names.split_whitespace().collect();
    let term = (select(names), "(@[1-3])?", "((=|!=|<|<=|>|>=)(0|1|2|3|8|12))?")
        .prop_map(|(name, floor, comparison)| format!("{name}{floor}{comparison}"));
    term.prop_recursive(2, 4, 2, |part| {
        (part.clone(), select(vec!["and", "or", "and not"]), part)
            .prop_map(|(left, joint, right)| format!("({left} {joint} {right})"))
    })
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_short_cut_agrees_with_the_whole_loot(
        text in any_query(),
        version in select(vec!["1.12.2", "1.13", "1.16.5", "1.20.4", "26.3"]),
        start: i64,
    ) {
        let query = query(&text, version);
        let (obstacle, rests_on_chests) = (query.obstacle(), query.rests_on_loot_chests());
        for index in 0..40_i64 {
            let (seed, chunk) = (start ^ index.wrapping_mul(0x5851_F42D_4C95_7F2D), ChunkPos::new(-90, 7));
            let (mansion, loot) = built(seed, chunk, query.version());
            let (matches, grade) = (query.matches(&mansion, &loot), query.grade(&mansion, &loot));
            // The candidate is made from another member of the family.
            match query.candidate(seed ^ 1 << 60, chunk) {
                Some(it) => prop_assert_eq!((it.matches(seed), it.grade(seed)), (matches, grade)),
                None => prop_assert!(!matches),
            }
            prop_assert!(query.decided_by_plan(&mansion).is_none_or(|answer| answer == matches));
            if matches {
                prop_assert!(query.may_accept(LayoutSeed::new(seed, chunk)));
                prop_assert_eq!(&obstacle, &None);
                prop_assert!(!(version == "1.13" && rests_on_chests) || grade == Grade::Doubtful);
            }
        }
    }
}

#[test]
fn a_jail_from_before_allays_has_none_in_an_upgraded_world() {
    let row = &table("computed-allays")[0];
    let chunk = ChunkPos::new(row["chunk_x"].parse().unwrap(), row["chunk_z"].parse().unwrap());
    let seed = row["seed"].parse().unwrap();
    let (mansion, _) = built(seed, chunk, "1.18.2".parse().unwrap());
    let loot = Loot::of(mansion.at(Block::new(chunk.corner(), None)), seed, Version::NEWEST);
    assert!(query("large-jail and not allay-cell and not allay", "26.3").matches(&mansion, &loot));
}
