//! Bedrock Edition's chances: Java Edition's exact sums, corrected for its shuffle.
//!
//! The correction is sampled, and Java's sums say where: a layout gets walks in proportion to its
//! chance given the sketch. The walks are seeded, so a sketch always gets the same answer.

use mansion_base::random::Xoroshiro;
use mansion_layout::{Board, Floor};

use super::{
    GoOn, Prize,
    guesser::Fit,
    layouts::LOWER_LAYOUTS,
    sums::{Shuffles, Workshop},
    tally::Totals,
};
use crate::exact::Walks;

/// How many walks each floor gets in each half of the estimate.
const WALKS: f64 = 300.0;
/// Floors 1 and 2 are left as Java's in layouts that are less likely than this, given the sketch.
/// They are many and would take most of the time, but hold next to none of the chance.
const RAREST_CORRECTED: f64 = 1e-4;

/// The estimate, and how far its chances are likely to be off at most.
///
/// It is the mean of two independent halves. Half their difference is distributed like its error.
pub(super) fn estimate(
    workshop: &mut Workshop,
    fits: &[Fit],
    go_on: &mut GoOn,
) -> Option<(Totals, f64)> {
    let total: f64 = fits.iter().map(Fit::weight).sum();
    let mut halves = [Totals::default(), Totals::default()];
    let mut random = Xoroshiro::new(0);
    for fit in fits {
        let (evidence, copies) = (&fit.view.evidence, fit.alignments.len() as f64);
        let due = |weight: f64| WALKS * copies * weight / total;
        let lower_due = |layout: &_| fit.summed.lower.get(layout).map_or(0.0, |&it| due(it));
        let possible = LOWER_LAYOUTS.iter().copied().filter(|(layout, _)| lower_due(layout) > 0.0);
        let (common, rare): (Vec<_>, Vec<_>) =
            possible.partition(|(layout, _)| lower_due(layout) >= WALKS * RAREST_CORRECTED);
        let rare = workshop.sum(&rare, evidence, &Shuffles::default(), go_on)?.totals;

        for half in &mut halves {
            let mut shuffles = Shuffles::default();
            for (layout, _) in &common {
                let count = lower_due(layout).ceil();
                shuffles.lower.insert(*layout, walks(count, count, &mut random));
            }
            // Floor 3 has too many layouts for a walk each, so they draw lots.
            for &(layout, weight) in &fit.summed.upper {
                let count = (due(weight) + random.double()).floor();
                if count > 0.0 {
                    shuffles.upper.insert(layout, walks(count, due(weight), &mut random));
                }
            }
            half.add(&workshop.sum(&common, evidence, &shuffles, go_on)?.totals, copies);
            half.add(&rare, copies);
        }
    }
    let [mut both, second] = halves;
    let error = widest_gap(&both, &second) / 2.0;
    both.add(&second, 1.0);
    Some((both, error))
}

/// `count` walks, where `expected` were to be expected.
fn walks(count: f64, expected: f64, random: &mut Xoroshiro) -> Walks {
    let random = Xoroshiro::new(random.draw() as i64);
    Walks { count: count as usize, share: 1.0 / expected, random }
}

/// The largest difference in any chance.
fn widest_gap(one: &Totals, other: &Totals) -> f64 {
    let mut widest: f64 = 0.0;
    for prize in Prize::ALL {
        for floor in Floor::ALL.map(Some).into_iter().chain([None]) {
            widest = widest.max((one.has(prize, floor) - other.has(prize, floor)).abs());
        }
        for (one, other) in one.floors.iter().zip(&other.floors) {
            for cell in Board::FULL.cells() {
                widest = widest.max((one.covers(prize, cell) - other.covers(prize, cell)).abs());
            }
        }
    }
    widest
}
