//! `mansion report`: the whole analysis, as tables, heatmaps and a page.

mod folder;
mod manifest;
mod signals;
mod survey;
mod turn;

use std::{io::Write, num::NonZeroU64, ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use clap::Args;
use mansion_answer::{ReportRequest, report};
use mansion_base::wording::counted;

use self::folder::ReportFolder;
use crate::{
    arguments::{Global, within},
    output::{self, progress},
};

/// Write the whole analysis: a page that explains it, tables and heatmaps
#[derive(Args)]
#[command(
    after_help = "Examples:\n  mansion report\n  mansion report --exact\n  mansion report --raw --no-images\n  mansion report --mansions 10M --mc 1.20.4 --out big"
)]
pub struct Report {
    /// How many mansions to sample
    #[arg(long, value_name = "N", default_value_t = ReportRequest::USUAL_MANSIONS.get(), allow_negative_numbers = true, value_parser = within(1..=ReportRequest::MOST_MANSIONS))]
    mansions: u64,

    /// Which sample to take them from
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true, value_parser = within(0..=u64::MAX))]
    sample: u64,

    /// Sum over every possible mansion instead of sampling
    #[arg(long, conflicts_with_all = ["mansions", "sample"])]
    exact: bool,

    /// The folder to write to [default: reports, or reports/exact]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Write only the tables and the page
    #[arg(long)]
    no_images: bool,

    /// Also write mansions.csv, with a row for each sampled mansion
    #[arg(long, conflicts_with = "exact")]
    raw: bool,
}

impl Report {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let default: PathBuf =
            ["reports"].into_iter().chain(self.exact.then_some("exact")).collect();
        let path = self.out.clone().unwrap_or(default);
        let request = ReportRequest {
            mansions: NonZeroU64::new(self.mansions).filter(|_| !self.exact),
            sample: self.sample,
            with_pictures: !self.no_images,
            with_raw_rows: self.raw,
            folder: path.display().to_string(),
        };
        let options = global.options()?;
        let folder = ReportFolder::open(&path, request.file_names())?;

        let bar = match self.exact {
            true => progress::spinner("summing over every mansion"),
            false => progress::bar(self.mansions).with_message(counted(self.mansions, "mansion")),
        };
        let report = report(&request, &options, |mansions| {
            bar.inc(mansions);
            ControlFlow::Continue(())
        })?;
        drop(bar);
        folder.replace(&report)?;
        output::show(out, &report, global.format)
    }
}
