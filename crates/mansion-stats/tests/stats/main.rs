//! Sampled and exact statistics, against figures from outside and against each other.

mod calibration;
mod counts;
mod exact;
mod guess;
mod player;
mod sampled;

use std::{collections::HashMap, ops::ControlFlow};

use mansion_layout::Version;
use mansion_stats::{Analysis, Sample};

type Row = HashMap<String, String>;

fn rows(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn table(path: &str) -> Vec<Row> {
    let path = format!("{}/../../data/{path}", env!("CARGO_MANIFEST_DIR"));
    rows(&std::fs::read_to_string(path).unwrap())
}

fn sampled(sample: u64, mansions: u64, version: Version) -> Analysis {
    let go_on = |_| ControlFlow::Continue(());
    Analysis::sampled(Sample::new(sample), mansions.try_into().unwrap(), version, go_on).unwrap()
}

/// Whether `hits` of `trials` is a believable outcome at this chance: within 5 standard errors,
/// with a little slack for rare events, and none at all of impossible ones.
fn is_believable(hits: u64, trials: u64, chance: f64) -> bool {
    let expected = trials as f64 * chance;
    let slack = if chance > 0.0 { 3.0 } else { 0.0 };
    (hits as f64 - expected).abs() <= 5.0 * (expected * (1.0 - chance)).sqrt() + slack
}
