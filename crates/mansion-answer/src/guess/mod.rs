//! Where to dig without the seed.

mod document;
mod picture;

use std::io;

use mansion_layout::{Cell, Floor, Grid};
use mansion_plot::{Picture, Tile};
use mansion_stats::{DigSpot, Prize};
use serde::{Serialize, Serializer};

use crate::{
    Answer, ChanceGrid, Document, Error, Notice, Options, input::release::Release, machine,
};

/// How many places to dig are named for each prize.
const PLACES: usize = 3;
/// Each prize, with its names in JSON and in running text.
const PRIZES: [(Prize, &str, &str); 2] =
    [(Prize::Lava, "lava", "lava room"), (Prize::Secret, "secret", "secret room")];

/// The answer to [`guess`].
pub struct GuessAnswer {
    odds: mansion_stats::Guess,
    release: Release,
}

/// Weighs every mansion that fits a player's sketch of the ground floor's hallway.
pub fn guess(sketch: &str, options: &Options) -> Result<GuessAnswer, Error> {
    if sketch.len() > GuessAnswer::LONGEST_SKETCH {
        let limit = GuessAnswer::LONGEST_SKETCH >> 10;
        return Err(Error::new(format!(
            "the sketch is over the limit of {limit} KiB: it should be a few lines of text"
        )));
    }
    let odds = mansion_stats::Guess::new(&sketch.parse()?);
    let odds = odds.map_err(|misfit| Error::new(document::misfit(&misfit)))?;
    Ok(GuessAnswer { odds, release: options.settle()?.0 })
}

impl GuessAnswer {
    /// The most bytes that a sketch may have.
    pub const LONGEST_SKETCH: usize = 64 << 10;

    /// The chances as heatmaps, in the sketch's own orientation.
    pub fn picture(&self) -> Picture {
        picture::draw(self)
    }

    /// The chance that `prize` covers each cell, with rows and columns as in the sketch, from 1.
    fn grid(&self, prize: Prize, floor: Floor, title: String) -> ChanceGrid {
        let tile = |&cell: &Cell| match floor {
            Floor::First | Floor::Second if Grid::ENTRANCE_HALL.contains(cell) => Tile::Entrance,
            Floor::First | Floor::Second if self.odds.hallway().contains(cell) => Tile::Hallway,
            _ => Tile::Chance(self.odds.covers(prize, floor, cell)),
        };
        let cells = self.odds.alignment().rows();
        let (col, row) = self.odds.alignment().spot(cells[0][0]);
        let rows = cells.iter().map(|row| row.iter().map(tile).collect()).collect();
        ChanceGrid { title, first_col: col + 1, first_row: row + 1, rows }
    }

    fn best_places(&self, prize: Prize) -> impl Iterator<Item = DigSpot> + use<> {
        self.odds.places(prize).into_iter().take(PLACES)
    }

    fn cells(&self, floor: Floor) -> Vec<CellFields> {
        let cells = self.odds.alignment().rows().into_iter().flatten().map(|cell| {
            let (col, row) = self.odds.alignment().spot(cell);
            let [lava, secret] = PRIZES.map(|(prize, ..)| self.odds.covers(prize, floor, cell));
            CellFields { row, col, lava, secret }
        });
        cells.collect()
    }
}

#[derive(Serialize)]
struct Json {
    version: String,
    shapes: usize,
    oriented: bool,
    lava: f64,
    secret: f64,
    floors: Vec<FloorFields>,
    places: Vec<PlaceFields>,
}

#[derive(Serialize)]
struct FloorFields {
    floor: u8,
    lava: f64,
    secret: f64,
    cells: Vec<CellFields>,
}

#[derive(Default, Serialize)]
struct FloorNumber {
    floor: u8,
}

/// Rows and columns are the sketch's, counted from 0.
#[derive(Default, Serialize)]
struct CellFields {
    row: i32,
    col: i32,
    lava: f64,
    secret: f64,
}

#[derive(Serialize)]
struct PlaceFields {
    prize: &'static str,
    floors: &'static [u8],
    row: i32,
    col: i32,
    probability: f64,
    ahead: i32,
    left: i32,
}

impl Serialize for GuessAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let odds = &self.odds;
        let floors = Floor::ALL.map(|floor| FloorFields {
            floor: floor.number(),
            lava: odds.has(Prize::Lava, Some(floor)),
            secret: odds.has(Prize::Secret, Some(floor)),
            cells: self.cells(floor),
        });
        let mut places = Vec::new();
        for (prize, id, _) in PRIZES {
            for DigSpot { floor, cell, chance, ahead, left, .. } in self.best_places(prize) {
                let (col, row) = odds.alignment().spot(cell);
                let floors: &[u8] = if floor == Floor::Third { &[3] } else { &[1, 2] };
                places.push(PlaceFields {
                    prize: id,
                    floors,
                    row,
                    col,
                    probability: chance,
                    ahead,
                    left,
                });
            }
        }
        let json = Json {
            version: self.release.to_string(),
            shapes: odds.shapes(),
            oriented: odds.is_oriented(),
            lava: odds.has(Prize::Lava, None),
            secret: odds.has(Prize::Secret, None),
            floors: floors.into(),
            places,
        };
        machine::WithNotices::new(json, self.notices()).serialize(serializer)
    }
}

impl Answer for GuessAnswer {
    fn document(&self) -> Document<'_> {
        document::write(self)
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let rows = Floor::ALL.into_iter().flat_map(|floor| {
            let cells = self.cells(floor).into_iter();
            cells.map(move |cell| (FloorNumber { floor: floor.number() }, cell))
        });
        machine::csv(out, rows)
    }

    fn notices(&self) -> Vec<Notice> {
        Vec::new()
    }
}
