//! The biome of any climate.
//!
//! The game takes the biome whose box in climate space is nearest. Surface boxes tile that space,
//! so a grid says which one holds a climate, and only the few cave boxes can be nearer. Boxes
//! share their faces, and the game settles a tie by what it looked up last.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::OnceLock};

use arrayvec::ArrayVec;
use mansion_base::{Change, Version};

use super::{rank, space::*};
use crate::{
    Biome,
    biome::{BiomeSet, in_force},
};

/// Ranges of weirdness, continentalness and erosion, each with the name of its table.
const ZONES: &str = include_str!("biome-zones.csv");
/// By table and range of temperature, one biome or one for each band of humidity. Equal neighbours
/// stay apart, as they are the game's own boxes and ties depend on them.
const TABLES: &str = include_str!("biome-tables.csv");

/// The changes to the boxes or their tree, each with the tree's branches to a node from then on.
const ERAS: [(Change, usize); 8] = [
    (Change::NoiseBiomes, 10),
    (Change::DeepDark, 10),
    (Change::NarrowBiomeTree, 6),
    (Change::CherryGroves, 6),
    (Change::PaleGarden, 6),
    (Change::PaleGardenMansions, 6),
    (Change::SulfurCaves, 6),
    (Change::DappledForests, 19),
];

/// A point touches at most two bands on each axis of the surface.
const MOST_CELLS: usize = 1 << SURFACE_AXES.len();
type Boxes = ArrayVec<usize, { SURFACE_DEPTHS.len() * MOST_CELLS + CAVES.len() }>;

/// The boxes of one version.
pub struct BiomeTable {
    /// The surface boxes, each at one depth and then at the other, and then the caves.
    pub(super) boxes: Vec<(Biome, ClimateBox)>,
    first_cave: usize,
    /// The first box of each cell between the cuts.
    grid: Vec<u16>,
    fan: usize,
    ranks: OnceLock<Vec<u16>>,
}

impl BiomeTable {
    /// The table of a version from 1.18 on. Bedrock Edition gets Java's with the same new biomes.
    pub fn of(version: Version) -> &'static Self {
        static TABLES: [OnceLock<BiomeTable>; ERAS.len()] = [const { OnceLock::new() }; _];
        let era = ERAS.iter().rposition(|era| version.has(era.0)).unwrap_or_default();
        TABLES[era].get_or_init(|| Self::new(ERAS[era].0.since(), ERAS[era].1))
    }

    fn new(version: Version, fan: usize) -> Self {
        let (mut boxes, mut grid) = (Vec::new(), Vec::new());
        grid.resize(SURFACE_AXES.iter().map(|(_, cuts)| cuts.len() + 1).product(), 0);
        for (biome, ranges) in surface_boxes(version) {
            let inner = |axis: usize, cuts: &[i32]| {
                let [from, to] = ranges.0[axis];
                band(cuts, from)..=band(cuts, to - 1)
            };
            for_cells(inner, |cell| grid[cell] = boxes.len() as u16);
            boxes.extend(SURFACE_DEPTHS.map(|depth| (biome, ranges.with(DEPTH, depth, depth))));
        }
        let first_cave = boxes.len();
        let caves = CAVES.into_iter().filter(|cave| version.has(cave.0));
        boxes.extend(caves.map(|(_, biome, ranges)| (biome, ranges)));
        Self { boxes, first_cave, grid, fan, ranks: OnceLock::new() }
    }

    /// The surface biome, from a value on every axis but depth.
    #[inline]
    pub fn surface(&self, values: [i32; SURFACE_AXES.len()]) -> Biome {
        let axes = SURFACE_AXES.iter().zip(values);
        let cell = axes.fold(0, |cell, ((_, cuts), it)| cell * (cuts.len() + 1) + band(cuts, it));
        self.boxes[usize::from(self.grid[cell])].0
    }

    /// Every biome that has a box.
    pub fn biomes(&self) -> BiomeSet {
        self.boxes.iter().map(|it| it.0).collect()
    }

    pub fn caves(&self) -> impl Iterator<Item = Biome> {
        self.boxes[self.first_cave..].iter().map(|it| it.0)
    }

    /// The smallest box that holds all those of `biomes`.
    pub fn hull(&self, biomes: BiomeSet) -> Option<ClimateBox> {
        let boxes = self.boxes.iter().filter(|it| biomes.contains(it.0));
        boxes.map(|it| it.1).reduce(ClimateBox::hull)
    }

    /// The surface biomes that may win at any depth of `point`, perhaps repeated.
    pub fn touched(&self, point: Point) -> impl Iterator<Item = Biome> {
        let surface = self.rivals(point, 0).into_iter().filter(|&index| index < self.first_cave);
        surface.map(|index| self.boxes[index].0)
    }

    /// Whether a unit more or less on each axis could change which boxes are nearest.
    pub fn is_close_call(&self, point: Point) -> bool {
        let rivals = self.rivals(point, 1);
        let distances =
            || rivals.iter().map(|&it| (self.boxes[it].1.distance(point) as f64).sqrt());
        let within = distances().fold(f64::MAX, f64::min) + 2.0 * (AXES as f64).sqrt();
        distances().filter(|&distance| distance <= within).count() > 1
    }

    /// The biomes that the game may find at `point`: several in a tie, perhaps repeated.
    pub fn nearest_biomes(&self, point: Point) -> impl Iterator<Item = Biome> {
        self.nearest(point).into_iter().map(|index| self.boxes[index].0)
    }

    /// The biome that the game finds at `point` if its last look-up ended in the box `previous`.
    pub fn look_up(&self, point: Point, previous: &mut Option<usize>) -> Biome {
        let winner = match (&self.nearest(point)[..], *previous) {
            (&[only], _) => only,
            (tied, Some(previous)) if tied.contains(&previous) => previous,
            (tied, _) => *tied.iter().min_by_key(|&&it| self.ranks()[it]).expect("one is nearest"),
        };
        *previous = Some(winner);
        self.boxes[winner].0
    }

    pub(super) fn ranks(&self) -> &[u16] {
        self.ranks.get_or_init(|| rank::ranks(self.boxes.iter().map(|it| it.1), self.fan))
    }

    fn nearest(&self, point: Point) -> Boxes {
        let (mut nearest, mut least) = (Boxes::new(), i64::MAX);
        for &index in &self.rivals(point, 0) {
            let distance = self.boxes[index].1.distance(point);
            if distance < least {
                nearest.clear();
                least = distance;
            }
            if distance == least {
                nearest.push(index);
            }
        }
        nearest
    }

    /// The boxes that can be nearest to a point within `blur` of `point`: those of the cells that
    /// it touches, and the caves.
    #[inline]
    fn rivals(&self, point: Point, blur: i32) -> Boxes {
        let mut rivals = Boxes::new();
        for_cells(
            |axis, cuts| bands(cuts, point[axis], blur),
            |cell| {
                let first = usize::from(self.grid[cell]);
                if !rivals.contains(&first) {
                    rivals.extend(first..first + SURFACE_DEPTHS.len());
                }
            },
        );
        rivals.extend(self.first_cave..self.boxes.len());
        rivals
    }
}

