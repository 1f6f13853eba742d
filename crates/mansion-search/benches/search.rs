//! Hits per second within 1,000 blocks: the staged search beside the obvious method.
//!
//! `cargo bench -p mansion-search`. A shared machine drifts, so the methods take turns, ratios are
//! taken within a turn, and each figure is the median.

use std::time::{Duration, Instant};

use mansion_layout::{Column, LayoutSeed, Mansion, Version};
use mansion_query::{AnyQuery, Grade, Loot};
use mansion_search::{Event, FAMILY_SIZE, Search, Seeds};
use mansion_world::{Settings, Site, Verdict, WorldType};

const CENTRE: Column = Column::new(0, 0);
const RADIUS: u32 = 1000;
const TURNS: usize = 9;
const TURN: Duration = Duration::from_secs(1);

/// For each whole seed, find its mansions, then make their plans and, if the query needs it, their
/// loot. It uses the same fast surveyor.
fn obvious(query: &AnyQuery, settings: &Settings) -> f64 {
    let (version, grid) = (settings.version(), settings.mansion_set().grid());
    let regions: Vec<_> = settings.regions_within(settings.mansion_set(), CENTRE, RADIUS).collect();
    let mut surveyor = settings.surveyor(0);
    let matches = |seed: i64, site: Site| {
        let mansion = Mansion::generate(LayoutSeed::new(seed, site.chunk), version);
        query.decided_by_plan(&mansion).unwrap_or_else(|| {
            let loot = Loot::of(mansion.at(site.block()), seed, version);
            query.matches(&mansion, &loot) && query.grade(&mansion, &loot) > Grade::Doubtful
        })
    };
    let (started, mut hits) = (Instant::now(), 0_u32);
    for seed in (0..).take_while(|seed| seed % 256 != 0 || started.elapsed() < TURN) {
        surveyor.reseed(seed);
        let is_hit = (regions.iter().map(|&region| grid.chunk(seed, region)))
            .filter(|chunk| chunk.mansion_origin(version).distance(CENTRE) <= RADIUS.into())
            .map(|chunk| surveyor.survey(chunk))
            .any(|site| site.verdict == Verdict::Generates && matches(seed, site));
        hits += u32::from(is_hit);
    }
    f64::from(hits) / started.elapsed().as_secs_f64()
}

fn staged(search: &Search, threads: usize) -> f64 {
    let started = Instant::now();
    let events = search.run(Seeds::families(0), threads).take_while(|_| started.elapsed() < TURN);
    let hits = events.filter(|event| matches!(event, Ok(Event::Hit(_)))).count();
    hits as f64 / started.elapsed().as_secs_f64()
}

fn median(mut figures: [f64; TURNS]) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[TURNS / 2]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let (new, old) = (Version::NEWEST, "1.16.5".parse()?);
    let lava =
        [(new, FAMILY_SIZE), ("1.21.4".parse()?, FAMILY_SIZE), (old, FAMILY_SIZE), (old, 256)];
    compare("lava", &lava)?;
    compare("item:enchanted_golden_apple>=2", &[(new, FAMILY_SIZE), (old, 256)])
}

/// Prints a row for each version and number of tries.
fn compare(text: &str, cases: &[(Version, u32)]) -> Result<(), Box<dyn std::error::Error>> {
    println!("hits per second for {text} within {RADIUS} blocks");
    println!("version  tries   obvious   1 thread  (times obvious)   2 threads  (times 1 thread)");
    for &(version, tries) in cases {
        let query = AnyQuery::parse(text, version)?;
        let settings = Settings::new(version, WorldType::Default);
        let search = Search::new(query.clone(), settings.clone(), CENTRE, RADIUS)?.tries(tries);
        let turns: [[f64; 5]; TURNS] = std::array::from_fn(|_| {
            let obvious = obvious(&query, &settings);
            let (one, two) = (staged(&search, 1), staged(&search, 2));
            [obvious, one, one / obvious, two, two / one]
        });
        let [obvious, one, gain, two, scaling] =
            std::array::from_fn(|figure| median(turns.map(|turn| turn[figure])));
        let version = version.to_string();
        println!(
            "{version:7} {tries:6} {obvious:9.0} {one:10.0} {gain:16.1} {two:11.0} {scaling:17.2}"
        );
    }
    Ok(())
}
