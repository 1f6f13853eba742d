//! One floor as a grid of characters.

use mansion_layout::{Board, Floor, Guide, Heading, PlacedMansion, Room, Template};

use super::{
    BOLD, CUT_OFF, Glyph, HALLWAY, PLAIN, SECRET, STAIRS, numbered_symbol, styled, symbol,
};
use crate::{
    frame::Frame,
    picture::{Point, Rect, moved},
};

/// Characters from one cell to the next, across and down, which makes a cell about square.
pub const PITCH: Point = (4, 2);
/// The corner of walls, by which of north (1), east (2), south (4) and west (8) has one.
const CORNERS: [char; 16] =
    [' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
/// In compass order.
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

/// The characters of one floor.
pub struct Sheet {
    frame: Frame,
    pub rows: Vec<Vec<Glyph>>,
}

impl Sheet {
    /// The floor's walls, doors and hallway.
    pub fn of(placed: PlacedMansion<'_>, frame: Frame, floor: Floor) -> Self {
        let (mansion, grid) = (placed.plan(), placed.plan().grid(floor));
        let row = vec![(' ', PLAIN); (frame.cols() * PITCH.0 + 1) as usize];
        let mut sheet = Self { frame, rows: vec![row; (frame.rows() * PITCH.1 + 1) as usize] };

        let mut spaces: Vec<Board> = mansion.rooms_on(floor).map(Room::cells).collect();
        match floor {
            Floor::Third => spaces.extend([grid.hallway, grid.hall]),
            _ => spaces.push(grid.hallway | grid.hall),
        }
        let open = mansion.open_hallway(floor);
        for (y, row) in (0..).zip(&mut sheet.rows) {
            for (x, glyph) in (0..).zip(row) {
                let around = cells_around(frame, (x, y));
                let within = |cells: Board| around.iter().all(|&cell| cells.meets(cell));
                let [north_west, north_east, south_east, south_west] =
                    around.map(|cell| spaces.iter().position(|space| space.meets(cell)));
                let walls = [
                    north_west != north_east,
                    north_east != south_east,
                    south_east != south_west,
                    south_west != north_west,
                ];
                *glyph = match walls.iter().rfold(0, |bits, &wall| 2 * bits + usize::from(wall)) {
                    _ if within(open) => HALLWAY,
                    _ if within(grid.hallway) => CUT_OFF,
                    corner => (CORNERS[corner], PLAIN),
                };
            }
        }

        let landing = mansion.landing().filter(|_| floor == Floor::Third);
        let onto_landing = landing.into_iter().flat_map(|landing| {
            (landing.board().beside() & grid.hallway).cells().map(move |cell| [landing, cell])
        });
        let doors = mansion.rooms_on(floor).filter_map(Room::door);
        for [inner, outer] in doors.map(|door| [door.cell, door.hallway()]).chain(onto_landing) {
            sheet.write(sheet.middle(inner.board() | outer.board()), &[(' ', PLAIN)]);
        }
        if floor == Floor::First {
            let step = placed.front().step();
            let door = moved(sheet.middle(grid.hall), (step.0 * PITCH.0, step.1 * PITCH.1), 1);
            sheet.write(door, &symbol(if step.0 == 0 { "   " } else { " " }, PLAIN));
        }
        sheet
    }

    /// Writes a symbol in each room, and returns the key to them.
    pub fn name_rooms(&mut self, guide: &Guide<'_>, floor: Floor) -> Vec<String> {
        let placed = guide.placed();
        let mut rooms: Vec<Room> = placed.plan().rooms_on(floor).collect();
        rooms.sort_by_key(|&room| {
            let (x, y) = self.middle(room.cells());
            (!room.is_secret(), guide.number_of(room), y, x)
        });
        let stairs = symbol("≡≡≡", STAIRS);
        let (mut key, mut lettered) = (Vec::new(), Vec::new());
        for room in rooms {
            let template = room.template();
            let symbol = match guide.number_of(room) {
                Some(number) => numbered_symbol(number, room),
                None if template.is_staircase() => stairs.clone(),
                None => symbol(&format!(" {} ", letter(&mut lettered, template)), PLAIN),
            };
            self.write(self.middle(room.cells()), &symbol);
            let entry = format!("{} {}", styled(&symbol), template.name());
            if !key.contains(&entry) {
                key.push(entry);
            }
        }
        let hall = self.middle(placed.plan().grid(floor).hall);
        if floor == Floor::Third {
            self.write(hall, &stairs);
            key.push(format!("{} Stairs down", styled(&stairs)));
        } else {
            self.write(hall, &symbol(if floor == Floor::First { "Entry" } else { "Hall" }, BOLD));
        }
        key
    }

    /// Puts an arrow wherever a dig passes from one cell to the next, unless a symbol is there.
    pub fn point_at_walls(&mut self, guide: &Guide<'_>, floor: Floor) {
        let stops = guide.stops().iter().filter(|stop| stop.floor == floor);
        for pair in stops.filter_map(|stop| stop.dig.as_ref()).flat_map(|dig| dig.cells.windows(2))
        {
            let [from, to] = [pair[0], pair[1]].map(|cell| self.frame.place(cell));
            let facing = Heading::ALL.iter().position(|way| moved(from, way.step(), 1) == to);
            let (x, y) = self.middle(pair[0].board() | pair[1].board());
            let glyph = &mut self.rows[y as usize][x as usize];
            if let Some(facing) = facing.filter(|_| CORNERS.contains(&glyph.0)) {
                *glyph = (ARROWS[facing], SECRET);
            }
        }
    }

    fn middle(&self, cells: Board) -> Point {
        let Rect { left, top, right, bottom } = self.frame.span(cells);
        ((left + right) * PITCH.0 / 2, (top + bottom) * PITCH.1 / 2)
    }

    fn write(&mut self, (x, y): Point, glyphs: &[Glyph]) {
        let start = x as usize - glyphs.len() / 2;
        self.rows[y as usize][start..start + glyphs.len()].copy_from_slice(glyphs);
    }
}

/// The cells under the four corners of a character, clockwise from the north-west. They are all
/// the same inside a cell, and differ on a line between cells.
fn cells_around(frame: Frame, (x, y): Point) -> [Board; 4] {
    [(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)].map(|(x, y)| {
        frame.cell((x.div_euclid(PITCH.0), y.div_euclid(PITCH.1))).into_iter().collect()
    })
}

/// The letter of `template`, given those that have one already. A floor has at most 23 designs
/// that are not secret.
fn letter(lettered: &mut Vec<Template>, template: Template) -> char {
    if !lettered.contains(&template) {
        lettered.push(template);
    }
    ('a'..='z').zip(lettered.iter()).find(|pair| *pair.1 == template).map_or('?', |pair| pair.0)
}
