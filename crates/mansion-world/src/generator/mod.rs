//! The parts of the game's world generators that decide where mansions and the spawn are.
//!
//! | | before 1.18 | from 1.18 on |
//! | --- | --- | --- |
//! | biomes | [`layers`] | [`overworld::climate`] |
//! | heights | [`old_terrain`] | [`overworld::terrain`] |
//!
//! [`bedrock`] tests the same climate and terrain in its own way, and [`end`] is the End's terrain.

pub(crate) mod bedrock;
mod cells;
pub(crate) mod end;
pub(crate) mod ground;
pub(crate) mod layers;
pub(crate) mod noise;
pub(crate) mod old_terrain;
pub(crate) mod overworld;
pub(crate) mod spawn;
