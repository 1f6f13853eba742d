//! Which of a pack's files count in which release.

use std::sync::Arc;

use mansion_world::{Caveat, DataPack, Doubt, LootDoubt, Memory, Settings, Version, WorldType};
use serde_json::{Value, json};

use crate::fixtures::{MANSION_SET, mansions_every};

fn with_files(world_type: WorldType, files: &[(&str, Value)]) -> Settings {
    let mut pack = Memory::new("pack");
    pack.insert("pack.mcmeta", "{}");
    files.iter().for_each(|(name, contents)| pack.insert(*name, contents.to_string()));
    let pack = DataPack::from_files(Arc::new(pack)).unwrap();
    Settings::new(Version::NEWEST, world_type).with_packs(&[pack]).unwrap()
}

fn with_file(name: &str, contents: Value) -> Settings {
    with_files(WorldType::Default, &[(&format!("data/{name}"), contents)])
}

/// The first and the last release for which `holds`, as in `1.18 to 26.3`.
fn releases(settings: &Settings, holds: impl Fn(Settings) -> bool) -> String {
    let found: Vec<_> =
        Version::all().filter(|&it| holds(settings.for_version(it).unwrap())).collect();
    let ends = found.first().zip(found.last());
    ends.map_or("none".to_owned(), |(first, last)| format!("{first} to {last}"))
}

fn since(first: &str) -> String {
    format!("{first} to {}", Version::NEWEST)
}

#[test]
fn a_file_leaves_a_doubt_only_where_it_can_move_a_mansion() {
    let usual = json!({
        "type": "minecraft:woodland_mansion",
        "biomes": "#minecraft:has_structure/woodland_mansion",
        "spawn_overrides": {"monster": {}},
    });
    for (name, contents, expected) in [
        ("worldgen/biome/dark_forest.json", json!({}), "1.16.2 to 1.17.1".to_owned()),
        ("worldgen/biome/warped_forest.json", json!({}), "none".to_owned()),
        ("worldgen/noise/erosion.json", json!({}), since("1.18")),
        ("worldgen/noise/ore_gap.json", json!({}), "none".to_owned()),
        ("worldgen/noise_settings/overworld.json", json!({}), since("1.16.2")),
        ("worldgen/noise_settings/amplified.json", json!({}), "none".to_owned()),
        ("worldgen/density_function/overworld/offset.json", json!({}), since("1.18.2")),
        ("worldgen/density_function/overworld_amplified/offset.json", json!({}), "none".to_owned()),
        ("worldgen/world_preset/normal.json", json!({}), since("1.19")),
        (
            "worldgen/configured_structure_feature/mansion.json",
            json!({}),
            "1.16.2 to 1.18.2".into(),
        ),
        ("worldgen/structure/mansion.json", json!({"biomes": "plains"}), since("1.19")),
        ("worldgen/structure/mansion.json", usual, "none".to_owned()),
        ("dimension/overworld.json", json!({}), since("1.16")),
        ("dimension_type/overworld.json", json!({"min_y": -64, "height": 1024}), "none".to_owned()),
        ("dimension_type/overworld.json", json!({"min_y": -64, "height": 128}), since("1.16")),
    ] {
        let settings = with_file(&format!("minecraft/{name}"), contents);
        assert_eq!(releases(&settings, |it| it.doubt().is_some()), expected, "{name}");
    }
    let amplified = ("data/minecraft/worldgen/noise_settings/amplified.json", json!({}));
    assert_eq!(with_files(WorldType::Amplified, &[amplified]).doubt(), Some(Doubt::Unmodelled));
}

