//! What a search looks for.

use std::collections::BTreeMap;

use mansion_base::{ChunkPos, Column, WORLD_BORDER};
use mansion_query::{AnyQuery, Grade};
use mansion_world::{Caveat, Region, Settings, Site, StructureSet};

use crate::{Checkpoint, Cursor, Run, SearchError, Seeds, reach::Reach};

/// How many seeds share their low 48 bits.
pub const FAMILY_SIZE: u32 = 1 << 16;
/// The most regions that are looked at in each seed.
const MOST_REGIONS: usize = 100_000;
/// The identity's key for the mansions' sets after the first.
const FURTHER_SETS: &str = "further placement";

/// A search for seeds with a mansion that matches a query and really generates near a place.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) query: AnyQuery,
    pub(crate) settings: Settings,
    near: Column,
    radius: u32,
    pub(crate) per_family: u32,
    pub(crate) tries: u32,
    /// For each of the mansions' sets.
    regions: Vec<Vec<Region>>,
    mean_attempts: f64,
}

/// A seed that has what was searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The world seed.
    pub seed: i64,
    /// Its nearest mansion that matches and generates. An uncertain one does not count.
    pub site: Site,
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
        near: Column,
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
        check_loot_is_known(&query, &settings)?;
        let sets = settings.mansion_sets();
        let regions: Vec<Vec<_>> = (sets.iter())
            .map(|set| settings.regions_within(set, near, radius).take(MOST_REGIONS + 1).collect())
            .collect();
        if regions.iter().map(Vec::len).sum::<usize>() > MOST_REGIONS {
            return Err(SearchError::RadiusTooLarge(MOST_REGIONS));
        }
        let reach = |set: &StructureSet| Reach::new(set.grid(), settings.version(), near);
        let mean_attempts =
            sets.iter().map(|set| reach(set).mean(radius) * f64::from(set.frequency())).sum();
        if mean_attempts == 0.0 {
            let least = sets.iter().map(|set| reach(set).least_radius()).fold(u32::MAX, u32::min);
            return Err(SearchError::RadiusTooSmall { radius, least });
        }
        Ok(Self {
            query,
            settings,
            near,
            radius,
            per_family: 1,
            tries: FAMILY_SIZE,
            regions,
            mean_attempts,
        })
    }

    /// Takes up to `count` seeds of each family, and not just the first. It does not affect lists.
    #[must_use]
    pub fn per_family(self, count: u32) -> Self {
        Self { per_family: count.clamp(1, FAMILY_SIZE), ..self }
    }

    /// Tries only the first `count` members of each family, and so misses some families. Before
    /// 1.18 that is much faster, as many families there fail in every member.
    #[must_use]
    pub fn tries(self, count: u32) -> Self {
        Self { tries: count.clamp(1, FAMILY_SIZE), ..self }
    }

    /// Goes on as the search in `checkpoint` began. One from release 0.1 keeps to the first of the
    /// sets that place mansions, so that its hits stay one unbroken list.
    #[must_use]
    pub fn as_begun_in(mut self, checkpoint: &Checkpoint) -> Self {
        if checkpoint.identity().is_some_and(|begun| !begun.contains_key(FURTHER_SETS)) {
            self.regions.truncate(1);
        }
        self
    }

    /// How many attempts a seed has within the radius on average, exclusion zones aside.
    pub fn mean_attempts(&self) -> f64 {
        self.mean_attempts
    }

    /// Starts searching `seeds` on this many threads. Dropping the run stops them.
    pub fn run(&self, seeds: Seeds, threads: usize) -> Run {
        Run::start(self.clone(), seeds, threads.max(1))
    }

    /// By name, everything that decides the hits of this search of `seeds`, for a
    /// [`Checkpoint`](crate::Checkpoint) to be held against.
    pub fn identity(&self, seeds: &Seeds) -> BTreeMap<String, String> {
        let own = [
            ("query", self.query.to_string()),
            ("version", self.settings.version().to_string()),
            ("world type", self.settings.world_type().id().to_owned()),
            ("placement", self.settings.mansion_set().to_string()),
            ("centre", format!("{},{}", self.near.x, self.near.z)),
            ("radius", self.radius.to_string()),
            ("tries per family", self.tries.to_string()),
            ("seeds per family", self.per_family.to_string()),
        ];
        // Older checkpoints lack these keys, so they are written only where they say something.
        let further_sets =
            self.settings.mansion_sets()[1..self.regions.len()].iter().map(ToString::to_string);
        let further_sets = further_sets.reduce(|all, set| format!("{all}; {set}"));
        let biomes = Some(self.settings.biomes_version()).filter(|&it| it != self.query.version());
        own.into_iter()
            .chain(further_sets.map(|sets| (FURTHER_SETS, sets)))
            .chain(biomes.map(|version| ("biomes", version.to_string())))
            .chain(seeds.identity())
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }

    /// The attempts in range that are `wanted`, nearest first. Only 48 bits of `seed` matter.
    pub(crate) fn attempts(&self, seed: i64, wanted: impl Fn(ChunkPos) -> bool) -> Vec<ChunkPos> {
        let version = self.settings.version();
        let distance = |chunk: ChunkPos| chunk.mansion_origin(version).distance_squared(self.near);
        let is_inside = |origin: Column| origin.x.abs().max(origin.z.abs()) <= WORLD_BORDER;
        let mut chunks = Vec::new();
        for (set, regions) in self.settings.mansion_sets().iter().zip(&self.regions) {
            for chunk in regions.iter().filter_map(|&region| set.attempt(seed, region)) {
                if distance(chunk) <= u64::from(self.radius).pow(2)
                    && is_inside(chunk.mansion_origin(version))
                    && wanted(chunk)
                {
                    chunks.push(chunk);
                }
            }
        }
        chunks.sort_unstable_by_key(|&chunk| (distance(chunk), chunk));
        chunks.dedup();
        chunks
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
