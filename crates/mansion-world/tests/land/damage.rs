//! Land that can't be read is predicted, with a warning.

use std::fs;

use mansion_world::{Built, Caveat, Source, Verdict};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use crate::{CENTRE, Opened, REAL, RELEASE, SEED, bare, refused, save_builder::SaveBuilder};

const PREDICTED: (Verdict, Source) = (Verdict::Generates, Source::Seed);

/// The first fault and the number of faults in the one caveat that there must be.
fn faults(world: &Opened, radius: u32) -> (String, usize) {
    match &world.land_caveats(CENTRE, radius)[..] {
        [Caveat::DamagedLand { first, count }] => (first.clone(), *count),
        other => panic!("{other:?}"),
    }
}

#[test]
fn damaged_chunks_are_predicted_and_share_one_warning() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let near = refused(RELEASE);
    save.damaged = vec![REAL, near];
    let world = Opened::new(&save);
    assert_eq!(world.verdict(REAL), PREDICTED);
    assert!(world.locate(CENTRE).take(3).eq(bare(RELEASE).locate(CENTRE).take(3)));
    let (first, count) = faults(&world, 5000);
    assert!(first.starts_with(&format!("chunk {}, {} in", near.x, near.z)) && count == 2);
    assert_eq!(faults(&world, 3000).1, 1);
    assert_eq!(world.land_caveats(CENTRE, 10), []);
    assert_eq!(world.land_caveats(CENTRE, 5000)[0].doubt(), None);
}

#[test]
fn a_damaged_chunk_under_a_mansion_leaves_it_standing() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let mansion = save.add_mansion(REAL, 70);
    save.build(&mansion);
    save.damaged.push(mansion.roof()[0].column().chunk());
    let world = Opened::new(&save);
    assert_eq!(world.site(REAL).unwrap().built, Some(Built::Partly));
    assert_eq!(faults(&world, 5000).1, 1);
}

#[test]
fn an_old_chunk_proves_nothing_without_its_starts() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    save.land_version = "1.12".parse().unwrap();
    save.chunk(REAL).is_built = true;
    assert_eq!(Opened::new(&save).verdict(REAL), (Verdict::Absent, Source::Save));

    let lost = Opened::edited(&save, |folder| fs::remove_dir_all(folder.join("data")).unwrap());
    let cut =
        Opened::edited(&save, |folder| fs::write(folder.join("data/Mansion.dat"), []).unwrap());
    for (world, cause) in [(lost, "data is missing"), (cut, "Mansion.dat is truncated")] {
        assert_eq!(world.verdict(REAL), PREDICTED);
        let (first, count) = faults(&world, 5000);
        assert!(first.contains(cause) && count == 1, "{first}");
    }
}

#[test]
fn a_save_without_land_that_we_can_read_says_so() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    assert!(matches!(Opened::new(&save).land_caveats(CENTRE, 0)[..], [Caveat::NoLand]));
    save.chunk(REAL);
    let world = Opened::edited(&save, |folder| {
        fs::rename(folder.join("region/r.1.-7.mca"), folder.join("region/r.1.-7.linear")).unwrap();
    });
    assert_eq!(world.verdict(REAL), PREDICTED);
    assert!(matches!(world.land_caveats(CENTRE, 0)[..], [Caveat::UnknownLandFormat { .. }]));
    assert_eq!(bare(RELEASE).land_caveats(CENTRE, 5000), []);
}

#[test]
fn a_file_that_goes_away_while_the_save_is_open_is_damage() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    save.chunk(REAL);
    let world = Opened::new(&save);
    fs::remove_file(world.folder.path().join("region/r.1.-7.mca")).unwrap();
    assert_eq!(world.verdict(REAL), PREDICTED);
    assert!(faults(&world, 5000).0.contains("can't be read"));
}

proptest! {
    #![proptest_config(Config {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn damage_never_makes_a_mansion_vanish(
        edits in prop::collection::vec((any::<Index>(), any::<u8>()), 1..40),
        cut in prop::option::weighted(0.3, any::<Index>()),
    ) {
        let mut save = SaveBuilder::new(SEED, RELEASE);
        let mansion = save.add_mansion(REAL, 70);
        let world = Opened::edited(&save, |folder| {
            let path = folder.join("region/r.1.-7.mca");
            let mut bytes = fs::read(&path).unwrap();
            edits.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            bytes.truncate(cut.map_or(usize::MAX, |cut| 1 + cut.index(bytes.len())));
            fs::write(path, bytes).unwrap();
        });
        let site = world.site(REAL).unwrap();
        prop_assert_eq!(site.verdict, Verdict::Generates);
        prop_assert_eq!(world.mansion(&site), Ok(mansion.plan));
        if site.source == Source::Seed {
            prop_assert_eq!(faults(&world, 5000).1, 1);
        }
    }
}
