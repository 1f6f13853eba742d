//! How a city grows: towers, bridges from their sides, and houses or a ship at the bridges' ends.

use mansion_base::random::JavaRandom;
use mansion_layout::Rotation::{self, Clockwise90, Clockwise180, Counterclockwise90};

/// Blocks east, up and south.
pub(super) type Offset = [i32; 3];

/// One of the game's building blocks, under its name from 1.13 on.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Template {
    pub name: &'static str,
    size: Offset,
}

const fn template(name: &'static str, size: Offset) -> Template {
    Template { name, size }
}

const BASE_FLOOR: &Template = &template("base_floor", [10, 4, 10]);
const BASE_ROOF: &Template = &template("base_roof", [12, 2, 12]);
const SECOND_FLOOR_1: &Template = &template("second_floor_1", [12, 8, 12]);
const SECOND_FLOOR_2: &Template = &template("second_floor_2", [12, 8, 12]);
const SECOND_ROOF: &Template = &template("second_roof", [14, 2, 14]);
const THIRD_FLOOR_1: &Template = &template("third_floor_1", [14, 8, 14]);
const THIRD_FLOOR_2: &Template = &template("third_floor_2", [14, 8, 14]);
const THIRD_ROOF: &Template = &template("third_roof", [16, 2, 16]);
const TOWER_BASE: &Template = &template("tower_base", [7, 7, 7]);
const TOWER_PIECE: &Template = &template("tower_piece", [7, 4, 7]);
const TOWER_TOP: &Template = &template("tower_top", [9, 5, 9]);
const FAT_TOWER_BASE: &Template = &template("fat_tower_base", [13, 4, 13]);
const FAT_TOWER_MIDDLE: &Template = &template("fat_tower_middle", [13, 8, 13]);
const FAT_TOWER_TOP: &Template = &template("fat_tower_top", [17, 6, 17]);
const BRIDGE_END: &Template = &template("bridge_end", [5, 6, 2]);
const BRIDGE_PIECE: &Template = &template("bridge_piece", [5, 6, 4]);
const STEEP_STAIRS: &Template = &template("bridge_steep_stairs", [5, 7, 4]);
const GENTLE_STAIRS: &Template = &template("bridge_gentle_stairs", [5, 7, 8]);
pub(super) const SHIP: &Template = &template("ship", [13, 24, 29]);

/// The sides of a tower in the order in which they are tried, and where a bridge leaves each.
const EXIT_TURNS: [Rotation; 4] = [Rotation::None, Clockwise90, Counterclockwise90, Clockwise180];
const TOWER_EXITS: [Offset; 4] = [[1, -1, 0], [6, -1, 1], [0, -1, 5], [5, -1, 6]];
const FAT_TOWER_EXITS: [Offset; 4] = [[4, -1, 0], [12, -1, 4], [0, -1, 8], [8, -1, 12]];
const DEEPEST: u32 = 8;

/// Where a piece stands, from the city's origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub anchor: Offset,
    pub rotation: Rotation,
}

impl Pose {
    /// The pose that lies `offset` from this one, along its own turned axes.
    pub fn moved(self, [east, up, south]: Offset) -> Self {
        let ((east, south), [x, y, z]) = (self.rotation.apply((east, south)), self.anchor);
        Self { anchor: [x + east, y + up, z + south], ..self }
    }

    fn turned(self, turn: Rotation) -> Self {
        Self { rotation: self.rotation.then(turn), ..self }
    }
}

/// A template in its place.
pub(super) struct Piece {
    pub template: &'static Template,
    pub pose: Pose,
    /// The least and the greatest block of its box.
    bounds: [Offset; 2],
    /// Whether a later section fails if this is the first piece that it touches.
    is_marked: bool,
}

impl Piece {
    fn touches(&self, other: &Self) -> bool {
        let ([low, high], [other_low, other_high]) = (self.bounds, other.bounds);
        (0..3).all(|axis| low[axis] <= other_high[axis] && other_low[axis] <= high[axis])
    }
}

#[derive(Clone, Copy)]
enum Section {
    Tower,
    FatTower,
    Bridge,
    House { rise: i32 },
}

/// A section that is being built.
struct Growth {
    depth: u32,
    /// Where its pieces start in the city's list.
    start: usize,
    /// What its next piece stands on.
    last: Pose,
}

struct Builder {
    random: JavaRandom,
    /// How much narrower a piece's box is than a block past its template.
    trim: i32,
    has_drawn_ship: bool,
    pieces: Vec<Piece>,
}

/// The pieces of a city, in the order in which the game saves them.
pub(super) fn build(random: JavaRandom, rotation: Rotation, trim: i32) -> Vec<Piece> {
    let mut builder = Builder { random, trim, has_drawn_ship: false, pieces: Vec::new() };
    let city = &mut Growth { depth: 0, start: 0, last: Pose { anchor: [0; 3], rotation } };
    builder.add(city, BASE_FLOOR, [0, 0, 0]);
    builder.add(city, SECOND_FLOOR_1, [-1, 0, -1]);
    builder.add(city, THIRD_FLOOR_1, [-1, 4, -1]);
    builder.add(city, THIRD_ROOF, [-1, 8, -1]);
    builder.grow(city, Section::Tower, city.last);
    builder.pieces
}

impl Builder {
    fn below(&mut self, bound: u32) -> i32 {
        self.random.below(bound) as i32
    }

