//! From a seed to a floor plan.

mod compass;
mod position;
mod random;
mod seed;
#[doc(hidden)]
pub mod simd;
mod version;

pub use compass::{Heading, Rotation};
pub use position::{Block, ChunkPos, Column, WORLD_BORDER};
#[doc(hidden)]
pub use random::JavaRandom;
pub use seed::LayoutSeed;
#[doc(hidden)]
pub use version::Change;
pub use version::{UnknownVersion, Version};
