//! A finished room.

use crate::{
    board::{Board, Cell},
    catalogue::Template,
    compass::Heading,
    floor::Floor,
    footprint::{Corner, PackedRoom},
};

/// A room of a mansion, on the unrotated grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    pub(crate) floor: Floor,
    pub(crate) packed: PackedRoom,
    /// North for a secret room.
    pub(crate) door_side: Heading,
    pub(crate) template: Template,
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
        self.template
    }

    /// Whether it has no door.
    #[inline]
    pub const fn is_secret(self) -> bool {
        self.packed.form.is_secret()
    }

    /// Its door, unless it is secret.
    pub const fn door(self) -> Option<Door> {
        if self.is_secret() {
            None
        } else {
            Some(Door { cell: self.packed.key, side: self.door_side })
        }
    }

    /// The cells that it covers.
    pub fn cells(self) -> Board {
        self.packed.footprint().cells()
    }

    /// Its north-west cell.
    pub const fn north_west(self) -> Cell {
        self.packed.footprint().cell(Corner::NORTH_WEST)
    }

    /// Its width from west to east: 1 or 2 cells.
    pub const fn cols(self) -> u8 {
        1 + self.packed.form.extent().wide as u8
    }

    /// Its length from north to south: 1 or 2 cells.
    pub const fn rows(self) -> u8 {
        1 + self.packed.form.extent().tall as u8
    }

    #[doc(hidden)]
    #[inline]
    pub const fn packed(self) -> PackedRoom {
        self.packed
    }
}
