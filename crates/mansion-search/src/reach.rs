//! How many attempts a radius takes in, on average over all seeds.

use mansion_base::{ChunkPos, Column, Version, WORLD_BORDER};
use mansion_world::RandomSpread;

/// The chances of a grid's chunks around a place.
pub struct Reach {
    near: Column,
    /// A mansion's origin in chunk 0, 0.
    origin: Column,
    /// For each offset and for the spacing itself, the ways to draw a smaller offset.
    ways_below: Vec<i64>,
}

impl Reach {
    pub fn new(grid: RandomSpread, version: Version, near: Column) -> Self {
        let mut ways_below = vec![0];
        for offset in 0..grid.spacing() {
            ways_below.push(ways_below[offset as usize] + i64::from(grid.offset_chance(offset).0));
        }
        Self { near, origin: ChunkPos::default().mansion_origin(version), ways_below }
    }

    /// The mean number of drawn chunks with their origin within `radius`. It is exactly 0 when no
    /// seed has one.
    pub fn mean(&self, radius: u32) -> f64 {
        let (first, end) = chunks_between(self.near.x, radius.into(), self.origin.x);
        let column = |x: i64| {
            let away = (16 * x + i64::from(self.origin.x) - i64::from(self.near.x)).unsigned_abs();
            let half_chord = (u64::from(radius).pow(2) - away * away).isqrt();
            self.share((x, x + 1))
                * self.share(chunks_between(self.near.z, half_chord, self.origin.z))
        };
        (first..end).map(column).sum()
    }

    /// The summed chances of the chunks `first..end` of one axis.
    fn share(&self, (first, end): (i64, i64)) -> f64 {
        let spacing = self.ways_below.len() as i64 - 1;
        let all = self.ways_below[spacing as usize];
        let ways_before = |chunk: i64| {
            chunk.div_euclid(spacing) * all + self.ways_below[chunk.rem_euclid(spacing) as usize]
        };
        (ways_before(end) - ways_before(first)).max(0) as f64 / all as f64
    }
}

/// The least radius up to `limit` that `is_enough`, given that 0 is not.
pub fn least_radius(limit: u32, is_enough: impl Fn(u32) -> bool) -> Option<u32> {
    let (mut too_small, mut enough) = (0, 1);
    while !is_enough(enough) {
        if enough >= limit {
            return None;
        }
        (too_small, enough) = (enough, enough.saturating_mul(2).min(limit));
    }
    while enough - too_small > 1 {
        let middle = too_small.midpoint(enough);
        *if is_enough(middle) { &mut enough } else { &mut too_small } = middle;
    }
    Some(enough)
}

/// The first chunk and the end of those on one axis whose origin is within `reach` of `centre` and
/// inside the world border.
fn chunks_between(centre: i32, reach: u64, origin: i32) -> (i64, i64) {
    let (centre, border) = (i64::from(centre), i64::from(WORLD_BORDER));
    let (low, high) = ((centre - reach as i64).max(-border), (centre + reach as i64).min(border));
    let after = |block: i64| (block - i64::from(origin)).div_euclid(16) + 1;
    (after(low - 1), after(high))
}
