//! Whether the biome of a climate hosts mansions.
//!
//! The game takes the biome whose box in climate space is nearest. Surface boxes tile that space,
//! so a table says which one holds a climate, and only the few cave boxes can be nearer. Boxes
//! share their faces, and the game settles a tie by what it looked up last.

use std::ops::RangeInclusive;

use mansion_base::{Change, Edition, Version};

use super::Climate;

/// Whether the biome at a place hosts mansions. Of two conditions, the lesser counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hosting {
    No,
    /// A biome that does and one that does not are equally near, as far as we can tell.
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
/// out, as it adds the same to every distance.
type ClimateBox = [RangeInclusive<i32>; 5];

const ANY: RangeInclusive<i32> = -10_000..=10_000;
const CAVE_DEPTH: RangeInclusive<i32> = 2000..=9000;
/// The whole tiling of surface biomes, which the game lays out at two depths.
const SURFACES: [ClimateBox; 2] =
    [[ANY, ANY, ANY, ANY, 0..=0], [ANY, ANY, ANY, ANY, 10_000..=10_000]];
/// A cave biome: the change that brought it, whether it hosts mansions in Bedrock Edition, and its
/// box. In Java Edition none does.
type Cave = (Change, Hosting, ClimateBox);

/// Lush caves, dripstone caves, the deep dark and sulfur caves.
#[rustfmt::skip]
const CAVES: [Cave; 4] = [
    (Change::NoiseBiomes, Hosting::Yes, [7000..=10_000, ANY, ANY, ANY, CAVE_DEPTH]),
    (Change::NoiseBiomes, Hosting::Yes, [ANY, 8000..=10_000, ANY, ANY, CAVE_DEPTH]),
    (Change::DeepDark, Hosting::No, [ANY, ANY, -10_000..=-3750, ANY, 11_000..=11_000]),
    (Change::SulfurCaves, Hosting::Yes, [ANY, -1900..=5500, 4500..=10_000, -11_000..=-8500, CAVE_DEPTH]),
];

/// How near to a cut between surface biomes a value counts as on it. Bedrock Edition computes in
/// single precision, and some of its cuts lie a unit from Java's.
const fn blur(edition: Edition) -> i32 {
    match edition {
        Edition::Java => 0,
        Edition::Bedrock => 2,
    }
}

impl Climate {
    /// Whether the surface biome hosts mansions, which needs no height.
    pub fn surface(&self, version: Version) -> Hosting {
        let blur = blur(version.edition());
        let pale_garden_refuses = version.has(Change::PaleGarden)
            && !version.has(Change::PaleGardenMansions)
            && self.weirdness > 0;
        let (mut some, mut all) = (false, true);
        for row in &SURFACE[bands(&WEIRDNESS_CUTS, self.weirdness, blur)] {
            for cell in &row[bands(&CONTINENTALNESS_CUTS, self.continentalness, blur)] {
                for &biome in &cell[bands(&EROSION_CUTS, self.erosion, blur)] {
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
            .min(within(HUMIDITY, self.humidity, blur))
            .min(within(TEMPERATURE, self.temperature, blur))
            .min(within(CONTINENTALNESS, self.continentalness, blur))
    }

    /// Whether the biome hosts mansions at all of these `heights`.
    pub fn hosting(&self, heights: impl IntoIterator<Item = i32>, version: Version) -> Hosting {
        let surface = self.surface(version);
        let at_each = heights.into_iter().map(|y| self.hosting_at(y, surface, version));
        at_each.min().unwrap_or(Hosting::Yes)
    }

    fn hosting_at(&self, y: i32, surface: Hosting, version: Version) -> Hosting {
        let values =
            [self.humidity, self.continentalness, self.erosion, self.weirdness, self.depth(y)];
        let distance = |ranges: &ClimateBox| -> i64 {
            let gap = |(range, value): (&RangeInclusive<i32>, i32)| {
                i64::from(value - value.clamp(*range.start(), *range.end())).pow(2)
            };
            ranges.iter().zip(values).map(gap).sum()
        };
        let (mut nearest, mut hosting) =
            (distance(&SURFACES[0]).min(distance(&SURFACES[1])), surface);
        for (_, in_bedrock, ranges) in CAVES.iter().filter(|cave| version.has(cave.0)) {
            let cave =
                if version.edition() == Edition::Bedrock { *in_bedrock } else { Hosting::No };
            let distance = distance(ranges);
            if distance < nearest {
                (nearest, hosting) = (distance, cave);
            } else if distance == nearest && cave != hosting {
                hosting = Hosting::Tied;
            }
        }
        hosting
    }

    /// A shortcut for Bedrock Edition: the surface refuses, and every cave that hosts mansions is
    /// too far off to win at all the heights of a cube, wherever that lies.
    pub fn fails_in_bedrock_at_any_height(&self, version: Version) -> bool {
        self.humidity < 4000
            && self.continentalness < 5000
            && (self.weirdness > -5500 || self.erosion < 1500)
            && self.surface(version) == Hosting::No
    }
}

/// The bands that hold `value`: two when it lies within `blur` of a cut.
fn bands(cuts: &[i32], value: i32, blur: i32) -> RangeInclusive<usize> {
    let first = cuts.partition_point(|&cut| cut < value - blur);
    first..=cuts.partition_point(|&cut| cut <= value + blur)
}

fn within(range: RangeInclusive<i32>, value: i32, blur: i32) -> Hosting {
    let [start, end, value, blur] = [*range.start(), *range.end(), value, blur].map(i64::from);
    match (value - start).min(end - value) {
        inside if inside > blur => Hosting::Yes,
        inside if inside < -blur => Hosting::No,
        _ => Hosting::Tied,
    }
}
