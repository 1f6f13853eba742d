//! One floor of a plan, with its arrows, marks and names.

use mansion_layout::{Board, CELL_PITCH, Dig, Floor, Guide, Room};

use super::{
    label::Space,
    marks::{self, Mark},
};
use crate::{
    floor::{FloorDrawing, half_wall, room_colour},
    frame::View,
    picture::{Colour, Font, Pen, Picture, Point, Rect, moved},
    theme,
};

const ARROWHEAD: i32 = 22;
const HALF_SHAFT: i32 = 3;
const BADGE_RADIUS: i32 = 13;

pub struct FloorPanel<'a> {
    pub guide: &'a Guide<'a>,
    pub floor: Floor,
    pub view: View,
}

impl FloorPanel<'_> {
    pub fn draw(&self, picture: &mut Picture) {
        let mansion = self.guide.placed().plan();
        let drawing =
            FloorDrawing::finished(mansion, self.floor, mansion.grid(Floor::First).built());
        drawing.draw(picture, self.view);
        if !mansion.floors().contains(&self.floor) {
            let pen = Pen::new(Font::regular(24), theme::FAINT_INK).centred();
            return picture.text(Guide::NO_THIRD_FLOOR, self.view.bounds().centre(), pen);
        }

        let stops = self.guide.stops().iter().filter(|stop| stop.floor == self.floor);
        let digs = stops.filter_map(|stop| stop.dig.as_ref());
        let [arrows, heads] = draw_arrows(picture, digs.map(|dig| self.route(dig)).collect());
        for room in mansion.rooms_on(self.floor) {
            let marks = [self.draw_marks(picture, room), heads.clone()].concat();
            let space = Space { inside: self.inside(room.cells()), marks: &marks, arrows: &arrows };
            name(picture, &space, room.template().name(), room.is_secret(), room_colour(room));
        }
        let inside = self.inside(mansion.grid(self.floor).hall);
        let (hall, colour) = match self.floor {
            Floor::Third => ("Stairs down", theme::STAIRS),
            _ => ("Entrance Hall", theme::ENTRANCE),
        };
        name(picture, &Space { inside, marks: &heads, arrows: &arrows }, hall, false, colour);
    }

    fn inside(&self, cells: Board) -> Rect {
        self.view.rect(cells).inset(half_wall(self.view) + 1)
    }

    /// The corners of a dig, from the place to stand to the wall.
    fn route(&self, dig: &Dig) -> Vec<(Point, Point)> {
        let mut at = self.view.centre(dig.cells[0]);
        let mut corners = vec![(at, (0, 0))];
        for leg in &dig.legs {
            at = moved(at, leg.facing.step(), leg.blocks as i32 * self.view.pitch / CELL_PITCH);
            corners.push((at, leg.facing.step()));
        }
        corners
    }

    /// Draws the landmarks and the number of `room`, and returns the room that they take.
    fn draw_marks(&self, picture: &mut Picture, room: Room) -> Vec<Rect> {
        let (middle, inside) = (self.guide.placed().room_middle(room), self.inside(room.cells()));
        let mut taken = Vec::new();
        for landmark in self.guide.placed().landmarks(room) {
            let Some(mark) = Mark::in_guide(self.guide, &landmark) else { continue };
            let blocks = (landmark.block.x - middle.x, landmark.block.z - middle.z);
            let at = moved(inside.centre(), blocks, self.view.pitch / CELL_PITCH);
            mark.draw(picture, at);
            taken.push(Rect::around(at, marks::REACH + 1, marks::REACH + 1));
        }
        if let Some(number) = self.guide.number_of(room) {
            let Rect { left, top, right, .. } = inside.inset(BADGE_RADIUS + 2);
            let around = |x| Rect::around((x, top), BADGE_RADIUS, BADGE_RADIUS);
            let is_taken = taken.iter().any(|mark| mark.meets(around(left)));
            let corner = around(if is_taken { right } else { left });
            marks::badge(picture, corner.centre(), number, BADGE_RADIUS);
            taken.push(corner);
        }
        taken
    }
}

fn name(picture: &mut Picture, space: &Space<'_>, name: &str, bold: bool, patch: Colour) {
    let is_large = space.inside.width().min(space.inside.height()) > super::PITCH;
    let font = Font { size: if is_large { 20 } else { 16 }, bold };
    if let Some(label) = space.fit(name, font) {
        label.draw(picture, patch);
    }
}

/// Draws each route of corners and the steps that reach them. It returns the room that the shafts
/// take, and that the heads do.
fn draw_arrows(picture: &mut Picture, routes: Vec<Vec<(Point, Point)>>) -> [Vec<Rect>; 2] {
    let (mut shafts, mut heads) = (Vec::new(), Vec::new());
    for mut route in routes.iter().cloned() {
        if let Some((tip, step)) = route.last_mut() {
            heads.push((moved(*tip, *step, HALF_SHAFT), *step));
            *tip = moved(*tip, *step, -ARROWHEAD / 2);
        }
        shafts.extend(route.windows(2).map(|leg| Rect::line(leg[0].0, leg[1].0, HALF_SHAFT)));
    }
    // All the white edging comes first, so that routes which share a stretch merge.
    for (edging, colour) in [(2, theme::WHITE), (0, theme::DIG)] {
        for shaft in &shafts {
            picture.fill(shaft.inset(-edging), colour);
        }
        for &(tip, step) in &heads {
            picture.arrowhead(moved(tip, step, 2 * edging), step, ARROWHEAD + 3 * edging, colour);
        }
    }
    for route in &routes {
        marks::stand(picture, route[0].0);
    }
    let head = |(tip, step): (Point, Point)| {
        let (base, across) = (moved(tip, step, -ARROWHEAD), (step.1, step.0));
        let [left, right] = [-1, 1].map(|side| moved(base, across, side * ARROWHEAD * 2 / 3));
        Rect::line(left, right, 1).union(Rect::line(base, moved(tip, step, -HALF_SHAFT), 1))
    };
    [shafts.iter().map(|shaft| shaft.inset(-4)).collect(), heads.into_iter().map(head).collect()]
}
