//! The generator's parts, for the other `mansion` crates. Any release may change them.
//!
//! The modules are the game's rules, which the exact solver and the animation run step by step.
//! A [`Visitor`] takes a mansion from a [`Generator`](crate::Generator) without keeping it.

pub use crate::{
    catalogue::Pool,
    fast::{RoomBounds, Visitor},
    footprint::{Corner, Extent, Footprint, PackedRoom, RoomShape},
    mansion::Shell,
    room::RoomCode,
    stages::{
        doors, draws::Draws, furnishing, hallways, observer, packing, pipeline, smoothing,
        staircase,
    },
};
