//! The generator against right answers from outside it, and against its own invariants.

mod bedrock;
mod bounds;
mod directions;
mod fast;
mod invariants;
mod pieces;
mod vectors;

use mansion_layout::{LayoutSeed, Mansion, Version};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn any_version() -> impl Strategy<Value = Version> {
    proptest::sample::select(Version::all().collect::<Vec<_>>())
}

fn any_mansion() -> impl Strategy<Value = Mansion> {
    (any::<u64>(), any_version())
        .prop_map(|(bits, version)| Mansion::generate(LayoutSeed::from_bits(bits), version))
}
