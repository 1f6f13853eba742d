//! The cells that a room covers, and where its door cell lies among them.

use crate::{
    board::{Board, Cell},
    catalogue::Size,
    compass::Heading,
};

/// Whether a room spans two columns, and whether it spans two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Extent {
    pub(crate) wide: bool,
    pub(crate) tall: bool,
}

impl Extent {
    pub(crate) const SINGLE: Self = Self { wide: false, tall: false };
    pub(crate) const WIDE: Self = Self { wide: true, tall: false };
    pub(crate) const TALL: Self = Self { wide: false, tall: true };
    pub(crate) const SQUARE: Self = Self { wide: true, tall: true };
    pub(crate) const ALL: [Self; 4] = [Self::SINGLE, Self::WIDE, Self::TALL, Self::SQUARE];

    /// Its place in [`ALL`](Self::ALL).
    pub(crate) const fn place(self) -> u8 {
        self.wide as u8 + 2 * self.tall as u8
    }

    /// The size of such a room.
    #[inline]
    pub const fn size(self) -> Size {
        Size::ALL[self.wide as usize + self.tall as usize]
    }
}

/// A corner of a room. In a narrow room, some corners are the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub(crate) east: bool,
    pub(crate) south: bool,
}

impl Corner {
    pub(crate) const NORTH_WEST: Self = Self { east: false, south: false };
    pub(crate) const NORTH_EAST: Self = Self { east: true, south: false };
    pub(crate) const SOUTH_WEST: Self = Self { east: false, south: true };
    pub(crate) const SOUTH_EAST: Self = Self { east: true, south: true };
    /// The corners in reading order.
    pub const ALL: [Self; 4] =
        [Self::NORTH_WEST, Self::NORTH_EAST, Self::SOUTH_WEST, Self::SOUTH_EAST];

    /// The most north-western name of this corner in a room of `extent`.
    #[inline]
    const fn within(self, extent: Extent) -> Self {
        Self { east: self.east && extent.wide, south: self.south && extent.tall }
    }

    /// How far this corner comes after the north-west one in reading order.
    #[inline]
    pub(crate) const fn offset(self) -> u8 {
        self.east as u8 + Board::COLS * self.south as u8
    }
}

/// The rectangle of cells that a room covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Footprint {
    north_west: Cell,
    extent: Extent,
}

impl Footprint {
    /// The rectangle of `extent` that has `cell` at `corner`, if it lies on the grid.
    pub(crate) fn around(cell: Cell, corner: Corner, extent: Extent) -> Option<Self> {
        let col = cell.col().checked_sub(corner.east.into())?;
        let row = cell.row().checked_sub(corner.south.into())?;
        Cell::new(col + u8::from(extent.wide), row + u8::from(extent.tall))?;
        Some(Self { north_west: Cell::new(col, row)?, extent })
    }

    pub(crate) const fn single(cell: Cell) -> Self {
        Self { north_west: cell, extent: Extent::SINGLE }
    }

    /// Its columns and rows.
    #[inline]
    pub const fn extent(self) -> Extent {
        self.extent
    }

    /// The cell at `corner`.
    #[inline]
    pub const fn cell(self, corner: Corner) -> Cell {
        Cell(self.north_west.0 + corner.within(self.extent).offset())
    }

    /// The cells that it covers.
    #[inline]
    pub fn cells(self) -> Board {
        self.north_west.board().widened(self.extent.wide, self.extent.tall)
    }
}

/// A room as seen from its key cell, in one byte: its extent, the corner that is the key cell,
/// and whether it is secret or the staircase. Tables are indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomShape(pub(crate) u8);

impl RoomShape {
    const WIDE: u8 = 1;
    const TALL: u8 = 2;
    const KEY_EAST: u8 = 4;
    const KEY_SOUTH: u8 = 8;
    const SECRET: u8 = 16;
    const STAIRCASE: u8 = 32;

    /// A room with its door cell at `door`, or a secret room.
    pub(crate) const fn new(extent: Extent, door: Option<Corner>) -> Self {
        let key = match door {
            Some(corner) => {
                let corner = corner.within(extent);
                (corner.east as u8 * Self::KEY_EAST) | (corner.south as u8 * Self::KEY_SOUTH)
            }
            None => Self::SECRET,
        };
        Self((extent.wide as u8 * Self::WIDE) | (extent.tall as u8 * Self::TALL) | key)
    }

    /// The 1x2 that goes on from its door cell towards `heading`.
    pub(crate) const fn pair(heading: Heading) -> Self {
        let (extent, door) = match heading {
            Heading::North => (Extent::TALL, Corner::SOUTH_WEST),
            Heading::East => (Extent::WIDE, Corner::NORTH_WEST),
            Heading::South => (Extent::TALL, Corner::NORTH_WEST),
            Heading::West => (Extent::WIDE, Corner::NORTH_EAST),
        };
        Self::new(extent, Some(door))
    }

    #[inline]
    const fn has(self, bit: u8) -> bool {
        self.0 & bit != 0
    }

    /// The extent and the key cell alone, which take four bits.
    #[inline]
    pub(crate) const fn geometry(self) -> Self {
        Self(self.0 & !(Self::SECRET | Self::STAIRCASE))
    }

    /// Its columns and rows.
    #[inline]
    pub const fn extent(self) -> Extent {
        Extent { wide: self.has(Self::WIDE), tall: self.has(Self::TALL) }
    }

    #[inline]
    const fn key_corner(self) -> Corner {
        Corner { east: self.has(Self::KEY_EAST), south: self.has(Self::KEY_SOUTH) }
    }

    /// Whether the room has no door.
    #[inline]
    pub const fn is_secret(self) -> bool {
        self.has(Self::SECRET)
    }

    /// Whether the room is the staircase.
    #[inline]
    pub const fn is_staircase(self) -> bool {
        self.has(Self::STAIRCASE)
    }

    /// The same room, made the staircase.
    #[inline]
    pub const fn staircase(self) -> Self {
        Self(self.0 | Self::STAIRCASE)
    }

    /// Whether the room continues from its key cell towards `heading`.
    #[inline]
    pub(crate) const fn goes_on(self, heading: Heading) -> bool {
        let (extent, key) = (self.extent(), self.key_corner());
        match heading {
            Heading::North => key.south,
            Heading::East => extent.wide && !key.east,
            Heading::South => extent.tall && !key.south,
            Heading::West => key.east,
        }
    }
}

/// A room that has its cells and its door cell, but no furniture yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedRoom {
    /// The door cell, or the north-west cell of a secret room.
    pub key: Cell,
    /// The rest.
    pub shape: RoomShape,
}

impl PackedRoom {
    pub(crate) fn new(footprint: Footprint, door: Option<Corner>) -> Self {
        let key = footprint.cell(door.unwrap_or(Corner::NORTH_WEST));
        Self { key, shape: RoomShape::new(footprint.extent, door) }
    }

    /// The rectangle that it covers.
    #[inline]
    pub const fn footprint(self) -> Footprint {
        let north_west = Cell(self.key.0 - self.shape.key_corner().offset());
        Footprint { north_west, extent: self.shape.extent() }
    }
}
