//! `mansion check`: has my mansion a lava room, and where?

use std::{io::Write, process::ExitCode};

use anyhow::{Context, Result};
use clap::Args;
use mansion_answer::{Answer, CheckRequest, MansionRequest, Severity, check};

use crate::{
    arguments::{Chosen, Global},
    output,
};

/// Has my mansion a lava room, and where do I dig?
#[derive(Args)]
#[command(after_help = "Examples:
  mansion check 1234
  mansion check \"New World\" --at 528,-3392
  mansion check Glacier --mc 1.20.4 --count 5 --room \"lava or obsidian\"")]
pub struct Check {
    #[command(flatten)]
    chosen: Chosen,

    /// What to look for; `mansion rooms` lists the names
    #[arg(long, value_name = "QUERY", default_value = "lava")]
    room: String,

    /// Add a column that counts each of these names, such as evoker,secret
    #[arg(long, value_name = "NAME,...")]
    show: Vec<String>,

    /// Print nothing, and exit with 0 for yes and 1 for no
    #[arg(long, short)]
    quiet: bool,
}

impl Check {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<ExitCode> {
        let world = self.chosen.around.open(global)?;
        let MansionRequest { choice, height } = self.chosen.request();
        let checked = check(
            &world,
            &CheckRequest {
                choice,
                query: self.room,
                show: self.show,
                height,
                ..CheckRequest::default()
            },
        )?;
        if !self.quiet {
            output::show(out, &checked, global.format)?;
            return Ok(ExitCode::SUCCESS);
        }
        let matches = checked.matches();
        let notices = checked.notices();
        notices
            .iter()
            .filter(|notice| notice.severity == Severity::Warning)
            .for_each(output::notice);
        let matches = matches
            .context("the answer is neither yes nor no: ask without --quiet for the cause")?;
        Ok(ExitCode::from(u8::from(!matches)))
    }
}
