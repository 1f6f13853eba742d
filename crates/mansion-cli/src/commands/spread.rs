//! `mansion spread`: where a structure is attempted, in one world or in any.

use std::{ffi::OsString, io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use mansion_answer::{AttemptsRequest, Place, attempts, spread};

use crate::{
    arguments::{Global, radius},
    output::{
        self,
        picture::{Kind, PictureFile},
    },
    saves,
};

/// Show where any structure is attempted, with a seed or without
///
/// The built-in sets are woodland_mansions, end_cities, strongholds, villages, pillager_outposts,
/// nether_complexes, ruined_portals, shipwrecks, ocean_ruins, buried_treasures and mineshafts;
/// --datapack adds more.
#[derive(Args)]
#[command(after_help = "Examples:
  mansion spread villages 1234 --near -500,2000 --radius 1500
  mansion spread strongholds 1234
  mansion spread end_cities --out cities.png")]
pub struct Spread {
    /// The structure set
    set: String,

    /// A seed or a save; without one, give the chance of each chunk in a region, or the rings
    #[arg(allow_negative_numbers = true)]
    world: Option<OsString>,

    /// List attempts around this place [default: the save's player or spawn, else 0,0]
    #[arg(long, value_name = "PLACE", requires = "world", allow_hyphen_values = true)]
    near: Option<Place>,

    /// List attempts within this many blocks [default: enough for about twenty]
    #[arg(long, value_name = "BLOCKS", requires = "world", allow_negative_numbers = true, value_parser = radius)]
    radius: Option<u32>,

    /// Draw the chances as a heatmap, or the rings, in a .png or .svg file
    #[arg(long, value_name = "FILE", conflicts_with = "world")]
    out: Option<PathBuf>,
}

impl Spread {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let options = global.options()?;
        if let Some(name) = &self.world {
            let request = AttemptsRequest { set: self.set, from: self.near, radius: self.radius };
            let world = saves::open_world(name, &options)?;
            return output::show(out, &attempts(&world, &request)?, global.format);
        }
        let spread = spread(&self.set, &options)?;
        if let Some(file) = PictureFile::open(self.out.as_deref(), Kind::STILL)? {
            file.save(&spread.picture())?;
        }
        output::show(out, &spread, global.format)
    }
}
