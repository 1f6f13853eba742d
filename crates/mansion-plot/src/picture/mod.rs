//! A picture as a list of shapes, which plotters' backends then paint.

pub mod bitmap;
mod font;
mod geometry;
mod indexed;
mod raster;
mod svg;

use std::fmt;

pub use plotters::style::RGBColor as Colour;

pub use self::{
    font::Font,
    geometry::{Point, Rect, moved},
    raster::Raster,
};

/// Which part of a line of text lies at the point given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How text is written.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub font: Font,
    pub colour: Colour,
    pub align: Align,
}

impl Pen {
    pub const fn new(font: Font, colour: Colour) -> Self {
        Self { font, colour, align: Align::Left }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// The room that `text` takes when it is written `at` a point.
    pub fn bounds(self, text: &str, (x, y): Point) -> Rect {
        let (width, size) = (self.font.width(text), self.font.size);
        let left = match self.align {
            Align::Left => x,
            Align::Centre => x - width / 2,
            Align::Right => x - width,
        };
        Rect::new((left, y - size * 2 / 5), width, size)
    }
}

#[derive(Clone, Debug)]
enum Shape {
    Rect(Rect, Colour),
    Polygon(Vec<Point>, Colour),
    Disc { centre: Point, radius: i32, colour: Colour },
    Text { text: String, at: Point, pen: Pen },
}

/// A finished drawing, to be saved as PNG or SVG.
#[derive(Clone)]
pub struct Picture {
    width: i32,
    height: i32,
    paper: Colour,
    /// What lies on the paper, under every shape.
    underlay: Option<Raster>,
    shapes: Vec<Shape>,
}

impl Picture {
    /// The picture as a PNG file. Its bytes are the same on every machine.
    pub fn png(&self) -> Vec<u8> {
        bitmap::Bitmap::of(self).png()
    }

    /// The picture as an SVG file, in which text stays text.
    pub fn svg(&self) -> String {
        svg::write(self)
    }

    /// An empty picture, whose height is settled by [`ending_at`](Self::ending_at).
    pub(crate) const fn new(width: i32, paper: Colour) -> Self {
        Self { width, height: 1, paper, underlay: None, shapes: Vec::new() }
    }

    pub(crate) fn ending_at(self, height: i32) -> Self {
        Self { height, ..self }
    }

    pub(crate) const fn width(&self) -> i32 {
        self.width
    }

    pub(crate) fn lay_under(&mut self, raster: Raster) {
        self.underlay = Some(raster);
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        if rect.width() > 0 && rect.height() > 0 {
            self.shapes.push(Shape::Rect(rect, colour));
        }
    }

    /// A border just inside `rect`.
    pub(crate) fn outline(&mut self, rect: Rect, width: i32, colour: Colour) {
        self.fill(Rect { bottom: rect.top + width, ..rect }, colour);
        self.fill(Rect { top: rect.bottom - width, ..rect }, colour);
        self.fill(Rect { right: rect.left + width, ..rect }, colour);
        self.fill(Rect { left: rect.right - width, ..rect }, colour);
    }

    /// A polygon whose `corners` are counted from the point `at`.
    pub(crate) fn polygon(&mut self, at: Point, corners: &[Point], colour: Colour) {
        let corners = corners.iter().map(|&corner| moved(at, corner, 1)).collect();
        self.shapes.push(Shape::Polygon(corners, colour));
    }

    /// A triangle that points one `step` further from its `tip`.
    pub(crate) fn arrowhead(&mut self, tip: Point, step: Point, length: i32, colour: Colour) {
        let (base, across) = (moved((0, 0), step, -length), (step.1, step.0));
        let [left, right] = [-1, 1].map(|side| moved(base, across, side * (length * 2 / 3)));
        self.polygon(tip, &[(0, 0), left, right], colour);
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: i32, colour: Colour) {
        self.shapes.push(Shape::Disc { centre, radius, colour });
    }

    /// One line of text, with the middle of its capitals at the height of the point.
    pub(crate) fn text(&mut self, text: impl Into<String>, at: Point, pen: Pen) {
        self.shapes.push(Shape::Text { text: text.into(), at, pen });
    }

    /// A paragraph that hangs from a point. It returns the height at which it ends.
    pub(crate) fn paragraph(&mut self, text: &str, (x, top): Point, width: i32, pen: Pen) -> i32 {
        let leading = pen.font.leading();
        pen.font.wrap(text, width).into_iter().fold(top, |top, line| {
            self.text(line, (x, top + leading / 2), pen);
            top + leading
        })
    }

    /// Every line of text, and the room that it takes.
    #[cfg(test)]
    pub(crate) fn labels(&self) -> Vec<(&str, Rect)> {
        let labels = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, at, pen } => Some((text.as_str(), pen.bounds(text, *at))),
            _ => None,
        });
        labels.collect()
    }

    /// Fails if any text overlaps other text, or leaves the picture.
    #[cfg(test)]
    pub(crate) fn assert_legible(&self) {
        let (labels, page) = (self.labels(), Rect::new((0, 0), self.width, self.height));
        for (place, &(text, bounds)) in labels.iter().enumerate() {
            assert!(page.covers(bounds), "{text:?} leaves the picture");
            let overlapped = labels[..place].iter().find(|other| other.1.meets(bounds));
            assert_eq!(overlapped, None, "{text:?} at {bounds:?} overlaps");
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} by {})", self.width, self.height)
    }
}
