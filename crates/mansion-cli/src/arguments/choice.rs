//! The arguments that name a world and choose among its mansions.

use std::ffi::OsString;

use anyhow::Result;
use clap::{ArgGroup, Args};
use mansion_answer::{Choice, ChunkPos, Error, MansionRequest, OpenWorld, Place, input};

use super::{Global, within};
use crate::{output::progress, saves};

/// The mansions around a place.
#[derive(Args)]
pub struct Around {
    /// A seed or a seed map's link; or a save's name, folder or zip
    #[arg(allow_negative_numbers = true)]
    world: OsString,

    /// Look from here: X,Z, a line from F3+C or /locate, spawn, me or player:NAME [default: the
    /// save's player or spawn, else 0,0]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    near: Option<Place>,

    /// Take this many mansions, nearest first
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=Choice::LARGEST_COUNT))]
    pub count: Option<u64>,

    /// Take every mansion within this many blocks
    #[arg(long, value_name = "BLOCKS", allow_negative_numbers = true, value_parser = radius)]
    pub radius: Option<u32>,

    /// The height of the ground floor's floor blocks, where a pack or mod changes the terrain
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = input::height)]
    pub y: Option<i32>,
}

/// The mansions around a place, or one that the player names.
#[derive(Args)]
#[command(group = ArgGroup::new("how many").args(["count", "radius"]))]
pub struct Chosen {
    #[command(flatten)]
    pub around: Around,

    /// Take the mansion that you have seen at this place, whatever our verdict on it
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true, conflicts_with_all = ["near", "count", "radius"])]
    at: Option<Place>,

    /// Take the mansion that starts in this chunk
    #[arg(long, value_name = "CX,CZ", allow_hyphen_values = true, value_parser = input::chunk, conflicts_with_all = ["near", "count", "radius", "at"])]
    chunk: Option<ChunkPos>,
}

/// A parser for clap of a distance in blocks.
pub fn radius(text: &str) -> Result<u32, Error> {
    input::number(text, 0..=Choice::LARGEST_RADIUS.into()).map(|blocks| blocks as u32)
}

impl Around {
    pub fn open(&self, global: &Global) -> Result<OpenWorld> {
        Ok(saves::open_world(&self.world, &global.options()?)?.watched(progress::locating))
    }

    pub fn choice(&self, usual_count: u64) -> Choice {
        let from = self.near.clone();
        match self.radius {
            Some(radius) => Choice::Within { from, radius },
            None => Choice::Nearest { from, count: self.count.unwrap_or(usual_count) },
        }
    }
}

impl Chosen {
    pub fn request(&self) -> MansionRequest {
        let choice = match (&self.at, self.chunk) {
            (Some(place), _) => Choice::At(place.clone()),
            (_, Some(chunk)) => Choice::Chunk(chunk),
            _ => self.around.choice(1),
        };
        MansionRequest { choice, height: self.around.y }
    }
}
