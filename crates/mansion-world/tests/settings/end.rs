//! What packs, mods and servers do to End cities, and that it leaves the mansions alone.

use fastnbt::nbt;
use mansion_world::{Column, Doubt, End, EndGround, Verdict};
use serde_json::json;

use crate::{Scratch, fixtures::zipped, level_data, nearest};

const SET: &str = "worldgen/structure_set/end_cities.json";
/// `data/end/computed-attempts.csv` has a city of seed 69 there, at y 62.
const CITY: Column = Column::new(-9545, -5321);

fn with_pack(version: &str, files: &[(&str, &str)]) -> Scratch {
    let named = |(path, text): &(&str, &str)| (format!("data/minecraft/{path}"), text.to_string());
    let mut files: Vec<_> = files.iter().map(named).collect();
    files.push(("pack.mcmeta".into(), r#"{"pack": {"pack_format": 61}}"#.into()));
    let save = Scratch::enabling(version, &["vanilla", "file/end.zip"]);
    save.add("world/datapacks/end.zip", zipped(&files));
    save
}

fn set(structures: &[&str], spacing: u32) -> String {
    let structures: Vec<_> =
        structures.iter().map(|id| json!({"structure": id, "weight": 1})).collect();
    let placement =
        json!({"type": "random_spread", "spacing": spacing, "separation": 0, "salt": 5});
    json!({"structures": structures, "placement": placement}).to_string()
}

fn said(end: &End) -> String {
    end.caveats().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

fn attempts(end: &End) -> u64 {
    end.rings(CITY, Some(2000), false).map(|ring| ring.attempts).sum()
}

#[test]
fn a_pack_that_changes_the_end_unchecks_its_cities_and_no_mansion() {
    let other_biomes = r#"{"type": "end_city", "biomes": "plains", "step": "surface_structures"}"#;
    for (version, path, text) in [
        ("1.21.4", "dimension/the_end.json", "{}"),
        ("1.21.4", "dimension_type/the_end.json", r#"{"min_y": 64, "height": 64}"#),
        ("1.21.4", "worldgen/noise_settings/end.json", "{}"),
        ("1.21.4", "worldgen/density_function/end/sloped_cheese.json", "0"),
        ("1.21.4", "tags/worldgen/biome/has_structure/end_city.json", r#"{"values": []}"#),
        ("1.21.4", "worldgen/structure/end_city.json", other_biomes),
        ("1.16.5", "worldgen/biome/end_highlands.json", "{}"),
    ] {
        let world = with_pack(version, &[(path, text)]).world();
        let end = world.end().unwrap();
        assert!(said(&end).contains(path), "{path}: {}", said(&end));
        let site = end.site(CITY.chunk());
        assert_eq!((site.verdict, site.origin.y), (Verdict::Unchecked, None));
        assert_eq!(end.ground(CITY, 8, 1, 1), [EndGround::Unknown]);
        assert_eq!(world.settings().caveats(), [], "{path}");
        assert_eq!(nearest(&world).2, Verdict::Generates);
    }
}

#[test]
fn a_pack_that_changes_no_verdict_in_the_end_leaves_its_cities_certain() {
    let usual = r##"{"type": "minecraft:end_city", "biomes": "#has_structure/end_city"}"##;
    for (path, text, is_named) in [
        ("worldgen/noise_settings/overworld.json", "{}", false),
        ("worldgen/biome/end_highlands.json", "{}", false),
        ("dimension_type/the_end.json", r#"{"min_y": 0, "height": 384}"#, false),
        ("worldgen/structure/end_city.json", usual, false),
        ("structure/end_city/ship.nbt", "", true),
    ] {
        let end = with_pack("1.21.4", &[(path, text)]).world().end().unwrap();
        let site = end.site(CITY.chunk());
        assert_eq!((site.verdict, site.origin.y), (Verdict::Generates, Some(62)), "{path}");
        assert_eq!(said(&end).contains(path), is_named, "{path}");
    }
}

#[test]
fn a_packs_sets_move_add_and_remove_cities() {
    let end = |path, text: String| with_pack("1.21.4", &[(path, &text)]).world().end().unwrap();
    // A disc of 2,000 blocks holds 123 regions of 20 chunks, and 1,963 of 5.
    let dense = end(SET, set(&["end_city"], 5));
    assert!((1900..2030).contains(&attempts(&dense)) && dense.caveats().is_empty());
    let more = end("worldgen/structure_set/more.json", set(&["end_city"], 20));
    assert!((225..265).contains(&attempts(&more)) && said(&more).contains("further End cities"));
    let off = end(SET, set(&[], 20));
    assert!(attempts(&off) == 0 && said(&off).contains("switches End cities off"));
    assert_eq!(end(SET, set(&["end_city", "my:tower"], 20)).doubt(), Some(Doubt::Unseen));

    let rings = r#"{"structures": [{"structure": "end_city", "weight": 1}], "placement": {"salt": 0,
        "type": "concentric_rings", "distance": 32, "spread": 3, "count": 9, "preferred_biomes": []}}"#;
    let in_rings = end(SET, rings.into());
    assert!(
        attempts(&in_rings) == 0 && said(&in_rings).contains("left out"),
        "{}",
        said(&in_rings)
    );

    let faulty = with_pack("1.21.4", &[(SET, &set(&["end_city"], 0))]).world();
    let error = faulty.end().unwrap_err().to_string();
    assert!(error.contains(SET) && error.contains("spacing"), "{error}");
}

#[test]
fn a_mod_or_a_missing_pack_leaves_the_plain_games_cities_unchecked() {
    for pack in ["mod:betterend", "file/gone.zip"] {
        let end = Scratch::enabling("1.21.4", &["vanilla", pack]).world().end().unwrap();
        let site = end.rings(CITY, None, false).flat_map(|ring| ring.sites).next().unwrap();
        assert_eq!((site.origin.column(), site.origin.y), (CITY, Some(62)));
        assert_eq!(site.verdict, Verdict::Unchecked);
    }
}

#[test]
fn a_saves_own_end_generator_is_recognised() {
    for (settings, seed, doubt) in [
        ("minecraft:end", 69_i64, None),
        ("minecraft:end", 70, Some(Doubt::Unmodelled)),
        ("my:end", 69, Some(Doubt::Unmodelled)),
    ] {
        let biomes = nbt!({"type": "minecraft:the_end", "seed": seed});
        let end = nbt!({"type": "minecraft:noise", "settings": settings, "biome_source": biomes});
        let generation =
            nbt!({"seed": 69_i64, "dimensions": {"minecraft:the_end": {"generator": end}}});
        let save = Scratch::enabling("1.16.5", &[]);
        let data = nbt!({"Version": {"Name": "1.16.5"}, "WorldGenSettings": generation});
        save.add_nbt("world/level.dat", &nbt!({"Data": data}));
        assert_eq!(save.world().end().unwrap().doubt(), doubt);
    }
}

#[test]
fn an_old_world_type_that_a_mod_may_have_added_leaves_a_doubt() {
    for (name, doubt) in [("largeBiomes", None), ("BIOMESOP", Some(Doubt::Unseen))] {
        let data =
            nbt!({"Version": {"Name": "1.12.2"}, "RandomSeed": 69_i64, "generatorName": name});
        let save = Scratch::enabling("1.12.2", &[]);
        save.add_nbt("world/level.dat", &nbt!({"Data": data}));
        assert_eq!(save.world().end().unwrap().doubt(), doubt);
    }
}

#[test]
fn a_bukkit_server_has_its_end_as_a_world_of_its_own() {
    let paper = || nbt!({"Bukkit.Version": "Paper/1.21.4"});
    let server = Scratch::new(69, "1.21.4", paper());
    server.add("server.properties", "level-name=world\n");
    let salts =
        "world-settings:\n  world:\n    seed-endcity: 1\n  world_the_end:\n    seed-endcity: 2\n";
    let settings = server.add("spigot.yml", salts).settings();
    assert_eq!(settings.structure_sets().get(End::SET).unwrap().grid().salt(), 2);

    for (name, doubts) in [("world", [true, false]), ("world_the_end", [false, true])] {
        let world =
            server.add("bukkit.yml", format!("worlds:\n  {name}:\n    generator: Void\n")).world();
        assert_eq!(
            [world.settings().doubt(), world.end().unwrap().doubt()].map(|it| it.is_some()),
            doubts
        );
    }
    server.add("bukkit.yml", "");
    for seed in [69, 4242] {
        server.add_nbt(
            "world_the_end/level.dat",
            &nbt!({"Data": level_data(seed, "1.21.4", paper())}),
        );
        assert_eq!(said(&server.world().end().unwrap()).contains("own, 4242"), seed == 4242);
    }
}

#[test]
fn bedrock_editions_end_is_refused() {
    let world = mansion_world::World::new(69, "bedrock 1.21.60".parse().unwrap());
    assert!(world.end().unwrap_err().to_string().contains("only for Java Edition"));
}