#[test]
fn a_changed_table_is_told_from_shifted_loot_seeds() {
    let (surface, below) = (json!({"step": "surface_structures"}), json!({"step": "strongholds"}));
    let none = || "none".to_owned();
    for (name, contents, table, seeds) in [
        ("minecraft/loot_table/chests/woodland_mansion.json", json!({}), since("1.21"), none()),
        (
            "minecraft/loot_tables/chests/woodland_mansion.json",
            json!({}),
            "1.13 to 1.20.6".into(),
            none(),
        ),
        ("minecraft/loot_table/chests/igloo_chest.json", json!({}), none(), none()),
        ("minecraft/enchantment/mending.json", json!({}), since("1.21"), none()),
        ("minecraft/tags/enchantment/non_treasure.json", json!({}), since("1.21"), none()),
        ("minecraft/structure/woodland_mansion/1x1_a1.nbt", json!({}), none(), since("1.21")),
        ("my/worldgen/structure/castle.json", surface.clone(), none(), since("1.19")),
        ("my/worldgen/structure/tower.json", surface.clone(), none(), "1.19 to 1.19.2".into()),
        ("my/worldgen/structure/crypt.json", below.clone(), none(), none()),
        ("minecraft/worldgen/structure/igloo.json", surface, none(), none()),
        ("minecraft/worldgen/structure/igloo.json", below, none(), since("1.19")),
    ] {
        let settings = with_file(name, contents);
        let of_table = |it: Settings| matches!(it.loot_doubt(), Some(LootDoubt::Table { .. }));
        let of_seeds = |it: Settings| matches!(it.loot_doubt(), Some(LootDoubt::Seeds { .. }));
        assert_eq!(
            [releases(&settings, of_table), releases(&settings, of_seeds)],
            [table, seeds],
            "{name}"
        );
    }
}

/// A pack with a spacing of 9, and of 1 and 2 in the folders `a` and `b`.
fn overlaid(entries: Value) -> Settings {
    let files = [
        ("pack.mcmeta", json!({"overlays": {"entries": entries}})),
        (MANSION_SET, mansions_every(9)),
        (&format!("a/{MANSION_SET}"), mansions_every(1)),
        (&format!("b/{MANSION_SET}"), mansions_every(2)),
    ];
    with_files(WorldType::Default, &files)
}

fn spaced(spacing: u32) -> impl Fn(Settings) -> bool {
    move |settings| settings.mansion_set().grid().spacing() == spacing
}

/// The formats are 18 in 1.20.2, 48 in 1.21, 61 in 1.21.4, 88 in 1.21.9 and 94.1 in 1.21.11.
#[test]
fn an_overlay_applies_in_the_releases_of_its_range() {
    for (mut entry, expected) in [
        (json!({"formats": 48}), "1.21 to 1.21.1".to_owned()),
        (json!({"formats": [1, 18]}), "1.20.2 to 1.20.2".to_owned()),
        (json!({"formats": {"min_inclusive": 48, "max_inclusive": 61}}), "1.21 to 1.21.4".into()),
        (json!({"formats": [61, 81], "min_format": 61, "max_format": 999}), since("1.21.4")),
        (json!({"min_format": 88, "max_format": [94]}), "1.21.9 to 1.21.11".to_owned()),
        (json!({"min_format": [88], "max_format": [94, 0]}), "1.21.9 to 1.21.10".to_owned()),
        (json!({"min_format": [94, 1], "max_format": 999}), since("1.21.11")),
    ] {
        entry["directory"] = json!("a");
        assert_eq!(releases(&overlaid(json!([entry])), spaced(1)), expected, "{entry}");
    }
    let both = json!([{"directory": "b", "formats": [48, 61]}, {"directory": "a", "formats": 48}]);
    assert_eq!(releases(&overlaid(both), spaced(2)), "1.21.2 to 1.21.4");
}

#[test]
fn faulty_overlays_are_left_out_and_in_later_releases_leave_a_doubt() {
    let old = json!({"directory": "a", "formats": 48});
    for (entries, expected) in [
        (json!([old]), "none".to_owned()),
        (json!(null), since("1.21.5")),
        (json!([{"directory": "a", "formats": [61, 48]}]), since("1.21.5")),
        (json!([{"directory": "a", "formats": [48, 99]}]), since("1.21.9")),
        (json!([{"directory": "a", "formats": 48, "min_format": 48}]), since("1.21.9")),
        (
            json!([{"directory": "a", "formats": 88, "min_format": 88, "max_format": 88}]),
            since("1.21.9"),
        ),
        (json!([old, {"directory": "b", "min_format": 88, "max_format": 88}]), since("1.21.5")),
    ] {
        let doubted = releases(&overlaid(entries.clone()), |it| it.doubt() == Some(Doubt::Unseen));
        assert_eq!(doubted, expected, "{entries}");
    }
    let earlier = overlaid(json!(null)).for_version("1.21.4".parse().unwrap()).unwrap();
    assert!(matches!(earlier.caveats(), [Caveat::FileIgnored { .. }]) && spaced(9)(earlier));
    let harmless = with_files(WorldType::Default, &[("pack.mcmeta", json!({"overlays": {}}))]);
    assert_eq!(harmless.caveats(), []);
}
