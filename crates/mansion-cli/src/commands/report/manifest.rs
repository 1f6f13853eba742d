//! `mansion-report.json`: what a report is, and the bytes of each file that it wrote.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, BufReader, Write},
    path::{Component, Path},
};

use anyhow::{Context, Result, ensure};
use mansion_answer::Provenance;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub const NAME: &str = "mansion-report.json";
/// Format 1 has the files' names, and no checksums.
pub const FORMAT: u32 = 2;

/// The SHA-256 of files, by their paths in the report.
pub type Checksums = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    #[serde(flatten, skip_deserializing)]
    provenance: Option<Provenance>,
    /// Whether this report was being put in the place of another, so that a file may be of either.
    #[serde(default)]
    mixed: bool,
    pub files: BTreeSet<String>,
    #[serde(default)]
    sha256: Checksums,
    /// Those of the other report, while they are mixed.
    #[serde(default, skip_serializing_if = "Checksums::is_empty")]
    earlier_sha256: Checksums,
}

impl Manifest {
    /// The manifest of a whole report.
    pub fn whole(provenance: Provenance, sha256: Checksums) -> Self {
        let (files, provenance) = (sha256.keys().cloned().collect(), Some(provenance));
        Self { format: FORMAT, provenance, files, sha256, ..Self::default() }
    }

    /// The same while its files take the place of `earlier` ones.
    pub fn replacing(mut self, earlier: Checksums) -> Self {
        self.files.extend(earlier.keys().cloned());
        Self { mixed: true, earlier_sha256: earlier, ..self }
    }

    /// The manifest at `path`, or one without files if there is none.
    pub fn read(path: &Path) -> Result<Self> {
        let Ok(file) = path.symlink_metadata() else { return Ok(Self::default()) };
        let advice = || {
            format!(
                "{} is not a list of files that this release can use: choose another folder with --out",
                path.display()
            )
        };
        ensure!(file.is_file(), advice());
        let reader = BufReader::new(crate::input::open(path)?);
        let manifest: Self = serde_json::from_reader(reader).with_context(advice)?;
        let stays_inside = |name: &String| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        ensure!(manifest.format <= FORMAT && manifest.files.iter().all(stays_inside), advice());
        Ok(manifest)
    }

    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string_pretty(self)?)
    }

    /// Whether we wrote a file of this `name` with this `checksum`.
    pub fn vouches_for(&self, name: &str, checksum: &String) -> bool {
        [&self.sha256, &self.earlier_sha256].iter().any(|sums| sums.get(name) == Some(checksum))
    }
}

/// A writer that takes the checksum of what passes through it.
pub struct Summing<W>(W, Sha256);

impl<W> Summing<W> {
    pub fn new(out: W) -> Self {
        Self(out, Sha256::new())
    }

    pub fn checksum(self) -> String {
        self.1.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl<W: Write> Write for Summing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|&written| self.1.update(&bytes[..written]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
