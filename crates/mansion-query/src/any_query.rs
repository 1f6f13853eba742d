//! A query that may ask about loot as well as rooms.

use std::fmt;

use mansion_layout::{LandmarkKind, LayoutSeed, Mansion, Version};
use mansion_loot::{Grade, Loot};

use crate::{
    count::Count,
    error::QueryError,
    expression::Expression,
    names::Subject,
    obstacles,
    parser::{self, Names},
    plan_test::PlanTest,
    term::{Comparison, Term},
};

/// Any parsed query, for one game version. It displays in a standard spelling.
///
/// A floor plan does not say what the chests hold. So this gives a plain yes or no only when it is
/// handed the [`Loot`] too.
#[derive(Clone, Debug)]
pub struct AnyQuery {
    version: Version,
    pub(crate) terms: Expression<Term>,
    /// The query with each loot term replaced by [what it asks of the plan](Term::of_plan). As
    /// `not` has been pushed into the terms, weaker terms make a weaker query: every match passes
    /// this.
    pub(crate) plan_test: PlanTest,
    names_rooms: bool,
    needs_loot: bool,
}

impl AnyQuery {
    /// Reads a query. One that is well formed but can never be met has an
    /// [`obstacle`](Self::obstacle).
    pub fn parse(text: &str, version: Version) -> Result<Self, QueryError> {
        Ok(Self::new(parser::parse(text, Names::known_in(version))?, version))
    }

    pub(crate) fn new(terms: Expression<Term>, version: Version) -> Self {
        let plan_test = PlanTest::new(&terms.map(&|term| term.of_plan(version)), version);
        let names_rooms = terms.leaves().iter().any(|term| term.subject.loot().is_none());
        let needs_loot = terms.leaves().iter().any(|term| term.subject.loot().is_some());
        Self { version, terms, plan_test, names_rooms, needs_loot }
    }

    /// This query and `term`.
    #[must_use]
    pub fn and(&self, term: Term) -> Self {
        let leaf = Expression::Leaf(term);
        let terms = match self.is_any_mansion() {
            true => leaf,
            false => Expression::All(vec![self.terms.clone(), leaf]),
        };
        Self::new(terms, self.version)
    }

    /// Whether it is just `mansion`.
    pub fn is_any_mansion(&self) -> bool {
        self.terms() == [&Term::ANY_MANSION]
    }

    /// The game version that it is about.
    pub const fn version(&self) -> Version {
        self.version
    }

    /// Its terms, with `not` taken into their comparisons.
    pub fn terms(&self) -> Vec<&Term> {
        self.terms.leaves()
    }

    /// The same, with each term about loot replaced by [what it asks of the plan](Term::of_plan).
    pub fn plan_terms(&self) -> Vec<&Term> {
        self.plan_test.terms()
    }

    /// Whether any term is about the floor plan. If none is, nearly every plan
    /// [may be accepted](Self::may_accept).
    pub const fn names_rooms(&self) -> bool {
        self.names_rooms
    }

    /// Whether any term is about items, books or allays.
    pub const fn needs_loot(&self) -> bool {
        self.needs_loot
    }

    /// False only if the mansion of `seed` can't match, whatever its loot. Unless the query
    /// [needs loot](Self::needs_loot), it is the whole answer. For many seeds, use a
    /// [`sieve`](Self::sieve).
    #[inline]
    pub fn may_accept(&self, seed: LayoutSeed) -> bool {
        self.plan_test.accepts(seed)
    }

    /// Whether `mansion` matches, if that is the same whatever its loot chests and cells hold.
    pub fn decided_by_plan(&self, mansion: &Mansion) -> Option<bool> {
        self.terms.decide(&|term| term.holds_throughout(self.count(term).by_plan(mansion)))
    }

    /// Whether `mansion` matches if it has this `loot`. See [`grade`](Self::grade) for how sure
    /// that is.
    pub fn matches(&self, mansion: &Mansion, loot: &Loot) -> bool {
        self.decide(mansion, loot, Grade::Doubtful) == Some(true)
    }

    /// How sure the yes or no of [`matches`](Self::matches) is: the grade of the least sure chest
    /// or cell that it rests on. A doubtful chest does not lower it if the others settle the
    /// answer.
    pub fn grade(&self, mansion: &Mansion, loot: &Loot) -> Grade {
        let settles = |&trusted: &Grade| self.decide(mansion, loot, trusted).is_some();
        [Grade::Exact, Grade::Likely].into_iter().find(settles).unwrap_or(Grade::Doubtful)
    }

    /// The answer, if it is the same whatever the chests and cells below `trusted` hold.
    fn decide(&self, mansion: &Mansion, loot: &Loot, trusted: Grade) -> Option<bool> {
        let counts = |term: &Term| self.count(term).trusting(trusted, mansion, loot);
        self.terms.decide(&|term| term.holds_throughout(counts(term)))
    }

    /// What one of its terms counts.
    pub const fn count(&self, term: &Term) -> Count {
        Count { subject: term.subject, floor: term.floor, version: self.version }
    }

    /// Whether it holds if each term's subject has the count that `count` gives.
    pub fn holds_with(&self, count: impl Fn(&Term) -> u32) -> bool {
        self.terms.decide(&|term| Some(term.holds(count(term)))) == Some(true)
    }

    /// Why no mansion of this version can match, if the catalogue, the loot table, the
    /// [range](Subject::range) of each count and logic show that.
    pub fn obstacle(&self) -> Option<String> {
        obstacles::find(&self.terms, self.version)
    }

    /// Whether it can be proved that no mansion is sure to match while its loot chests are unknown.
    pub fn rests_on_loot_chests(&self) -> bool {
        let without_them = |&term: &Term| {
            let Some(loot) = term.subject.loot().filter(|loot| loot.is_rolled()) else {
                return term;
            };
            // It is then sure only if one chest can't break it, or if there is no chest.
            let comparison = match term.holds_throughout(loot.in_one_source(self.version)) {
                Some(true) => Comparison::AtLeast,
                _ if term.holds(0) => Comparison::Equal,
                _ => Comparison::Less,
            };
            let subject = Subject::Landmark(LandmarkKind::LootChest);
            Term { subject, floor: term.floor, comparison, number: 0 }
        };
        let terms = self.terms.map(&without_them);
        self.obstacle().is_none() && obstacles::find(&terms, self.version).is_some()
    }
}

impl AsRef<Self> for AnyQuery {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Display for AnyQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.terms.fmt(f)
    }
}
