//! Expected counts come from `data/layout`, which the game's algorithm computed.

use std::collections::HashMap;

use mansion_layout::{ChunkPos, LayoutSeed, Mansion, Template, Version};
use mansion_query::{Count, MAX_DEPTH, MAX_LENGTH, Query, Subject};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

type Row = HashMap<String, String>;

fn table(name: &str) -> Vec<Row> {
    let path = format!("{}/../../data/layout/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}

fn query(text: &str) -> Query {
    Query::parse(text, Version::NEWEST).unwrap()
}

fn mistake(text: &str) -> String {
    Query::parse(text, Version::NEWEST).unwrap_err().to_string()
}

#[test]
fn terms_count_what_the_vectors_list() {
    let (rooms, landmarks) = (table("mansion-rooms"), table("mansion-landmarks"));
    for row in table("mansions").iter().filter(|row| row["note"].contains("lava")) {
        let chunk = ChunkPos::new(row["chunk_x"].parse().unwrap(), row["chunk_z"].parse().unwrap());
        let seed = LayoutSeed::new(row["seed"].parse().unwrap(), chunk);
        let count = |rows: &[Row], counted: fn(&Row) -> bool| {
            rows.iter().filter(|other| other["id"] == row["id"] && counted(other)).count()
        };
        let built = |map: &str| row[map].matches(['r', '#', 'E']).count();
        for (name, expected) in [
            ("lava", count(&rooms, |room| room["template"] == "2x2_s1")),
            ("secret", count(&rooms, |room| room["door_col"].is_empty())),
            (
                "2x2@3",
                count(&rooms, |room| room["template"].starts_with("2x2") && room["floor"] == "3"),
            ),
            ("1x2", count(&rooms, |room| room["template"].starts_with("1x2"))),
            ("evoker", count(&landmarks, |mark| mark["kind"] == "evoker")),
            ("loot-chest", count(&landmarks, |mark| mark["kind"] == "loot_chest")),
            ("floors", 3),
            ("rooms", count(&rooms, |_| true)),
            ("rooms@2", count(&rooms, |room| room["floor"] == "2")),
            ("cells", 2 * built("floors_1_2") + built("floor_3")),
            ("cells@3", built("floor_3")),
            ("mansion", 1),
            ("mansion@3", 1),
        ] {
            let counted = Count::parse(name, Version::NEWEST).unwrap();
            let mansion = Mansion::generate(seed, Version::NEWEST);
            assert_eq!(counted.of(&mansion, None), Some(expected as u32));
            for (sign, met) in
                [("=", true), ("!=", false), ("<", false), ("<=", true), (">", false), (">=", true)]
            {
                assert_eq!(
                    query(&format!("{name}{sign}{expected}")).accepts(seed),
                    met,
                    "{name}{sign}"
                );
            }
        }
    }
    // A mansion of the vectors that has no floor 3.
    assert!(query("floors=2 and not 1x2@3").accepts(LayoutSeed::from_bits(16775836036314)));
}

#[test]
fn names_are_read_as_people_write_them() {
    for typed in [
        "LAVA",
        "Lava Room",
        "lava_room",
        "lava-rooms",
        "2x2_S1",
        "\"Lava Room\"",
        "\u{FEFF} lava\r\n",
    ] {
        assert_eq!(query(typed).to_string(), "lava");
    }
    assert_eq!(query("2×2 @ 3 ≥ 2 && !Evokers").to_string(), "2x2@3>=2 and not evoker");
    for template in Template::all() {
        for name in [template.id(), template.name()] {
            assert_eq!(query(name).terms()[0].subject, Subject::Room(template));
        }
    }
    for subject in Subject::all() {
        assert_eq!(query(&subject.name()).terms()[0].subject, subject);
        assert!(*subject.range(None).end() < 200, "{subject:?} has no row of ranges");
    }
}

#[test]
fn players_words_name_one_thing_each() {
    for (typed, name) in [
        ("anvil", "forge"),
        ("Melon and Pumpkin Farm and lava", "dual-staged-farm and lava"),
        ("Tree Room With Water", "nature"),
        ("diamonds>=2", "diamond-block>=2"),
        ("totem", "evoker"),
        ("loot or chests", "loot-chest or loot-chest"),
        ("spawner", "spider-spawner"),
        ("Woodland Mansion and room>50 and built cells>150", "mansion and rooms>50 and cells>150"),
    ] {
        assert_eq!(query(typed).to_string(), name);
    }
    for template in Template::all() {
        for name in template.other_names() {
            assert_eq!(query(name).terms()[0].subject, Subject::Room(template));
        }
    }
}

#[test]
fn a_count_is_a_name_and_a_floor() {
    let count = |text| Count::parse(text, Version::NEWEST);
    assert_eq!(count(" Secret Rooms @ 3").unwrap().to_string(), "secret@3");
    assert_eq!(count("secret>2").unwrap_err().span(), Some(6..7));
    assert!(count("").unwrap_err().message().starts_with("expected a name"));
}

#[test]
fn a_mistake_has_its_place_and_only_likely_suggestions() {
    let error = |text| Query::parse(text, Version::NEWEST).unwrap_err();
    assert_eq!(error("lava and obsidain").span(), Some(9..17));
    assert_eq!(error("lava and obsidain").suggestions(), ["obsidian"]);
    assert_eq!(error("lvaa").suggestions(), ["lava"]);
    for unlike in ["elytra", "creeper", "qqq", "netherite"] {
        assert!(error(unlike).suggestions().is_empty(), "{}", error(unlike));
        assert!(!error(unlike).message().contains("did you mean"));
    }
}

#[test]
fn not_binds_tightest_then_and_then_or() {
    let spelled = |text| query(text).to_string();
    assert_eq!(spelled("not x and lava or attic"), spelled("((not x) and lava) or attic"));
    assert_eq!(spelled("x and (lava or attic)"), "x and (lava or attic)");
    assert_eq!(spelled("not (x or secret>2)"), "not x and secret<=2");
}

#[test]
fn a_mistake_is_pointed_at() {
    let typo = mistake("lava and obsidain");
    assert!(
        typo.contains("`obsidian`") && typo.ends_with("lava and obsidain\n           ^^^^^^^^")
    );
    for (text, advice) in [
        ("lava@4", "floors 1, 2 and 3"),
        ("lava obsidian", "`lava and obsidian`"),
        ("lava, obsidian", "`and` or `or`"),
        ("portal", "`fake-end-portal`"),
        ("no lava", "`not lava`"),
        ("2 lava rooms", "`lava>=2`"),
        ("Lava Room on floor 3", "`lava@3`"),
        ("jail", "`small-jail` or `large-jail`"),
        ("lava>2.5", "whole number"),
        ("(lava", "closing bracket"),
        ("lava)", "never opened"),
        ("lava and", "expected a name"),
        ("secret>=-1", "whole number"),
        ("secret>=2@3", "before the comparison"),
        ("floors@2", "takes no `@`"),
        (" ", "empty"),
    ] {
        assert!(mistake(text).contains(advice), "{}", mistake(text));
    }
}

#[test]
fn length_and_nesting_are_limited() {
    let nested = |depth| format!("{}lava{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(query(&nested(MAX_DEPTH)).to_string(), "lava");
    assert!(mistake(&nested(MAX_DEPTH + 1)).contains("deeper"));
    assert!(mistake(&"!".repeat(MAX_LENGTH)).contains("deeper"));
    assert!(mistake(&"(".repeat(1_000_000)).contains("longer"));
    let wide = vec!["(x or 1x2)"; MAX_LENGTH / 16].join(" and ");
    assert_eq!(query(&wide).obstacle(), None);
}

#[test]
fn an_impossible_query_says_why() {
    for (text, version, why) in [
        ("allium", "1.21.5", "only from 1.21.6"),
        ("lava and allium-chest", "1.20", "only from 1.21.6"),
        ("allay-cell", "1.18.2", "only from 1.19"),
        ("office@2", "26.3", "only on floor 1"),
        ("floors=1 or floors>3", "26.3", "very rarely 2"),
        ("lava<0", "26.3", "fewer than none"),
        ("curved-staircase>1", "26.3", "at most 1"),
        ("lava@1>12 and evoker", "26.3", "floor 1 has at most"),
        ("rooms<5", "26.3", "too few"),
        ("cells@3>63", "26.3", "too many"),
        ("cells>140 and cells<130", "26.3", "contradicts"),
        ("mansion>=2 or not mansion", "26.3", "counts as 1"),
        ("lava@3 and not mansion@3", "26.3", "contradicts"),
        ("lava and not lava", "26.3", "contradicts"),
        ("(lava or x) and not secret", "26.3", "contradicts"),
        ("lava>=3 and secret<3", "26.3", "contradicts"),
        ("lava@3 and floors=2", "26.3", "contradicts"),
        ("curved-staircase and straight-staircase", "26.3", "contradicts"),
    ] {
        let obstacle = Query::parse(text, version.parse().unwrap()).unwrap().obstacle();
        assert!(obstacle.as_ref().is_some_and(|said| said.contains(why)), "{text}: {obstacle:?}");
    }
    assert_eq!(Query::parse("allium or lava", Version::OLDEST).unwrap().obstacle(), None);
}

fn any_query() -> impl Strategy<Value = String> {
    let names = [
        "lava",
        "secret",
        "2x2",
        "1x1",
        "attic",
        "evoker",
        "allium",
        "curved-staircase",
        "secret-1x2",
    ];
    let term = (select(names.to_vec()), "(@[1-3])?", "((=|!=|<|<=|>|>=)[0-4])?")
        .prop_map(|(name, floor, comparison)| format!("{name}{floor}{comparison}"));
    let whole = "floors[=<>][23]|mansion(@[1-3])?|rooms[<>]4[0-9]|rooms@[1-3][<>]1[0-7]\
        |cells[<>]1[2-5][0-9]|cells@[1-3][<>][2-5][0-9]";
    prop_oneof![3 => term, 1 => whole].prop_recursive(3, 8, 2, |part| {
        (part.clone(), select(vec!["and", "or", "and not"]), part)
            .prop_map(|(left, joint, right)| format!("({left} {joint} {right})"))
    })
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn stopping_early_and_obstacles_agree_with_whole_mansions(text in any_query(), start: u64) {
        let (parsed, respelled) = (query(&text), query(&query(&text).to_string()));
        let obstacle = parsed.obstacle();
        for index in 0..60u64 {
            let seed = LayoutSeed::from_bits(start ^ index.wrapping_mul(0x9E37_79B9_7F4A_7C15));
            let matches = parsed.matches(&Mansion::generate(seed, Version::NEWEST));
            prop_assert_eq!([parsed.accepts(seed), respelled.accepts(seed)], [matches; 2]);
            prop_assert!(!matches || obstacle.is_none(), "{:?}", obstacle);
        }
    }

    #[test]
    fn any_text_is_a_query_or_a_message(text in "\\PC*|(lava|not|and|or|floors|[()@<>=!é 0-9-]){0,12}") {
        match Query::parse(&text, Version::NEWEST) {
            Ok(parsed) => prop_assert!(!parsed.terms().is_empty()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
