//! The temperature of the oceans from 1.13 on: one noise, zoomed down to the 1:4 grid.

use std::array;

use mansion_base::random::JavaRandom;

use super::{
    random::{LayerSalt, StartSalt},
    rules::zoom,
};
use crate::{Biome, generator::noise::Perlin};

/// Large biomes leave oceans as they are.
const ZOOMS: usize = 6;
const FIRST_SALT: i64 = 2001;

/// The shallow oceans, coldest first.
const OCEANS: [Biome; 5] =
    [Biome::FrozenOcean, Biome::ColdOcean, Biome::Ocean, Biome::LukewarmOcean, Biome::WarmOcean];

/// Which ocean lies where, if any does.
pub struct OceanTemperatures {
    noise: Perlin,
    start_salts: [StartSalt; ZOOMS],
}

impl OceanTemperatures {
    pub fn new(seed: i64) -> Self {
        let start_salt = |zoom| StartSalt::new(seed, LayerSalt::new(FIRST_SALT + zoom as i64));
        Self {
            noise: Perlin::new(&mut JavaRandom::new(seed)),
            start_salts: array::from_fn(start_salt),
        }
    }

    /// The shallow ocean of a cell of the 1:4 grid.
    pub fn at(&self, x: i32, z: i32) -> Biome {
        // All the zooms together read no more than the four cells of noise around it.
        let (west, north, mut known) = (x >> ZOOMS, z >> ZOOMS, [[None; 2]; 2]);
        let mut source = |x: i32, z: i32| {
            let known = &mut known[(z - north) as usize][(x - west) as usize];
            *known.get_or_insert_with(|| self.temperature(x, z))
        };
        OCEANS[zoomed(&self.start_salts, x, z, &mut source) as usize]
    }

    /// A place in [`OCEANS`].
    fn temperature(&self, x: i32, z: i32) -> i32 {
        let value: f64 = self.noise.sample([f64::from(x) / 8.0, f64::from(z) / 8.0, 0.0], None);
        [value >= -0.4, value >= -0.2, value > 0.2, value > 0.4].map(i32::from).iter().sum()
    }
}

fn zoomed(zooms: &[StartSalt], x: i32, z: i32, source: &mut impl FnMut(i32, i32) -> i32) -> i32 {
    match zooms {
        [] => source(x, z),
        [earlier @ .., last] => zoom(*last, (x, z), |x, z| zoomed(earlier, x, z, source)),
    }
}

/// The deep ocean of the same temperature. Warm oceans are never deep.
pub const fn deepened(ocean: Biome) -> Biome {
    match ocean {
        Biome::FrozenOcean => Biome::DeepFrozenOcean,
        Biome::ColdOcean => Biome::DeepColdOcean,
        Biome::Ocean => Biome::DeepOcean,
        Biome::LukewarmOcean => Biome::DeepLukewarmOcean,
        other => other,
    }
}
