//! Heatmaps as HTML, which stays legible on a phone and follows the page's theme.

use std::fmt::Write;

use askama::Template;
use mansion_base::wording::percent;
use mansion_layout::{Board, Cell, Floor};
use mansion_stats::{Analysis, RoomSet};

use super::{coverage, wording};
use crate::{
    heatmap::{Scale, Tile},
    picture::Colour,
};

/// From this shade on, white text has more contrast than black.
const FIRST_DARK_SHADE: i32 = 17;

/// Where a set of rooms lies, on each floor that can have one.
#[derive(Template)]
#[template(path = "heat.html")]
pub struct Heat {
    name: String,
    floors: Vec<FloorHeat>,
    /// The chance at the end of the scale.
    top: String,
    /// Blocks in from the front door for each column, and to its side for each row, if shown.
    axes: Option<(Vec<i32>, Vec<String>)>,
}

struct FloorHeat {
    floor: Floor,
    /// How often it has such a room.
    note: String,
    /// What it shows, for a reader who can't see it.
    summary: String,
    /// Each cell's classes and label, in reading order.
    cells: Vec<(String, String)>,
}

impl Heat {
    pub fn of(analysis: &Analysis, rooms: RoomSet) -> Self {
        let floors = Floor::ALL.into_iter().filter(|&it| coverage::can_be_on(analysis, rooms, it));
        let tiles = Vec::from_iter(floors.map(|it| (it, coverage::tiles(analysis, rooms, it))));
        let scale = Scale::of(tiles.iter().flat_map(|it| &it.1).filter_map(|tile| tile.chance()));
        let best = analysis.likeliest_cell(rooms, None);

        let of_floor = |(floor, tiles): (Floor, Vec<Tile>)| {
            let mut cells = Vec::from_iter(tiles.into_iter().map(|tile| cell(tile, scale)));
            if let Some((_, cell, _)) = best.filter(|best| best.0 == floor) {
                cells[cell.index()].0 += " best";
            }
            let summary = match analysis.likeliest_cell(rooms, Some(floor)) {
                Some((_, cell, chance)) => format!(
                    "likeliest {}, in {} of mansions",
                    wording::from_front_door(cell),
                    wording::share(chance.probability())
                ),
                None => "not seen".into(),
            };
            FloorHeat {
                floor,
                note: wording::share_or_absence(analysis.has(rooms, Some(floor))),
                summary,
                cells,
            }
        };
        Self {
            name: wording::name(rooms),
            floors: tiles.into_iter().map(of_floor).collect(),
            top: percent(best.map_or(0.0, |best| best.2.probability()), 2, 4),
            axes: None,
        }
    }

    /// The same with distances from the front door along its edges.
    pub fn with_axes(self) -> Self {
        let way = |col, row| Cell::new(col, row).map_or((0, 0), Cell::from_front_door);
        let side = |left: i32| format!("{}{}", left.abs(), if left > 0 { 'L' } else { 'R' });
        let cols = (0..Board::COLS).map(|col| way(col, 0).0).collect();
        let rows = (0..Board::ROWS).map(|row| side(way(0, row).1)).collect();
        Self { axes: Some((cols, rows)), ..self }
    }
}

fn cell(tile: Tile, scale: Scale) -> (String, String) {
    match (tile, tile.chance()) {
        (_, Some(chance)) => {
            (format!("s{}", scale.shade(chance)), percent(chance, 2, 2).replace('%', ""))
        }
        (Tile::Entrance, _) => ("hall".into(), String::new()),
        (Tile::NotSeen, _) => ("unseen".into(), "0".into()),
        _ => ("never".into(), String::new()),
    }
}

/// The style of each shade. On a dark page they run the other way, so that the common cells are
/// still the ones that stand out.
pub fn shade_styles() -> String {
    let (mut rules, mut stops) = (String::new(), Vec::new());
    for shade in 0..Scale::SHADES {
        let pair = |colour_of: fn(i32) -> Colour| {
            let [light, dark] = [shade, Scale::SHADES - 1 - shade].map(colour_of).map(hex);
            format!("light-dark({light}, {dark})")
        };
        let (fill, ink) = (pair(Scale::colour_of), pair(ink_on));
        _ = writeln!(rules, ".s{shade} {{ background: {fill}; color: {ink}; }}");
        stops.push(fill);
    }
    rules + &format!(".ramp {{ background: linear-gradient(to right, {}); }}", stops.join(", "))
}

/// Small text needs all the contrast there is.
fn ink_on(shade: i32) -> Colour {
    if shade >= FIRST_DARK_SHADE { Colour(0xff, 0xff, 0xff) } else { Colour(0, 0, 0) }
}

pub fn hex(Colour(red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
