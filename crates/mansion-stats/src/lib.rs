//! Statistics.

mod analysis;
mod chance;
mod sampling;

pub use crate::{
    analysis::{Analysis, Method, RoomSet, Shape},
    chance::Chance,
    sampling::Sample,
};
