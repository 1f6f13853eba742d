//! One mansion at a time: its site, its plan, how much is built, and its treasure.

use fastnbt::nbt;
use mansion_layout::{LandmarkKind, Mirror, Rotation};
use mansion_world::{Block, Built, ChunkPos, Column, LandmarkState, PlaceError, Source, Verdict};

use crate::{
    CENTRE, Opened, REAL, RELEASE, SEED, bare, chunks, refused,
    save_builder::{SaveBuilder, Standing, chunks::FORMATS, loot_seed, piece},
};

#[test]
fn a_mansion_of_every_format_is_found_after_any_upgrade() {
    for (release, _) in FORMATS {
        for played_in in [release, "26.3"] {
            let mut save = SaveBuilder::new(SEED, played_in);
            save.land_version = release.parse().unwrap();
            let mansion = save.add_mansion(refused(played_in), 83);
            for built in [Built::No, Built::Yes] {
                if built == Built::Yes {
                    save.build(&mansion);
                }
                let world = Opened::new(&save);
                let site = world.locate(CENTRE).next().unwrap();
                assert_eq!(
                    (site.chunk, site.block()),
                    (mansion.chunk, mansion.origin),
                    "{release}"
                );
                assert_eq!((site.verdict, site.source), (Verdict::Generates, Source::Save));
                assert_eq!(site.built, Some(built), "{release}");
                assert_eq!(world.mansion(&site).unwrap().rooms(), mansion.plan.rooms());
                assert_eq!([world.site(site.chunk), world.site_at(site.origin)], [Ok(site); 2]);
            }
        }
    }
}

#[test]
fn decided_land_without_a_start_has_no_mansion() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    save.chunk(REAL);
    save.chunk(refused(RELEASE));
    let world = Opened::new(&save);
    assert_eq!(world.verdict(REAL), (Verdict::Absent, Source::Save));
    assert_eq!(world.verdict(refused(RELEASE)), (Verdict::WrongBiome, Source::Save));
    assert_eq!(world.site(REAL).unwrap().built, None);
    let others = chunks(bare(RELEASE).locate(CENTRE).filter(|site| site.chunk != REAL).take(3));
    assert_eq!(chunks(world.locate(CENTRE).take(3)), others);

    save.chunk(REAL).status = Some("empty");
    assert_eq!(Opened::new(&save).verdict(REAL), (Verdict::Generates, Source::Seed));
}

#[test]
fn a_start_without_a_roof_in_built_land_was_never_built() {
    for release in ["1.12.2", RELEASE] {
        let mut save = SaveBuilder::new(SEED, release);
        let chunk = bare(release).locate(CENTRE).next().unwrap().chunk;
        let mansion = save.add_mansion(chunk, 64);
        save.build_land(&mansion);
        assert_eq!(Opened::new(&save).verdict(chunk), (Verdict::Absent, Source::Save));
        // A ruin is still a mansion.
        save.set_block(*mansion.roof().last().unwrap(), "dark_oak_planks");
        assert_eq!(Opened::new(&save).verdict(chunk), (Verdict::Generates, Source::Save));
    }
}

#[test]
fn of_two_starts_the_one_that_stands_is_taken() {
    let [old, new] = [("1.12", 65), ("1.17", 90)]
        .map(|(release, y)| Standing::new(SEED, release.parse().unwrap(), REAL, y));
    for (standing, expected) in [(None, &old), (Some(&old), &old), (Some(&new), &new)] {
        let mut save = SaveBuilder::new(SEED, "1.17");
        save.old_starts.insert((REAL.x, REAL.z), old.pieces());
        save.add_start(REAL, new.pieces());
        standing.into_iter().for_each(|mansion| save.build(mansion));
        assert_eq!(Opened::new(&save).site(REAL).unwrap().block(), expected.origin);
    }
}

