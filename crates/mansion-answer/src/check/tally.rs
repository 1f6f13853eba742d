//! A summary of any number of checked mansions, in bounded memory.

use mansion_loot::Grade;

use crate::{Found, mansions::Decision};

/// How many mansions are listed before the rest are only counted.
const LISTED: usize = 10;

/// A mansion, and whether it is what the player is after.
#[derive(Clone, Copy)]
pub(super) struct Checked {
    pub found: Found,
    /// Unknown for a mere attempt, and for rooms or chests that we know nothing of.
    pub decision: Option<Decision>,
}

impl Checked {
    pub fn matches(&self) -> Option<bool> {
        self.decision.map(|decision| decision.matches)
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub total: u64,
    pub matching: u64,
    pub unknown: u64,
    /// The surest grade among those that match, and the least sure among the rest.
    grades: [Option<Grade>; 2],
    first_matches: Vec<Checked>,
    first_others: Vec<Checked>,
}

impl Tally {
    /// Mansions come nearest first.
    pub fn add(&mut self, checked: Checked) {
        let matches = checked.matches() == Some(true);
        self.total += 1;
        self.matching += u64::from(matches);
        self.unknown += u64::from(checked.decision.is_none());
        if let Some(Decision { matches, grade }) = checked.decision {
            let [of_yes, of_no] = &mut self.grades;
            match matches {
                true => *of_yes = Some(grade).max(*of_yes),
                false => *of_no = Some(grade.min(of_no.unwrap_or(grade))),
            }
        }
        let first = if matches { &mut self.first_matches } else { &mut self.first_others };
        if first.len() < LISTED {
            first.push(checked);
        }
    }

    /// Whether any matches, unless we can't tell.
    pub fn answer(&self) -> Option<bool> {
        (self.matching > 0 || self.unknown == 0).then_some(self.matching > 0)
    }

    /// How sure the chests and cells are that the [`answer`](Self::answer) rests on.
    pub fn grade(&self) -> Grade {
        self.grades[0].or(self.grades[1]).unwrap_or(Grade::Exact)
    }

    pub fn nearest_match(&self) -> Option<Found> {
        self.first_matches.first().map(|checked| checked.found)
    }

    /// The mansions for a short table, nearest first. Matches have the first claim on it.
    pub fn listed(&self) -> Vec<Checked> {
        let all = self.first_matches.iter().chain(&self.first_others);
        let mut listed: Vec<Checked> = all.take(LISTED).copied().collect();
        listed.sort_by_key(|checked| checked.found.distance);
        listed
    }
}

impl FromIterator<Checked> for Tally {
    fn from_iter<I: IntoIterator<Item = Checked>>(mansions: I) -> Self {
        let mut tally = Self::default();
        mansions.into_iter().for_each(|checked| tally.add(checked));
        tally
    }
}
