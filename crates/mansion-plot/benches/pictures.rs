//! What the pictures cost, on one thread.

use std::ops::ControlFlow;

use divan::Bencher;
use mansion_layout::{Block, LayoutSeed, Mansion, Version};
use mansion_plot::{ReportPicture, animation, plan, report_page};
use mansion_stats::{Analysis, Sample};

const SEED: LayoutSeed = LayoutSeed::from_bits(66661698383769);

fn main() {
    divan::main();
}

fn default_analysis() -> Analysis {
    let (mansions, go_on) = (100_000.try_into().unwrap(), |_| ControlFlow::Continue(()));
    Analysis::sampled(Sample::new(0), mansions, Version::NEWEST, go_on).unwrap()
}

#[divan::bench(sample_count = 10)]
fn all_report_pictures(bencher: Bencher) {
    let analysis = default_analysis();
    let bytes = |picture: ReportPicture| picture.draw(&analysis).png().len();
    bencher.bench(|| ReportPicture::all().into_iter().map(bytes).sum::<usize>());
}

#[divan::bench(sample_count = 10)]
fn page(bencher: Bencher) {
    let analysis = default_analysis();
    bencher.bench(|| report_page(&analysis, true));
}

#[divan::bench(sample_count = 10)]
fn plan_png() -> Vec<u8> {
    let mansion = Mansion::generate(SEED, Version::NEWEST);
    plan(mansion.at(Block { x: 519, y: Some(64), z: 663 }), "").png()
}

#[divan::bench(sample_count = 10)]
fn animation_gif() -> Vec<u8> {
    animation(SEED, Version::NEWEST, "")
}