#[test]
fn treasure_is_followed_from_before_it_is_built_until_it_is_gone() {
    for release in ["1.12", "1.14", "26.3"] {
        let at = |x| Standing::new(SEED, release.parse().unwrap(), ChunkPos::new(x, 5), 70);
        let has_diamond = |it: &Standing| !it.landmarks(LandmarkKind::DiamondBlock).is_empty();
        let mansion = (0..).map(at).find(has_diamond).unwrap();
        let [diamond, chest, mob] =
            [LandmarkKind::DiamondBlock, LandmarkKind::LootChest, LandmarkKind::Vindicator]
                .map(|kind| mansion.landmarks(kind)[0]);
        let states = |save: &SaveBuilder| {
            let world = Opened::new(save);
            let site = world.site(mansion.chunk).unwrap();
            assert_eq!(world.landmark_state(&site, &mob), None);
            [diamond, chest].map(|landmark| world.landmark_state(&site, &landmark))
        };
        let mut save = SaveBuilder::new(SEED, release);
        assert_eq!(states(&save), [None; 2]);
        save.add_start(mansion.chunk, mansion.pieces());
        assert_eq!(states(&save), [Some(LandmarkState::NotBuilt); 2]);
        save.build(&mansion);
        let unopened = LandmarkState::Unopened { loot_seed: Some(loot_seed(chest.block)) };
        assert_eq!(states(&save), [LandmarkState::There, unopened].map(Some));
        save.set_block(diamond.block, "lava");
        save.open_chest(chest.block);
        assert_eq!(states(&save), [LandmarkState::Gone, LandmarkState::Opened].map(Some));
        save.set_block(chest.block, "air");
        assert_eq!(states(&save)[1], Some(LandmarkState::Gone));
        save.damaged.push(diamond.block.column().chunk());
        assert_eq!(states(&save)[0], None);
    }
}

#[test]
fn before_1_13_a_block_is_built_by_the_chunk_half_a_chunk_north_west() {
    for (release, shift) in [("1.12", 8), ("1.14", 0)] {
        let mut save = SaveBuilder::new(SEED, release);
        let mansion = save.add_mansion(REAL, 70);
        save.build(&mansion);
        let builder = |block: Block| Column::new(block.x - shift, block.z - shift).chunk();
        let chests = mansion.landmarks(LandmarkKind::LootChest);
        let is_telling = |block: Block| shift == 0 || builder(block) != block.column().chunk();
        let unbuilt = builder(chests.iter().find(|it| is_telling(it.block)).unwrap().block);
        save.chunk(unbuilt).is_built = false;

        let world = Opened::new(&save);
        let site = world.site(REAL).unwrap();
        assert_eq!(site.built, Some(Built::Partly));
        for chest in chests {
            let is_to_come = world.landmark_state(&site, &chest) == Some(LandmarkState::NotBuilt);
            assert_eq!(is_to_come, builder(chest.block) == unbuilt);
        }
    }
}

#[test]
fn only_a_mansion_built_from_1_19_on_promises_allays() {
    for (started_in, is_built, version) in
        [("1.16.5", true, "1.18.2"), ("1.16.5", false, RELEASE), ("1.19", true, RELEASE)]
    {
        let mut save = SaveBuilder::new(SEED, RELEASE);
        save.land_version = started_in.parse().unwrap();
        let mansion = save.add_mansion(REAL, 70);
        if is_built {
            save.build(&mansion);
        }
        let world = Opened::new(&save);
        let plan = world.mansion(&world.site(REAL).unwrap()).unwrap();
        assert_eq!(plan.version().to_string(), version);
    }
}

#[test]
fn a_mods_mansion_has_a_site_and_no_plan() {
    let mansion = Standing::new(SEED, RELEASE.parse().unwrap(), REAL, 70);
    let spa = piece("mod:spa", mansion.origin, Rotation::None, Mirror::None);
    let elsewhere = Standing { origin: Block::new(CENTRE, Some(70)), ..mansion.clone() };
    for (pieces, y, cause) in [
        ([mansion.pieces(), vec![spa]].concat(), Some(70), "\"mod:spa\""),
        (vec![nbt!({"id": "minecraft:jigsaw"})], None, "not of the game's kind"),
        (elsewhere.pieces(), None, "not where it starts"),
    ] {
        let mut save = SaveBuilder::new(SEED, RELEASE);
        save.add_start(REAL, pieces);
        save.build(&mansion);
        let world = Opened::new(&save);
        let site = world.locate(CENTRE).saved_only().next().unwrap();
        assert_eq!((site.origin, site.y), (mansion.origin.column(), y));
        assert_eq!((site.verdict, site.built), (Verdict::Generates, Some(Built::Yes)));
        assert!(world.mansion(&site).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_player_at_a_mansion_that_is_no_attempt_gets_that_mansion() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let beside = save.add_mansion(ChunkPos::new(REAL.x + 9, REAL.z), 70);
    let lone = save.add_mansion(ChunkPos::new(70, 70), 70);
    let world = Opened::new(&save);
    let at_attempt = REAL.mansion_origin(save.version);
    assert_eq!(world.site_at(at_attempt).unwrap().block(), beside.origin);
    let south = |blocks| Column::new(lone.origin.x, lone.origin.z + blocks);
    assert_eq!(world.site_at(south(160)).unwrap().block(), lone.origin);
    assert!(matches!(world.site_at(south(161)), Err(PlaceError::NoAttempt { .. })));
}
