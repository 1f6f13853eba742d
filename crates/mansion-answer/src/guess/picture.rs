//! The answer to `guess` as heatmaps.

use mansion_base::wording::counted;
use mansion_layout::Floor;
use mansion_plot::{Panel, Picture};

use super::{GuessAnswer, PRIZES};
use crate::wording::percent;

pub(super) fn draw(guess: &GuessAnswer) -> Picture {
    let panels = PRIZES.map(|(prize, _, name)| {
        let [first, second, third] = Floor::ALL.map(|floor| {
            let grid = guess.grid(prize, floor, format!("Floor {floor}: {name}"));
            Panel::new(&grid.title, grid.rows)
                .with_note(&percent(guess.odds.has(prize, Some(floor)), 3))
                .numbered_from(grid.first_col, grid.first_row)
        });
        let third = third.above(&first);
        vec![first, second, third]
    });
    let caption = format!(
        "The chance that such a room covers each cell, with rows and columns as in your sketch, \
         which fits {}. {}.",
        counted(guess.odds.shapes() as u64, "hallway shape"),
        guess.release.label()
    );
    mansion_plot::heatmap("Where to dig", &caption, &panels)
}
