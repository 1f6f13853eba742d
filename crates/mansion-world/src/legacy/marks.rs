//! Where dark forest can be at most, one bit for a cell.
//!
//! Dark forest arises in one layer only, from one draw. Later layers move its borders but make none
//! anew, so marks that are carried through their zooms cover all of it. That is far cheaper than
//! the layers themselves, which need land, climate and every other biome.

use super::stack::{Layer, Rule, Stack};

/// The most rows and columns of marks: the tested area, and the rim that smoothing reads.
const MOST_CELLS: usize = 20;

/// A square or nearly square part of a layer, with both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub west: i32,
    pub north: i32,
    pub east: i32,
    pub south: i32,
}

impl Area {
    pub const fn around(x: i32, z: i32, radius: i32) -> Self {
        Self { west: x - radius, north: z - radius, east: x + radius, south: z + radius }
    }

    /// The cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.north..=self.south).flat_map(move |z| (self.west..=self.east).map(move |x| (x, z)))
    }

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

    const fn height(self) -> usize {
        (self.south - self.north + 1) as usize
    }

    /// A bit for each column, counted from the column `west`.
    const fn columns_from(self, west: i32) -> u32 {
        ((2 << (self.east - self.west)) - 1) << (self.west - west)
    }
}

/// The marks in an area of one layer. Bits outside that area mean nothing.
#[derive(Clone, Copy)]
pub struct Marks {
    area: Area,
    /// From the north, with the west in bit 0.
    rows: [u32; MOST_CELLS],
}

impl Marks {
    #[inline]
    pub fn from_fn(area: Area, mut is_marked: impl FnMut(i32, i32) -> bool) -> Self {
        let mut rows = [0; MOST_CELLS];
        for (row, z) in rows.iter_mut().zip(area.north..area.south + 1) {
            for x in area.west..area.east + 1 {
                *row |= u32::from(is_marked(x, z)) << (x - area.west);
            }
        }
        Self { area, rows }
    }

    /// The marks in `area` of layer `number`, given a way to get those of the layer that draws biomes.
    pub fn carried(
        stack: &Stack,
        number: usize,
        area: Area,
        source: &impl Fn(Area) -> Self,
    ) -> Self {
        let layer = stack.layer(number);
        let input = |area| Self::carried(stack, layer.input, area, source);
        match layer.rule {
            Rule::Biomes => source(area),
            Rule::Zoom => input(area.parents(1)).zoomed(layer, area),
            Rule::Spread => input(area.grown(1)).merged(area, |north, own, south| {
                own | (north | south) << 1 | (north | south) >> 1
            }),
            Rule::Smooth => input(area.grown(1))
                .merged(area, |north, own, south| own | own << 1 & own >> 1 | north & south),
            _ => input(area),
        }
    }

    #[inline]
    pub fn contains(&self, x: i32, z: i32) -> bool {
        self.row(z) >> (x - self.area.west) & 1 == 1
    }

    #[inline]
    pub fn any_in(&self, part: Area) -> bool {
        let rows = (part.north..part.south + 1).fold(0, |rows, z| rows | self.row(z));
        rows & part.columns_from(self.area.west) != 0
    }

    pub fn is_full(&self) -> bool {
        let columns = self.area.columns_from(self.area.west);
        self.rows[..self.area.height()].iter().all(|row| row & columns == columns)
    }

    #[inline]
    fn row(&self, z: i32) -> u32 {
        self.rows[(z - self.area.north) as usize]
    }

    /// The marks in `area` after a zoom. These must cover its parents.
    fn zoomed(&self, layer: Layer, area: Area) -> Self {
        let mut rows = [0; MOST_CELLS + 2];
        for z in area.north >> 1..(area.south >> 1) + 1 {
            // Past the parents lie only marks that no cell of `area` picks.
            let (north, south) = (self.row(z), self.row(z + 1));
            let top = 2 * (z - self.area.north) as usize;
            for x in area.west >> 1..(area.east >> 1) + 1 {
                let column = x - self.area.west;
                let parents = (north >> column & 3) | (south >> column & 3) << 2;
                let [a, b, c, d] = layer.key.zoom_picks(x, z).map(|pick| parents >> pick & 1);
                // Two marked parents may be the commonest biome, which wins over the pick.
                let d = d | u32::from(parents & parents.wrapping_sub(1) != 0);
                rows[top] |= (a | b << 1) << (2 * column);
                rows[top + 1] |= (c | d << 1) << (2 * column);
            }
        }
        let (east, south) = (area.west & 1, (area.north & 1) as usize);
        Self { area, rows: std::array::from_fn(|row| rows[row + south] >> east) }
    }

    /// The marks in `area` by a rule over three rows. These must cover it and a rim of one cell.
    fn merged(&self, area: Area, rule: impl Fn(u32, u32, u32) -> u32) -> Self {
        let mut rows = [0; MOST_CELLS];
        for (row, three) in rows.iter_mut().zip(self.rows.windows(3)) {
            *row = rule(three[0], three[1], three[2]) >> 1;
        }
        Self { area, rows }
    }
}
