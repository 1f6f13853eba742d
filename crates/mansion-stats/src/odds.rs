//! How likely a query is to be met.

use std::num::NonZeroU64;

use mansion_layout::{Edition, Floor, Version};
use mansion_query::{AnyQuery, Subject, Term};
use rayon::prelude::*;

use crate::{
    chance::Chance,
    exact::{self, BEYOND_ANY_COUNT, Coverage, Question, Solution, has_exact_sums},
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
/// grade. So is everything in an edition that [has no exact sums](has_exact_sums).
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
    let edition = query.version().edition();
    let sample = sample.in_edition(edition);
    let counts_one_thing = terms.iter().all(|term| term.counts_like(terms[0]));
    if has_exact_sums(edition) && !needs_loot && counts_one_thing {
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
    Odds { chance: Chance::new(hits as f64, Some(mansions.get())), obstacle: None }
}

fn exact_odds(query: &AnyQuery, term: Term) -> Odds {
    let largest_number = query.terms().into_iter().map(|term| term.number as usize).max();
    let cap = largest_number.unwrap_or(0).min(BEYOND_ANY_COUNT) + 1;
    let solution = solve(&[term.subject], query.version(), cap);
    let counts = (0..).zip(chances(&solution, 0, term.subject.counted_on(term.floor)));
    let met = counts.filter(|&(count, _)| query.holds_with(|_| count));
    match met.map(|(_, chance)| chance).sum() {
        0.0 => Odds::never(format!("no floor plan has `{query}`")),
        probability => Odds { chance: Chance::new(probability, None), obstacle: None },
    }
}

/// Counts each of `subjects` in every floor plan. Counts from `cap` upwards are not told apart.
fn solve(subjects: &[Subject], version: Version, cap: usize) -> Solution {
    let question = |&subject: &Subject| {
        Question::new(version, cap, |template| subject.count_in(template, version))
            .with_outlines(|cells| subject.count_in_outline(cells))
    };
    let questions = Vec::from_iter(subjects.iter().map(question));
    exact::solve(&exact::lower_grids(), &questions, Coverage::Skipped)
}

/// The chances of the counts from 0 up, for the subject with this `number`.
fn chances(solution: &Solution, number: usize, floor: Option<Floor>) -> &[f64] {
    solution.counts[number][floor.map_or(3, Floor::index)].chances()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_rows_of_the_table_of_ranges_are_those_of_the_exact_sums() {
        assert_ranges_of(&[Subject::Secret, Subject::Cells, Subject::Mansion]);
    }

    #[test]
    #[ignore = "takes 20 s of CPU: run it when the layout rules or the catalogue change"]
    fn the_whole_table_of_ranges_is_that_of_the_exact_sums() {
        assert_ranges_of(&Vec::from_iter(Subject::all()));
    }

    /// If this fails, its message has the right rows for the queries' `ranges.csv`.
    fn assert_ranges_of(subjects: &[Subject]) {
        // The templates of a pool are equally likely, so one stands for them all.
        let stand_in = |subject| match subject {
            Subject::Room(template) => {
                Subject::Room(template.pool().templates(Version::NEWEST).next().unwrap())
            }
            _ => subject,
        };
        let asked = Vec::from_iter(subjects.iter().copied().filter(|&it| stand_in(it) == it));
        let solution = solve(&asked, Version::NEWEST, BEYOND_ANY_COUNT);

        let (mut table, mut agrees) = (String::new(), true);
        for &subject in subjects {
            let number = asked.iter().position(|&other| other == stand_in(subject)).unwrap();
            table += &format!("\n{}", subject.name());
            for floor in [None].into_iter().chain(Floor::ALL.map(Some)) {
                let chances = chances(&solution, number, subject.counted_on(floor));
                let least = chances.iter().position(|&chance| chance > 0.0).unwrap() as u32;
                let most = chances.iter().rposition(|&chance| chance > 0.0).unwrap() as u32;
                table += &format!(",{least},{most}");
                agrees &= subject.range(floor) == (least..=most);
            }
        }
        assert!(agrees, "{table}");
    }
}
