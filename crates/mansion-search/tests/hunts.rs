//! Searches near the spawn, for several mansions, for records, through listed families and in
//! Bedrock Edition, held against the obvious method: each whole seed in turn, with its spawn worked
//! out, its mansions located and each of them made whole.

use std::{io::Cursor as Text, ops::ControlFlow};

use mansion_query::Loot;
use mansion_search::{
    AnyQuery, Centre, Column, Count, Event, Extreme, Goal, Grade, Hit, Search, SearchError, Seeds,
    Settings, Site, Version,
};
use mansion_world::{Verdict, World, WorldType};

/// A hit's seed, mansion, centre and score.
type Find = (i64, Site, Column, Option<u32>);

#[derive(Clone, Debug)]
struct Case {
    query: &'static str,
    version: Version,
    centre: Centre,
    radius: u32,
    at_least: usize,
    goal: Option<(Extreme, &'static str)>,
}

impl Case {
    fn new(query: &'static str, version: &str, radius: u32) -> Self {
        let version = version.parse().unwrap();
        Self { query, version, centre: Centre::ORIGIN, radius, at_least: 1, goal: None }
    }

    fn near_spawn(self) -> Self {
        Self { centre: Centre::Spawn, ..self }
    }

    fn at_least(self, at_least: usize) -> Self {
        Self { at_least, ..self }
    }

    fn most(self, name: &'static str) -> Self {
        Self { goal: Some((Extreme::Most, name)), ..self }
    }

    fn fewest(self, name: &'static str) -> Self {
        Self { goal: Some((Extreme::Fewest, name)), ..self }
    }

    fn parse(&self, text: &str) -> AnyQuery {
        AnyQuery::parse(text, self.version).unwrap()
    }

    fn search(&self) -> Result<Search, SearchError> {
        let settings = Settings::new(self.version, WorldType::Default);
        let search = Search::new(self.parse(self.query), settings, self.centre, self.radius)?
            .at_least(self.at_least as u32)?;
        let Some((extreme, name)) = self.goal else { return Ok(search) };
        search.for_record(Goal { extreme, count: Count::parse(name, self.version).unwrap() })
    }

    /// Whether the mansion at `site` matches, whatever is doubtful about its loot.
    fn is_sure(query: &AnyQuery, world: &World, site: &Site) -> bool {
        let mansion = world.mansion(site).unwrap();
        if !query.needs_loot() {
            return query.decided_by_plan(&mansion).unwrap();
        }
        let loot = Loot::of(mansion.at(site.block()), world.seed(), world.version());
        query.matches(&mansion, &loot) && query.grade(&mansion, &loot) > Grade::Doubtful
    }

    /// The best number for which a query about the goal's count is sure to be met.
    fn score(&self, world: &World, site: &Site) -> Option<u32> {
        let (extreme, name) = self.goal?;
        let mansion = world.mansion(site).unwrap();
        let count = Count::parse(name, self.version).unwrap();
        let loot = (count.needs_loot())
            .then(|| Loot::of(mansion.at(site.block()), world.seed(), world.version()));
        let likeliest = count.of(&mansion, loot.as_ref()).unwrap();
        let holds = |sign, number| {
            loot.is_none()
                || Self::is_sure(&self.parse(&format!("{name}{sign}{number}")), world, site)
        };
        match extreme {
            Extreme::Most => (0..=likeliest).rev().find(|&number| holds(">=", number)),
            Extreme::Fewest => (likeliest..).find(|&number| holds("<=", number)),
        }
    }

    /// A score as a number that is lower the better it is.
    fn badness(&self, score: Option<u32>) -> i64 {
        let sign = if matches!(self.goal, Some((Extreme::Most, _))) { -1 } else { 1 };
        sign * i64::from(score.unwrap_or(0))
    }

    fn find(&self, query: &AnyQuery, seed: i64) -> Option<Find> {
        let world = World::new(seed, self.version);
        let centre = match self.centre {
            Centre::Place(place) => place,
            Centre::Spawn => world.estimated_spawn().unwrap(),
        };
        let mut sites = Vec::from_iter(world.locate(centre).within(self.radius));
        sites.retain(|site| {
            site.verdict == Verdict::Generates && Self::is_sure(query, &world, site)
        });
        let finds = sites.iter().map(|site| (seed, *site, centre, self.score(&world, site)));
        finds.min_by_key(|find| self.badness(find.3)).filter(|_| sites.len() >= self.at_least)
    }

