//! How likely a query is to be met.

use std::num::NonZeroU64;

use mansion_layout::{Floor, Template};
use mansion_query::{AnyQuery, Subject, Term};
use rayon::prelude::*;

use crate::{
    chance::Chance,
    exact::{self, BEYOND_ANY_COUNT, Coverage, Question},
    sampling::Sample,
};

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
    /// How many mansions [`odds`] samples.
    pub const DEFAULT_SAMPLE_SIZE: NonZeroU64 = NonZeroU64::new(5_000_000).unwrap();

    fn never(obstacle: String) -> Self {
        Self { chance: Chance::new(0.0, None), obstacle: Some(obstacle) }
    }
}

/// The odds of `query`: exact if all its terms count the same part of the floor plan, and otherwise
/// sampled. Loot is always sampled, from each mansion's own world seed and chunk, whatever its
/// grade.
pub fn odds(query: &impl AsRef<AnyQuery>) -> Odds {
    odds_with_sample(query, Sample::new(0), Odds::DEFAULT_SAMPLE_SIZE)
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
    if !needs_loot && terms.iter().all(|term| term.counts_like(terms[0])) {
        return exact_odds(query, *terms[0]);
    }
    let indices = (0..mansions.get()).into_par_iter();
    let hits = if needs_loot {
        let mansions = indices.map(|index| sample.mansion(index));
        mansions
            .filter(|&(seed, chunk)| {
                query.candidate(seed, chunk).is_some_and(|it| it.matches(seed))
            })
            .count()
    } else {
        indices.filter(|&index| query.may_accept(sample.layout_seed(index))).count()
    };
    match (hits == 0).then(|| beyond_reach(query)).flatten() {
        Some(obstacle) => Odds::never(obstacle),
        None => Odds { chance: Chance::new(hits as f64, Some(mansions.get())), obstacle: None },
    }
}

/// Why no mansion can match `query`, if that can be proved. This finds more than
/// [`AnyQuery::obstacle`], such as too many lava rooms, and is quick for a query that is often met.
pub fn obstacle(query: &impl AsRef<AnyQuery>) -> Option<String> {
    const GLANCE: u64 = 20_000;
    let (query, sample) = (query.as_ref(), Sample::new(0));
    let is_met = || (0..GLANCE).any(|index| query.may_accept(sample.layout_seed(index)));
    query.obstacle().or_else(|| if is_met() { None } else { beyond_reach(query) })
}

/// For each term, the chances of its counts from 0 up. The last stands for all larger ones if it
/// lies beyond every number that the query compares that count with.
fn distributions(query: &AnyQuery, terms: &[Term]) -> Vec<Vec<f64>> {
    let version = query.version();
    let question = |term: &Term| {
        let numbers = query.plan_terms().into_iter().filter(|other| term.counts_like(other));
        let cap =
            numbers.map(|other| other.number as usize).max().unwrap_or(0).min(BEYOND_ANY_COUNT);
        Question::new(version, cap + 1, |template: Template| match term.subject {
            Subject::Floors => template.is_staircase().into(),
            subject => subject.count_in(template, version),
        })
    };
    let solution = exact::solve(
        &exact::lower_grids(),
        &terms.iter().map(question).collect::<Vec<_>>(),
        Coverage::Skipped,
    );
    let chances = terms.iter().zip(solution.counts).map(|(term, places)| {
        let lower_floors: &[f64] = if term.subject == Subject::Floors { &[0.0; 2] } else { &[] };
        [lower_floors, places[term.floor.map_or(3, Floor::index)].chances()].concat()
    });
    chances.collect()
}

fn largest_count(term: &Term, chances: &[f64]) -> u32 {
    let largest = chances.iter().rposition(|&chance| chance > 0.0).unwrap_or(0) as u32;
    if largest > term.number { u32::MAX } else { largest }
}

fn exact_odds(query: &AnyQuery, term: Term) -> Odds {
    let chances = distributions(query, &[term]).concat();
    let met = (0..).zip(&chances).filter(|&(count, _)| query.holds_with(|_| count));
    let probability: f64 = met.map(|(_, chance)| chance).sum();
    if probability > 0.0 {
        return Odds { chance: Chance::new(probability, None), obstacle: None };
    }
    let obstacle = query.obstacle_given(&|term| largest_count(term, &chances));
    Odds::never(obstacle.unwrap_or_else(|| format!("no floor plan has `{query}`")))
}

/// Looks for a term that asks for more than any mansion has.
fn beyond_reach(query: &AnyQuery) -> Option<String> {
    /// Each costs a fraction of a second.
    const MOST_TERMS: usize = 8;
    let mut terms: Vec<Term> = Vec::new();
    for term in query.plan_terms().into_iter().filter(|term| term.number > 1 || !term.holds(1)) {
        if terms.len() < MOST_TERMS && !terms.iter().any(|known| known.counts_like(term)) {
            terms.push(*term);
        }
    }
    if terms.is_empty() {
        return None;
    }
    let chances = distributions(query, &terms);
    query.obstacle_given(&|term| {
        let known = terms.iter().zip(&chances).find(|(known, _)| known.counts_like(term));
        known.map_or(u32::MAX, |(_, chances)| largest_count(term, chances))
    })
}
