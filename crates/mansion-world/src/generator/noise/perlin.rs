//! One octave of improved Perlin noise, in plain code.

use std::ops::{Add, Mul, Sub};

use fearless_simd::Level;
use mansion_base::random::{JavaRandom, Xoroshiro};

use super::{catalogue::Scaling, shuffle_kernel};

/// Coordinates are wrapped into this period, to keep their precision far from 0, 0.
pub(super) const WRAP_PERIOD: f64 = (1 << 25) as f64;
/// Adding this to a whole number leaves that number in the low bits, faster than a cast would.
pub(super) const TO_LOW_BITS: f64 = (3u64 << 51) as f64;

#[rustfmt::skip]
pub(super) const GRADIENTS: [[f64; 3]; 16] = [
    [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0], [1.0, -1.0, 0.0], [-1.0, -1.0, 0.0],
    [1.0, 0.0, 1.0], [-1.0, 0.0, 1.0], [1.0, 0.0, -1.0], [-1.0, 0.0, -1.0],
    [0.0, 1.0, 1.0], [0.0, -1.0, 1.0], [0.0, 1.0, -1.0], [0.0, -1.0, -1.0],
    [1.0, 1.0, 0.0], [0.0, -1.0, 1.0], [-1.0, 1.0, 0.0], [0.0, -1.0, -1.0],
];

/// Which byte of a cube's hashes is each corner's, in the order of [`lerp3`].
pub(super) const CORNER_BYTES: [u32; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

const IDENTITY: [u8; 257] = {
    let mut permutation = [0; 257];
    let mut index = 0;
    while index < 256 {
        permutation[index] = index as u8;
        index += 1;
    }
    permutation
};

/// The precision of an octave's arithmetic: `f64`, or `f32` from 26.3 on.
pub trait Real: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn round_from(value: f64) -> Self;
}

impl Real for f64 {
    #[inline(always)]
    fn round_from(value: f64) -> Self {
        value
    }
}

impl Real for f32 {
    #[inline(always)]
    fn round_from(value: f64) -> Self {
        value as f32
    }
}

/// The value that lies the share `t` of the way from `a` to `b`.
#[inline(always)]
pub fn lerp<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>>(t: T, a: T, b: T) -> T {
    a + t * (b - a)
}

/// Interpolates along x, then y, then z. Bits 0, 1 and 2 of a corner's index are its x, y and z.
#[inline(always)]
pub fn lerp3<T>([x, y, z]: [T; 3], corners: [T; 8]) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let [a, b, c, d, e, f, g, h] = corners;
    lerp(z, lerp(y, lerp(x, a, b), lerp(x, c, d)), lerp(y, lerp(x, e, f), lerp(x, g, h)))
}

/// A stream that noise can be drawn from: the 48-bit one before 1.18, and Xoroshiro from then on.
pub trait RandomSource: Sized {
    fn double(&mut self) -> f64;
    fn below(&mut self, bound: u32) -> u32;

    /// The next `count` octaves.
    fn perlins(&mut self, _level: Level, count: usize) -> Vec<Perlin> {
        (0..count).map(|_| Perlin::new(self)).collect()
    }
}

impl RandomSource for JavaRandom {
    #[inline(always)]
    fn double(&mut self) -> f64 {
        Self::double(self)
    }

    #[inline(always)]
    fn below(&mut self, bound: u32) -> u32 {
        Self::below(self, bound)
    }
}

impl RandomSource for Xoroshiro {
    #[inline(always)]
    fn double(&mut self) -> f64 {
        Self::double(self)
    }

    #[inline(always)]
    fn below(&mut self, bound: u32) -> u32 {
        Self::below(self, bound)
    }

    fn perlins(&mut self, level: Level, count: usize) -> Vec<Perlin> {
        shuffle_kernel::in_turn(level, self, count)
    }
}

/// Makes the gradients see y only in whole steps, which smears the noise upwards.
#[derive(Clone, Copy)]
pub struct Smear {
    pub step: f64,
    /// What is added before whole steps are counted.
    pub slack: f64,
}

impl Smear {
    /// The slack from 1.17 on. Heights change without it.
    pub const SLACK: f64 = 1e-7_f32 as f64;

    /// This smear for an octave of some frequency.
    #[inline(always)]
    pub(super) fn scaled(self, frequency: f64) -> Self {
        Self { step: self.step * frequency, ..self }
    }
}

