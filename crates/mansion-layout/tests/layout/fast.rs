//! The fast generators against the plain one, which the vectors check.

use mansion_base::simd;
use mansion_layout::{
    Generator, LayoutSeed, Mansion, Room, Template, Version,
    internals::{
        bounds::RoomKind,
        lanes::{self, Batch, Group, Stage, Visitor},
    },
};

use crate::vectors::{inputs, table};

pub fn seeds(count: u64) -> impl Iterator<Item = LayoutSeed> {
    (0..count).map(|index| LayoutSeed::from_bits(index.wrapping_mul(0xD134_2543_DE82_EF95) >> 16))
}

struct EachGroup<F>(F);

impl<F: FnMut(&mut Group)> Visitor for EachGroup<F> {
    fn visit(&mut self, group: &mut Group) {
        self.0(group);
    }
}

/// Makes each mansion alone and in lanes, at every level.
fn assert_all_are_plain(seeds: &[LayoutSeed], version: Version) {
    let plain = Vec::from_iter(seeds.iter().map(|&seed| Mansion::generate(seed, version)));
    for (name, level) in simd::levels() {
        let (generator, mut visited) = (Generator::new(version).at_level(level), Vec::new());
        let check = |group: &mut Group| {
            group.finish();
            for lane in lanes::each(group.live()) {
                let (seed, plain) = (seeds[group.index(lane)], &plain[group.index(lane)]);
                assert_eq!(
                    &group.mansion(lane, plain.rotation()),
                    plain,
                    "lanes, {name}: {seed:?}"
                );
                assert_eq!(&generator.generate(seed), plain, "alone, {name}: {seed:?}");
                visited.push(group.index(lane));
            }
        };
        Batch::at_level(version, level).visit(seeds, &mut EachGroup(check));
        visited.sort_unstable();
        assert!(visited.into_iter().eq(0..seeds.len()), "{name}");
    }
}

#[test]
fn every_level_makes_the_same_mansions() {
    for version in ["1.12.2", "1.21.5", "26.3"] {
        assert_all_are_plain(&Vec::from_iter(seeds(20_001)), version.parse().unwrap());
    }
    let bedrock = seeds(3001).map(|seed| LayoutSeed::from_region_seed(seed.bits() as u32));
    assert_all_are_plain(&Vec::from_iter(bedrock), "bedrock 1.21.60".parse().unwrap());
}

/// The vectors hold the mansions with no floor 3.
#[test]
fn every_level_makes_the_rare_mansions() {
    for row in table("layout/mansions.csv").iter().filter(|row| !row["note"].is_empty()) {
        let (seed, version) = inputs(row);
        assert_all_are_plain(&[seed], version);
        assert_all_are_plain(&Vec::from_iter(seeds(70).chain([seed])), version);
    }
}

/// Runs `java.util.Random` backwards from the largest draw, which `below` rejects for any bound
/// but a power of two, so that it falls on each step of a mansion in turn.
#[test]
fn every_level_follows_a_redraw_at_any_step() {
    const MULTIPLIER: u64 = 0x5DEECE66D;
    const INVERSE: u64 = 0xDFE05BCB1365;
    assert_eq!(MULTIPLIER.wrapping_mul(INVERSE) << 16, 1 << 16);
    let mut seeds = Vec::new();
    for below_largest in 0..70 {
        let mut state: u64 = (0x7FFF_FFFF - below_largest) << 17 | below_largest;
        for _ in 0..320 {
            state = state.wrapping_sub(11).wrapping_mul(INVERSE);
            seeds.push(LayoutSeed::from_bits(state ^ MULTIPLIER));
        }
    }
    assert_all_are_plain(&seeds, Version::NEWEST);

    // One such draw sends a whole group down the plain path, where it would hide the others.
    for (name, level) in simd::levels() {
        let mut batch = Batch::at_level(Version::NEWEST, level);
        for &seed in &seeds[..3 * 320] {
            let plain = Mansion::generate(seed, Version::NEWEST);
            let check = |group: &mut Group| {
                group.finish();
                assert_eq!(group.mansion(0, plain.rotation()), plain, "{name}: {seed:?}");
            };
            batch.visit(&[seed], &mut EachGroup(check));
        }
    }
}

#[test]
fn dropping_mansions_does_no_harm_to_the_others_and_kinds_fit_the_rooms() {
    let (seeds, version) = (Vec::from_iter(seeds(4000)), Version::NEWEST);
    for (name, level) in simd::levels() {
        let (mut kept, mut finished) = (0x9E37_79B9_7F4A_7C15_u64, 0);
        let check = |group: &mut Group| {
            let plain = |group: &Group, lane| Mansion::generate(seeds[group.index(lane)], version);
            loop {
                let stage = group.advance();
                if let Some(floor) = stage.floor() {
                    let rows = group.kinds(floor).to_vec();
                    for lane in lanes::each(group.live()) {
                        let kinds = rows.iter().map(|row| RoomKind(row.0[lane]));
                        let templates =
                            plain(group, lane).rooms_on(floor).map(Room::template).collect();
                        assert_kinds_fit(kinds.filter(|&kind| kind != RoomKind::NONE), templates);
                    }
                }
                if stage == Stage::Furnished {
                    break;
                }
                kept = kept.wrapping_mul(0xD134_2543_DE82_EF95).rotate_left(29);
                group.keep(kept | kept >> 7);
            }
            for lane in lanes::each(group.live()) {
                let plain = plain(group, lane);
                assert_eq!(group.mansion(lane, plain.rotation()), plain, "{name}");
                finished += 1;
            }
        };
        Batch::at_level(version, level).visit(&seeds, &mut EachGroup(check));
        assert!((500..2000).contains(&finished), "{name}: {finished}");
    }
}

/// Each kind must have a template of its own that it allows. The narrower kinds choose first.
fn assert_kinds_fit(kinds: impl Iterator<Item = RoomKind>, mut templates: Vec<Template>) {
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort_by_key(|kind| std::cmp::Reverse(kind.0));
    for kind in kinds {
        let fits = |&template: &Template| RoomKind::of(template).any(|allowed| allowed == kind);
        let place = templates.iter().position(fits);
        templates.remove(place.unwrap_or_else(|| panic!("{kind:?} among {templates:?}")));
    }
    assert_eq!(templates, []);
}
