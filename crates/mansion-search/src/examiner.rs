//! The stages of one whole seed, cheapest first: loot, biome and height, the spawn, and the score.

use mansion_base::{ChunkPos, Column};
use mansion_layout::{LayoutSeed, Mansion};
use mansion_query::{Goal, Grade, Loot};
use mansion_world::{Site, Surveyor, Verdict};

use crate::{Centre, Cursor, Hit, Search, prospects::Prospects};

/// How many of a seed's prospects are surveyed together. About one in fifty generates.
const SURVEY_SIZE: usize = 64;

pub(crate) struct Examiner<'a> {
    search: &'a Search,
    surveyor: Surveyor,
    chunks: Vec<ChunkPos>,
    sites: Vec<Site>,
    /// The seed's mansions that generate and surely match, nearest first.
    mansions: Vec<(Site, Grade)>,
}

impl<'a> Examiner<'a> {
    pub fn new(search: &'a Search) -> Self {
        let surveyor = search.area.settings.surveyor(0);
        Self { search, surveyor, chunks: Vec::new(), sites: Vec::new(), mansions: Vec::new() }
    }

    /// False only if the attempt in `chunk` fails in every member of `family`.
    pub fn may_generate(&mut self, family: i64, chunk: ChunkPos) -> bool {
        self.surveyor.family_may_generate(family, chunk)
    }

    /// Whether enough of `prospects` match and generate in `seed`, wherever its spawn is.
    #[inline]
    pub fn has_enough(&mut self, seed: i64, prospects: &Prospects) -> bool {
        self.survey(seed, prospects, prospects.count)
    }

    /// The hit that `seed` is, if it is one, without its cursor.
    #[inline]
    pub fn examine(&mut self, seed: i64, prospects: &Prospects) -> Option<Hit> {
        let hit = self.hit_among(seed, prospects)?;
        (self.search.focus.is_none() || self.holds_in_whole_area(&hit)).then_some(hit)
    }

    /// Whether a hit in part of the area still has the nearest, or the best, of all its mansions.
    #[cold]
    fn holds_in_whole_area(&mut self, hit: &Hit) -> bool {
        let (search, mut attempts) = (self.search, Vec::new());
        search.area.attempts(hit.seed, &mut attempts);
        let all = Prospects::new(search.wish(), &search.area, hit.seed, &attempts, |_| true);
        all.and_then(|all| self.hit_among(hit.seed, &all)).as_ref() == Some(hit)
    }

    #[inline(always)]
    fn hit_among(&mut self, seed: i64, prospects: &Prospects) -> Option<Hit> {
        let Search { area, goal, .. } = self.search;
        // Which mansion is the best, or the nearest to the spawn, is known only from all of them.
        let needs_all = goal.is_some() || area.centre == Centre::Spawn;
        let most = if needs_all { usize::MAX } else { prospects.count };
        if !self.survey(seed, prospects, most) {
            return None;
        }
        let centre = match area.centre {
            Centre::Place(place) => place,
            Centre::Spawn => self.keep_those_near_spawn(),
        };
        if self.mansions.len() < prospects.count {
            return None;
        }
        let (site, grade) = self.mansions[0];
        let hit = Hit { seed, site, grade, centre, score: None, cursor: Cursor::default() };
        Some(goal.map_or(hit, |goal| self.with_best_mansion(hit, goal)))
    }

    /// Finds the nearest `most` mansions among `prospects`, and tells whether they are enough.
    #[inline(always)]
    fn survey(&mut self, seed: i64, prospects: &Prospects, most: usize) -> bool {
        let chunks = prospects.matching(seed, &mut self.chunks);
        let mut hopeful = chunks.iter().filter(|&&it| self.surveyor.member_may_generate(seed, it));
        if hopeful.nth(prospects.count - 1).is_none() {
            return false;
        }
        self.mansions.clear();
        self.surveyor.reseed(seed);
        for chunks in chunks.chunks(SURVEY_SIZE) {
            self.sites.clear();
            self.surveyor.survey_all(chunks, &mut self.sites);
            for &site in self.sites.iter().filter(|site| site.verdict == Verdict::Generates) {
                let grade = prospects.grade(seed, site.chunk);
                self.mansions.extend((grade > Grade::Doubtful).then_some((site, grade)));
                if self.mansions.len() == most {
                    return true;
                }
            }
        }
        self.mansions.len() >= prospects.count
    }

    /// Works out the spawn, and gives it.
    fn keep_those_near_spawn(&mut self) -> Column {
        let spawn = self.surveyor.estimated_spawn().expect("the area has a reach for it");
        let radius_squared = u64::from(self.search.area.radius).pow(2);
        self.mansions.retain(|(site, _)| site.origin.distance_squared(spawn) <= radius_squared);
        self.mansions.sort_by_key(|(site, _)| (site.origin.distance_squared(spawn), site.chunk));
        spawn
    }

    /// `hit` with the best of its mansions in place of the nearest. Of equals the nearer wins.
    fn with_best_mansion(&self, hit: Hit, goal: Goal) -> Hit {
        let version = self.search.query.version();
        let contents = |site: Site| {
            let seed = LayoutSeed::in_edition(version.edition(), hit.seed, site.chunk);
            let mansion = Mansion::generate(seed, version);
            let loot = Loot::of(mansion.at(site.block()), hit.seed, version);
            (goal.sure_score(&mansion, &loot), site, mansion, loot)
        };
        let scored = self.mansions.iter().map(|&(site, _)| contents(site));
        let (score, site, mansion, loot) =
            scored.min_by(|a, b| goal.rank(a.0, b.0)).expect("a hit has a mansion");
        let grade = self.search.query.and(goal.reaching(score)).grade(&mansion, &loot);
        Hit { site, grade, score: Some(score), ..hit }
    }
}
