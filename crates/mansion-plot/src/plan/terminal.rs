//! The plan in characters.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use mansion_base::wording::wrapped;
use mansion_layout::{Board, Floor, Heading, PlacedMansion, Room, Template};
use textwrap::{Options, WordSplitter};

use super::{
    axes,
    notes::{self, Note},
};
use crate::{
    frame::Frame,
    picture::{Point, Rect, moved},
};

const WIDTH: usize = 80;
const INDENT: &str = "    ";
/// Characters from one cell to the next, across and down, which makes a cell about square.
const PITCH: Point = (4, 2);
/// The corner of walls, by which of north (1), east (2), south (4) and west (8) has one.
const CORNERS: [char; 16] =
    [' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
/// In compass order.
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const SECRET: Style = AnsiColor::Cyan.on_default().bold();
const LAVA: Style = AnsiColor::Yellow.on_default().bold();
const STAIRS: Style = AnsiColor::Green.on_default().bold();
const HALLWAY: Glyph = ('░', AnsiColor::Red.on_default());
const CUT_OFF: Glyph = ('▓', FAINT);

type Glyph = (char, Style);

/// Draws every floor of a mansion in 80 columns with north up, each beside a key to its rooms,
/// and then gives the directions.
///
/// The text has ANSI colour codes, and says as much when they are stripped.
pub fn terminal_plan(placed: PlacedMansion<'_>) -> String {
    let (frame, notes) = (axes::frame_of(placed), notes::notes(placed));
    let [xs, zs] = axes::coordinates(placed, frame);
    let margin = zs.iter().map(String::len).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for &floor in placed.plan().floors() {
        let height = notes::standing_height(placed, floor).map(|y| format!(", {y}"));
        lines.push(format!("{BOLD}Floor {floor}{BOLD:#}{}", height.unwrap_or_default()));
        lines.push(format!("{FAINT}{:>margin$}{}{FAINT:#}", "x", ruler(&xs)));

        let mut sheet = Sheet::of(placed, frame, floor);
        let key = sheet.name_rooms(placed, floor, &notes);
        sheet.point_at_walls(floor, &notes);
        let blank = " ".repeat(sheet.rows[0].len());
        let built = frame.span(placed.plan().grid(floor).built());
        let shown = (built.top * PITCH.1) as usize..(built.bottom * PITCH.1 + 1) as usize;
        for line in 0..shown.len().max(key.len()) {
            let place = Some(shown.start + line).filter(|place| shown.contains(place));
            let axis = match place.filter(|place| place % 2 == 1).map(|place| &zs[place / 2]) {
                Some(z) if line == 1 => format!("{FAINT}z{z:>0$}{FAINT:#}", margin - 1),
                Some(z) => format!("{FAINT}{z:>margin$}{FAINT:#}"),
                None => " ".repeat(margin),
            };
            let row = place.map_or_else(|| blank.clone(), |place| styled(&sheet.rows[place]));
            lines.push(format!("{axis} {row}   {}", key.get(line).map_or("", String::as_str)));
        }
        lines.push(String::new());
    }
    if !placed.plan().floors().contains(&Floor::Third) {
        lines.extend([notes::NO_THIRD_FLOOR.to_owned(), String::new()]);
    }
    lines.extend(legend(placed, &notes));
    lines.extend(notes.iter().flat_map(directions));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// As many of the columns' coordinates as fit, each starting over its cell.
fn ruler(xs: &[String]) -> String {
    let longest = xs.iter().map(String::len).max().unwrap_or(0);
    let stride = (longest + 1).div_ceil(PITCH.0 as usize);
    let width = stride * PITCH.0 as usize;
    let labels: String = xs.iter().step_by(stride).map(|x| format!("{x:<width$}")).collect();
    format!("  {}", labels.trim_end())
}

fn styled(glyphs: &[Glyph]) -> String {
    glyphs.chunk_by(|a, b| a.1 == b.1).fold(String::new(), |mut line, run| {
        let (text, style): (String, _) = (run.iter().map(|glyph| glyph.0).collect(), run[0].1);
        write!(line, "{style}{text}{style:#}").expect("writing to a string cannot fail");
        line
    })
}

fn legend(placed: PlacedMansion<'_>, notes: &[Note]) -> [String; 2] {
    let mut symbols = format!("{} hallway   ─ ─ door", styled(&[HALLWAY; 3]));
    if notes.iter().any(|note| note.secret.is_none()) {
        symbols += &format!("   {} cut-off hallway", styled(&[CUT_OFF; 3]));
    }
    if notes.iter().any(|note| note.secret.is_some()) {
        symbols += &format!("   {SECRET}*1*{SECRET:#} secret room");
    }
    if !notes.is_empty() {
        symbols += &format!("   {SECRET}→{SECRET:#} way to dig");
    }
    [symbols, format!("North is up, and the front door faces {}.", placed.front().name())]
}

fn directions(note: &Note) -> Vec<String> {
    let symbol = match note.secret {
        Some((number, room)) => styled(&secret_symbol(number, room)),
        None => styled(&[CUT_OFF; 3]),
    };
    let options = Options::new(WIDTH - INDENT.len()).word_splitter(WordSplitter::NoHyphenation);
    let wrap = |text: &str| {
        textwrap::wrap(text, &options).iter().map(|line| format!("{INDENT}{line}")).collect()
    };
    let paragraphs =
        [note.text.as_str()].into_iter().chain(note.warning).chain(note.teleport.as_deref());
    let mut lines = vec![String::new(), format!("{symbol} {BOLD}{}{BOLD:#}", note.title)];
    lines.extend(paragraphs.flat_map(|text| wrapped(text, wrap)));
    lines
}

fn symbol(text: &str, style: Style) -> Vec<Glyph> {
    text.chars().map(|character| (character, style)).collect()
}

fn secret_symbol(number: usize, room: Room) -> Vec<Glyph> {
    symbol(&format!("{number:*^3}"), if room.template() == Template::LAVA { LAVA } else { SECRET })
}

/// The characters of one floor.
struct Sheet {
    frame: Frame,
    rows: Vec<Vec<Glyph>>,
}

impl Sheet {
    /// The floor's walls, doors and hallway.
    fn of(placed: PlacedMansion<'_>, frame: Frame, floor: Floor) -> Self {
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
    fn name_rooms(
        &mut self,
        placed: PlacedMansion<'_>,
        floor: Floor,
        notes: &[Note],
    ) -> Vec<String> {
        let mut rooms: Vec<Room> = placed.plan().rooms_on(floor).collect();
        rooms.sort_by_key(|&room| {
            let (x, y) = self.middle(room.cells());
            (!room.is_secret(), notes::number_of(notes, room), y, x)
        });
        let stairs = symbol("≡≡≡", STAIRS);
        let (mut key, mut lettered) = (Vec::new(), Vec::new());
        for room in rooms {
            let template = room.template();
            let symbol = match notes::number_of(notes, room) {
                Some(number) => secret_symbol(number, room),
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
    fn point_at_walls(&mut self, floor: Floor, notes: &[Note]) {
        let digs = notes.iter().filter(|note| note.floor == floor);
        for pair in digs.flat_map(|note| note.dig.cells.windows(2)) {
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
