//! The staged search, held against brute force: each whole seed's mansions located and made whole.

use std::{io::Cursor as Text, sync::Arc};

use mansion_layout::{ChunkPos, Column, Mansion, Version};
use mansion_query::{AnyQuery, Grade, Loot, Query};
use mansion_search::{Cursor, Event, FAMILY_SIZE, Hit, Search, SearchError, Seeds};
use mansion_world::{
    DataPack, Memory, Overrides, Region, Save, Settings, Site, StructureSet, Verdict, World,
    WorldType,
};

const CENTRE: Column = Column::new(0, 0);

struct Case {
    query: AnyQuery,
    settings: Settings,
    radius: u32,
}

impl Case {
    fn new(query: &str, version: &str, world_type: WorldType, radius: u32) -> Self {
        let version = version.parse().unwrap();
        let query = AnyQuery::parse(query, version).unwrap();
        Self { query, settings: Settings::new(version, world_type), radius }
    }

    fn usual(query: &str) -> Self {
        Self::new(query, "26.3", WorldType::Default, 1000)
    }

    /// The same with a data pack of one file, at `path` under `data/`.
    fn with_pack(self, path: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("data").join(path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
        let metadata = r#"{"pack": {"description": "", "min_format": 82, "max_format": 999}}"#;
        std::fs::write(folder.path().join("pack.mcmeta"), metadata).unwrap();
        let pack = DataPack::open(folder.path()).unwrap();
        Self { settings: self.settings.with_packs(&[pack]).unwrap(), ..self }
    }

    fn search(&self) -> Result<Search, SearchError> {
        Search::new(self.query.clone(), self.settings.clone(), CENTRE, self.radius)
    }

    fn brute_force(&self, seed: i64) -> Option<(i64, Site, Grade)> {
        let world = World::with_settings(seed, self.settings.clone());
        let sites = world.locate(CENTRE).within(self.radius);
        sites.filter(|site| site.verdict == Verdict::Generates).find_map(|site| {
            let mansion = Mansion::generate(world.layout_seed(&site), world.version());
            let loot = Loot::of(mansion.at(site.block()), seed, world.version());
            let grade = self.query.grade(&mansion, &loot);
            let is_hit = self.query.matches(&mansion, &loot) && grade != Grade::Doubtful;
            is_hit.then_some((seed, site, grade))
        })
    }
}

fn hits(search: &Search, seeds: Seeds, threads: usize) -> Vec<Hit> {
    search.run(seeds, threads).hits().map(Result::unwrap).collect()
}

fn found(hits: &[Hit]) -> Vec<(i64, Site, Grade)> {
    hits.iter().map(|hit| (hit.seed, hit.site, hit.grade)).collect()
}

fn list(seeds: impl Iterator<Item = i64>) -> Seeds {
    Seeds::list(Text::new(seeds.map(|seed| format!("{seed}\n")).collect::<String>())).unwrap()
}

/// Brute force tries the first members of every family, which keeps the test quick.
#[test]
fn the_stages_find_exactly_what_brute_force_finds() {
    for (case, families, members) in [
        (Case::usual("secret>=3 or lava"), 60, 200),
        (Case::new("allium", "26.2", WorldType::LargeBiomes, 700), 40, 200),
        (Case::new("floors=3", "1.18.2", WorldType::Amplified, 6000), 6, 20),
        (Case::new("secret>=2", "1.16.5", WorldType::Default, 1000), 12, 1500),
        (Case::new("secret>=2", "1.12.2", WorldType::LargeBiomes, 2000), 4, 1000),
        (Case::usual("golden-apple>=2 or (secret>=3 and not vex-trim)"), 30, 200),
        (Case::usual("allay>=8 and item:bone@1"), 30, 200),
        (Case::new("book and not item:iron_axe", "1.16.5", WorldType::Default, 2000), 8, 500),
        (Case::new("golden-apple", "1.12.2", WorldType::Default, 3000), 4, 500),
        (Case::new("bone or ender-pearl or iron-axe", "1.13", WorldType::Default, 3000), 4, 500),
    ] {
        let in_family = |family: i64| {
            let seeds =
                (0..members).map(move |member: i64| member << 48 | family & ((1 << 48) - 1));
            seeds.filter_map(|seed| case.brute_force(seed)).take(2)
        };
        let expected: Vec<_> = (-3..families - 3).flat_map(in_family).collect();
        let search = case.search().unwrap().per_family(2);
        let mut staged = found(&hits(&search, Seeds::families(-3).first(families as u64), 2));
        assert!(staged.iter().all(|&hit| case.brute_force(hit.0) == Some(hit)));
        staged.retain(|&(seed, ..)| seed as u64 >> 48 < members as u64);
        assert!(expected.len() > 1, "{:?}", case.settings.version());
        assert_eq!(staged, expected);
        let limited = search.tries(members as u32);
        assert_eq!(found(&hits(&limited, Seeds::families(-3).first(families as u64), 1)), expected);
    }
}

#[test]
fn moving_on_drops_just_the_families_whose_first_hit_comes_late() {
    let case = Case::new("secret>=2", "1.16.1", WorldType::Default, 1000);
    let thorough = case.search().unwrap().per_family(3);
    assert_eq!(thorough.moves_on_after(), None);
    let quick = thorough.clone().moving_on();
    let tries = quick.moves_on_after().unwrap();

    let all = hits(&thorough, Seeds::families(0).first(80), 2);
    let is_early = |hit: &Hit| hit.seed as u64 >> 48 < tries;
    let families = all.chunk_by(|a, b| a.seed << 16 == b.seed << 16);
    let expected = Vec::from_iter(families.filter(|hits| is_early(&hits[0])).flatten().copied());
    assert!(expected.len() < all.len() && !expected.iter().all(is_early));
    for threads in [1, 3] {
        assert_eq!(hits(&quick, Seeds::families(0).first(80), threads), expected);
    }
}

#[test]
fn the_rarer_the_query_the_longer_a_search_stays_with_a_family() {
    let search = |query, version, radius| {
        Case::new(query, version, WorldType::Default, radius).search().unwrap()
    };
    let tries = |search: Search| search.moving_on().moves_on_after();
    let old = |query| search(query, "1.16.1", 1000);
    let rising = ["lava", "lava>=2", "lava>=3"].map(|query| tries(old(query)).unwrap());
    assert!(rising.is_sorted_by(|a, b| a < b), "{rising:?}");
    assert!(tries(old("lava and secret>=7")) > tries(old("lava or secret>=7")));
    assert!(tries(old("god-apple>=2")) > tries(old("god-apple")));
    assert!(tries(old("lava").at_least(2).unwrap()) > Some(rising[0]));
    assert!(tries(search("lava", "1.16.1", 100)) > Some(rising[0]));
    assert_eq!(tries(search("lava", "1.16.1", 50_000)), Some(rising[0]));

    assert_eq!(tries(old("lava").tries(5000)), Some(5000));
    for thorough in [
        old("lava>=4"),
        old("lava").tries(u32::MAX),
        search("mansion", "1.16.1", 20_000).at_least(40).unwrap(),
        search("lava", "1.18", 1000),
    ] {
        assert_eq!(tries(thorough), None);
    }
}

/// The expected wait rests on this share, which is held against a count of hits.
#[test]
fn about_the_stated_share_of_attempts_generates() {
    for world_type in [WorldType::Default, WorldType::LargeBiomes] {
        for (tries, families) in [(32, 8000), (512, 2000)] {
            let search = Case::new("mansion", "1.16.5", world_type, 500).search().unwrap();
            let search = search.tries(tries);
            let expected = families as f64 * search.mean_attempts() * search.share_that_generates();
            let found = hits(&search, Seeds::families(1 << 40).first(families), 2).len() as f64;
            assert!((0.7..1.4).contains(&(found / expected)), "{found} for {expected}");
        }
    }
}

#[test]
fn a_whole_family_is_walked_to_its_last_member() {
    let case = Case::new("floors>=2", "1.21.4", WorldType::Default, 700);
    let search = case.search().unwrap().per_family(FAMILY_SIZE);
    let family = search.run(Seeds::families(0), 1).hits().next().unwrap().unwrap().seed & 0xFFFF;
    let members = (0..FAMILY_SIZE.into()).map(|member: i64| member << 48 | family);
    let expected: Vec<_> = members.filter_map(|seed| case.brute_force(seed)).collect();
    assert!(expected.last().unwrap().0 < 0);
    assert_eq!(found(&hits(&search, Seeds::families(family).first(1), 2)), expected);
}

#[test]
fn a_list_keeps_every_match_in_its_own_order() {
    let case = Case::usual("secret>=3 or golden-apple");
    let seeds = (0..3000).rev().map(|step: i64| (step << 52) | (step % 7)).chain([5, 5]);
    let expected: Vec<_> = seeds.clone().filter_map(|seed| case.brute_force(seed)).collect();
    assert!(expected.len() > 20);
    assert_eq!(found(&hits(&case.search().unwrap(), list(seeds), 3)), expected);
}

#[test]
fn a_second_set_of_mansions_is_searched_too() {
    let set = r#"{"structures": [{"structure": "mansion", "weight": 1}], "placement":
        {"type": "random_spread", "spacing": 40, "separation": 10, "salt": 7}}"#;
    let case = Case::usual("secret").with_pack("more/worldgen/structure_set/mansions.json", set);
    let search = case.search().unwrap();
    let expected: Vec<_> = (0..300).filter_map(|seed| case.brute_force(seed)).collect();
    let is_usual = |(seed, site, _): &(i64, Site, Grade)| {
        StructureSet::mansions().is_attempt(*seed, site.chunk)
    };
    assert!(expected.iter().any(is_usual) && !expected.iter().all(is_usual));
    assert_eq!(found(&hits(&search, list(0..300), 2)), expected);

