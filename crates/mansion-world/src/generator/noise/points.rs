//! A batch of points, which is the unit of work for noise.

use std::array;

/// The most points in a batch. The corner columns of a site and the probes of an aquifer both fit.
pub const LANES: usize = 16;

/// A value for each point of a batch. Lanes past the last point are finite and mean nothing.
pub type Lanes<T = f64> = [T; LANES];

/// Works out a formula in every lane.
#[inline(always)]
pub fn each<T>(formula: impl FnMut(usize) -> T) -> Lanes<T> {
    array::from_fn(formula)
}

/// Up to [`LANES`] points.
#[derive(Clone, Debug, Default)]
pub struct Points {
    pub x: Lanes,
    pub y: Lanes,
    pub z: Lanes,
    pub len: usize,
}

impl Points {
    /// These points with x and z multiplied by `xz_scale`, and y by `y_scale`.
    #[inline]
    pub fn scaled(&self, xz_scale: f64, y_scale: f64) -> Self {
        Self {
            x: each(|i| self.x[i] * xz_scale),
            y: each(|i| self.y[i] * y_scale),
            z: each(|i| self.z[i] * xz_scale),
            len: self.len,
        }
    }

    /// These points, each with its coordinates divided by its own three divisors.
    #[inline]
    pub fn shrunk(&self, divisors: impl Fn(usize) -> [f64; 3]) -> Self {
        Self {
            x: each(|i| self.x[i] / divisors(i)[0]),
            y: each(|i| self.y[i] / divisors(i)[1]),
            z: each(|i| self.z[i] / divisors(i)[2]),
            len: self.len,
        }
    }

    #[inline]
    pub fn at_height(&self, y: i32) -> Self {
        Self { y: [y.into(); LANES], ..*self }
    }

    #[inline]
    pub fn get(&self, lane: usize) -> [f64; 3] {
        [self.x[lane], self.y[lane], self.z[lane]]
    }

    /// Whether `test` holds in the lane of any point.
    #[inline]
    pub fn any(&self, test: impl Fn(usize) -> bool) -> bool {
        (0..self.len).any(test)
    }
}

impl FromIterator<[f64; 3]> for Points {
    /// Panics at more than [`LANES`] points.
    #[inline]
    fn from_iter<I: IntoIterator<Item = [f64; 3]>>(points: I) -> Self {
        let mut batch = Self::default();
        for [x, y, z] in points {
            (batch.x[batch.len], batch.y[batch.len], batch.z[batch.len]) = (x, y, z);
            batch.len += 1;
        }
        batch
    }
}
