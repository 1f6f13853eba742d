//! The one heatmap, for the report, for guesses and for a structure's spread.

mod panel;
mod scale;
mod spread;
mod tile;

pub use self::{panel::Panel, scale::Scale, spread::spread, tile::Tile};
use crate::{
    legend::Legend,
    picture::Picture,
    theme,
    title::{MARGIN, TitleBlock},
};

const GUTTER: i32 = 24;
const LEAST_WIDTH: i32 = 720;
/// Enough for the numbers on a colour bar.
const LEAST_ROW_HEIGHT: i32 = panel::INDENT.1 + 3 * panel::PITCH;

/// Draws `rows` of panels side by side. Each row has a colour bar of its own, so that a rare room
/// can go above a common one.
///
/// ```
/// use mansion_plot::{Panel, Tile, heatmap};
///
/// let cells = vec![vec![Tile::Chance(0.334), Tile::Hallway], vec![Tile::Chance(0.0), Tile::Nothing]];
/// let panel = Panel::new("Floor 1", cells).numbered_from(1, 1);
/// assert!(heatmap("Lava room", "Given the sketch", &[vec![panel]]).svg().contains("33%"));
/// ```
pub fn heatmap(title: &str, caption: &str, rows: &[Vec<Panel>]) -> Picture {
    let scales: Vec<Scale> = rows.iter().map(|row| scale_of(row)).collect();
    let panels = || rows.iter().flatten();
    let stride = panels().map(Panel::width).max().unwrap_or(0) + GUTTER;
    let bars_left = MARGIN + stride * rows.iter().map(Vec::len).max().unwrap_or(0) as i32;
    let bar_width = scales.iter().map(|scale| scale.bar_width()).max().unwrap_or(0);

    let mut picture = Picture::new((bars_left + bar_width + MARGIN).max(LEAST_WIDTH), theme::WHITE);
    let mut top = TitleBlock { title, caption, size: 32, north_arrow: false }.draw(&mut picture);
    for (row, scale) in rows.iter().zip(scales) {
        top += GUTTER;
        for (place, panel) in (0..).zip(row) {
            panel.draw(&mut picture, (MARGIN + place * stride, top), scale);
        }
        let height = row.iter().map(Panel::height).fold(LEAST_ROW_HEIGHT, i32::max);
        scale.draw_bar(&mut picture, (bars_left, top + panel::INDENT.1), height - panel::INDENT.1);
        top += height;
    }

    let mut legend = Legend::default();
    legend.tiles(panels().flat_map(Panel::tiles));
    if panels().any(Panel::has_entrance) {
        legend.entrance_outline("Entrance hall, or above it");
    }
    if panels().any(Panel::has_ranks) {
        legend.add("The best places, in order", |picture, at| panel::draw_rank(picture, at, 1));
    }
    let left = MARGIN + panel::INDENT.0;
    let width = picture.width() - MARGIN - left;
    let bottom = legend.draw(&mut picture, (left, top + GUTTER), width, 16);
    picture.ending_at(bottom + GUTTER)
}

fn scale_of(panels: &[Panel]) -> Scale {
    Scale::of(panels.iter().flat_map(Panel::tiles).filter_map(Tile::chance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn panels_of_any_size_and_content_are_legible() {
        let chances = [0.0, 1e-13, 0.000_12, 0.5, 1.0, 7.0, -1.0, f64::NAN].map(Tile::Chance);
        let tiles = [&chances[..], &[Tile::NotSeen, Tile::Hallway, Tile::Nothing]].concat();
        let marked = [Tile::Room, Tile::Stairwell, Tile::Closed(0.5), Tile::Dug('s')];
        let mut tiles = tiles.into_iter().chain(marked).cycle();
        for (cols, rows) in (0..=9).flat_map(|cols| (0..=9).map(move |rows| (cols, rows))) {
            let cells = (0..rows).map(|_| tiles.by_ref().take(cols).collect()).collect();
            let panel = Panel::new("Any secret room, floor 3", cells).with_note("16%");
            let row = vec![panel.numbered_from(-12, 60); 3];
            heatmap("Where to dig", &"caption ".repeat(90), &[row.clone(), vec![], row])
                .assert_legible();
        }
        assert!(heatmap("", "", &[]).png().starts_with(b"\x89PNG"));
    }

    #[test]
    fn never_looks_unlike_the_rarest_chance() {
        let scale = Scale::of([0.5]);
        let [never, rare] = [0.0, 1e-13].map(Tile::Chance);
        assert_ne!(never.colour(scale), rare.colour(scale));
        assert_eq!(never.label(panel::PITCH), None);
        assert_eq!(rare.label(panel::PITCH).unwrap().0, "<0.001%");
    }
}
