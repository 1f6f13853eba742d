//! The fast generator against the plain one, which the vectors check.

use mansion_base::simd;
use mansion_layout::{
    Floor, Generator, LayoutSeed, Mansion, Room, Size, Version,
    internals::{RoomBounds, Shell, Visitor},
};

use crate::vectors::{inputs, table};

fn seeds(count: u64) -> impl Iterator<Item = LayoutSeed> {
    (0..count).map(|index| LayoutSeed::from_bits(index.wrapping_mul(0xD134_2543_DE82_EF95) >> 16))
}

#[test]
fn every_level_makes_the_same_mansions() {
    for version in ["1.12.2", "1.21.5", "26.3"].map(|text| text.parse().unwrap()) {
        let generators: Vec<_> = simd::levels()
            .into_iter()
            .map(|(name, level)| (name, Generator::new(version).at_level(level)))
            .collect();
        for seed in seeds(20_000) {
            let plain = Mansion::generate(seed, version);
            for (name, generator) in &generators {
                assert_eq!(generator.generate(seed), plain, "{name} {seed:?}");
            }
        }
    }
}

/// The vectors hold the mansions with no floor 3.
#[test]
fn every_level_makes_the_rare_mansions() {
    for row in table("layout/mansions.csv").iter().filter(|row| !row["note"].is_empty()) {
        let (seed, version) = inputs(row);
        for (name, level) in simd::levels() {
            let fast = Generator::new(version).at_level(level).generate(seed);
            assert_eq!(fast, Mansion::generate(seed, version), "{name}: {}", row["note"]);
        }
    }
}

/// Runs `java.util.Random` backwards from the largest draw, which `below` rejects for any bound
/// but a power of two, so that it falls on each step of a mansion in turn.
#[test]
fn every_level_follows_a_redraw_at_any_step() {
    const MULTIPLIER: u64 = 0x5DEECE66D;
    const INVERSE: u64 = 0xDFE05BCB1365;
    assert_eq!(MULTIPLIER.wrapping_mul(INVERSE) << 16, 1 << 16);
    for (name, level) in simd::levels() {
        let generator = Generator::new(Version::NEWEST).at_level(level);
        for below_largest in 0..70 {
            let mut state: u64 = (0x7FFF_FFFF - below_largest) << 17 | below_largest;
            for _ in 0..320 {
                state = state.wrapping_sub(11).wrapping_mul(INVERSE);
                let seed = LayoutSeed::from_bits(state ^ MULTIPLIER);
                let plain = Mansion::generate(seed, Version::NEWEST);
                assert_eq!(generator.generate(seed), plain, "{name} {seed:?}");
            }
        }
    }
}

#[derive(Default)]
struct Recorder(Vec<RoomBounds>);

impl Visitor for Recorder {
    const STOPS_EARLY: bool = true;

    fn is_satisfied(&mut self, known: &RoomBounds) -> bool {
        self.0.push(*known);
        false
    }

    fn visit_floor(&mut self, _: Floor, _: impl Iterator<Item = Room>) {}

    fn finish(&mut self, _: &Shell) {}
}

#[test]
fn the_census_bounds_the_finished_mansion() {
    let generator = Generator::new(Version::NEWEST);
    for seed in seeds(5000) {
        let mut recorder = Recorder::default();
        generator.visit([seed], &mut recorder);
        let mut counts = [0; RoomBounds::SLOTS];
        for room in generator.generate(seed).rooms() {
            counts[RoomBounds::slot(room.floor(), room.template().size(), room.is_secret())] += 1;
        }
        for (floor, size) in Floor::ALL.into_iter().flat_map(|f| Size::ALL.map(|s| (f, s))) {
            for slot in [false, true].map(|secret| RoomBounds::slot(floor, size, secret)) {
                let holds = |known: &RoomBounds| {
                    (known.least[slot]..=known.most[slot]).contains(&counts[slot])
                };
                assert!(recorder.0.iter().all(holds), "{seed:?}");
                assert_eq!(recorder.0.last().unwrap().least[slot], counts[slot]);
            }
        }
    }
}
