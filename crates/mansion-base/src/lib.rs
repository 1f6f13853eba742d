//! What the `mansion` crates share: game versions, positions, random streams and wording.
//!
//! This crate is internal, and any release may change it. The other crates re-export the types
//! that their own signatures use, so take those from there.

#[cfg(feature = "files")]
pub mod files;
mod position;
pub mod random;
pub mod simd;
mod version;
pub mod wording;

pub use crate::{
    position::{Block, ChunkPos, Column, WORLD_BORDER},
    version::{
        Change, Edition, SeedTooLong, Spelling, UnknownEdition, UnknownVersion, Version,
        VersionName,
    },
};
