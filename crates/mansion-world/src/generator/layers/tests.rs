//! The layers against values from the cubiomes library, and the early exits against the whole test.

use mansion_base::{Change, random::JavaRandom, simd};

use super::{
    random::{LayerSalt, StartSalt},
    *,
};
use crate::vectors::{rows, tables};

/// How many cells of the tested area host mansions, with no early exit.
fn hosting_cells(world: &mut LayeredWorld, chunk: ChunkPos) -> usize {
    let hosts = |&(x, z): &_| {
        hosts_mansions(world.layers.get(BIOMES, x, z)) && world.layers.get(RIVERS, x, z) == 0
    };
    tested_area(chunk).cells().filter(hosts).count()
}

fn random_chunk(random: &mut JavaRandom) -> ChunkPos {
    let mut coordinate = || random.below(3_760_000) as i32 - 1_880_000;
    ChunkPos::new(coordinate(), coordinate())
}

#[test]
fn every_layer_matches_cubiomes() {
    for row in rows("world/legacy_layers.csv") {
        let mut layers =
            Layers::new(row.seed(), row.get("version"), row.world_type(), simd::level());
        let (number, corner) = (row.get("layer"), row.column());
        let mut patch = |size: i32| -> Vec<i32> {
            let (east, south) = (corner.x + size - 1, corner.z + size - 1);
            let area = Area { west: corner.x, north: corner.z, east, south };
            area.cells().map(|(x, z)| layers.get(number, x, z)).collect()
        };
        let values = row.text("values").split(' ').map(|value| value.parse().unwrap());
        assert_eq!(patch(10), values.collect::<Vec<i32>>(), "layer {number}");
        let hash = |hash: u32, &value: &i32| hash.wrapping_mul(31).wrapping_add(value as u32);
        assert_eq!(patch(256).iter().fold(0, hash), row.get::<u32>("hash"), "layer {number}");
    }
}

#[test]
fn hosting_cells_match_cubiomes() {
    for (version, world_type, rows) in tables("mansions") {
        for row in rows.iter().filter(|_| !version.has(Change::NoiseBiomes)) {
            let world = &mut LayeredWorld::new(row.seed(), version, world_type, simd::level());
            assert_eq!(
                hosting_cells(world, row.chunk()),
                row.get::<usize>("good_cells"),
                "{row:?}"
            );
        }
    }
}

/// The counts are those of cubiomes, which dates the second change to 1.16 instead.
#[test]
fn bamboo_and_the_badlands_family_arrive_in_their_versions() {
    let bamboo = (5_891_511_107_374_398_337, ChunkPos::new(168, 26));
    let badlands = (1_073_677_598_017_198_363, ChunkPos::new(-293, 35));
    let cases = [
        (bamboo, "1.13.2", 0),
        (bamboo, "1.14", 289),
        (badlands, "1.16.1", 168),
        (badlands, "1.16.2", 173),
    ];
    for ((seed, chunk), version, cells) in cases {
        let world = &mut LayeredWorld::new(
            seed,
            version.parse().unwrap(),
            WorldType::Default,
            simd::level(),
        );
        assert_eq!(hosting_cells(world, chunk), cells, "{version}");
    }
}

#[test]
fn early_exits_refuse_no_mansion() {
    let mut random = JavaRandom::new(7);
    for (version, world_type) in
        [("1.12.2", WorldType::Default), ("1.17.1", WorldType::LargeBiomes)]
    {
        let mut world = LayeredWorld::new(0, version.parse().unwrap(), world_type, simd::level());
        let (mut forests, mut refused_families) = (0, 0);
        for _ in 0..40_000 {
            let (seed, chunk) = (random.long(), random_chunk(&mut random));
            let area = tested_area(chunk);
            world.reseed(seed);
            let is_forest =
                area.cells().all(|(x, z)| hosts_mansions(world.layers.get(BIOMES, x, z)));
            assert!(!is_forest || world.may_generate(area), "{seed} {chunk:?}");

            let family_may_generate = world.family_may_generate(chunk);
            assert!(!is_forest || family_may_generate, "{seed} {chunk:?}");
            world.reseed(seed ^ random.long() << 26);
            assert_eq!(world.family_may_generate(chunk), family_may_generate, "{seed} {chunk:?}");
            forests += usize::from(is_forest);
            refused_families += usize::from(!family_may_generate);
        }
        assert!(forests > 100 && refused_families > 9000, "{forests} {refused_families}");
    }
}

#[test]
fn every_level_draws_as_the_plain_code_does() {
    let mut random = JavaRandom::new(10);
    for _ in 0..200 {
        let start_salt = StartSalt::new(random.long(), LayerSalt::new(random.below(2000).into()));
        let ChunkPos { x: west, z: north } = random_chunk(&mut random);
        let [east, south] = [west, north].map(|start| start + random.below(20) as i32);
        let area = Area { west, north, east, south };
        for (name, level) in simd::levels() {
            let bounds = [10, 5, 3, 2, 3];
            let zeros = random_kernel::zeros(level, start_salt, area, bounds);
            let picks = random_kernel::zoom_picks(level, start_salt, area);
            for (x, z) in area.cells() {
                let bit = |rows| u8::from(Mask { area, rows }.contains(x, z));
                let mut random = start_salt.at(x, z);
                assert_eq!(
                    zeros.map(bit),
                    bounds.map(|bound| u8::from(random.one_in(bound))),
                    "{name}"
                );
                let diagonal = bit(picks.diagonal_east) + 2 * bit(picks.diagonal_south);
                let picked = [0, bit(picks.east), 2 * bit(picks.south), diagonal];
                assert_eq!(picked, start_salt.zoom_picks(x, z), "{name}");
            }
        }
    }
}
