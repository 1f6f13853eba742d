//! Where hits go, kept in step with the checkpoint: a hit is written before it is counted as done.

use std::{
    io::Write,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use mansion_answer::{HitWriter, Notice};
use mansion_search::{Checkpoint, Cursor, Hit, Progress, Record, ResultsFile, Seeds};

const SAVE_INTERVAL: Duration = Duration::from_secs(1);

pub struct Sink<W> {
    writer: HitWriter,
    file: Option<ResultsFile>,
    stdout: W,
    checkpoint: Option<Checkpoint>,
    progress: Progress,
    /// The hits of earlier runs that went to another standard output.
    hits_elsewhere: u64,
    saved: Instant,
    last_hit: Option<(i64, Option<u32>)>,
}

impl<W: Write> Sink<W> {
    /// Refuses files that belong to anything but this search of `seeds`.
    pub fn open(
        writer: HitWriter,
        path: Option<&Path>,
        stdout: W,
        mut checkpoint: Option<Checkpoint>,
        seeds: &Seeds,
    ) -> Result<Self> {
        let place = if path.is_some() { "in --out" } else { "on standard output" };
        let identity = writer.identity(seeds, place);
        let resumed = checkpoint.as_mut().map(|file| file.claim(identity)).transpose()?.flatten();
        let open = |path| match resumed {
            Some(progress) => {
                ResultsFile::resume(path, progress.results, writer.closer().as_bytes())
            }
            None => ResultsFile::create(path),
        };
        let (file, progress) = (path.map(open).transpose()?, resumed.unwrap_or_default());
        let hits_elsewhere = if file.is_some() { 0 } else { progress.hits };
        let record = checkpoint.as_ref().and_then(|file| file.records().last());
        Ok(Self {
            last_hit: record.map(|record| (record.seed, record.cursor.record())),
            writer,
            file,
            stdout,
            checkpoint,
            progress,
            hits_elsewhere,
            saved: Instant::now(),
        })
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The seed and score of this run's last hit, or else of the record that it resumed from.
    pub fn last_hit(&self) -> Option<(i64, Option<u32>)> {
        self.last_hit
    }

    /// Saves before anything is written, so that no results file is ever without its checkpoint.
    pub fn begin(&mut self) -> Result<()> {
        self.save()?;
        if self.progress.results.is_start() {
            self.write(&self.writer.opening())?;
        }
        Ok(())
    }

    pub fn add(&mut self, hit: &Hit) -> Result<()> {
        let is_first = self.progress.hits == self.hits_elsewhere;
        // Release 0.1 knew no height before 1.18, and may have been killed with this hit written.
        let without_height = || {
            let mut hit = *hit;
            hit.site.y = None;
            self.writer.row(&hit, is_first)
        };
        let was_written = self.file.as_mut().map(|file| file.skip(without_height)).transpose()?;
        if was_written != Some(true) {
            self.write(&self.writer.row(hit, is_first))?;
        }
        self.progress.hits += 1;
        self.progress.cursor = hit.cursor;
        self.last_hit = Some((hit.seed, hit.score));
        if let Some(checkpoint) = self.checkpoint.as_mut().filter(|_| hit.score.is_some()) {
            checkpoint.add_record(Record { seed: hit.seed, cursor: hit.cursor });
        }
        Ok(())
    }

    pub fn advance(&mut self, cursor: Cursor) -> Result<()> {
        self.progress.cursor = cursor;
        if self.saved.elapsed() >= SAVE_INTERVAL { self.save() } else { Ok(()) }
    }

    /// The checkpoint leaves the ending out, as a resumed search goes on in its place.
    pub fn finish(&mut self, warnings: &[Notice]) -> Result<()> {
        let ending = self.writer.ending(warnings);
        if let Some(file) = &mut self.file {
            file.close(ending.as_bytes())?;
            return self.save();
        }
        self.save()?;
        self.write(&ending)
    }

    fn write(&mut self, text: &str) -> Result<()> {
        match &mut self.file {
            Some(file) => Ok(file.append(text.as_bytes())?),
            None => (self.stdout.write_all(text.as_bytes()))
                .and_then(|()| self.stdout.flush())
                .context("can't write the hits"),
        }
    }

    fn save(&mut self) -> Result<()> {
        let Some(checkpoint) = &mut self.checkpoint else { return Ok(()) };
        if let Some(file) = &mut self.file {
            self.progress.results = file.sync()?;
        }
        self.saved = Instant::now();
        Ok(checkpoint.save(self.progress)?)
    }
}
