//! The one drawing of a floor, for plans, galleries and the animation's frames.

use mansion_layout::{Board, Cell, Floor, Grid, Heading, Mansion, Room, Size};

use crate::{
    frame::View,
    legend::{self, Legend, SYMBOL_REACH},
    picture::{Colour, Picture, Rect, moved},
    theme,
};

/// What is known of a floor, which may be unfinished.
#[derive(Clone, Debug, Default)]
pub struct FloorDrawing {
    /// Cells that are shown faintly where nothing is built.
    pub ground: Board,
    pub hallway: Board,
    /// The part of the hallway that cannot be walked to.
    pub cut_off: Board,
    pub entrance: Board,
    pub has_front_door: bool,
    pub stairs: Board,
    /// Room cells that no room may have claimed yet.
    pub unpacked: Board,
    pub rooms: Vec<(Board, Colour)>,
    /// Each door's cell and side.
    pub doors: Vec<(Cell, Heading)>,
}

impl FloorDrawing {
    /// A floor that has its hallway but no rooms yet.
    pub fn unpacked(floor: Floor, grid: Grid, ground: Board) -> Self {
        let (entrance, stairs) = match floor {
            Floor::Third => (Board::EMPTY, grid.hall),
            _ => (grid.hall, Board::EMPTY),
        };
        let (hallway, unpacked, has_front_door) = (grid.hallway, grid.rooms, floor == Floor::First);
        Self { ground, hallway, entrance, has_front_door, stairs, unpacked, ..Self::default() }
    }

    pub fn finished(mansion: &Mansion, floor: Floor, ground: Board) -> Self {
        let mut drawing = Self::unpacked(floor, mansion.grid(floor), ground);
        drawing.unpacked = Board::EMPTY;
        drawing.cut_off = drawing.hallway - mansion.open_hallway(floor);
        for room in mansion.rooms_on(floor) {
            if room.template().is_staircase() {
                drawing.stairs = room.cells();
            } else {
                drawing.rooms.push((room.cells(), room_colour(room)));
            }
            drawing.doors.extend(room.door().map(|door| (door.cell, door.side)));
        }
        if floor == Floor::Third {
            drawing.doors.extend(sides_onto(mansion.hall_exits(floor), drawing.hallway));
        }
        drawing
    }

    pub fn draw(&self, picture: &mut Picture, view: View) {
        let wall = half_wall(view);
        let rooms = self.rooms.iter().fold(self.unpacked, |cells, room| cells | room.0);
        let built = rooms | self.hallway | self.entrance | self.stairs;
        for cell in (self.ground - built).cells() {
            picture.fill(view.rect(cell.board()).inset(1), theme::BLANK);
        }
        area(picture, view, built, -wall - wall / 2, theme::WALL);

        area(picture, view, self.hallway | self.entrance, wall, theme::HALLWAY);
        area(picture, view, self.cut_off, wall, theme::CUT_OFF);
        let verge = view.pitch / 3;
        area(picture, view, (self.hallway - self.cut_off) | self.entrance, verge, theme::CARPET);
        area(picture, view, self.cut_off, verge, theme::CUT_OFF_CARPET);
        area(picture, view, self.entrance, wall, theme::ENTRANCE);

        area(picture, view, rooms & self.unpacked, wall, theme::UNPACKED);
        for &(cells, colour) in self.rooms.iter().chain(&[(self.stairs, theme::STAIRS)]) {
            if !cells.is_empty() {
                picture.fill(view.rect(cells).inset(-wall), theme::WALL);
                picture.fill(view.rect(cells).inset(wall), colour);
            }
        }
        if !self.stairs.is_empty() {
            treads(picture, view.rect(self.stairs).inset(wall), view.pitch / 8);
        }

        for &(cell, side) in &self.doors {
            doorway(picture, view, cell.board(), side, theme::HALLWAY);
        }
        if self.has_front_door {
            let step = view.frame.step(Heading::East);
            let front = self.entrance - self.entrance.shifted(Heading::West);
            doorway(picture, view, front, Heading::East, theme::ENTRANCE);
            let tip = moved(view.rect(front).centre(), step, view.pitch / 4);
            picture.arrowhead(tip, (-step.0, -step.1), view.pitch / 5 + 1, theme::WALL);
        }
    }
}

