//! Where structures are attempted: the game's structure sets.
//!
//! A `grid` picks one chunk in each region, a `frequency` may drop it, and so may a nearby attempt
//! of another `set`. Sets are read from `json` and looked up by name in the `registry`. The `rings`
//! put attempts in order of distance. Only the low 48 bits of a seed matter anywhere in this module.

mod frequency;
mod grid;
mod json;
mod registry;
mod rings;
mod set;

pub use grid::{RandomSpread, Region};
pub use json::SetFault;
#[cfg(feature = "files")]
pub(crate) use json::qualified;
pub(crate) use registry::MANSION_SET;
pub use registry::{SetError, StructureSets};
pub(crate) use rings::{Disc, Ring, Rings};
pub use set::StructureSet;
