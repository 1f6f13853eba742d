//! `mansion odds`: how likely a query is.

use std::{io::Write, num::NonZeroU64};

use anyhow::Result;
use clap::Args;
use mansion_answer::{OddsRequest, ReportRequest, odds};

use crate::{
    arguments::{Global, within},
    output::{self, progress},
};

/// How likely is a mansion to have such rooms?
#[derive(Args)]
#[command(after_help = "Examples:\n  mansion odds lava\n  mansion odds \"lava@3 and secret>=5\"")]
pub struct Odds {
    /// What the mansion must have; `mansion rooms` lists the names
    #[arg(required = true)]
    query: Vec<String>,

    /// How many mansions to sample, if the answer can't be exact [default: 5M, in Bedrock 1M]
    #[arg(long, value_name = "N", value_parser = within(1..=ReportRequest::MOST_MANSIONS))]
    mansions: Option<u64>,

    /// Which sample to take them from
    #[arg(long, value_name = "K", default_value_t = 0)]
    sample: u64,
}

impl Odds {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let (query, mansions) = (self.query.join(" "), self.mansions.and_then(NonZeroU64::new));
        let spinner = progress::spinner("working out the odds");
        let odds = odds(&OddsRequest { query, mansions, sample: self.sample }, &global.options()?)?;
        drop(spinner);
        output::show(out, &odds, global.format)
    }
}