pub fn room_colour(room: Room) -> Colour {
    match room.template() {
        template if template.is_secret() => theme::secret(template.size()),
        template if template.is_staircase() => theme::STAIRS,
        _ => theme::ROOM,
    }
}

/// How far a wall reaches into the cells on each side of it.
pub fn half_wall(view: View) -> i32 {
    view.pitch / 40 + 1
}

/// The sides of `cells` that touch `others`.
fn sides_onto(cells: Board, others: Board) -> impl Iterator<Item = (Cell, Heading)> {
    Heading::ALL.into_iter().flat_map(move |side| {
        (cells & others.shifted(side.reverse())).cells().map(move |cell| (cell, side))
    })
}

/// Fills `cells` as one space, keeping `inset` away from its edge. The pieces overlap, so that an
/// SVG shows no seams at any zoom.
fn area(picture: &mut Picture, view: View, cells: Board, inset: i32, colour: Colour) {
    for cell in cells.cells().map(Cell::board) {
        let [east, south] = [Heading::East, Heading::South].map(|side| cell.shifted(side) & cells);
        let square = cell | east | south | (east.shifted(Heading::South) & cells);
        let pieces = if square.len() == 4 { [square; 2] } else { [cell | east, cell | south] };
        for piece in pieces.chunk_by(PartialEq::eq) {
            picture.fill(view.rect(piece[0]).inset(inset), colour);
        }
    }
}

/// A gap in the middle of the wall on one `side` of `cells`.
fn doorway(picture: &mut Picture, view: View, cells: Board, side: Heading, colour: Colour) {
    let step = view.frame.step(side);
    let middle = moved(view.rect(cells).centre(), step, view.pitch / 2);
    let (along, through) = (view.pitch * 3 / 16 * cells.len() as i32, half_wall(view));
    let (across, down) = if step.0 == 0 { (along, through) } else { (through, along) };
    let outer = moved(middle, step, if cells.len() > 1 { through / 2 } else { 0 });
    picture
        .fill(Rect::around(middle, across, down).union(Rect::around(outer, across, down)), colour);
}

/// Steps across the length of `flight`.
fn treads(picture: &mut Picture, flight: Rect, spacing: i32) {
    let spacing = spacing.max(4);
    let thickness = spacing / 8 + 1;
    let length = flight.width().max(flight.height());
    for along in (1..).map(|step| step * spacing).take_while(|along| along + spacing / 2 < length) {
        let tread = if flight.width() > flight.height() {
            Rect::new((flight.left + along, flight.top), thickness, flight.height())
        } else {
            Rect::new((flight.left, flight.top + along), flight.width(), thickness)
        };
        picture.fill(tread, theme::TREAD);
    }
}

impl Legend {
    pub fn hallway(&mut self) {
        self.carpet("Hallway", theme::HALLWAY, theme::CARPET);
    }

    pub fn cut_off_hallway(&mut self) {
        self.carpet("Cut-off hallway", theme::CUT_OFF, theme::CUT_OFF_CARPET);
    }

    fn carpet(&mut self, meaning: &str, floor: Colour, carpet: Colour) {
        self.add(meaning, move |picture, at| {
            legend::swatch(picture, at, floor);
            picture.fill(Rect::around(at, SYMBOL_REACH - 1, SYMBOL_REACH / 2), carpet);
        });
    }

    pub fn stairs(&mut self) {
        self.add("Stairs", |picture, at| {
            legend::swatch(picture, at, theme::STAIRS);
            treads(picture, Rect::around(at, SYMBOL_REACH - 1, SYMBOL_REACH - 1), 5);
        });
    }

    /// Adds the colours that secret rooms of these sizes have.
    pub fn secret_rooms(&mut self, sizes: impl IntoIterator<Item = Size>) {
        let colours: Vec<Colour> = sizes.into_iter().map(theme::secret).collect();
        for (meaning, colour) in [("Secret room", theme::SECRET), ("Lava room", theme::LAVA)] {
            if colours.contains(&colour) {
                self.swatch(meaning, colour);
            }
        }
    }
}
