//! Painting a picture as SVG.

use base64::prelude::{BASE64_STANDARD, Engine};
use plotters::{
    prelude::{DrawingBackend, SVGBackend},
    style::{
        FontDesc, FontFamily, FontStyle,
        text_anchor::{HPos, Pos, VPos},
    },
};

use super::{Align, Pen, Picture, Point, Raster, Rect, Shape};
use crate::signature::{SIGNATURE, seal};

const FAMILIES: &str = "DejaVu Sans, Verdana, Arial, sans-serif";
/// plotters divides font sizes by this.
const SIZE_PER_EM: f64 = 1.24;
/// plotters puts the baseline this many ems below the top of the text.
const ASCENT: f64 = 0.76;

pub fn write(picture: &Picture) -> String {
    let mut svg = String::new();
    let size = (picture.width as u32, picture.height as u32);
    let paper = Shape::Rect(Rect::new((0, 0), picture.width, picture.height), picture.paper);
    let mut backend = SVGBackend::with_string(&mut svg, size);
    let painted = [&paper].into_iter().chain(&picture.shapes).try_for_each(|shape| match shape {
        Shape::Rect(rect, colour) => {
            backend.draw_rect((rect.left, rect.top), (rect.right, rect.bottom), colour, true)
        }
        Shape::Polygon(corners, colour) => backend.fill_polygon(corners.iter().copied(), colour),
        Shape::Disc { centre, radius, colour } => {
            backend.draw_circle(*centre, *radius as u32, colour, true)
        }
        Shape::Text { text, at, pen } => backend.draw_text(text, &style(pen), top(*at, pen)),
    });
    painted.and_then(|()| backend.present()).expect("writing to a string cannot fail");
    drop(backend);
    if let Some(raster) = &picture.underlay {
        // plotters embeds no image without a crate for every format. The paper is the first shape.
        svg = svg.replacen("/>", &format!("/>\n{}", image(raster)), 1);
    }
    let signed = svg.replacen('>', &format!("><!-- {SIGNATURE} -->"), 1);
    String::from_utf8(seal(signed.into_bytes())).expect("a checksum is ASCII")
}

fn image(raster: &Raster) -> String {
    let (bounds, data) = (raster.bounds, BASE64_STANDARD.encode(raster.png()));
    let (x, y, width, height) = (bounds.left, bounds.top, bounds.width(), bounds.height());
    format!(
        r#"<image x="{x}" y="{y}" width="{width}" height="{height}" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
    )
}

fn style(pen: &Pen) -> plotters::style::TextStyle<'static> {
    let weight = if pen.font.bold { FontStyle::Bold } else { FontStyle::Normal };
    let size = f64::from(pen.font.size) * SIZE_PER_EM;
    let side = match pen.align {
        Align::Left => HPos::Left,
        Align::Centre => HPos::Center,
        Align::Right => HPos::Right,
    };
    let font = FontDesc::new(FontFamily::Name(FAMILIES), size, weight);
    font.color(&pen.colour).pos(Pos::new(side, VPos::Top))
}

fn top((x, middle): Point, pen: &Pen) -> Point {
    (x, middle + pen.font.half_capital() - (f64::from(pen.font.size) * ASCENT).round() as i32)
}
