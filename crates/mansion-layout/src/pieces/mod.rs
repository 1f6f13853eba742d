//! From the pieces that a save holds to a floor plan.
//!
//! The game saves a mansion as some 500 templates, each with its place and turn. The entrance
//! gives the origin and the rotation, and each piece of corridor floor gives one hallway cell.
//! A room is found by trying each way in which it could lie around its anchor, until one would be
//! saved just as the piece is. So only `blocks.rs` knows how a template fits its room.

mod soundness;

use mansion_base::{Block, Column, Version, WORLD_BORDER};

use crate::{
    blocks::{Anchor, CELL_PITCH, Mirror, PlacedMansion},
    board::{Board, Cell},
    catalogue::Template,
    compass::{Heading, Rotation},
    floor::{Floor, Grid},
    footprint::{Corner, Extent, Footprint, PackedRoom},
    mansion::{Mansion, Rooms, Shell},
    room::{Room, RoomCode},
    stages::furnishing,
};

const ENTRANCE: &str = "entrance";
const HALLWAY: &str = "corridor_floor";
const ROOF: &str = "roof";
/// How the names of the other pieces begin. They follow from the plan, and add nothing to it.
const TRIM: [&str; 5] = ["wall_", "indoors_", "carpet_", "small_wall", ROOF];
/// From the entrance's anchor to the origin, before rotation.
const ENTRANCE_TO_ORIGIN: (i32, i32) = (9, 0);
/// From a roof piece's anchor to its middle, before rotation.
const ROOF_TO_MIDDLE: (i32, i32) = (3, 3);
/// No piece lies this far from 0 on any axis, and no sum near it overflows.
const FARTHEST: u32 = 2 * WORLD_BORDER as u32;

/// One template of a mansion, as the game saves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    /// The template's name, such as `2x2_s1` or `corridor_floor`.
    pub template: &'a str,
    /// The x, y and z at which the template's block 0, 0, 0 lands.
    pub anchor: [i32; 3],
    /// How the template is turned, the mansion's own rotation included.
    pub rotation: Rotation,
    /// How the template is mirrored.
    pub mirror: Mirror,
}

/// Pieces that the unmodified game cannot have saved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PieceError {
    /// There is no entrance within the world, or there are several.
    #[error("it needs exactly one entrance, inside the world")]
    Entrance,
    /// A template is not one of the game's.
    #[error("it has the piece {0:?}, which the game lacks")]
    UnknownTemplate(String),
    /// A room or a hallway lies off the grid, or is turned as the game never turns it.
    #[error("its piece {template:?} at {anchor} does not fit the grid")]
    OffGrid {
        /// The piece's template.
        template: String,
        /// The piece's anchor.
        anchor: Block,
    },
    /// Two pieces claim one cell.
    #[error("pieces overlap on floor {0}")]
    Overlap(Floor),
    /// A floor has holes or loose parts, or does not match the floor below.
    #[error("floor {0} has pieces missing or to spare")]
    Outline(Floor),
    /// A door opens on no hallway, or a secret room lies beside one.
    #[error("the doors of floor {0} don't match its hallways")]
    Doors(Floor),
    /// No hallway joins the entrance hall, or on floor 3 the landing.
    #[error("no hallway of floor {0} can be walked to")]
    NoOpenHallway(Floor),
    /// There are several staircases, or floor 3 has none.
    #[error("floor 3 needs exactly one staircase")]
    Staircase,
}

impl Piece<'_> {
    /// The origin of the mansion that has these pieces. Only the entrance has to be the game's.
    pub fn origin(pieces: &[Piece]) -> Result<Block, PieceError> {
        Ok(origin_and_rotation(pieces)?.0)
    }

    /// The block of dark oak planks in the middle of this piece, if it is a flat piece of roof.
    pub fn roof_middle(&self) -> Option<Block> {
        self.block_at(ROOF_TO_MIDDLE).filter(|_| self.template == ROOF)
    }

    /// Where the template's column (x, z) lands, unless the piece lies far outside the world.
    fn block_at(&self, column: (i32, i32)) -> Option<Block> {
        let ([x, y, z], (east, south)) = (self.anchor, self.rotation.apply(column));
        let is_in_range = self.anchor.iter().all(|at| at.unsigned_abs() < FARTHEST);
        is_in_range.then(|| Block::new(Column::new(x + east, z + south), Some(y)))
    }

    fn saved_anchor(&self) -> Anchor {
        let [x, y, z] = self.anchor;
        Anchor { block: Block { x, y: Some(y), z }, rotation: self.rotation, mirror: self.mirror }
    }

    fn off_grid(&self) -> PieceError {
        let anchor = self.saved_anchor().block;
        PieceError::OffGrid { template: self.template.to_owned(), anchor }
    }
}

