//! The game's random streams, draw for draw.

mod java;
mod xoroshiro;

pub use java::{JavaRandom, Leap};
pub use xoroshiro::{NameHash, PositionalFactory, Xoroshiro};
