//! The expected digits come from a separate prototype of the exact sums, which was checked against
//! 30,000,000 sampled mansions.

use std::{collections::HashSet, sync::LazyLock};

use mansion_layout::{Board, Floor, Generator, Size, Template, Version};
use mansion_query::Query;
use mansion_stats::{
    Analysis, Chance, Distribution, Pocket, RoomSet, Sample, Subject, odds, odds_with_sample,
};

use crate::{is_believable, rows, sampled};

static EXACT: LazyLock<Analysis> = LazyLock::new(|| Analysis::exact(Version::NEWEST));
const LAVA: RoomSet = RoomSet::Template(Template::LAVA);

fn digits(chance: Chance) -> String {
    format!("{:.10}", chance.probability())
}

fn query(text: &str) -> Query {
    Query::parse(text, Version::NEWEST).unwrap()
}

#[test]
fn shapes_are_the_known_ones() {
    let lower = EXACT.shapes(Floor::First);
    assert_eq!(lower.len(), 576);
    assert_eq!(digits(lower[0].chance), "0.0723895933");
    assert_eq!(format!("{:.4e}", lower[575].chance.probability()), "6.6277e-13");
    assert_eq!(EXACT.shapes(Floor::Third).len(), 2738);

    let holding = |size| EXACT.shapes_with_secret(Floor::First, size);
    let with_any: HashSet<_> = Size::ALL.into_iter().flat_map(holding).map(|s| s.hallway).collect();
    assert_eq!((with_any.len(), holding(Size::TwoByTwo).len()), (514, 30));
}

#[test]
fn chances_are_the_known_ones() {
    assert_eq!(digits(EXACT.has(RoomSet::Secret, Some(Floor::First))), "0.1588193089");
    assert_eq!(
        [Some(Floor::First), Some(Floor::Second), Some(Floor::Third), None]
            .map(|at| digits(EXACT.has(LAVA, at))),
        ["0.0140878371", "0.0140878371", "0.0137343304", "0.0371452725"]
    );
    assert_eq!(format!("{:.7e}", EXACT.lacks_floor_3().probability()), "6.0114568e-7");
    assert_eq!(odds(&query("not mansion@3")), odds(&query("floors=2")));
}

#[test]
fn the_stored_counts_give_the_chances_that_are_summed_afresh() {
    for rooms in RoomSet::all() {
        for floor in [None].into_iter().chain(Floor::ALL.map(Some)) {
            let stored = Distribution::exact(rooms.subject(), floor, Version::NEWEST).unwrap();
            let gap = stored.at_least(1).probability() - EXACT.has(rooms, floor).probability();
            assert!(gap.abs() < 1e-12, "{rooms:?} {floor:?}");
        }
    }
}

#[test]
fn lava_rooms_lie_in_every_pocket_and_nowhere_else() {
    let (pockets, grids) = Pocket::all();
    let with_lava = EXACT.shapes_with_secret(Floor::First, Size::TwoByTwo);
    let hallways: HashSet<_> = pockets.iter().map(|pocket| pocket.grid.hallway).collect();
    assert_eq!((grids, hallways), (576, with_lava.iter().map(|shape| shape.hallway).collect()));
    for cell in Board::FULL.cells() {
        let is_in_one = pockets.iter().any(|pocket| pocket.cells.contains(cell));
        assert_eq!(is_in_one, EXACT.covers(LAVA, Floor::First, cell).probability() > 0.0);
    }
}

/// The sum is short of 1 by the chance that floor 2 has no room fit for a staircase.
#[test]
fn floor_2_always_offers_a_staircase() {
    let shapes: f64 =
        EXACT.shapes(Floor::Third).iter().map(|shape| shape.chance.probability()).sum();
    assert!((shapes + EXACT.lacks_floor_3().probability() - 1.0).abs() < 1e-13);
}

#[test]
fn the_sample_agrees_with_every_exact_figure() {
    const N: u64 = 1_000_000;
    let old = "1.12.2".parse().unwrap();
    for exact in [&*EXACT, &Analysis::exact(old)] {
        let sample = sampled(7, N, exact.version());
        let agree = |figure: &dyn Fn(&Analysis) -> Chance| {
            is_believable(figure(&sample).mansions().unwrap(), N, figure(exact).probability())
        };
        for rooms in RoomSet::all() {
            assert!(agree(&|analysis| analysis.has(rooms, None)), "{rooms:?}");
            for floor in Floor::ALL {
                assert!(agree(&|analysis| analysis.has(rooms, Some(floor))), "{rooms:?} {floor}");
                for cell in Board::FULL.cells() {
                    assert!(agree(&|a| a.covers(rooms, floor, cell)), "{rooms:?} {floor} {cell:?}");
                }
            }
        }
        for subject in Subject::all() {
            let (seen, known) = (sample.distribution(subject), exact.distribution(subject));
            for count in 0..=seen.most().max(known.most()) {
                let [seen, known] = [&seen, &known].map(|all| all.of_counts(|it| it == count));
                let agrees = is_believable(seen.mansions().unwrap(), N, known.probability());
                assert!(agrees, "{count} of {subject:?}");
            }
        }
        for floor in Floor::ALL {
            let known = exact.shapes(floor);
            for seen in sample.shapes(floor) {
                let shape = known.iter().find(|shape| shape.hallway == seen.hallway).unwrap();
                let pairs = Size::ALL.map(|size| (seen.with_secret(size), shape.with_secret(size)));
                for (seen, known) in pairs.into_iter().chain([(seen.chance, shape.chance)]) {
                    assert!(
                        is_believable(seen.mansions().unwrap(), N, known.probability()),
                        "{shape:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn exact_tables_leave_the_samples_columns_empty() {
    for (name, text) in EXACT.tables() {
        for (column, value) in rows(&text).into_iter().flatten() {
            let sampled_only = ["mansions", "rooms", "ci_", "secret_", "sample"]
                .iter()
                .any(|prefix| column.starts_with(prefix));
            assert_eq!(
                value.is_empty(),
                sampled_only && column != "rooms_per_mansion",
                "{name} {column}"
            );
        }
    }
}

#[test]
fn odds_of_one_count_are_exact() {
    assert_eq!(digits(odds(&query("lava")).chance), "0.0371452725");
    assert_eq!(format!("{:.7e}", odds(&query("floors=2")).chance.probability()), "6.0114568e-7");

    const N: u64 = 200_000;
    let (sample, generator) = (Sample::new(3), Generator::new(Version::NEWEST));
    let of_rooms = ["2x2@3>=2", "1x2@2=5", "evoker>1 and evoker<4", "not curved-staircase"];
    for text in of_rooms.into_iter().chain(["rooms>=45", "cells<135", "cells@3>=36"]) {
        let (query, chance) = (query(text), odds(&query(text)).chance);
        let hits = (0..N).filter(|&i| query.matches(&generator.generate(sample.layout_seed(i))));
        assert!(
            chance.is_exact() && is_believable(hits.count() as u64, N, chance.probability()),
            "{text}"
        );
    }
}

#[test]
fn only_a_proof_makes_a_query_impossible() {
    let few = 1000.try_into().unwrap();
    let missed = odds_with_sample(&query("floors=2 and vindicator"), Sample::new(0), few);
    assert_eq!((missed.chance.mansions(), missed.obstacle), (Some(0), None));
    assert!(missed.chance.interval().unwrap().1 > 0.0);

    // Sixty-three cells hold at most twelve rooms of 2 by 2.
    let too_many = query("lava@1>12 and evoker");
    assert!(too_many.obstacle().unwrap().contains("at most"));
    assert_eq!(query("lava>=3").obstacle(), None);
}
