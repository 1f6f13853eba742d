//! One module for each command.

mod check;
mod cities;
mod guess;
mod locate;
mod loot;
mod manual;
mod odds;
mod plan;
mod report;
mod rooms;
mod search;
mod spread;

use std::{io::Write, process::ExitCode};

use anyhow::{Context, Result};
use clap::Subcommand;

use crate::{arguments::Global, output, threads};

#[derive(Subcommand)]
pub enum Command {
    Check(check::Check),
    Plan(plan::Plan),
    Loot(loot::Loot),
    Locate(locate::Locate),
    Report(report::Report),
    Odds(odds::Odds),
    Guess(guess::Guess),
    Search(search::Search),
    Spread(spread::Spread),
    Cities(cities::Cities),
    Rooms(rooms::Rooms),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    pub fn run(self, global: &Global) -> Result<ExitCode> {
        // A search starts threads of its own.
        if !matches!(self, Self::Search(_)) {
            threads::size_pool(global.threads)?;
        }
        let out = &mut output::stdout();
        let mut status = ExitCode::SUCCESS;
        match self {
            Self::Check(command) => status = command.run(global, out)?,
            Self::Plan(command) => command.run(global, out)?,
            Self::Loot(command) => command.run(global, out)?,
            Self::Locate(command) => command.run(global, out)?,
            Self::Report(command) => command.run(global, out)?,
            Self::Odds(command) => command.run(global, out)?,
            Self::Guess(command) => command.run(global, out)?,
            Self::Search(command) => status = command.run(global, out)?,
            Self::Spread(command) => command.run(global, out)?,
            Self::Cities(command) => command.run(global, out)?,
            Self::Rooms(command) => command.run(global, out)?,
            Self::Completions(command) => command.run(out)?,
            Self::Man(command) => command.run(out)?,
        }
        out.flush().context("can't write the answer")?;
        Ok(status)
    }
}
