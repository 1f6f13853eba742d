//! A count that is to be as high or as low as can be found.

use std::{cmp::Ordering, fmt};

use mansion_layout::Mansion;
use mansion_loot::{Grade, Loot};

use crate::{
    count::Count,
    term::{Comparison, Term},
};

/// Which end of a count is the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    /// The higher, the better.
    Most,
    /// The lower, the better.
    Fewest,
}

/// A count by which mansions are ranked. It displays as `most secret` or `fewest evoker@3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Which end is better.
    pub extreme: Extreme,
    /// What is counted. A mansion's number is its *score*.
    pub count: Count,
}

impl Goal {
    /// Orders two scores, the better one first.
    pub fn rank(&self, score: u32, other: u32) -> Ordering {
        match self.extreme {
            Extreme::Most => other.cmp(&score),
            Extreme::Fewest => score.cmp(&other),
        }
    }

    /// Whether `score` is better than the `record`. Any score is, while there is none.
    pub fn beats(&self, score: u32, record: Option<u32>) -> bool {
        record.is_none_or(|record| self.rank(score, record).is_lt())
    }

    /// The term for a mansion with this `score` or a better one.
    pub const fn reaching(&self, score: u32) -> Term {
        match self.extreme {
            Extreme::Most => self.term(Comparison::AtLeast, score),
            Extreme::Fewest => self.term(Comparison::AtMost, score),
        }
    }

    /// The term for a mansion with a better score than `record`.
    pub const fn beating(&self, record: u32) -> Term {
        match self.extreme {
            Extreme::Most => self.term(Comparison::Greater, record),
            Extreme::Fewest => self.term(Comparison::Less, record),
        }
    }

    /// The term for a mansion that has any of what is counted.
    pub const fn having_any(&self) -> Term {
        self.term(Comparison::AtLeast, 1)
    }

    const fn term(&self, comparison: Comparison, number: u32) -> Term {
        Term { subject: self.count.subject, floor: self.count.floor, comparison, number }
    }

    /// The score that `mansion` reaches whatever its doubtful chests and uncertain cells hold.
    pub fn sure_score(&self, mansion: &Mansion, loot: &Loot) -> u32 {
        let (least, most) = self.count.trusting(Grade::Likely, mansion, loot).into_inner();
        match self.extreme {
            Extreme::Most => least,
            Extreme::Fewest => most,
        }
    }
}

impl fmt::Display for Extreme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Most { "most" } else { "fewest" })
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.extreme, self.count)
    }
}