impl Mansion {
    /// The plan and the origin of a saved mansion, from its pieces in any order.
    ///
    /// The plan is checked, so that all that works on a generated mansion works on this one. It is
    /// [built by](Self::built_by) `version`.
    pub fn from_pieces(pieces: &[Piece], version: Version) -> Result<(Self, Block), PieceError> {
        let (origin, rotation) = origin_and_rotation(pieces)?;
        let (lower, upper) = Default::default();
        let shell = Shell { rotation, lower, upper };
        let bare = Self { version, shell, rooms: Rooms::new() };
        let frame = bare.at(origin);

        let entrance_floor = Grid { hall: Grid::ENTRANCE_HALL, ..Grid::default() };
        let mut floors = Floors([entrance_floor, entrance_floor, Grid::default()]);
        let mut rooms = Rooms::new();
        for piece in pieces {
            if let Some(template) = Template::from_id(piece.template) {
                let room = room_of(frame, piece, template).ok_or_else(|| piece.off_grid())?;
                floors.add_room(room)?;
                rooms.push(room);
            } else if piece.template == HALLWAY {
                let (floor, cell) = cell_of(frame, piece).ok_or_else(|| piece.off_grid())?;
                floors.vacant(floor, cell.board())?.hallway |= cell.board();
            } else if piece.template != ENTRANCE
                && !TRIM.iter().any(|start| piece.template.starts_with(start))
            {
                return Err(PieceError::UnknownTemplate(piece.template.to_owned()));
            }
        }
        rooms.sort_by_key(|room| (room.floor(), room.packed().key));

        let Floors([lower, second, upper]) = floors;
        if second != lower {
            return Err(PieceError::Outline(Floor::Second));
        }
        let shell = Shell { rotation, lower, upper };
        let mansion = Self { version, shell, rooms };
        soundness::check(&mansion)?;
        Ok((mansion.built_by(version), origin))
    }

    /// The same plan as `version` builds it, or the first release that has all its rooms if that is
    /// later. The version decides only which landmarks the rooms have.
    #[must_use]
    pub fn built_by(self, version: Version) -> Self {
        let too_new = self.rooms.iter().map(|room| room.template()).find(|it| !it.is_in(version));
        let version = too_new.map_or(version, |template| template.since(version.edition()));
        Self { version, ..self }
    }
}

/// The cells that pieces have claimed so far.
struct Floors([Grid; 3]);

impl Floors {
    /// The grid of `floor`, if none of `cells` is taken there.
    fn vacant(&mut self, floor: Floor, cells: Board) -> Result<&mut Grid, PieceError> {
        let grid = &mut self.0[floor.index()];
        if grid.built().meets(cells) { Err(PieceError::Overlap(floor)) } else { Ok(grid) }
    }

    fn add_room(&mut self, room: Room) -> Result<(), PieceError> {
        self.vacant(room.floor(), room.cells())?.rooms |= room.cells();
        if room.template().is_staircase() {
            self.vacant(Floor::Third, room.cells())?.hall |= room.cells();
        }
        Ok(())
    }
}

fn origin_and_rotation(pieces: &[Piece]) -> Result<(Block, Rotation), PieceError> {
    let mut entrances = pieces.iter().filter(|piece| piece.template == ENTRANCE);
    let (Some(entrance), None) = (entrances.next(), entrances.next()) else {
        return Err(PieceError::Entrance);
    };
    Ok((entrance.block_at(ENTRANCE_TO_ORIGIN).ok_or(PieceError::Entrance)?, entrance.rotation))
}

/// The cell that has `piece`'s anchor among its floor blocks.
fn cell_of(frame: PlacedMansion, piece: &Piece) -> Option<(Floor, Cell)> {
    let [x, y, z] = piece.anchor;
    let floor = Floor::ALL.into_iter().find(|&floor| {
        frame.cell_middle(floor, Cell::at(0, 0)).y.map(|standing| standing - 1) == Some(y)
    })?;
    let cell = Board::FULL.cells().find(|&cell| {
        let middle = frame.cell_middle(floor, cell);
        middle.x.abs_diff(x).max(middle.z.abs_diff(z)) < CELL_PITCH as u32 / 2
    })?;
    Some((floor, cell))
}

/// The room that the game would save as `piece`. Its anchor is in one of its corner cells.
fn room_of(frame: PlacedMansion, piece: &Piece, template: Template) -> Option<Room> {
    let (floor, cell) = cell_of(frame, piece)?;
    if !template.floors().contains(&floor) {
        return None;
    }
    let extents = Extent::ALL.into_iter().filter(|extent| extent.size() == template.size());
    extents
        .flat_map(|extent| Corner::ALL.map(|corner| Footprint::around(cell, corner, extent)))
        .flatten()
        .flat_map(|footprint| rooms_on(floor, footprint, template))
        .find(|&room| frame.anchor(room) == piece.saved_anchor())
}

/// The rooms with `template` that cover `footprint`: one for each door that suits the template.
fn rooms_on(floor: Floor, footprint: Footprint, template: Template) -> Vec<Room> {
    let room = |PackedRoom { key, shape }, door_side| Room {
        floor,
        code: RoomCode::new(shape, template).at(key),
        door_side,
    };
    if template.is_secret() {
        return vec![room(PackedRoom::new(footprint, None), Heading::North)];
    }
    let mut rooms = Vec::new();
    for corner in Corner::ALL {
        let packed = PackedRoom::new(footprint, Some(corner));
        let shape = if template.is_staircase() { packed.shape.staircase() } else { packed.shape };
        for side in Heading::ALL {
            if !shape.goes_on(side) && furnishing::pool(floor, shape, side) == template.pool() {
                rooms.push(room(packed, side));
            }
        }
    }
    rooms
}
