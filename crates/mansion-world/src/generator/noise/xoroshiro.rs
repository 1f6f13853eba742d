//! Xoroshiro128++, the generator behind all noise from 1.18 on, and the ways it is seeded.

use md5::{Digest, Md5};

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
const SILVER_RATIO: u64 = 0x6A09_E667_F3BC_C909;

/// A stream of draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Xoroshiro {
    pub(super) low: u64,
    pub(super) high: u64,
}

impl Xoroshiro {
    /// The stream in this state. An all-zero state would stay zero, so it is replaced.
    pub const fn new(low: u64, high: u64) -> Self {
        if low | high == 0 {
            Self { low: GOLDEN_RATIO, high: SILVER_RATIO }
        } else {
            Self { low, high }
        }
    }

    pub const fn from_world_seed(seed: i64) -> Self {
        const fn split_mix(value: u64) -> u64 {
            let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
            value ^ value >> 31
        }
        let start = seed as u64 ^ SILVER_RATIO;
        Self::new(split_mix(start), split_mix(start.wrapping_add(GOLDEN_RATIO)))
    }

    #[inline]
    pub const fn draw(&mut self) -> u64 {
        let Self { low, high } = *self;
        let mixed = low ^ high;
        self.low = low.rotate_left(49) ^ mixed ^ mixed << 21;
        self.high = mixed.rotate_left(28);
        low.wrapping_add(high).rotate_left(17).wrapping_add(low)
    }

    /// A real from 0 up to 1.
    #[inline]
    pub const fn unit(&mut self) -> f64 {
        (self.draw() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// An integer from 0 up to `bound`.
    #[inline]
    pub const fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.draw() & 0xFFFF_FFFF) * bound as u64;
            let fraction = product as u32;
            // The first comparison only spares the division.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// The next two draws, as a source of further streams.
    pub const fn key(&mut self) -> Key {
        Key { low: self.draw(), high: self.draw() }
    }
}

/// A source of independent streams, one for each name or position.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub(super) low: u64,
    pub(super) high: u64,
}

impl Key {
    pub const fn named(self, name: NameHash) -> Xoroshiro {
        Xoroshiro::new(self.low ^ (name.0 >> 64) as u64, self.high ^ name.0 as u64)
    }

    pub const fn at(self, [x, y, z]: [i32; 3]) -> Xoroshiro {
        let mixed = x.wrapping_mul(3_129_871) as i64 ^ (z as i64 * 116_129_781) ^ y as i64;
        let hash = mixed.wrapping_mul(42_317_861).wrapping_add(11).wrapping_mul(mixed) >> 16;
        Xoroshiro::new(self.low ^ hash as u64, self.high)
    }
}

/// The MD5 digest of a name.
#[derive(Clone, Copy, Debug)]
pub struct NameHash(u128);

impl NameHash {
    pub fn of(name: &str) -> Self {
        Self(u128::from_be_bytes(Md5::digest(name).into()))
    }
}
