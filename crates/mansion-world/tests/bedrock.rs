//! Bedrock Edition's attempts and verdicts. In `data/bedrock`, `computed-attempts.csv` is a separate
//! implementation's, and the rest is the game's.

use std::collections::HashMap;

use mansion_world::{
    ChunkPos, Column, Region, SeedText, Site, Uncertainty, Verdict, Version, World,
};

type Row = HashMap<String, String>;

fn rows(file: &str) -> Vec<Row> {
    let path = format!("{}/../../data/bedrock/{file}", env!("CARGO_MANIFEST_DIR"));
    let rows = Vec::from_iter(csv::Reader::from_path(path).unwrap().deserialize().flatten());
    assert!(!rows.is_empty());
    rows
}

fn bedrock(version: &str) -> Version {
    format!("bedrock {version}").parse().unwrap()
}

fn world(row: &Row) -> World {
    World::new(row["seed"].parse().unwrap(), bedrock(&row["version"]))
}

fn pair(row: &Row, prefix: &str) -> Option<(i32, i32)> {
    let [x, z] = ["x", "z"].map(|axis| row[&format!("{prefix}{axis}")].parse().ok());
    x.zip(z)
}

/// This fails unless the row's chunk is its region's attempt.
fn site(row: &Row) -> Site {
    let (x, z) = pair(row, "chunk_").unwrap();
    world(row).site(ChunkPos::new(x, z)).unwrap()
}

#[test]
fn computed_verdicts_match() {
    for row in rows("computed-attempts.csv") {
        let site = site(&row);
        let doubt = site.uncertainty.map_or("", Uncertainty::id);
        assert_eq!([site.verdict.id(), doubt], [&row["verdict"], &row["doubt"]], "{row:?}");
        let y = site.y.filter(|_| !site.verdict.is_refusal());
        assert_eq!(y, row["origin_y"].parse().ok(), "{row:?}");
    }
}

#[test]
fn saved_attempts_match() {
    for row in rows("attempts.csv") {
        let site = site(&row);
        match &*row["generates"] {
            "yes" => assert_eq!(
                (site.verdict, site.y),
                (Verdict::Generates, row["origin_y"].parse().ok())
            ),
            _ => assert_eq!(site.verdict, Verdict::WrongBiome, "{row:?}"),
        }
    }
}

/// Maps and `/locate` try square rings of regions around the player's, each by rising x and z.
#[test]
fn maps_point_at_the_first_mansion_in_ring_order() {
    for row in rows("targets.csv") {
        let (world, (x, z)) = (world(&row), pair(&row, "").unwrap());
        let target = world.site_at(Column::new(x, z)).unwrap();
        assert!(target.origin == Column::new(x, z) && !target.verdict.is_refusal(), "{row:?}");

        let Some((from_x, from_z)) = pair(&row, "from_region_") else { continue };
        let mut steps = Vec::from_iter((-20..=20).flat_map(|x| (-20..=20).map(move |z| (x, z))));
        steps.sort_by_key(|&(x, z): &(i32, i32)| x.abs().max(z.abs()));
        let grid = world.settings().mansion_set().grid();
        let mut surveyor = world.settings().surveyor(world.seed());
        let first = (steps.into_iter())
            .map(|(x, z)| grid.chunk(world.seed(), Region::new(from_x + x, from_z + z)))
            .find(|&chunk| !surveyor.survey(chunk).verdict.is_refusal());
        assert_eq!(first, Some(target.chunk), "{row:?}");
    }
}

/// The separate implementation's totals over regions −10 to 9 of the first 250 seeds of sample 7.
#[test]
fn a_hundred_thousand_attempts_add_up() {
    let (mut counts, mut heights) = (HashMap::new(), 0);
    for index in 1..=250u64 {
        let mut z = 7u64.wrapping_add(index.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        let world = World::new((z ^ (z >> 31)) as i64, bedrock("26.40"));
        let regions = (-10..10).flat_map(|x| (-10..10).map(move |z| Region::new(x, z)));
        let grid = world.settings().mansion_set().grid();
        let chunks = Vec::from_iter(regions.map(|region| grid.chunk(world.seed(), region)));
        let mut sites = Vec::new();
        world.settings().surveyor(world.seed()).survey_all(&chunks, &mut sites);
        for site in sites {
            *counts
                .entry(site.uncertainty.map_or(site.verdict.id(), Uncertainty::id))
                .or_insert(0) += 1;
            heights += site.y.filter(|_| site.verdict == Verdict::Generates).unwrap_or(0);
        }
    }
    let expected =
        [("wrong_biome", 99_291), ("edge", 5), ("caves", 2), ("pit", 13), ("generates", 689)];
    assert_eq!((counts, heights), (HashMap::from(expected), 56_905));
}

#[test]
fn a_short_seed_is_the_same_with_or_without_its_sign_until_1_18_30() {
    let nearest = |seed, version| {
        let world = World::new(seed, bedrock(version));
        Vec::from_iter(world.locate(Column::default()).take(3))
    };
    let (signed, unsigned) = (3_021_954_084 - (1 << 32), 3_021_954_084);
    assert_eq!(nearest(signed, "1.18.12"), nearest(unsigned, "1.18.30"));
    assert_ne!(nearest(signed, "1.18.30"), nearest(unsigned, "1.18.30"));
}

#[test]
fn seeds_are_read_as_each_version_reads_them() {
    let read = |text, version| SeedText::parse(text, bedrock(version)).map(|it| it.seed);
    assert_eq!(read("Glacier", "1.18.30"), Ok(1_772_835_215));
    assert_eq!(read("4294967296", "1.18.30"), Ok(1 << 32));
    assert_eq!(read(" -5 ", "1.16.40"), Ok(-5));
    for (text, cause) in [("Glacier", "give the number"), ("4294967296", "only 32 bits")] {
        assert!(read(text, "1.18.12").unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn before_1_18_an_attempt_is_unchecked_and_has_no_height() {
    let row = &rows("mansions.csv")[0];
    assert_eq!((site(row).verdict, site(row).y), (Verdict::Unchecked, None));
    assert!(world(row).site(ChunkPos::new(site(row).chunk.x + 1, site(row).chunk.z)).is_err());
}
