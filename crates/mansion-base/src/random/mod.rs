//! The game's random streams, draw for draw.

mod java;
mod twister;
mod xoroshiro;

pub use java::{JavaRandom, Leap};
pub use twister::Twister;
pub use xoroshiro::{NameHash, PositionalFactory, Xoroshiro, XoroshiroLeap};

/// A stream's seed from the world seed, a place and a salt. Bedrock Edition keeps its low 32 bits.
#[inline]
pub const fn salted_seed(world_seed: i64, x: i64, z: i64, salt: i64) -> i64 {
    let place = x.wrapping_mul(341_873_128_712).wrapping_add(z.wrapping_mul(132_897_987_541));
    place.wrapping_add(world_seed).wrapping_add(salt)
}
