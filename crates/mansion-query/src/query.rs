//! A query that a floor plan alone answers.

use std::fmt;

use mansion_layout::{LayoutSeed, Mansion, Version};

use crate::{
    any_query::AnyQuery,
    error::QueryError,
    parser::{self, Names},
    term::Term,
};

/// A parsed query about rooms and landmarks, for one game version. It displays in a standard
/// spelling. For one that may also ask about loot, use [`AnyQuery`].
#[derive(Clone, Debug)]
pub struct Query(AnyQuery);

impl Query {
    /// Reads a query, and refuses any term about loot. One that is well formed but can never be met
    /// has an [`obstacle`](Self::obstacle).
    pub fn parse(text: &str, version: Version) -> Result<Self, QueryError> {
        Ok(Self(AnyQuery::new(parser::parse(text, Names::OfPlans)?, version)))
    }

    /// The game version that it is about.
    pub const fn version(&self) -> Version {
        self.0.version()
    }

    /// Whether `mansion`, made for the same version, has what the query asks for.
    pub fn matches(&self, mansion: &Mansion) -> bool {
        self.0.decided_by_plan(mansion) == Some(true)
    }

    /// Whether the mansion of `seed` matches. It is not made if its hallways tell.
    #[inline]
    pub fn accepts(&self, seed: LayoutSeed) -> bool {
        self.0.plan_test.accepts(seed)
    }

    /// Why no mansion of this version can match, if we can prove that.
    pub fn obstacle(&self) -> Option<String> {
        self.0.obstacle()
    }

    /// Its terms, with `not` taken into their comparisons.
    pub fn terms(&self) -> Vec<&Term> {
        self.0.terms()
    }
}

impl From<Query> for AnyQuery {
    fn from(query: Query) -> Self {
        query.0
    }
}

impl AsRef<AnyQuery> for Query {
    fn as_ref(&self) -> &AnyQuery {
        &self.0
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
