//! What a search is asked for.

use mansion_base::Edition;
use mansion_search::{Centre, FAMILY_SIZE};

use crate::{Error, Place, Ranking};

/// What to search for.
///
/// Start from [`SearchRequest::new`], as later releases add fields.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchRequest {
    /// What the mansion must have. `mansion` takes any.
    pub query: String,
    /// What it must be near, which may be each seed's own spawn; by default 0,0.
    pub near: Option<Place>,
    /// How near, in blocks.
    pub radius: u32,
    /// How many such mansions a seed must have.
    pub at_least: u32,
    /// Takes only the seeds whose best mansion beats all before it.
    pub ranking: Option<Ranking>,
    /// How many seeds of each family to take, where `u32::MAX` is all; by default one.
    pub per_family: Option<u32>,
    /// After how many of its seeds to give up on a family, where `u32::MAX` is all. By default all
    /// are tried, but before 1.18 an open-ended search moves on when a fresh family is cheaper.
    pub tries: Option<u32>,
    /// Whether the seeds come from a list, and not family by family.
    pub is_list: bool,
    /// Whether each seed of that list stands for its family.
    pub as_families: bool,
    /// How many families are to be searched, if not all.
    pub families: Option<u64>,
    /// Names from queries, to be counted in each hit's mansion.
    pub show: Vec<String>,
}

impl SearchRequest {
    /// How near the mansion must be by default, in blocks.
    pub const USUAL_RADIUS: u32 = 1000;

    /// The usual search for `query`.
    pub fn new(query: &str) -> Self {
        Self {
            query: query.into(),
            near: None,
            radius: Self::USUAL_RADIUS,
            at_least: 1,
            ranking: None,
            per_family: None,
            tries: None,
            is_list: false,
            as_families: false,
            families: None,
            show: Vec::new(),
        }
    }

    /// Whether it goes through families' members, and not only through listed seeds.
    pub fn has_families(&self) -> bool {
        !self.is_list || self.as_families
    }

    /// Whether any family will do, so that some may be passed over. Whoever lists seeds, counts
    /// families, says how much of each to try or takes every seed of each wants all that is there.
    pub(super) fn takes_any_families(&self) -> bool {
        let names_members = self.tries.is_some() || self.per_family >= Some(FAMILY_SIZE);
        !self.is_list && !names_members && self.families.is_none()
    }

    /// Whether any hit will do, even of a family that gives some.
    pub(super) fn takes_any_hits(&self) -> bool {
        self.takes_any_families() && self.per_family.is_none()
    }

    pub(super) fn centre(&self, edition: Edition) -> Result<Centre, Error> {
        let centre = match &self.near {
            None => Some(Centre::ORIGIN),
            Some(Place::Spawn) => Some(Centre::Spawn),
            Some(Place::Position(position)) => {
                position.in_edition(edition)?.in_overworld().map(Centre::Place)
            }
            Some(_) => None,
        };
        centre.ok_or_else(|| {
            Error::new("a search's seeds have no players: give `spawn`, or X,Z in the Overworld")
        })
    }
}
