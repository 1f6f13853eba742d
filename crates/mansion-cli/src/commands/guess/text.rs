//! The answer to `guess` in words and maps, in the sketch's own orientation.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use mansion_base::{Version, wording::counted};
use mansion_layout::{Cell, Floor, Grid, Heading};
use mansion_plot::Tile;
use mansion_stats::{Guess, NearMiss, NoFit, Place, Prize};

use super::{PLACES, PRIZES, picture::tile};
use crate::output::prose::{headline, paragraph, percent};

pub fn write(out: &mut impl Write, guess: &Guess, version: Version) -> io::Result<()> {
    let chance = |prize, floor| percent(guess.has(prize, floor), 3);
    let [lava, secret] = PRIZES.map(|(prize, _)| chance(prize, None));
    headline(
        out,
        &format!("The chance of a lava room is {lava}, and of any secret room {secret}."),
    )?;
    let mut basis = format!(
        "Your sketch fits {} (Java Edition {version}).",
        counted(guess.shapes() as u64, "hallway shape")
    );
    if !guess.is_oriented() {
        basis += " It does not show which way the front door faces, so the maps take the likeliest way: draw the cells around the entrance hall to settle it.";
    }
    paragraph(out, 0, &basis)?;

    writeln!(out, "\n  floor    lava room  secret room")?;
    for floor in Floor::ALL {
        let [lava, secret] = PRIZES.map(|(prize, _)| chance(prize, Some(floor)));
        writeln!(out, "  {:5} {lava:>12} {secret:>12}", floor.number())?;
    }

    writeln!(out)?;
    paragraph(
        out,
        0,
        "Blocks ahead, left and right are counted from the middle of the front door, facing inwards. Rows and columns are your sketch's, from 1; lower ones lie above it or to its left.",
    )?;
    for (prize, name) in PRIZES {
        let places = guess.places(prize);
        if !places.is_empty() {
            writeln!(out, "\nWhere to dig for a {name}:")?;
        }
        for place in places.iter().take(PLACES) {
            let (chance, mut lines) = (percent(place.chance, 2), Vec::new());
            paragraph(&mut lines, 10, &directions(guess, place))?;
            write!(out, "{chance:>8}  {}", String::from_utf8_lossy(&lines).trim_start())?;
        }
    }

    for (floor, floors) in [(Floor::First, "floors 1 and 2, each"), (Floor::Third, "floor 3")] {
        let [left, right] =
            PRIZES.map(|(prize, name)| heatmap(guess, prize, floor, format!("% {name}, {floors}")));
        writeln!(out)?;
        left.iter().zip(right).try_for_each(|(left, right)| {
            writeln!(out, "{}", format!("{left}  {right}").trim_end())
        })?;
    }
    writeln!(out, "\n# hallway   E entrance hall   . never   <1 below 0.5%")
}

fn directions(guess: &Guess, place: &Place) -> String {
    let spot = |cell| {
        let (col, row) = guess.alignment().spot(cell);
        format!("row {}, column {}", row + 1, col + 1)
    };
    let floors = if place.floor == Floor::Third { "Floor 3" } else { "Floors 1 and 2, each" };
    let side = if place.left > 0 { "left" } else { "right" };
    let (ahead, aside) = (place.ahead, place.left.abs());
    let mut text =
        format!("{floors}: {ahead} blocks ahead and {aside} to the {side} ({}).", spot(place.cell));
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
        text += &format!(
            " From the hallway at {}, go {} blocks {way} ({on_paper} in your sketch), and dig.",
            spot(approach.from),
            approach.blocks
        );
    }
    text
}

/// Lines of equal width.
fn heatmap(guess: &Guess, prize: Prize, floor: Floor, title: String) -> Vec<String> {
    const WIDTH: usize = 39;
    let (alignment, rows) = (guess.alignment(), guess.alignment().rows());
    let highest =
        rows.iter().flatten().map(|&cell| guess.covers(prize, floor, cell)).fold(0.0, f64::max);
    let entry = |&cell: &Cell| {
        let chance = guess.covers(prize, floor, cell);
        let label = match tile(guess, prize, floor, cell) {
            Tile::Entrance => "E".into(),
            Tile::Hallway => "#".into(),
            Tile::Chance(0.0) => ".".into(),
            Tile::Chance(..0.005) => "<1".into(),
            _ => format!("{:.0}", 100.0 * chance),
        };
        let colour = |colour: AnsiColor| Style::new().fg_color(Some(colour.into()));
        let style = match chance / highest {
            0.67.. => colour(AnsiColor::Yellow).bold().invert(),
            0.33.. => colour(AnsiColor::Yellow).bold(),
            _ if chance > 0.0 => colour(AnsiColor::Cyan),
            _ => Style::new(),
        };
        format!("{style}{label:>4}{style:#}")
    };
    let padding = " ".repeat(WIDTH - 3 - 4 * rows[0].len());
    let columns: String =
        rows[0].iter().map(|&cell| format!("{:4}", alignment.spot(cell).0 + 1)).collect();
    let line = |row: &Vec<Cell>| {
        format!(
            "{:3}{}{padding}",
            alignment.spot(row[0]).1 + 1,
            row.iter().map(entry).collect::<String>()
        )
    };
    [format!("{title:WIDTH$}"), format!("   {columns}{padding}")]
        .into_iter()
        .chain(rows.iter().map(line))
        .collect()
}

/// The error for a sketch that no mansion fits, with the hallways that come nearest.
pub fn misfit(misfit: &NoFit) -> String {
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
