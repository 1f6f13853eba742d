//! The options that every command takes.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use mansion_answer::{DataPack, Edition, Options, VersionName, WorldType, input};

use super::within;
use crate::output::Format;

const MOST_THREADS: u64 = 1024;

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// java, or bedrock on phones and consoles [default: the save's, else java]
    #[arg(long, global = true, value_name = "NAME")]
    edition: Option<Edition>,

    /// The release that generated the land [default: the save's, else the newest]
    #[arg(long, global = true, value_name = "VERSION")]
    mc: Option<VersionName>,

    /// default, large-biomes or amplified [default: the save's, else default]
    #[arg(long, global = true, value_name = "TYPE", value_parser = input::world_type)]
    world_type: Option<WorldType>,

    /// A data pack's folder or zip, or one structure set file; later ones win
    #[arg(long, global = true, value_name = "PATH")]
    pub datapack: Vec<PathBuf>,

    /// The mansions' salt, where a server has changed it [default: the packs' or spigot.yml's]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = input::salt)]
    salt: Option<i32>,

    /// How to write the answer
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    pub format: Format,

    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = within(1..=MOST_THREADS))]
    pub threads: Option<u64>,
}

impl Global {
    /// Opens the packs, so that a wrong path is an error in every command.
    pub fn options(&self) -> Result<Options> {
        let packs = self.datapack.iter().map(DataPack::open).collect::<Result<_, _>>()?;
        let Self { edition, world_type, salt, .. } = *self;
        Ok(Options { edition, release: self.mc.clone(), world_type, packs, salt })
    }
}