    let keys = |search: &Search| search.identity(&Seeds::families(0)).len();
    assert_eq!(keys(&search), keys(&Case::usual("secret").search().unwrap()) + 1);
}

#[test]
fn threads_shards_and_resuming_change_nothing() {
    let sources: [fn() -> Seeds; 2] = [|| Seeds::families(-50).first(101), || list(0..4001)];
    let queries = ["secret>=2", "golden-apple"];
    for (seeds, query) in sources.into_iter().flat_map(|seeds| queries.map(|text| (seeds, text))) {
        let search = Case::usual(query).search().unwrap().per_family(3);
        let whole = hits(&search, seeds(), 1);
        assert!(whole.len() > 12);
        assert_eq!(hits(&search, seeds(), 5), whole);

        let shard = |text: &str| seeds().shard(text.parse().unwrap());
        let mut parts = ["1/3", "2/3", "3/3"].map(|text| hits(&search, shard(text), 2)).concat();
        let place = |hit: &Hit| whole.iter().position(|other| other == hit);
        parts.sort_by_key(place);
        assert_eq!(parts, whole);

        let part = hits(&search, shard("2/3"), 2);
        for (index, hit) in part.iter().enumerate().take(7) {
            assert_eq!(
                hits(&search, shard("2/3").after(hit.cursor).unwrap(), 2),
                part[index + 1..]
            );
        }
    }
}

