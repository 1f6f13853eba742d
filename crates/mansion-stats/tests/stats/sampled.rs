//! `data/layout/sample-*.csv` was counted with the game's algorithm; `data/article` is published.

use std::{collections::BTreeSet, ops::ControlFlow, sync::LazyLock};

use mansion_layout::{Block, Floor, Mansion, Size, Template, Version};
use mansion_query::{AnyQuery, Loot};
use mansion_stats::{Analysis, RoomSet, Sample, odds_with_sample};

use crate::{Row, rows, sampled, table};

static STANDARD: LazyLock<Analysis> = LazyLock::new(|| sampled(0, 100_000, Version::NEWEST));

fn written(name: &str) -> Vec<Row> {
    rows(&STANDARD.tables().into_iter().find(|(file, _)| *file == name).unwrap().1)
}

/// The given columns of the rows that count something.
fn counted(rows: &[Row], columns: &str) -> BTreeSet<Vec<String>> {
    let pick = |row: &Row| columns.split(',').map(|column| row[column].clone()).collect();
    rows.iter().filter(|row| row["mansions"] != "0").map(pick).collect()
}

fn size_and_floor(row: &Row) -> (Size, Floor) {
    let size = Size::ALL.into_iter().find(|size| size.id() == row["size"]).unwrap();
    (size, Floor::from_number(row["floor"].parse().unwrap()).unwrap())
}

#[test]
fn room_counts_are_the_games() {
    let columns = "template,floor,mansions,rooms";
    let expected = counted(&table("layout/sample-rooms.csv"), columns);
    assert_eq!(counted(&written("rooms.csv"), columns), expected);
}

/// `data/bedrock` was counted by a separate implementation of Bedrock Edition's rules.
#[test]
fn bedrocks_room_counts_match() {
    let tables = sampled(0, 20_000, "bedrock 26.52".parse().unwrap()).tables();
    let ours = rows(&tables.into_iter().find(|(file, _)| *file == "rooms.csv").unwrap().1);
    let columns = "template,floor,mansions,rooms";
    let expected = counted(&table("bedrock/computed-sample-rooms.csv"), columns);
    assert_eq!(counted(&ours, columns), expected);
}

#[test]
fn secret_cells_are_the_games() {
    let mut ours = written("cells.csv");
    ours.retain_mut(|row| {
        let size = row["template"].strip_prefix("secret-").map(str::to_owned);
        size.map(|size| row.insert("size".into(), size)).is_some()
    });
    let columns = "size,floor,col,row,mansions";
    assert_eq!(counted(&ours, columns), counted(&table("layout/sample-secret-cells.csv"), columns));
}

#[test]
fn shapes_are_the_games() {
    let (expected, shapes) = (table("layout/sample-shapes.csv"), written("shapes.csv"));
    let columns = "size,floor,mansions,distinct_shapes";
    assert_eq!(counted(&written("secret-shapes.csv"), columns), counted(&expected, columns));
    for row in expected {
        let count =
            |shape: &&Row| shape[&format!("secret_{}", row["size"])].parse::<u64>().unwrap();
        let top =
            shapes.iter().filter(|shape| shape["floor"] == row["floor"]).max_by_key(count).unwrap();
        assert_eq!(
            u64::from_str_radix(&top["shape"][2..], 16).unwrap().to_string(),
            row["top_shape"]
        );
        assert_eq!(count(&top).to_string(), row["top_shape_mansions"]);
    }
}

#[test]
fn counts_are_within_sampling_error_of_the_articles() {
    let agrees = |rooms, floor, row: &Row| {
        let ours = STANDARD.has(rooms, floor).probability();
        let theirs = row["mansions_of_100000"].parse::<f64>().unwrap() / 1e5;
        (ours - theirs).abs() < 3.0 * ((ours * (1.0 - ours) + theirs * (1.0 - theirs)) / 1e5).sqrt()
    };
    let rooms = table("article/rooms.csv");
    assert_eq!(rooms.len(), 52);
    for row in rooms {
        let template = Template::from_id(&row["template"]).unwrap();
        assert!(agrees(RoomSet::Template(template), None, &row), "{row:?}");
    }
    for row in table("article/secret-shapes.csv") {
        let (size, floor) = size_and_floor(&row);
        assert!(agrees(RoomSet::SecretSize(size), Some(floor), &row), "{row:?}");
    }
}

#[test]
fn threads_change_nothing() {
    for threads in [1, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert!(
            pool.install(|| sampled(0, 100_000, Version::NEWEST)).tables() == STANDARD.tables()
        );
    }
}

#[test]
fn a_run_can_be_stopped() {
    let (endless, stop) = (u64::from(u32::MAX).try_into().unwrap(), |_| ControlFlow::Break(()));
    assert!(Analysis::sampled(Sample::new(0), endless, Version::NEWEST, stop).is_none());
}

#[test]
fn loot_is_sampled_from_each_mansions_own_world() {
    const MANSIONS: u64 = 2000;
    let sample = Sample::new(3);
    for (text, version) in [("god-apple", "26.3"), ("allay>8", "1.19"), ("bone>9", "1.13")] {
        let query = AnyQuery::parse(text, version.parse().unwrap()).unwrap();
        let matches = |&index: &u64| {
            let ((seed, chunk), version) = (sample.mansion(index), query.version());
            let mansion = Mansion::generate(sample.layout_seed(index), version);
            let placed = mansion.at(Block::new(chunk.mansion_origin(version), None));
            query.matches(&mansion, &Loot::of(placed, seed, version))
        };
        let expected = (0..MANSIONS).filter(matches).count() as u64;
        let odds = odds_with_sample(&query, sample, MANSIONS.try_into().unwrap());
        assert!(expected > 0);
        assert_eq!((odds.chance.mansions(), odds.obstacle), (Some(expected), None));
    }
}

#[test]
fn loot_that_no_sample_has_is_not_called_impossible() {
    let query = AnyQuery::parse("mending>=9", Version::NEWEST).unwrap();
    let odds = odds_with_sample(&query, Sample::new(0), 100.try_into().unwrap());
    assert_eq!((odds.chance.mansions(), odds.obstacle), (Some(0), None));
}
