//! Verdicts against worlds that the game saved, and against the reference model.

use mansion_base::{Column, WORLD_BORDER, random::JavaRandom};
use mansion_layout::LayoutSeed;

use super::*;
use crate::{
    Region, StructureSet,
    vectors::{Row, checkpoints, rows, tables},
};

/// One version for each way of judging.
fn versions() -> [Version; 5] {
    ["1.12.2", "1.16.5", "1.18.2", "1.21.4", "26.3"].map(|version| version.parse().unwrap())
}

fn attempt(seed: i64, x: i32, z: i32) -> ChunkPos {
    StructureSet::mansions().grid().chunk(seed, Region::new(x, z))
}

fn survey_all(surveyor: &mut Surveyor, chunks: &[ChunkPos]) -> Vec<Site> {
    let mut sites = Vec::new();
    surveyor.survey_all(chunks, &mut sites);
    sites
}

/// A row with a tie shows only one of the game's two answers.
fn assert_matches_reference(row: &Row, version: Version, world_type: WorldType) {
    let (seed, chunk) = (row.seed(), row.chunk());
    assert_eq!(LayoutSeed::new(seed, chunk).rotation(version) as u8, row.get::<u8>("rot"));
    let site = Surveyor::new(seed, version, world_type).survey(chunk);
    let generates = row.text("mansion") == "1";
    match site.verdict {
        Verdict::Uncertain => assert_eq!(row.text("tie"), "1", "{version} {row:?}"),
        verdict => assert_eq!(verdict == Verdict::Generates, generates, "{version} {row:?}"),
    }
    assert_eq!(site.y.is_some(), !site.verdict.is_refusal());
    if version.has(Change::NoiseBiomes) && generates {
        assert_eq!(site.y, Some(row.get("start_y")), "{version} {row:?}");
    }
}

#[test]
fn the_stream_behind_the_rotation_matches_the_checkpoints() {
    for rows in checkpoints("lcg").chunks(6) {
        let mut random = JavaRandom::new(rows[0].seed());
        let draws = [random.long(), random.long(), random.below(60).into(), random.below(4).into()];
        assert_eq!(draws, [0, 1, 2, 3].map(|index| rows[index].get::<i64>("value")));
        for row in &rows[4..] {
            let seed = LayoutSeed::new(row.seed(), ChunkPos::new(row.get("x"), row.get("z")));
            // Seeding a stream scrambles the seed with the multiplier.
            assert_eq!(format!("{:#014x}", seed.bits() ^ 0x5_DEEC_E66D), row.text("value"));
        }
    }
}

#[test]
fn attempts_in_saved_worlds_get_their_real_verdict_and_height() {
    for row in rows("real/attempts.csv") {
        let version: Version = row.get("version");
        let mut surveyor = Surveyor::new(row.seed(), version, row.world_type());
        let site = surveyor.survey(row.chunk());
        if row.text("generates") == "yes" {
            let y = Some(row.get("origin_y"));
            assert_eq!((site.verdict, site.y), (Verdict::Generates, y), "{row:?}");
            assert_eq!(surveyor.origin_height(row.chunk()), y);
            assert!(surveyor.family_may_generate(row.seed() & ((1 << 48) - 1), row.chunk()));
        } else {
            assert_eq!((site.verdict, site.y), (Verdict::WrongBiome, None), "{row:?}");
        }
    }
}

#[test]
fn mansions_in_saved_worlds_get_their_real_height() {
    for row in rows("real/mansions.csv") {
        let mut surveyor = Surveyor::new(row.seed(), row.get("version"), row.world_type());
        assert_eq!(surveyor.survey(row.chunk()).y, Some(row.get("origin_y")), "{row:?}");
    }
}

/// The counts of dark forest cells, out of the 289 that are tested, are those of cubiomes.
#[test]
fn a_refused_attempt_before_1_18_has_a_height_only_amid_dark_forest() {
    let mut known = 0;
    for row in rows("world/mansions_1.16.5.csv").iter().filter(|row| row.text("mansion") == "0") {
        let mut surveyor = Surveyor::new(row.seed(), "1.16.5".parse().unwrap(), WorldType::Default);
        if surveyor.origin_height(row.chunk()).is_some() {
            assert!(row.get::<u32>("good_cells") >= 9 * 9, "{row:?}");
            known += 1;
        }
    }
    assert!(known > 0);
}

#[test]
fn verdicts_match_the_reference_model() {
    for (version, world_type, rows) in tables("mansions") {
        rows.iter().for_each(|row| assert_matches_reference(row, version, world_type));
    }
}

