//! From a world seed to the mansions that really generate.

mod climate;
mod legacy;
mod noise;
mod overworld;
mod placement;
mod surveyor;
mod terrain;
#[cfg(test)]
mod vectors;
mod verdict;
mod world_type;

pub use placement::{Grid, Region, SetError, SetFault, StructureSet, StructureSets};
pub use surveyor::Surveyor;
pub use verdict::{Site, Verdict};
pub use world_type::WorldType;
