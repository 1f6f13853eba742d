//! Where in each world a search looks.

use std::fmt;

use mansion_base::{Change, ChunkPos, Column, WORLD_BORDER};
use mansion_world::{Region, Settings, StructureSet};

use crate::{
    SearchError,
    reach::{Reach, least_radius},
};

/// The largest radius, in sides of a region.
const WIDEST: f64 = 200.0;
/// Most spawns lie within this many blocks of 0,0, and from 1.18 on four in ten are just there.
const USUAL_SPAWN_REACH: u32 = 250;
/// More attempts than this are not compared in pairs.
const MOST_PAIRED: usize = 256;

/// What a search's radius is measured from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Centre {
    /// The same place in every world.
    Place(Column),
    /// Each world's own [estimated spawn](mansion_world::World::estimated_spawn).
    Spawn,
}

impl Centre {
    /// 0,0.
    pub const ORIGIN: Self = Self::Place(Column::new(0, 0));
}

impl From<Column> for Centre {
    fn from(place: Column) -> Self {
        Self::Place(place)
    }
}

impl fmt::Display for Centre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(Column { x, z }) => write!(f, "{x},{z}"),
            Self::Spawn => f.write_str("spawn"),
        }
    }
}

/// A radius about a centre, and the regions whose attempts can fall in it.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub settings: Settings,
    pub centre: Centre,
    pub radius: u32,
    /// With `reach`, a disc that holds the area in every world. The spawn differs within a family,
    /// so for it that is all that the radius takes in from anywhere that a spawn can be.
    middle: Column,
    reach: u32,
    /// A mansion's origin in chunk 0, 0.
    inset: Column,
    /// For each of the mansions' sets.
    regions: Vec<Vec<Region>>,
}

impl Area {
    /// Refuses a radius that is too large, or that no attempt can fall in.
    pub fn new(settings: Settings, centre: Centre, radius: u32) -> Result<Self, SearchError> {
        let sets = settings.mansion_sets();
        let regions_per_block: f64 = sets.iter().map(|set| side(set).powi(-2)).sum();
        let largest = (WIDEST / regions_per_block.sqrt()).round() as u32;
        if radius > largest {
            return Err(SearchError::RadiusTooLarge(largest));
        }
        let (middle, reach) = match centre {
            Centre::Place(place) => (place, radius),
            Centre::Spawn => (
                Column::default(),
                radius + settings.spawn_reach().ok_or(SearchError::UnknownSpawn)?,
            ),
        };
        let inset = ChunkPos::default().mansion_origin(settings.version());
        let area = Self { settings, centre, radius, middle, reach, inset, regions: Vec::new() };
        let area = area.reaching(reach);
        if !area.can_hold_one(radius) {
            let least = least_radius(u32::MAX, |radius| area.can_hold_one(radius));
            return Err(SearchError::RadiusTooSmall { radius, least: least.unwrap_or(u32::MAX) });
        }
        Ok(area)
    }

    fn reaching(self, reach: u32) -> Self {
        let regions = |set| self.settings.regions_within(set, self.middle, reach).collect();
        Self { regions: self.settings.mansion_sets().iter().map(regions).collect(), reach, ..self }
    }

    /// The part of an area about the spawn that is near the usual spawns, if `count` fit in it.
    pub fn near_usual_spawns(&self, count: usize) -> Option<Self> {
        let part = (self.centre == Centre::Spawn)
            .then(|| self.clone().reaching(self.radius + USUAL_SPAWN_REACH));
        part.filter(|part| part.region_count() >= count)
    }

    /// How far from 0,0, or from the place at its centre, its attempts can lie.
    pub fn reach(&self) -> u32 {
        self.reach
    }

    /// Refuses a `count` of mansions that no world can have in it.
    pub fn check_room_for(&self, count: u32) -> Result<(), SearchError> {
        let has_room = |radius| self.most_attempts(radius) >= count as usize;
        if has_room(self.radius) {
            return Ok(());
        }
        let limit = self.sets().iter().map(|set| (WIDEST * side(set)) as u32).min();
        let least = least_radius(limit.unwrap_or_default(), has_room);
        Err(SearchError::NoRoom { count, radius: self.radius, least })
    }

    /// The sets that place mansions and are searched.
    pub fn sets(&self) -> &[StructureSet] {
        &self.settings.mansion_sets()[..self.regions.len()]
    }

    pub fn keep_to_first_set(&mut self) {
        self.regions.truncate(1);
    }

    /// How many [`attempts`](Self::attempts) a family has on average, exclusion zones aside.
    pub fn mean_attempts(&self) -> f64 {
        self.mean_attempts_within(self.reach)
    }

    /// How many regions each family has an attempt in, at most.
    pub fn region_count(&self) -> usize {
        self.regions.iter().map(Vec::len).sum()
    }

