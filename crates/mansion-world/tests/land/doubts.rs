//! Doubts and further structure sets, with and without saved land.

use std::{fs, sync::Arc};

use fastnbt::nbt;
use mansion_world::{
    Caveat, ChunkPos, DataPack, Doubt, Overrides, Save, Site, Source, StructureSet, Verdict, World,
};
use serde_json::{Value, json};

use crate::{
    CENTRE, Opened, REAL, RELEASE, SEED, bare, chunks, in_memory, refused,
    save_builder::{SaveBuilder, Standing},
};

/// The world of `opened` with a pack that has one set of mansions, named `namespace/name`.
fn with_set(opened: &Opened, namespace: &str, name: &str, placement: Value) -> World {
    let pack = opened.folder.path().join("pack");
    let sets = pack.join(format!("data/{namespace}/worldgen/structure_set"));
    let structures = json!([{"structure": "minecraft:mansion", "weight": 1}]);
    let set = json!({"structures": structures, "placement": placement});
    fs::create_dir_all(&sets).unwrap();
    fs::write(sets.join(format!("{name}.json")), set.to_string()).unwrap();
    fs::write(pack.join("pack.mcmeta"), r#"{"pack": {"pack_format": 41}}"#).unwrap();
    let save = Save::open(opened.folder.path()).unwrap();
    save.world_with(&Overrides {
        packs: vec![DataPack::open(&pack).unwrap()],
        ..Overrides::default()
    })
    .unwrap()
}

fn every(spacing: u32) -> Value {
    json!({"type": "minecraft:random_spread", "spacing": spacing, "separation": 0, "salt": 5})
}

#[test]
fn rooms_of_another_seed_leave_predictions_unchecked() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let foreign = Standing::new(SEED + 1, save.version, refused(RELEASE), 64);
    save.add_start(foreign.chunk, foreign.pieces());
    let world = Opened::new(&save);
    assert_eq!(world.land_caveats(CENTRE, 10), []);
    let caveat = Caveat::ForeignMansion { origin: foreign.origin.column() };
    assert_eq!(world.land_caveats(CENTRE, 5000), std::slice::from_ref(&caveat));
    assert_eq!(caveat.doubt(), Some(Doubt::Unseen));

    let doubted = world.clone().with_caveat(caveat);
    let withdrawn = |mut site: Site| {
        if site.source == Source::Seed {
            site.verdict = Verdict::Unchecked;
        }
        site
    };
    for with_refusals in [false, true] {
        let sites = |world: &World| {
            Vec::from_iter(world.locate(CENTRE).within(9000).with_refusals(with_refusals))
        };
        assert_eq!(sites(&doubted), Vec::from_iter(sites(&world).into_iter().map(withdrawn)));
    }
    assert_eq!(doubted.site(REAL), world.site(REAL).map(withdrawn));
    assert_eq!(doubted.site(foreign.chunk).unwrap().verdict, Verdict::Generates);
}

#[test]
fn an_old_start_tells_from_afar_and_an_older_release_is_not_foreign() {
    for (seed, release, caveats) in [(SEED, "1.12", 0), (SEED, "26.3", 0), (SEED + 1, "1.12", 1)] {
        let mut save = SaveBuilder::new(SEED, RELEASE);
        save.chunk(REAL);
        let far = Standing::new(seed, release.parse().unwrap(), ChunkPos::new(9000, 9000), 64);
        save.old_starts.insert((9000, 9000), far.pieces());
        assert_eq!(Opened::new(&save).land_caveats(CENTRE, 10).len(), caveats, "{release}");
    }
}

