//! Maps against the cubiomes library and the reference model.

use std::collections::BTreeSet;

use mansion_base::Version;

use super::*;
use crate::{
    Caveat, Settings, World, WorldType,
    vectors::{rows, tables},
};

fn map(seed: i64, version: Version, world_type: WorldType) -> BiomeMap {
    World::with_settings(seed, Settings::new(version, world_type)).biome_map().unwrap()
}

#[test]
fn old_maps_match_cubiomes_with_their_rivers_and_oceans() {
    let mut seen = BTreeSet::new();
    for row in rows("world/legacy_maps.csv") {
        let map = &mut map(row.seed(), row.get("version"), row.world_type());
        let tile = map.tile(row.get("x"), row.get("z"), row.get("step"), 200, 150);
        let bytes = tile.iter().flat_map(|biome| biome.id().bytes());
        let hash = bytes.fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(hash, row.get::<u32>("hash"), "{row:?}");
        seen.extend(tile);
    }
    assert_eq!(seen.len(), 66, "{seen:?}");
}

#[test]
fn coarse_old_maps_mostly_agree_with_exact_ones() {
    for world_type in [WorldType::Default, WorldType::LargeBiomes] {
        let map = &mut map(5, "1.16.5".parse().unwrap(), world_type);
        for step in [32, 64, 256, 1024] {
            let at = |index: usize| index as i32 * step as i32 - 3000;
            let coarse = map.tile(at(0), at(0), step, 50, 50).into_iter().enumerate();
            let same = coarse.filter(|&(i, it)| map.tile(at(i % 50), at(i / 50), 4, 1, 1) == [it]);
            let same = same.count();
            assert!(same > 1800, "{same} of 2,500 at step {step} in {world_type:?}");
        }
    }
}

#[test]
fn new_maps_match_the_reference_model_at_the_surface() {
    for (version, world_type, rows) in tables("climate") {
        // At or above the surface no cave wins, but for a rare sulfur cave.
        let is_open = |row: &&crate::vectors::Row| {
            row.text("tie") == "0"
                && row.get::<i32>("d") <= 0
                && row.text("biome") != "sulfur_caves"
        };
        assert!(rows.iter().filter(is_open).count() > 50);
        for row in rows.iter().filter(is_open) {
            let (x, z): (i32, i32) = (row.get("x"), row.get("z"));
            let tile = map(row.seed(), version, world_type).tile(x - 512, z - 1024, 256, 7, 5);
            assert_eq!(tile[4 * 7 + 2].id(), row.text("biome"), "{version} {row:?}");
        }
    }
}

#[test]
fn any_tile_can_be_asked_for() {
    for version in ["1.12.2", "1.17.1", "26.3", "bedrock 1.21.60"] {
        let map = &mut map(1, version.parse().unwrap(), WorldType::Default);
        for (start, step) in [(i32::MIN, 0), (i32::MAX, 4), (i32::MIN, u32::MAX)] {
            assert_eq!(map.tile(start, start, step, 3, 2).len(), 6);
            assert!(map.tile(start, start, step, 0, 2).is_empty());
        }
    }
}

#[test]
fn unknown_biomes_have_no_map_and_doubted_ones_a_note() {
    let note = |world: World| world.biome_map().map(|map| map.note().is_some());
    let world = |version: &str| World::new(1, version.parse().unwrap());
    assert_eq!(note(world("1.21")), Some(false));
    assert_eq!(note(world("bedrock 1.18.0")), Some(true));
    assert_eq!(note(world("bedrock 1.17.40")), None);
    assert_eq!(note(world("1.21").with_caveat(Caveat::Mods { names: vec![] })), Some(true));
    let custom = Caveat::CustomGenerator { file: String::new() };
    assert_eq!(note(world("1.21").with_caveat(custom)), None);
}
