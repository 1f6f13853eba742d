//! Opening a save and checking its nearest mansion, as the save grows from 10 region files to
//! 1,000. The saves are left in `target/tmp/saves`, where `scripts/benchmark.py` uses them too.

#[path = "../tests/fixtures/save_builder.rs"]
mod save_builder;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use divan::{AllocProfiler, black_box};
use mansion_base::random::JavaRandom;
use mansion_world::{Built, ChunkPos, Column, Save, World};
use save_builder::{SaveBuilder, chunks::ChunkData};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const REGION_FILES: [usize; 2] = [10, 1000];
/// Its nearest mansion is 3,400 blocks out, behind some twenty refusals.
const SEED: i64 = 69;
const RELEASE: &str = "1.20.6";
const CENTRE: Column = Column::new(0, 0);

fn folder(files: usize) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("saves/{files}"))
}

/// The nearest mansion, built, and the land around the centre with its attempts decided.
fn explored(files: usize) -> SaveBuilder {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let world = World::new(SEED, save.version);
    let nearest = world.locate(CENTRE).next().unwrap();
    let mansion = save.add_mansion(nearest.chunk, nearest.y.unwrap());
    save.build(&mansion);

    let region = |chunk: &ChunkPos| (chunk.x >> 5, chunk.z >> 5);
    let mut around: Vec<_> = (-20..20).flat_map(|x| (-20..20).map(move |z| (x, z))).collect();
    around.sort_by_key(|(x, z)| x * x + z * z);
    let mut regions = BTreeSet::from_iter(save.chunks.keys().map(region));
    for next in around {
        if regions.len() < files {
            regions.insert(next);
        }
    }
    let attempts = world.locate(CENTRE).within(15_000).with_refusals(true);
    for site in attempts.filter(|site| regions.contains(&region(&site.chunk))) {
        match site.y.filter(|_| !site.verdict.is_refusal()) {
            Some(y) => _ = save.add_mansion(site.chunk, y),
            None => save.chunk(site.chunk).is_built = true,
        }
    }
    save.chunks.values_mut().for_each(add_rock);
    // These only make the files exist, and are never read.
    for (x, z) in regions {
        save.chunk(ChunkPos::new(32 * x, 32 * z));
    }
    save
}

/// Eight sections of mixed blocks, so that a chunk packs to about the size of a real one.
fn add_rock(chunk: &mut ChunkData) {
    let mut random = JavaRandom::new(SEED);
    for _ in 0..4000 {
        let [x, y, z] = [16, 120, 16].map(|bound| random.below(bound) as i32);
        let rock = format!("rock_{}", random.below(12));
        chunk.blocks.insert([16 * chunk.x + x, y - 64, 16 * chunk.z + z], rock);
    }
}

#[divan::bench(args = REGION_FILES)]
fn check(files: usize) {
    let world = Save::open(folder(files)).unwrap().world().unwrap();
    let site = world.locate(CENTRE).next().unwrap();
    assert_eq!(site.built, Some(Built::Yes));
    let radius = site.origin.distance(CENTRE).ceil() as u32;
    black_box((world.mansion(&site).unwrap(), world.land_caveats(CENTRE, radius)));
}

fn main() {
    for files in REGION_FILES {
        if folder(files).exists() {
            fs::remove_dir_all(folder(files)).unwrap();
        }
        explored(files).write(&folder(files));
    }
    divan::main();
}
