//! `mansion plan`: every room, and the floor plan.

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use mansion_answer::plan;

use crate::{
    arguments::{Chosen, Global},
    output::{
        self,
        picture::{Kind, PictureFile},
    },
};

/// Draw a mansion's floor plan, or list its rooms
#[derive(Args)]
#[command(after_help = "Examples:
  mansion plan 1234
  mansion plan 69 --mc 1.20.6 --at 528,-3392 --out plan.png
  mansion plan 1234 --format csv")]
pub struct Plan {
    #[command(flatten)]
    chosen: Chosen,

    /// Draw the plan in a .png or .svg file, or how it is made in a .gif
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Plan {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let file = PictureFile::open(self.out.as_deref(), Kind::ANY)?;
        let world = self.chosen.around.open(global)?;
        let plan = plan(&world, &self.chosen.request())?;
        match file {
            Some(file) if file.kind == Kind::Gif => file.save_bytes(&plan.animation()?)?,
            Some(file) => file.save(&plan.picture()?)?,
            None => {}
        }
        output::show(out, &plan, global.format)
    }
}
