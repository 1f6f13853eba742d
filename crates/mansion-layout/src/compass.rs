//! Compass directions and quarter turns.

/// A compass direction, on the unrotated grid or in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// Towards negative z.
    North,
    /// Towards positive x.
    East,
    /// Towards positive z.
    South,
    /// Towards negative x.
    West,
}

impl Heading {
    /// The four headings in compass order.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// This heading after `rotation`.
    #[inline]
    pub const fn turned(self, rotation: Rotation) -> Self {
        Self::ALL[(self as usize + rotation as usize) % 4]
    }

    /// The opposite heading.
    #[inline]
    pub const fn reverse(self) -> Self {
        self.turned(Rotation::Clockwise180)
    }

    /// One step this way, as (east, south).
    #[inline]
    pub const fn step(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// A turn about the vertical axis, as seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// No turn.
    None,
    /// A quarter turn clockwise.
    Clockwise90,
    /// A half turn.
    Clockwise180,
    /// A quarter turn counterclockwise.
    Counterclockwise90,
}

impl Rotation {
    /// The rotations by 0, 1, 2 and 3 clockwise quarter turns.
    pub const ALL: [Self; 4] =
        [Self::None, Self::Clockwise90, Self::Clockwise180, Self::Counterclockwise90];

    /// The rotation that turns the heading `from` into `to`.
    pub const fn between(from: Heading, to: Heading) -> Self {
        Self::ALL[(to as usize + 4 - from as usize) % 4]
    }

    /// This rotation followed by `other`.
    pub const fn then(self, other: Self) -> Self {
        Self::ALL[(self as usize + other as usize) % 4]
    }

    /// The rotation that undoes this one.
    pub const fn inverse(self) -> Self {
        Self::ALL[(4 - self as usize) % 4]
    }

    /// Turns an offset of (east, south).
    pub const fn apply(self, (east, south): (i32, i32)) -> (i32, i32) {
        match self {
            Self::None => (east, south),
            Self::Clockwise90 => (-south, east),
            Self::Clockwise180 => (-east, -south),
            Self::Counterclockwise90 => (south, -east),
        }
    }

    /// The rotation that the game saves as `id`.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rotation| rotation.id() == id)
    }

    /// The name that the game saves, such as `CLOCKWISE_90`.
    pub const fn id(self) -> &'static str {
        ["NONE", "CLOCKWISE_90", "CLOCKWISE_180", "COUNTERCLOCKWISE_90"][self as usize]
    }
}
