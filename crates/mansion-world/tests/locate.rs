//! Locating, held against the plain way: every region of a square, surveyed singly and sorted.

use std::ops::ControlFlow;

use mansion_layout::{ChunkPos, Column, Version, WORLD_BORDER};
use mansion_world::{
    PlaceError, Region, Site, StructureSet, StructureSets, Surveyor, Verdict, World, WorldType,
};

const SEED: i64 = 69;

fn world() -> World {
    World::new(SEED, "1.20.6".parse().unwrap())
}

fn plain_attempts(
    set: &StructureSet,
    near: Column,
    radius: u32,
    place: impl Fn(ChunkPos) -> Column,
) -> Vec<ChunkPos> {
    let centre = set.grid().region(near.chunk());
    let reach = (radius / 16 / set.grid().spacing() + 2) as i32;
    let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| (x, z)));
    let mut attempts: Vec<_> = offsets
        .filter_map(|(x, z)| set.attempt(SEED, Region::new(centre.x + x, centre.z + z)))
        .filter(|&chunk| place(chunk).distance(near) <= radius.into())
        .filter(|&chunk| place(chunk).x.abs().max(place(chunk).z.abs()) <= WORLD_BORDER)
        .collect();
    attempts.sort_by_key(|&chunk| (place(chunk).distance_squared(near), chunk));
    attempts
}

#[test]
fn sites_come_truly_nearest_first_and_stop_at_the_border() {
    let world = world();
    let mut surveyor = Surveyor::new(SEED, world.version(), WorldType::Default);
    for (x, z) in [(0, 0), (-1281, 1279), (29_990_000, -29_999_999), (-30_020_000, 5)] {
        let near = Column::new(x, z);
        let origin = |chunk: ChunkPos| chunk.mansion_origin(world.version());
        let attempts = plain_attempts(StructureSet::mansions(), near, 40_000, origin);
        let mut expected: Vec<Site> =
            attempts.iter().map(|&chunk| surveyor.survey(chunk)).collect();
        assert_eq!(
            world.locate(near).within(40_000).with_refusals(true).collect::<Vec<_>>(),
            expected
        );
        expected.retain(|site| !site.verdict.is_refusal());
        assert!(expected.len() > 3);
        assert_eq!(world.locate(near).take(expected.len()).collect::<Vec<_>>(), expected);
        expected.retain(|site| site.chunk.x % 2 == 0);
        let even = world.locate(near).within(40_000).matching(|site| site.chunk.x % 2 == 0);
        assert_eq!(even.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn any_set_is_listed_nearest_first() {
    let sets = StructureSets::vanilla(Version::NEWEST);
    for (name, radius) in
        [("buried_treasures", 3_000), ("pillager_outposts", 60_000), ("villages", 0)]
    {
        let (set, near) = (sets.get(name).unwrap(), Column::new(-777, 123));
        let expected = plain_attempts(&set, near, radius, |chunk| set.located_at(chunk));
        assert_eq!(world().attempts(&set, near, radius).collect::<Vec<_>>(), expected);
    }
}

/// Players have reported the mansion of seed 69 that `/locate` puts at 528, -3392.
#[test]
fn the_radius_and_the_reach_of_a_place_are_inclusive() {
    let (world, origin) = (world(), Column::new(528 + 7, -3392 + 7));
    let east = |blocks| Column::new(origin.x + blocks, origin.z);
    assert_eq!(world.locate(east(100)).within(100).count(), 1);
    assert_eq!(world.locate(east(100)).within(99).count(), 0);
    assert_eq!(world.site_at(east(160)).unwrap().verdict, Verdict::Generates);
    let too_far = PlaceError::NoAttempt { place: east(161), nearest: Some(origin) };
    assert_eq!(world.site_at(east(161)), Err(too_far));
}

#[test]
fn every_chunk_has_a_height_but_only_attempts_have_a_verdict() {
    let world = world();
    let beside = world.site(ChunkPos::new(34, -212)).unwrap();
    assert!(beside.verdict == Verdict::Unchecked && beside.y.is_some());
    let refused = world.site(ChunkPos::new(-123, -107)).unwrap();
    assert!(refused.verdict.is_refusal() && refused.y.is_some());
}

#[test]
fn places_work_a_little_beyond_the_border() {
    let world = world();
    let mut beyond =
        (0..100).map(|z| StructureSet::mansions().grid().chunk(SEED, Region::new(23_437, z)));
    let chunk = beyond.find(|chunk| chunk.corner().x > WORLD_BORDER).unwrap();
    assert_eq!(world.site_at(chunk.corner()).unwrap().chunk, chunk);
    assert_eq!(world.site(ChunkPos::new(0, i32::MIN)), Err(PlaceError::BeyondBorder));
    assert_eq!(world.site_at(Column::new(i32::MIN, 0)), Err(PlaceError::BeyondBorder));
    let far = Column::new(i32::MIN, i32::MAX);
    assert_eq!(world.locate(far).within(1_000).count(), 0);
    assert!(world.locate(far).with_refusals(true).next().unwrap().origin.x < -29_990_000);
}

#[test]
fn progress_is_reported_and_can_stop_the_work() {
    let (world, mut shares) = (world(), Vec::new());
    let watched = world.locate(Column::default()).within(20_000).with_refusals(true);
    let mut watched = watched.on_progress(|progress| {
        shares.push(progress.share);
        ControlFlow::Continue(())
    });
    assert_eq!(watched.by_ref().count() as u64, watched.progress().attempts);
    drop(watched);
    assert!(shares.is_sorted() && shares[0] < 0.5 && shares[shares.len() - 1] > 0.999);
    let stopped = world.locate(Column::default()).on_progress(|_| ControlFlow::Break(()));
    assert!(stopped.with_refusals(true).count() < 100);
}

#[test]
fn a_second_setting_adds_to_the_first() {
    let (world, near) = (world(), Column::default());
    let all = || world.locate(near).within(30_000).with_refusals(true);
    let south_east: Vec<_> = all().filter(|site| site.origin.x > 0 && site.origin.z > 0).collect();
    let matched = all().matching(|site| site.origin.x > 0).matching(|site| site.origin.z > 0);
    assert_eq!(matched.collect::<Vec<_>>(), south_east);
    assert!(all().within(60_000).eq(all()));

    let (mut first, mut second) = (0, 0);
    let watched = all().on_progress(|_| {
        first += 1;
        if first == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let watched = watched.on_progress(|_| {
        second += 1;
        ControlFlow::Continue(())
    });
    assert!(watched.count() < all().count());
    assert_eq!((first, second), (2, 2));
}

#[test]
fn a_late_setting_holds_for_exactly_the_sites_to_come() {
    let (world, near) = (world(), Column::default());
    let all: Vec<_> = world.locate(near).within(30_000).with_refusals(true).collect();
    let first = all.iter().position(|site| !site.verdict.is_refusal()).unwrap();
    let mut started = world.locate(near);
    assert_eq!(started.next(), Some(all[first]));
    let mut widened = started.within(30_000).with_refusals(true);
    assert_eq!(widened.next(), Some(all[first + 1]));
    let east = all[first + 2..].iter().copied().filter(|site| site.origin.x > 0);
    assert!(widened.matching(|site| site.origin.x > 0).eq(east));
}
