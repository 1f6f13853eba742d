//! From cells to blocks.

use mansion_base::Block;

use crate::{
    board::Cell,
    catalogue::Size,
    compass::{Heading, Rotation},
    floor::Floor,
    landmark::Landmark,
    mansion::Mansion,
    room::Room,
};

/// From one cell to the next: seven blocks of inside, and one of wall.
pub const CELL_PITCH: i32 = 8;
/// From a cell's middle to the last block of its inside.
const HALF_INSIDE: i32 = 3;
/// The cell whose inside starts at the origin.
const ORIGIN_CELL: Cell = Cell::at(8, 2);
/// The middle of the front door's opening, in the entrance hall's east wall.
const FRONT_DOOR: Offset = (7, 7);
/// How far each floor's floor blocks lie above the origin.
const FLOOR_HEIGHTS: [i32; 3] = [0, 8, 19];

/// Blocks (east, south) of the origin, before the mansion is rotated.
type Offset = (i32, i32);

/// How a template is mirrored before it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirror {
    /// Not at all.
    None,
    /// Its z is negated.
    LeftRight,
    /// Its x is negated.
    FrontBack,
}

impl Mirror {
    /// The three ways.
    pub const ALL: [Self; 3] = [Self::None, Self::LeftRight, Self::FrontBack];

    /// The mirror that the game saves as `id`.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mirror| mirror.id() == id)
    }

    /// The name that the game saves, such as `LEFT_RIGHT`.
    pub const fn id(self) -> &'static str {
        ["NONE", "LEFT_RIGHT", "FRONT_BACK"][self as usize]
    }

    const fn apply(self, (x, z): Offset) -> Offset {
        match self {
            Self::None => (x, z),
            Self::LeftRight => (x, -z),
            Self::FrontBack => (-x, z),
        }
    }
}

/// How the game records a room's template in a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Anchor {
    /// Where the template's block 0, 0, 0 lands.
    pub block: Block,
    /// How the template is turned, the mansion's own rotation included.
    pub rotation: Rotation,
    /// How the template is mirrored.
    pub mirror: Mirror,
}

impl Anchor {
    /// Where the template's block (x, y, z) lands.
    #[inline]
    pub fn place(&self, [x, y, z]: [u8; 3]) -> Block {
        let (east, south) = self.rotation.apply(self.mirror.apply((x.into(), z.into())));
        let y = self.block.y.map(|floor| floor + i32::from(y));
        Block { x: self.block.x + east, y, z: self.block.z + south }
    }
}

/// How a template lies in its room on the unrotated grid.
struct Fit {
    anchor: Offset,
    rotation: Rotation,
    mirror: Mirror,
}

impl Fit {
    fn of(room: Room) -> Self {
        let (turns, mirror) = turns_and_mirror(room);
        let rotation = Rotation::ALL[turns];
        let last = |cells: i32| CELL_PITCH * cells - 2;
        let far_corner = match room.template().size() {
            Size::OneByOne => (last(1), last(1)),
            Size::OneByTwo => (last(1), last(2)),
            Size::TwoByTwo => (last(2), last(2)),
        };
        let (reach_east, reach_south) = rotation.apply(mirror.apply(far_corner));
        let (west, north) = inside_start(room.north_west());
        Self { anchor: (west - reach_east.min(0), north - reach_south.min(0)), rotation, mirror }
    }
}

/// The clockwise quarter turns and the mirror that bring a template's door to the room's.
fn turns_and_mirror(room: Room) -> (usize, Mirror) {
    let (shape, size) = (room.packed().shape, room.template().size());
    let Some(door) = room.door() else {
        return (usize::from(room.cols() > room.rows()), Mirror::None);
    };
    let turns_from = |drawn: Heading| Rotation::between(drawn, door.side) as usize;
    if size == Size::OneByTwo && shape.goes_on(door.side.reverse()) {
        return (turns_from(Heading::South), Mirror::None);
    }
    // The other templates are drawn with the door in the east wall, and go on southwards from it.
    let turns = turns_from(Heading::East);
    if !shape.goes_on(door.side.turned(Rotation::Counterclockwise90)) {
        return (turns, Mirror::None);
    }
    // Half a turn more with the other mirror is the same placement. The game saves some that way.
    match (door.side, size) {
        (Heading::West, _) | (Heading::North, Size::OneByTwo) => (turns - 2, Mirror::FrontBack),
        _ => (turns, Mirror::LeftRight),
    }
}

impl Cell {
    /// How many blocks its middle lies ahead and to the left of a player who stands in the front
    /// door and faces inwards.
    pub fn from_front_door(self) -> (i32, i32) {
        let (west, north) = inside_start(self);
        (FRONT_DOOR.0 - (west + HALF_INSIDE), north + HALF_INSIDE - FRONT_DOOR.1)
    }
}

