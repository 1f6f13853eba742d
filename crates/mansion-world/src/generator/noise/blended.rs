//! The blended noise that roughens all terrain: two limit noises, and a main noise that chooses
//! between them. Every version has it, each with its own scales.

use fearless_simd::Level;

use super::{
    catalogue::power_of_two,
    octave_noise::OctaveNoise,
    perlin::{RandomSource, Smear, lerp},
    points::{LANES, Lanes, Points, each},
};

const LIMIT_OCTAVES: usize = 16;
const MAIN_OCTAVES: usize = 8;

/// No smeared octave exceeds this. Its value is a weighted mean of its corners' values, and each
/// of those adds two offsets of at most 1 + step · slack. The excess covers rounding.
const PERLIN_BOUND: f64 = 2.001;

/// Where the limit noises or the main noise are sampled.
pub struct SmearedPoints {
    pub points: Points,
    pub smear: Smear,
}

impl SmearedPoints {
    /// Where the main noise is sampled, in the End and from 1.18 on, if these are for the limits.
    pub fn for_main(&self) -> Self {
        Self {
            points: self.points.shrunk(|_| [80.0, 160.0, 80.0]),
            smear: Smear { step: self.smear.step / 160.0, ..self.smear },
        }
    }
}

/// The blended noise of one seed.
pub struct BlendedNoise {
    pub(super) min_limit: OctaveNoise,
    pub(super) max_limit: OctaveNoise,
    pub(super) main: OctaveNoise,
    /// What the limit noises are divided by.
    divisor: f64,
}

impl BlendedNoise {
    /// How many octaves it draws.
    pub const OCTAVES: usize = 2 * LIMIT_OCTAVES + MAIN_OCTAVES;

    pub fn new(level: Level, stream: &mut impl RandomSource, divisor: f64) -> Self {
        let [min_limit, max_limit, main] = [LIMIT_OCTAVES, LIMIT_OCTAVES, MAIN_OCTAVES]
            .map(|count| OctaveNoise::new(level, stream, count));
        Self { min_limit, max_limit, main, divisor }
    }

    /// The origin of an octave, counted in the order in which they were drawn.
    #[cfg(test)]
    pub fn origin_of_octave(&self, index: usize) -> [f64; 3] {
        let noises = [&self.min_limit, &self.max_limit, &self.main];
        noises.iter().flat_map(|noise| &noise.octaves).nth(index).unwrap().perlin.origin
    }

    pub fn sample(&self, for_limits: &SmearedPoints, for_main: &SmearedPoints) -> Lanes {
        let main = self.main.sum(&for_main.points, Some(for_main.smear));
        let share = each(|i| (main[i] / 10.0 + 1.0) / 2.0);
        let SmearedPoints { points, smear } = for_limits;
        let sum_if = |needed: bool, limit: &OctaveNoise| {
            if needed { limit.sum(points, Some(*smear)) } else { [0.0; LANES] }
        };
        let min = sum_if(points.any(|i| share[i] < 1.0), &self.min_limit);
        let max = sum_if(points.any(|i| share[i] > 0.0), &self.max_limit);
        each(|i| match share[i] {
            ..=0.0 => min[i] / self.divisor,
            1.0.. => max[i] / self.divisor,
            share => lerp(share, min[i], max[i]) / self.divisor,
        })
    }

    /// Whether a few octaves prove that the noise is below `ceilings` at all these points.
    ///
    /// The noise lies between its two limit noises, and each octave of those weighs more than all
    /// the finer ones together. So they are read from the coarsest, until the rest cannot reach a
    /// ceiling. Once the sum so far is above one, a proof is too unlikely to be worth more work.
    pub fn is_surely_below(&self, for_limits: &SmearedPoints, ceilings: &Lanes) -> bool {
        let SmearedPoints { points, smear } = for_limits;
        let (mut min, mut max) = ([0.0; LANES], [0.0; LANES]);
        for octave in (0..LIMIT_OCTAVES).rev() {
            let excess = |i: usize| f64::max(min[i], max[i]) - ceilings[i] * self.divisor;
            let worst = (0..points.len).map(excess).fold(f64::MIN, f64::max);
            let unread_bound = PERLIN_BOUND * power_of_two(octave as i32 + 1);
            if worst + unread_bound <= 0.0 {
                return true;
            }
            if worst > 0.0 {
                break;
            }
            for (sum, limit) in [(&mut min, &self.min_limit), (&mut max, &self.max_limit)] {
                let term = limit.term(octave, points, Some(*smear));
                *sum = each(|i| sum[i] + term[i]);
            }
        }
        false
    }
}
