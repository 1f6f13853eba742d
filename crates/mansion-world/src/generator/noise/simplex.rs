//! One octave of simplex noise over the map.

use super::perlin::{GRADIENTS, Perlin, RandomSource};

/// A grid of triangles with random gradients. It is drawn just as Perlin noise is.
pub struct Simplex(Perlin);

impl Simplex {
    pub fn new(stream: &mut impl RandomSource) -> Self {
        Self(Perlin::new(stream))
    }

    /// This noise as the End reads it, without the origin that was drawn.
    pub fn unshifted(mut self) -> Self {
        self.0.origin = [0.0; 3];
        self
    }

    #[cfg(test)]
    pub fn permutation(&self) -> &[u8] {
        &self.0.permutation[..256]
    }

    /// The value at a point. The game moves z by the origin's second coordinate.
    pub fn sample(&self, x: f64, z: f64) -> f64 {
        let Perlin { permutation, origin } = &self.0;
        let hash = |index: i32| i32::from(permutation[usize::from(index as u8)]);
        let (x, z) = (x + origin[0], z + origin[1]);

        // Skewing turns each pair of triangles into a square, which rounding down can find.
        let skew = (x + z) * (0.5 * (3_f64.sqrt() - 1.0));
        let unskew = (3.0 - 3_f64.sqrt()) / 6.0;
        let (west, north) = ((x + skew).floor(), (z + skew).floor());
        let inside_x = x - (west - (west + north) * unskew);
        let inside_z = z - (north - (west + north) * unskew);

        let middle = if inside_x > inside_z { (1, 0) } else { (0, 1) };
        let mut sum = 0.0;
        for (east, south) in [(0, 0), middle, (1, 1)] {
            let away_x = inside_x - f64::from(east) + f64::from(east + south) * unskew;
            let away_z = inside_z - f64::from(south) + f64::from(east + south) * unskew;
            let falloff = (0.5 - away_x * away_x - away_z * away_z).max(0.0);
            let corner = hash(west as i32 + east + hash(north as i32 + south));
            let [along_x, along_z, _] = GRADIENTS[corner as usize % 12];
            let squared = falloff * falloff;
            sum += squared * squared * (along_x * away_x + along_z * away_z);
        }
        70.0 * sum
    }
}
