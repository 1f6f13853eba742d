//! A world's mansions, the best first.

use mansion_base::{
    text,
    wording::{Setting, grouped},
};
use mansion_query::Goal;

use crate::{Found, Notice, mansions::Mansions, show::Show};

/// A ranking holds its mansions in memory, so it keeps only so many of the best.
const MOST_RANKED: u64 = 100_000;

/// The best mansions for a goal. Of equals the nearer comes first, and unknown scores come last.
pub(super) struct Ranked {
    pub goal: Goal,
    pub best: Vec<Found>,
    /// Says so if there were more than we keep, and more were wanted.
    pub notice: Option<Notice>,
}

impl Ranked {
    pub fn new(mansions: &Mansions<'_>, goal: Goal, count: Option<u64>) -> Self {
        let wanted = count.unwrap_or(u64::MAX);
        let kept = wanted.min(MOST_RANKED) as usize;
        let keep_best = |scored: &mut Vec<(Option<u32>, Found)>| {
            scored.sort_by(|(a, _), (b, _)| match (a, b) {
                (Some(a), Some(b)) => goal.rank(*a, *b),
                _ => a.is_none().cmp(&b.is_none()),
            });
            scored.truncate(kept);
        };
        let (scorer, mut scored, mut total) = (Show::default().scoring(goal), Vec::new(), 0);
        for found in mansions.iter() {
            scored.push((scorer.counts(&mansions.world, &found.site).first(), found));
            total += 1;
            if scored.len() > 2 * kept {
                keep_best(&mut scored);
            }
        }
        keep_best(&mut scored);
        let notice = (total.min(wanted) > MOST_RANKED).then(|| {
            let [kept, total] = [MOST_RANKED, total].map(grouped);
            let fact = format!("only the best {kept} of {total} mansions are listed");
            Notice::warning(text![fact, ": for all of them, count with ", Setting::Show])
        });
        Self { goal, best: scored.into_iter().map(|(_, found)| found).collect(), notice }
    }
}
