//! Which biomes host mansions: the plain game's, or a pack's.

use std::ops::RangeInclusive;

use mansion_base::Version;

use super::{
    BiomeTable, Climate, Hosting, hosting,
    space::{CONTINENTALNESS, END, HUMIDITY, TEMPERATURE},
};
use crate::biome::BiomeSet;

/// The biome test of Java Edition from 1.18 on.
pub trait Hosts {
    /// The humidity, temperature and continentalness outside which no biome hosts mansions.
    fn ranges(&self) -> [RangeInclusive<i32>; 3];
    /// False only if the biome hosts no mansions at any height.
    fn may_host(&self, climate: &Climate) -> bool;
    fn hosting(&self, climate: &Climate, y: i32) -> Hosting;
}

/// The plain game's biomes in a version.
pub struct UsualHosts(pub Version);

impl Hosts for UsualHosts {
    fn ranges(&self) -> [RangeInclusive<i32>; 3] {
        [hosting::HUMIDITY, hosting::TEMPERATURE, hosting::CONTINENTALNESS]
    }

    fn may_host(&self, climate: &Climate) -> bool {
        climate.surface(self.0) != Hosting::No
    }

    fn hosting(&self, climate: &Climate, y: i32) -> Hosting {
        climate.hosting([y], self.0)
    }
}

/// Any biomes.
#[derive(Debug)]
pub struct ListedHosts {
    pub biomes: BiomeSet,
    version: Version,
    has_caves: bool,
    ranges: [RangeInclusive<i32>; 3],
}

impl ListedHosts {
    #[cfg_attr(not(feature = "files"), expect(dead_code, reason = "only packs list biomes"))]
    pub fn new(biomes: BiomeSet, version: Version) -> Self {
        let table = BiomeTable::of(version);
        let has_caves = table.caves().any(|cave| biomes.contains(cave));
        // A cave can win outside its box, and a surface box at an axis's end beyond that end.
        let hull = table.hull(biomes).filter(|_| !has_caves);
        let ranges = [HUMIDITY, TEMPERATURE, CONTINENTALNESS].map(|axis| {
            let [from, to] = hull.map_or([-END, END], |hull| hull.0[axis]);
            (if from <= -END { i32::MIN } else { from })..=(if to >= END { i32::MAX } else { to })
        });
        Self { biomes, version, has_caves, ranges }
    }
}

impl Hosts for ListedHosts {
    fn ranges(&self) -> [RangeInclusive<i32>; 3] {
        self.ranges.clone()
    }

    fn may_host(&self, climate: &Climate) -> bool {
        let table = BiomeTable::of(self.version);
        self.has_caves || table.touched(climate.point(0)).any(|it| self.biomes.contains(it))
    }

    fn hosting(&self, climate: &Climate, y: i32) -> Hosting {
        let nearest = BiomeTable::of(self.version).nearest_biomes(climate.point(y));
        let each =
            nearest.map(|it| if self.biomes.contains(it) { Hosting::Yes } else { Hosting::No });
        each.reduce(|a, b| if a == b { a } else { Hosting::Tied }).unwrap_or(Hosting::No)
    }
}
