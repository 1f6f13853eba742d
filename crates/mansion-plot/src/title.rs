//! The title and the caption at the top of a picture, and the north arrow beside them.

use crate::{
    picture::{Font, Pen, Picture, Point},
    theme,
};

/// The empty border of every picture.
pub const MARGIN: i32 = 36;
/// The room that the north arrow needs beside a heading.
const ARROW_WIDTH: i32 = 70;
/// A longer caption loses its middle.
const CAPTION_LIMIT: usize = 320;

/// The top of a picture.
pub struct TitleBlock<'a> {
    pub title: &'a str,
    pub caption: &'a str,
    /// The title's font size, which the caption's follows.
    pub size: i32,
    pub north_arrow: bool,
}

impl TitleBlock<'_> {
    /// Draws it, and returns the height at which it ends. Title and caption may hold anything.
    pub fn draw(&self, picture: &mut Picture) -> i32 {
        let top = MARGIN - 10;
        let (mut width, mut bottom) = (picture.width() - 2 * MARGIN, top);
        if self.north_arrow {
            bottom = north_arrow(picture, (picture.width() - MARGIN - 16, top));
            width -= ARROW_WIDTH;
        }
        let title = Pen::new(Font::bold(self.size), theme::INK);
        let caption = Pen::new(Font::regular(self.size * 3 / 5), theme::FAINT_INK);
        let top = picture.paragraph(&printable(self.title), (MARGIN, top), width, title);
        picture.paragraph(&printable(self.caption), (MARGIN, top), width, caption).max(bottom)
    }
}

fn north_arrow(picture: &mut Picture, (x, top): Point) -> i32 {
    picture.text("N", (x, top + 12), Pen::new(Font::bold(20), theme::INK).centred());
    picture.polygon((x, top + 27), &[(0, 0), (15, 42), (0, 32), (-15, 42)], theme::INK);
    picture.polygon((x, top + 27), &[(0, 6), (11, 37), (0, 30)], theme::WHITE);
    top + 70
}

/// A caller's text, cut to length, with escapes such as `\n` for what would not show, would
/// reorder its neighbours or is not allowed in XML.
pub fn printable(text: &str) -> String {
    let mut shown = Vec::new();
    for character in text.chars() {
        let is_hidden = character.is_control()
            || matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(character, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        match character {
            _ if is_hidden => shown.extend(character.escape_default()),
            // SVG would show several spaces as one.
            ' ' if matches!(shown.last(), Some(' ' | '\u{a0}')) => shown.push('\u{a0}'),
            _ => shown.push(character),
        }
    }
    if shown.len() > CAPTION_LIMIT {
        shown.splice(CAPTION_LIMIT / 2..shown.len() - CAPTION_LIMIT / 2, ['…']);
    }
    shown.into_iter().collect()
}

/// Whether a caption can show `text`. In a PNG or GIF, characters that the typeface lacks, such as
/// Chinese ones, would show as replacement marks.
pub fn can_draw(text: &str) -> bool {
    Font::regular(1).covers(text)
}