#[test]
fn edge_cases_match_the_reference_model() {
    for row in rows("world/edge_cases.csv") {
        assert_matches_reference(&row, row.get("version"), WorldType::Default);
        let verdict = match (row.text("version"), row.text("case")) {
            ("1.21.5", "too_low") => Verdict::TooLow,
            ("1.21.5", "cave_biome") => Verdict::WrongBiome,
            ("1.21.5", "tie") => Verdict::Uncertain,
            _ => continue,
        };
        let mut surveyor = Surveyor::new(row.seed(), row.get("version"), WorldType::Default);
        assert_eq!(surveyor.survey(row.chunk()).verdict, verdict, "{row:?}");
    }
}

#[test]
fn totals_over_strips_of_regions_match_the_reference_model() {
    for row in rows("world/totals.csv") {
        let seed = row.seed();
        let range = |min, max| row.get::<i32>(min)..=row.get(max);
        let chunks: Vec<_> = range("region_x_min", "region_x_max")
            .flat_map(|x| range("region_z_min", "region_z_max").map(move |z| attempt(seed, x, z)))
            .collect();
        let sites =
            survey_all(&mut Surveyor::new(seed, row.get("version"), row.world_type()), &chunks);
        let with = |verdict| sites.iter().filter(move |site| site.verdict == verdict);
        for verdict in
            [Verdict::Generates, Verdict::Uncertain, Verdict::WrongBiome, Verdict::TooLow]
        {
            assert_eq!(with(verdict).count(), row.get::<usize>(verdict.id()), "{row:?}");
        }
        let heights: i32 = with(Verdict::Generates).filter_map(|site| site.y).sum();
        assert_eq!(heights, row.get::<i32>("origin_y_sum"), "{row:?}");
    }
}

#[test]
fn batches_on_every_level_agree_with_single_attempts() {
    let mut random = JavaRandom::new(8);
    for (version, &world_type) in versions().into_iter().zip(WorldType::ALL.iter().cycle()) {
        let seed = random.long();
        let chunks: Vec<_> = (0..3001).map(|i| attempt(seed, i % 55 - 27, i / 55 - 27)).collect();
        let mut surveyor = Surveyor::new(seed, version, world_type);
        let singly: Vec<_> = chunks.iter().map(|&chunk| surveyor.survey(chunk)).collect();
        assert!(singly.iter().any(|site| site.verdict == Verdict::Generates));
        for (name, level) in simd::levels() {
            let mut surveyor = Surveyor::with_level(seed, version, world_type, level);
            let mut sites = singly[..5].to_vec();
            surveyor.survey_all(&[], &mut sites);
            surveyor.survey_all(&chunks[5..], &mut sites);
            assert_eq!(sites, singly, "{version} {name}");
        }
    }
}

#[test]
fn a_reused_surveyor_agrees_with_fresh_ones() {
    let mut random = JavaRandom::new(9);
    for version in versions() {
        let fresh =
            |&(seed, chunk): &_| Surveyor::new(seed, version, WorldType::LargeBiomes).survey(chunk);
        // Runs of seeds share a chunk and their low 48 bits, as they do in a search.
        let family = |low| (0..16).map(move |high| (low ^ high << 48, attempt(low, 0, -1)));
        let candidates: Vec<_> = (0..64).flat_map(|_| family(random.long())).collect();
        let expected: Vec<_> = candidates.iter().map(fresh).collect();
        let hit = expected.iter().position(|site| site.verdict == Verdict::Generates).unwrap();
        let (seed, chunk) = candidates[hit];

        let mut surveyor = Surveyor::new(0, version, WorldType::LargeBiomes);
        surveyor.survey(chunk);
        for (&(seed, chunk), &site) in candidates.iter().zip(&expected) {
            surveyor.reseed(seed);
            assert_eq!(surveyor.survey(chunk), site, "{version}");
        }
        surveyor.reseed(seed);
        surveyor.family_may_generate(1, chunk);
        assert_eq!(surveyor.survey(chunk), expected[hit], "{version}");
    }
}

#[test]
fn chunks_beyond_the_world_border_are_judged() {
    let far = WORLD_BORDER + 10_000;
    for version in versions() {
        let mut surveyor = Surveyor::new(i64::MIN, version, WorldType::Amplified);
        for (x, z) in [(far, far), (far, -far), (-far, far), (-far, -far)] {
            let chunk = Column::new(x, z).chunk();
            assert_ne!(surveyor.survey(chunk).verdict, Verdict::Unchecked);
            assert!(surveyor.origin_height(chunk).is_some() || !version.has(Change::NoiseBiomes));
        }
    }
}

#[test]
fn a_surveyor_can_move_to_another_thread() {
    let mut surveyor = Surveyor::new(69, Version::NEWEST, WorldType::Default);
    let site = surveyor.survey(attempt(69, 0, 0));
    assert_eq!(std::thread::spawn(move || surveyor.survey(site.chunk)).join().unwrap(), site);
}
