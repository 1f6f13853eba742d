//! The blended noise that roughens all terrain: two noises, and a third that chooses between them.

use std::{ops::Range, sync::LazyLock};

use mansion_base::random::NameHash;

use super::{
    Noises,
    catalogue::{Scaling, power_of_two},
    lattice::{Lattice, Octave, mix},
    points::{LANES, Lanes, Points, each},
    sample_kernel,
};

// The three sums, in the order that their lattices are drawn. Each starts at its finest octave.
const LOW: Range<usize> = 0..16;
const HIGH: Range<usize> = 16..32;
const SELECTOR: Range<usize> = 32..40;

const ACROSS: f64 = 684.412 * 0.25;
const UP: f64 = 684.412 * 0.125;
const STEP: f64 = UP * 8.0;
/// What the low and high sums are divided by.
const DIVISOR: f64 = 512.0 * 128.0;

/// No stepped lattice exceeds this. Its value is a weighted mean of its corners' values, and each
/// of those adds two offsets of at most 1 + `STEP` · `STEP_SLACK`. The excess covers rounding.
const LATTICE_BOUND: f64 = 2.001;
/// Past this many octaves, a bound seldom gets tight enough to settle anything more.
const BOUNDING_OCTAVES: usize = 6;

impl Noises {
    /// The blended noise at these blocks.
    pub fn blended(&mut self, blocks: &Points) -> Lanes {
        let points = blocks.scaled(ACROSS, UP);
        let wide = points.shrunk(|_| [80.0, 160.0, 80.0]);
        let selector = self.stepped_sum(SELECTOR, &wide, STEP / 160.0);
        let share = each(|i| (selector[i] / 10.0 + 1.0) / 2.0);
        let mut sum_if = |needed: bool, octaves| {
            if needed { self.stepped_sum(octaves, &points, STEP) } else { [0.0; LANES] }
        };
        let low = sum_if(points.any(|i| share[i] < 1.0), LOW);
        let high = sum_if(points.any(|i| share[i] > 0.0), HIGH);
        each(|i| match share[i] {
            ..=0.0 => low[i] / DIVISOR,
            1.0.. => high[i] / DIVISOR,
            share => mix(share, low[i], high[i]) / DIVISOR,
        })
    }

    /// Whether a few octaves prove that the blended noise is below `limits` at all these blocks.
    ///
    /// The noise lies between the low and the high sum, and each octave of those weighs more than
    /// all the finer ones together.
    pub fn blended_is_surely_below(&mut self, blocks: &Points, limits: &Lanes) -> bool {
        let points = blocks.scaled(ACROSS, UP);
        let (mut low, mut high) = ([0.0; LANES], [0.0; LANES]);
        let mut unread = LOW.len();
        loop {
            let rest = LATTICE_BOUND * power_of_two(unread as i32);
            if !points.any(|i| f64::max(low[i], high[i]) + rest > limits[i] * DIVISOR) {
                return true;
            }
            if LOW.len() - unread == BOUNDING_OCTAVES {
                return false;
            }
            unread -= 1;
            for (sum, octave) in [(&mut low, LOW.start + unread), (&mut high, HIGH.start + unread)]
            {
                let term = self.stepped_sum(octave..octave + 1, &points, STEP);
                *sum = each(|i| sum[i] + term[i]);
            }
        }
    }

    fn stepped_sum(&mut self, octaves: Range<usize>, points: &Points, step: f64) -> Lanes {
        let level = self.level;
        sample_kernel::sum(level, &self.blended_octaves()[octaves], points, Some(step))
    }

    pub(super) fn blended_octaves(&mut self) -> &[Octave] {
        static NAME: LazyLock<NameHash> = LazyLock::new(|| NameHash::of("minecraft:terrain"));
        if self.blended.is_empty() {
            let mut stream = self.root.named(*NAME);
            let indices = [LOW, HIGH, SELECTOR].into_iter().flat_map(|sum| 0..sum.len() as i32);
            self.blended.extend(indices.map(|index| Octave {
                lattice: Lattice::new(&mut stream),
                scaling: Scaling {
                    frequency: power_of_two(-index),
                    amplitude: 1.0,
                    weight: power_of_two(index),
                },
            }));
        }
        &self.blended
    }
}
