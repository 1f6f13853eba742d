//! From chances to colours.

use mansion_base::wording::percent;

use crate::{
    picture::{Colour, Font, Pen, Picture, Point, Rect},
    theme,
    ticks::round_step,
};

/// The stretch of the perceptually uniform magma map that is used, from rare to common.
const LIGHTEST: f64 = 0.99;
const DARKEST: f64 = 0.2;
/// Text is white on this shade and the darker ones.
const FIRST_DARK_SHADE: i32 = 16;
/// Ticks are whole multiples of this chance.
const TICK_UNIT: f64 = 1e-15;

const BAR_WIDTH: i32 = 22;
const TICK: Pen = Pen::new(Font::regular(15), theme::INK);

/// A linear scale from 0 to the highest chance shown.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    top: f64,
}

impl Scale {
    /// Few enough shades that they and their blends with text fit a palette.
    pub const SHADES: i32 = 32;

    pub fn colour_of(shade: i32) -> Colour {
        let along = f64::from(shade) / f64::from(Self::SHADES - 1);
        let colour = colorous::MAGMA.eval_continuous(LIGHTEST + along * (DARKEST - LIGHTEST));
        Colour(colour.r, colour.g, colour.b)
    }

    pub fn of(chances: impl IntoIterator<Item = f64>) -> Self {
        Self { top: chances.into_iter().fold(0.0, f64::max).min(1.0) }
    }

    pub fn shade(self, chance: f64) -> i32 {
        ((chance / self.top * f64::from(Self::SHADES)) as i32).min(Self::SHADES - 1)
    }

    pub fn colour(self, chance: f64) -> Colour {
        Self::colour_of(self.shade(chance))
    }

    /// The colour of text on [`colour`](Self::colour).
    pub fn ink(self, chance: f64) -> Colour {
        if self.shade(chance) >= FIRST_DARK_SHADE { theme::WHITE } else { theme::INK }
    }

    fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let step = round_step(self.top / TICK_UNIT / 8.0) as f64 * TICK_UNIT;
        let chances = (0..=8).map(move |tick| f64::from(tick) * step);
        chances.filter(move |&chance| chance <= self.top * 1.000_001).map(|chance| {
            let text = percent(chance, 2, 13);
            let number = text.trim_end_matches('%');
            let is_whole = !number.contains('.');
            let number = if is_whole { number } else { number.trim_end_matches('0') };
            (chance, format!("{}%", number.trim_end_matches('.')))
        })
    }

    /// The width of the colour bar with its numbers.
    pub fn bar_width(self) -> i32 {
        BAR_WIDTH + 12 + self.ticks().map(|(_, text)| TICK.font.width(&text)).max().unwrap_or(0)
    }

    /// Draws the colour bar, unless there is no chance above 0.
    pub fn draw_bar(self, picture: &mut Picture, corner: Point, height: i32) {
        if self.top <= 0.0 {
            return;
        }
        let bar = Rect::new(corner, BAR_WIDTH, height);
        for shade in 0..Self::SHADES {
            let bottom = bar.bottom - shade * height / Self::SHADES;
            // Each band reaches under the next, so that an SVG shows no seams.
            let top = (bottom - height / Self::SHADES - 2).max(bar.top);
            picture.fill(Rect { top, bottom, ..bar }, Self::colour_of(shade));
        }
        picture.outline(bar, 1, theme::FAINT_INK);
        for (chance, text) in self.ticks() {
            let y = bar.bottom - 1 - (chance / self.top * f64::from(height - 1)).round() as i32;
            picture.fill(Rect::new((bar.right, y), 6, 1), theme::FAINT_INK);
            picture.text(text, (bar.right + 11, y), TICK);
        }
    }
}
