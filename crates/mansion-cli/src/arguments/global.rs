//! The options that every command takes.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use mansion_base::{Change, UnknownVersion, Version, wording};
use mansion_world::{DataPack, WorldType};

use super::number;
use crate::output::{self, Format};

const MOST_THREADS: u64 = 1024;

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// The Java Edition release that generated the land [default: the save's, else the newest]
    #[arg(long, global = true, value_name = "VERSION", value_parser = typed_version)]
    mc: Option<TypedVersion>,

    /// default, large-biomes or amplified [default: the save's, else default]
    #[arg(long, global = true, value_name = "TYPE", value_parser = world_type)]
    pub world_type: Option<WorldType>,

    /// A data pack's folder or zip, or one structure set file; later ones win
    #[arg(long, global = true, value_name = "PATH")]
    datapack: Vec<PathBuf>,

    /// How to write the answer
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    pub format: Format,

    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = number::within(1..=MOST_THREADS))]
    pub threads: Option<u64>,
}

#[derive(Clone, Copy)]
struct TypedVersion {
    version: Version,
    /// `1.21` is the line's first release, but players often mean a later one.
    is_bare: bool,
}

fn typed_version(text: &str) -> Result<TypedVersion, UnknownVersion> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    Ok(TypedVersion { version: text.parse()?, is_bare: numbers.count() == 2 })
}

fn world_type(text: &str) -> Result<WorldType, String> {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    // server.properties calls the default type `minecraft:normal`.
    let typed = letters(text).replace("minecraft", "").replace("normal", "default");
    let known = WorldType::ALL.iter().copied().find(|known| letters(known.id()) == typed);
    known.ok_or_else(|| {
        let names = wording::listed(WorldType::ALL.iter().map(|known| known.id()));
        format!("only {names} worlds are covered")
    })
}

impl Global {
    /// `--mc`, for a command about a world.
    pub fn world_version(&self) -> Option<Version> {
        use Change::*;
        self.version_warning_of(&[BadlandsFamily, PaleGarden, PaleGardenMansions, AlliumRoom])
    }

    /// The version, for a command about floor plans alone.
    pub fn plan_version(&self) -> Version {
        self.version_warning_of(&[Change::AlliumRoom]).unwrap_or(Version::NEWEST)
    }

    /// The version, for a command whose answer is the same in all.
    pub fn any_version(&self) -> Version {
        self.version_warning_of(&[]).unwrap_or(Version::NEWEST)
    }

    /// Warns if a bare version was typed whose line later got one of `changes`.
    fn version_warning_of(&self, changes: &[Change]) -> Option<Version> {
        let TypedVersion { version, is_bare } = self.mc?;
        let releases = changes.iter().map(|change| change.since());
        let later: Vec<_> = releases.filter(|since| since.line_start() == version).collect();
        if is_bare && !later.is_empty() {
            output::warn(format_args!(
                "{version} means the first release of its line, and mansions changed in {}: \
                 give the exact version if yours is later, or {version}.0 if it is not",
                wording::listed(later)
            ));
        }
        Some(version)
    }

    /// The packs of `--datapack`.
    pub fn packs(&self) -> Result<Vec<DataPack>> {
        Ok(self.datapack.iter().map(DataPack::open).collect::<Result<_, _>>()?)
    }
}
