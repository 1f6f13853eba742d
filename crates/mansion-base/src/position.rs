//! Places in the world. x runs east, y up and z south.

use std::fmt;

use crate::version::{Change, Version};

/// How far the world border lies from 0, 0 on each axis, in blocks.
pub const WORLD_BORDER: i32 = 30_000_000;

/// A chunk: 16 by 16 columns of blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChunkPos {
    /// Chunks east of 0.
    pub x: i32,
    /// Chunks south of 0.
    pub z: i32,
}

impl ChunkPos {
    /// The chunk at these chunk coordinates.
    pub const fn new(x: i32, z: i32) -> Self {
        Self { x, z }
    }

    /// The north-west column.
    pub const fn corner(self) -> Column {
        Column::new(16 * self.x, 16 * self.z)
    }

    /// Where on the map a mansion that starts in this chunk has its origin.
    pub const fn mansion_origin(self, version: Version) -> Column {
        let inset = if version.has(Change::LowestCorner) { 7 } else { 8 };
        Column::new(self.corner().x + inset, self.corner().z + inset)
    }
}

/// A place on the map: a block without its height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column {
    /// Blocks east of 0.
    pub x: i32,
    /// Blocks south of 0.
    pub z: i32,
}

impl Column {
    /// The column at these block coordinates.
    pub const fn new(x: i32, z: i32) -> Self {
        Self { x, z }
    }

    /// The chunk that holds this column.
    pub const fn chunk(self) -> ChunkPos {
        ChunkPos::new(self.x >> 4, self.z >> 4)
    }

    /// The square of [`distance`](Self::distance), which is exact.
    pub const fn distance_squared(self, other: Self) -> u64 {
        let (east, south) = (self.x.abs_diff(other.x) as u64, self.z.abs_diff(other.z) as u64);
        (east * east).saturating_add(south * south)
    }

    /// The straight line to `other`, in blocks.
    pub fn distance(self, other: Self) -> f64 {
        (self.distance_squared(other) as f64).sqrt()
    }
}

/// A block whose height may be unknown, as it is in terrain that is not modelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    /// Blocks east of 0.
    pub x: i32,
    /// The height, where it is known.
    pub y: Option<i32>,
    /// Blocks south of 0.
    pub z: i32,
}

impl Block {
    /// The block at height `y` of `column`.
    pub const fn new(column: Column, y: Option<i32>) -> Self {
        Self { x: column.x, y, z: column.z }
    }

    /// The block's place on the map.
    pub const fn column(self) -> Column {
        Column::new(self.x, self.z)
    }
}

/// `527 79 634`, or `x 527, z 634` where the height is unknown.
impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.y {
            Some(y) => write!(f, "{} {y} {}", self.x, self.z),
            None => write!(f, "x {}, z {}", self.x, self.z),
        }
    }
}
