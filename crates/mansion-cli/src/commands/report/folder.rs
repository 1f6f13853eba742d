//! The folder that a report goes into, which may hold other people's files too.
//!
//! A manifest lists the files that we wrote. Only those are ever replaced or removed.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use mansion_answer::{Edition, ReportFile, Version};
use mansion_base::files::{self, Existing};
use mansion_stats::REPORT_FORMAT;
use serde::{Deserialize, Serialize};

const MANIFEST: &str = "mansion-report.json";
/// The new report is put together in a folder with this prefix, then moved into place.
const STAGING: &str = ".mansion-staging-";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    /// Missing for Java Edition.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<String>,
    version: String,
    files: BTreeSet<String>,
}

pub struct ReportFolder {
    path: PathBuf,
    /// The files of our earlier report.
    ours: BTreeSet<String>,
}

impl ReportFolder {
    /// Makes the folder, and finds out now if a report with files of these `names` can't go there.
    pub fn open<'a>(path: &Path, names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        fs::create_dir_all(path).and_then(|()| files::check_writable(path)).map_err(|error| {
            anyhow::anyhow!(
                "can't write to the folder {} ({}): choose another with --out",
                path.display(),
                error.kind()
            )
        })?;
        let folder = Self { path: path.to_owned(), ours: earlier_files(&path.join(MANIFEST))? };
        folder.ensure_free(names)?;
        Ok(folder)
    }

    fn ensure_free<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Result<()> {
        for name in names {
            let path = self.path.join(name);
            let is_taken = path
                .symlink_metadata()
                .is_ok_and(|file| !file.is_file() || !self.ours.contains(name));
            let parent = files::folder_of(&path);
            let obstacle = if parent.exists() && !parent.is_dir() {
                Some(parent)
            } else {
                is_taken.then_some(&*path)
            };
            if let Some(obstacle) = obstacle {
                bail!(
                    "{} is in the way, and no report of ours wrote it: move it, or choose another folder with --out",
                    obstacle.display()
                );
            }
        }
        Ok(())
    }

    /// Puts `files` in place of the earlier report, which stays whole until all are written.
    pub fn replace(self, files: &[ReportFile], version: Version) -> Result<()> {
        let names: BTreeSet<String> = files.iter().map(|file| file.name.clone()).collect();
        self.ensure_free(names.iter().map(String::as_str))?;
        // What is left takes milliseconds, and stopping in it would mix two reports.
        ctrlc::set_handler(|| {})?;
        let context = || format!("can't write the report to {}", self.path.display());
        let staging = self.stage(files).with_context(context)?;

        // Should the program be killed in between, the next run still knows all of our files.
        self.write_manifest(&self.ours | &names, version)?;
        self.move_in(staging.path(), &names).with_context(context)?;
        self.write_manifest(names, version)
    }

    fn stage(&self, files: &[ReportFile]) -> io::Result<tempfile::TempDir> {
        for entry in fs::read_dir(&self.path)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(STAGING) {
                fs::remove_dir_all(entry.path())?;
            }
        }
        let staging = tempfile::Builder::new().prefix(STAGING).tempdir_in(&self.path)?;
        for file in files {
            let path = staging.path().join(&file.name);
            fs::create_dir_all(files::folder_of(&path))?;
            fs::create_dir_all(files::folder_of(&self.path.join(&file.name)))?;
            fs::write(path, &file.bytes)?;
        }
        Ok(staging)
    }

    fn move_in(&self, staging: &Path, names: &BTreeSet<String>) -> io::Result<()> {
        for name in names {
            fs::rename(staging.join(name), self.path.join(name))?;
        }
        for stale in self
            .ours
            .difference(names)
            .map(|name| self.path.join(name))
            .filter(|path| path.is_file())
        {
            fs::remove_file(&stale)?;
            // This succeeds only once a folder of ours is empty.
            _ = fs::remove_dir(files::folder_of(&stale));
        }
        Ok(())
    }

    fn write_manifest(&self, files: BTreeSet<String>, version: Version) -> Result<()> {
        let edition = (version.edition() != Edition::Java).then(|| version.edition().id().into());
        let manifest =
            Manifest { format: REPORT_FORMAT, edition, version: version.to_string(), files };
        let text = serde_json::to_string_pretty(&manifest)? + "\n";
        let path = self.path.join(MANIFEST);
        files::write_atomically(&path, text.as_bytes(), Existing::Replace)
            .with_context(|| format!("can't write {}", path.display()))
    }
}

fn earlier_files(manifest: &Path) -> Result<BTreeSet<String>> {
    if !manifest.exists() {
        return Ok(BTreeSet::new());
    }
    let advice = || {
        format!(
            "{} is not a list of files that this release can use: choose another folder with --out",
            manifest.display()
        )
    };
    let reader = io::BufReader::new(crate::input::open(manifest)?);
    let Manifest { format, files, .. } = serde_json::from_reader(reader).with_context(advice)?;
    let stays_inside = |name: &String| {
        Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
    };
    ensure!(format <= REPORT_FORMAT && files.iter().all(stays_inside), advice());
    Ok(files)
}
