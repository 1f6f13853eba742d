//! The cost of one floor plan on one thread, beside the stream's own limit.

use std::{hint::black_box, ops::ControlFlow};

use divan::{Bencher, counter::ItemsCount};
use mansion_base::random::JavaRandom;
use mansion_layout::{Edition, Generator, LayoutSeed, Mansion, Version};
use mansion_query::{AnyQuery, Query};
use mansion_stats::{Analysis, Sample};

const MANSIONS: u64 = 200_000;
/// About how many steps of the stream a mansion takes, each waiting for the one before.
const STEPS: u32 = 260;

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().expect("the first pool");
    divan::main();
}

fn for_each_seed<T>(bencher: Bencher, edition: Edition, work: impl Fn(LayoutSeed) -> T + Sync) {
    let sample = Sample::new(0).in_edition(edition);
    let seeds: Vec<_> = (0..MANSIONS).map(|index| sample.layout_seed(index)).collect();
    bencher.counter(ItemsCount::new(MANSIONS)).bench(|| {
        seeds.iter().for_each(|&seed| drop(black_box(work(seed))));
    });
}

#[divan::bench(sample_count = 9)]
fn stream_limit(bencher: Bencher) {
    bencher.counter(ItemsCount::new(MANSIONS)).bench(|| {
        // One unbroken stream, so that the processor cannot overlap mansions.
        let mut random = JavaRandom::new(black_box(0));
        (0..MANSIONS * u64::from(STEPS)).fold(0, |sum, _| sum ^ random.bits(31))
    });
}

#[divan::bench(sample_count = 3)]
fn plain_plan(bencher: Bencher) {
    for_each_seed(bencher, Edition::Java, |seed| Mansion::generate(seed, Version::NEWEST));
}

#[divan::bench(sample_count = 9, args = Edition::ALL)]
fn fast_plan(bencher: Bencher, edition: Edition) {
    let generator = Generator::new(edition.newest());
    for_each_seed(bencher, edition, |seed| generator.generate(seed));
}

#[divan::bench(sample_count = 9, args = ["lava@1", "lava"])]
fn decide(bencher: Bencher, text: &str) {
    let query = Query::parse(text, Version::NEWEST).expect("a valid query");
    for_each_seed(bencher, Edition::Java, |seed| query.accepts(seed));
}

/// The exact bounds are worked out before the clock starts, as they are once in a long search.
#[divan::bench(sample_count = 9, args = ["lava", "lava>=4", "secret>=12", "evoker>=12"])]
fn sift(bencher: Bencher, text: &str) {
    let seeds = Vec::from_iter((0..MANSIONS).map(|index| Sample::new(0).layout_seed(index)));
    let mut sieve = AnyQuery::parse(text, Version::NEWEST).expect("a valid query").sieve();
    sieve.expect_long_run();
    sieve.sift(&[]);
    bencher
        .counter(ItemsCount::new(MANSIONS))
        .bench_local(|| seeds.chunks(8192).map(|seeds| sieve.sift(seeds).len()).sum::<usize>());
}

#[divan::bench(sample_count = 9, args = Edition::ALL)]
fn tallied(bencher: Bencher, edition: Edition) {
    let mansions = MANSIONS.try_into().expect("not zero");
    bencher.counter(ItemsCount::new(MANSIONS)).bench(|| {
        Analysis::sampled(Sample::new(0), mansions, edition.newest(), |_| ControlFlow::Continue(()))
    });
}
