//! A room with a door cell, but no furniture, in one byte.

use arrayvec::ArrayVec;

use crate::{
    compass::Heading,
    footprint::{Corner, Extent, RoomShape},
};

/// A room's shape in the high half of a byte. The low half is left for the sides of its key cell
/// that face hallway, and a room with none is secret. That is all that furnishing needs.
#[derive(Clone, Copy)]
pub(super) struct RoomByte(pub(super) u8);

/// The ways in which a 1x2 can go on from its door cell.
const PAIRS: [Heading; 4] = Heading::ALL;

/// The shapes with a door: by size, and the staircases last.
const SHAPES: [RoomShape; 13] = {
    const fn shape(extent: Extent, door: usize) -> RoomShape {
        RoomShape::new(extent, Some(Corner::ALL[door]))
    }
    const fn pair(place: usize) -> RoomShape {
        RoomShape::pair(PAIRS[place])
    }
    let (single, square) = (Extent::SINGLE, Extent::SQUARE);
    #[rustfmt::skip]
    let shapes = [
        shape(single, 0),
        pair(0), pair(1), pair(2), pair(3),
        shape(square, 0), shape(square, 1), shape(square, 2), shape(square, 3),
        pair(0).staircase(), pair(1).staircase(), pair(2).staircase(), pair(3).staircase(),
    ];
    shapes
};

impl RoomByte {
    pub(super) const FIRST_1X2: u8 = 1 << 4;
    pub(super) const FIRST_2X2: u8 = 5 << 4;
    const FIRST_STAIRCASE: u8 = 9 << 4;

    /// The [geometry](RoomShape::geometry) of each shape.
    pub(super) const GEOMETRIES: [u8; 16] = {
        let (mut geometries, mut place) = ([0; 16], 0);
        while place < SHAPES.len() {
            geometries[place] = SHAPES[place].geometry().0;
            place += 1;
        }
        geometries
    };

    pub(super) fn of(shape: RoomShape) -> Self {
        let place = SHAPES.iter().position(|other| other.geometry() == shape.geometry());
        Self((place.unwrap_or_default() as u8) << 4)
    }

    /// The way from a 1x2's door cell to its other cell.
    #[inline(always)]
    pub(super) fn other_half(self) -> Heading {
        PAIRS[usize::from(self.0.wrapping_sub(Self::FIRST_1X2) >> 4) % PAIRS.len()]
    }

    /// A 1x2, made the staircase.
    #[inline(always)]
    pub(super) const fn staircase(self) -> Self {
        Self(self.0 + (Self::FIRST_STAIRCASE - Self::FIRST_1X2))
    }

    const fn sides(self) -> u8 {
        self.0 & 0x0F
    }

    /// The sides of its key cell that face hallway, in compass order.
    #[inline]
    pub(super) fn facing_hallway(self) -> ArrayVec<Heading, 4> {
        Heading::ALL.into_iter().filter(|&side| self.sides() >> side as u8 & 1 == 1).collect()
    }

    /// The shape, once the sides are in, unless no room has this byte.
    pub(super) fn shape(self) -> Option<RoomShape> {
        let shape = *SHAPES.get(usize::from(self.0 >> 4))?;
        Some(if self.sides() == 0 { RoomShape::new(shape.extent(), None) } else { shape })
    }
}
