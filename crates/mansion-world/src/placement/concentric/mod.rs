//! Concentric rings, the strongholds' placement.
//!
//! Each attempt has a *base* on a ring about 0, 0, and moves from there to a random place nearby
//! that has a preferred biome. So, unlike a grid's, it depends on all 64 bits of the seed.

#[cfg(test)]
mod tests;

use std::{
    f64::consts::PI,
    iter,
    ops::RangeInclusive,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use mansion_base::{Change, ChunkPos, Column, Version, random::JavaRandom, simd};

use crate::{
    WorldType,
    biome::BiomeSet,
    generator::overworld::{Overworld, climate},
};

/// How far the search looks to each side of a base's middle, in cells of the 1:4 grid.
const SEARCH_CELLS: i32 = 28;
/// An attempt lies at most so many chunks from its base, on each axis.
pub(super) const DRIFT: i32 = SEARCH_CELLS / 4;
/// A ring's width, in units of its `distance`.
const WIDTH: f64 = 2.5;

/// The numbers of a `concentric_rings` placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConcentricRings {
    pub(super) distance: u32,
    pub(super) spread: u32,
    pub(super) count: u32,
}

/// One of a set's [`ConcentricRings`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RingBand {
    /// How many attempts it has.
    pub attempts: u32,
    /// Into how many equal angles it is cut. The last ring may leave one of them empty. A ring with
    /// none has its first attempt at any angle, and all others about 0, 0.
    pub slots: u32,
    /// How far from 0, 0 they are drawn, in blocks, before they move to a preferred biome.
    pub radii: RangeInclusive<u32>,
}

impl ConcentricRings {
    /// How far an attempt may move to a preferred biome, in blocks on each axis.
    pub const DRIFT: u32 = 16 * DRIFT as u32;

    /// The rings from the innermost out, which are the same for every seed.
    pub fn bands(self) -> impl Iterator<Item = RingBand> {
        let (mut left, mut slots) = (self.count, self.spread);
        (0..).map_while(move |ring| {
            let (middle, half) = (16 * self.radius(ring), 8.0 * WIDTH * f64::from(self.distance));
            let attempts = if slots == 0 { left } else { left.min(slots) };
            let band =
                RingBand { attempts, slots, radii: middle - half as u32..=middle + half as u32 };
            left -= attempts;
            // The game counts the attempt just placed among those that are left.
            slots = (slots + 2 * slots / (ring + 2)).min(left + 1);
            (attempts > 0).then_some(band)
        })
    }

    /// The middle of a ring, in chunks from 0, 0.
    pub(super) const fn radius(self, ring: u32) -> u32 {
        (4 + 6 * ring) * self.distance
    }
}

/// Rings with all that they need of a world but its seed.
#[derive(Clone, Debug)]
pub(super) struct RingPlacement {
    pub rings: ConcentricRings,
    pub version: Version,
    pub world_type: WorldType,
    pub preferred: BiomeSet,
    /// The last seed with its slots. A search is thousands of biomes, so clones share them.
    last: Arc<Mutex<Option<Placed>>>,
}

type Placed = (i64, Arc<[Slot]>);

#[derive(Debug)]
struct Slot {
    base: ChunkPos,
    /// The seed of its search's own stream. Without one, it has been searched already.
    stream: i64,
    attempt: OnceLock<ChunkPos>,
}

impl RingPlacement {
    pub fn new(
        rings: ConcentricRings,
        version: Version,
        world_type: WorldType,
        preferred: BiomeSet,
    ) -> Self {
        Self { rings, version, world_type, preferred, last: Arc::default() }
    }

    /// The attempts whose base is `wanted`, each once. Only those are searched, if the version allows.
    pub fn attempts(&self, seed: i64, wanted: impl Fn(ChunkPos) -> bool) -> Vec<ChunkPos> {
        let slots = self.slots(seed);
        let slots = slots.iter().filter(|slot| wanted(slot.base));
        let mut attempts: Vec<_> = slots.map(|slot| self.attempt(seed, slot)).collect();
        attempts.sort_unstable();
        attempts.dedup();
        attempts
    }

    fn attempt(&self, seed: i64, slot: &Slot) -> ChunkPos {
        *slot.attempt.get_or_init(|| {
            self.search(seed, slot.base, &mut JavaRandom::new(slot.stream), &mut None)
        })
    }

    fn slots(&self, seed: i64) -> Arc<[Slot]> {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(known, _)| *known != seed);
        last.get_or_insert_with(|| (seed, self.place(seed).collect())).1.clone()
    }

    /// The slots in the game's order.
    fn place(&self, seed: i64) -> impl Iterator<Item = Slot> {
        let (mut random, mut angle, mut previous_box) = (JavaRandom::new(seed), 0.0, None);
        let places = (0..)
            .zip(self.rings.bands())
            .flat_map(|(ring, band)| iter::repeat((ring, band.slots)).zip(0..band.attempts));
        places.map(move |((ring, slots), place)| {
            if place == 0 {
                angle += random.double() * PI * 2.0;
            }
            let offset = (random.double() - 0.5) * (f64::from(self.rings.distance) * WIDTH);
            let radius = f64::from(self.rings.radius(ring)) + offset;
            let [x, z] =
                [angle.cos(), angle.sin()].map(|it: f64| (it * radius + 0.5).floor() as i32);
            angle += PI * 2.0 / f64::from(slots);

            let base = ChunkPos::new(x, z);
            if self.version.has(Change::SplitRingSearches) {
                return Slot { base, stream: random.long(), attempt: OnceLock::new() };
            }
            let attempt = self.search(seed, base, &mut random, &mut previous_box);
            Slot { base, stream: 0, attempt: attempt.into() }
        })
    }

    /// Picks evenly among the preferred cells about `base`, by reservoir sampling.
    fn search(
        &self,
        seed: i64,
        base: ChunkPos,
        random: &mut JavaRandom,
        previous_box: &mut Option<usize>,
    ) -> ChunkPos {
        let cells = (1..).zip(self.preferred_cells(seed, base, previous_box));
        let chosen = cells.filter(|&(count, _)| count == 1 || random.below(count) == 0).last();
        chosen.map_or(base, |(_, cell)| ChunkPos::new(cell.x >> 4, cell.z >> 4))
    }

    fn preferred_cells(
        &self,
        seed: i64,
        base: ChunkPos,
        previous_box: &mut Option<usize>,
    ) -> Vec<Column> {
        let around =
            |corner: i32| (-SEARCH_CELLS..=SEARCH_CELLS).map(move |it| corner + 8 + 4 * it);
        let Column { x, z } = base.corner();
        let cells: Vec<_> =
            around(z).flat_map(|z| around(x).map(move |x| Column::new(x, z))).collect();
        let world = &mut Overworld::new(seed, self.version, self.world_type, simd::level());
        let biomes = climate::biomes_in_turn(world, &cells, 0, previous_box);
        let is_preferred = |(cell, biome)| self.preferred.contains(biome).then_some(cell);
        cells.into_iter().zip(biomes).filter_map(is_preferred).collect()
    }
}

impl PartialEq for RingPlacement {
    fn eq(&self, other: &Self) -> bool {
        let rule = |it: &Self| (it.rings, it.version, it.world_type, it.preferred);
        rule(self) == rule(other)
    }
}
