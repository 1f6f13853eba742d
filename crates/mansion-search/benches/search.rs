//! Hits per second within 1,000 blocks of 0,0 or the spawn: the staged search beside the obvious method.
//!
//! `cargo bench -p mansion-search`. A shared machine drifts, so the methods take turns, ratios are
//! taken within a turn, and each figure is the median.

use std::time::{Duration, Instant};

use mansion_layout::{Column, LayoutSeed, Mansion, Version};
use mansion_query::{AnyQuery, Grade, Loot};
use mansion_search::{Centre, Event, Search, Seeds};
use mansion_world::{Settings, Site, Verdict, WorldType};

const RADIUS: u32 = 1000;
const TURNS: usize = 9;
const TURN: Duration = Duration::from_secs(1);

/// How many members of each family are tried.
#[derive(Clone, Copy, PartialEq)]
enum Tries {
    /// As many as the command tries without `--tries`, which from 1.18 on is all.
    Usual,
    All,
}

/// For each whole seed, find any spawn and its mansions, then make their plans and, if the query needs it, their
/// loot. It uses the same fast surveyor.
fn obvious(query: &AnyQuery, settings: &Settings, centre: Centre) -> f64 {
    let (version, grid) = (settings.version(), settings.mansion_set().grid());
    let regions_near =
        |place| Vec::from_iter(settings.regions_within(settings.mansion_set(), place, RADIUS));
    let (mut place, mut regions) = (Column::default(), regions_near(Column::default()));
    let mut surveyor = settings.surveyor(0);
    let matches = |seed: i64, site: Site| {
        let mansion =
            Mansion::generate(LayoutSeed::in_edition(version.edition(), seed, site.chunk), version);
        query.decided_by_plan(&mansion).unwrap_or_else(|| {
            let loot = Loot::of(mansion.at(site.block()), seed, version);
            query.matches(&mansion, &loot) && query.grade(&mansion, &loot) > Grade::Doubtful
        })
    };
    let (started, mut hits) = (Instant::now(), 0_u32);
    for seed in (0..).take_while(|seed| seed % 256 != 0 || started.elapsed() < TURN) {
        surveyor.reseed(seed);
        if centre == Centre::Spawn {
            place = surveyor.estimated_spawn().expect("only Java Edition is searched so");
            regions = regions_near(place);
        }
        let is_hit = (regions.iter().map(|&region| grid.chunk(seed, region)))
            .filter(|chunk| chunk.mansion_origin(version).distance(place) <= RADIUS.into())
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
    let lava = [
        (new, Tries::Usual),
        ("1.21.4".parse()?, Tries::Usual),
        (old, Tries::Usual),
        (old, Tries::All),
        ("bedrock 26.52".parse()?, Tries::Usual),
    ];
    compare("lava", Centre::ORIGIN, &lava)?;
    compare("lava", Centre::Spawn, &[(new, Tries::Usual)])?;
    compare(
        "item:enchanted_golden_apple>=2",
        Centre::ORIGIN,
        &[(new, Tries::Usual), (old, Tries::Usual), (old, Tries::All)],
    )
}

/// Prints a row for each version and way of trying.
fn compare(
    text: &str,
    centre: Centre,
    cases: &[(Version, Tries)],
) -> Result<(), Box<dyn std::error::Error>> {
    println!("hits per second for {text} within {RADIUS} blocks of {centre}");
    println!(
        "version        tries   obvious   1 thread  (times obvious)   2 threads  (times 1 thread)"
    );
    for &(version, tries) in cases {
        let query = AnyQuery::parse(text, version)?;
        let settings = Settings::new(version, WorldType::Default);
        let search =
            Search::new(query.clone(), settings.clone(), centre, RADIUS)?.near_usual_spawns();
        let search = if tries == Tries::Usual { search.moving_on() } else { search };
        let turns: [[f64; 5]; TURNS] = std::array::from_fn(|_| {
            let obvious = obvious(&query, &settings, centre);
            let (one, two) = (staged(&search, 1), staged(&search, 2));
            [obvious, one, one / obvious, two, two / one]
        });
        let [obvious, one, gain, two, scaling] =
            std::array::from_fn(|figure| median(turns.map(|turn| turn[figure])));
        let version = version.short_label();
        let tries = search.moves_on_after().map_or("all".into(), |tries| tries.to_string());
        println!(
            "{version:13} {tries:>6} {obvious:9.0} {one:10.0} {gain:16.1} {two:11.0} {scaling:17.2}"
        );
    }
    Ok(())
}
