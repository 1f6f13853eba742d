//! `mansion spread`: where a structure is attempted, in one world or in any.

mod attempts;
mod chances;

use std::{ffi::OsString, io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use mansion_base::Column;
use mansion_world::{Caveat, Settings, StructureSet};

use crate::{
    arguments::{Global, number, place},
    choice::LARGEST_RADIUS,
    output::{
        self,
        picture::{Kind, PictureFile},
    },
    world::{self, NamedWorld},
};

const NOT_YET_A_STRUCTURE: &str =
    "An attempt is not yet a structure: biome and terrain may still refuse it.";

/// Show where any structure is attempted, with a seed or without
///
/// The built-in sets are woodland_mansions, end_cities, villages, pillager_outposts,
/// buried_treasures and mineshafts; --datapack adds more.
#[derive(Args)]
#[command(after_help = "Examples:
  mansion spread villages 1234 --near -500,2000 --radius 1500
  mansion spread end_cities --out cities.png")]
pub struct Spread {
    /// The structure set
    set: String,

    /// A seed or a save; without one, give the chance of each chunk in a region
    #[arg(allow_negative_numbers = true)]
    world: Option<OsString>,

    /// List attempts around this place, not around 0,0
    #[arg(long, value_name = "X,Z", requires = "world", allow_hyphen_values = true, value_parser = place::column)]
    near: Option<Column>,

    /// List attempts within this many blocks [default: enough for about twenty]
    #[arg(long, value_name = "BLOCKS", requires = "world", allow_negative_numbers = true, value_parser = number::within(0..=LARGEST_RADIUS))]
    radius: Option<u64>,

    /// Draw the chances as a heatmap, in a .png or .svg file
    #[arg(long, value_name = "FILE", conflicts_with = "world")]
    out: Option<PathBuf>,
}

impl Spread {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let Some(typed) = &self.world else {
            let settings = world::settings(global)?;
            let ignored = |caveat: &&Caveat| matches!(caveat, Caveat::SetsIgnored { .. });
            settings.caveats().iter().filter(ignored).for_each(output::warn);
            let set = self.set(&settings)?;
            if let Some(file) = PictureFile::open(self.out.as_deref(), Kind::STILL)? {
                file.save(&chances::heatmap(&set, &settings))?;
            }
            return chances::write(out, global.format, &set, &settings);
        };
        let named = NamedWorld::open(typed, global)?;
        let set = self.set(named.world.settings())?;
        let radius =
            self.radius.map_or_else(|| attempts::usual_radius(&set), |radius| radius as u32);
        attempts::write(out, global.format, &set, &named, self.near.unwrap_or_default(), radius)
    }

    fn set(&self, settings: &Settings) -> Result<StructureSet> {
        let set = settings.structure_sets().get(&self.set)?;
        if set.places_nothing() {
            output::warn(format_args!("{} never places anything", set.id()));
        }
        Ok(set)
    }
}
