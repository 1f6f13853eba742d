//! Which files of a folder are ours: those that still have the bytes that we wrote.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use mansion_base::files;

use super::manifest::{self, Checksums, Manifest, Summing};

/// A file of format 1 was written before its manifest. A copy of the folder takes no longer.
const COPYING_TIME: Duration = Duration::from_secs(2);
/// More than any file of format 1 has.
const LARGEST_OF_FORMAT_1: u64 = 8 << 20;

/// What has become of the files of the earlier report.
#[derive(Default)]
pub struct Survey {
    pub ours: Checksums,
    /// Those that someone has changed.
    pub changed: Vec<String>,
    /// Those of format 1 that seem changed, which we can't know without their checksums.
    pub doubtful: Vec<String>,
}

impl Survey {
    /// Looks at `folder`, and fails if a report with files of these `names` can't go there.
    pub fn of(folder: &Path, names: &[String]) -> Result<Self> {
        let (manifest, mut survey) =
            (Manifest::read(&folder.join(manifest::NAME))?, Self::default());
        for name in &manifest.files {
            let sorted = survey.sort(folder, name, &manifest);
            sorted.with_context(|| format!("can't read {}", folder.join(name).display()))?;
        }
        names.iter().try_for_each(|name| survey.ensure_free(folder, name))?;
        Ok(survey)
    }

    fn sort(&mut self, folder: &Path, name: &str, manifest: &Manifest) -> io::Result<()> {
        let path = folder.join(name);
        if !path.symlink_metadata().is_ok_and(|file| file.is_file()) {
            return Ok(());
        }
        let mut bytes = Summing::new(io::sink());
        io::copy(&mut File::open(&path)?, &mut bytes)?;
        let checksum = bytes.checksum();
        match manifest.format {
            1 if !seems_of_format_1(&path, folder)? => self.doubtful.push(name.into()),
            2.. if !manifest.vouches_for(name, &checksum) => self.changed.push(name.into()),
            _ => _ = self.ours.insert(name.into(), checksum),
        }
        Ok(())
    }

    fn ensure_free(&self, folder: &Path, name: &String) -> Result<()> {
        let path = folder.join(name);
        let parent = files::folder_of(&path);
        if parent.symlink_metadata().is_ok() && !parent.is_dir() {
            bail!(in_the_way(parent, NOT_OURS));
        }
        if self.changed.contains(name) {
            bail!(in_the_way(&path, "has changed since a report wrote it"));
        }
        let can_go = self.ours.contains_key(name) || self.doubtful.contains(name);
        if path.symlink_metadata().is_ok() && !can_go {
            bail!(in_the_way(&path, NOT_OURS));
        }
        Ok(())
    }
}

pub const NOT_OURS: &str = "no report of ours wrote it";

pub fn in_the_way(path: &Path, reason: &str) -> String {
    let path = path.display();
    format!("{path} is in the way, and {reason}: move it, or choose another folder with --out")
}

/// Whether the file looks as 0.1.0 wrote it, and has not been saved since.
fn seems_of_format_1(path: &Path, folder: &Path) -> io::Result<bool> {
    let written = fs::metadata(folder.join(manifest::NAME))?.modified()?;
    let is_newer = fs::metadata(path)?.modified()? > written + COPYING_TIME;
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_OF_FORMAT_1).read_to_end(&mut bytes)?;
    let text = || String::from_utf8_lossy(&bytes);
    let has_our_look = match path.extension().and_then(|ending| ending.to_str()) {
        Some("png") => mansion_plot::is_as_drawn(&bytes),
        Some("html") => text().contains("Made by <code>mansion report</code>"),
        Some("csv") => text().lines().next().is_some_and(|header| header.contains(",mansions,")),
        _ => false,
    };
    Ok(has_our_look && !is_newer)
}
