//! `mansion locate`: where the mansions are.

use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use mansion_answer::{LocateRequest, locate};

use crate::{
    arguments::{Around, Best, Global},
    output::{
        self,
        picture::{Kind, PictureFile},
    },
};

/// List the nearest mansions (ten by default), or the best within a radius
#[derive(Args)]
#[command(after_help = "Examples:
  mansion locate 1234 --near -500,2000
  mansion locate 1234 --room lava --count 3
  mansion locate 1234 --radius 30000 --most secret --count 3
  mansion locate 1234 --radius 30000 --out map.png")]
pub struct Locate {
    #[command(flatten)]
    around: Around,

    /// List only mansions that have this; `mansion rooms` lists the names
    #[arg(long, value_name = "QUERY")]
    room: Option<String>,

    #[command(flatten)]
    best: Best,

    /// List the attempts that the game refuses too
    #[arg(long)]
    all: bool,

    /// Add a column that counts each of these names, such as evoker,secret
    #[arg(long, value_name = "NAME,...")]
    show: Vec<String>,

    /// Draw a map in a .png or .svg file, marking the mansions with --room (or a lava room)
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Locate {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let (ranking, Around { count, radius, .. }) = (self.best.ranking(), &self.around);
        ensure!(
            ranking.is_some() || count.is_none() || radius.is_none(),
            "give --count or --radius: both go together only with --most or --fewest"
        );
        let file = PictureFile::open(self.out.as_deref(), Kind::STILL)?;
        let world = self.around.open(global)?;
        let request = LocateRequest {
            choice: self.around.choice(LocateRequest::USUAL_COUNT),
            query: self.room,
            ranking,
            best: *count,
            with_refusals: self.all,
            show: self.show,
            height: self.around.y,
        };
        let located = locate(&world, &request)?;
        if let Some(file) = file {
            file.save(&located.map()?)?;
        }
        output::show(out, &located, global.format)
    }
}
