//! The time for the verdict on an attempt, for a spawn and for a map, in each kind of world. `scripts/peers`
//! compares the verdict with cubiomes, and `MANSION_SIMD=avx2` or `portable` shows narrower
//! processors.

use divan::Bencher;
use mansion_base::random::JavaRandom;
use mansion_layout::ChunkPos;
use mansion_world::{Region, Settings, StructureSet, Surveyor, World, WorldType};

const WORLDS: [&str; 6] = [
    "26.3 default",
    "26.3 large-biomes",
    "26.3 amplified",
    "1.17.1 default",
    "1.17.1 large-biomes",
    "1.17.1 amplified",
];
/// Each run judges the attempts of a square of regions this wide.
const SIDE: i32 = 64;
const SEED: i64 = 69;

fn settings(world: &str) -> Settings {
    let (version, id) = world.split_once(' ').unwrap();
    let world_type = WorldType::ALL.iter().find(|world_type| world_type.id() == id).unwrap();
    Settings::new(version.parse().unwrap(), *world_type)
}

fn surveyor(world: &str) -> Surveyor {
    settings(world).surveyor(SEED)
}

fn attempt(seed: i64, index: i32) -> ChunkPos {
    StructureSet::mansions().grid().chunk(seed, Region::new(index % SIDE, index / SIDE))
}

#[divan::bench(args = WORLDS, sample_count = 30)]
fn seed_fixed(bencher: Bencher, world: &str) {
    let chunks: Vec<_> = (0..SIDE * SIDE).map(|index| attempt(SEED, index)).collect();
    let (mut surveyor, mut sites) = (surveyor(world), Vec::new());
    bencher.counter(chunks.len()).bench_local(|| {
        sites.clear();
        surveyor.survey_all(&chunks, &mut sites);
    });
}

#[divan::bench(args = WORLDS, sample_count = 30)]
fn a_new_seed_each(bencher: Bencher, world: &str) {
    let mut random = JavaRandom::new(SEED);
    let seeds = (0..SIDE * SIDE).map(|_| random.long());
    let candidates: Vec<_> = seeds.map(|seed| (seed, attempt(seed, 0))).collect();
    let mut surveyor = surveyor(world);
    bencher.counter(candidates.len()).bench_local(|| {
        for &(seed, chunk) in &candidates {
            surveyor.reseed(seed);
            divan::black_box(surveyor.survey(chunk));
        }
    });
}

#[divan::bench(args = WORLDS, sample_count = 30)]
fn spawn(bencher: Bencher, world: &str) {
    const SEEDS: u32 = 32;
    let mut surveyor = surveyor(world);
    bencher.counter(SEEDS).bench_local(|| {
        for seed in 0..SEEDS {
            surveyor.reseed(seed.into());
            divan::black_box(surveyor.estimated_spawn());
        }
    });
}

/// A coarse screen of a phone, which is 10,000 samples.
#[divan::bench(consts = [4, 16, 32, 64, 256, 1024], args = WORLDS, sample_count = 10)]
fn biome_map<const STEP: u32>(bencher: Bencher, world: &str) {
    let mut map = World::with_settings(SEED, settings(world)).biome_map().unwrap();
    bencher.counter(10_000_u32).bench_local(|| map.tile(-2048, -2048, STEP, 80, 125));
}

fn main() {
    divan::main();
}
