//! `mansion cities`: where the End cities are, and their ships.

use std::{ffi::OsString, io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use mansion_answer::{Choice, CitiesRequest, LocateRequest, Place, cities};

use crate::{
    arguments::{Global, radius, within},
    output::{
        self,
        picture::{Kind, PictureFile},
        progress,
    },
    saves,
};

/// List the nearest End cities (ten by default), with their ships and elytra
#[derive(Args)]
#[command(after_help = "Examples:
  mansion cities 1234 --ship --count 1
  mansion cities 1234 --near 1200,-400 --radius 5000 --out end.png")]
pub struct Cities {
    /// A seed or a seed map's link; or a save's name, folder or zip
    #[arg(allow_negative_numbers = true)]
    world: OsString,

    /// Look from here in the End: X,Z, a line from F3+C, me or player:NAME [default: the save's
    /// player if in the End, else 0,0]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    near: Option<Place>,

    /// Take this many cities, nearest first; one is described in words
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=Choice::LARGEST_COUNT))]
    count: Option<u64>,

    /// Take every city within this many blocks
    #[arg(long, value_name = "BLOCKS", allow_negative_numbers = true, value_parser = radius, conflicts_with = "count")]
    radius: Option<u32>,

    /// Take the city that you have seen at this place, whatever our verdict on it
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true, conflicts_with_all = ["near", "count", "radius", "ship", "all"])]
    at: Option<Place>,

    /// List only cities whose ship has an elytra
    #[arg(long)]
    ship: bool,

    /// List the attempts that the game refuses too
    #[arg(long)]
    all: bool,

    /// Draw a map of the islands and cities in a .png or .svg file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Cities {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let file = PictureFile::open(self.out.as_deref(), Kind::STILL)?;
        let options = global.options()?.for_the_end();
        let world = saves::open_world(&self.world, &options)?.watched(progress::locating);
        let (from, count) = (self.near, self.count.unwrap_or(LocateRequest::USUAL_COUNT));
        let choice = match (self.at, self.radius) {
            (Some(place), _) => Choice::At(place),
            (_, Some(radius)) => Choice::Within { from, radius },
            _ => Choice::Nearest { from, count },
        };
        let request = CitiesRequest { choice, needs_ship: self.ship, with_refusals: self.all };
        let answer = cities(&world, &request)?;
        if let Some(file) = file {
            file.save(&answer.map())?;
        }
        output::show(out, &answer, global.format)
    }
}
