//! Asking for the mansion with the most or the fewest of something.

use mansion_base::{
    Version, text,
    wording::{Setting, Text},
};
use mansion_query::{Count, Extreme, Goal, Subject};

use crate::{Error, Notice, mansions::Wanted};

/// The title of the column and field that has the count.
pub(crate) const SCORE: &str = "score";

/// What makes one mansion better than another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// Whether more is better, or less.
    pub extreme: Extreme,
    /// A name from queries, perhaps with a floor, such as `secret@3`.
    pub name: String,
}

impl Ranking {
    /// Reads the name, and refuses the most of what no `wanted` mansion has.
    pub(crate) fn goal(&self, wanted: &Wanted, version: Version) -> Result<Goal, Error> {
        let goal = Goal { extreme: self.extreme, count: Count::parse(&self.name, version)? };
        if goal.extreme == Extreme::Most {
            Wanted::new(wanted.query().and(goal.having_any()))?;
        }
        Ok(goal)
    }
}

/// ``the most `secret` ``.
pub(crate) fn superlative(goal: Goal) -> Text {
    format!("the {} `{}`", goal.extreme, goal.count).into()
}

/// A warning for whoever hopes that the most `mansion` are many mansions.
pub(crate) fn about_counting_mansions(goal: Goal) -> Option<Notice> {
    let advice = "each mansion is scored alone, so `mansion` is 1: to ask for several, give ";
    (goal.count.subject() == Subject::Mansion && goal.count.floor().is_none())
        .then(|| Notice::warning(text![advice, Setting::AtLeast]))
}