#[test]
fn every_progress_event_can_be_resumed_from() {
    let search = Case::usual("floors>=2").search().unwrap().per_family(FAMILY_SIZE);
    let (mut told, mut stops) = (Vec::new(), Vec::<(Cursor, usize)>::new());
    for event in search.run(Seeds::families(0).first(2), 2) {
        match event.unwrap() {
            Event::Hit(hit) => told.push(hit),
            Event::Progress(cursor) => stops.push((cursor, told.len())),
            other => panic!("{other:?}"),
        }
    }
    assert_eq!(stops.last().map(|(cursor, hits)| (cursor.done(), *hits)), Some((2, told.len())));
    for (cursor, count) in stops {
        let mut resumed = search.run(Seeds::families(0).first(2).after(cursor).unwrap(), 1).hits();
        assert_eq!(resumed.next().map(Result::unwrap).as_ref(), told.get(count));
    }
}

#[test]
fn only_the_same_list_can_be_resumed() {
    let cursor = hits(&Case::usual("secret").search().unwrap(), list(0..500), 1)[1].cursor;
    assert!(list(0..900).after(cursor).is_ok());
    assert!(matches!(list(1..500).after(cursor), Err(SearchError::OtherList)));
    assert!(matches!(list(0..1).after(cursor), Err(SearchError::OtherList)));
}

#[test]
fn the_mean_number_of_attempts_is_that_of_real_seeds() {
    let case = Case::usual("lava");
    let is_near =
        |chunk: ChunkPos| chunk.mansion_origin(case.settings.version()).distance(CENTRE) <= 1000.0;
    let regions = [(0, 0), (0, -1), (-1, 0), (-1, -1)].map(|(x, z)| Region::new(x, z));
    let attempts = |seed: i64| {
        regions.map(|region| StructureSet::mansions().grid().chunk(seed * 7_919_997, region))
    };
    let mean =
        (0..40_000).flat_map(attempts).filter(|&chunk| is_near(chunk)).count() as f64 / 40_000.0;
    assert!((case.search().unwrap().mean_attempts() - mean).abs() < 0.02, "{mean}");
}

