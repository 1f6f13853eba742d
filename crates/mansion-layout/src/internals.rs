//! The generator's parts, for the other `mansion` crates. Any release may change them.
//!
//! The modules are the game's rules, which the exact solver and the animation run step by step.
//! [`lanes`] makes mansions by the thousand, and [`bounds`] tells what an unfinished one can hold.

pub use crate::{
    catalogue::Pool,
    fast::{bounds, lanes, lower_grids::LowerGrid},
    footprint::{Corner, Extent, Footprint, PackedRoom, RoomShape},
    mansion::Shell,
    room::RoomCode,
    stages::{
        doors, draws::Draws, furnishing, hallways, observer, packing, pipeline, smoothing,
        staircase,
    },
};
