//! Whether the biome of a climate hosts mansions.
//!
//! This is the part of [`BiomeTable`](super::BiomeTable) that the plain game's mansions need, in a
//! form that takes no setting up. A test holds the two equal.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use mansion_base::{Change, Edition, Version};

use super::{
    Climate,
    space::{
        CAVES, CONTINENTALNESS_CUTS, ClimateBox, DEPTH, EROSION_CUTS, SURFACE_DEPTHS,
        WEIRDNESS_CUTS, bands, squared_gap,
    },
};
use crate::Biome;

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

/// The cuts that lie inland.
const INLAND_CUTS: &[i32] = CONTINENTALNESS_CUTS.split_at(3).1;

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

/// The whole tiling of surface biomes, at each of its depths.
const SURFACES: [ClimateBox; 2] = [
    ClimateBox::ANY.with(DEPTH, SURFACE_DEPTHS[0], SURFACE_DEPTHS[0]),
    ClimateBox::ANY.with(DEPTH, SURFACE_DEPTHS[1], SURFACE_DEPTHS[1]),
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
            for cell in &row[bands(INLAND_CUTS, self.continentalness, blur)] {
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
        let (surface, point) = (self.surface(version), self.point(0));
        let hosts = |cave| version.edition() == Edition::Bedrock && cave != Biome::DeepDark;
        let caves = CAVES.iter().filter(|cave| version.has(cave.0)).map(|(_, cave, ranges)| {
            (ranges, if hosts(*cave) { Hosting::Yes } else { Hosting::No })
        });
        // Only the depth changes with the height, so the other axes are measured once.
        let measured = |(ranges, hosting): (&ClimateBox, Hosting)| {
            let (mut level, depths) = (point, ranges.0[DEPTH]);
            level[DEPTH] = depths[0];
            (ranges.distance(level), depths, hosting)
        };
        let boxes: ArrayVec<_, { SURFACES.len() + CAVES.len() }> =
            SURFACES.iter().map(|ranges| (ranges, surface)).chain(caves).map(measured).collect();

        let at_height = |y| {
            let (depth, mut least, mut nearest) = (self.point(y)[DEPTH], i64::MAX, surface);
            for &(across, depths, hosting) in &boxes {
                let distance = across + squared_gap(depths, depth);
                if distance < least {
                    (least, nearest) = (distance, hosting);
                } else if distance == least && hosting != nearest {
                    nearest = Hosting::Tied;
                }
            }
            nearest
        };
        heights.into_iter().map(at_height).min().unwrap_or(Hosting::Yes)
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

fn within(range: RangeInclusive<i32>, value: i32, blur: i32) -> Hosting {
    let [start, end, value, blur] = [*range.start(), *range.end(), value, blur].map(i64::from);
    match (value - start).min(end - value) {
        inside if inside > blur => Hosting::Yes,
        inside if inside < -blur => Hosting::No,
        _ => Hosting::Tied,
    }
}
