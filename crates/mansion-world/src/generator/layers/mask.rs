//! A small part of a layer that needs only one bit for a cell.

use std::array;

use super::{area::Area, random_kernel::Picks};

/// The most rows and columns of a mask: the tested area, and the rim that smoothing reads.
pub const MOST_CELLS: usize = 20;

/// A bit for each cell of an area: rows from the north, with the west in bit 0.
pub type Rows = [u32; MOST_CELLS];

/// The cells of an area that are set. Bits outside that area mean nothing.
#[derive(Clone, Copy)]
pub struct Mask {
    pub area: Area,
    pub rows: Rows,
}

/// A row of cells with their neighbours, each moved into the cell's own bit.
pub struct Neighbourhood {
    /// Which row of the result this is.
    pub row: usize,
    pub own: u32,
    /// West, east, north and south.
    pub sides: [u32; 4],
    pub corners: [u32; 4],
}

impl Mask {
    #[inline]
    pub fn from_fn(area: Area, mut is_set: impl FnMut(i32, i32) -> bool) -> Self {
        let mut rows = [0; MOST_CELLS];
        for (row, z) in rows.iter_mut().zip(area.north..area.south + 1) {
            for x in area.west..area.east + 1 {
                *row |= u32::from(is_set(x, z)) << (x - area.west);
            }
        }
        Self { area, rows }
    }

    #[inline]
    pub fn contains(&self, x: i32, z: i32) -> bool {
        self.row(z) >> (x - self.area.west) & 1 == 1
    }

    /// Sets a cell, if it is in the area.
    pub fn insert(&mut self, x: i32, z: i32) {
        let Area { west, north, east, south } = self.area;
        if (west..=east).contains(&x) && (north..=south).contains(&z) {
            self.rows[(z - north) as usize] |= 1 << (x - west);
        }
    }

    /// Clears a cell of the area.
    pub fn remove(&mut self, x: i32, z: i32) {
        self.rows[(z - self.area.north) as usize] &= !(1 << (x - self.area.west));
    }

    #[inline]
    pub fn any_in(&self, part: Area) -> bool {
        let rows = (part.north..part.south + 1).fold(0, |rows, z| rows | self.row(z));
        rows & self.columns(part) != 0
    }

    pub fn is_full(&self) -> bool {
        let columns = self.columns(self.area);
        (self.area.north..self.area.south + 1).all(|z| self.row(z) & columns == columns)
    }

    /// The mask of `area` after a zoom, from that of its parents. `between` decides the cells that
    /// lie between four parents, from those parents and the picked one.
    #[inline]
    pub fn zoomed(
        &self,
        picks: &Picks,
        area: Area,
        between: impl Fn([u32; 4], u32) -> u32,
    ) -> Self {
        // Past the parents lie only bits that no cell of `area` reads.
        let mut rows = [0; MOST_CELLS + 4];
        for row in 0..rows.len() / 2 {
            let (north, south) = (self.rows[row], self.rows[row + 1]);
            let east_if = |pick: u32, row: u32| select(pick, row >> 1, row);
            let (east, below) = (picks.diagonal_east[row], picks.diagonal_south[row]);
            let picked = select(below, east_if(east, south), east_if(east, north));
            rows[2 * row] = interleave(north, east_if(picks.east[row], north));
            rows[2 * row + 1] = interleave(
                select(picks.south[row], south, north),
                between([north, north >> 1, south, south >> 1], picked),
            );
        }
        let (east, south) = (area.west & 1, (area.north & 1) as usize);
        Self { area, rows: array::from_fn(|row| rows[row + south] >> east) }
    }

    /// The mask that a rule over neighbours makes of this one, which is smaller by its rim.
    #[inline]
    pub fn merged(&self, rule: impl Fn(Neighbourhood) -> u32) -> Self {
        let mut rows = [0; MOST_CELLS];
        for (row, merged) in rows[..MOST_CELLS - 2].iter_mut().enumerate() {
            let (north, own, south) = (self.rows[row], self.rows[row + 1], self.rows[row + 2]);
            *merged = rule(Neighbourhood {
                row,
                own: own >> 1,
                sides: [own, own >> 2, north >> 1, south >> 1],
                corners: [north, north >> 2, south, south >> 2],
            });
        }
        Self { area: self.area.grown(-1), rows }
    }

    #[inline]
    pub fn without_rim(&self) -> Self {
        self.merged(|cells| cells.own)
    }

    #[inline]
    fn row(&self, z: i32) -> u32 {
        self.rows[(z - self.area.north) as usize]
    }

    #[inline]
    const fn columns(&self, part: Area) -> u32 {
        ((2 << (part.east - part.west)) - 1) << (part.west - self.area.west)
    }
}

/// The places where at least one, two, three and all four of these are set.
#[inline(always)]
pub const fn at_least([a, b, c, d]: [u32; 4]) -> [u32; 4] {
    let (some, all) = ([a | b, c | d], [a & b, c & d]);
    [
        some[0] | some[1],
        all[0] | all[1] | some[0] & some[1],
        all[0] & some[1] | some[0] & all[1],
        all[0] & all[1],
    ]
}

/// The cells between four parents that surely get the value of the set ones, and for a layer with
/// two values all that do. Only two parents against two leave a cell to the pick.
#[inline(always)]
pub const fn majority(parents: [u32; 4], picked: u32) -> u32 {
    let [_, two, three, _] = at_least(parents);
    three | two & picked
}

#[inline(always)]
pub const fn select(condition: u32, then: u32, otherwise: u32) -> u32 {
    condition & then | !condition & otherwise
}

/// The low halves of two rows, woven into one.
#[inline(always)]
const fn interleave(even: u32, odd: u32) -> u32 {
    const fn space_out(bits: u32) -> u32 {
        let bits = (bits & 0xFF) | (bits & 0xFF00) << 8;
        let bits = (bits | bits << 4) & 0x0F0F_0F0F;
        let bits = (bits | bits << 2) & 0x3333_3333;
        (bits | bits << 1) & 0x5555_5555
    }
    space_out(even) | space_out(odd) << 1
}
