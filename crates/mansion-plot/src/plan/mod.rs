//! One mansion's plan: its three floors, and the directions in the fourth corner.

mod axes;
mod label;
mod marks;
mod panel;
mod terminal;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use mansion_base::text;
use mansion_layout::{Floor, Guide, PlacedMansion};

use self::{marks::Mark, panel::FloorPanel};
use crate::{
    frame::View,
    legend::Legend,
    picture::{Font, Pen, Picture, Point, Rect},
    theme,
    title::{MARGIN, TitleBlock},
};

pub use self::terminal::terminal_plan;

/// Pixels from one cell to the next, which is 14 for each block.
const PITCH: i32 = 112;
const GUTTER: i32 = 48;
/// From the top of a floor's title to the top of its cells.
const TITLE_HEIGHT: i32 = 78;
const AXIS: Pen = Pen::new(Font::regular(16), theme::FAINT_INK);
const TITLE: Pen = Pen::new(Font::bold(28), theme::INK);

/// Draws every floor of a mansion with north up: its rooms by name, its landmarks, and the way
/// into each secret room and each stretch of hallway that is cut off.
///
/// It takes a [`PlacedMansion`], or a [`Guide`] to one. The `caption` goes under the title, and
/// should name the seed and the version.
pub fn plan<'a>(mansion: impl Into<Guide<'a>>, caption: &str) -> Picture {
    draw(&mansion.into(), caption).0
}

/// The picture, and where each floor lies in it.
fn draw(guide: &Guide<'_>, caption: &str) -> (Picture, [View; 3]) {
    let placed = guide.placed();
    let frame = axes::frame_of(placed);
    let coordinates = axes::coordinates(placed, frame);
    let axis_width = coordinates[1].iter().map(|z| AXIS.font.width(z)).max().unwrap_or(0) + 20;
    let (width, height) = (axis_width + frame.cols() * PITCH, TITLE_HEIGHT + frame.rows() * PITCH);

    let mut picture = Picture::new(2 * (MARGIN + width) + GUTTER, theme::PAPER);
    let origin = placed.origin();
    let title = &format!("Woodland mansion at x {}, z {}", origin.x, origin.z);
    let top = TitleBlock { title, caption, size: 40, north_arrow: true }.draw(&mut picture) + 30;
    let quarter = |place: i32| {
        let corner = (MARGIN + place % 2 * (width + GUTTER), top + place / 2 * (height + GUTTER));
        Rect::new(corner, width, height)
    };

    let views = Floor::ALL.map(|floor| {
        let Rect { left, top, .. } = quarter(floor.index() as i32);
        let view = View { frame, corner: (left + axis_width, top + TITLE_HEIGHT), pitch: PITCH };
        floor_title(&mut picture, (view.corner.0, top + 14), placed, floor);
        draw_axes(&mut picture, view, &coordinates);
        FloorPanel { guide, floor, view }.draw(&mut picture);
        view
    });

    let corner = Rect { left: quarter(3).left + axis_width, ..quarter(3) };
    let bottom = draw_notes(&mut picture, corner, guide).max(corner.bottom) + 32;
    let width = picture.width() - 2 * MARGIN;
    picture.fill(Rect::new((MARGIN, bottom), width, 2), theme::RULE);
    let bottom = legend(guide).draw(&mut picture, (MARGIN, bottom + 24), width, 19);
    (picture.ending_at(bottom + MARGIN), views)
}

fn floor_title(picture: &mut Picture, (x, y): Point, placed: PlacedMansion<'_>, floor: Floor) {
    let title = format!("Floor {floor}");
    let front =
        (floor == Floor::First).then(|| format!("front door faces {}", placed.front().name()));
    let details: Vec<String> =
        axes::standing_height(placed, floor).into_iter().chain(front).collect();
    if !details.is_empty() {
        let pen = Pen::new(Font::regular(22), theme::FAINT_INK);
        picture.text(details.join(", "), (x + TITLE.font.width(&title) + 18, y + 2), pen);
    }
    picture.text(title, (x, y), TITLE);
}

