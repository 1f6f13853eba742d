//! From a world seed to the mansions that really generate.

mod verdict;
mod world_type;

pub use verdict::{Site, Verdict};
pub use world_type::WorldType;
