//! The land around a place, cut into rings that can be visited nearest first.
//!
//! A ring holds the attempts whose distance falls in its band, wherever their regions lie. Sorting
//! each ring therefore sorts the whole, and rings can be worked on independently.

use std::{f64::consts::PI, ops::RangeInclusive};

use mansion_base::{ChunkPos, Column};

use super::{
    concentric::{DRIFT, RingPlacement},
    grid::{RandomSpread, Region},
    set::StructureSet,
};

/// Rings double in area between these numbers of regions: small for a quick first answer, then
/// large enough that few regions straddle two of them.
const RING_REGIONS: RangeInclusive<f64> = 32.0..=8192.0;

/// An attempt of concentric rings is placed less than this far from its base, in blocks.
const BASE_REACH: f64 = 2.0 * 16.0 * (DRIFT + 1) as f64;

/// The attempts within a radius of a centre, and no farther from 0, 0 than `border` on each axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Disc {
    pub grid: RandomSpread,
    /// The column of chunk 0, 0 to which distances are measured.
    pub anchor: Column,
    pub centre: Column,
    pub radius: Option<u32>,
    pub border: i32,
}

/// The part of a disc whose squared distances lie in `inner..outer`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    disc: Disc,
    inner: u64,
    outer: u64,
}

/// The rings of a disc, from the centre out.
#[derive(Clone, Debug)]
pub(crate) struct Rings {
    rest: Ring,
    regions: f64,
}

impl Disc {
    /// The disc as one ring.
    pub fn whole(self) -> Ring {
        let Self { centre, border, .. } = self;
        let inside = |at: i32| at.clamp(-border, border);
        let opposite = |at: i32| if at < 0 { border } else { -border };
        let nearest = centre.distance_squared(Column::new(inside(centre.x), inside(centre.z)));
        let farthest = centre.distance_squared(Column::new(opposite(centre.x), opposite(centre.z)));
        let limit = self.radius.map_or(u64::MAX, |radius| u64::from(radius).pow(2));
        Ring { disc: self, inner: nearest, outer: farthest.min(limit) + 1 }
    }

    /// The disc with rings that suit the densest of `sets`, and ending where they all do.
    pub fn fitted_to(mut self, sets: &[&StructureSet]) -> Self {
        let grid = |set: &&StructureSet| match set.rings() {
            Some(_) => RandomSpread::even(set.usual_gap(), 0),
            None => set.grid(),
        };
        self.grid = sets.iter().map(grid).min_by_key(RandomSpread::spacing).unwrap_or(self.grid);
        let end = |set: &&StructureSet| Some(*set.rings()?.bands().last()?.radii.end());
        if let Some(end) = sets.iter().try_fold(0, |last, set| Some(end(set)?.max(last))) {
            let end =
                (f64::from(end) + BASE_REACH + self.centre.distance(Column::default())) as u32;
            self.radius = Some(self.radius.map_or(end, |radius| radius.min(end)));
        }
        self
    }

    pub fn rings(self) -> Rings {
        Rings { rest: self.whole(), regions: *RING_REGIONS.start() }
    }

    fn region_side(&self) -> i64 {
        16 * i64::from(self.grid.spacing())
    }

    fn axis(&self, pick: fn(Column) -> i32) -> Axis {
        Axis {
            first: pick(self.anchor).into(),
            side: self.region_side(),
            span: 16 * (i64::from(self.grid.offsets()) - 1),
            centre: pick(self.centre).into(),
            border: self.border.into(),
        }
    }
}

impl Iterator for Rings {
    type Item = Ring;

    fn next(&mut self) -> Option<Ring> {
        let Ring { disc, inner, outer } = self.rest;
        if inner >= outer {
            return None;
        }
        let side = disc.region_side() as f64;
        let by_area = inner as f64 + self.regions * side * side / PI;
        let one_region_wide = ((inner as f64).sqrt() + side).powi(2);
        self.rest.inner = (by_area.max(one_region_wide) as u64).min(outer);
        self.regions = (2.0 * self.regions).min(*RING_REGIONS.end());
        Some(Ring { disc, inner, outer: self.rest.inner })
    }
}

impl Ring {
    /// How far out the ring reaches, in blocks.
    pub fn reach(&self) -> u32 {
        (self.outer - 1).isqrt() as u32
    }

    /// The ring's area in regions, as if there were no border.
    pub fn area(&self) -> f64 {
        PI * self.outer.saturating_sub(self.inner) as f64 / self.disc.region_side().pow(2) as f64
    }

