//! Painting a picture as pixels.
//!
//! plotters fills the rectangles and blends the pixels. The coverage of glyphs and slanted edges
//! is worked out here, because plotters outlines a glyph anew at each use, drops its side bearing,
//! and leaves polygons jagged. Only exactly rounded arithmetic is used, so that every machine
//! paints the same pixels.

use ab_glyph::{GlyphId, ScaleFont, point};
use ab_glyph_rasterizer::Rasterizer;
use plotters::{
    prelude::{BitMapBackend, DrawingBackend},
    style::Color,
};
use rustc_hash::FxHashMap;

use super::{Colour, Font, Pen, Picture, Point, Rect, Shape, indexed::Indexed, moved};

/// Coverage is rounded to so many steps, which keeps the palette and the file small.
const COVERAGE_STEPS: f32 = 7.0;
/// A glyph may start at so many places within a pixel.
const PHASES: i32 = 3;
pub(super) const IN_MEMORY: &str = "painting in memory cannot fail";

/// The pixels that a glyph touches, from the pen's place on the baseline, and how much of each.
type Mask = Vec<(Point, f32)>;

/// A painted picture.
pub struct Bitmap {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Bitmap {
    pub fn of(picture: &Picture) -> Self {
        let (width, height) = (picture.width as usize, picture.height as usize);
        let Colour(red, green, blue) = picture.paper;
        let mut pixels = [[red, green, blue]].repeat(width * height);
        picture.underlay.iter().for_each(|raster| raster.paint(&mut pixels, width));
        let size = (width as u32, height as u32);
        let mut brush = Brush(BitMapBackend::with_buffer(pixels.as_flattened_mut(), size));
        let mut masks = FxHashMap::default();
        for shape in &picture.shapes {
            match shape {
                Shape::Rect(rect, colour) => brush.rect(*rect, *colour),
                Shape::Polygon(corners, colour) => brush.polygon(corners, *colour),
                Shape::Disc { centre, radius, colour } => brush.disc(*centre, *radius, *colour),
                Shape::Text { text, at, pen } => brush.text(text, *at, *pen, &mut masks),
            }
        }
        drop(brush);
        Self { width, pixels }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new((0, 0), self.width as i32, (self.pixels.len() / self.width) as i32)
    }

    /// The smallest rectangle outside which this is the same as `earlier`, if they differ at all.
    pub fn changed_since(&self, earlier: &Self) -> Option<Rect> {
        let rows = self.pixels.chunks(self.width).zip(earlier.pixels.chunks(self.width));
        let changed = rows.enumerate().filter(|(_, (now, then))| now != then);
        let spans = changed.filter_map(|(y, (now, then))| {
            let left = (0..self.width).find(|&x| now[x] != then[x])?;
            let last = (0..self.width).rfind(|&x| now[x] != then[x])?;
            Some(Rect::new((left as i32, y as i32), (last + 1 - left) as i32, 1))
        });
        spans.reduce(Rect::union)
    }

    pub fn indexed(&self, part: Rect) -> Indexed {
        let rows = self.pixels.chunks(self.width).take(part.bottom as usize);
        let columns = part.left as usize..part.right as usize;
        Indexed::of(rows.skip(part.top as usize).map(|row| &row[columns.clone()]))
    }

    pub fn png(&self) -> Vec<u8> {
        self.indexed(self.bounds()).png(self.width)
    }
}

struct Brush<'a>(BitMapBackend<'a>);

impl Brush<'_> {
    fn blend(&mut self, pixel: Point, colour: Colour, coverage: f32) {
        let steps = (coverage.min(1.0) * COVERAGE_STEPS + 0.5) as u8;
        if steps > 0 {
            let ink = colour.mix(f64::from(steps) / f64::from(COVERAGE_STEPS));
            self.0.draw_pixel(pixel, ink.to_backend_color()).expect(IN_MEMORY);
        }
    }

    fn rect(&mut self, rect: Rect, colour: Colour) {
        let (from, to) = ((rect.left, rect.top), (rect.right, rect.bottom));
        self.0.draw_rect(from, to, &colour, true).expect(IN_MEMORY);
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        let around = corners.iter().map(|&corner| Rect::around(corner, 1, 1));
        let Some(bounds) = around.reduce(Rect::union) else { return };
        let within = |&(x, y): &Point| point((x - bounds.left) as f32, (y - bounds.top) as f32);
        let mut rasterizer = Rasterizer::new(bounds.width() as usize, bounds.height() as usize);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            rasterizer.draw_line(within(from), within(to));
        }
        rasterizer.for_each_pixel_2d(|x, y, coverage| {
            self.blend((bounds.left + x as i32, bounds.top + y as i32), colour, coverage);
        });
    }

    fn disc(&mut self, centre: Point, radius: i32, colour: Colour) {
        for down in -radius..radius {
            for across in -radius..radius {
                let (x, y) = (across as f32 + 0.5, down as f32 + 0.5);
                let coverage = radius as f32 + 0.5 - (x * x + y * y).sqrt();
                self.blend(moved(centre, (across, down), 1), colour, coverage);
            }
        }
    }

    fn text(
        &mut self,
        text: &str,
        at: Point,
        pen: Pen,
        masks: &mut FxHashMap<(Font, GlyphId, i32), Mask>,
    ) {
        let (left, baseline) = (pen.bounds(text, at).left, at.1 + pen.font.half_capital());
        for (glyph, start, _) in pen.font.glyphs(text) {
            let phases = (start * PHASES as f32 + 0.5) as i32;
            let (origin, phase) = ((left + phases / PHASES, baseline), phases % PHASES);
            let entry = masks.entry((pen.font, glyph, phase));
            for &(pixel, coverage) in &*entry.or_insert_with(|| mask(pen.font, glyph, phase)) {
                self.blend(moved(origin, pixel, 1), pen.colour, coverage);
            }
        }
    }
}

fn mask(font: Font, glyph: GlyphId, phase: i32) -> Mask {
    let (face, mut mask) = (font.face(), Mask::new());
    let place = point(phase as f32 / PHASES as f32, 0.0);
    if let Some(outline) = face.outline_glyph(glyph.with_scale_and_position(face.scale(), place)) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            if coverage * COVERAGE_STEPS >= 0.5 {
                mask.push(((corner.x as i32 + x as i32, corner.y as i32 + y as i32), coverage));
            }
        });
    }
    mask
}
