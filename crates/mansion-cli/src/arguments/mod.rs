//! The command line.

mod choice;
mod global;
mod ranking;
mod tips;

use std::{ffi::OsString, ops::RangeInclusive};

use clap::{CommandFactory, Parser};
use mansion_answer::{Error, Place, input};

pub use self::{
    choice::{Around, Chosen, radius},
    global::Global,
    ranking::Best,
};
use crate::commands::Command;

/// Woodland mansions of Minecraft, Java and Bedrock: floor plans, lava rooms, odds and seeds.
#[derive(Parser)]
#[command(
    name = "mansion",
    bin_name = "mansion",
    version,
    max_term_width = 100,
    after_help = "Examples:
  mansion 1234                          Has the nearest mansion of seed 1234 a lava room?
  mansion plan saves/MyWorld --out plan.png
  mansion odds \"lava and obsidian\""
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub global: Global,
}

/// Reads the command line, or exits with help or an error.
pub fn parse(words: impl Iterator<Item = OsString>) -> Arguments {
    let mut words = with_places_joined(with_seed_joined(words.collect()));
    if lacks_a_command(&words) {
        words.insert(1, "check".into());
    }
    Arguments::try_parse_from(words).unwrap_or_else(|error| tips::with_tip(error).exit())
}

/// A parser for clap of the whole numbers in `range`.
pub fn within(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Error> + Clone {
    move |text| input::number(text, range.clone())
}

/// Lets a pasted `Seed: [1]` or `Seed: 1` work without quotes.
fn with_seed_joined(words: Vec<OsString>) -> Vec<OsString> {
    let belong_together = |label: &OsString, number: &OsString| {
        let number = number.to_string_lossy();
        label.to_string_lossy().ends_with(':')
            && (number.starts_with('[') || number.parse::<i64>().is_ok())
    };
    words.chunk_by(belong_together).map(|group| group.join(" ".as_ref())).collect()
}

/// Lets `--at -1044 1969` and a pasted F3+C line work without quotes.
fn with_places_joined(words: Vec<OsString>) -> Vec<OsString> {
    let mut words = words.into_iter().peekable();
    let mut joined = Vec::new();
    while let Some(word) = words.next() {
        let takes_place = ["--at", "--near", "--chunk", "--door"].iter().any(|flag| word == *flag);
        joined.push(word);
        let is_value = |word: &OsString| takes_place && !word.to_string_lossy().starts_with("--");
        let Some(mut value) = words.next_if(is_value) else { continue };
        if value.to_string_lossy().parse::<Place>().is_err() {
            while let Some(more) = words.next_if(is_value) {
                value.push(" ");
                value.push(more);
            }
        }
        joined.push(value);
    }
    joined
}

/// Whether the words name no command, not even a misspelt one, so that `mansion SEED` is meant.
fn lacks_a_command(words: &[OsString]) -> bool {
    let mut root = Arguments::command();
    root.build();
    let takes_value = |word: &str| {
        let named = |argument: &&clap::Arg| {
            argument.get_long().is_some() && argument.get_long() == word.strip_prefix("--")
        };
        root.get_arguments().find(named).map(|argument| argument.get_action().takes_values())
    };
    let mut words = words.iter().skip(1).map(|word| word.to_string_lossy());
    while let Some(word) = words.next() {
        match takes_value(word.split('=').next().unwrap_or_default()) {
            Some(true) if word.contains('=') => {}
            Some(true) => _ = words.next(),
            Some(false) => return false,
            None if ["-h", "-V"].contains(&&*word) => return false,
            None => {
                let is_like = |command: &clap::Command| {
                    // `lost`, `root` and `cuties` are likelier to be seeds than slips.
                    let slips = usize::from(!["loot", "cities"].contains(&command.get_name()));
                    strsim::damerau_levenshtein(command.get_name(), &word.to_lowercase()) <= slips
                };
                return !root.get_subcommands().any(is_like);
            }
        }
    }
    false
}
