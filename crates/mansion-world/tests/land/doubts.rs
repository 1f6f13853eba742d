//! Doubts and further structure sets, with and without saved land.

use std::fs;

use mansion_world::{
    Caveat, ChunkPos, DataPack, Doubt, Overrides, Save, Site, Source, Verdict, World,
};
use serde_json::{Value, json};

use crate::{
    CENTRE, Opened, REAL, RELEASE, SEED, bare, chunks, refused,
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
