//! Cities against `data/end`: real ones from saves, and rare cases from another implementation.

use mansion_base::random::JavaRandom;

use super::*;
use crate::{
    Block, Region,
    vectors::{Row, rows},
};

fn end_of(row: &Row) -> End {
    World::new(row.seed(), row.get("version")).end().unwrap()
}

/// The cells of a row from `origin_y` to `elytra_z`, as we would fill them.
fn assert_city(end: &End, site: &CitySite, row: &Row) {
    let or_blank = |value: Option<i32>| value.map(|it| it.to_string()).unwrap_or_default();
    let rotation = end.pieces(site).first().map_or("", |piece| piece.rotation.id());
    let (is_city, frame) = (site.pieces > 0, site.ship.map(|ship| ship.frame));
    let ship = [["", ""], ["no", "yes"]][usize::from(is_city)][usize::from(frame.is_some())];
    for (column, ours) in [
        ("origin_y", or_blank(site.origin.y)),
        ("rotation", rotation.into()),
        ("pieces", or_blank(is_city.then_some(site.pieces as i32))),
        ("ship", ship.into()),
        ("elytra_x", or_blank(frame.map(|frame| frame.x))),
        ("elytra_y", or_blank(frame.and_then(|frame| frame.y))),
        ("elytra_z", or_blank(frame.map(|frame| frame.z))),
    ] {
        assert_eq!(ours, row.text(column), "{column} of {row:?}");
    }
}

#[test]
fn attempts_in_real_saves_come_out_as_saved() {
    for row in rows("end/attempts.csv") {
        let end = end_of(&row);
        let site = end.site(row.chunk());
        assert_eq!(site.verdict == Verdict::Generates, row.text("generates") == "yes", "{row:?}");
        assert_city(&end, &site, &row);
        if row.text("frame_seen") == "yes" {
            assert!(site.elytra().is_some(), "{row:?}");
        }
    }
}

#[test]
fn real_cities_have_their_saved_pieces_in_order() {
    let attempts = rows("end/attempts.csv");
    for saved in rows("end/pieces.csv").chunk_by(|a, b| a.text("id") == b.text("id")) {
        let attempt = attempts.iter().find(|row| row.text("id") == saved[0].text("id")).unwrap();
        let end = end_of(attempt);
        let pieces = end.pieces(&end.site(attempt.chunk()));
        let ours: Vec<_> =
            pieces.iter().map(|it| (it.template, it.anchor, it.rotation.id())).collect();
        let anchor = |row: &Row| Block::new(row.column(), Some(row.get("y")));
        let theirs: Vec<_> = saved
            .iter()
            .map(|row| (row.text("template"), anchor(row), row.text("rotation")))
            .collect();
        assert_eq!(ours, theirs);
    }
}

#[test]
fn rare_cases_match_in_every_version() {
    for row in rows("end/computed-attempts.csv") {
        let end = end_of(&row);
        let site = end.site(row.chunk());
        assert_eq!(site.verdict.id(), row.text("verdict"), "{row:?}");
        assert_city(&end, &site, &row);
        let tops = end.attempt(row.chunk()).tops(&end.terrain, 56);
        let tops = tops.map(|tops| tops.map(|top| top.to_string()).join(" "));
        assert_eq!(tops.unwrap_or_default(), row.text("tops"), "{row:?}");
        let ship = site.ship.map_or(("", ""), |ship| (ship.facing.name(), ship.elytra.id()));
        assert_eq!(ship, (row.text("facing"), row.text("elytra_built")), "{row:?}");
    }
}

#[test]
fn totals_over_many_regions_match() {
    for row in rows("end/computed-totals.csv") {
        let end = end_of(&row);
        let (x, z): (i32, i32) = (row.get("region_x"), row.get("region_z"));
        let chunk = |at| end.sets[0].attempt(end.seed, Region::new(x + at % 16, z + at / 16));
        let sites: Vec<_> = (0..256).map(|at| end.site(chunk(at).unwrap())).collect();
        let total = |of: &dyn Fn(&CitySite) -> i32| sites.iter().map(of).sum::<i32>();
        for verdict in [Verdict::WrongBiome, Verdict::TooLow, Verdict::Generates] {
            assert_eq!(total(&|it| (it.verdict == verdict).into()), row.get::<i32>(verdict.id()));
        }
        let xyz = |Ship { frame, .. }| frame.x + frame.y.unwrap() + frame.z;
        assert_eq!(total(&|it| it.origin.y.unwrap_or(0)), row.get::<i32>("sum_origin_y"));
        assert_eq!(total(&|it| it.pieces as i32), row.get::<i32>("pieces"));
        assert_eq!(total(&|it| it.ship.is_some().into()), row.get::<i32>("ships"));
        assert_eq!(total(&|it| it.ship.map_or(0, xyz)), row.get::<i32>("sum_elytra_xyz"));

        let in_square = end.cities_in(Column::new(320 * x, 320 * z), 320 * 16);
        assert_eq!(in_square.len(), row.get::<usize>("generates"));
    }
}

#[test]
fn the_walk_has_the_cities_of_the_square_around_it_nearest_first() {
    let (end, near) = (World::new(272, Version::NEWEST).end().unwrap(), Column::new(900, -4000));
    let walked: Vec<_> = end.rings(near, Some(6000), false).flat_map(|ring| ring.sites).collect();
    let mut expected = end.cities_in(Column::new(near.x - 6000, near.z - 6000), 12_001);
    expected.retain(|site| site.origin.column().distance(near) <= 6000.0);
    expected.sort_by_key(|site| (site.origin.column().distance_squared(near), site.chunk));
    assert!(walked.len() > 50);
    assert_eq!(walked, expected);
}

/// The odds are those of a far larger sample by another implementation.
#[test]
fn a_sample_agrees_with_the_stated_odds() {
    let mut random = JavaRandom::new(0);
    for version in [Version::OLDEST, Version::NEWEST] {
        let mut sites = Vec::new();
        for _ in 0..500 {
            let end = World::new(random.long(), version).end().unwrap();
            let mut far = || 100 + random.below(15_000) as i32;
            sites.extend((0..20).map(|_| end.site(ChunkPos::new(far(), -far()))));
        }
        let (odds, count) = (CityOdds::of(version), sites.len() as f64);
        let assert_share = |stated: f64, has: fn(&&CitySite) -> bool| {
            let share = sites.iter().filter(has).count() as f64 / count;
            assert!((share - stated).abs() < 4.0 * (stated / count).sqrt(), "{share}, {stated}");
        };
        assert_share(odds.island, |site| site.verdict != Verdict::WrongBiome);
        assert_share(odds.city, |site| site.verdict == Verdict::Generates);
        assert_share(odds.ship(), |site| site.ship.is_some());
    }
}
