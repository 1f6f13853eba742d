//! Legends: symbols with their meanings.

use crate::{
    picture::{Colour, Font, Pen, Picture, Point, Rect},
    theme,
};

/// From a symbol's middle to its edge.
pub const SYMBOL_REACH: i32 = 13;
const TEXT_OFFSET: i32 = 2 * SYMBOL_REACH + 10;
const GAP: i32 = 28;

type Symbol = Box<dyn Fn(&mut Picture, Point)>;

/// Entries that flow like words.
#[derive(Default)]
pub struct Legend(Vec<(String, Symbol)>);

impl Legend {
    /// Adds a symbol, which is drawn around the point that it is given.
    pub fn add(&mut self, meaning: &str, symbol: impl Fn(&mut Picture, Point) + 'static) {
        self.0.push((meaning.to_owned(), Box::new(symbol)));
    }

    /// Adds a square of one colour.
    pub fn swatch(&mut self, meaning: &str, colour: Colour) {
        self.add(meaning, move |picture, at| swatch(picture, at, colour));
    }

    /// Adds the outline that marks where the entrance hall is.
    pub fn entrance_outline(&mut self, meaning: &str) {
        self.add(meaning, |picture, at| {
            picture.outline(Rect::around(at, SYMBOL_REACH, SYMBOL_REACH), 3, theme::DIG);
        });
    }

    /// Draws it in lines of `width`, and returns the height at which it ends.
    pub fn draw(&self, picture: &mut Picture, (left, top): Point, width: i32, size: i32) -> i32 {
        let (pen, leading) = (Pen::new(Font::regular(size), theme::INK), 2 * SYMBOL_REACH + 12);
        let (mut x, mut y) = (left, top + SYMBOL_REACH);
        for (meaning, symbol) in &self.0 {
            let needed = TEXT_OFFSET + pen.font.width(meaning);
            if x > left && x + needed > left + width {
                (x, y) = (left, y + leading);
            }
            symbol(picture, (x + SYMBOL_REACH, y));
            picture.text(meaning, (x + TEXT_OFFSET, y), pen);
            x += needed + GAP;
        }
        y + SYMBOL_REACH
    }
}

pub fn swatch(picture: &mut Picture, at: Point, colour: Colour) {
    let square = Rect::around(at, SYMBOL_REACH, SYMBOL_REACH);
    picture.fill(square, theme::FAINT_INK);
    picture.fill(square.inset(1), colour);
}
