//! The answer to `guess` as heatmaps, in the sketch's own orientation.

use mansion_base::{Version, wording::counted};
use mansion_layout::{Cell, Floor, Grid};
use mansion_plot::{Panel, Picture, Tile};
use mansion_stats::{Guess, Prize};

use super::PRIZES;
use crate::output::prose::percent;

/// What a map shows of one cell.
pub fn tile(guess: &Guess, prize: Prize, floor: Floor, cell: Cell) -> Tile {
    match floor {
        Floor::First | Floor::Second if Grid::ENTRANCE_HALL.contains(cell) => Tile::Entrance,
        Floor::First | Floor::Second if guess.hallway().contains(cell) => Tile::Hallway,
        _ => Tile::Chance(guess.covers(prize, floor, cell)),
    }
}

pub fn draw(guess: &Guess, version: Version) -> Picture {
    let rows = guess.alignment().rows();
    let (first_col, first_row) = guess.alignment().spot(rows[0][0]);
    let panel = |prize: Prize, name: &str, floor: Floor| {
        let tiles =
            |row: &Vec<Cell>| row.iter().map(|&cell| tile(guess, prize, floor, cell)).collect();
        Panel::new(&format!("Floor {floor}: {name}"), rows.iter().map(tiles).collect())
            .with_note(&percent(guess.has(prize, Some(floor)), 3))
            .numbered_from(first_col + 1, first_row + 1)
    };
    let panels = PRIZES.map(|(prize, name)| {
        let [first, second, third] = Floor::ALL.map(|floor| panel(prize, name, floor));
        let third = third.above(&first);
        vec![first, second, third]
    });
    let caption = format!(
        "The chance that such a room covers each cell, with rows and columns as in your sketch, \
         which fits {}. Java Edition {version}.",
        counted(guess.shapes() as u64, "hallway shape")
    );
    mansion_plot::heatmap("Where to dig", &caption, &panels)
}