    fn place(&mut self, template: &'static Template, pose: Pose) {
        let [x, y, z] = template.size;
        let (near, far) = (pose.anchor, pose.moved([x - self.trim, y - 1, z - self.trim]).anchor);
        let bounds = [i32::min, i32::max].map(|end| [0, 1, 2].map(|it| end(near[it], far[it])));
        self.pieces.push(Piece { template, pose, bounds, is_marked: false });
    }

    fn add(&mut self, growth: &mut Growth, template: &'static Template, offset: Offset) {
        growth.last = growth.last.moved(offset);
        self.place(template, growth.last);
    }

    /// Builds a section on `base`, and keeps it unless it fails or runs into the `caller`'s pieces.
    /// The rest of the city is not looked at, and a failure takes back no draw.
    fn grow(&mut self, caller: &Growth, section: Section, base: Pose) -> bool {
        let growth = &mut Growth { depth: caller.depth + 1, start: self.pieces.len(), last: base };
        let is_built = growth.depth <= DEEPEST
            && match section {
                Section::Tower => self.tower(growth),
                Section::FatTower => self.fat_tower(growth),
                Section::Bridge => self.bridge(growth),
                Section::House { rise } => self.house(growth, rise),
            };
        if is_built {
            let is_marked = self.random.bits(32) != 0;
            let (earlier, new) = self.pieces.split_at_mut(growth.start);
            let first_touched = |piece| earlier[caller.start..].iter().find(|it| it.touches(piece));
            if !new.iter().filter_map(first_touched).any(|touched| touched.is_marked) {
                new.iter_mut().for_each(|piece| piece.is_marked = is_marked);
                return true;
            }
        }
        self.pieces.truncate(growth.start);
        false
    }

    fn tower(&mut self, tower: &mut Growth) -> bool {
        let offset = [3 + self.below(2), -3, 3 + self.below(2)];
        self.add(tower, TOWER_BASE, offset);
        self.add(tower, TOWER_PIECE, [0, 7, 0]);
        let mut landing = (self.below(3) == 0).then_some(tower.last);
        for more in (0..1 + self.below(3)).rev() {
            self.add(tower, TOWER_PIECE, [0, 4, 0]);
            if more > 0 && self.random.coin() {
                landing = Some(tower.last);
            }
        }
        match landing {
            Some(landing) => self.exits(tower, landing, TOWER_EXITS),
            None if tower.depth == DEEPEST - 1 => {}
            None => return self.grow(tower, Section::FatTower, tower.last),
        }
        self.add(tower, TOWER_TOP, [-1, 4, -1]);
        true
    }

    fn fat_tower(&mut self, tower: &mut Growth) -> bool {
        self.add(tower, FAT_TOWER_BASE, [-3, 4, -3]);
        self.add(tower, FAT_TOWER_MIDDLE, [0, 4, 0]);
        for _ in 0..2 {
            if self.below(3) == 0 {
                break;
            }
            self.add(tower, FAT_TOWER_MIDDLE, [0, 8, 0]);
            self.exits(tower, tower.last, FAT_TOWER_EXITS);
        }
        self.add(tower, FAT_TOWER_TOP, [-2, 8, -2]);
        true
    }

    fn exits(&mut self, tower: &Growth, landing: Pose, offsets: [Offset; 4]) {
        for (turn, offset) in EXIT_TURNS.into_iter().zip(offsets) {
            if self.random.coin() {
                let exit = landing.moved(offset).turned(turn);
                self.place(BRIDGE_END, exit);
                self.grow(tower, Section::Bridge, exit);
            }
        }
    }

    fn bridge(&mut self, bridge: &mut Growth) -> bool {
        self.add(bridge, BRIDGE_PIECE, [0, 0, -4]);
        self.pieces[bridge.start].is_marked = true;
        let mut rise = 0;
        for _ in 0..1 + self.below(4) {
            let (template, length, next_rise) = match self.random.coin() {
                true => (BRIDGE_PIECE, 4, 0),
                false if self.random.coin() => (STEEP_STAIRS, 4, 4),
                false => (GENTLE_STAIRS, 8, 4),
            };
            self.add(bridge, template, [0, rise, -length]);
            rise = next_rise;
        }
        // A ship that is thrown away with its section still counts as drawn.
        if !self.has_drawn_ship && self.below(10 - bridge.depth) == 0 {
            let offset = [self.below(8) - 8, rise, self.below(10) - 70];
            self.place(SHIP, bridge.last.moved(offset));
            self.has_drawn_ship = true;
        } else if !self.grow(bridge, Section::House { rise }, bridge.last) {
            return false;
        }
        self.place(BRIDGE_END, bridge.last.moved([4, rise, 0]).turned(Clockwise180));
        true
    }

    fn house(&mut self, house: &mut Growth, rise: i32) -> bool {
        self.add(house, BASE_FLOOR, [-3, rise + 1, -11]);
        let upper_floors = self.below(3);
        if upper_floors == 0 {
            self.add(house, BASE_ROOF, [-1, 4, -1]);
            return true;
        }
        self.add(house, SECOND_FLOOR_2, [-1, 0, -1]);
        if upper_floors == 2 {
            self.add(house, THIRD_FLOOR_2, [-1, 4, -1]);
        }
        self.add(house, if upper_floors == 2 { THIRD_ROOF } else { SECOND_ROOF }, [-1, 8, -1]);
        self.grow(house, Section::Tower, house.last);
        true
    }
}
