//! What a named noise can be at most, everywhere or around a point.

use std::ops::RangeInclusive;

use super::{
    Noise, Noises, SECOND_HALF_SCALE,
    catalogue::{NoiseParameters, Scaling},
};

/// No octave is further from 0 than this, whatever its gradients. A test derives it.
pub(super) const MOST_VALUE: f64 = 1.04;
/// The same for an octave's second derivative along an axis.
pub(super) const MOST_CURVATURE: f64 = 12.1;

impl Noise {
    /// The noise is never further from 0 than this.
    pub fn limit(self) -> f64 {
        2.0 * self.sum_over_a_half(|_| MOST_VALUE)
    }

    /// The same for its second derivative along an axis.
    fn curvature_limit(self) -> f64 {
        let first_half = self.sum_over_a_half(|frequency| MOST_CURVATURE * frequency * frequency);
        first_half * (1.0 + SECOND_HALF_SCALE * SECOND_HALF_SCALE)
    }

    fn sum_over_a_half(self, of_frequency: impl Fn(f64) -> f64) -> f64 {
        let NoiseParameters { octaves, value_factor, .. } = NoiseParameters::of(self);
        let term = |it: &Scaling| it.amplitude * it.weight * of_frequency(it.frequency);
        value_factor * octaves.iter().map(|(_, scaling)| term(scaling)).sum::<f64>()
    }
}

impl Noises {
    /// A range that holds the noise wherever x and z are within `reach` of a point's.
    ///
    /// What is interpolated from the corners of that square lies between their values, and misses
    /// the noise by at most half the curvature times `reach` squared for each of the two axes.
    pub fn around(&mut self, noise: Noise, [x, y, z]: [f64; 3], reach: f64) -> RangeInclusive<f64> {
        let corners = [[-reach, -reach], [reach, -reach], [-reach, reach], [reach, reach]];
        let corners = corners.into_iter().map(|[east, south]| [x + east, y, z + south]).collect();
        let [a, b, c, d, ..] = self.at_all(noise, &corners);
        let bulge = noise.curvature_limit() * reach * reach;
        a.min(b).min(c.min(d)) - bulge..=a.max(b).max(c.max(d)) + bulge
    }
}
