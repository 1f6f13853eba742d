//! `mansion report`: the whole analysis, as tables, heatmaps and a page.

mod folder;

use std::{io::Write, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use mansion_base::{
    Version,
    wording::{counted, one_in},
};
use mansion_layout::Template;
use mansion_plot::{ReportPicture, report_page};
use mansion_stats::{Analysis, RoomSet, Sample};
use rayon::prelude::*;

use self::folder::{File, ReportFolder};
use crate::{
    arguments::{Global, number},
    output::{
        Format, machine, progress,
        prose::{self, percent},
    },
};

const PAGE: &str = "index.html";
/// Days of work for a few cores.
pub const MOST_MANSIONS: u64 = 1_000_000_000_000;

/// Write how often each room and hallway shape occurs, as CSV, heatmaps and a page
#[derive(Args)]
#[command(
    after_help = "Examples:\n  mansion report\n  mansion report --exact\n  mansion report --mansions 10M --mc 1.20.4 --out big"
)]
pub struct Report {
    /// How many mansions to sample
    #[arg(long, value_name = "N", default_value = "100000", allow_negative_numbers = true, value_parser = number::within(1..=MOST_MANSIONS))]
    mansions: u64,

    /// Which sample to take them from
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true, value_parser = number::within(0..=u64::MAX))]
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
}

impl Report {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let default: PathBuf =
            ["reports"].into_iter().chain(self.exact.then_some("exact")).collect();
        let path = self.out.clone().unwrap_or(default);
        let version = global.plan_version();
        let pictures = if self.no_images { Vec::new() } else { ReportPicture::all() };
        let paths: Vec<String> = pictures.iter().map(|picture| picture.path()).collect();
        let names =
            Analysis::TABLES.into_iter().chain([PAGE]).chain(paths.iter().map(String::as_str));
        let folder = ReportFolder::open(&path, names.clone())?;
        let analysis = self.analyse(version)?;

        let draw = |(picture, name): (&ReportPicture, &String)| {
            File::new(name, picture.draw(&analysis).png())
        };
        let (mut files, (tables, page)): (Vec<File>, _) = rayon::join(
            || pictures.par_iter().zip(&paths).map(draw).collect(),
            || rayon::join(|| analysis.tables(), || report_page(&analysis, !self.no_images)),
        );
        files.extend(tables.iter().map(|(name, text)| File::new(name, text.as_bytes())));
        files.push(File::new(PAGE, page));
        folder.replace(&files, version)?;

        let lava = analysis.has(RoomSet::Template(Template::LAVA), None).probability();
        let secret = analysis.has(RoomSet::Secret, None).probability();
        let names: Vec<&str> = names.collect();
        match global.format {
            Format::Csv => {
                let (_, summary) =
                    tables.iter().find(|(name, _)| *name == "summary.csv").context("no summary")?;
                Ok(out.write_all(summary.as_bytes())?)
            }
            Format::Json => machine::json(
                out,
                &serde_json::json!({
                    "version": version.to_string(),
                    "exact": self.exact,
                    "sample": analysis.sample_size().map(|_| self.sample.to_string()),
                    "sample_size": analysis.sample_size(),
                    "lava_room": lava,
                    "any_secret_room": secret,
                    "folder": path.display().to_string(),
                    "files": names,
                }),
            ),
            Format::Text => {
                let source = match analysis.sample_size() {
                    Some(size) => format!("{} of sample {}", counted(size, "mansion"), self.sample),
                    None => "Exact odds".into(),
                };
                let rarity =
                    if lava > 0.0 { format!(" ({})", one_in(lava)) } else { String::new() };
                let (lava, secret) = (percent(lava, 3), percent(secret, 3));
                prose::paragraph(
                    out,
                    0,
                    &format!(
                        "{source}, Java Edition {version}: {lava} have a lava room{rarity}, and {secret} a secret room."
                    ),
                )?;
                let written = counted(names.len() as u64, "file");
                Ok(prose::paragraph(
                    out,
                    0,
                    &format!("Wrote {written}; open {}", path.join(PAGE).display()),
                )?)
            }
        }
    }

    fn analyse(&self, version: Version) -> Result<Analysis> {
        if self.exact {
            let _spinner = progress::spinner("summing over every mansion");
            return Ok(Analysis::exact(version));
        }
        let bar = progress::bar(self.mansions).with_message(counted(self.mansions, "mansion"));
        let advance = |mansions| {
            bar.inc(mansions);
            ControlFlow::Continue(())
        };
        Analysis::sampled(Sample::new(self.sample), self.mansions.try_into()?, version, advance)
            .context("the run was stopped")
    }
}
