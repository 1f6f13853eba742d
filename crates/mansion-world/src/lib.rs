//! From a world seed to the mansions that really generate.

mod placement;
mod verdict;
mod world_type;

pub use placement::{Grid, Region, SetError, SetFault, StructureSet, StructureSets};
pub use verdict::{Site, Verdict};
pub use world_type::WorldType;
