//! The parts of the game's world generators that decide whether a structure succeeds.

pub(crate) mod layers;
pub(crate) mod noise;
pub(crate) mod overworld;
