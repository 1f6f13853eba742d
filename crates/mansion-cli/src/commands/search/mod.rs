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
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;
use mansion_answer::{HitFormat, HitWriter, Hunt, Place, SearchRequest, input, search};
use mansion_base::{files, wording::counted};
use mansion_search::{Checkpoint, Event, FAMILY_SIZE, Run, Seeds, Shard};

use self::{
    sink::Sink,
    status::{End, Status},
};
use crate::{
    arguments::{Best, Global, radius, within},
    output::{self, Format, progress},
    threads,
};

/// The status with which shells report Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Find seeds that have the mansion you want near 0,0 or the spawn
///
/// Seeds that share their low 48 bits are a family, and hold the same mansions wherever biome and
/// height allow. Families are searched in order, and the first seed of each that has the mansion
/// is printed. With --most or --fewest, each seed is printed that beats all before it.
#[derive(Args)]
#[command(after_help = "Examples:
  mansion search \"lava and allium\" --radius 1000 --limit 5
  mansion search lava --near spawn --radius 200
  mansion search mansion --at-least 2 --radius 400
  mansion search --most secret --time 10m
  mansion search \"lava>=3\" --out hits.txt --checkpoint hunt.json
  mansion search lava --seeds my-seeds.txt --format csv")]
pub struct Search {
    /// What the mansion must have; `mansion rooms` lists the names, and `mansion` takes any
    #[arg(required_unless_present_any = ["at_least", "most", "fewest"])]
    query: Vec<String>,

    /// How near the mansion must be, measured from 0,0 unless --near is given
    #[arg(long, value_name = "BLOCKS", default_value_t = SearchRequest::USUAL_RADIUS, allow_negative_numbers = true, value_parser = radius)]
    radius: u32,

    /// Measure from this place, or from each seed's own spawn, and not from 0,0
    #[arg(long, value_name = "X,Z|spawn", allow_hyphen_values = true)]
    near: Option<Place>,

    /// How many such mansions must be within the radius [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=u32::MAX.into()))]
    at_least: Option<u64>,

    #[command(flatten)]
    best: Best,

    /// Stop after this long, such as 90s, 10m or 1h30m
    #[arg(long, value_name = "TIME", allow_hyphen_values = true, value_parser = input::duration)]
    time: Option<Duration>,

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
    #[arg(long, value_name = "N|all", value_parser = members, conflicts_with = Best::GROUP)]
    per_family: Option<u32>,

    /// Give up on a family after this many of its seeds, which is far faster before 1.18 [default: all]
    #[arg(long, value_name = "N|all", value_parser = members)]
    tries: Option<u32>,

    /// Add a column that counts each of these names, such as evoker,secret
    #[arg(long, value_name = "NAME,...")]
    show: Vec<String>,

    /// Filter this list of seeds instead, or standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "families"])]
    seeds: Option<PathBuf>,

    /// Take each seed of the list for its whole family, as in lists of 48-bit seeds
    #[arg(long, requires = "seeds")]
    as_families: bool,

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
        return Ok(u32::MAX);
    }
    let count = input::number(text, 1..=FAMILY_SIZE.into());
    count.map(|count| count as u32).map_err(|error| format!("{error}, or `all`"))
}

impl Search {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<ExitCode> {
        let (request, threads) = (self.request()?, threads::count(global.threads)?);
        let mut hunt = search(&request, &global.options()?)?;
        self.check_paths()?;
        let checkpoint = self.checkpoint.as_ref().map(Checkpoint::open).transpose()?;
        if let Some(checkpoint) = &checkpoint {
            hunt = hunt.as_begun_in(checkpoint)?;
        }
        let seeds = self.seeds(checkpoint.as_ref())?.shard(self.shard);
        let seeds = if self.as_families { seeds.as_families() } else { seeds };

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
        let end = End { limit: self.limit, time: self.time };
        let mut status = Status::new(spinner, sink.progress(), self.shard, request.is_list, end);
        status.estimate(&hunt);
        let run = hunt.search().run(seeds, threads);
        let is_interrupted = follow(run, &mut sink, &mut status);
        let finished = sink.finish(status.warnings());
        let faults = status.finish(sink.progress());
        let is_interrupted = is_interrupted?;
        finished?;
        hunt.exhaustion(sink.progress().cursor).iter().for_each(output::notice);
        if let Some(hit) = sink.last_hit().filter(|_| is_watched || io::stderr().is_terminal()) {
            suggest_check(&hunt, hit, global);
        }
        ensure!(faults == 0, "left out {} of the list without a seed", counted(faults, "line"));
        Ok(if is_interrupted { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    fn request(&self) -> Result<SearchRequest> {
        let is_list = self.seeds.is_some() && !self.as_families;
        ensure!(
            !is_list || (self.per_family.is_none() && self.tries.is_none()),
            "a list's seeds are taken as they are, so --per-family and --tries need --as-families"
        );
        Ok(SearchRequest {
            query: if self.query.is_empty() { "mansion".into() } else { self.query.join(" ") },
            near: self.near.clone(),
            radius: self.radius,
            at_least: self.at_least.unwrap_or(1) as u32,
            ranking: self.best.ranking(),
            per_family: self.per_family,
            tries: self.tries,
            is_list,
            show: self.show.clone(),
        })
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

/// Passes on the events of `run` until it ends, and tells whether Ctrl-C ended it.
fn follow(mut run: Run, sink: &mut Sink<impl Write>, status: &mut Status) -> Result<bool> {
    static STOP: AtomicBool = AtomicBool::new(false);
    let on_ctrl_c = || {
        // A second press does not wait for a reader that has stalled.
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    };
    ctrlc::set_handler(on_ctrl_c).context("can't listen for Ctrl-C")?;
    status.aside(|| sink.begin())?;
    while !STOP.load(Ordering::Relaxed) && !status.has_reached_end(sink.progress()) {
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

/// Prints the command that confirms the hit with this seed and score.
fn suggest_check(hunt: &Hunt, (seed, score): (i64, Option<u32>), global: &Global) {
    let mut command = hunt.check_command(seed, score);
    for path in global.datapack.iter().map(|path| path.to_string_lossy()) {
        command += &format!(" --datapack {}", shlex::try_quote(&path).unwrap_or_default());
    }
    output::note(format_args!("this confirms the last hit:\n{command}"));
}
