//! Whether the biome of a climate hosts mansions.
//!
//! The game takes the biome whose box in climate space is nearest. Surface boxes tile that space,
//! so a table says which one holds a climate, and only the few cave boxes can be nearer. Boxes
//! share their faces, and the game settles a tie by what it looked up last.

use std::ops::RangeInclusive;

use mansion_base::{Change, Version};

use super::Climate;

/// Whether the biome at a place hosts mansions. Of two conditions, the lesser counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hosting {
    No,
    /// A biome that does and one that does not are equally near.
    Tied,
    Yes,
}

// Dark forests and pale gardens lie within these ranges.
pub(super) const HUMIDITY: RangeInclusive<i32> = 3000..=i32::MAX;
pub(super) const TEMPERATURE: RangeInclusive<i32> = -1500..=2000;
pub(super) const CONTINENTALNESS: RangeInclusive<i32> = -1900..=i32::MAX;

const WEIRDNESS_CUTS: [i32; 12] =
    [-9333, -7666, -5666, -4000, -2666, -500, 500, 2666, 4000, 5666, 7666, 9333];
const CONTINENTALNESS_CUTS: [i32; 3] = [-1100, 300, 3000];
const EROSION_CUTS: [i32; 6] = [-7799, -3750, -2225, 500, 4500, 5500];

/// The surface biomes inside those ranges, by band of weirdness, continentalness and erosion.
/// `D` is dark forest, and `P` is the plateau that the pale garden took from it.
const SURFACE: [[&[u8; 7]; 4]; 13] = [
    [b"...D...", b".DDDDD.", b".DDDD..", b".PPDD.."],
    [b"DDDDDDD", b".DDDDDD", b"..PDD.D", b"..PPD.D"],
    [b".DDDD.D", b".DDDD.D", b"..PDD.D", b"..PPD.D"],
    [b"DDDDDDD", b".DDDDDD", b"..PDD.D", b"..PPD.D"],
    [b"...D...", b".DDDDD.", b".DDDD..", b".PPDD.."],
    [b".......", b"DDDDDD.", b"DDDDDD.", b"DDDDDD."],
    [b".......", b".......", b"DD.....", b"DD....."],
    [b".....D.", b"DDDDDD.", b"DDDDDD.", b"DDDDDD."],
    [b"...DDDD", b".DDDDD.", b".DDDD..", b".PPDD.."],
    [b"DDDDDDD", b".DDDDDD", b"..PDD.D", b"..PPD.D"],
    [b".DDDD.D", b".DDDD.D", b"..PDD.D", b"..PPD.D"],
    [b"DDDDDDD", b".DDDDDD", b"..PDD.D", b"..PPD.D"],
    [b"...DDDD", b".DDDDD.", b".DDDD..", b".PPDD.."],
];

/// A box's ranges of humidity, continentalness, erosion, weirdness and depth. Temperature is left
/// out, as it adds nothing to any distance where the surface hosts mansions.
type ClimateBox = [RangeInclusive<i32>; 5];

const ANY: RangeInclusive<i32> = -10_000..=10_000;
const CAVE_DEPTH: RangeInclusive<i32> = 2000..=9000;
/// The whole tiling of surface biomes, which the game lays out at two depths.
const SURFACES: [ClimateBox; 2] =
    [[ANY, ANY, ANY, ANY, 0..=0], [ANY, ANY, ANY, ANY, 10_000..=10_000]];
/// Lush caves, dripstone caves, the deep dark and sulfur caves.
const CAVES: [(Change, ClimateBox); 4] = [
    (Change::NoiseBiomes, [7000..=10_000, ANY, ANY, ANY, CAVE_DEPTH]),
    (Change::NoiseBiomes, [ANY, 8000..=10_000, ANY, ANY, CAVE_DEPTH]),
    (Change::DeepDark, [ANY, ANY, -10_000..=-3750, ANY, 11_000..=11_000]),
    (Change::SulfurCaves, [ANY, -1900..=5500, 4500..=10_000, -11_000..=-8500, CAVE_DEPTH]),
];

impl Climate {
    /// Whether the surface biome hosts mansions, which needs no height.
    pub fn surface(&self, version: Version) -> Hosting {
        let pale_garden_refuses = version.has(Change::PaleGarden)
            && !version.has(Change::PaleGardenMansions)
            && self.weirdness > 0;
        let (mut some, mut all) = (false, true);
        for row in &SURFACE[bands(&WEIRDNESS_CUTS, self.weirdness)] {
            for cell in &row[bands(&CONTINENTALNESS_CUTS, self.continentalness)] {
                for &biome in &cell[bands(&EROSION_CUTS, self.erosion)] {
                    let hosts = biome == b'D' || (biome == b'P' && !pale_garden_refuses);
                    some |= hosts;
                    all &= hosts;
                }
            }
        }
        let table = match (some, all) {
            (false, _) => Hosting::No,
            (true, false) => Hosting::Tied,
            (true, true) => Hosting::Yes,
        };
        table
            .min(within(HUMIDITY, self.humidity))
            .min(within(TEMPERATURE, self.temperature))
            .min(within(CONTINENTALNESS, self.continentalness))
    }

    /// Whether the biome at height `y` hosts mansions.
    pub fn hosting(&self, y: i32, version: Version) -> Hosting {
        let values =
            [self.humidity, self.continentalness, self.erosion, self.weirdness, self.depth(y)];
        let distance = |ranges: &ClimateBox| -> i64 {
            let gap = |(range, value): (&RangeInclusive<i32>, i32)| {
                i64::from(value - value.clamp(*range.start(), *range.end())).pow(2)
            };
            ranges.iter().zip(values).map(gap).sum()
        };
        let surface = distance(&SURFACES[0]).min(distance(&SURFACES[1]));
        CAVES
            .iter()
            .filter(|(change, _)| version.has(*change))
            .map(|(_, cave)| lead(distance(cave) - surface))
            .fold(self.surface(version), Hosting::min)
    }
}

/// The bands that hold `value`: two when it lies on a cut.
fn bands(cuts: &[i32], value: i32) -> RangeInclusive<usize> {
    cuts.partition_point(|&cut| cut < value)..=cuts.partition_point(|&cut| cut <= value)
}

fn within(range: RangeInclusive<i32>, value: i32) -> Hosting {
    let [start, end, value] = [*range.start(), *range.end(), value].map(i64::from);
    lead((value - start).min(end - value))
}

/// The outcome when a hosting biome is ahead of a rival by `margin`.
fn lead(margin: i64) -> Hosting {
    match margin {
        ..0 => Hosting::No,
        0 => Hosting::Tied,
        1.. => Hosting::Yes,
    }
}