    /// Fills `chunks` with the attempts that can be in the area, in any member of a family.
    pub fn attempts(&self, family: i64, chunks: &mut Vec<ChunkPos>) {
        chunks.clear();
        self.attempts_of_each(&[family], |_, attempts| chunks.append(attempts));
    }

    /// Hands `take` each of the `families` in turn, with those attempts.
    #[inline(always)]
    pub fn attempts_of_each(
        &self,
        families: &[i64],
        mut take: impl FnMut(i64, &mut Vec<ChunkPos>),
    ) {
        // By region, and then by family.
        let (mut drawn, mut are_kept) = (Vec::new(), Vec::new());
        for (set, regions) in self.settings.mansion_sets().iter().zip(&self.regions) {
            for &region in regions {
                set.grid().chunks(families, region, &mut drawn);
                let (first, chunks) = (are_kept.len(), &drawn[are_kept.len()..]);
                are_kept.extend(chunks.iter().map(|&chunk| self.holds(chunk)));
                if !set.fills_every_region() {
                    for ((is_kept, &chunk), &family) in
                        are_kept[first..].iter_mut().zip(chunks).zip(families)
                    {
                        *is_kept = *is_kept && set.is_attempt(family, chunk);
                    }
                }
            }
        }
        let (regions, mut attempts) = (self.region_count(), Vec::new());
        for (place, &family) in families.iter().enumerate() {
            // Every chunk is written, so that there is no branch to mispredict.
            attempts.resize(regions, ChunkPos::default());
            let mut kept = 0;
            for drawing in (0..regions).map(|region| region * families.len() + place) {
                attempts[kept] = drawn[drawing];
                kept += usize::from(are_kept[drawing]);
            }
            attempts.truncate(kept);
            take(family, &mut attempts);
        }
    }

    /// Whether an attempt in `chunk` can be in the area.
    #[inline(always)]
    fn holds(&self, chunk: ChunkPos) -> bool {
        let origin = self.origin(chunk);
        let is_near = origin.distance_squared(self.middle) <= u64::from(self.reach).pow(2);
        is_near & (origin.x.abs().max(origin.z.abs()) <= WORLD_BORDER)
    }

    /// Puts attempts nearest first. Two sets can draw one chunk, which is then one attempt.
    pub fn sort(&self, chunks: &mut Vec<ChunkPos>) {
        chunks.sort_unstable_by_key(|&chunk| {
            (self.origin(chunk).distance_squared(self.middle), chunk)
        });
        chunks.dedup();
    }

    /// Drops the attempts that can't be one of `count` in the area. Wherever a spawn lies, two
    /// that are both near it are at most two radii apart.
    #[inline]
    pub fn keep_groups_of(&self, count: usize, chunks: &mut Vec<ChunkPos>) {
        if self.centre != Centre::Spawn
            || !(2..=chunks.len()).contains(&count)
            || chunks.len() > MOST_PAIRED
        {
            return;
        }
        let origins = Vec::from_iter(chunks.iter().map(|&chunk| self.origin(chunk)));
        let diameter_squared = (2 * u64::from(self.radius)).pow(2);
        chunks.retain(|&chunk| {
            let origin = self.origin(chunk);
            let near = origins.iter().filter(|it| it.distance_squared(origin) <= diameter_squared);
            near.count() >= count
        });
    }

    #[inline]
    fn origin(&self, chunk: ChunkPos) -> Column {
        Column::new(chunk.corner().x + self.inset.x, chunk.corner().z + self.inset.z)
    }

    fn mean_attempts_within(&self, radius: u32) -> f64 {
        let reach =
            |set: &StructureSet| Reach::new(set.grid(), self.settings.version(), self.middle);
        self.sets().iter().map(|set| reach(set).mean(radius) * f64::from(set.frequency())).sum()
    }

    fn can_hold_one(&self, radius: u32) -> bool {
        // From 1.13 on a spawn is a chunk's corner, and so no nearer to an origin than 0,0 can be.
        let is_anywhere =
            self.centre == Centre::Spawn && !self.settings.version().has(Change::SpawnChunk);
        is_anywhere || self.mean_attempts_within(radius) > 0.0
    }

    /// No world has more attempts than this within `radius` of its centre.
    fn most_attempts(&self, radius: u32) -> usize {
        let in_set = |set: &StructureSet| match self.centre {
            Centre::Place(place) => self.settings.regions_within(set, place, radius).count(),
            Centre::Spawn => {
                // To reach a second region's attempt takes the gap, and each further one a side.
                let (spacing, offsets) = (set.grid().spacing(), set.grid().offsets());
                let beyond_gap = (2 * radius / 16).checked_sub(spacing - offsets + 1);
                (beyond_gap.map_or(1, |chunks| 2 + chunks / spacing) as usize).pow(2)
            }
        };
        self.sets().iter().map(in_set).sum()
    }
}

/// The side of a set's regions, in blocks.
fn side(set: &StructureSet) -> f64 {
    16.0 * f64::from(set.grid().spacing())
}
