//! Where in its region a structure is attempted.

use mansion_base::wording::percent;

use super::{GUTTER, LEAST_WIDTH, Tile, scale::Scale};
use crate::{
    legend::Legend,
    picture::{Font, Pen, Picture, Point, Rect},
    theme,
    ticks::round_step,
    title::{MARGIN, TitleBlock},
};

/// The grid is at most so many pixels wide, and so many squares.
const SIDE: i32 = 1040;
const MOST_SQUARES: usize = 128;
const LARGEST_PITCH: i32 = 120;
/// Smaller squares have no gaps between them.
const LEAST_SEPARATE_PITCH: i32 = 10;
const BARS_HEIGHT: i32 = 110;
/// The room for the numbers left of the grid.
const INDENT: i32 = 70;
const AXIS: Pen = Pen::new(Font::regular(14), theme::FAINT_INK);
const SUBTITLE: Pen = Pen::new(Font::bold(18), theme::INK);

/// Draws the chance of each chunk of a region, with north up, under bars of the chance along one
/// axis. Cells are labelled if the labels fit.
///
/// `per_axis[n]` is the chance of an offset of `n` chunks, with an entry for each chunk of the
/// spacing. It holds for x and for z, which are independent.
pub fn spread(title: &str, caption: &str, per_axis: &[f64]) -> Picture {
    let chunks_per_square = per_axis.len().div_ceil(MOST_SQUARES).max(1);
    let mean = |chances: &[f64]| chances.iter().sum::<f64>() / chances.len() as f64;
    let means: Vec<f64> = per_axis.chunks(chunks_per_square).map(mean).collect();
    let pitch = (SIDE / means.len().max(1) as i32).min(LARGEST_PITCH);
    let side = pitch * means.len() as i32;
    let rows: Vec<Vec<Tile>> =
        means.iter().map(|z| means.iter().map(|x| Tile::Chance(x * z)).collect()).collect();
    let tiles = rows.iter().flatten().copied();
    let scale = Scale::of(tiles.clone().filter_map(Tile::chance));

    let left = MARGIN + INDENT;
    let width = left + side + GUTTER + scale.bar_width() + MARGIN;
    let mut picture = Picture::new(width.max(LEAST_WIDTH), theme::WHITE);
    let top =
        TitleBlock { title, caption, size: 32, north_arrow: true }.draw(&mut picture) + GUTTER;
    picture.text("Chance of each offset along one axis", (left, top + 10), SUBTITLE);
    draw_bars(&mut picture, Rect::new((left, top + 36), side, BARS_HEIGHT), pitch, &means);

    let top = top + BARS_HEIGHT + 96;
    picture.text("Chance of each chunk", (left, top), SUBTITLE);
    let grid = Rect::new((left, top + 44), side, side);
    draw_tiles(&mut picture, (grid.left, grid.top), pitch, &rows, scale);
    scale.draw_bar(&mut picture, (grid.right + GUTTER, grid.top), side);
    let (step, per_square) = (round_step(30.0 / f64::from(pitch)), chunks_per_square as i32);
    let step = if per_square == 1 { step } else { round_step(per_axis.len() as f64 / 16.0) };
    for offset in (0..per_axis.len() as i32).step_by(step as usize) {
        let (text, along) = (offset.to_string(), (2 * offset + 1) * pitch / (2 * per_square));
        picture.text(&text, (left + along, top - 46), AXIS.centred());
        picture.text(&text, (left + along, grid.top - 12), AXIS.centred());
        picture.text(text, (left - 8, grid.top + along.max(4)), AXIS.flush_right());
    }

    let mut note =
        "Offsets count chunks from the region's north-west corner: x across, z down.".to_owned();
    if per_square > 1 {
        note += &format!(" A square shows the mean of {per_square} by {per_square} chunks.");
    }
    let (width, mut legend) = (picture.width() - MARGIN - left, Legend::default());
    let mut bottom = picture.paragraph(&note, (left, grid.bottom + 14), width, AXIS);
    if means.contains(&0.0) {
        legend.tiles(tiles);
        bottom = legend.draw(&mut picture, (left, bottom + 12), width, 16);
    }
    picture.ending_at(bottom + GUTTER)
}

fn draw_bars(picture: &mut Picture, space: Rect, pitch: i32, chances: &[f64]) {
    let highest = chances.iter().copied().fold(0.0, f64::max);
    let scale = Scale::of([highest]);
    for (y, chance) in [(space.top, highest), (space.bottom, 0.0)] {
        picture.fill(Rect::new((space.left, y), space.width(), 1), theme::RULE);
        picture.text(percent(chance, 2, 3), (space.left - 8, y), AXIS.flush_right());
    }
    for (place, &chance) in (0..).zip(chances).filter(|(_, chance)| **chance > 0.0) {
        let height = (chance / highest * f64::from(space.height())).ceil() as i32;
        let corner = (space.left + place * pitch + 1, space.bottom - height);
        picture.fill(Rect::new(corner, pitch - 2, height), scale.colour(chance));
    }
}

fn draw_tiles(picture: &mut Picture, corner: Point, pitch: i32, rows: &[Vec<Tile>], scale: Scale) {
    let fits = |tile: &Tile| tile.chance().is_none() || tile.label(pitch - 2).is_some();
    let is_labelled = rows.iter().flatten().all(fits);
    let is_separate = pitch >= LEAST_SEPARATE_PITCH;
    for (row, tiles) in (0..).zip(rows) {
        let (mut left, top) = (corner.0, corner.1 + row * pitch);
        // Squares of one colour are joined, which keeps an SVG small.
        for run in tiles.chunk_by(|a, b| !is_separate && a.colour(scale) == b.colour(scale)) {
            let square = Rect::new((left, top), run.len() as i32 * pitch, pitch);
            left = square.right;
            if is_labelled && is_separate {
                run[0].draw(picture, square.inset(1), scale);
            } else if let Some(colour) = run[0].colour(scale) {
                let spare = if is_separate { -1 } else { 1 };
                let (right, bottom) = (square.right + spare, square.bottom + spare);
                picture.fill(Rect { right, bottom, ..square }, colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spacing_is_legible_and_small() {
        for spacing in (0..=24_usize).chain([34, 80, 104, 105, 128, 129, 1000, 4095, 4096]) {
            let offsets = (spacing * 3).div_ceil(4);
            let chance = |offset| if offset < offsets { 1.0 / offsets as f64 } else { 0.0 };
            let picture = spread("Spread", "", &(0..spacing).map(chance).collect::<Vec<_>>());
            picture.assert_legible();
            assert!(picture.svg().len() < 1_200_000, "{spacing}");
        }
    }

    #[test]
    fn a_chunks_chance_is_the_product_of_its_axes() {
        let picture = spread("", "", &[0.2, 0.8, 0.0]);
        let texts: Vec<&str> = picture.labels().into_iter().map(|label| label.0).collect();
        assert!(texts.windows(4).any(|cells| cells == ["4.0%", "16%", "16%", "64%"]), "{texts:?}");
    }
}