#[test]
fn in_unmodelled_terrain_only_the_save_gives_verdicts() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    save.add_mansion(REAL, 64);
    save.chunk(refused(RELEASE));
    let opened = Opened::new(&save);
    let world = opened.clone().with_caveat(Caveat::CustomGenerator { file: "level.dat".into() });
    let attempts = chunks(bare(RELEASE).locate(CENTRE).within(5000).with_refusals(true));
    assert_eq!(chunks(world.locate(CENTRE).within(5000)), attempts[1..]);
    for site in world.locate(CENTRE).within(5000).with_refusals(true) {
        let verdict = match site.chunk {
            REAL => Verdict::Generates,
            chunk if chunk == attempts[0] => Verdict::Absent,
            _ => Verdict::Unchecked,
        };
        assert_eq!(site.verdict, verdict);
    }
}

#[test]
fn mansions_from_before_a_pack_was_added_are_still_listed() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    save.add_mansion(REAL, 64);
    save.chunk(refused(RELEASE));
    let opened = Opened::new(&save);
    let mut never = every(80);
    never["frequency"] = json!(0);
    let off = with_set(&opened, "minecraft", "woodland_mansions", never);
    assert_eq!(chunks(off.locate(CENTRE).with_refusals(true)), [REAL]);
    let moved = with_set(&opened, "minecraft", "woodland_mansions", every(200));
    assert!(chunks(moved.locate(CENTRE).within(5000)).contains(&REAL));
}

#[test]
fn a_second_set_is_merged_with_the_first() {
    let opened = Opened::new(&SaveBuilder::new(SEED, RELEASE));
    // With a spacing of 1 every attempt of the first set is the second's too.
    for (spacing, radius) in [(30, 4000), (1, 1000)] {
        let world = with_set(&opened, "more", "mansions", every(spacing));
        let second = world.settings().structure_sets().get("more:mansions").unwrap();
        let attempts = |set| world.attempts(set, CENTRE, radius);
        let mut both = Vec::from_iter(attempts(StructureSet::mansions()).chain(attempts(&second)));
        let origin = |chunk: ChunkPos| chunk.mansion_origin(world.version());
        both.sort_by_key(|&chunk| (origin(chunk).distance_squared(CENTRE), chunk));
        both.dedup();
        assert_eq!(chunks(world.locate(CENTRE).within(radius).with_refusals(true)), both);
        for &chunk in &both[..10] {
            let site = world.site_at(origin(chunk)).unwrap();
            assert!(site.chunk == chunk && site.verdict != Verdict::Unchecked);
        }
    }
}

#[test]
fn a_world_that_we_would_refuse_still_gives_its_saved_mansions() {
    let superflat = ("generatorName", nbt!("flat"));
    let structures_off = ("MapFeatures", nbt!(0_i8));
    for ((key, value), lists_attempts) in [(superflat, true), (structures_off, false)] {
        let mut save = SaveBuilder::new(SEED, "1.15");
        save.level.insert(key.into(), value);
        save.chunk(refused("1.15"));
        assert!(Save::from_files(Arc::new(in_memory(&save))).unwrap().world().is_err());

        save.add_mansion(REAL, 64);
        let world = Opened::new(&save);
        let (saved, predicted): (Vec<_>, Vec<_>) =
            world.locate(CENTRE).within(5000).partition(|site| site.source == Source::Save);
        assert_eq!(chunks(saved.into_iter()), [REAL]);
        assert_eq!(!predicted.is_empty(), lists_attempts);
        assert!(predicted.iter().all(|site| site.verdict == Verdict::Unchecked));
    }
}

#[test]
fn a_pack_may_give_a_mansion_another_roof() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let mansion = save.add_mansion(REAL, 64);
    save.build_land(&mansion);
    let mut files = in_memory(&save);
    files.insert("datapacks/pale/pack.mcmeta", r#"{"pack": {"pack_format": 41}}"#);
    files.insert("datapacks/pale/data/minecraft/structures/woodland_mansion/roof.nbt", []);
    let world = Save::from_files(Arc::new(files)).unwrap().world().unwrap();
    assert_eq!(world.site(REAL).unwrap().verdict, Verdict::Generates);
}
