//! `mansion odds`: how likely a query is.

use std::{io::Write, num::NonZeroU64};

use anyhow::Result;
use clap::Args;
use mansion_answer::{OddsRequest, ReportRequest, distribution, odds};

use crate::{
    arguments::{Global, within},
    output::{self, progress},
};

/// How likely is a mansion to have such rooms?
#[derive(Args)]
#[command(
    after_help = "Examples:\n  mansion odds lava\n  mansion odds \"lava@3 and secret>=5\"\n  mansion odds --distribution evoker"
)]
pub struct Odds {
    /// What the mansion must have; `mansion rooms` lists the names
    #[arg(required_unless_present = "distribution")]
    query: Vec<String>,

    /// In place of a query: how many mansions have 0, 1, 2 and so on of this
    #[arg(long, value_name = "NAME", num_args = 1.., conflicts_with = "query")]
    distribution: Option<Vec<String>>,

    /// How many mansions to sample, if the answer can't be exact [default: 5M, in Bedrock 1M]
    #[arg(long, value_name = "N", value_parser = within(1..=ReportRequest::MOST_MANSIONS))]
    mansions: Option<u64>,

    /// Which sample to take them from
    #[arg(long, value_name = "K", default_value_t = 0)]
    sample: u64,
}

impl Odds {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let query = self.distribution.as_ref().unwrap_or(&self.query).join(" ");
        let mansions = self.mansions.and_then(NonZeroU64::new);
        let (request, options) =
            (OddsRequest { query, mansions, sample: self.sample }, global.options()?);
        let spinner = progress::spinner("working out the odds");
        if self.distribution.is_some() {
            let distribution = distribution(&request, &options)?;
            drop(spinner);
            return output::show(out, &distribution, global.format);
        }
        let odds = odds(&request, &options)?;
        drop(spinner);
        output::show(out, &odds, global.format)
    }
}
