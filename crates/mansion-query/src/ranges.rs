//! The least and the most of each thing that a mansion can have.
//!
//! The sums over every floor plan are the work of `mansion-stats`, which builds on this crate. So
//! their ends are kept in `ranges.csv`, which a test there holds equal to the sums.
//! They are those of the newest release. An older one only lacks templates and landmarks, so its
//! counts lie within them.

use std::ops::RangeInclusive;

use mansion_layout::Floor;

use crate::names::Subject;

impl Subject {
    /// The counts that a mansion can have on `floor`, or on all floors. Loot has no such bound.
    pub fn range(self, floor: Option<Floor>) -> RangeInclusive<u32> {
        let (name, mut rows) = (self.name() + ",", include_str!("ranges.csv").lines());
        let Some(row) = rows.find_map(|row| row.strip_prefix(&name)) else { return 0..=u32::MAX };
        let ends: Vec<u32> =
            row.split(',').map(|end| end.parse().expect("it is built in")).collect();
        let place = floor.map_or(0, Floor::number) as usize;
        ends[2 * place]..=ends[2 * place + 1]
    }
}
