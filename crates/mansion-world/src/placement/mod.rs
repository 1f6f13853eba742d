//! Where structures are attempted: the game's structure sets.
//!
//! A `grid` picks one chunk in each region, a `frequency` may drop it, and so may a nearby attempt
//! of another `set`. Sets are read from `json` and looked up by name in the `registry`. Only the
//! low 48 bits of a seed matter anywhere in this module.

mod frequency;
mod grid;
mod json;
mod registry;
mod set;

pub use grid::{Grid, Region};
pub use json::SetFault;
pub use registry::{SetError, StructureSets};
pub use set::StructureSet;
