//! What a search looks for.

use std::collections::BTreeMap;

use mansion_base::{Column, Edition};
use mansion_query::{AnyQuery, Goal, Grade};
use mansion_world::{Caveat, Settings, Site};

use crate::{
    Centre, Checkpoint, Cursor, Families, Run, SearchError, Seeds, area::Area, prospects::Wish,
    tries::Tries,
};

/// The identity's key for an edition other than Java.
pub(crate) const EDITION: &str = "edition";
/// The identity's key for the mansions' sets after the first.
const FURTHER_SETS: &str = "further placement";
/// The identity's key for how far from 0,0 a search near the usual spawns looks.
const REACH: &str = "reach from 0,0";
/// The identity's key for when a family is left.
const TRIES: &str = "tries per family";

/// A search for seeds with a mansion that matches a query and really generates near a place.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) query: AnyQuery,
    pub(crate) area: Area,
    /// The part of the area that families are scanned in, if that is not all of it.
    pub(crate) focus: Option<Area>,
    pub(crate) at_least: usize,
    pub(crate) goal: Option<Goal>,
    pub(crate) families: Families,
    pub(crate) per_family: u64,
    pub(crate) tries: Tries,
    /// Whether the caller has said how many, so that no rule or checkpoint may.
    are_tries_given: bool,
}

/// A seed that has what was searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The world seed.
    pub seed: i64,
    /// Its nearest mansion that matches and generates, or with a goal its best. An uncertain one
    /// does not count.
    pub site: Site,
    /// What the radius was measured from in this world.
    pub centre: Column,
    /// The mansion's [sure score](Goal::sure_score), if the search has a goal.
    pub score: Option<u32>,
    /// How sure the match is. It is exact, unless it rests on a loot chest before 1.13, which is
    /// only likely. A match that rests on a doubtful chest or an uncertain allay cell is no hit.
    pub grade: Grade,
    /// Where the search stands just after this hit.
    pub cursor: Cursor,
}

impl Search {
    /// A search for mansions with their origin within `radius` blocks of `near`. It is refused if
    /// no seed can have a mansion there, or if it asks for loot that can't be known. Whether any
    /// mansion can match `query` is not examined.
    pub fn new(
        query: impl Into<AnyQuery>,
        settings: Settings,
        near: impl Into<Centre>,
        radius: u32,
    ) -> Result<Self, SearchError> {
        let query = query.into();
        if query.version() != settings.version() {
            let (query, settings) = (query.version(), settings.version());
            return Err(SearchError::OtherVersion { query, settings });
        }
        let is_hopeless = |caveat: &&Caveat| {
            caveat.doubt().is_some() || matches!(caveat, Caveat::NoMansions { .. })
        };
        if let Some(caveat) = settings.caveats().iter().find(is_hopeless) {
            return Err(SearchError::Packs(caveat.clone()));
        }
        if let Some(rings) = settings.caveats().iter().find(|it| matches!(it, Caveat::Rings { .. }))
        {
            return Err(SearchError::Rings(rings.clone()));
        }
        check_loot_is_known(&query, &settings)?;
        let families = Families::of(settings.version());
        let area = Area::new(settings, near.into(), radius)?;
        let tries = Tries::first(families.size());
        Ok(Self {
            query,
            area,
            focus: None,
            at_least: 1,
            goal: None,
            families,
            per_family: 1,
            tries,
            are_tries_given: false,
        })
    }

    /// Asks for `count` matching mansions within the radius. It is refused if they can't fit.
    pub fn at_least(self, count: u32) -> Result<Self, SearchError> {
        self.area.check_room_for(count)?;
        Ok(Self { at_least: count.max(1) as usize, ..self })
    }

    /// Gives only the seeds whose best matching mansion beats all before it, from any member of a
    /// family, and ends when no mansion can do better. It is refused if the count can't be known.
    pub fn for_record(self, goal: Goal) -> Result<Self, SearchError> {
        check_loot_is_known(&self.query.and(goal.having_any()), &self.area.settings)?;
        Ok(Self { goal: Some(goal), ..self })
    }

    /// In a search about the spawn, takes only mansions near where spawns usually are. Others need
    /// a rare spawn, for which every member of their family is tried, mostly in vain. So this
    /// misses hits, but finds them hundreds of times as fast. Call it after
    /// [`at_least`](Self::at_least).
    #[must_use]
    pub fn near_usual_spawns(self) -> Self {
        Self { focus: self.area.near_usual_spawns(self.at_least), ..self }
    }

    /// How far from 0,0 it looks, if it keeps [near the usual spawns](Self::near_usual_spawns).
    pub fn narrowed_reach(&self) -> Option<u32> {
        self.focus.as_ref().map(Area::reach)
    }

    /// Where families are scanned.
    pub(crate) fn scanned(&self) -> &Area {
        self.focus.as_ref().unwrap_or(&self.area)
    }

    /// Takes up to `count` seeds of each family, and not just the first. `u32::MAX` means all. It
    /// does not affect a list of whole seeds, or a search for a record.
    #[must_use]
    pub fn per_family(self, count: u32) -> Self {
        Self { per_family: self.members(count), ..self }
    }

    /// Tries only the first `count` members of each family, and so misses some families. By
    /// default all are tried, and `u32::MAX` means all.
    #[must_use]
    pub fn tries(self, count: u32) -> Self {
        Self { tries: Tries::first(self.members(count)), are_tries_given: true, ..self }
    }

