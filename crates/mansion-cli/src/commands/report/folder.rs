//! The folder that a report goes into, which may hold other people's files too.
//!
//! Every file is drafted in full before the first is moved into place, so a full disk harms nothing.
//! While they move, the manifest knows the bytes of both reports, so that the run after a hard kill
//! can tell our files from others'.

use std::{
    fs::{self, File},
    io::{self, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use mansion_answer::{Error, ReportAnswer, ReportRequest};
use mansion_base::{
    files,
    wording::{counted, listed},
};
use rayon::prelude::*;

use super::{
    manifest::{self, Checksums, Manifest, Summing},
    signals::{self, Deferred},
    survey::Survey,
    turn::Turn,
};
use crate::output::{self, progress};

/// The draft of the manifest that stands while the files move.
const MIXED: &str = "mixed";

pub struct ReportFolder {
    path: PathBuf,
    /// The files that the new report will have.
    names: Vec<String>,
}

impl ReportFolder {
    /// Makes the folder, and finds out now if a report with files of these `names` can't go there.
    pub fn open(path: &Path, names: Vec<String>) -> Result<Self> {
        fs::create_dir_all(path).and_then(|()| files::check_writable(path)).map_err(|error| {
            anyhow!(
                "can't write to the folder {} ({}): choose another with --out",
                path.display(),
                error.kind()
            )
        })?;
        if Survey::of(path, &names).is_err() {
            // What is in the way may be another run's files, on their way in.
            let _turn = Turn::take(path, || Ok(()))?;
            Survey::of(path, &names)?;
        }
        Ok(Self { path: path.to_owned(), names })
    }

    /// Puts `report` in place of the earlier one.
    pub fn replace(&self, report: &ReportAnswer) -> Result<()> {
        let signal = Deferred::new()?;
        let outcome = self.replace_unless(&signal, report);
        signal.deliver()?;
        outcome
    }

    fn replace_unless(&self, signal: &Deferred, report: &ReportAnswer) -> Result<()> {
        let go_on = || {
            ensure!(!signal.was_sent(), Error::Stopped);
            Ok(())
        };
        let unchanged = || {
            format!("can't write the report to {}, which is left as it was", self.path.display())
        };
        let turn = Turn::take(&self.path, go_on).with_context(unchanged)?;
        let checksums = draft_files(&turn, report, signal).with_context(unchanged)?;
        go_on()?;

        let survey = Survey::of(&self.path, &self.names)?;
        let whole = || Manifest::whole(report.provenance(), checksums.clone());
        draft(&turn.draft(manifest::NAME), |out| whole().write(out)).with_context(unchanged)?;
        draft(&turn.draft(MIXED), |out| whole().replacing(survey.ours.clone()).write(out))
            .with_context(unchanged)?;
        for name in &self.names {
            fs::create_dir_all(files::folder_of(&self.path.join(name))).with_context(unchanged)?;
        }

        signals::ignore_hangups()?;
        self.move_in(&turn, &survey).with_context(|| {
            format!("can't put the report in {}: run the command again", self.path.display())
        })?;
        if !survey.changed.is_empty() {
            let names = listed(&survey.changed);
            output::note(format_args!("kept what has changed since the earlier report: {names}"));
        }
        Ok(())
    }

    fn move_in(&self, turn: &Turn, survey: &Survey) -> io::Result<()> {
        self.set_aside(&survey.doubtful)?;
        let manifest = self.path.join(manifest::NAME);
        fs::rename(turn.draft(MIXED), &manifest)?;
        files::sync_folder(&self.path);
        for name in &self.names {
            fs::rename(turn.draft(name), self.path.join(name))?;
        }
        for stale in survey.ours.keys().filter(|name| !self.names.contains(name)) {
            fs::remove_file(self.path.join(stale))?;
        }
        let mut folders = Vec::from_iter(
            (self.names.iter().chain(survey.ours.keys()).chain(&survey.doubtful))
                .filter_map(|name| Some(self.path.join(name.rsplit_once('/')?.0))),
        );
        folders.sort();
        folders.dedup();
        for folder in folders {
            files::sync_folder(&folder);
            // This succeeds only once a folder of ours is empty.
            _ = fs::remove_dir(folder);
        }
        fs::rename(turn.draft(manifest::NAME), &manifest)?;
        files::sync_folder(&self.path);
        Ok(())
    }

    /// Moves files that may be someone's work into a new folder.
    fn set_aside(&self, names: &[String]) -> io::Result<()> {
        if names.is_empty() {
            return Ok(());
        }
        let kept = tempfile::Builder::new().prefix("kept-").tempdir_in(&self.path)?.keep();
        for name in names {
            fs::create_dir_all(files::folder_of(&kept.join(name)))?;
            fs::rename(self.path.join(name), kept.join(name))?;
        }
        output::note(format_args!(
            "moved {} of the earlier report that may have been changed to {}",
            counted(names.len() as u64, "file"),
            kept.display()
        ));
        Ok(())
    }
}

/// Drafts every file of `report`. A `signal` cuts the long table of mansions short.
fn draft_files(turn: &Turn, report: &ReportAnswer, signal: &Deferred) -> io::Result<Checksums> {
    let drafted = report.files().par_iter().map(|file| {
        Ok((file.name.clone(), draft(&turn.draft(&file.name), |out| out.write_all(&file.bytes))?))
    });
    let mut checksums = drafted.collect::<io::Result<Checksums>>()?;
    if let Some(rows) = report.raw_rows() {
        let (name, bar) = (ReportRequest::RAW_TABLE, progress::bar(rows.get()));
        bar.set_message(name);
        let progress = |rows| {
            bar.inc(rows);
            if signal.was_sent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let checksum = draft(&turn.draft(name), |out| report.write_raw(out, progress).map(drop))?;
        checksums.insert(name.into(), checksum);
    }
    Ok(checksums)
}

/// Makes a file, sees it onto the disk, and gives its checksum.
fn draft(
    path: &Path,
    write: impl FnOnce(&mut Summing<&File>) -> io::Result<()>,
) -> io::Result<String> {
    let file = File::create_new(path)?;
    let mut out = Summing::new(&file);
    write(&mut out)?;
    file.sync_all()?;
    Ok(out.checksum())
}
