//! The layers against values from the cubiomes library, and the early exits against the whole test.

use mansion_base::{Change, random::JavaRandom, simd};

use super::{
    biomes::OCEAN,
    member_draws::MemberDraws,
    random::{LayerSalt, StartSalt},
    stack::RIVER_INIT,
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
            assert!(!is_forest || world.may_generate(chunk), "{seed} {chunk:?}");

            let is_mansion = is_forest && hosting_cells(&mut world, chunk) == 289;
            let family_may_generate = Sieve::new(&world.layers.stack, chunk).is_some();
            world.reseed(seed ^ random.long() << 26);
            assert_eq!(world.family_may_generate(chunk), family_may_generate, "{seed} {chunk:?}");
            world.reseed(seed);
            assert!(!is_mansion || family_may_generate, "{seed} {chunk:?}");
            assert_eq!(world.generates(chunk), is_mansion, "{seed} {chunk:?}");
            forests += usize::from(is_forest);
            refused_families += usize::from(!family_may_generate);
        }
        assert!(forests > 100 && refused_families > 9000, "{forests} {refused_families}");
    }
}

/// Whether the real sources of `area` may cover it: with no ocean to grow into, and with theirs.
fn sources_may_cover(layers: &mut Layers, area: Area) -> [bool; 2] {
    let funnel = Funnel::new(&layers.stack, area);
    let [forest, ocean, none] = [DARK_FOREST, OCEAN, -1]
        .map(|biome| Mask::from_fn(funnel.sources, |x, z| layers.get(DRAWN_BIOMES, x, z) == biome));
    [none, ocean].map(|ocean| funnel.may_cover(forest, Some(ocean)))
}

/// Release 0.1, which had no sieve, finds this mansion. Very few owe their forest to such growth.
#[test]
fn a_sieve_admits_a_forest_that_has_grown_into_the_ocean() {
    let (seed, chunk) = (-5_227_271_792_493_590_448, ChunkPos::new(24, 8));
    let version = "1.16.1".parse().unwrap();
    let mut world = LayeredWorld::new(seed, version, WorldType::Default, simd::level());
    assert_eq!(sources_may_cover(&mut world.layers, tested_area(chunk)), [false, true]);
    assert!(world.family_may_generate(chunk) && world.generates(chunk));
}

#[test]
fn a_funnel_covers_every_cell_of_dark_forest() {
    let mut layers = Layers::new(8, "1.16.5".parse().unwrap(), WorldType::Default, simd::level());
    let mut grown = 0;
    for (x, z) in Area::around(0, 0, 400).cells().map(|(x, z)| (7 * x, 7 * z)) {
        if hosts_mansions(layers.get(BIOMES, x, z)) {
            let [without_growth, with_growth] =
                sources_may_cover(&mut layers, Area::around(x, z, 0));
            assert!(with_growth, "{x} {z}");
            grown += usize::from(!without_growth);
        }
    }
    assert!(grown > 2, "{grown}");
}

/// The two steps of the sieve's reasoning, against the whole layers. Small areas test them hardest.
#[test]
fn sources_bring_their_noise_and_two_classes_of_it_make_a_river() {
    let mut random = JavaRandom::new(8);
    let mut layers = Layers::new(0, "1.16.5".parse().unwrap(), WorldType::Default, simd::level());
    let noise_layer = layers.stack.layer(layers.stack.layer(RIVERS).input).input;
    let (mut brought, mut borders) = (0, 0);
    for _ in 0..15_000 {
        layers.reseed(random.long());
        let ChunkPos { x, z } = random_chunk(&mut random);
        let area = Area::around(x, z, random.below(2) as i32);
        let funnel = Funnel::new(&layers.stack, area);
        let noises = Vec::from_iter(area.cells().map(|(x, z)| layers.get(noise_layer, x, z)));
        for (x, z) in funnel.sources.cells().filter(|&source| funnel.surely_brings(source)) {
            assert!(noises.contains(&layers.get(RIVER_INIT, x, z)), "{area:?}");
            brought += 1;
        }
        let class = |noise: i32| (noise == 0, noise % 2);
        if noises.iter().any(|&noise| class(noise) != class(noises[0])) {
            assert!(area.cells().any(|(x, z)| layers.get(RIVERS, x, z) != 0), "{area:?}");
            borders += 1;
        }
    }
    assert!(brought > 5000 && borders > 300, "{brought} {borders}");
}

#[test]
fn at_every_level_members_draw_as_their_own_streams_do() {
    let mut random = JavaRandom::new(9);
    let (version, layer, bounds) = ("1.16.5".parse().unwrap(), 5, [10, 5, 3, 2, 3]);
    for (name, level) in simd::levels() {
        let mut stack = Stack::new(0, version, WorldType::Default, level);
        let mut draws = MemberDraws::default();
        // Every member of one small area meets the ends of each line's range.
        for (most_cells, step) in [(2, 1), (16, 997), (16, 997), (20, 997), (20, 997)] {
            let ChunkPos { x: west, z: north } = random_chunk(&mut random);
            let area = Area { west, north, east: west + most_cells - 1, south: north + 1 };
            let family = random.long();
            for member in (0..1 << 16).step_by(step) {
                stack.reseed(family ^ member << 48);
                let zeros = draws.zeros(&stack, layer, area, bounds);
                for (x, z) in area.cells() {
                    let mut random = stack.layer(layer).start_salt.at(x, z);
                    let found = zeros.map(|rows| Mask { area, rows }.contains(x, z));
                    assert_eq!(found, bounds.map(|bound| random.one_in(bound)), "{name}");
                }
            }
        }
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
