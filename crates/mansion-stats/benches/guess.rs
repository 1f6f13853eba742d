//! What it costs to weigh a sketch, on one thread.

use std::ops::ControlFlow;

use divan::Bencher;
use mansion_stats::{Edition, Guesser, Sketch};

const ENTRANCE: &str = "EE\nEE";
const WHOLE_FLOOR: &str =
    "xxxr#####\nxxxr###r#\nxrrr#rrEE\nrrrr#rrEE\n#######r#\nrrrrrr###\nrrrrrrrrr";
/// The first steps inside, one mark after another.
const FIRST_STEPS: [&str; 4] = ["??#\n?EE\n?EE", "?r#\n?EE\n?EE", "#r#\n?EE\n?EE", "#r#\nrEE\n?EE"];

fn main() {
    divan::main();
}

fn weigh(guesser: &mut Guesser, text: &str, edition: Edition) {
    let sketch: Sketch = text.parse().expect("a valid sketch");
    let guess = guesser.guess(&sketch, edition, || ControlFlow::Continue(()));
    guess.expect("nothing stops it").expect("a mansion fits");
}

#[divan::bench(sample_count = 9, args = Edition::ALL)]
fn whole_floor(edition: Edition) {
    weigh(&mut Guesser::default(), WHOLE_FLOOR, edition);
}

#[divan::bench(sample_count = 5, args = Edition::ALL)]
fn entrance_alone(edition: Edition) {
    weigh(&mut Guesser::default(), ENTRANCE, edition);
}

/// One more mark, for a guesser that has weighed the sketch without it.
#[divan::bench(sample_count = 8, sample_size = 1, args = Edition::ALL)]
fn next_mark(bencher: Bencher, edition: Edition) {
    let (mut guesser, mut steps) = (Guesser::default(), FIRST_STEPS.into_iter().cycle());
    weigh(&mut guesser, ENTRANCE, edition);
    bencher.bench_local(|| weigh(&mut guesser, steps.next().expect("it cycles"), edition));
}
