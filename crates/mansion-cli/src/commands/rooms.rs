//! `mansion rooms`: the catalogue.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use mansion_answer::rooms;

use crate::{arguments::Global, output};

/// Describe the rooms, with the names that queries accept
#[derive(Args)]
#[command(after_help = "Example:\n  mansion rooms --format csv")]
pub struct Rooms;

impl Rooms {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        output::show(out, &rooms(&global.options()?)?, global.format)
    }
}
