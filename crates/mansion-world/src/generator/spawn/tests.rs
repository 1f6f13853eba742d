//! The spawn against the reference model.

use mansion_base::simd;

use super::*;
use crate::{
    Settings, Surveyor, World, WorldType,
    generator::{layers::LayeredWorld, overworld::Overworld},
    vectors::{Row, rows},
};

fn column(row: &Row, x: &str, z: &str) -> Option<Column> {
    Some(Column::new(row.text(x).parse().ok()?, row.text(z).parse().ok()?))
}

#[test]
fn the_search_finds_the_column_of_the_reference_model() {
    for row in rows("world/spawn.csv") {
        let (seed, version, kind): (_, Version, _) =
            (row.seed(), row.get("version"), row.world_type());
        let found = if version.has(Change::NoiseBiomes) {
            Some(find_by_climate(&mut Overworld::new(seed, version, kind, simd::level())))
        } else {
            find_by_biome(&mut LayeredWorld::new(seed, version, kind, simd::level()), version)
        };
        assert_eq!(found, column(&row, "found_x", "found_z"), "{row:?}");
    }
}

#[test]
fn the_estimate_matches_the_reference_model() {
    for row in rows("world/spawn.csv") {
        let settings = Settings::new(row.get("version"), row.world_type());
        let world = World::with_settings(row.seed(), settings);
        assert_eq!(world.estimated_spawn(), Some(row.column()), "{row:?}");
        let reach = world.settings().spawn_reach().unwrap();
        assert!(row.column().distance(Column::default()) <= reach.into(), "{row:?}");
    }
}

#[test]
fn a_reused_surveyor_gives_amplified_worlds_the_default_estimate() {
    let rows = rows("world/spawn.csv");
    for version in ["1.12.2", "1.16.5", "1.21.1", "1.21.2"] {
        let mut surveyor = Surveyor::new(0, version.parse().unwrap(), WorldType::Amplified);
        let alike = |row: &&Row| row.text("version") == version;
        for row in rows.iter().filter(alike).filter(|row| row.world_type() == WorldType::Default) {
            surveyor.reseed(row.seed());
            assert_eq!(surveyor.estimated_spawn(), Some(row.column()), "{row:?}");
        }
    }
}
