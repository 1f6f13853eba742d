//! How likely a query is to be met.

use std::{num::NonZeroU64, ops::Range};

use mansion_layout::Edition;
use mansion_query::AnyQuery;
use rayon::prelude::*;

use crate::{chance::Chance, distribution::Distribution, sampling::Sample};

/// How many mansions are sifted at a time.
const SHARE: usize = 4096;

/// How likely a mansion is to match a query.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance. A sampled 0 means only that the sample had no such mansion.
    pub chance: Chance,
    /// Why no mansion can match, if that is proved.
    pub obstacle: Option<String>,
}

impl Odds {
    /// How many mansions [`odds`] samples. Bedrock Edition's take several times as long to make.
    pub const fn default_sample_size(edition: Edition) -> NonZeroU64 {
        match edition {
            Edition::Java => NonZeroU64::new(5_000_000).unwrap(),
            Edition::Bedrock => NonZeroU64::new(1_000_000).unwrap(),
        }
    }

    fn never(obstacle: String) -> Self {
        Self { chance: Chance::new(0.0, None), obstacle: Some(obstacle) }
    }
}

/// The odds of `query`: exact if all its terms count the same part of the floor plan, and otherwise
/// sampled. Loot is always sampled, from each mansion's own world seed and chunk, whatever its
/// grade. So is everything in an edition that [has no exact sums](crate::has_exact_sums).
pub fn odds(query: &impl AsRef<AnyQuery>) -> Odds {
    let mansions = Odds::default_sample_size(query.as_ref().version().edition());
    odds_with_sample(query, Sample::new(0), mansions)
}

/// Like [`odds`], with the first `mansions` of `sample` for a query that must be sampled.
pub fn odds_with_sample(
    query: &impl AsRef<AnyQuery>,
    sample: Sample,
    mansions: NonZeroU64,
) -> Odds {
    let query = query.as_ref();
    if let Some(obstacle) = query.obstacle() {
        return Odds::never(obstacle);
    }
    let (terms, needs_loot) = (query.terms(), query.needs_loot());
    let sample = sample.in_edition(query.version().edition());
    if !needs_loot
        && terms.iter().all(|term| term.counts_like(terms[0]))
        && let Some(counts) = Distribution::exact(terms[0].subject, terms[0].floor, query.version())
    {
        return match counts.of_counts(|count| query.holds_with(|_| count as u32)) {
            chance if chance.probability() > 0.0 => Odds { chance, obstacle: None },
            _ => Odds::never(format!("no floor plan has `{query}`")),
        };
    }
    // One part for each thread, as a sieve learns its bounds anew.
    let (all, threads) = (mansions.get(), rayon::current_num_threads());
    let part = |thread: usize| {
        let starts = (0..all).step_by(SHARE).skip(thread).step_by(threads);
        count_matches(query, sample, starts.map(|start| start..all.min(start + SHARE as u64)))
    };
    let hits: usize = (0..threads).into_par_iter().map(part).sum();
    Odds { chance: Chance::new(hits as f64, Some(mansions.get())), obstacle: None }
}

/// How many of the mansions of `sample` in these `shares` match.
fn count_matches(
    query: &AnyQuery,
    sample: Sample,
    shares: impl Iterator<Item = Range<u64>>,
) -> usize {
    let has_the_loot = |&index: &u64| {
        let (seed, chunk) = sample.mansion(index);
        query.candidate(seed, chunk).is_some_and(|it| it.matches(seed))
    };
    if !query.names_rooms() {
        return shares.flatten().filter(has_the_loot).count();
    }
    let mut sieve = query.sieve();
    let in_share = |share: Range<u64>| {
        let seeds = sample.layout_seeds(share.clone());
        let indices = sieve.sift(&seeds).iter().map(|&place| share.start + place as u64);
        indices.filter(|index| !query.needs_loot() || has_the_loot(index)).count()
    };
    shares.map(in_share).sum()
}
