//! Climate and biomes against the reference model, and against cells of worlds that the game saved.

use std::collections::BTreeSet;

use mansion_base::{ChunkPos, Version, random::JavaRandom, simd};

use super::*;
use crate::{
    Site,
    generator::ground::tested_column,
    vectors::{Row, hosts_mansions, rows, tables},
};

fn climate(row: &Row, version: Version, world_type: WorldType) -> Climate {
    Climate::at(&mut Overworld::new(row.seed(), version, world_type, simd::level()), row.column())
}

fn point(row: &Row) -> space::Point {
    ["t", "h", "c", "e", "d", "w"].map(|parameter| row.get(parameter))
}

fn nearest_ids(version: Version, point: space::Point) -> BTreeSet<&'static str> {
    BiomeTable::of(version).nearest_biomes(point).map(Biome::id).collect()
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
            assert_eq!(climate.point(row.get("y")), point(&row), "{version} {row:?}");
            let nearest = nearest_ids(version, point(&row));
            assert!(nearest.contains(row.text("biome")), "{version} {row:?}");
            assert_eq!(nearest.len() > 1, row.text("tie") == "1", "{version} {row:?}");
            assert_hosting(climate, &row, version, row.text("tie") == "1");
        }
    }
}

#[test]
fn biomes_match_saved_worlds() {
    for row in rows("world/saved_world_biomes.csv") {
        let version = row.get("table");
        let climate = climate(&row, version, row.world_type());
        assert_hosting(climate, &row, version, false);
        let nearest = nearest_ids(version, climate.point(row.get("y")));
        assert!(nearest.contains(row.text("biome")), "{row:?}");
    }
}

#[test]
fn rare_biomes_and_ties_match_saves_and_the_reference_model() {
    for row in rows("world/biomes.csv") {
        let version = row.get("version");
        let expected = row.text("tied_with").split_whitespace().chain([row.text("biome")]);
        assert_eq!(nearest_ids(version, point(&row)), expected.collect(), "{row:?}");
        if row.text("source") == "computed" {
            let biome = BiomeTable::of(version).look_up(point(&row), &mut None);
            assert_eq!(biome.id(), row.text("biome"), "{row:?}");
        }
    }
}

/// The sums are those of the reference model, whose boxes equal the game's own data report.
#[test]
fn boxes_and_ranks_have_the_reference_models_sums() {
    let sums = [
        ("1.18", 597_529_583_290),
        ("1.19.2", 433_904_044_199),
        ("1.19.3", 452_466_714_076),
        ("1.21.3", 452_574_135_208),
        ("1.21.4", 452_572_289_484),
        ("26.1", 452_570_330_472),
        ("26.2", 452_678_821_758),
        ("26.3", 620_196_940_829_i64),
    ];
    for (version, sum) in sums {
        let table = BiomeTable::of(version.parse().unwrap());
        let term = |((biome, ranges), &rank): (&(Biome, space::ClimateBox), &u16)| {
            let name = biome.id().bytes().map(i32::from);
            i64::from(rank + 1) * i64::from(ranges.0.into_iter().flatten().chain(name).sum::<i32>())
        };
        assert_eq!(table.boxes.iter().zip(table.ranks()).map(term).sum::<i64>(), sum, "{version}");
    }
}

/// Each parameter is drawn from anywhere, or from on and beside its cuts.
#[test]
fn the_mansions_own_table_equals_the_whole_one() {
    let mut random = JavaRandom::new(3);
    for version in ["1.18", "1.19", "1.20", "1.21.4", "1.21.5", "26.2", "26.3"] {
        let (version, mut seen) = (version.parse().unwrap(), [0; 3]);
        for _ in 0..60_000 {
            let [temperature, humidity, continentalness, erosion, weirdness] = space::SURFACE_AXES
                .map(|(_, cuts)| match random.below(3) {
                    0 => {
                        cuts[random.below(cuts.len() as u32) as usize] + random.below(3) as i32 - 1
                    }
                    _ => random.below(26_000) as i32 - 13_000,
                });
            let climate =
                Climate { temperature, humidity, continentalness, erosion, weirdness, offset: 0.0 };
            let y = random.below(260) as i32 - 64;
            let nearest = nearest_ids(version, climate.point(y));
            let expected = match nearest.iter().filter(|id| hosts_mansions(id, version)).count() {
                0 => Hosting::No,
                hosting if hosting == nearest.len() => Hosting::Yes,
                _ => Hosting::Tied,
            };
            assert_eq!(climate.hosting([y], version), expected, "{version} {climate:?} {y}");
            seen[expected as usize] += 1;
        }
        assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
    }
}

#[test]
fn the_filter_drops_nearly_all_sites_but_no_hosting_one() {
    let version = Version::NEWEST;
    let world = &mut Overworld::new(11, version, WorldType::Default, simd::level());
    let site = |i| Site::unchecked(ChunkPos::new(i % 150 * 97, i / 150 * -97), version);
    let sites: Vec<_> = (0..20_000).map(site).collect();
    let kept: Vec<_> =
        ClimateFilter::default().candidates(world, &sites, UsualHosts(version).ranges()).collect();
    assert!((400..700).contains(&kept.len()), "{}", kept.len());
    for (index, site) in sites.iter().enumerate() {
        let surface = Climate::at(world, tested_column(site.chunk)).surface(version);
        assert!(surface == Hosting::No || kept.contains(&index), "{site:?}");
    }
}

#[test]
fn most_columns_are_refused_without_their_shift_and_none_wrongly() {
    let (version, mut random) = (Version::NEWEST, JavaRandom::new(12));
    let ranges = UsualHosts(version).ranges();
    for world_type in [WorldType::Default, WorldType::LargeBiomes] {
        let mut refused = 0;
        for _ in 0..100 {
            let world = &mut Overworld::new(random.long(), version, world_type, simd::level());
            for _ in 0..50 {
                let [x, z] = [(); 2].map(|()| random.below(60_000_000) as i32 - 30_000_000);
                let column = snap_column(Column::new(x, z));
                let shifted = shift(world, &points([column]));
                let mut is_within = true;
                for (parameter, range) in
                    [Parameter::Humidity, Parameter::Temperature].into_iter().zip(&ranges)
                {
                    let value = parameter.at(world, &shifted)[0];
                    assert!(parameter.at_any_shift(world, column).contains(&value), "{column:?}");
                    is_within &= range.contains(&quantise(value));
                }
                let is_refused = filter::is_refused_at_any_shift(world, column, &ranges);
                assert!(!(is_refused && is_within), "{column:?}");
                refused += u32::from(is_refused);
            }
        }
        assert!(refused > 4400, "{refused}");
    }
}