    /// The regions whose attempt can lie in the ring.
    pub fn regions(self) -> impl Iterator<Item = Region> {
        let (across, down) = (self.disc.axis(|at| at.x), self.disc.axis(|at| at.z));
        // How far a row that lies `away` from the centre stays below a squared distance.
        let half_chord = |below: u64, away: u64| Some(below.checked_sub(away * away + 1)?.isqrt());
        down.touching(self.reach().into()).flat_map(move |z| {
            let (nearest, farthest) = down.distances(z);
            let row = half_chord(self.outer, nearest).map(|reach| across.touching(reach));
            let hole = half_chord(self.inner, farthest).map(|reach| across.inside(reach));
            let parts = row.into_iter().flat_map(move |row| without(row, hole.clone()));
            parts.flatten().map(move |x| Region::new(x as i32, z as i32))
        })
    }

    /// The attempts of `set` in the ring, in no useful order.
    pub fn attempts(mut self, set: &StructureSet, seed: i64) -> Vec<ChunkPos> {
        self.disc.grid = set.grid();
        let holds = |&chunk: &ChunkPos| {
            let place = self.place(chunk);
            place.x.abs().max(place.z.abs()) <= self.disc.border
                && (self.inner..self.outer).contains(&place.distance_squared(self.disc.centre))
        };
        if let Some(rings) = &set.rings {
            let mut attempts = self.near_bases(rings, seed);
            attempts.retain(|chunk| holds(chunk) && set.passes_thinning(seed, *chunk));
            return attempts;
        }
        let mut attempts = Vec::new();
        // `for_each` runs nested iterators as nested loops, which `collect` does not.
        self.regions()
            .filter_map(|region| set.attempt(seed, region))
            .filter(holds)
            .for_each(|chunk| attempts.push(chunk));
        attempts
    }

    /// The attempts of concentric rings whose base lets them lie in this ring.
    fn near_bases(&self, rings: &RingPlacement, seed: i64) -> Vec<ChunkPos> {
        let [inner, outer] = [self.inner, self.outer].map(|squared| (squared as f64).sqrt());
        let band = inner - BASE_REACH..outer + BASE_REACH;
        rings.attempts(seed, |base| band.contains(&self.place(base).distance(self.disc.centre)))
    }

    /// The attempts of `set` in the ring, nearest first.
    pub fn sorted_attempts(self, set: &StructureSet, seed: i64) -> Vec<ChunkPos> {
        let mut attempts = self.attempts(set, seed);
        attempts.sort_unstable_by_key(|&chunk| self.order(chunk));
        attempts
    }

    /// Sorts nearest first, and equal distances from west to east and then north to south.
    pub fn order(&self, chunk: ChunkPos) -> (u64, ChunkPos) {
        (self.place(chunk).distance_squared(self.disc.centre), chunk)
    }

    fn place(&self, chunk: ChunkPos) -> Column {
        Column::new(chunk.corner().x + self.disc.anchor.x, chunk.corner().z + self.disc.anchor.z)
    }
}

/// The parts of `row` before and after `hole`.
fn without(
    row: RangeInclusive<i64>,
    hole: Option<RangeInclusive<i64>>,
) -> [RangeInclusive<i64>; 2] {
    let (first, last) = row.into_inner();
    let hole = hole.filter(|hole| !hole.is_empty());
    let (hole_first, hole_last) = hole.map_or((last + 1, last), RangeInclusive::into_inner);
    [first..=last.min(hole_first - 1), first.max(hole_last + 1)..=last]
}

/// One axis, in blocks. The attempt of region `i` lies up to `span` past `first + i * side`.
#[derive(Clone, Copy)]
struct Axis {
    first: i64,
    side: i64,
    span: i64,
    centre: i64,
    border: i64,
}

impl Axis {
    /// The regions whose attempt may lie within `reach` of the centre.
    fn touching(self, reach: u64) -> RangeInclusive<i64> {
        let low = (self.centre - reach as i64).max(-self.border);
        let high = (self.centre + reach as i64).min(self.border);
        self.starting_between(low - self.span, high)
    }

    /// The regions whose attempt must lie within `reach` of the centre.
    fn inside(self, reach: u64) -> RangeInclusive<i64> {
        self.starting_between(self.centre - reach as i64, self.centre + reach as i64 - self.span)
    }

    fn starting_between(self, low: i64, high: i64) -> RangeInclusive<i64> {
        let region = |at: i64| (at - self.first).div_euclid(self.side);
        region(low - 1) + 1..=region(high)
    }

    /// The least and the greatest distance of a region's attempt from the centre.
    fn distances(self, region: i64) -> (u64, u64) {
        let low = self.first + region * self.side - self.centre;
        let high = low + self.span;
        (low.max(-high).max(0) as u64, high.max(-low) as u64)
    }
}
