//! `mansion search`: which seeds have such a mansion.

mod arguments;
mod ctrl_c;
mod sink;
mod status;

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use mansion_answer::{Error, HitFormat, HitWriter, Hunt, search};
use mansion_base::{files, wording::counted};
use mansion_search::{Checkpoint, Event, ListedWorld, Lock, Run, Seeds};

pub use self::arguments::Search;
use self::{
    ctrl_c::INTERRUPTED,
    sink::Sink,
    status::{End, Status},
};
use crate::{
    arguments::Global,
    output::{self, Format, progress},
    threads,
};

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
