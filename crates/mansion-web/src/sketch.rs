//! The odds for a sketch.

use std::ops::ControlFlow;

use mansion_answer::{ChanceMap, FrontDoor, Guesser, Position, Tile, input};
use mansion_base::wording::percent;
use mansion_layout::{Board, Cell, Floor, Grid};
use mansion_stats::{Mark, Prize};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    failure::{Failure, Reply, reply},
    fields::{Field, Fields},
    words::Words,
};

/// The rows of floor 1 before anything is seen, with the front door on the right.
#[wasm_bindgen(js_name = blankFloor)]
pub fn blank_floor() -> Vec<String> {
    let mark = |cell| if Grid::ENTRANCE_HALL.contains(cell) { Mark::Hall } else { Mark::Unseen };
    let cells: Vec<Cell> = Board::FULL.cells().collect();
    let rows = cells.chunks(Board::COLS.into());
    rows.map(|row| row.iter().map(|&cell| mark(cell).symbol()).collect()).collect()
}

#[wasm_bindgen]
pub struct Sketcher(Guesser);

#[derive(Serialize, Tsify)]
pub struct Guessed {
    words: Words,
    /// For each prize, its map of each floor.
    lava: Vec<FloorChances>,
    diamond: Vec<FloorChances>,
    secret: Vec<FloorChances>,
}

#[derive(Serialize, Tsify)]
pub struct FloorChances {
    rows: Vec<Vec<CellChance>>,
}

#[derive(Serialize, Tsify)]
pub struct CellChance {
    /// What the cell must be, whether or not it is drawn.
    known: Option<char>,
    chance: f64,
    percent: String,
    rank: Option<u8>,
}

#[wasm_bindgen]
impl Sketcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Guesser::framed())
    }

    /// What `mansion guess` says, with its maps.
    pub fn guess(&mut self, fields: Ts<Fields>) -> Reply<Guessed> {
        let fields = fields.to_rust()?;
        let faces = fields.read(Field::Faces, input::heading)?;
        let door = fields.read(Field::Door, |it| FrontDoor::new(it.parse::<Position>()?, faces))?;
        let go_on = || ControlFlow::Continue(());
        let mut answer = self.0.guess(fields.text(Field::Sketch), &fields.options()?, go_on)?;
        if let Some(door) = door {
            answer = answer.at_door(door).map_err(|error| Failure::in_field(Field::Door, error))?;
        }
        let maps = |prize| Floor::ALL.map(|floor| answer.map(prize, floor).into()).into();
        reply(Guessed {
            words: Words::of(&answer),
            lava: maps(Prize::Lava),
            diamond: maps(Prize::Diamond),
            secret: maps(Prize::Secret),
        })
    }
}

impl From<ChanceMap> for FloorChances {
    fn from(ChanceMap { grid, ranks, .. }: ChanceMap) -> Self {
        let cell = |place, tile: Tile| {
            let chance = tile.chance().unwrap_or(0.0);
            CellChance {
                known: match tile {
                    Tile::Hallway => Some(Mark::Hallway.symbol()),
                    Tile::Entrance | Tile::Stairwell => Some(Mark::Hall.symbol()),
                    _ => None,
                },
                chance,
                percent: percent(chance, 2, 1),
                rank: ranks.iter().find(|ranked| ranked.0 == place).map(|ranked| ranked.1),
            }
        };
        let rows = grid.rows.into_iter().enumerate().map(|(row, tiles)| {
            tiles.into_iter().enumerate().map(|(col, tile)| cell((col, row), tile)).collect()
        });
        Self { rows: rows.collect() }
    }
}
