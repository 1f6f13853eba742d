//! An analysis as CSV. Columns that only a sample has are empty for exact figures.

use mansion_layout::{Board, Floor, Size, Template};
use serde::{Serialize, Serializer};

use crate::{
    analysis::{Analysis, Method, PLACES, RoomSet, Shape, place_name},
    chance::Chance,
    loot::ItemOdds,
};

/// The version of the tables' format. Columns and rows may be added without changing it.
const FORMAT: u32 = 1;

/// A real number, rounded to twelve significant digits unless it is tiny.
#[derive(Clone, Copy)]
struct Real(f64);

impl Serialize for Real {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Powers of ten up to 10²² are exact, so the quotient is the double nearest to a short decimal.
        let mut scales = std::iter::successors(Some(1e11), |scale| Some(scale * 10.0)).take(12);
        match scales.find(|scale| self.0 * scale >= 1e11) {
            Some(scale) => serializer.serialize_f64((self.0 * scale).round() / scale),
            None => serializer.serialize_f64(self.0),
        }
    }
}

fn probability(chance: Chance) -> Real {
    Real(chance.probability())
}

fn interval(chance: Chance) -> (Option<Real>, Option<Real>) {
    chance.interval().map(|(low, high)| (Real(low), Real(high))).unzip()
}

fn to_csv(header: &str, rows: impl IntoIterator<Item = impl Serialize>) -> String {
    let mut writer = csv::Writer::from_writer(format!("{header}\n").into_bytes());
    rows.into_iter().for_each(|row| writer.serialize(row).expect("rows are flat"));
    String::from_utf8(writer.into_inner().expect("memory takes every write")).expect("CSV is text")
}

impl Analysis {
    /// The tables' file names.
    pub const TABLES: [&str; 7] = [
        "rooms.csv",
        "secret-shapes.csv",
        "shapes.csv",
        "cells.csv",
        "summary.csv",
        "counts.csv",
        "loot.csv",
    ];

    /// Each table's file name and text.
    pub fn tables(&self) -> Vec<(&'static str, String)> {
        let writers = [
            Self::rooms_table,
            Self::secret_shapes_table,
            Self::shapes_table,
            Self::cells_table,
            Self::summary_table,
            Self::counts_table,
            Self::loot_table,
        ];
        Self::TABLES.into_iter().zip(writers.map(|write| write(self))).collect()
    }

    fn rooms_table(&self) -> String {
        let row = |template: Template, place| {
            let chance = self.has(RoomSet::Template(template), place);
            let counts = (chance.mansions(), self.room_count(template, place));
            let extras = (template.name(), Real(self.rooms_per_mansion(template, place)));
            (
                template.id(),
                place_name(place),
                counts,
                probability(chance),
                interval(chance),
                extras,
            )
        };
        to_csv(
            "template,floor,mansions,rooms,probability,ci_low,ci_high,name,rooms_per_mansion",
            Template::all().flat_map(|template| PLACES.map(|place| row(template, place))),
        )
    }

    fn secret_shapes_table(&self) -> String {
        let row = |size: Size, floor: Floor| {
            let chance = self.has(RoomSet::SecretSize(size), Some(floor));
            let shapes = self.distinct_shapes(floor, size);
            (
                size.id(),
                floor.number(),
                chance.mansions(),
                shapes,
                probability(chance),
                interval(chance),
            )
        };
        to_csv(
            "size,floor,mansions,distinct_shapes,probability,ci_low,ci_high",
            Size::ALL.into_iter().flat_map(|size| Floor::ALL.map(|floor| row(size, floor))),
        )
    }

    fn shapes_table(&self) -> String {
        let row = |floor: Floor, shape: Shape| {
            let names = (shape_name(shape.hallway), picture(shape.hallway));
            let with_secret = Size::ALL.map(|size| shape.with_secret(size));
            let given_shape = |both: Chance| Real(both.probability() / shape.chance.probability());
            let own = (shape.chance.mansions(), probability(shape.chance));
            (
                floor.number(),
                names,
                own,
                with_secret.map(Chance::mansions),
                with_secret.map(given_shape),
            )
        };
        let rows = |floor| self.shapes(floor).iter().map(move |&shape| row(floor, shape));
        to_csv(
            "floor,shape,picture,mansions,probability,secret_1x1,secret_1x2,secret_2x2,\
             share_1x1,share_1x2,share_2x2",
            Floor::ALL.into_iter().flat_map(rows),
        )
    }

    fn cells_table(&self) -> String {
        let rows = |rooms: RoomSet, floor: Floor| {
            Board::FULL.cells().map(move |cell| {
                let chance = self.covers(rooms, floor, cell);
                (
                    rooms.id(),
                    floor.number(),
                    cell.col(),
                    cell.row(),
                    chance.mansions(),
                    probability(chance),
                )
            })
        };
        to_csv(
            "template,floor,col,row,mansions,probability",
            RoomSet::all()
                .flat_map(|rooms| Floor::ALL.into_iter().flat_map(move |f| rows(rooms, f))),
        )
    }

    fn counts_table(&self) -> String {
        let mut rows = Vec::new();
        for subject in Self::subjects(self.version()) {
            let name = subject.name();
            for (count, chance) in self.distribution(subject).listed(subject).enumerate() {
                rows.push((name.clone(), count, chance.mansions(), probability(chance)));
            }
        }
        to_csv("subject,count,mansions,probability", rows)
    }

    fn loot_table(&self) -> String {
        let row = |odds: ItemOdds| (odds.item.id(), Real(odds.per_chest), Real(odds.per_mansion));
        to_csv("item,per_chest,per_mansion", ItemOdds::all(self.version()).into_iter().map(row))
    }

    fn summary_table(&self) -> String {
        let mut figures = vec![
            ("any_secret_room".to_owned(), self.has(RoomSet::Secret, None)),
            ("lava_room".to_owned(), self.has(RoomSet::Template(Template::LAVA), None)),
            ("no_floor_3".to_owned(), self.lacks_floor_3()),
        ];
        let secret_rooms = self.distribution(RoomSet::Secret.subject());
        let counts = secret_rooms.chances().enumerate();
        figures.extend(counts.map(|(count, chance)| (format!("secret_rooms_{count}"), chance)));

        let (method, sample) = match self.method() {
            Method::Sampled { sample, .. } => ("sampled", Some(sample)),
            Method::Exact => ("exact", None),
        };
        let source = (method, sample, self.sample_size(), self.version().short_label(), FORMAT);
        let row = |(name, chance): (String, Chance)| {
            (name, chance.mansions(), probability(chance), interval(chance), &source)
        };
        to_csv(
            "statistic,mansions,probability,ci_low,ci_high,method,sample,sample_size,version,format",
            figures.into_iter().map(row),
        )
    }
}

/// A shape in hexadecimal, as readers round a 63-bit decimal.
pub(crate) fn shape_name(hallway: Board) -> String {
    format!("0x{:016x}", hallway.bits())
}

/// The rows from the north, separated by `/`, with `#` for hallway.
fn picture(hallway: Board) -> String {
    let mut picture = String::with_capacity(Board::CELLS + usize::from(Board::ROWS));
    for cell in Board::FULL.cells() {
        if cell.col() == 0 && cell.row() > 0 {
            picture.push('/');
        }
        picture.push(if hallway.contains(cell) { '#' } else { '.' });
    }
    picture
}
