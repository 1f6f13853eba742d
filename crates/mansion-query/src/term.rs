//! One condition of a query.

use std::{fmt, ops::RangeInclusive};

use mansion_base::Version;
use mansion_layout::{Floor, Template};

use crate::names::Subject;

/// How a count is compared with a term's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the definitions")]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// `NAME[@FLOOR][COMPARISON COUNT]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// What is counted.
    pub subject: Subject,
    /// Where it is counted, if not on every floor.
    pub floor: Option<Floor>,
    /// How the count is compared.
    pub comparison: Comparison,
    /// What it is compared with.
    pub number: u32,
}

impl Term {
    /// `mansion`, which every mansion meets.
    pub(crate) const ANY_MANSION: Self =
        Self { subject: Subject::Mansion, floor: None, comparison: Comparison::AtLeast, number: 1 };

    /// Whether the term holds of a mansion with this `count`.
    #[inline]
    pub const fn holds(&self, count: u32) -> bool {
        match self.comparison {
            Comparison::Equal => count == self.number,
            Comparison::NotEqual => count != self.number,
            Comparison::Less => count < self.number,
            Comparison::AtMost => count <= self.number,
            Comparison::Greater => count > self.number,
            Comparison::AtLeast => count >= self.number,
        }
    }

    /// A term gives one answer for a run of counts, and the other elsewhere. This is the first and
    /// the last of the run, and the answer there.
    #[inline]
    pub(crate) const fn run(&self) -> (u32, u32, bool) {
        match self.comparison {
            Comparison::Equal => (self.number, self.number, true),
            Comparison::NotEqual => (self.number, self.number, false),
            Comparison::AtLeast => (self.number, u32::MAX, true),
            Comparison::Less => (self.number, u32::MAX, false),
            Comparison::AtMost => (0, self.number, true),
            Comparison::Greater => (0, self.number, false),
        }
    }

    /// Whether it holds, if that is the same for all of `counts`.
    #[inline]
    pub(crate) fn holds_throughout(&self, counts: RangeInclusive<u32>) -> Option<bool> {
        let ((first, last, answer), (least, most)) = (self.run(), counts.into_inner());
        if most < first || last < least {
            return Some(!answer);
        }
        (first <= least && most <= last).then_some(answer)
    }

    /// The term that holds exactly when this one does not.
    pub(crate) const fn negated(self) -> Self {
        let comparison = match self.comparison {
            Comparison::Equal => Comparison::NotEqual,
            Comparison::NotEqual => Comparison::Equal,
            Comparison::Less => Comparison::AtLeast,
            Comparison::AtLeast => Comparison::Less,
            Comparison::AtMost => Comparison::Greater,
            Comparison::Greater => Comparison::AtMost,
        };
        Self { comparison, ..self }
    }

    /// The least count for which it holds, if there is one.
    pub(crate) fn least_count(&self) -> Option<u32> {
        [0, self.number, self.number.saturating_add(1)].into_iter().find(|&count| self.holds(count))
    }

    /// What it asks of the floor plan. That is the term itself, unless it is about loot: then it is
    /// enough of the chests or cells that can hold it. Every mansion that meets the term meets
    /// this.
    pub fn of_plan(self, version: Version) -> Self {
        let Some(loot) = self.subject.loot() else { return self };
        let most_in_each = *loot.in_one_source(version).end();
        let number = match self.least_count() {
            Some(0) => 0,
            Some(least) if most_in_each > 0 => least.div_ceil(most_in_each),
            _ => u32::MAX,
        };
        let subject = Subject::Landmark(loot.source());
        Self { subject, floor: self.floor, comparison: Comparison::AtLeast, number }
    }

    /// Whether `other` counts the same thing on the same floors.
    pub fn counts_like(&self, other: &Self) -> bool {
        (self.subject, self.floor) == (other.subject, other.floor)
    }

    /// What a room of `template` on `floor` adds to the count, or 0 if there can be no such room.
    pub fn weight(&self, template: Template, floor: Floor, version: Version) -> u8 {
        let counted = self.floor.is_none_or(|wanted| wanted == floor)
            && template.floors().contains(&floor)
            && template.is_in(version);
        if counted { self.subject.count_in(template, version) } else { 0 }
    }

    /// Whether it only asks for at least one.
    pub fn is_plain(&self) -> bool {
        matches!(
            (self.comparison, self.number),
            (Comparison::AtLeast, 1) | (Comparison::Greater, 0)
        )
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.subject.name())?;
        if let Some(floor) = self.floor {
            write!(f, "@{floor}")?;
        }
        if !self.is_plain() {
            let sign = ["=", "!=", "<", "<=", ">", ">="][self.comparison as usize];
            write!(f, "{sign}{}", self.number)?;
        }
        Ok(())
    }
}
