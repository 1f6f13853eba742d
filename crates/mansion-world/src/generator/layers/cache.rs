//! Cells of the biome layers, worked out one by one on demand and remembered.
//!
//! Whole rectangles would be simpler to vectorise, but most rules can be settled by a draw without
//! looking at any neighbour, and most attempts by their first few cells.

use fearless_simd::Level;
use mansion_base::{Change, Version};

use super::{
    area::Area,
    land,
    member_draws::MemberDraws,
    rules::Cell,
    stack::{self, LAND, Stack},
};
use crate::WorldType;

/// Each layer remembers a square of cells this wide, which wraps around at its edges.
const WINDOW: usize = 16;
/// Land is worked out this far around the first cell asked for, which is as far as climate looks.
const LAND_RADIUS: i32 = 3;

#[derive(Clone, Copy, Default)]
struct Remembered {
    x: i32,
    z: i32,
    era: u32,
    value: i32,
}

/// The biome layers of one world.
pub struct Layers {
    pub stack: Stack,
    pub badlands_stand_apart: bool,
    memory: Vec<Remembered>,
    member_draws: MemberDraws,
    /// Counts the seeds so far, so that a new one need not clear the memory. Never 0.
    era: u32,
}

impl Layers {
    pub fn new(seed: i64, version: Version, world_type: WorldType, level: Level) -> Self {
        Self {
            stack: Stack::new(seed, version, world_type, level),
            badlands_stand_apart: version.has(Change::BadlandsFamily),
            memory: vec![Remembered::default(); stack::COUNT * WINDOW * WINDOW],
            member_draws: MemberDraws::default(),
            era: 1,
        }
    }

    pub fn reseed(&mut self, seed: i64) {
        self.stack.reseed(seed);
        self.era = self.era.checked_add(1).unwrap_or_else(|| {
            self.memory.fill(Remembered::default());
            1
        });
    }

    /// The value of a cell in the layer with this number.
    #[inline(always)]
    pub fn get(&mut self, number: usize, x: i32, z: i32) -> i32 {
        let known = self.memory[slot(number, x, z)];
        if (known.x == x) & (known.z == z) & (known.era == self.era) {
            return known.value;
        }
        self.work_out(number, x, z)
    }

    #[inline(never)]
    fn work_out(&mut self, number: usize, x: i32, z: i32) -> i32 {
        if number <= LAND {
            return self.work_out_land(number, x, z);
        }
        let value = Cell { layer: self.stack.layer(number), layers: self, x, z }.value();
        self.remember(number, x, z, value);
        value
    }

    #[cold]
    fn work_out_land(&mut self, number: usize, x: i32, z: i32) -> i32 {
        let area = Area::around(x, z, LAND_RADIUS);
        let land = land::in_area(&self.stack, &mut self.member_draws, number, area);
        area.cells().for_each(|(x, z)| self.remember(number, x, z, land.contains(x, z).into()));
        land.contains(x, z).into()
    }

    #[inline]
    fn remember(&mut self, number: usize, x: i32, z: i32, value: i32) {
        self.memory[slot(number, x, z)] = Remembered { x, z, era: self.era, value };
    }
}

#[inline]
const fn slot(number: usize, x: i32, z: i32) -> usize {
    ((number - 1) * WINDOW + z as usize % WINDOW) * WINDOW + x as usize % WINDOW
}