/// Perlin noise: a grid of random gradients. The game calls it `ImprovedNoise`.
#[derive(Clone, Debug, PartialEq)]
pub struct Perlin {
    /// The first entry comes again at the end, so that any two neighbours are read at once.
    pub permutation: [u8; 257],
    pub origin: [f64; 3],
}

impl Perlin {
    /// A stand-in for a noise that is yet to be set up.
    pub const BLANK: Self = Self { permutation: [0; 257], origin: [0.0; 3] };

    pub fn new(stream: &mut impl RandomSource) -> Self {
        let mut perlin = Self::unshuffled(stream);
        for index in 0..256 {
            let other = (index + stream.below(256 - index)) as u8;
            perlin.permutation.swap(index as usize, other.into());
        }
        perlin.wrap_around();
        perlin
    }

    /// Ends a shuffle.
    #[inline(always)]
    pub(super) fn wrap_around(&mut self) {
        self.permutation[256] = self.permutation[0];
    }

    /// A Perlin noise as it is after the draws for its origin.
    #[inline(always)]
    pub fn unshuffled(stream: &mut impl RandomSource) -> Self {
        let origin = [256.0 * stream.double(), 256.0 * stream.double(), 256.0 * stream.double()];
        Self { permutation: IDENTITY, origin }
    }

    /// The hashes of a cube's corners, in the [`CORNER_BYTES`] of one word.
    #[inline(always)]
    pub(super) fn corner_hashes(&self, [x, y, z]: [u8; 3]) -> u64 {
        let pair = |hash: u8, along: u8| {
            let at = usize::from(hash.wrapping_add(along));
            [self.permutation[at], self.permutation[at + 1]]
        };
        let [west, east] = pair(0, x);
        let ([a, b], [c, d]) = (pair(west, y), pair(east, y));
        let edge = |hash| u64::from(u16::from_le_bytes(pair(hash, z)));
        edge(a) | edge(b) << 16 | edge(c) << 32 | edge(d) << 48
    }

    /// The value at a point.
    #[inline(always)]
    pub fn sample<R: Real>(&self, point: [f64; 3], smear: Option<Smear>) -> R {
        let (mut cube, mut inside) = ([0; 3], [0.0; 3]);
        for axis in 0..3 {
            let wrapped = point[axis] - WRAP_PERIOD * (point[axis] / WRAP_PERIOD + 0.5).floor();
            let position = wrapped + self.origin[axis];
            cube[axis] = (position.floor() + TO_LOW_BITS).to_bits() as u8;
            inside[axis] = position - position.floor();
        }
        let weights = [smoothstep(inside[0]), smoothstep(inside[1]), smoothstep(inside[2])];
        if let Some(Smear { step, slack }) = smear {
            let capped = if (0.0..inside[1]).contains(&point[1]) { point[1] } else { inside[1] };
            inside[1] -= step * (capped / step + slack).floor();
        }

        let mut corners = [R::round_from(0.0); 8];
        let hashes = self.corner_hashes(cube);
        for (corner, byte) in CORNER_BYTES.into_iter().enumerate() {
            let hash = (hashes >> (8 * byte)) as u8;
            let term = |axis: usize| {
                let away = R::round_from(inside[axis]) - R::round_from((corner >> axis & 1) as f64);
                R::round_from(GRADIENTS[usize::from(hash % 16)][axis]) * away
            };
            corners[corner] = term(0) + term(1) + term(2);
        }
        lerp3(weights, corners)
    }
}

#[inline(always)]
fn smoothstep<R: Real>(t: f64) -> R {
    let [t, six, fifteen, ten] = [t, 6.0, 15.0, 10.0].map(R::round_from);
    t * t * t * (t * (t * six - fifteen) + ten)
}

/// A Perlin noise as one term of a sum.
#[derive(Clone, Debug)]
pub(super) struct Octave {
    pub perlin: Perlin,
    pub scaling: Scaling,
}

/// The sum of `octaves` at a point.
#[inline(always)]
pub(super) fn sum(octaves: &[Octave], [x, y, z]: [f64; 3], smear: Option<Smear>) -> f64 {
    let mut sum = 0.0;
    for Octave { perlin, scaling } in octaves {
        let point = [x * scaling.frequency, y * scaling.frequency, z * scaling.frequency];
        let value: f64 = perlin.sample(point, smear.map(|smear| smear.scaled(scaling.frequency)));
        sum += scaling.amplitude * value * scaling.weight;
    }
    sum
}
