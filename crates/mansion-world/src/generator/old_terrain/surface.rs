//! The one way in which surface blocks change a height: where the soil would have no depth, the
//! game takes the top block away and leaves a basin of bare stone.

use std::array;

use mansion_base::{Column, random::JavaRandom};

use crate::generator::noise::Simplex;

/// The noise that says how deep the soil is, as 1.13 samples it.
pub(super) struct SurfaceNoise([Simplex; 4]);

impl SurfaceNoise {
    pub fn new(stream: &mut JavaRandom) -> Self {
        Self(array::from_fn(|_| Simplex::new(stream)))
    }

    pub fn at(&self, column: Column) -> f64 {
        let (mut sum, mut frequency) = (0.0, 1.0);
        for octave in &self.0 {
            let [x, z] = [column.x, column.z].map(|block| f64::from(block) * frequency / 16.0);
            sum += octave.sample(x, z) * (0.55 / frequency);
            frequency /= 2.0;
        }
        sum
    }

    pub fn is_basin(&self, column: Column) -> bool {
        let depth = self.at(column) / 3.0 + 3.0;
        // The jitter is never negative, so nearly every column is settled without it.
        depth < 1.0 && depth + jitter(column) * 0.25 < 1.0
    }
}

/// A column's draw from the stream of its chunk, which is the same in every world.
fn jitter(column: Column) -> f64 {
    let chunk = column.chunk();
    let seed = i64::from(chunk.x) * 341_873_128_712 + i64::from(chunk.z) * 132_897_987_541;
    let mut stream = JavaRandom::new(seed);
    for _ in 0..16 * column.x.rem_euclid(16) + column.z.rem_euclid(16) {
        stream.double();
    }
    stream.double()
}
