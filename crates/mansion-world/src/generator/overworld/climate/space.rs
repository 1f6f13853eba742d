//! Climate space, in which each biome has boxes.

use std::{array, ops::RangeInclusive};

use mansion_base::Change;

use crate::Biome;

/// A value on each axis.
pub type Point = [i32; AXES];

pub const AXES: usize = 6;
pub const TEMPERATURE: usize = 0;
pub const HUMIDITY: usize = 1;
pub const CONTINENTALNESS: usize = 2;
pub const EROSION: usize = 3;
pub const DEPTH: usize = 4;
pub const WEIRDNESS: usize = 5;

/// Where the axes end, but for the far ocean's continentalness.
pub const END: i32 = 10_000;

// Surface boxes end only at these values, and tile all five axes.
const TEMPERATURE_CUTS: [i32; 4] = [-4500, -1500, 2000, 5500];
pub const HUMIDITY_CUTS: [i32; 4] = [-3500, -1000, 1000, 3000];
pub const CONTINENTALNESS_CUTS: [i32; 6] = [-10_500, -4550, -1900, -1100, 300, 3000];
pub const EROSION_CUTS: [i32; 6] = [-7799, -3750, -2225, 500, 4500, 5500];
pub const WEIRDNESS_CUTS: [i32; 12] =
    [-9333, -7666, -5666, -4000, -2666, -500, 500, 2666, 4000, 5666, 7666, 9333];

/// Every axis but depth, with its cuts.
pub const SURFACE_AXES: [(usize, &[i32]); 5] = [
    (TEMPERATURE, &TEMPERATURE_CUTS),
    (HUMIDITY, &HUMIDITY_CUTS),
    (CONTINENTALNESS, &CONTINENTALNESS_CUTS),
    (EROSION, &EROSION_CUTS),
    (WEIRDNESS, &WEIRDNESS_CUTS),
];

/// The game lays out every surface box at both of these depths.
pub const SURFACE_DEPTHS: [i32; 2] = [0, END];

const CAVE: ClimateBox = ClimateBox::ANY.with(DEPTH, 2000, 9000);

/// The cave biomes, each with the change that brought it.
#[rustfmt::skip]
pub const CAVES: [(Change, Biome, ClimateBox); 4] = [
    (Change::NoiseBiomes, Biome::LushCaves, CAVE.with(HUMIDITY, 7000, END)),
    (Change::NoiseBiomes, Biome::DripstoneCaves, CAVE.with(CONTINENTALNESS, 8000, END)),
    (Change::DeepDark, Biome::DeepDark, CAVE.with(EROSION, -END, -3750).with(DEPTH, 11_000, 11_000)),
    (Change::SulfurCaves, Biome::SulfurCaves,
        CAVE.with(CONTINENTALNESS, -1900, 5500).with(EROSION, 4500, END).with(WEIRDNESS, -11_000, -8500)),
];

/// The first and the last value on each axis.
#[derive(Clone, Copy, Debug)]
pub struct ClimateBox(pub [[i32; 2]; AXES]);

impl ClimateBox {
    pub const ANY: Self = Self([[-END, END]; AXES]);

    pub const fn with(mut self, axis: usize, from: i32, to: i32) -> Self {
        self.0[axis] = [from, to];
        self
    }

    /// The square of its distance from `point`.
    #[inline(always)]
    pub fn distance(&self, point: Point) -> i64 {
        self.0.iter().zip(point).map(|(&range, value)| squared_gap(range, value)).sum()
    }

    /// Its middle, rounded towards 0.
    pub fn middle(&self) -> Point {
        self.0.map(|[from, to]| (from + to) / 2)
    }

    /// The smallest box that holds both.
    pub fn hull(self, other: Self) -> Self {
        let [own, other] = [self.0, other.0];
        Self(array::from_fn(|i| [own[i][0].min(other[i][0]), own[i][1].max(other[i][1])]))
    }
}

/// The square of how far `value` lies outside a range.
#[inline(always)]
pub fn squared_gap([from, to]: [i32; 2], value: i32) -> i64 {
    i64::from(value - value.max(from).min(to)).pow(2)
}

/// The bands between `cuts` that hold `value`: two when it lies within `blur` of a cut.
#[inline]
pub fn bands(cuts: &[i32], value: i32, blur: i32) -> RangeInclusive<usize> {
    let first = cuts.partition_point(|&cut| cut < value - blur);
    first..=cuts.partition_point(|&cut| cut <= value + blur)
}