    /// The first find among each group of seeds, or with a goal each that beats all before it.
    fn obviously(&self, groups: impl Iterator<Item = Vec<i64>>) -> Vec<Find> {
        let (query, mut finds) = (self.parse(self.query), Vec::<Find>::new());
        for seeds in groups {
            for find in seeds.into_iter().filter_map(|seed| self.find(&query, seed)) {
                if self.goal.is_none() {
                    finds.push(find);
                    break;
                }
                if finds.last().is_none_or(|best| self.badness(find.3) < self.badness(best.3)) {
                    finds.push(find);
                }
            }
        }
        assert!(finds.len() > 1, "{self:?} proves too little with {finds:?}");
        finds
    }

    /// Searches the first `members` of the first `families` in both ways.
    fn assert_as_obvious(&self, families: i64, members: i64) {
        let shift = if self.version.label().starts_with("Java") { 48 } else { 32 };
        let family = |family| (0..members).map(|member| member << shift | family).collect();
        let expected = self.obviously((0..families).map(family));
        let search = self.search().unwrap().tries(members as u32);
        for threads in [1, 3] {
            let staged = hits(&search, Seeds::families(0).first(families as u64), threads);
            assert_eq!(finds(&staged), expected, "{self:?}");
        }
    }
}

fn hits(search: &Search, seeds: Seeds, threads: usize) -> Vec<Hit> {
    search.run(seeds, threads).hits().map(Result::unwrap).collect()
}

fn finds(hits: &[Hit]) -> Vec<Find> {
    hits.iter().map(|hit| (hit.seed, hit.site, hit.centre, hit.score)).collect()
}

fn list(seeds: impl IntoIterator<Item = i64>) -> Seeds {
    let text: String = seeds.into_iter().map(|seed| format!("{seed}\n")).collect();
    Seeds::list(Text::new(text)).unwrap()
}

#[test]
fn the_radius_can_be_from_each_seeds_own_spawn() {
    Case::new("secret>=2", "26.3", 800).near_spawn().assert_as_obvious(30, 100);
    Case::new("golden-apple", "1.20.1", 1200).near_spawn().assert_as_obvious(20, 80);
    Case::new("mansion", "1.16.5", 4000).near_spawn().assert_as_obvious(25, 4);
    Case::new("mansion", "1.12.2", 4000).near_spawn().assert_as_obvious(25, 4);
}

#[test]
fn a_mansion_near_a_far_spawn_is_not_missed() {
    let case = Case::new("mansion", "26.3", 500).near_spawn();
    let search = case.search().unwrap();
    let found = hits(&search, list(0..6000), 2);
    assert!(found.iter().any(|hit| hit.site.origin.distance(Column::default()) > 1000.0));
    assert_eq!(finds(&found), case.obviously((0..6000).map(|seed| vec![seed])));
}

#[test]
fn near_the_usual_spawns_only_hits_that_are_farther_out_are_missed() {
    let case = Case::new("mansion", "26.3", 900).near_spawn();
    let mut expected = case.obviously((0..3000).map(|seed| vec![seed]));
    let all = expected.len();
    expected.retain(|find| find.1.origin.distance(Column::default()) <= 1150.0);
    assert!(expected.len() < all);
    assert_eq!(
        finds(&hits(&case.search().unwrap().near_usual_spawns(), list(0..3000), 2)),
        expected
    );

    let (case, seeds) = (case.most("secret"), || Seeds::families(0).first(300));
    let search = case.search().unwrap().near_usual_spawns();
    let records = hits(&search, seeds(), 1);
    assert_eq!(hits(&search, seeds(), 4), records);
    let query = case.parse(case.query);
    assert!(finds(&records).into_iter().all(|find| case.find(&query, find.0) == Some(find)));
}

#[test]
fn several_mansions_can_be_asked_for() {
    Case::new("mansion", "26.3", 1500).at_least(2).assert_as_obvious(20, 300);
    Case::new("secret>=2 and item:bone", "1.21.4", 11_000).at_least(3).assert_as_obvious(10, 10);
    Case::new("mansion", "1.16.5", 9000).at_least(2).assert_as_obvious(10, 6);
    Case::new("mansion", "26.3", 1200).at_least(2).near_spawn().assert_as_obvious(12, 300);
}

#[test]
fn a_record_is_each_seed_that_beats_all_before_it() {
    Case::new("mansion", "26.3", 1500).most("secret").assert_as_obvious(60, 60);
    Case::new("secret", "26.3", 3000).fewest("rooms").assert_as_obvious(60, 10);
    Case::new("mansion", "1.18.2", 3000).most("cells@3").assert_as_obvious(60, 10);
    Case::new("mansion", "26.3", 3000).most("allay").assert_as_obvious(30, 20);
    Case::new("allay-cell", "26.3", 3000).fewest("allay").assert_as_obvious(30, 20);
    Case::new("mansion", "1.12.2", 6000).most("item:gunpowder").assert_as_obvious(80, 6);
    Case::new("mansion", "26.3", 3000)
        .at_least(2)
        .near_spawn()
        .most("evoker")
        .assert_as_obvious(40, 15);
}

#[test]
fn records_survive_resuming_and_shards() {
    let search =
        Case::new("mansion", "26.3", 1000).most("item:string").search().unwrap().tries(300);
    let seeds = || Seeds::families(0).first(200);
    let whole = hits(&search, seeds(), 1);
    assert!(whole.len() > 2);
    assert_eq!(hits(&search, seeds(), 5), whole);
    for (index, hit) in whole.iter().enumerate() {
        assert_eq!(hits(&search, seeds().after(hit.cursor).unwrap(), 2), whole[index + 1..]);
    }
    let mut record = None;
    for event in search.run(seeds(), 3) {
        match event.unwrap() {
            Event::Hit(hit) => record = hit.score,
            Event::Progress(cursor) => assert_eq!(cursor.record(), record),
            other => panic!("{other:?}"),
        }
    }
    // A record of the whole search is one in its own shard too.
    let shard = |text: &str| hits(&search, seeds().shard(text.parse().unwrap()), 2);
    let parts = ["1/3", "2/3", "3/3"].map(shard).concat();
    assert!(whole.iter().all(|hit| parts.contains(hit)));
}

#[test]
fn a_search_ends_when_its_record_cannot_be_beaten() {
    let search = Case::new("mansion", "26.3", 1000).fewest("secret").search().unwrap();
    let last = *hits(&search, Seeds::families(0), 2).last().unwrap();
    assert_eq!(last.score, Some(0));
    assert_eq!(hits(&search, Seeds::families(0).after(last.cursor).unwrap(), 2), []);
}

#[test]
fn a_list_of_families_is_walked_and_resumed_in_the_middle_of_one() {
    let case = Case::new("secret>=2", "26.3", 1000);
    let listed = [77, -5, 9 << 48 | 3, 1 << 47, 12, 40, 41, 42];
    let family = |seed: i64| (0..400).map(move |member| member << 48 | seed & ((1 << 48) - 1));
    let (search, seeds) = (case.search().unwrap().tries(400), || list(listed).as_families());
    let expected = case.obviously(listed.into_iter().map(|seed| family(seed).collect()));
    assert_eq!(finds(&hits(&search, seeds(), 2)), expected);

    let search = search.per_family(3);
    for shard in ["1/1", "2/2"] {
        let seeds = || seeds().shard(shard.parse().unwrap());
        let whole = hits(&search, seeds(), 1);
        assert!(whole.len() > 3);
        for (index, hit) in whole.iter().enumerate() {
            assert_eq!(hits(&search, seeds().after(hit.cursor).unwrap(), 2), whole[index + 1..]);
        }
    }
}

#[test]
fn mansions_that_cannot_fit_are_refused_with_the_radius_that_they_need() {
    let least = |case: Case| match case.search() {
        Err(SearchError::NoRoom { least, .. }) => least,
        other => panic!("{other:?}"),
    };
    // The nearest origins of the four regions at 0,0 are at 7 and -329 on each axis.
    let within = |radius| Case::new("mansion", "26.3", radius);
    assert_eq!(
        [2, 3, 4].map(|count| least(within(100).at_least(count))),
        [330, 330, 466].map(Some)
    );
    assert!(within(330).at_least(3).search().is_ok());
    // Two attempts are at least 21 chunks apart.
    assert_eq!(least(within(100).near_spawn().at_least(2)), Some(168));
    assert_eq!(least(within(1000).at_least(1_000_000)), None);
}

#[test]
fn only_what_is_unusual_adds_to_the_identity() {
    let identity = |case: Case| case.search().unwrap().identity(&Seeds::families(0));
    let plain = || Case::new("lava", "26.3", 1000);
    assert_eq!(identity(plain()).len(), 10);
    let bedrock = Case::new("lava", "bedrock 26.3", 1000);
    assert_eq!(identity(bedrock.clone())["edition"], "bedrock");
    let others =
        [plain().near_spawn(), plain().at_least(2), plain().most("x"), plain().fewest("x")];
    let mut all = Vec::from_iter(others.into_iter().chain([plain(), bedrock]).map(identity));
    let listed = [list([]), list([]).as_families()];
    all.extend(listed.map(|seeds| plain().search().unwrap().identity(&seeds)));
    all.sort();
    assert!(all.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_bedrock_family_is_the_low_32_bits() {
    Case::new("secret>=3", "bedrock 26.52", 1000).assert_as_obvious(12, 250);
    Case::new("mansion", "bedrock 1.20.80", 8000)
        .at_least(2)
        .most("rooms")
        .assert_as_obvious(15, 4);
}

#[test]
fn a_short_bedrock_seed_is_a_family_of_one_and_has_a_sign() {
    let case = Case::new("secret", "bedrock 1.18.2", 3000);
    let search = case.search().unwrap().per_family(5);
    let expected = case.obviously((-60..60).map(|seed| vec![seed]));
    assert!(expected[0].0 < 0);
    assert_eq!(finds(&hits(&search, Seeds::families(-60).first(120), 2)), expected);
    let unsigned = (-60..60).map(|seed: i32| i64::from(seed as u32));
    assert_eq!(finds(&hits(&search, list(unsigned), 2)), expected);

    let too_long = search.run(list([1 << 40]), 1).hits().next();
    assert!(matches!(too_long, Some(Err(SearchError::Seed(_)))));
}

#[test]
fn a_bedrock_search_ends_after_its_last_family() {
    let search = Case::new("lava", "bedrock 26.52", 1000).search().unwrap();
    let seeds = Seeds::families(5).shard("7/1000000000".parse().unwrap());
    let last = search.run(seeds, 2).last().unwrap().unwrap();
    assert!(matches!(last, Event::Progress(cursor) if cursor.done() == 1 << 32));
}

#[test]
fn what_is_not_known_of_bedrock_is_refused() {
    let near_spawn = Case::new("lava", "bedrock 26.52", 1000).near_spawn();
    assert!(matches!(near_spawn.search(), Err(SearchError::UnknownSpawn)));
    let old = Case::new("lava", "bedrock 1.17.41", 1000).search();
    assert!(old.unwrap_err().to_string().contains("before 1.18"));
}

/// The other tests here hold `run` to the obvious method.
#[test]
fn a_scan_without_threads_gives_the_hits_of_a_run_and_resumes_from_any() {
    for case in [Case::new("lava", "26.3", 1000), Case::new("mansion", "26.3", 500).most("secret")]
    {
        let (search, seeds) = (case.search().unwrap(), || Seeds::families(0).first(600));
        let expected: Vec<Hit> = search.run(seeds(), 2).hits().map(Result::unwrap).collect();
        let scanned = |seeds, most| {
            let mut hits = Vec::new();
            let listener = |event| {
                if let Event::Hit(hit) = event {
                    hits.push(hit);
                }
                if hits.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            search.scan(seeds, listener).unwrap();
            hits
        };
        let first = scanned(seeds(), 2);
        let rest = scanned(seeds().after(first[1].cursor).unwrap(), usize::MAX);
        assert!(!rest.is_empty());
        assert_eq!([first, rest].concat(), expected);
    }
}
