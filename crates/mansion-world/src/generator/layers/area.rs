//! Rectangles of cells.

/// A part of a layer, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub west: i32,
    pub north: i32,
    pub east: i32,
    pub south: i32,
}

impl Area {
    pub const fn around(x: i32, z: i32, radius: i32) -> Self {
        Self { west: x, north: z, east: x, south: z }.grown(radius)
    }

    pub const fn width(self) -> usize {
        (self.east - self.west + 1) as usize
    }

    pub const fn height(self) -> usize {
        (self.south - self.north + 1) as usize
    }

    /// The cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.north..self.south + 1)
            .flat_map(move |z| (self.west..self.east + 1).map(move |x| (x, z)))
    }

    /// The corner cells, with the two that are farthest apart first.
    pub const fn corners(self) -> [(i32, i32); 4] {
        let Self { west, north, east, south } = self;
        [(west, north), (east, south), (east, north), (west, south)]
    }

    pub const fn grown(self, rim: i32) -> Self {
        let Self { west, north, east, south } = self;
        Self { west: west - rim, north: north - rim, east: east + rim, south: south + rim }
    }

    /// The cells that this area comes from through so many zooms.
    pub const fn parents(self, zooms: u32) -> Self {
        let round_up = (1 << zooms) - 1;
        Self {
            west: self.west >> zooms,
            north: self.north >> zooms,
            east: (self.east + round_up) >> zooms,
            south: (self.south + round_up) >> zooms,
        }
    }
}
