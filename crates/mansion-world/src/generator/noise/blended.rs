//! The blended noise that roughens all terrain: two noises, and a third that chooses between them.

use std::{ops::Range, sync::LazyLock};

use mansion_base::random::NameHash;

use super::{
    Noises,
    catalogue::{Scaling, power_of_two},
    perlin::{Octave, Perlin, lerp},
    points::{LANES, Lanes, Points, each},
    sample_kernel,
};

// The three sums, in the order that their octaves are drawn. Each starts at its finest octave.
const MIN_LIMIT: Range<usize> = 0..16;
const MAX_LIMIT: Range<usize> = 16..32;
const MAIN: Range<usize> = 32..40;

const XZ_SCALE: f64 = 684.412 * 0.25;
const Y_SCALE: f64 = 684.412 * 0.125;
const Y_STEP: f64 = Y_SCALE * 8.0;
/// What the two limit noises are divided by.
const DIVISOR: f64 = 512.0 * 128.0;

/// No stepped octave exceeds this. Its value is a weighted mean of its corners' values, and each
/// of those adds two offsets of at most 1 + `Y_STEP` · `STEP_SLACK`. The excess covers rounding.
const PERLIN_BOUND: f64 = 2.001;
/// Past this many octaves, a bound seldom gets tight enough to settle anything more.
const BOUNDING_OCTAVES: usize = 6;

impl Noises {
    /// The blended noise at these blocks.
    pub fn blended(&mut self, blocks: &Points) -> Lanes {
        let points = blocks.scaled(XZ_SCALE, Y_SCALE);
        let wide = points.shrunk(|_| [80.0, 160.0, 80.0]);
        let main = self.stepped_sum(MAIN, &wide, Y_STEP / 160.0);
        let share = each(|i| (main[i] / 10.0 + 1.0) / 2.0);
        let mut sum_if = |needed: bool, octaves| {
            if needed { self.stepped_sum(octaves, &points, Y_STEP) } else { [0.0; LANES] }
        };
        let min = sum_if(points.any(|i| share[i] < 1.0), MIN_LIMIT);
        let max = sum_if(points.any(|i| share[i] > 0.0), MAX_LIMIT);
        each(|i| match share[i] {
            ..=0.0 => min[i] / DIVISOR,
            1.0.. => max[i] / DIVISOR,
            share => lerp(share, min[i], max[i]) / DIVISOR,
        })
    }

    /// Whether a few octaves prove that the blended noise is below `limits` at all these blocks.
    ///
    /// The noise lies between its two limit noises, and each octave of those weighs more than
    /// all the finer ones together.
    pub fn blended_is_surely_below(&mut self, blocks: &Points, limits: &Lanes) -> bool {
        let points = blocks.scaled(XZ_SCALE, Y_SCALE);
        let (mut min, mut max) = ([0.0; LANES], [0.0; LANES]);
        let mut unread = MIN_LIMIT.len();
        loop {
            let rest = PERLIN_BOUND * power_of_two(unread as i32);
            if !points.any(|i| f64::max(min[i], max[i]) + rest > limits[i] * DIVISOR) {
                return true;
            }
            if MIN_LIMIT.len() - unread == BOUNDING_OCTAVES {
                return false;
            }
            unread -= 1;
            for (sum, octave) in
                [(&mut min, MIN_LIMIT.start + unread), (&mut max, MAX_LIMIT.start + unread)]
            {
                let term = self.stepped_sum(octave..octave + 1, &points, Y_STEP);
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
            let indices =
                [MIN_LIMIT, MAX_LIMIT, MAIN].into_iter().flat_map(|sum| 0..sum.len() as i32);
            self.blended.extend(indices.map(|index| Octave {
                perlin: Perlin::new(&mut stream),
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