fn draw_axes(picture: &mut Picture, view: View, [xs, zs]: &[Vec<String>; 2]) {
    let (left, top) = view.corner;
    let letter = Pen { font: Font::bold(AXIS.font.size), ..AXIS }.flush_right();
    picture.text("x", (left + 4, top - 25), letter);
    picture.text("z", (left - 18, top + 10), letter);
    let middles = |start: i32| (0..).map(move |place| start + place * PITCH + PITCH / 2);
    for (x, label) in middles(left).zip(xs) {
        picture.text(label, (x, top - 25), AXIS.centred());
        picture.fill(Rect::around((x, top - 10), 1, 3), theme::FAINT_INK);
    }
    for (y, label) in middles(top).zip(zs) {
        picture.text(label, (left - 18, y), AXIS.flush_right());
        picture.fill(Rect::around((left - 10, y), 3, 1), theme::FAINT_INK);
    }
}

/// Writes the notes in the largest size that keeps them within `space`, or else runs on below it.
/// It returns the height at which they end.
fn draw_notes(picture: &mut Picture, space: Rect, guide: &Guide<'_>) -> i32 {
    let fits = |&size: &i32| {
        write_notes(&mut Picture::new(0, theme::PAPER), space, guide, size) <= space.bottom
    };
    write_notes(picture, space, guide, [24, 22, 20, 18].into_iter().find(fits).unwrap_or(17))
}

fn write_notes(picture: &mut Picture, space: Rect, guide: &Guide<'_>, size: i32) -> i32 {
    let (regular, bold) = (Font::regular(size), Font::bold(size));
    picture.text("Where to dig", (space.left, space.top + 14), TITLE);
    let mut top = space.top + 2 * size + 10;
    if guide.placed().plan().secret_rooms().next().is_none() {
        let pen = Pen::new(regular, theme::INK);
        top =
            picture.paragraph(Guide::NO_SECRET_ROOM, (space.left, top), space.width(), pen) + size;
    }
    let radius = size * 2 / 3;
    let left = space.left + 3 * radius;
    let mut teleport = guide.teleport().map(|(_, command)| command);
    for stop in guide.stops() {
        let at = (space.left + radius, top + bold.leading() / 2);
        match stop.room.and_then(|room| guide.number_of(room)) {
            Some(number) => marks::badge(picture, at, number, radius),
            None => picture.fill(Rect::around(at, radius, radius / 2), theme::CUT_OFF_CARPET),
        }
        let parts = [
            (text![stop.name, ", ", stop.place.clone()], Pen::new(bold, theme::INK)),
            (stop.contents.clone(), Pen::new(regular, theme::FAINT_INK)),
            (stop.warning.into(), Pen::new(regular, theme::WARNING)),
            (stop.directions.clone(), Pen::new(regular, theme::INK)),
            (teleport.take().into(), Pen::new(regular, theme::DIG)),
        ];
        for (text, pen) in parts {
            let width = space.right - left;
            for line in text.wrapped(|text| pen.font.wrap(text, width)) {
                top = picture.paragraph(&line, (left, top), width, pen);
            }
        }
        top += size * 3 / 4;
    }
    top
}

/// The legend of what this plan shows.
fn legend(guide: &Guide<'_>) -> Legend {
    let (placed, mut legend) = (guide.placed(), Legend::default());
    legend.hallway();
    if guide.has_cut_off() {
        legend.cut_off_hallway();
    }
    legend.secret_rooms(placed.plan().secret_rooms().map(|room| room.template().size()));
    if guide.stops().iter().any(|stop| stop.dig.is_some()) {
        legend.add("Stand here", marks::stand);
        legend.add("Dig here", |picture, (x, y)| {
            picture.arrowhead((x + 10, y), (1, 0), 18, theme::DIG);
        });
    }
    let landmarks = placed.plan().rooms().iter().flat_map(|&room| placed.landmarks(room));
    for mark in
        landmarks.filter_map(|landmark| Mark::in_guide(guide, &landmark)).collect::<BTreeSet<_>>()
    {
        legend.add(mark.meaning(), move |picture, at| mark.draw(picture, at));
    }
    legend
}
