//! The answer to `guess` as JSON and CSV. Rows and columns are the sketch's, counted from 0.

use std::io;

use mansion_layout::{Cell, Floor};
use mansion_stats::{Clue, DigSpot, Outcome, Prize};
use serde::{Serialize, Serializer};

use super::{GuessAnswer, names};
use crate::{
    Answer,
    input::release::ReleaseFields,
    machine::{self, WithNotices, Xyz},
    profile::DigFields,
};

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    release: ReleaseFields,
    exact: bool,
    error: Option<f64>,
    shapes: usize,
    oriented: bool,
    door: Option<Xyz>,
    front_door: Option<&'static str>,
    #[serde(flatten)]
    chances: Chances,
    floors: Vec<FloorFields>,
    places: Vec<PlaceFields>,
    clue: Option<ClueFields>,
}

#[derive(Default, Serialize)]
struct Chances {
    lava: f64,
    secret: f64,
    diamond: f64,
}

#[derive(Serialize)]
struct FloorFields {
    floor: u8,
    #[serde(flatten)]
    chances: Chances,
    cells: Vec<CellFields>,
}

#[derive(Default, Serialize)]
struct FloorNumber {
    floor: u8,
}

#[derive(Default, Serialize)]
struct SpotFields {
    row: i32,
    col: i32,
}

#[derive(Serialize)]
struct CellFields {
    #[serde(flatten)]
    spot: SpotFields,
    #[serde(flatten)]
    chances: Chances,
}

/// The middle of a cell. Its block is left out if the front door is unknown.
#[derive(Serialize)]
struct Whereabouts {
    #[serde(flatten)]
    spot: SpotFields,
    ahead: i32,
    left: i32,
    #[serde(flatten)]
    block: Option<Xyz>,
}

#[derive(Serialize)]
struct PlaceFields {
    prize: &'static str,
    floors: Vec<u8>,
    probability: f64,
    #[serde(flatten)]
    whereabouts: Whereabouts,
    dig: Option<DigFields>,
    directions: Option<String>,
}

#[derive(Serialize)]
struct ClueFields {
    prize: &'static str,
    floor: u8,
    #[serde(flatten)]
    whereabouts: Whereabouts,
    bits: f64,
    outcomes: Vec<OutcomeFields>,
}

#[derive(Serialize)]
struct OutcomeFields {
    mark: char,
    probability: f64,
    prize_probability: f64,
}

impl Chances {
    fn new(of: impl Fn(Prize) -> f64) -> Self {
        Self { lava: of(Prize::Lava), secret: of(Prize::Secret), diamond: of(Prize::Diamond) }
    }
}

fn spot(guess: &GuessAnswer, floor: Floor, cell: Cell) -> SpotFields {
    let (col, row) = guess.odds.alignment().spot(floor, cell);
    SpotFields { row, col }
}

fn cells(guess: &GuessAnswer, floor: Floor) -> impl Iterator<Item = CellFields> {
    guess.odds.alignment().rows().into_iter().flatten().map(move |cell| CellFields {
        spot: spot(guess, floor, cell),
        chances: Chances::new(|prize| guess.odds.covers(prize, floor, cell)),
    })
}

fn whereabouts(guess: &GuessAnswer, floor: Floor, cell: Cell) -> Whereabouts {
    let (ahead, left) = cell.from_front_door();
    let block = guess.siting().map(|siting| siting.cell_middle(floor, cell).into());
    Whereabouts { spot: spot(guess, floor, cell), ahead, left, block }
}

fn place(guess: &GuessAnswer, prize: Prize, place: DigSpot) -> PlaceFields {
    let DigSpot { floor, cell, chance, .. } = place;
    let dig = guess.siting().and_then(|siting| guess.odds.known(floor).dig(cell, siting));
    PlaceFields {
        prize: names(prize).0,
        floors: guess.floors_like(floor).into_iter().map(Floor::number).collect(),
        probability: chance,
        whereabouts: whereabouts(guess, floor, cell),
        dig: dig.map(DigFields::from),
        directions: guess.directions(&place).map(|text| text.to_string()),
    }
}

fn clue(guess: &GuessAnswer, clue: Clue) -> ClueFields {
    let outcome = |&Outcome { mark, chance, prize_chance, .. }: &Outcome| OutcomeFields {
        mark: mark.symbol(),
        probability: chance,
        prize_probability: prize_chance,
    };
    ClueFields {
        prize: names(clue.prize).0,
        floor: clue.floor.number(),
        whereabouts: whereabouts(guess, clue.floor, clue.cell),
        bits: clue.bits,
        outcomes: clue.outcomes.iter().map(outcome).collect(),
    }
}

impl Serialize for GuessAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let odds = &self.odds;
        let floors = Floor::ALL.map(|floor| FloorFields {
            floor: floor.number(),
            chances: Chances::new(|prize| odds.has(prize, Some(floor))),
            cells: cells(self, floor).collect(),
        });
        let mut places = Vec::new();
        for prize in [Prize::Lava, Prize::Secret, Prize::Diamond] {
            places.extend(self.best_places(prize).into_iter().map(|it| place(self, prize, it)));
        }
        let json = Json {
            release: self.release.fields(),
            exact: odds.error().is_none(),
            error: odds.error(),
            shapes: odds.shapes(),
            oriented: odds.is_oriented(),
            door: self.siting().map(|siting| siting.front_door().into()),
            front_door: self.siting().map(|siting| siting.front().name()),
            chances: Chances::new(|prize| odds.has(prize, None)),
            floors: floors.into(),
            places,
            clue: odds.clue().map(|found| clue(self, found)),
        };
        WithNotices::new(json, self.notices()).serialize(serializer)
    }
}

pub(super) fn write_csv(guess: &GuessAnswer, out: impl io::Write) -> io::Result<()> {
    let rows = Floor::ALL.into_iter().flat_map(|floor| {
        let number = move || FloorNumber { floor: floor.number() };
        cells(guess, floor).map(move |cell| (number(), cell.spot, cell.chances))
    });
    machine::csv(out, rows)
}
