//! Climate and biomes against the reference model, and against cells of worlds that the game saved.

use mansion_base::{ChunkPos, Version, simd};

use super::*;
use crate::{
    Site,
    generator::ground::tested_column,
    vectors::{Row, hosts_mansions, rows, tables},
};

fn climate(row: &Row, version: Version, world_type: WorldType) -> Climate {
    Climate::at(&mut Overworld::new(row.seed(), version, world_type, simd::level()), row.column())
}

/// A tie in a table may be one between two biomes that both host mansions, or that both don't.
fn assert_hosting(climate: Climate, row: &Row, version: Version, may_tie: bool) {
    let hosts = hosts_mansions(row.text("biome"), version);
    match climate.hosting([row.get("y")], version) {
        Hosting::Tied => assert!(may_tie, "{version} {row:?}"),
        hosting => assert_eq!(hosting == Hosting::Yes, hosts, "{version} {row:?}"),
    }
}

#[test]
fn climates_and_biomes_match_the_reference_model() {
    for (version, world_type, rows) in tables("climate") {
        for row in rows {
            let climate = climate(&row, version, world_type);
            let Climate { temperature, humidity, continentalness, erosion, weirdness, .. } =
                climate;
            let depth = climate.depth(row.get("y"));
            assert_eq!(
                [temperature, humidity, continentalness, erosion, depth, weirdness],
                ["t", "h", "c", "e", "d", "w"].map(|parameter| row.get::<i32>(parameter)),
                "{version} {row:?}"
            );
            assert_hosting(climate, &row, version, row.text("tie") == "1");
        }
    }
}

#[test]
fn biomes_match_saved_worlds() {
    for row in rows("world/saved_world_biomes.csv") {
        let version = row.get("table");
        assert_hosting(climate(&row, version, row.world_type()), &row, version, false);
    }
}

#[test]
fn the_filter_drops_nearly_all_sites_but_no_hosting_one() {
    let version = Version::NEWEST;
    let world = &mut Overworld::new(11, version, WorldType::Default, simd::level());
    let site = |i| Site::unchecked(ChunkPos::new(i % 150 * 97, i / 150 * -97), version);
    let sites: Vec<_> = (0..20_000).map(site).collect();
    let kept: Vec<_> = ClimateFilter::default().candidates(world, &sites).collect();
    assert!((400..700).contains(&kept.len()), "{}", kept.len());
    for (index, site) in sites.iter().enumerate() {
        let surface = Climate::at(world, tested_column(site.chunk)).surface(version);
        assert!(surface == Hosting::No || kept.contains(&index), "{site:?}");
    }
}
