//! Whether the biome of a climate hosts mansions.
//!
//! This is the part of [`BiomeTable`](super::BiomeTable) that the plain game's mansions need, in a
//! form that takes no setting up. A test holds the two equal.

use std::ops::RangeInclusive;

use mansion_base::{Change, Edition, Version};

use super::{
    Climate,
    space::{
        CAVES, CONTINENTALNESS_CUTS, ClimateBox, DEPTH, EROSION_CUTS, SURFACE_DEPTHS,
        WEIRDNESS_CUTS, bands,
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
        let surface = self.surface(version);
        let at_each = heights.into_iter().map(|y| self.hosting_at(y, surface, version));
        at_each.min().unwrap_or(Hosting::Yes)
    }

    fn hosting_at(&self, y: i32, surface: Hosting, version: Version) -> Hosting {
        let point = self.point(y);
        let (mut nearest, mut hosting) =
            (SURFACES[0].distance(point).min(SURFACES[1].distance(point)), surface);
        for (_, biome, ranges) in CAVES.iter().filter(|cave| version.has(cave.0)) {
            let hosts = version.edition() == Edition::Bedrock && *biome != Biome::DeepDark;
            let cave = if hosts { Hosting::Yes } else { Hosting::No };
            let distance = ranges.distance(point);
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

fn within(range: RangeInclusive<i32>, value: i32, blur: i32) -> Hosting {
    let [start, end, value, blur] = [*range.start(), *range.end(), value, blur].map(i64::from);
    match (value - start).min(end - value) {
        inside if inside > blur => Hosting::Yes,
        inside if inside < -blur => Hosting::No,
        _ => Hosting::Tied,
    }
}
