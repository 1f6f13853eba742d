//! `mansion search`: which seeds have such a mansion.

mod sink;
mod status;

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;
use mansion_answer::{HitFormat, HitWriter, Place, SearchRequest, input, search};
use mansion_base::{files, wording::counted};
use mansion_search::{Checkpoint, Event, FAMILY_SIZE, Run, Seeds, Shard};

use self::{sink::Sink, status::Status};
use crate::{
    arguments::{Global, radius, within},
    output::{self, Format, progress},
};

/// The status with which shells report Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Find seeds that have the mansion you want near 0,0
///
/// Seeds that share their low 48 bits are a family, and hold the same mansions wherever biome and
/// height allow. Families are searched in order, and the first seed of each that has the mansion
/// is printed.
#[derive(Args)]
#[command(after_help = "Examples:
  mansion search \"lava and allium\" --radius 1000 --limit 5
  mansion search \"lava>=3\" --out hits.txt --checkpoint hunt.json
  mansion search lava --seeds my-seeds.txt --format csv")]
pub struct Search {
    /// What the mansion must have; `mansion rooms` lists the names
    #[arg(required = true)]
    query: Vec<String>,

    /// How near the mansion must be, measured from 0,0 and not from the spawn
    #[arg(long, value_name = "BLOCKS", default_value_t = SearchRequest::USUAL_RADIUS, allow_negative_numbers = true, value_parser = radius)]
    radius: u32,

    /// Measure from this place, not from 0,0
    #[arg(long, value_name = "X,Z", allow_hyphen_values = true)]
    near: Option<Place>,

    /// Stop after this many hits, counted across resumes [default: go on until Ctrl-C]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=u64::MAX))]
    limit: Option<u64>,

    /// Begin with this seed's family, or at random [default: 0]
    #[arg(long, value_name = "N|random", allow_negative_numbers = true, value_parser = start)]
    start: Option<Start>,

    /// Stop after this many families, counted from the start and over all shards
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=1 << 48))]
    families: Option<u64>,

    /// Print up to this many seeds of each family [default: 1]
    #[arg(long, value_name = "N|all", value_parser = members)]
    per_family: Option<u32>,

    /// Give up on a family after this many of its seeds, which is far faster before 1.18 [default: all]
    #[arg(long, value_name = "N|all", value_parser = members)]
    tries: Option<u32>,

    /// Add a column that counts each of these names, such as evoker,secret
    #[arg(long, value_name = "NAME,...")]
    show: Vec<String>,

    /// Filter this list of seeds instead, or standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "families", "per_family", "tries"])]
    seeds: Option<PathBuf>,

    /// Write the hits to this file, which must be new unless the search is resumed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Save progress to this file every second, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Search only the Kth of N disjoint parts
    #[arg(long, value_name = "K/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
}

#[derive(Clone, Copy)]
enum Start {
    At(i64),
    Random,
}

fn start(text: &str) -> Result<Start, &'static str> {
    if text.trim().eq_ignore_ascii_case("random") {
        return Ok(Start::Random);
    }
    let seed =
        text.trim().parse().or_else(|_| input::number(text, 0..=u64::MAX).map(u64::cast_signed));
    seed.map(Start::At).map_err(|_| "give a seed as a whole number, or `random`")
}

fn members(text: &str) -> Result<u32, String> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(FAMILY_SIZE);
    }
    let count = input::number(text, 1..=FAMILY_SIZE.into());
    count.map(|count| count as u32).map_err(|error| format!("{error}, or `all`"))
}

impl Search {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<ExitCode> {
        let request = SearchRequest {
            query: self.query.join(" "),
            near: self.near.clone(),
            radius: self.radius,
            per_family: self.per_family,
            tries: self.tries,
            is_list: self.seeds.is_some(),
            show: self.show.clone(),
        };
        let mut hunt = search(&request, &global.options()?)?;
        self.check_paths()?;
        let checkpoint = self.checkpoint.as_ref().map(Checkpoint::open).transpose()?;
        if let Some(checkpoint) = &checkpoint {
            hunt = hunt.as_begun_in(checkpoint)?;
        }
        let seeds = self.seeds(checkpoint.as_ref())?.shard(self.shard);

