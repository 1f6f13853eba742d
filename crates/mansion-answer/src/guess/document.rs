//! The answer to `guess` in words and maps, in the sketch's own orientation.

use mansion_base::{
    text,
    wording::{Text, counted, unbroken},
};
use mansion_layout::{Cell, Floor, Grid, Heading};
use mansion_stats::{DigSpot, NearMiss, NoFit};

use super::{GuessAnswer, PRIZES};
use crate::{
    Document, Part, TableColumn,
    wording::{blocks, percent},
};

pub(super) fn write<'a>(guess: &GuessAnswer) -> Document<'a> {
    let (odds, mut document) = (&guess.odds, Document::default());
    let chances = |floor| PRIZES.map(|(prize, ..)| percent(odds.has(prize, floor), 3));
    let [lava, secret] = chances(None);
    let shapes = counted(odds.shapes() as u64, "hallway shape");
    let orientation = (!odds.is_oriented()).then_some(
        " It does not show which way the front door faces, so the maps take the likeliest way: draw \
         the cells around the entrance hall to settle it.",
    );
    document.section([
        Part::headline(format!(
            "The chance of a lava room is {lava}, and of any secret room {secret}."
        )),
        Part::paragraph(text![
            "Your sketch fits ",
            shapes,
            " (",
            guess.release.label(),
            ").",
            orientation
        ]),
    ]);

    let columns = [("floor", 7), ("lava room", 12), ("secret room", 12)];
    let rows = Floor::ALL
        .map(|floor| [floor.to_string()].into_iter().chain(chances(Some(floor))).collect());
    document.section([Part::table(
        columns.map(|(title, width)| TableColumn::numbers(title, width)),
        rows,
    )]);

    document.section([Part::paragraph(
        "Blocks ahead, left and right are counted from the middle of the front door, facing inwards. \
         Rows and columns are your sketch's, from 1; lower ones lie above it or to its left.",
    )]);
    for (prize, _, name) in PRIZES {
        let places = guess.best_places(prize);
        let places: Vec<_> =
            places.map(|it| (percent(it.chance, 2), directions(odds, &it))).collect();
        if !places.is_empty() {
            document.section([
                Part::paragraph(format!("Where to dig for a {name}:")),
                Part::List(places),
            ]);
        }
    }

    for (floor, floors) in [(Floor::First, "floors 1 and 2, each"), (Floor::Third, "floor 3")] {
        let grids =
            PRIZES.map(|(prize, _, name)| guess.grid(prize, floor, format!("% {name}, {floors}")));
        document.section([Part::Grids(grids.into())]);
    }
    document.section([Part::paragraph("# hallway   E entrance hall   . never   <1 below 0.5%")]);
    document
}

fn directions(guess: &mansion_stats::Guess, place: &DigSpot) -> Text {
    let spot = |cell| {
        let (col, row) = guess.alignment().spot(cell);
        unbroken(format!("row {}, column {}", row + 1, col + 1))
    };
    let floors = if place.floor == Floor::Third { "Floor 3" } else { "Floors 1 and 2, each" };
    let side = if place.left > 0 { "left" } else { "right" };
    let aside =
        text![format!(" ahead and {} to the {side} (", place.left.abs()), spot(place.cell), ")."];
    let mut text = text![floors, ": ", blocks(place.ahead.unsigned_abs()), aside];
    if let Some(approach) = place.approach {
        // On the unrotated grid, a player who comes in by the front door faces west.
        let way = match approach.heading {
            Heading::West => "away from the front wall",
            Heading::East => "towards the front wall",
            Heading::South => "to the left",
            Heading::North => "to the right",
        };
        let on_paper =
            ["up", "right", "down", "left"][guess.alignment().heading(approach.heading) as usize];
        text.push(text![
            " From the hallway at ",
            spot(approach.from),
            ", go ",
            blocks(approach.blocks.unsigned_abs()),
            format!(" {way} ({on_paper} in your sketch), and dig."),
        ]);
    }
    text
}

/// The error for a sketch that no mansion fits, with the hallways that come nearest.
pub(super) fn misfit(misfit: &NoFit) -> String {
    let describe = |miss: &NearMiss| {
        let mark = |&cell: &Cell| match cell {
            _ if Grid::ENTRANCE_HALL.contains(cell) => 'E',
            _ if miss.hallway.contains(cell) => '#',
            _ => '.',
        };
        let rows = miss.alignment.rows();
        let picture: Vec<String> = rows.iter().map(|row| row.iter().map(mark).collect()).collect();
        let spots = miss
            .differences
            .iter()
            .take(4)
            .map(|(col, row)| format!("row {}, column {}", row + 1, col + 1));
        let more = if miss.differences.len() > 4 { "; ..." } else { "" };
        let cells = counted(miss.differences.len() as u64, "cell");
        format!(
            "\n\n  {}\n  differs in {cells}: {}{more}",
            picture.join("\n  "),
            spots.collect::<Vec<_>>().join("; ")
        )
    };
    let nearest: String = misfit.nearest.iter().map(describe).collect();
    format!(
        "{misfit}: count the cells again, or draw ? where you are unsure. The nearest that fit:{nearest}"
    )
}
