//! What the user asks of a mansion.

use std::{fmt, sync::Arc};

use mansion_base::{Version, wording::with_article};
use mansion_layout::Room;
use mansion_loot::{Grade, Loot, Stack};
use mansion_query::{AnyQuery, Term};
use mansion_world::{Site, Source, World};

use super::contents::{known_grade, loot_at};
use crate::Error;

/// A query that some mansion can meet.
#[derive(Clone, Debug)]
pub(crate) struct Wanted(Arc<AnyQuery>);

/// Whether a mansion matches, and how sure the chests and cells are that this rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decision {
    pub matches: bool,
    pub grade: Grade,
}

/// A query as the predicate of a sentence.
pub(crate) struct Phrases {
    /// What one mansion that matches does: `has a lava room`.
    pub has: String,
    /// What one does that does not match: `has no lava room`.
    pub lacks: String,
    /// What several do: `have a lava room`.
    pub have: String,
}

impl Wanted {
    /// Reads a query, and refuses it if no mansion can meet it.
    pub fn parse(text: &str, version: Version) -> Result<Self, Error> {
        Self::new(AnyQuery::parse(text, version)?)
    }

    /// Refuses a query that no mansion can meet.
    pub fn new(query: AnyQuery) -> Result<Self, Error> {
        match query.obstacle() {
            Some(reason) => Err(Error::new(format!("no mansion can match `{query}`: {reason}"))),
            None => Ok(Self(query.into())),
        }
    }

    pub fn lava(version: Version) -> Self {
        Self(AnyQuery::parse("lava", version).expect("every version has lava rooms").into())
    }

    pub fn any_mansion(version: Version) -> Self {
        Self(AnyQuery::parse("mansion", version).expect("it is a name").into())
    }

    /// The same and `term`, which may be hopeless.
    pub fn and(&self, term: Term) -> Self {
        Self(self.0.and(term).into())
    }

    pub fn query(&self) -> &AnyQuery {
        &self.0
    }

    /// The same question about another release, where it may be hopeless.
    pub fn in_version(&self, version: Version) -> Self {
        Self(AnyQuery::parse(&self.to_string(), version).expect("it was read before").into())
    }

    /// Whether the mansion at `site` matches, unless we can't tell.
    pub fn decide(&self, world: &World, site: &Site) -> Option<Decision> {
        let for_sure = |matches| Some(Decision { matches, grade: Grade::Exact });
        if site.source == Source::Seed {
            let may_match = self.0.may_accept(world.layout_seed(site));
            if !may_match || !self.0.needs_loot() {
                return for_sure(may_match);
            }
        }
        let plan = world.mansion(site).ok()?;
        if !self.0.needs_loot() {
            return for_sure(self.0.decided_by_plan(&plan)?);
        }
        let loot = loot_at(world, site, &plan, site.block());
        let grade = known_grade(self.0.grade(&plan, &loot), &loot)?;
        Some(Decision { matches: self.0.matches(&plan, &loot), grade })
    }

    /// Whether the mansion at `site` matches, as far as we know.
    pub fn accepts(&self, world: &World, site: &Site) -> bool {
        self.decide(world, site).is_some_and(|decision| decision.matches)
    }

    /// The terms that ask for something to be there.
    fn wishes(&self) -> impl Iterator<Item = &Term> {
        self.0.terms().into_iter().filter(|term| !term.holds(0))
    }

    /// Whether it asks for what `room` is or holds.
    pub fn asks_for(&self, room: Room, loot: &Loot) -> bool {
        self.wishes().any(|term| {
            let count = self.0.count(term);
            let mut chests = loot.chests().iter().filter(|chest| chest.room == room);
            let mut cells = loot.allay_cells().iter().filter(|cell| cell.room == room);
            match term.subject.loot() {
                Some(_) => {
                    chests.any(|it| count.in_chest(it) > 0) || cells.any(|it| count.in_cell(it) > 0)
                }
                None => term.weight(room.template(), room.floor(), self.0.version()) > 0,
            }
        })
    }

    /// Whether any term is about what chests hold.
    pub fn is_about_items(&self) -> bool {
        self.0
            .terms()
            .iter()
            .any(|term| term.subject.loot().is_some_and(|loot| loot.item().is_some()))
    }

    /// Whether it asks for such an item.
    pub fn asks_for_item(&self, stack: Stack) -> bool {
        self.wishes().any(|term| term.subject.loot().is_some_and(|loot| loot.in_stack(stack) > 0))
    }

    pub fn phrases(&self) -> Phrases {
        match self.0.terms()[..] {
            [term] if term.is_plain() && !term.subject.is_of_outlines() => {
                let floor = term.floor.map(|floor| format!(" on floor {floor}"));
                let noun = term.subject.noun() + &floor.unwrap_or_default();
                // `wheat` and `beetroot seeds` take no article.
                let item = term.subject.loot().and_then(|loot| loot.item());
                let is_mass =
                    item.is_some_and(|item| item.name().eq_ignore_ascii_case(item.plural()));
                let one = if is_mass { noun.clone() } else { with_article(&noun) };
                Phrases {
                    has: format!("has {one}"),
                    lacks: format!("has no {noun}"),
                    have: format!("have {one}"),
                }
            }
            _ => Phrases {
                has: format!("matches `{self}`"),
                lacks: format!("does not match `{self}`"),
                have: format!("match `{self}`"),
            },
        }
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
