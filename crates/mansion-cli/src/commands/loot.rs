//! `mansion loot`: what the chests hold.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use mansion_answer::loot;

use crate::{
    arguments::{Chosen, Global},
    output,
};

/// List what a mansion's chests hold, the best finds first, and count its allays
#[derive(Args)]
#[command(after_help = "Examples:
  mansion loot 272
  mansion loot 69 --mc 1.20.6 --at 528,-3392
  mansion loot 1234 --count 10 --format csv")]
pub struct Loot {
    #[command(flatten)]
    chosen: Chosen,
}

impl Loot {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let world = self.chosen.around.open(global)?;
        output::show(out, &loot(&world, &self.chosen.request())?, global.format)
    }
}
