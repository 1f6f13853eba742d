//! One module for each command.

mod check;
mod guess;
mod locate;
mod manual;
mod odds;
mod plan;
mod report;
mod rooms;
mod search;
mod spread;

use std::{io::Write, process::ExitCode};

use anyhow::{Context, Result, bail};
use clap::Subcommand;
use mansion_base::Version;
use mansion_query::Query;

use crate::{arguments::Global, output};

#[derive(Subcommand)]
pub enum Command {
    Check(check::Check),
    Plan(plan::Plan),
    Locate(locate::Locate),
    Report(report::Report),
    Odds(odds::Odds),
    Guess(guess::Guess),
    Search(search::Search),
    Spread(spread::Spread),
    Rooms(rooms::Rooms),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    pub fn run(self, global: &Global) -> Result<ExitCode> {
        if let Some(threads) = global.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize);
            pool.build_global().context("can't start that many threads")?;
        }
        let out = &mut output::stdout();
        let mut status = ExitCode::SUCCESS;
        match self {
            Self::Check(command) => status = command.run(global, out)?,
            Self::Plan(command) => command.run(global, out)?,
            Self::Locate(command) => command.run(global, out)?,
            Self::Report(command) => command.run(global, out)?,
            Self::Odds(command) => command.run(global, out)?,
            Self::Guess(command) => command.run(global, out)?,
            Self::Search(command) => status = command.run(global, out)?,
            Self::Spread(command) => command.run(global, out)?,
            Self::Rooms(command) => command.run(global, out)?,
            Self::Completions(command) => command.run(out)?,
            Self::Man(command) => command.run(out)?,
        }
        out.flush().context("can't write the answer")?;
        Ok(status)
    }
}

/// Reads a query, and refuses it if `obstacle` shows that no mansion can meet it.
fn possible_query(
    text: &str,
    version: Version,
    obstacle: fn(&Query) -> Option<String>,
) -> Result<Query> {
    let query = Query::parse(text, version)?;
    match obstacle(&query) {
        Some(reason) => bail!("no mansion can match `{query}`: {reason}"),
        None => Ok(query),
    }
}
