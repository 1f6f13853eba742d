//! Fitting a room's name between its walls and its marks.

use crate::{
    picture::{Colour, Font, Pen, Picture, Point, Rect},
    theme,
};

const SMALLEST_SIZE: i32 = 9;
/// The distance between the places that are tried.
const STRIDE: usize = 2;
/// What each blemish costs, counted in pixels away from the room's middle.
const EXTRA_LINE: i32 = 10;
const SHRINKING: i32 = 8;
const COVERING_AN_ARROW: i32 = 130;

/// A room's inside, and what is already drawn there.
pub struct Space<'a> {
    pub inside: Rect,
    /// What a name must never cover.
    pub marks: &'a [Rect],
    /// What a name covers only if it fits nowhere else.
    pub arrows: &'a [Rect],
}

/// A name at its place.
pub struct Label {
    lines: Vec<String>,
    font: Font,
    bounds: Rect,
}

impl Space<'_> {
    /// The best way to write `name` here, in `font` or smaller.
    pub fn fit(&self, name: &str, font: Font) -> Option<Label> {
        let mut best: Option<(i32, Label)> = None;
        for size in (SMALLEST_SIZE..=font.size).rev() {
            for lines in line_breakings(name) {
                let shrinking = (font.size - size) * (font.size - size + 1) * SHRINKING;
                let base = shrinking + (lines.len() as i32 - 1) * EXTRA_LINE;
                let to_beat = best.as_ref().map_or(i32::MAX, |best| best.0);
                if base >= to_beat {
                    continue;
                }
                let font = Font { size, ..font };
                let width = lines.iter().map(|line| font.width(line)).max().unwrap_or(0);
                let height = lines.len() as i32 * leading(font);
                if let Some((cost, bounds)) = self.best_place(width / 2 + 4, height / 2)
                    && base + cost < to_beat
                {
                    best = Some((base + cost, Label { lines, font, bounds }));
                }
            }
        }
        best.map(|best| best.1)
    }

    /// The cheapest place for a box that reaches this far from its middle.
    fn best_place(&self, across: i32, down: i32) -> Option<(i32, Rect)> {
        let shifts = |slack: i32| (0..=slack).step_by(STRIDE).flat_map(|shift| [shift, -shift]);
        let (x, y) = self.inside.centre();
        let places = shifts(self.inside.height() / 2 - down).flat_map(|lower| {
            shifts(self.inside.width() / 2 - across).map(move |right| (right, lower))
        });
        let cost = |(right, lower): Point| {
            let bounds = Rect::around((x + right, y + lower), across, down);
            let meets = |rects: &[Rect]| rects.iter().any(|rect| rect.meets(bounds));
            // A name that is off centre sideways looks worse than one that is high or low.
            let cost = right.abs() * 3 / 2 + lower.abs();
            (!meets(self.marks))
                .then(|| (cost + i32::from(meets(self.arrows)) * COVERING_AN_ARROW, bounds))
        };
        places.filter_map(cost).min_by_key(|place| place.0)
    }
}

impl Label {
    /// Writes it on a patch of the room's colour, which hides treads and arrows.
    pub fn draw(&self, picture: &mut Picture, patch: Colour) {
        picture.fill(self.bounds, patch);
        let (pen, leading) = (Pen::new(self.font, theme::INK).centred(), leading(self.font));
        for (place, line) in (0..).zip(&self.lines) {
            let y = self.bounds.top + place * leading + leading / 2;
            picture.text(line, (self.bounds.centre().0, y), pen);
        }
    }
}

const fn leading(font: Font) -> i32 {
    font.size * 6 / 5
}

/// Every way to break `name` into lines at its spaces and hyphens.
fn line_breakings(name: &str) -> Vec<Vec<String>> {
    let mut breakings = vec![vec![name.to_owned()]];
    for (at, _) in name.rmatch_indices([' ', '-']) {
        let (first, rest) = name.split_at(at + 1);
        let first = [first.trim_end().to_owned()];
        breakings.extend(line_breakings(rest).iter().map(|rest| [&first[..], rest].concat()));
    }
    breakings
}