/// The band of `value`, or the upper one if it lies on a cut.
#[inline]
fn band(cuts: &[i32], value: i32) -> usize {
    cuts.iter().filter(|&&cut| cut <= value).count()
}

/// Visits the grid's cells within some bands of each axis.
#[inline]
fn for_cells(bands: impl Fn(usize, &[i32]) -> RangeInclusive<usize>, mut visit: impl FnMut(usize)) {
    let [t, h, c, e, w] = SURFACE_AXES.map(|(axis, cuts)| {
        let (bands, count) = (bands(axis, cuts), cuts.len() + 1);
        move |cell: usize| cell * count + bands.start()..cell * count + bands.end() + 1
    });
    t(0).flat_map(h).flat_map(c).flat_map(e).flat_map(w).for_each(&mut visit);
}

fn surface_boxes(version: Version) -> Vec<(Biome, ClimateBox)> {
    const SOUND: &str = "the tables of biomes are sound";
    let number = |text: &str| text.parse::<i32>().expect(SOUND);
    let mut tables: BTreeMap<&str, Vec<(Biome, ClimateBox)>> = BTreeMap::new();
    for (table, row) in in_force(TABLES, version, |_| true) {
        let [from, to, biomes] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{SOUND}") };
        let ranges = ClimateBox::ANY.with(TEMPERATURE, number(from), number(to));
        let cuts = if biomes.contains(' ') { &HUMIDITY_CUTS[..] } else { &[] };
        let ends = [&[-END], cuts, &[END]].concat();
        tables.entry(table).or_default().extend(biomes.split(' ').zip(ends.windows(2)).map(
            |(id, ends)| {
                (Biome::from_id(id).expect(SOUND), ranges.with(HUMIDITY, ends[0], ends[1]))
            },
        ));
    }
    let mut boxes = Vec::new();
    for zone in ZONES.lines().skip(1) {
        let (ends, table) = zone.rsplit_once(',').expect(SOUND);
        let ends: Vec<i32> = ends.split(',').map(number).collect();
        boxes.extend(tables[table].iter().map(|&(biome, ranges)| {
            let axes = [WEIRDNESS, CONTINENTALNESS, EROSION].into_iter().zip(ends.chunks(2));
            (biome, axes.fold(ranges, |ranges, (axis, ends)| ranges.with(axis, ends[0], ends[1])))
        }));
    }
    boxes
}
