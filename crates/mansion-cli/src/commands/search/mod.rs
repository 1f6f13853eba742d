//! `mansion search`: which seeds have such a mansion.

mod ctrl_c;
mod sink;
mod status;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;
use mansion_answer::{Error, HitFormat, HitWriter, Hunt, Place, SearchRequest, input, search};
use mansion_base::{files, wording::counted};
use mansion_search::{
    Checkpoint, Event, FAMILY_SIZE, ListColumn, ListedWorld, Lock, Run, Seeds, Shard,
};

use self::{
    ctrl_c::INTERRUPTED,
    sink::Sink,
    status::{End, Status},
};
use crate::{
    arguments::{Best, Global, radius, within},
    output::{self, Format, progress},
    threads,
};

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

    /// The list's column that holds the seeds, by its name or its number from 1
    #[arg(long, value_name = "NAME_OR_NUMBER", requires = "seeds")]
    column: Option<ListColumn>,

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
    pub fn run(mut self, global: &Global, out: &mut impl Write) -> Result<ExitCode> {
        let (request, threads) = (self.request()?, threads::count(global.threads)?);
        let mut options = global.options()?;
        // A slip need not wait for a pipe. Other errors may depend on the version that it names.
        if self.is_list_piped()
            && let Err(error @ Error::Query(_)) = search(&request, &options)
        {
            return Err(error.into());
        }
        self.check_paths()?;
        ctrl_c::listen()?;
        let checkpoint = self.checkpoint.as_ref().map(Checkpoint::open).transpose()?;
        let mut seeds = self.seeds(checkpoint.as_ref())?.shard(self.shard);
        let world = self.wait_for_list(&mut seeds)?;
        let about_list = options.follow_list(&world, checkpoint.as_ref())?;
        let mut hunt = search(&request, &options)?;
        if let Some(checkpoint) = &checkpoint {
            hunt = hunt.as_begun_in(checkpoint)?;
        }
        let seeds = if self.as_families { seeds.as_families() } else { seeds };

        let is_watched = self.out.is_none() && io::stdout().is_terminal();
        let format = match global.format {
            Format::Text if is_watched => HitFormat::Table,
            Format::Text => HitFormat::Seeds,
            Format::Csv => HitFormat::Csv,
            Format::Json => HitFormat::Json,
        };
        let writer = HitWriter::new(&hunt, format);
        let notices = [about_list.as_slice(), &hunt.notices(), writer.notice().as_slice()].concat();
        let mut sink = Sink::open(writer, self.out.as_deref(), out, checkpoint, &seeds)?;
        let seeds = seeds.after(sink.progress().cursor)?;

        notices.iter().for_each(output::notice);
        // JSON leaves its last line open, and a status line would be drawn into it.
        let is_json_shown = is_watched && global.format == Format::Json;
        let spinner = if is_json_shown { ProgressBar::hidden() } else { progress::spinner("") };
        let end = End { limit: self.limit, time: self.time };
        let mut status =
            Status::new(spinner, sink.progress(), self.shard, !request.has_families(), end);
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
            is_list: self.seeds.is_some(),
            as_families: self.as_families,
            families: self.families,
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

    fn is_list_piped(&self) -> bool {
        self.seeds.as_ref().is_some_and(|path| !path.is_file())
    }

    /// What a list says above its first seed. A pipe may be slow to give that, so meanwhile the
    /// results file is kept for this search, and its time runs.
    fn wait_for_list(&mut self, seeds: &mut Seeds) -> Result<ListedWorld> {
        let is_lockable = |out: &&Path| self.is_list_piped() && (out.is_file() || !out.exists());
        let _lock = self.out.as_deref().filter(is_lockable).map(Lock::take).transpose()?;
        let started = Instant::now();
        let world = seeds.listed_world(self.time.unwrap_or(Duration::MAX)).map_err(Error::from)?;
        self.time = self.time.map(|time| time.saturating_sub(started.elapsed()));
        Ok(world)
    }

    fn seeds(&self, checkpoint: Option<&Checkpoint>) -> Result<Seeds> {
        let start = match (&self.seeds, self.start) {
            (Some(path), _) => {
                return Ok(Seeds::list_in_column(crate::input::raw(path)?, self.column.clone())?);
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
    let ctrl_c = ctrl_c::Deferred::new();
    status.aside(|| sink.begin())?;
    while !ctrl_c.was_pressed() && !status.has_reached_end(sink.progress()) {
        match run.next().transpose().map_err(Error::from)? {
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
    Ok(ctrl_c.was_pressed())
}

/// Prints the command that confirms the hit with this seed and score.
fn suggest_check(hunt: &Hunt, (seed, score): (i64, Option<u32>), global: &Global) {
    let mut command = hunt.check_command(seed, score);
    for path in global.datapack.iter().map(|path| path.to_string_lossy()) {
        command += &format!(" --datapack {}", shlex::try_quote(&path).unwrap_or_default());
    }
    output::note(format_args!("this confirms the last hit:\n{command}"));
}
