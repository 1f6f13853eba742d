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

    /// The least radius that any seed has a drawn chunk within.
    pub fn least_radius(&self) -> u32 {
        let mut enough = 1_u32;
        while self.mean(enough) == 0.0 && enough < u32::MAX {
            enough = enough.saturating_mul(2);
        }
        let mut too_small = enough / 2;
        while enough - too_small > 1 {
            let middle = too_small.midpoint(enough);
            *if self.mean(middle) == 0.0 { &mut too_small } else { &mut enough } = middle;
        }
        enough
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

/// The first chunk and the end of those on one axis whose origin is within `reach` of `centre` and
/// inside the world border.
fn chunks_between(centre: i32, reach: u64, origin: i32) -> (i64, i64) {
    let (centre, border) = (i64::from(centre), i64::from(WORLD_BORDER));
    let (low, high) = ((centre - reach as i64).max(-border), (centre + reach as i64).min(border));
    let after = |block: i64| (block - i64::from(origin)).div_euclid(16) + 1;
    (after(low - 1), after(high))
}
