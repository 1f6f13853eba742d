//! What all the loot of a mansion costs, beside its floor plan from a `Generator`.
//!
//! `cargo bench -p mansion-loot`. A shared machine drifts, so the two take turns, ratios are taken
//! within a turn, and the turn with the median ratio is shown.

use std::{hint::black_box, time::Instant};

use mansion_layout::{Block, ChunkPos, Generator, LayoutSeed, Mansion, Version};
use mansion_loot::Loot;

const MANSIONS: i64 = 2000;
const TURNS: usize = 31;
/// Far enough out for mineshafts to be as common as they get.
const CHUNK: ChunkPos = ChunkPos::new(191, -235);

fn microseconds_each<T>(things: &[T], work: impl Fn(&T)) -> f64 {
    let started = Instant::now();
    things.iter().for_each(work);
    started.elapsed().as_secs_f64() * 1e6 / things.len() as f64
}

/// Every chest's seed, grade and stacks, and every cell's allays.
fn all_loot((seed, mansion): &(i64, Mansion)) {
    let version = mansion.version();
    let placed = mansion.at(Block::new(CHUNK.mansion_origin(version), Some(64)));
    for chest in black_box(Loot::of(placed, *seed, version)).chests() {
        black_box(chest.stacks());
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    println!("microseconds for one mansion");
    println!("version    plan    loot  (plans)");
    for version in [Version::NEWEST, "1.16.5".parse()?, "1.12.2".parse()?] {
        let generator = Generator::new(version);
        let plan = |seed: i64| generator.generate(LayoutSeed::new(seed, CHUNK));
        let mansions: Vec<_> = (0..MANSIONS).map(|seed| (seed, plan(seed))).collect();
        let mut turns: [(f64, f64); TURNS] = std::array::from_fn(|_| {
            let plans = microseconds_each(&mansions, |&(seed, _)| _ = black_box(plan(seed)));
            (plans, microseconds_each(&mansions, all_loot))
        });
        turns.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
        let (plan, loot) = turns[TURNS / 2];
        println!("{:7} {plan:7.2} {loot:7.2} {:8.1}", version.to_string(), loot / plan);
    }
    Ok(())
}
