//! The heatmaps of where a room lies.

use mansion_base::wording::counted;
use mansion_layout::{Board, Cell, Floor, Grid, internals::hallways::LOWER_START};
use mansion_stats::{Analysis, RoomSet};

use super::wording;
use crate::{
    heatmap::{Panel, Tile, heatmap},
    picture::Picture,
};

pub fn picture(analysis: &Analysis, rooms: RoomSet) -> Picture {
    let mansions = analysis.sample_size().map(|all| counted(all, "woodland mansion"));
    let mansions = mansions.unwrap_or_else(|| "all woodland mansions, exactly".into());
    let title = format!("{} in {mansions}", wording::name(rooms));
    let found = match rooms {
        RoomSet::Template(template) if !template.is_in(analysis.version()) => {
            format!(
                "This room exists only from {} on",
                template.since(analysis.version().edition())
            )
        }
        _ => format!("At least one in {}", wording::how_many(analysis.has(rooms, None))),
    };
    let caption = format!(
        "{found}. A cell shows the share of mansions in which one covers it. {}",
        wording::setting(analysis),
    );
    heatmap(&title, &caption, &[panels(analysis, rooms).into()])
}

fn panels(analysis: &Analysis, rooms: RoomSet) -> [Panel; 3] {
    let [first, second, third] = Floor::ALL.map(|floor| {
        let tiles = tiles(analysis, rooms, floor);
        let rows = tiles.chunks(Board::COLS.into()).map(<[Tile]>::to_vec).collect();
        Panel::new(&format!("Floor {floor}"), rows).with_note(&note(analysis, rooms, floor))
    });
    let third = third.above(&first);
    [first, second, third]
}

/// The cells of `floor` in reading order.
pub fn tiles(analysis: &Analysis, rooms: RoomSet, floor: Floor) -> Vec<Tile> {
    let (is_possible, is_lower) = (can_be_on(analysis, rooms, floor), floor != Floor::Third);
    let tile = |cell: Cell| {
        let chance = analysis.covers(rooms, floor, cell);
        let is_ruled_out = !is_possible || (is_lower && LOWER_START.grid.hallway.contains(cell));
        match chance.mansions() {
            _ if is_lower && Grid::ENTRANCE_HALL.contains(cell) => Tile::Entrance,
            Some(0) if !is_ruled_out => Tile::NotSeen,
            _ => Tile::Chance(chance.probability()),
        }
    };
    Board::FULL.cells().map(tile).collect()
}

/// How often `floor` has one of `rooms`.
fn note(analysis: &Analysis, rooms: RoomSet, floor: Floor) -> String {
    match analysis.has(rooms, Some(floor)) {
        _ if !can_be_on(analysis, rooms, floor) => "never on this floor".into(),
        chance if chance.probability() == 0.0 => wording::share_or_absence(chance),
        chance => format!("in {} of mansions", wording::share(chance.probability())),
    }
}

/// Whether the rules allow one of `rooms` on `floor`, whatever a sample saw.
pub fn can_be_on(analysis: &Analysis, rooms: RoomSet, floor: Floor) -> bool {
    let mut drawn = rooms.templates().filter(|template| template.is_in(analysis.version()));
    drawn.any(|template| template.floors().contains(&floor))
}
