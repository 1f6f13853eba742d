//! Saved and predicted sites in one order.

use std::ops::ControlFlow;

use mansion_world::{ChunkPos, Column, Site, Source, Verdict};

use crate::{
    CENTRE, Opened, REAL, RELEASE, SEED, bare, chunks, refused,
    save_builder::{SaveBuilder, Standing},
};

/// A save with refusals, new mansions and old ones among the attempts, and old ones between them.
fn explored() -> (Opened, Vec<ChunkPos>) {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let mut all = chunks(bare(RELEASE).locate(CENTRE).within(12_000).with_refusals(true));
    for (index, &chunk) in all.iter().enumerate() {
        save.land_version = ["1.12", "1.16", RELEASE][index % 3].parse().unwrap();
        match index % 7 {
            0 => _ = save.add_mansion(chunk, 64),
            1..4 => _ = save.chunk(chunk),
            _ => {}
        }
    }
    save.land_version = "1.12".parse().unwrap();
    for chunk in [ChunkPos::new(70, 70), ChunkPos::new(-401, 5)] {
        all.push(save.add_mansion(chunk, 64).chunk);
    }
    (Opened::new(&save), all)
}

#[test]
fn sites_come_as_if_each_were_asked_for_and_then_sorted() {
    let (world, all) = explored();
    for near in [CENTRE, Column::new(-2500, 1777)] {
        let mut sites: Vec<Site> = all.iter().map(|&chunk| world.site(chunk).unwrap()).collect();
        sites.iter_mut().filter(|site| site.verdict.is_refusal()).for_each(|site| site.y = None);
        sites.retain(|site| site.origin.distance(near) <= 8000.0);
        sites.sort_by_key(|site| (site.origin.distance_squared(near), site.chunk));
        let only = |test: fn(&Site) -> bool| sites.iter().copied().filter(test).collect::<Vec<_>>();
        let within = || world.locate(near).within(8000);

        assert_eq!(Vec::from_iter(within().with_refusals(true)), sites);
        assert_eq!(Vec::from_iter(within()), only(|site| !site.verdict.is_refusal()));
        let is_saved = |site: &Site| site.source == Source::Save;
        assert!(only(is_saved).len() > 50 && only(is_saved).len() < sites.len() - 30);
        assert_eq!(Vec::from_iter(within().with_refusals(true).saved_only()), only(is_saved));
        assert_eq!(Vec::from_iter(within().with_refusals(true).matching(is_saved)), only(is_saved));
    }
}

#[cfg(feature = "parallel")]
#[test]
fn threads_change_nothing() {
    let (world, _) = explored();
    let [one, many] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Vec::from_iter(world.locate(CENTRE).within(40_000).with_refusals(true)))
    });
    assert_eq!(one, many);
}

#[test]
fn distance_is_to_the_saved_origin() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    save.land_version = "1.18.2".parse().unwrap();
    let origin = save.add_mansion(REAL, 64).origin;
    let world = Opened::new(&save);
    for east in [-100, 100] {
        let near = Column::new(origin.x + east, origin.z);
        assert_eq!([99, 100].map(|radius| world.locate(near).within(radius).count()), [0, 1]);
    }
}

#[test]
fn reading_only_the_save_ends_however_far_its_land_lies() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let corner = Column::new(29_000_000, -29_000_000);
    let far = bare(RELEASE).locate(corner).with_refusals(true).next().unwrap().chunk;
    save.add_mansion(far, 64);
    save.add_mansion(refused(RELEASE), 64);
    let world = Opened::new(&save);
    let mut saved = world.locate(CENTRE).saved_only();
    assert_eq!(chunks(saved.by_ref()), [refused(RELEASE), far]);
    assert_eq!((saved.progress().attempts, saved.progress().share), (2, 1.0));
    assert_eq!(world.land_caveats(CENTRE, u32::MAX), []);

    let stop = |_| ControlFlow::Break(());
    assert_eq!(chunks(world.locate(CENTRE).saved_only().on_progress(stop)), [refused(RELEASE)]);
    assert!(world.locate(CENTRE).on_progress(stop).all(|site| site.chunk != far));
    assert_eq!(bare(RELEASE).locate(CENTRE).saved_only().count(), 0);
}

#[test]
fn a_test_sees_the_saved_plan() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let saved = Standing::new(SEED + 1, save.version, REAL, 64);
    save.add_start(REAL, saved.pieces());
    let world = Opened::new(&save);
    let predicted = bare(RELEASE).mansion(&bare(RELEASE).site(REAL).unwrap()).unwrap();
    for (plan, expected) in [(saved.plan, vec![Verdict::Generates]), (predicted, vec![])] {
        let has_plan = |site: &Site| world.mansion(site).unwrap().rooms() == plan.rooms();
        let found = world.locate(CENTRE).within(5000).matching(has_plan);
        assert_eq!(Vec::from_iter(found.map(|site| site.verdict)), expected);
    }
}
