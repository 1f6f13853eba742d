//! From 1.18 on: the column nearest to 0, 0 whose climate is inland and away from rivers.
//!
//! A column costs something for its distance, and something for each climate parameter that is off
//! its target. The game tries rings of columns around the cheapest so far: wide ones, then close
//! ones. No part of a cost is negative, so here a column drops out as soon as the parts known so
//! far reach the best cost, and most need few of the noises or none.

use std::{f64::consts::TAU, iter, ops::RangeInclusive, sync::LazyLock};

use mansion_base::{Change, Column, Version};

use crate::generator::{
    noise::{LANES, Points},
    overworld::{
        Overworld,
        climate::{self, Parameter, quantise, snap_column},
    },
};

/// The range that each parameter should lie in, those that are most often outside it first.
/// Weirdness may have either sign.
const TARGETS: [(Parameter, RangeInclusive<i32>); 5] = [
    (Parameter::Continentalness, -1100..=10_000),
    (Parameter::Weirdness, 1600..=10_000),
    (Parameter::Temperature, -10_000..=10_000),
    (Parameter::Humidity, -10_000..=10_000),
    (Parameter::Erosion, -10_000..=10_000),
];

/// Offsets east and south of a centre, in the order that the game tries them.
type Ring = Vec<(i32, i32)>;

/// For each of the two passes, the blocks from ring to ring, and the number of rings.
const STEPS: [(i32, i32); 2] = [(512, 4), (32, 16)];
/// The farthest from 0, 0 that they can lead.
pub const REACH: u32 = (STEPS[0].0 * STEPS[0].1 + STEPS[1].0 * STEPS[1].1) as u32;

/// The rings of the two passes, from the inside out.
static PASSES: LazyLock<[Vec<Ring>; 2]> = LazyLock::new(|| {
    STEPS.map(|(step, rings)| (1..=rings).map(|n| ring(n * step, step)).collect())
});

#[derive(Clone, Copy)]
struct Candidate {
    column: Column,
    /// Where its climate is sampled.
    shifted: [f64; 3],
    cost: i64,
}

/// The column that the game picks.
pub fn find_by_climate(world: &mut Overworld) -> Column {
    let mut best = Candidate { column: Column::default(), shifted: [0.0; 3], cost: i64::MAX };
    improve(world, &mut best, Column::default(), &[(0, 0)]);
    if best.cost > 0 {
        for rings in &*PASSES {
            let centre = best.column;
            rings.iter().for_each(|ring| improve(world, &mut best, centre, ring));
        }
    }
    best.column
}

/// Replaces `best` with the first of the cheapest columns of a ring, if that is cheaper.
fn improve(world: &mut Overworld, best: &mut Candidate, centre: Column, ring: &[(i32, i32)]) {
    let version = world.version;
    let mut candidates = Vec::with_capacity(ring.len());
    for (east, south) in ring {
        let column = Column::new(centre.x + east, centre.z + south);
        let cost = distance_cost(column, version);
        if cost < best.cost {
            candidates.push(Candidate { column, shifted: [0.0; 3], cost });
        }
    }
    for batch in candidates.chunks_mut(LANES) {
        let columns = climate::points(batch.iter().map(|candidate| snap_column(candidate.column)));
        let shifted = climate::shift(world, &columns);
        for (lane, candidate) in batch.iter_mut().enumerate() {
            candidate.shifted = shifted.get(lane);
        }
    }
    for (parameter, target) in TARGETS {
        for batch in candidates.chunks_mut(LANES) {
            let points: Points = batch.iter().map(|candidate| candidate.shifted).collect();
            for (candidate, value) in batch.iter_mut().zip(parameter.at(world, &points)) {
                let value = match parameter {
                    Parameter::Weirdness => quantise(value).abs(),
                    _ => quantise(value),
                };
                let gap = value - value.clamp(*target.start(), *target.end());
                candidate.cost += gap_cost(gap, version);
            }
        }
        candidates.retain(|candidate| candidate.cost < best.cost);
    }
    *best = candidates.into_iter().min_by_key(|candidate| candidate.cost).unwrap_or(*best);
}

fn distance_cost(column: Column, version: Version) -> i64 {
    let squared = column.distance_squared(Column::default());
    if version.has(Change::SpawnClimateFirst) {
        return squared as i64;
    }
    let share = squared as f64 / (2500.0 * 2500.0);
    (1e8 * (share * share)) as i64
}

fn gap_cost(gap: i32, version: Version) -> i64 {
    let weight = if version.has(Change::SpawnClimateFirst) { 2048 * 2048 } else { 1 };
    weight * i64::from(gap).pow(2)
}

/// Offsets about `step` blocks apart on a circle. The game sums the angle in single precision.
fn ring(radius: i32, step: i32) -> Ring {
    let angles = iter::successors(Some(0.0), |angle| Some(angle + step as f32 / radius as f32));
    let offset = |share: f64| (share * f64::from(radius)) as i32;
    angles
        .map(f64::from)
        .take_while(|&angle| angle <= TAU)
        .map(|angle| (offset(angle.sin()), offset(angle.cos())))
        .collect()
}
