//! How many of each thing a mansion has.

use std::ops::ControlFlow;

use mansion_layout::{Floor, Version};
use mansion_stats::{
    Analysis, Count, Distribution, Item, ItemOdds, Sample, SampledMansions, Subject, write_mansions,
};

use crate::{is_believable, rows, sampled};

/// The tally works on columns of mansions, and a query's count on one plan's list of rooms.
#[test]
fn the_tally_counts_what_queries_do() {
    for (mansions, version) in
        [(1, "26.3"), (256, "1.12.2"), (4500, "26.3"), (700, "bedrock 26.52")]
    {
        let (version, size) = (version.parse().unwrap(), mansions.try_into().unwrap());
        let analysis = sampled(5, mansions, version);
        for subject in Subject::all() {
            let count = Count::new(subject, version);
            let one_by_one = Distribution::sampled(count, version, Sample::new(5), size);
            assert_eq!(analysis.distribution(subject), one_by_one, "{subject:?} in {version}");
        }
    }
}

/// If this fails, its message has the right rows for the queries' `ranges.csv`.
#[test]
fn the_table_of_ranges_is_that_of_the_exact_sums() {
    let (mut table, mut agrees) = (String::new(), true);
    for subject in Subject::all() {
        table += &format!("\n{}", subject.name());
        for floor in [None].into_iter().chain(Floor::ALL.map(Some)) {
            let counts = Distribution::exact(subject, floor, Version::NEWEST).unwrap();
            let (least, most) = (counts.least_with_chance(0.0) as u32, counts.most() as u32);
            table += &format!(",{least},{most}");
            agrees &= subject.range(floor) == (least..=most);
            assert!((counts.at_least(0).probability() - 1.0).abs() < 1e-12, "{subject:?}");
        }
    }
    assert!(agrees, "{table}");
}

/// The rolled loot is held to real chests and to a separate implementation in `mansion-loot`.
#[test]
fn the_exact_chances_of_loot_agree_with_rolled_chests() {
    const N: u64 = 20_000;
    for version in ["26.3", "1.16.5", "1.12.2"].map(|name| name.parse().unwrap()) {
        let source = SampledMansions::new(Sample::new(2), version, true);
        let mansions = Vec::from_iter((0..N).map(|index| source.mansion(index)));
        let loot = Analysis::subjects(version).filter(|subject| subject.loot().is_some());
        let mut counts = Vec::from_iter(loot.map(|subject| Count::new(subject, version)));
        counts.extend(["book:sharpness:5", "bone@3"].map(|it| Count::parse(it, version).unwrap()));
        for count in counts {
            let exact = Distribution::exact(count.subject(), count.floor(), version).unwrap();
            let seen = Vec::from_iter(mansions.iter().map(|it| it.count(count) as usize));
            for least in [1, 2, exact.mean() as usize + 1, exact.most_with_chance(0.01)] {
                let hits = seen.iter().filter(|&&seen| seen >= least).count() as u64;
                let chance = exact.at_least(least).probability();
                assert!(is_believable(hits, N, chance), "{count}>={least} in {version}");
            }
        }
    }
}

/// The first pool has one to three rolls, and the apple weighs 2 of 127, or of 107 without name
/// tags. The trim is one of two outcomes of a single roll.
#[test]
fn a_chests_chances_are_the_loot_tables() {
    let per_chest = |item, version: &str| {
        let all = ItemOdds::all(version.parse().unwrap());
        all.into_iter().find(|odds| odds.item == item).map(|odds| odds.per_chest)
    };
    for (version, weights) in [("1.21.4", 127.0), ("26.3", 107.0)] {
        let miss: f64 = 1.0 - 2.0 / weights;
        let expected = 1.0 - (miss + miss.powi(2) + miss.powi(3)) / 3.0;
        let ours = per_chest(Item::ENCHANTED_GOLDEN_APPLE, version).unwrap();
        assert!((ours - expected).abs() < 1e-14, "{version}");
    }
    assert!((per_chest(Item::VEX_TRIM, "1.20").unwrap() - 0.5).abs() < 1e-14);
    assert_eq!(per_chest(Item::VEX_TRIM, "1.19.4"), None);
    assert!(ItemOdds::all("bedrock 26.52".parse().unwrap()).is_empty());
}

#[test]
fn each_raw_row_has_its_mansions_count_of_every_name() {
    for version in ["26.3", "1.12.2", "bedrock 1.17"].map(|name| name.parse().unwrap()) {
        let write = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let (mut text, size) = (Vec::new(), 2100.try_into().unwrap());
            let go_on = |_| ControlFlow::Continue(());
            let end =
                pool.install(|| write_mansions(&mut text, Sample::new(4), size, version, go_on));
            assert!(end.unwrap().is_continue());
            String::from_utf8(text).unwrap()
        };
        let (text, source) = (write(1), SampledMansions::new(Sample::new(4), version, true));
        assert!(text == write(3) && text.lines().count() == 1 + 2100);
        for (index, row) in (0..).zip(rows(&text)).step_by(50) {
            let mansion = source.mansion(index);
            assert_eq!(row["index"], index.to_string());
            assert_eq!(row.len(), 6 + Analysis::subjects(version).count());
            for subject in Analysis::subjects(version) {
                let count = mansion.count(Count::new(subject, version));
                assert_eq!(row[&subject.name()], count.to_string(), "{subject:?} of {index}");
            }
        }
    }
}
