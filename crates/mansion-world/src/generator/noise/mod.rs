//! The game's kinds of noise, and in [`Noises`] all those of a world from 1.18 on.
//!
//! Setting up an octave costs as much as dozens of samples, so each noise is set up on first use.
//! Arithmetic keeps the game's order of operations and never fuses a multiply with an add.

mod base_3d;
mod blended;
mod bounds;
mod catalogue;
mod octave_noise;
mod perlin;
mod points;
mod sample_kernel;
mod shuffle_kernel;
mod simplex;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use blended::{BlendedNoise, SmearedPoints};
pub use catalogue::Noise;
use catalogue::{NOISES, NoiseParameters};
use fearless_simd::Level;
use mansion_base::random::{NameHash, PositionalFactory, Xoroshiro};
pub use octave_noise::OctaveNoise;
use perlin::Octave;
pub use perlin::{Perlin, Smear, lerp, lerp3};
pub use points::{LANES, Lanes, Points, each};
pub use simplex::Simplex;

/// The second half of each noise is sampled at coordinates that are this much larger.
const SECOND_HALF_SCALE: f64 = 1.018_126_888_217_522_7;

/// Every noise of one seed.
pub struct Noises {
    level: Level,
    root: PositionalFactory,
    /// The octaves of the named noises that have been used, first half before second half.
    octaves: Vec<Octave>,
    /// Where each named noise starts in `octaves`.
    starts: [Option<u16>; NOISES.len()],
    blended: Option<BlendedNoise>,
    /// The streams of the octaves that are being set up.
    streams: Vec<Xoroshiro>,
}

impl Noises {
    pub fn new(seed: i64, level: Level) -> Self {
        let root = Xoroshiro::new(seed).fork_positional();
        Self {
            level,
            root,
            octaves: Vec::new(),
            starts: [None; _],
            blended: None,
            streams: Vec::new(),
        }
    }

    pub fn reseed(&mut self, seed: i64) {
        self.root = Xoroshiro::new(seed).fork_positional();
        self.octaves.clear();
        self.starts.fill(None);
        self.blended = None;
    }

    /// The factory from which aquifer centres are drawn.
    pub fn aquifer_factory(&self) -> PositionalFactory {
        static NAME: LazyLock<NameHash> = LazyLock::new(|| NameHash::of("minecraft:aquifer"));
        self.root.named(*NAME).fork_positional()
    }

    /// A noise at one point.
    pub fn at(&mut self, noise: Noise, point: [f64; 3]) -> f64 {
        let level = self.level;
        let [first, second] = self.halves(noise);
        let first = sample_kernel::sum_at(level, first, point, None);
        let second = sample_kernel::sum_at(level, second, second_half_point(point), None);
        (first + second) * NoiseParameters::of(noise).value_factor
    }

    /// A noise at each point of a batch.
    pub fn at_all(&mut self, noise: Noise, points: &Points) -> Lanes {
        let (level, value_factor) = (self.level, NoiseParameters::of(noise).value_factor);
        let [first, second] = self.halves(noise);
        let first = sample_kernel::sum(level, first, points, None);
        let points = points.scaled(SECOND_HALF_SCALE, SECOND_HALF_SCALE);
        let second = sample_kernel::sum(level, second, &points, None);
        each(|i| (first[i] + second[i]) * value_factor)
    }

    /// A noise at one point, as the game rounds it from 26.3 on.
    pub fn in_single_precision(&mut self, noise: Noise, point: [f64; 3]) -> f32 {
        let value_factor = NoiseParameters::of(noise).value_factor;
        let term = |Octave { perlin, scaling }: &Octave, point: [f64; 3]| {
            let value: f32 = perlin.sample(point.map(|along| along * scaling.frequency), None);
            (value_factor * scaling.weight * scaling.amplitude) as f32 * value
        };
        let [first, second] = self.halves(noise);
        first.iter().zip(second).fold(0.0, |sum, (first, second)| {
            sum + term(first, point) + term(second, second_half_point(point))
        })
    }

    /// Sets up those of `noises` that are not yet. Doing so together is faster than one by one.
    #[inline]
    pub fn prepare(&mut self, noises: &[Noise]) {
        if noises.iter().any(|&noise| self.starts[noise as usize].is_none()) {
            self.set_up(noises);
        }
    }

    fn halves(&mut self, noise: Noise) -> [&[Octave]; 2] {
        self.prepare(&[noise]);
        let start = self.starts[noise as usize].expect("the noise has been prepared");
        let count = NoiseParameters::of(noise).octaves.len();
        self.octaves[start.into()..][..2 * count].split_at(count).into()
    }

    #[inline(never)]
    fn set_up(&mut self, noises: &[Noise]) {
        let first = self.octaves.len();
        for &noise in noises {
            if self.starts[noise as usize].is_some() {
                continue;
            }
            self.starts[noise as usize] = Some(self.octaves.len() as u16);
            let parameters = NoiseParameters::of(noise);
            let mut stream = self.root.named(parameters.name);
            for half in [stream.fork_positional(), stream.fork_positional()] {
                self.streams.extend(parameters.octaves.iter().map(|&(name, _)| half.named(name)));
                self.octaves.extend(
                    parameters
                        .octaves
                        .iter()
                        .map(|&(_, scaling)| Octave { perlin: Perlin::BLANK, scaling }),
                );
            }
        }
        let mut blanks = self.octaves[first..].iter_mut();
        shuffle_kernel::from_each(self.level, &mut self.streams, |perlin| {
            blanks.next().expect("each stream has its octave").perlin.clone_from(perlin);
        });
        self.streams.clear();
    }
}

fn second_half_point(point: [f64; 3]) -> [f64; 3] {
    point.map(|along| along * SECOND_HALF_SCALE)
}
