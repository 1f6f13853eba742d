//! The noises of a world from 1.18 on.
//!
//! Setting up a lattice costs as much as dozens of samples, so each noise is set up on first use.
//! Arithmetic keeps the game's order of operations and never fuses a multiply with an add.

mod blended;
mod catalogue;
mod lattice;
mod points;
mod sample_kernel;
mod shuffle_kernel;
#[cfg(test)]
mod tests;
mod xoroshiro;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
pub use catalogue::Noise;
use catalogue::{NOISES, Recipe};
use fearless_simd::Level;
use lattice::{Lattice, Octave};
pub use lattice::{mix, mix_cube};
pub use points::{LANES, Lanes, Points, each};
pub use xoroshiro::Key;
use xoroshiro::{NameHash, Xoroshiro};

/// The second half of each noise is sampled at coordinates that are this much larger.
const SECOND_HALF_SCALE: f64 = 1.018_126_888_217_522_7;
/// The lattices of the richest noise, `jagged`.
const MOST_LATTICES: usize = 32;

/// Every noise of one seed.
pub struct Noises {
    level: Level,
    root: Key,
    /// The octaves of the named noises that have been used, first half before second half.
    octaves: Vec<Octave>,
    /// Where each named noise starts in `octaves`.
    starts: [Option<u16>; NOISES.len()],
    /// The octaves of the blended noise, or nothing before its first use.
    blended: Vec<Octave>,
}

impl Noises {
    pub fn new(seed: i64, level: Level) -> Self {
        let root = Xoroshiro::from_world_seed(seed).key();
        Self { level, root, octaves: Vec::new(), starts: [None; _], blended: Vec::new() }
    }

    pub fn reseed(&mut self, seed: i64) {
        self.root = Xoroshiro::from_world_seed(seed).key();
        self.octaves.clear();
        self.starts.fill(None);
        self.blended.clear();
    }

    /// The key from which aquifer centres are drawn.
    pub fn aquifer_key(&self) -> Key {
        static NAME: LazyLock<NameHash> = LazyLock::new(|| NameHash::of("minecraft:aquifer"));
        self.root.named(*NAME).key()
    }

    /// A noise at one point.
    pub fn at(&mut self, noise: Noise, point: [f64; 3]) -> f64 {
        let level = self.level;
        let [first, second] = self.halves(noise);
        let first = sample_kernel::sum_at(level, first, point, None);
        let second = sample_kernel::sum_at(level, second, second_half_point(point), None);
        (first + second) * Recipe::of(noise).gain
    }

    /// A noise at each point of a batch.
    pub fn at_all(&mut self, noise: Noise, points: &Points) -> Lanes {
        let (level, gain) = (self.level, Recipe::of(noise).gain);
        let [first, second] = self.halves(noise);
        let first = sample_kernel::sum(level, first, points, None);
        let points = points.scaled(SECOND_HALF_SCALE, SECOND_HALF_SCALE);
        let second = sample_kernel::sum(level, second, &points, None);
        each(|i| (first[i] + second[i]) * gain)
    }

    /// A noise at one point, as the game rounds it from 26.3 on.
    pub fn in_single_precision(&mut self, noise: Noise, point: [f64; 3]) -> f32 {
        let gain = Recipe::of(noise).gain;
        let term = |Octave { lattice, scaling }: &Octave, point: [f64; 3]| {
            let value: f32 = lattice.value(point.map(|along| along * scaling.frequency), None);
            (gain * scaling.weight * scaling.amplitude) as f32 * value
        };
        let [first, second] = self.halves(noise);
        first.iter().zip(second).fold(0.0, |sum, (first, second)| {
            sum + term(first, point) + term(second, second_half_point(point))
        })
    }

    fn halves(&mut self, noise: Noise) -> [&[Octave]; 2] {
        let start = self.starts[noise as usize].unwrap_or_else(|| self.set_up(noise));
        let count = Recipe::of(noise).octaves.len();
        self.octaves[start.into()..][..2 * count].split_at(count).into()
    }

    #[cold]
    fn set_up(&mut self, noise: Noise) -> u16 {
        let recipe = Recipe::of(noise);
        let start = self.octaves.len();
        let mut keys = self.root.named(recipe.name);
        let mut streams = ArrayVec::<_, MOST_LATTICES>::new();
        for key in [keys.key(), keys.key()] {
            for &(name, scaling) in &recipe.octaves {
                streams.push(key.named(name));
                self.octaves.push(Octave { lattice: Lattice::UNSHUFFLED, scaling });
            }
        }
        shuffle_kernel::set_up(self.level, &mut self.octaves[start..], &streams);
        *self.starts[noise as usize].insert(start as u16)
    }
}

fn second_half_point(point: [f64; 3]) -> [f64; 3] {
    point.map(|along| along * SECOND_HALF_SCALE)
}
