//! Octaves that are drawn in turn from one stream, as all noise was before 1.18.

use std::slice;

use fearless_simd::Level;
use mansion_base::random::JavaRandom;

use super::{
    catalogue::{Scaling, power_of_two},
    perlin::{Octave, Perlin, RandomSource, Smear},
    points::{Lanes, Points},
    sample_kernel,
};

/// A sum of octaves, finest first. Each has half the frequency and twice the weight of the last.
pub struct OctaveNoise {
    level: Level,
    pub(super) octaves: Vec<Octave>,
}

impl OctaveNoise {
    pub fn new(level: Level, stream: &mut impl RandomSource, count: usize) -> Self {
        let octave = |(perlin, index): (Perlin, i32)| Octave {
            perlin,
            scaling: Scaling {
                frequency: power_of_two(-index),
                amplitude: 1.0,
                weight: power_of_two(index),
            },
        };
        Self {
            level,
            octaves: stream.perlins(level, count).into_iter().zip(0..).map(octave).collect(),
        }
    }

    /// Passes over `count` octaves as later versions do: as if no draw were ever made again.
    pub fn skip(stream: &mut JavaRandom, count: usize) {
        const HALF_AN_OCTAVE: u8 = 131;
        (0..2 * count).for_each(|_| stream.skip(HALF_AN_OCTAVE));
    }

    /// This noise as the game reads it over the map: at y 0, with no octave moved up or down.
    pub fn flattened(mut self) -> Self {
        self.octaves.iter_mut().for_each(|octave| octave.perlin.origin[1] = 0.0);
        self
    }

    pub fn sum(&self, points: &Points, smear: Option<Smear>) -> Lanes {
        sample_kernel::sum(self.level, &self.octaves, points, smear)
    }

    /// What one octave adds to the sum.
    pub(super) fn term(&self, octave: usize, points: &Points, smear: Option<Smear>) -> Lanes {
        sample_kernel::sum(self.level, slice::from_ref(&self.octaves[octave]), points, smear)
    }
}