#[test]
fn searches_that_can_never_hit_are_refused() {
    let within = |radius| Case { radius, ..Case::usual("lava") }.search();
    // The nearest origin there can be is 7, 7.
    assert!(matches!(within(9), Err(SearchError::RadiusTooSmall { least: 10, .. })));
    assert!(within(10).is_ok());
    assert!(within(256_000).is_ok());
    for radius in [256_001, u32::MAX] {
        assert!(matches!(within(radius), Err(SearchError::RadiusTooLarge(256_000))));
    }

    let folder = tempfile::tempdir().unwrap();
    let placement = r#"{"type": "random_spread", "spacing": 9, "separation": 1, "salt": 1}"#;
    for structures in ["", r#"{"structure": "igloo", "weight": 1}"#] {
        let file = folder.path().join("woodland_mansions.json");
        std::fs::write(
            &file,
            format!(r#"{{"structures": [{structures}], "placement": {placement}}}"#),
        )
        .unwrap();
        let mut case = Case::usual("lava");
        case.settings = case.settings.with_packs(&[DataPack::open(file).unwrap()]).unwrap();
        assert!(matches!(case.search(), Err(SearchError::Packs(_))));
    }
}

#[test]
fn a_query_for_another_version_is_refused() {
    let (new, old) = (Version::NEWEST, "1.12.2".parse().unwrap());
    let settings = Settings::new(old, WorldType::Default);
    let search = Search::new(Query::parse("lava", new).unwrap(), settings, Column::new(0, 0), 1000);
    assert!(matches!(
        search,
        Err(SearchError::OtherVersion { query, settings }) if (query, settings) == (new, old)
    ));
}

#[test]
fn a_search_for_loot_that_cannot_be_known_is_refused() {
    let in_1_13 = |query| Case::new(query, "1.13.2", WorldType::Default, 1000).search();
    for query in ["mending", "lava and bone", "attic and not bone"] {
        assert!(matches!(in_1_13(query), Err(SearchError::DoubtfulChests(_))), "{query}");
    }
    let with_table = |query| {
        Case::usual(query).with_pack("minecraft/loot_table/chests/woodland_mansion.json", "{}")
    };
    assert!(matches!(with_table("mending").search(), Err(SearchError::UnknownLoot(_))));
    assert!(with_table("lava").search().is_ok());
    for query in ["mending or lava", "not bone", "item:iron_axe"] {
        assert!(in_1_13(query).is_ok(), "{query}");
    }
}

#[test]
fn a_salt_or_an_experiment_changes_the_identity_only_with_the_hits() {
    let identity = |settings| {
        let case = Case { settings, ..Case::new("secret", "1.21.3", WorldType::Default, 1000) };
        case.search().unwrap().identity(&list(0..1))
    };
    let plain = Settings::new("1.21.3".parse().unwrap(), WorldType::Default);
    let salted = |salt| {
        plain.with_overrides(&Overrides { salt: Some(salt), ..Overrides::default() }).unwrap()
    };
    let enabling = |experiment: &str| {
        let data = fastnbt::nbt!({
            "RandomSeed": 1_i64,
            "Version": {"Name": "1.21.3"},
            "DataPacks": {"Enabled": ["vanilla", experiment]},
        });
        let mut files = Memory::new("save");
        files.insert("level.dat", fastnbt::to_bytes(&fastnbt::nbt!({"Data": data})).unwrap());
        Save::from_files(Arc::new(files)).unwrap().world().unwrap().settings().clone()
    };
    let usual = identity(plain.clone());
    assert_eq!(identity(salted(10_387_319)), usual);
    assert_eq!(identity(enabling("trade_rebalance")), usual);
    assert_ne!(identity(salted(555_123)), usual);
    assert_ne!(identity(enabling("winter_drop")), usual);

    let case = Case {
        settings: enabling("winter_drop"),
        ..Case::new("floors>=2", "1.21.3", WorldType::Default, 5000)
    };
    // Seed 52's only mansion that near lies in a pale garden.
    assert_eq!(hits(&case.search().unwrap(), list(52..53), 1), []);
    assert_eq!(hits(&Case { settings: plain, ..case }.search().unwrap(), list(52..53), 1).len(), 1);
}
