//! The sketch and the chances together, in the sketch's own orientation.

use mansion_base::wording::counted;
use mansion_layout::{Cell, Floor};
use mansion_plot::{Panel, Picture, Tile};
use mansion_stats::{Mark, Prize};

use super::{GuessAnswer, PRIZES, document, names};
use crate::{ChanceGrid, wording::percent};

/// The maps of `floor` for a terminal, which has room for two.
pub(super) fn grids(guess: &GuessAnswer, floor: Floor) -> Vec<ChanceGrid> {
    let title = |prize| format!("% {}, {}", names(prize).1, guess.floor_label(floor));
    [Prize::Lava, Prize::Secret].map(|prize| grid(guess, prize, floor, title(prize))).into()
}

/// One floor's chances of one prize.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChanceMap {
    /// The chance that the prize covers each cell.
    pub grid: ChanceGrid,
    /// The chance that the floor has one, as a percentage.
    pub chance: String,
    /// The best places to dig that are on this floor: each one's column and row in the grid, and
    /// its rank from 1.
    pub ranks: Vec<((usize, usize), u8)>,
}

impl GuessAnswer {
    /// The chances of `prize` on `floor`, in the sketch's own orientation.
    pub fn map(&self, prize: Prize, floor: Floor) -> ChanceMap {
        let cells = self.odds.alignment().rows();
        let place_of = |cell: Cell| {
            let mut rows = cells.iter().enumerate();
            rows.find_map(|(row, cells)| Some((cells.iter().position(|&it| it == cell)?, row)))
        };
        let best = self.best_places(prize).into_iter().zip(1..);
        let here = best.filter(|(place, _)| self.floors_like(place.floor).contains(&floor));
        ChanceMap {
            grid: grid(self, prize, floor, format!("Floor {floor}: {}", names(prize).1)),
            chance: percent(self.odds.has(prize, Some(floor)), 3),
            ranks: here.filter_map(|(place, rank)| Some((place_of(place.cell)?, rank))).collect(),
        }
    }
}

pub(super) fn picture(guess: &GuessAnswer) -> Picture {
    let odds = &guess.odds;
    let panel = |prize: Prize, floor: Floor| {
        let ChanceMap { grid, chance, ranks } = guess.map(prize, floor);
        Panel::new(&grid.title, grid.rows)
            .with_note(&chance)
            .labelled(grid.col_labels, grid.row_labels)
            .with_ranks(ranks)
    };
    let panels = PRIZES.map(|(prize, ..)| {
        let [first, second, third] = Floor::ALL.map(|floor| panel(prize, floor));
        let third = third.above(&first);
        vec![first, second, third]
    });
    let caption = format!(
        "The chance that such a room covers each cell, with rows and columns as in your sketch, \
         which fits {}. {}. {}",
        counted(odds.shapes() as u64, "hallway shape"),
        guess.release.label(),
        odds.error().map(document::estimate).unwrap_or_default(),
    );
    mansion_plot::heatmap("Where to dig", caption.trim_end(), &panels)
}

fn grid(guess: &GuessAnswer, prize: Prize, floor: Floor, title: String) -> ChanceGrid {
    let (odds, known) = (&guess.odds, guess.odds.known(floor));
    let tile = |&cell: &Cell| match (odds.mark(floor, cell), odds.covers(prize, floor, cell)) {
        _ if known.hall.contains(cell) && floor == Floor::Third => Tile::Stairwell,
        _ if known.hall.contains(cell) => Tile::Entrance,
        _ if known.hallway.contains(cell) => Tile::Hallway,
        (Mark::Room, _) if odds.is_oriented() => Tile::Room,
        (Mark::Closed, chance) => Tile::Closed(chance),
        (mark, _) if mark.is_dug() => Tile::Dug(mark.symbol()),
        (_, chance) => Tile::Chance(chance),
    };
    // Rows and columns above the sketch and to its left go without a number.
    let label = |place: i32| if place < 0 { String::new() } else { (place + 1).to_string() };
    let (cells, spot) = (odds.alignment().rows(), |cell| odds.alignment().spot(floor, cell));
    ChanceGrid {
        title,
        col_labels: cells[0].iter().map(|&cell| label(spot(cell).0)).collect(),
        row_labels: cells.iter().map(|row| label(spot(row[0]).1)).collect(),
        rows: cells.iter().map(|row| row.iter().map(tile).collect()).collect(),
    }
}