        let is_watched = self.out.is_none() && io::stdout().is_terminal();
        let format = match global.format {
            Format::Text if is_watched => HitFormat::Table,
            Format::Text => HitFormat::Seeds,
            Format::Csv => HitFormat::Csv,
            Format::Json => HitFormat::Json,
        };
        let writer = HitWriter::new(&hunt, format);
        let notices = [hunt.notices(), writer.notice().as_slice()].concat();
        let mut sink = Sink::open(writer, self.out.as_deref(), out, checkpoint, &seeds)?;
        let seeds = seeds.after(sink.progress().cursor)?;

        notices.iter().for_each(output::notice);
        // JSON leaves its last line open, and a status line would be drawn into it.
        let is_json_shown = is_watched && global.format == Format::Json;
        let spinner = if is_json_shown { ProgressBar::hidden() } else { progress::spinner("") };
        let mut status =
            Status::new(spinner, sink.progress(), self.shard, self.seeds.is_some(), self.limit);
        status.estimate(&hunt);
        let run = hunt.search().run(seeds, rayon::current_num_threads());
        let is_interrupted = self.follow(run, &mut sink, &mut status);
        let finished = sink.finish(status.warnings());
        let faults = status.finish(sink.progress());
        let is_interrupted = is_interrupted?;
        finished?;
        ensure!(faults == 0, "left out {} of the list without a seed", counted(faults, "line"));
        Ok(if is_interrupted { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    /// Passes on the events of `run` until it ends, and tells whether Ctrl-C ended it.
    fn follow(
        &self,
        mut run: Run,
        sink: &mut Sink<impl Write>,
        status: &mut Status,
    ) -> Result<bool> {
        static STOP: AtomicBool = AtomicBool::new(false);
        let on_ctrl_c = || {
            // A second press does not wait for a reader that has stalled.
            if STOP.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED.into());
            }
        };
        ctrlc::set_handler(on_ctrl_c).context("can't listen for Ctrl-C")?;
        status.aside(|| sink.begin())?;
        while !STOP.load(Ordering::Relaxed)
            && self.limit.is_none_or(|limit| sink.progress().hits < limit)
        {
            match run.next().transpose()? {
                Some(Event::Hit(hit)) => status.aside(|| sink.add(&hit))?,
                Some(Event::Progress(cursor)) => {
                    sink.advance(cursor)?;
                    status.show(sink.progress());
                }
                Some(Event::Remark(remark)) => status.tell(&remark),
                Some(_) => {}
                None => break,
            }
        }
        Ok(STOP.load(Ordering::Relaxed))
    }

    fn check_paths(&self) -> Result<()> {
        if let (Some(out), Some(checkpoint)) = (&self.out, &self.checkpoint) {
            let is_same = files::resolved(out) == files::resolved(checkpoint);
            ensure!(!is_same, "--out and --checkpoint must be two different files");
        }
        Ok(())
    }

    fn seeds(&self, checkpoint: Option<&Checkpoint>) -> Result<Seeds> {
        let start = match (&self.seeds, self.start) {
            (Some(path), _) if path == Path::new("-") => return Ok(Seeds::list(io::stdin())?),
            (Some(path), _) => {
                let file =
                    File::open(path).with_context(|| format!("can't read {}", path.display()))?;
                return Ok(Seeds::list(file)?);
            }
            (None, None) => 0,
            (None, Some(Start::At(seed))) => seed,
            (None, Some(Start::Random)) if self.shard != Shard::WHOLE => {
                bail!("shards must share their start: give all of them one number, not `random`")
            }
            (None, Some(Start::Random)) => {
                checkpoint.and_then(Checkpoint::start).unwrap_or_else(|| {
                    let start = (RandomState::new().hash_one(0) >> 16) as i64;
                    output::note(format_args!("--start {start} repeats this search"));
                    start
                })
            }
        };
        Ok(Seeds::families(start).first(self.families.unwrap_or(u64::MAX)))
    }
}
