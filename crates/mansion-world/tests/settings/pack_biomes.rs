//! Packs that change the mansions' biomes, share their set, or put them in rings.

use std::collections::BTreeMap;

use mansion_world::{
    Caveat, ChunkPos, Column, DataPack, PackError, Settings, Uncertainty, Verdict, World, WorldType,
};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    Scratch, cause,
    fixtures::{MANSION_SET, write, zipped},
};

const TAG: &str = "data/minecraft/tags/worldgen/biome/has_structure/woodland_mansion.json";
const STRUCTURE: &str = "data/minecraft/worldgen/structure/mansion.json";
const FORESTS: &str = "data/minecraft/tags/worldgen/biome/is_forest.json";
const MINE: &str = "data/my/tags/worldgen/biome/a.json";

type Pack<'a> = &'a [(&'a str, Value)];

fn settings(version: &str, packs: &[Pack]) -> Result<Settings, PackError> {
    let open = |files: &Pack| {
        let files: Vec<_> = files.iter().map(|(name, json)| (name, json.to_string())).collect();
        DataPack::open(write(tempdir().unwrap().path(), "pack.zip", zipped(&files)))
    };
    let packs: Vec<_> = packs.iter().map(open).collect::<Result<_, _>>()?;
    Settings::new(version.parse().unwrap(), WorldType::Default).with_packs(&packs)
}

fn hosts(packs: &[Pack]) -> String {
    settings("1.21.5", packs).unwrap().changed_test().unwrap_or_default()
}

fn rows(file: &str) -> Vec<BTreeMap<String, String>> {
    let path = format!("{}/../../data/world/{file}", env!("CARGO_MANIFEST_DIR"));
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}

fn shared_with(others: &[&str]) -> Value {
    let entries = ["mansion"].iter().chain(others).map(|id| json!({"structure": id, "weight": 1}));
    let placement = json!({
        "type": "random_spread", "spread_type": "triangular",
        "spacing": 80, "separation": 20, "salt": 10_387_319,
    });
    json!({"structures": Vec::from_iter(entries), "placement": placement})
}

/// The reference model gives every attempt its biome and its four heights.
#[test]
fn other_biomes_give_the_verdicts_of_the_reference_model() {
    let seeds = rows("seeds.csv");
    let lists = [
        &["plains", "ocean", "river", "meadow", "beach"][..],
        &["dark_forest", "dripstone_caves", "lush_caves"],
        &["desert", "badlands", "warm_ocean"],
        &["snowy_plains", "deep_frozen_ocean", "forest"],
    ];
    for (version, biomes) in
        ["1.18.2", "1.21.5", "26.3"].into_iter().flat_map(|it| lists.map(|biomes| (it, biomes)))
    {
        let settings = settings(version, &[&[(TAG, json!({"replace": true, "values": biomes}))]]);
        let (settings, mut found) = (settings.unwrap(), 0);
        assert!(matches!(settings.caveats(), [Caveat::MansionBiomes { .. }]));
        for row in rows(&format!("mansions_{version}.csv")) {
            let number = |column: &str| row[column].parse::<i32>().unwrap();
            let seed = &seeds.iter().find(|it| it["seed_id"] == row["seed_id"]).unwrap()["seed"];
            let chunk = ChunkPos::new(number("chunk_x"), number("chunk_z"));
            let site = settings.surveyor(seed.parse().unwrap()).survey(chunk);
            let is_high = ["h00", "h01", "h10", "h11"].iter().all(|it| number(it) >= 60);
            let stands = is_high && biomes.contains(&&*row["biome"]);
            assert!(row["tie"] == "1" || stands == (site.verdict == Verdict::Generates), "{row:?}");
            assert!(row["tie"] == "1" || site.verdict != Verdict::Uncertain, "{row:?}");
            found += usize::from(stands);
        }
        assert!(found > 0, "{version} {biomes:?}");
    }
}

#[test]
fn tags_are_merged_in_order_and_resolved_afterwards() {
    let add = |biome: &str| [(TAG, json!({"values": [biome]}))];
    assert_eq!(
        hosts(&[&add("plains"), &add("minecraft:desert")]),
        "in dark_forest desert pale_garden plains"
    );
    let only = [(TAG, json!({"replace": true, "values": ["#is_forest"]}))];
    let forests = [(FORESTS, json!({"replace": true, "values": ["taiga", "#my:a"]}))];
    let mine = [(MINE, json!({"values": ["#minecraft:is_beach", "the_end"]}))];
    assert_eq!(hosts(&[&add("mod:gone"), &only, &forests, &mine]), "in beach snowy_beach taiga");

    let optional =
        json!({"values": [{"id": "mod:a", "required": false}, {"id": "#c:b", "required": false}]});
    let defined =
        [(TAG, json!({"values": ["my:moon"]})), ("data/my/worldgen/biome/moon.json", json!({}))];
    let unrelated = [(MINE, json!({"values": ["#forge:is_plains"]}))];
    let plain =
        settings("1.21.5", &[&[(TAG, optional)], &defined, &add("dark_forest"), &unrelated]);
    assert_eq!(plain.unwrap().caveats(), []);
}

#[test]
fn an_overlays_tag_takes_the_place_of_its_packs_own() {
    let entry = json!({"directory": "new", "formats": [1, 80]});
    let overlaid = format!("new/{TAG}");
    let pack = [
        ("pack.mcmeta", json!({"overlays": {"entries": [entry]}})),
        (TAG, json!({"values": ["desert"]})),
        (&overlaid, json!({"values": ["plains"]})),
    ];
    assert_eq!(hosts(&[&pack]), "in dark_forest pale_garden plains");
}

#[test]
fn a_structures_own_biomes_outrank_the_tag() {
    let with = |biomes| [(STRUCTURE, json!({"type": "woodland_mansion", "biomes": biomes}))];
    let tag = [(TAG, json!({"values": ["desert"]}))];
    assert_eq!(hosts(&[&with(json!("plains")), &tag]), "in plains");
    assert_eq!(hosts(&[&with(json!(["river", "minecraft:taiga"]))]), "in river taiga");
    assert_eq!(hosts(&[&with(json!("#is_river"))]), "in frozen_river river");
    for nowhere in [json!([]), json!("#is_nether")] {
        let world = World::with_settings(1, settings("1.21.5", &[&with(nowhere)]).unwrap());
        assert!(matches!(world.settings().caveats(), [Caveat::NoMansions { .. }]));
        assert_eq!(world.locate(Column::default()).next(), None);
    }
}

#[test]
fn a_faulty_tag_names_its_file_and_field() {
    let values = |values: Value| json!({"values": values});
    let listing = |biomes| json!({"type": "woodland_mansion", "biomes": biomes});
    let deep: Vec<_> =
        (0..200).map(|it| format!("data/my/tags/worldgen/biome/{it}.json")).collect();
    let deep =
        deep.iter().zip(1..).map(|(name, next)| (&**name, values(json!([format!("#my:{next}")]))));
    for (files, expected) in [
        (vec![(TAG, json!({}))], "woodland_mansion.json: `values` is missing"),
        (vec![(TAG, values(json!(["plains", 3])))], "`values[1]` is 3"),
        (vec![(TAG, values(json!(["Plains"])))], "`values[0]` is \"Plains\""),
        (vec![(TAG, values(json!(["plain"])))], "`values[0]` is minecraft:plain, which"),
        (vec![(TAG, values(json!(["dappled_forest"])))], "Java Edition 1.21.5"),
        (vec![(TAG, values(json!(["mountains"])))], "minecraft:mountains"),
        (vec![(TAG, values(json!([{"id": "#my:b"}])))], "`values[0].id` is #my:b"),
        (
            vec![(TAG, values(json!([{"id": "plains", "required": 0}])))],
            "`values[0].required` is 0",
        ),
        (vec![(MINE, json!({"replace": "yes", "values": []}))], "a.json: `replace` is \"yes\""),
        (vec![(STRUCTURE, listing(json!(["#is_forest"])))], "mansion.json: `biomes[0]`"),
        (vec![(STRUCTURE, listing(json!(7)))], "mansion.json: `biomes` is 7"),
        (vec![(MINE, values(json!(["#my:a"])))], "a.json: `values` makes biome tags include"),
        (
            vec![
                (MINE, values(json!(["#is_forest"]))),
                (FORESTS, values(json!([{"id": "#my:a", "required": false}]))),
            ],
            "circle (#minecraft:is_forest -> #my:a -> #minecraft:is_forest)",
        ),
        (deep.collect(), "nests too deeply"),
    ] {
        let message = settings("1.21.5", &[&files]).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_save_is_read_whatever_its_tags() {
    let with = |order: &[&str], name: &str, tag: Value| {
        let scratch = Scratch::enabling("1.21.5", order);
        scratch.add("world/datapacks/p/pack.mcmeta", "{}");
        scratch.add(&format!("world/datapacks/p/{name}"), tag.to_string()).settings()
    };
    let (above, below) = (["vanilla", "file/p"], ["file/p", "vanilla"]);
    assert!(
        cause(&with(&above, TAG, json!({"values": ["mod:a"]}))).contains("`values[0]` is mod:a")
    );
    let unrelated = with(&above, MINE, json!({"values": ["#my:a"]}));
    assert!(matches!(unrelated.caveats(), [Caveat::FaultySet(_)]) && unrelated.doubt().is_none());
    let only_plains = |order| with(order, TAG, json!({"replace": true, "values": ["plains"]}));
    assert_eq!(only_plains(&above).changed_test().unwrap(), "in plains");
    assert_eq!(only_plains(&below).changed_test().unwrap(), "in dark_forest pale_garden plains");
}

/// With weights of 1 and 1, the first step of one stream gives both the pick and the rotation.
#[test]
fn a_mansion_is_unchecked_only_where_a_rival_is_tried_first() {
    let sites = |world: &World| {
        Vec::from_iter(world.locate(Column::default()).within(40_000).with_refusals(true))
    };
    let world = |packs: &[Pack]| World::with_settings(69, settings("1.21.5", packs).unwrap());
    let (plain, shared) = (world(&[]), world(&[&[(MANSION_SET, shared_with(&["igloo"]))]]));
    let mut contested = 0;
    for (usual, site) in sites(&plain).into_iter().zip(sites(&shared)) {
        let is_first = plain.mansion(&usual).unwrap().rotation() as u8 <= 1;
        if is_first || usual.verdict.is_refusal() {
            assert_eq!(site, usual);
        } else {
            assert_eq!(
                (site.verdict, site.uncertainty),
                (Verdict::Unchecked, Some(Uncertainty::Rival))
            );
            contested += 1;
        }
    }
    assert!(contested > 10, "{contested}");

    let no_igloos = "data/minecraft/tags/worldgen/biome/has_structure/igloo.json";
    let harmless = world(&[&[
        (MANSION_SET, shared_with(&["igloo", "fortress", "my:villa"])),
        (no_igloos, json!({"replace": true, "values": []})),
        (
            "data/my/worldgen/structure/villa.json",
            json!({"type": "woodland_mansion", "biomes": "plains"}),
        ),
    ]]);
    assert_eq!(sites(&harmless), sites(&plain));
    assert!(harmless.settings().loot_doubt().is_some());
}

#[test]
fn a_set_without_the_mansion_places_none() {
    let mut set = shared_with(&[]);
    set["structures"][0]["structure"] = json!("igloo");
    let settings = settings("1.21.5", &[&[(MANSION_SET, set)]]).unwrap();
    assert!(matches!(settings.caveats(), [Caveat::NoMansions { .. }]));
}

#[test]
fn mansions_in_rings_are_attempted_where_the_reference_model_has_them() {
    let mut rings = rows("rings.csv");
    rings.retain(|row| row["preferred"] == "dark_forest");
    let mut set = shared_with(&[]);
    set["placement"] = json!({
        "type": "concentric_rings", "salt": 0, "preferred_biomes": "dark_forest",
        "distance": 64, "spread": 1, "count": 9,
    });
    let seed = rings[0]["seed"].parse().unwrap();
    let world = World::with_settings(seed, settings("1.21.5", &[&[(MANSION_SET, set)]]).unwrap());
    let chunk = |row: &BTreeMap<String, String>| {
        ChunkPos::new(row["chunk_x"].parse().unwrap(), row["chunk_z"].parse().unwrap())
    };
    let mut expected: Vec<_> = rings.iter().map(chunk).collect();
    for near in [Column::new(500, -9000), Column::new(29_000_000, 0)] {
        expected.sort_by_key(|it| it.mansion_origin(world.version()).distance_squared(near));
        let sites: Vec<_> = world.locate(near).with_refusals(true).collect();
        assert_eq!(Vec::from_iter(sites.iter().map(|site| site.chunk)), expected);
        assert!(
            sites.iter().all(|site| world.site_at(site.origin).unwrap().verdict == site.verdict)
        );
    }
}

#[test]
fn a_set_keeps_away_from_rings() {
    let mut set = shared_with(&[]);
    set["placement"] = json!({
        "type": "random_spread", "spacing": 1, "separation": 0, "salt": 0,
        "exclusion_zone": {"other_set": "strongholds", "chunk_count": 2},
    });
    let settings = settings("1.21.1", &[&[(MANSION_SET, set)]]).unwrap();
    let row = rows("rings.csv").into_iter().find(|row| row["version"] == "1.21.1").unwrap();
    let [x, z] = ["chunk_x", "chunk_z"].map(|it| row[it].parse::<i32>().unwrap());
    let is_attempt = |east| {
        settings
            .mansion_set()
            .is_attempt(row["seed"].parse().unwrap(), ChunkPos::new(x + east, z - 2))
    };
    assert_eq!([-3, -2, 0, 2, 3].map(is_attempt), [true, false, false, false, true]);
}

/// The plain game has no place for a pack's own biome, but a mod may give it one.
#[test]
fn a_tag_of_a_packs_own_biomes_switches_mansions_off_only_without_mods() {
    for (mods, has_mansions) in [(&[][..], false), (&["mod:terrablender"], true)] {
        let save = Scratch::enabling("1.20.1", &[&["vanilla", "file/p"], mods].concat());
        let tag = json!({"replace": true, "values": ["my:gloom"]});
        save.add(
            "world/datapacks/p/pack.mcmeta",
            r#"{"pack": {"pack_format": 15, "description": ""}}"#,
        )
        .add("world/datapacks/p/data/my/worldgen/biome/gloom.json", "{}")
        .add(&format!("world/datapacks/p/{TAG}"), tag.to_string());
        let verdict = save.world().locate(Column::default()).next().map(|site| site.verdict);
        assert_eq!(verdict, has_mansions.then_some(Verdict::Unchecked));
    }
}
