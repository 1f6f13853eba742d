//! Where structures are attempted: the game's structure sets.
//!
//! A `grid` picks one chunk in each region, or `concentric` rings pick a few in all. A `frequency`
//! may drop the attempt, and so may a nearby one of another `set`. The `pick` orders a set's
//! structures. Sets are read from `json` and looked up by name in the `registry`. The `rings` put
//! attempts in order of distance. Only concentric rings depend on more than a seed's low 48 bits.

mod concentric;
mod frequency;
mod grid;
mod json;
mod pick;
mod registry;
mod rings;
mod set;

pub use concentric::{ConcentricRings, RingBand};
pub use grid::{RandomSpread, Region};
pub use json::SetFault;
pub(crate) use registry::{MANSION, MANSION_SET};
pub use registry::{SetError, StructureSets};
pub(crate) use rings::{Disc, Ring, Rings};
pub use set::StructureSet;