    /// Before 1.18, leaves a family without a hit once a fresh one is cheaper than going on. That
    /// misses hits, but finds them many times as fast, as most families there fail in every member.
    ///
    /// The [number of tries](Self::moves_on_after) follows from how rare the wanted plans are in a
    /// small fixed sample, and is the same on every run. A rare query, a search for a record and
    /// one with its own [`tries`](Self::tries) stay as they are. Call it after all else that is
    /// wanted.
    #[must_use]
    pub fn moving_on(self) -> Self {
        if self.are_tries_given {
            return self;
        }
        Self { tries: Tries::fastest(&self).unwrap_or(self.tries), ..self }
    }

    /// After how many members it leaves a family that has given no hit, if that is not all of them.
    pub fn moves_on_after(&self) -> Option<u64> {
        Some(self.tries.members).filter(|&members| members < self.families.size())
    }

    fn members(&self, count: u32) -> u64 {
        let all = self.families.size();
        if count == u32::MAX { all } else { u64::from(count).clamp(1, all) }
    }

    /// Goes on as the search in `checkpoint` began: near the usual spawns or not, and with its
    /// tries unless [others](Self::tries) were given. One from release 0.1 keeps to the first of
    /// the sets that place mansions, so that its hits stay one unbroken list.
    #[must_use]
    pub fn as_begun_in(mut self, checkpoint: &Checkpoint) -> Self {
        let Some(begun) = checkpoint.identity() else { return self };
        if !begun.contains_key(FURTHER_SETS) {
            self.area.keep_to_first_set();
        }
        if let Some(Ok(tries)) =
            begun.get(TRIES).filter(|_| !self.are_tries_given).map(|it| it.parse())
        {
            self.tries = tries;
        }
        self.focus = None;
        if begun.contains_key(REACH) { self.near_usual_spawns() } else { self }
    }

    /// How many attempts a family has that can be within the radius, on average, exclusion zones
    /// aside.
    pub fn mean_attempts(&self) -> f64 {
        self.area.mean_attempts()
    }

    /// Roughly, the share of attempts that become a mansion in a member that is tried. From 1.18 on
    /// it is taken to be all of them.
    pub fn share_that_generates(&self) -> f64 {
        self.tries.share_that_generates(self)
    }

    /// How its version's seeds fall into families.
    pub fn families(&self) -> Families {
        self.families
    }

    /// Whether it can be proved that no matching mansion has a better score than `record`.
    pub fn is_unbeatable(&self, record: u32) -> bool {
        self.challenge(record).is_some_and(|query| query.obstacle().is_some())
    }

    pub(crate) fn wish(&self) -> Wish<'_> {
        Wish { query: &self.query, count: self.at_least }
    }

    /// The query for a matching mansion that beats `record`, if there is a goal.
    pub(crate) fn challenge(&self, record: u32) -> Option<AnyQuery> {
        self.goal.map(|goal| self.query.and(goal.beating(record)))
    }

    pub(crate) fn is_record(&self, score: u32, record: Option<u32>) -> bool {
        self.goal.is_some_and(|goal| goal.beats(score, record))
    }

    /// Starts searching `seeds` on this many threads. Dropping the run stops them.
    pub fn run(&self, seeds: Seeds, threads: usize) -> Run {
        Run::start(self.clone(), seeds.of(self.query.version()), threads.max(1))
    }

    /// By name, everything that decides the hits of this search of `seeds`, for a
    /// [`Checkpoint`](crate::Checkpoint) to be held against.
    pub fn identity(&self, seeds: &Seeds) -> BTreeMap<String, String> {
        let settings = &self.area.settings;
        let own = [
            ("query", self.query.to_string()),
            ("version", settings.version().to_string()),
            ("world type", settings.world_type().id().to_owned()),
            ("placement", settings.mansion_set().to_string()),
            ("centre", self.area.centre.to_string()),
            ("radius", self.area.radius.to_string()),
            (TRIES, self.tries.to_string()),
            ("seeds per family", self.per_family.to_string()),
        ];
        // Older checkpoints lack these keys, so they are written only where they say something.
        let further_sets = self.area.sets()[1..].iter().map(ToString::to_string);
        let biomes = Some(settings.biomes_version()).filter(|&it| it != settings.version());
        let edition = Some(settings.version().edition()).filter(|&it| it != Edition::Java);
        let unusual = [
            (EDITION, edition.map(|edition| edition.id().to_owned())),
            (FURTHER_SETS, further_sets.reduce(|all, set| format!("{all}; {set}"))),
            ("biomes", biomes.map(|version| version.to_string())),
            ("test of a mansion", settings.changed_test()),
            ("least number of mansions", (self.at_least > 1).then(|| self.at_least.to_string())),
            (REACH, self.narrowed_reach().map(|reach| reach.to_string())),
            ("goal", self.goal.map(|goal| goal.to_string())),
        ];
        own.into_iter()
            .chain(unusual.into_iter().filter_map(|(name, value)| Some((name, value?))))
            .chain(seeds.identity(self.families))
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }
}

/// Refuses a query about loot if no match for it could be trusted.
fn check_loot_is_known(query: &AnyQuery, settings: &Settings) -> Result<(), SearchError> {
    if !query.needs_loot() {
        return Ok(());
    }
    if let Some(doubt) = settings.loot_doubt() {
        return Err(SearchError::UnknownLoot(doubt));
    }
    let version = settings.version();
    if Grade::at_best(version) == Grade::Doubtful && query.rests_on_loot_chests() {
        return Err(SearchError::DoubtfulChests(version));
    }
    Ok(())
}
