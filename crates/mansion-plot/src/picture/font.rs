//! Measuring and breaking text in the one typeface, which is compiled in.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, PxScaleFont, ScaleFont};

static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("DejaVu Sans is a TrueType font"))
});

/// DejaVu Sans at one size. It is wider than the fonts that a viewer may put in its place, so
/// that text which fits a PNG also fits an SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// Pixels to the em.
    pub size: i32,
    pub bold: bool,
}

impl Font {
    pub const fn regular(size: i32) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: i32) -> Self {
        Self { size, bold: true }
    }

    /// From one line of a paragraph to the next.
    pub const fn leading(self) -> i32 {
        self.size * 7 / 5
    }

    /// From the middle of a capital down to the baseline.
    pub const fn half_capital(self) -> i32 {
        (self.size * 73 + 100) / 200
    }

    pub fn face(self) -> PxScaleFont<&'static FontRef<'static>> {
        let face = &FACES[usize::from(self.bold)];
        // ab_glyph scales by the height from descent to ascent, not by the em.
        let ems = face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
        face.as_scaled(self.size as f32 * ems)
    }

    /// Whether the typeface has every character of `text`.
    pub fn covers(self, text: &str) -> bool {
        text.chars().all(|c| c.is_control() || self.face().glyph_id(c) != GlyphId(0))
    }

    /// Each glyph of `text`, with the pen's place before and after it.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f32, f32)> {
        let face = self.face();
        let (mut pen, mut previous) = (0.0, None);
        text.chars().map(move |character| {
            let glyph = match face.glyph_id(character) {
                GlyphId(0) => face.glyph_id(char::REPLACEMENT_CHARACTER),
                glyph => glyph,
            };
            let start = pen + previous.replace(glyph).map_or(0.0, |left| face.kern(left, glyph));
            pen = start + face.h_advance(glyph);
            (glyph, start, pen)
        })
    }

    pub fn width(self, text: &str) -> i32 {
        self.glyphs(text).last().map_or(0, |(_, _, end)| end.ceil() as i32)
    }

    /// The length in bytes of the longest start of `text` that fits `width`.
    fn fitting(self, text: &str, width: i32) -> usize {
        let mut ends = text.char_indices().zip(self.glyphs(text));
        let overflow = ends.find(|&((at, _), (_, _, end))| at > 0 && end > width as f32);
        overflow.map_or(text.len(), |((at, _), _)| at)
    }

    /// `text` in lines no wider than `width`, broken at spaces where it has any.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text.trim_matches(' '));
        while !rest.is_empty() {
            let (fits, beyond) = rest.split_at(self.fitting(rest, width));
            let ends_a_word = beyond.is_empty() || beyond.starts_with(' ');
            let end = fits.rfind(' ').filter(|_| !ends_a_word).unwrap_or(fits.len());
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start_matches(' ');
        }
        lines
    }
}
