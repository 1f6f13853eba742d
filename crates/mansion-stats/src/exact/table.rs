//! The exact chances of every count, summed once and kept in `table.csv`.
//!
//! The sums take a second for each name, and a report has over a hundred. Most need no row of their
//! own: whatever lies in the rooms of one pool follows from the number of those rooms. So the table
//! is small, and the same for every release, as releases differ only within a pool.

use std::fmt::Write;

use mansion_base::Version;
use mansion_layout::{Floor, Template, internals::Pool};
use mansion_query::Subject;

use super::{BEYOND_ANY_COUNT, Counts, Coverage, Question, lower_grids, solve};
use crate::analysis::{PLACES, place_name};

const TABLE: &str = include_str!("table.csv");

/// What a row of the table counts.
#[derive(Clone, Copy, PartialEq)]
enum Counted {
    RoomsOf(Pool),
    Subject(Subject),
}

impl Counted {
    /// What the count of `subject` follows from.
    fn behind(subject: Subject) -> Self {
        let has_some = |&template: &Template| subject.count_in(template, Version::NEWEST) > 0;
        let mut pools = Template::all().filter(has_some).map(Template::pool);
        match pools.next() {
            Some(pool) if pools.all(|other| other == pool) => Self::RoomsOf(pool),
            _ => Self::Subject(subject),
        }
    }

    fn question(self) -> Question {
        let (version, cap) = (Version::NEWEST, BEYOND_ANY_COUNT);
        match self {
            Self::RoomsOf(pool) => Question::new(version, cap, |it| (it.pool() == pool).into()),
            Self::Subject(subject) => {
                Question::new(version, cap, |it| subject.count_in(it, version))
                    .with_outlines(|cells| subject.count_in_outline(cells))
            }
        }
    }

    /// How its row for `place` starts. The chances of 0, 1, 2 and so on follow.
    fn row_start(self, place: Option<Floor>) -> String {
        match self {
            Self::RoomsOf(pool) => format!("{pool:?},{},", place_name(place)),
            Self::Subject(subject) => format!("{},{},", subject.name(), place_name(place)),
        }
    }
}

/// The count of `subject`, which is no loot, on `floor` or on all floors of Java Edition.
pub(crate) fn counts_of(subject: Subject, floor: Option<Floor>, version: Version) -> Counts {
    let counted = Counted::behind(subject);
    let start = counted.row_start(subject.counted_on(floor));
    let row = TABLE.lines().find_map(|row| row.strip_prefix(&start)).expect("each name has a row");
    let counts = Counts::of(row.split(' ').map(|chance| chance.parse().expect("it is built in")));
    match counted {
        Counted::Subject(_) => counts,
        Counted::RoomsOf(pool) => {
            let in_room = |template| subject.count_in(template, version).into();
            counts.sum_of_so_many(&Counts::any_of(pool.templates(version).map(in_room)))
        }
    }
}

/// Sums over every floor plan anew, for the rows of the built-in table of exact counts that
/// `subjects` rest on. A test holds the table equal to this.
pub fn sum_exact_counts(subjects: impl IntoIterator<Item = Subject>) -> String {
    let mut asked = Vec::new();
    for counted in subjects.into_iter().map(Counted::behind) {
        if !asked.contains(&counted) {
            asked.push(counted);
        }
    }
    let questions = Vec::from_iter(asked.iter().map(|counted| counted.question()));
    let solution = solve(&lower_grids(), &questions, Coverage::Skipped);

    let mut rows = String::new();
    for (counted, places) in asked.into_iter().zip(solution.counts) {
        for (place, counts) in PLACES.into_iter().zip(places) {
            let chances = Vec::from_iter(counts.chances().iter().map(|it| format!("{it:e}")));
            let chances = chances.join(" ");
            _ = writeln!(rows, "{}{}", counted.row_start(place), chances.trim_end_matches(" 0e0"));
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_rows_of_the_table_are_those_of_the_sums() {
        let rows = sum_exact_counts([Subject::Room(Template::LAVA), Subject::Cells]);
        assert_eq!(rows.lines().filter(|&row| TABLE.lines().any(|it| it == row)).count(), 8);
    }

    /// With `SNAPSHOTS=overwrite`, this writes the table anew.
    #[test]
    #[ignore = "takes a minute of CPU: run it when the layout rules or the catalogue change"]
    fn the_whole_table_is_that_of_the_sums() {
        let table = format!("counted,floor,chances\n{}", sum_exact_counts(Subject::all()));
        if std::env::var("SNAPSHOTS").is_ok_and(|mode| mode == "overwrite") {
            let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/exact/table.csv");
            return std::fs::write(path, table).unwrap();
        }
        assert!(table == TABLE);
    }
}
