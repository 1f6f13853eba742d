//! The hallway shapes that most often come with a secret room.

use mansion_base::wording::{counted, grouped, percent};
use mansion_layout::{Board, Floor, Grid, Rotation, Size};
use mansion_stats::{Analysis, Chance, RoomSet, VisibleShape};

use super::wording;
use crate::{
    floor::FloorDrawing,
    frame::{Frame, View},
    legend::Legend,
    picture::{Font, Pen, Picture, Point},
    theme,
    title::{MARGIN, TitleBlock},
};

const SHOWN: usize = 6;
const COLUMNS: i32 = 3;
const PITCH: i32 = 34;
const GUTTER: i32 = 32;
const WIDTH: i32 = Board::COLS as i32 * PITCH;
const HEIGHT: i32 = Board::ROWS as i32 * PITCH;
/// The room for the two lines above a shape.
const TEXT_HEIGHT: i32 = 72;

pub fn picture(analysis: &Analysis, size: Size, floor: Floor) -> Picture {
    let (shapes, room) = (analysis.shapes_with_secret(floor, size), wording::secret_room(size));
    let title = &format!("Commonest hallways with a {room} on floor {floor}");
    let alike = match floor {
        Floor::Third => "",
        _ => " Shapes that differ only in cut-off hallway look alike.",
    };
    let caption = &format!(
        "That floor has one in {}, across {}.{alike} {}",
        wording::how_many(analysis.has(RoomSet::SecretSize(size), Some(floor))),
        counted(shapes.len() as u64, "hallway shape"),
        wording::setting(analysis),
    );
    let mut picture = Picture::new(2 * MARGIN + COLUMNS * (WIDTH + GUTTER) - GUTTER, theme::WHITE);
    let top = TitleBlock { title, caption, size: 28, north_arrow: false }.draw(&mut picture);
    if shapes.is_empty() {
        return picture.ending_at(top + MARGIN);
    }

    let looks = analysis.visible_shapes(floor, size);
    let (mut bottom, mut has_cut_off) = (top, false);
    for (place, shape) in (0..).zip(shapes.iter().take(SHOWN)) {
        let left = MARGIN + place % COLUMNS * (WIDTH + GUTTER);
        let top = top + place / COLUMNS * (TEXT_HEIGHT + HEIGHT) + TEXT_HEIGHT;
        let visible = VisibleShape::hallway_of(floor, shape.hallway);
        let look = looks.iter().find(|look| look.hallway == visible).expect("a shape has a look");
        let [count, odds] = describe(shape.with_secret(size), *look);
        picture.text(count, (left, top - 39), Pen::new(Font::bold(17), theme::INK));
        picture.text(odds, (left, top - 17), Pen::new(Font::regular(14), theme::FAINT_INK));
        draw_shape(&mut picture, (left, top), floor, shape.hallway);
        has_cut_off |= visible != shape.hallway;
        bottom = top + HEIGHT;
    }

    let mut legend = Legend::default();
    legend.hallway();
    if has_cut_off {
        legend.cut_off_hallway();
    }
    match floor {
        Floor::Third => legend.entrance_outline("Above the entrance hall"),
        _ => legend.swatch("Entrance hall", theme::ENTRANCE),
    }
    let width = picture.width() - 2 * MARGIN;
    let bottom = legend.draw(&mut picture, (MARGIN, bottom + 22), width, 15);
    picture.ending_at(bottom + 24)
}

/// How often the shape comes with such a room, and how good a sign of one its look is.
fn describe(both: Chance, visible_shape: VisibleShape) -> [String; 2] {
    let count = both.mansions().map(|hits| counted(hits, "mansion"));
    let share = || format!("{} of mansions", wording::share(both.probability()));
    let alike = visible_shape.chance.mansions().map(|all| format!("the {}", grouped(all)));
    let (chance_if_seen, alike) =
        (percent(visible_shape.chance_if_seen(), 2, 3), alike.unwrap_or("those".into()));
    [count.unwrap_or_else(share), format!("{chance_if_seen} of {alike} that look like this")]
}

/// One floor as a picture of its own, and where its cells lie.
pub fn thumbnail(drawing: &FloorDrawing) -> (Picture, View) {
    let (mut picture, view) = (Picture::new(WIDTH + 4, theme::WHITE), view_from((2, 2)));
    drawing.draw(&mut picture, view);
    (picture.ending_at(HEIGHT + 4), view)
}

/// A floor with nothing on it but `hallway`.
pub fn hallway_alone(floor: Floor, hallway: Board) -> FloorDrawing {
    FloorDrawing {
        ground: Board::FULL,
        hallway,
        cut_off: hallway - VisibleShape::hallway_of(floor, hallway),
        entrance: if floor == Floor::Third { Board::EMPTY } else { Grid::ENTRANCE_HALL },
        has_front_door: floor == Floor::First,
        ..FloorDrawing::default()
    }
}

fn view_from(corner: Point) -> View {
    View { frame: Frame::around(Board::FULL, Rotation::None), corner, pitch: PITCH }
}

fn draw_shape(picture: &mut Picture, corner: Point, floor: Floor, hallway: Board) {
    let view = view_from(corner);
    hallway_alone(floor, hallway).draw(picture, view);
    if floor == Floor::Third {
        picture.outline(view.rect(Grid::ENTRANCE_HALL).inset(1), 2, theme::DIG);
    }
}
