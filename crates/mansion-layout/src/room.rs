//! A finished room.

use std::fmt;

use crate::{
    board::{Board, Cell},
    catalogue::Template,
    compass::Heading,
    floor::Floor,
    footprint::{Corner, PackedRoom, RoomShape},
};

/// A room of a mansion, on the unrotated grid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room {
    pub(crate) floor: Floor,
    pub(crate) code: RoomCode,
    /// North for a secret room.
    pub(crate) door_side: Heading,
}

/// A template and the cells that it covers, in 16 bits: an index for tallies.
///
/// The key cell has the low bits and the template the high ones, so that a tally shifts neither.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomCode(pub u16);

impl RoomCode {
    pub(crate) const SHAPE_SHIFT: u32 = 6;
    pub(crate) const TEMPLATE_SHIFT: u32 = 10;

    /// For a room whose key cell is the grid's first.
    pub(crate) const fn new(shape: RoomShape, template: Template) -> Self {
        let shape = (shape.geometry().0 as u16) << Self::SHAPE_SHIFT;
        Self((template.index() as u16) << Self::TEMPLATE_SHIFT | shape)
    }

    /// The same room, moved from the grid's first cell to `key`.
    #[inline]
    pub(crate) const fn at(self, key: Cell) -> Self {
        Self(self.0 | key.0 as u16)
    }

    /// The template.
    #[inline]
    pub const fn template(self) -> Template {
        Template((self.0 >> Self::TEMPLATE_SHIFT) as u8)
    }

    /// The key cell and the room's shape around it.
    const fn packed(self) -> PackedRoom {
        let key = Cell((self.0 % (1 << Self::SHAPE_SHIFT)) as u8);
        let shape = (self.0 % (1 << Self::TEMPLATE_SHIFT)) >> Self::SHAPE_SHIFT;
        PackedRoom { key, shape: RoomShape(shape as u8) }
    }

    /// The cells that it covers.
    pub fn cells(self) -> Board {
        self.packed().footprint().cells()
    }
}

/// Where a room opens onto the hallway, on the unrotated grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Door {
    /// The room's cell that has the door.
    pub cell: Cell,
    /// The side of that cell that the door is in.
    pub side: Heading,
}

impl Door {
    /// The hallway cell outside the door.
    pub fn hallway(self) -> Cell {
        self.cell.neighbour(self.side).expect("a door opens onto a hallway cell")
    }
}

impl Room {
    /// The floor that it is on.
    #[inline]
    pub const fn floor(self) -> Floor {
        self.floor
    }

    /// Its design.
    #[inline]
    pub const fn template(self) -> Template {
        self.code.template()
    }

    /// Whether it has no door.
    #[inline]
    pub const fn is_secret(self) -> bool {
        self.template().is_secret()
    }

    /// Its door, unless it is secret.
    pub const fn door(self) -> Option<Door> {
        if self.is_secret() {
            None
        } else {
            Some(Door { cell: self.packed().key, side: self.door_side })
        }
    }

    /// The cells that it covers.
    pub fn cells(self) -> Board {
        self.code.cells()
    }

    /// Its north-west cell.
    pub const fn north_west(self) -> Cell {
        self.packed().footprint().cell(Corner::NORTH_WEST)
    }

    /// Its width from west to east: 1 or 2 cells.
    pub const fn cols(self) -> u8 {
        1 + self.packed().shape.extent().wide as u8
    }

    /// Its length from north to south: 1 or 2 cells.
    pub const fn rows(self) -> u8 {
        1 + self.packed().shape.extent().tall as u8
    }

    /// Its key cell and shape, which says nothing of secret rooms or staircases.
    pub(crate) const fn packed(self) -> PackedRoom {
        self.code.packed()
    }

    /// Its template and cells as a small number.
    #[inline]
    pub const fn code(self) -> RoomCode {
        self.code
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Room")
            .field("floor", &self.floor)
            .field("template", &self.template())
            .field("cells", &self.cells())
            .field("door", &self.door())
            .finish()
    }
}
