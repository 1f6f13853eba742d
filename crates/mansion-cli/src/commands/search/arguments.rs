//! The arguments of `mansion search`.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use mansion_answer::{Place, SearchRequest, input};
use mansion_search::{Checkpoint, ListColumn, Seeds, Shard};

use crate::{
    arguments::{Best, radius, within},
    output,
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
    pub(super) time: Option<Duration>,

    /// Stop after this many hits, counted across resumes [default: go on until Ctrl-C]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=u64::MAX))]
    pub(super) limit: Option<u64>,

    /// Begin with this seed's family, or at random [default: 0]
    #[arg(long, value_name = "N|random", allow_negative_numbers = true, value_parser = start)]
    start: Option<Start>,

    /// Stop after this many families, counted from the start and over all shards
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=1 << 48))]
    families: Option<u64>,

    /// Print up to this many seeds of each family [default: 1]
    #[arg(long, value_name = "N|all", value_parser = input::members, conflicts_with = Best::GROUP)]
    per_family: Option<u32>,

    /// Give up on a family after this many of its seeds [default: all, but before 1.18 an open-ended search moves on when a fresh family is cheaper]
    #[arg(long, value_name = "N|all", value_parser = input::members)]
    tries: Option<u32>,

    /// Add a column that counts each of these names, such as evoker,secret
    #[arg(long, value_name = "NAME,...")]
    show: Vec<String>,

    /// Filter this list of seeds instead, or standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "families"])]
    pub(super) seeds: Option<PathBuf>,

    /// The list's column that holds the seeds, by its name or its number from 1
    #[arg(long, value_name = "NAME_OR_NUMBER", requires = "seeds")]
    column: Option<ListColumn>,

    /// Take each seed of the list for its whole family, as in lists of 48-bit seeds
    #[arg(long, requires = "seeds")]
    pub(super) as_families: bool,

    /// Write the hits to this file, which must be new unless the search is resumed
    #[arg(long, value_name = "FILE")]
    pub(super) out: Option<PathBuf>,

    /// Save progress to this file every second, and resume from it
    #[arg(long, value_name = "FILE")]
    pub(super) checkpoint: Option<PathBuf>,

    /// Search only the Kth of N disjoint parts
    #[arg(long, value_name = "K/N", default_value_t = Shard::WHOLE)]
    pub(super) shard: Shard,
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

impl Search {
    pub(super) fn request(&self) -> Result<SearchRequest> {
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

    pub(super) fn seeds(&self, checkpoint: Option<&Checkpoint>) -> Result<Seeds> {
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