/// The north-west block of a cell's inside.
fn inside_start(cell: Cell) -> Offset {
    let blocks = |place: u8, origin: u8| CELL_PITCH * (i32::from(place) - i32::from(origin));
    (blocks(cell.col(), ORIGIN_CELL.col()), blocks(cell.row(), ORIGIN_CELL.row()))
}

/// Where a mansion's grid lies in the world. That takes no floor plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Siting {
    /// The block that the mansion is built around, in its entrance hall.
    pub origin: Block,
    /// How the mansion is turned.
    pub rotation: Rotation,
}

impl Siting {
    /// From the [front door](Self::front_door), and the direction that it faces.
    pub fn from_front_door(door: Block, front: Heading) -> Self {
        let rotation = Rotation::between(Heading::East, front);
        let offset = Self { origin: Block { x: 0, y: Some(0), z: 0 }, rotation }.front_door();
        let y = door.y.zip(offset.y).map(|(door, offset)| door - offset);
        Self { origin: Block { x: door.x - offset.x, y, z: door.z - offset.z }, rotation }
    }

    /// The direction in the world of a `heading` on the unrotated grid.
    pub const fn facing(self, heading: Heading) -> Heading {
        heading.turned(self.rotation)
    }

    /// The direction that the front door faces.
    pub const fn front(self) -> Heading {
        self.facing(Heading::East)
    }

    /// The middle of the front door's opening, at the height where a player stands.
    pub fn front_door(self) -> Block {
        self.block(Floor::First, FRONT_DOOR, 1)
    }

    /// The middle of `cell`, at the height where a player stands.
    pub fn cell_middle(self, floor: Floor, cell: Cell) -> Block {
        let (west, north) = inside_start(cell);
        self.block(floor, (west + HALF_INSIDE, north + HALF_INSIDE), 1)
    }

    fn block(self, floor: Floor, offset: Offset, above_floor: i32) -> Block {
        let (east, south) = self.rotation.apply(offset);
        let y = self.origin.y.map(|y| y + FLOOR_HEIGHTS[floor.index()] + above_floor);
        Block { x: self.origin.x + east, y, z: self.origin.z + south }
    }
}

/// A mansion standing in the world, where its cells are blocks and its headings are turned.
///
/// If the origin's height is unknown, so is that of every block.
#[derive(Clone, Copy, Debug)]
pub struct PlacedMansion<'a> {
    pub(crate) mansion: &'a Mansion,
    pub(crate) origin: Block,
}

impl<'a> PlacedMansion<'a> {
    /// The floor plan.
    pub const fn plan(&self) -> &'a Mansion {
        self.mansion
    }

    /// The block that the mansion is built around, in its entrance hall.
    pub const fn origin(&self) -> Block {
        self.origin
    }

    /// Where its grid lies.
    pub const fn siting(&self) -> Siting {
        Siting { origin: self.origin, rotation: self.mansion.rotation() }
    }

    /// The direction in the world of a `heading` on the unrotated grid.
    pub const fn facing(&self, heading: Heading) -> Heading {
        self.siting().facing(heading)
    }

    /// The direction that the front door faces.
    pub const fn front(&self) -> Heading {
        self.siting().front()
    }

    /// The middle of the front door's opening, at the height where a player stands.
    pub fn front_door(&self) -> Block {
        self.siting().front_door()
    }

    /// The middle of `cell`, at the height where a player stands.
    pub fn cell_middle(&self, floor: Floor, cell: Cell) -> Block {
        self.siting().cell_middle(floor, cell)
    }

    /// The middle of `room`, at the height where a player stands.
    pub fn room_middle(&self, room: Room) -> Block {
        let (west, north) = inside_start(room.north_west());
        let half = |cells: u8| CELL_PITCH / 2 * i32::from(cells) - 1;
        self.siting().block(room.floor(), (west + half(room.cols()), north + half(room.rows())), 1)
    }

    /// Where and how `room`'s template is placed.
    pub fn anchor(&self, room: Room) -> Anchor {
        let fit = Fit::of(room);
        Anchor {
            block: self.siting().block(room.floor(), fit.anchor, 0),
            rotation: fit.rotation.then(self.mansion.rotation()),
            mirror: fit.mirror,
        }
    }

    /// The chests, mobs and treasure blocks of `room`.
    pub fn landmarks(&self, room: Room) -> impl Iterator<Item = Landmark> + use<'a> {
        let anchor = self.anchor(room);
        let landmarks = room.template().landmarks(self.mansion.version());
        landmarks.map(move |(kind, place)| Landmark { kind, block: anchor.place(place) })
    }
}
