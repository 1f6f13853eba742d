//! Xoroshiro128++, the game's stream for noise and decoration from 1.18 on, and the ways it is
//! seeded.

use md5::{Digest, Md5};

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
const SILVER_RATIO: u64 = 0x6A09_E667_F3BC_C909;

/// A stream that gives the draws of the game's `XoroshiroRandomSource`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Xoroshiro {
    low: u64,
    high: u64,
}

impl Xoroshiro {
    /// The stream in this state. An all-zero state would stay zero, so it is replaced.
    #[inline]
    pub const fn from_state(low: u64, high: u64) -> Self {
        if low | high == 0 {
            Self { low: GOLDEN_RATIO, high: SILVER_RATIO }
        } else {
            Self { low, high }
        }
    }

    /// The stream for a 64-bit seed, such as a world's.
    #[inline]
    pub const fn new(seed: i64) -> Self {
        const fn split_mix(value: u64) -> u64 {
            let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
            value ^ value >> 31
        }
        let start = seed as u64 ^ SILVER_RATIO;
        Self::from_state(split_mix(start), split_mix(start.wrapping_add(GOLDEN_RATIO)))
    }

    /// The low and the high word of the state.
    #[inline]
    pub const fn state(self) -> [u64; 2] {
        [self.low, self.high]
    }

    /// Steps once and takes all 64 bits: `nextLong`.
    #[inline]
    pub const fn draw(&mut self) -> u64 {
        let Self { low, high } = *self;
        let mixed = low ^ high;
        self.low = low.rotate_left(49) ^ mixed ^ mixed << 21;
        self.high = mixed.rotate_left(28);
        low.wrapping_add(high).rotate_left(17).wrapping_add(low)
    }

    /// `nextLong` as decoration calls it, through `WorldgenRandom`: the top halves of two draws.
    #[inline]
    pub const fn worldgen_long(&mut self) -> i64 {
        let (high, low) = (self.draw() as i64 >> 32, self.draw() as i64 >> 32);
        (high << 32).wrapping_add(low)
    }

    /// `nextDouble`.
    #[inline]
    pub const fn double(&mut self) -> f64 {
        (self.draw() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// `nextInt(bound)`, for a bound from 1 to 2³¹ − 1.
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
    #[inline]
    pub const fn fork_positional(&mut self) -> PositionalFactory {
        PositionalFactory { low: self.draw(), high: self.draw() }
    }
}

/// A fixed number of draws, passed over at once.
///
/// A step only shifts bits and takes their exclusive or, so each bit of a state has its own
/// effect on any later state.
#[derive(Debug)]
pub struct XoroshiroLeap {
    effects: [[Xoroshiro; 64]; 2],
}

impl XoroshiroLeap {
    /// The leap over so many draws. Making it takes 128 times as long as they do.
    pub const fn over(draws: usize) -> Self {
        let mut effects = [[Xoroshiro { low: 0, high: 0 }; 64]; 2];
        let mut bit = 0;
        while bit < 128 {
            let state = 1u128 << bit;
            let (mut stream, mut drawn) =
                (Xoroshiro { low: state as u64, high: (state >> 64) as u64 }, 0);
            while drawn < draws {
                stream.draw();
                drawn += 1;
            }
            effects[bit / 64][bit % 64] = stream;
            bit += 1;
        }
        Self { effects }
    }

    /// The stream as it is after those draws.
    pub fn after(&self, start: Xoroshiro) -> Xoroshiro {
        let mut end = Xoroshiro { low: 0, high: 0 };
        for (mut bits, effects) in start.state().into_iter().zip(&self.effects) {
            while bits != 0 {
                let Xoroshiro { low, high } = effects[bits.trailing_zeros() as usize];
                end = Xoroshiro { low: end.low ^ low, high: end.high ^ high };
                bits &= bits - 1;
            }
        }
        end
    }
}

/// A source of independent streams, one for each name or position.
#[derive(Clone, Copy, Debug)]
pub struct PositionalFactory {
    low: u64,
    high: u64,
}

impl PositionalFactory {
    /// The stream for a name: the game's `fromHashOf`.
    #[inline]
    pub const fn named(self, name: NameHash) -> Xoroshiro {
        Xoroshiro::from_state(self.low ^ (name.0 >> 64) as u64, self.high ^ name.0 as u64)
    }

    /// The stream for a position.
    #[inline]
    pub const fn at(self, [x, y, z]: [i32; 3]) -> Xoroshiro {
        let mixed = x.wrapping_mul(3_129_871) as i64 ^ (z as i64 * 116_129_781) ^ y as i64;
        let hash = mixed.wrapping_mul(42_317_861).wrapping_add(11).wrapping_mul(mixed) >> 16;
        Xoroshiro::from_state(self.low ^ hash as u64, self.high)
    }
}

/// The MD5 digest of a name.
#[derive(Clone, Copy, Debug)]
pub struct NameHash(u128);

impl NameHash {
    /// Hashes a name such as `minecraft:aquifer`. This is slow enough to be worth keeping.
    pub fn of(name: &str) -> Self {
        Self(u128::from_be_bytes(Md5::digest(name).into()))
    }
}
