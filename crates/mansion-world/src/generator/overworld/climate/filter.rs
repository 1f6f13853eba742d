//! The quick test that refuses 97 attempts in 100 by climate alone.

use std::ops::RangeInclusive;

use mansion_base::Column;

use super::{Parameter, points, quantise, shift, snap_column};
use crate::{
    Site,
    generator::{
        ground::tested_column,
        noise::{LANES, Points},
        overworld::Overworld,
    },
};

/// The parameter that refuses the most for the fewest octaves comes first.
const STAGES: [Parameter; 3] =
    [Parameter::Humidity, Parameter::Temperature, Parameter::Continentalness];

/// The filter works in double precision in every version. Single precision moves a parameter by
/// about a hundredth of a unit, so a whole unit of slack lets through all that it could accept.
const SLACK: i32 = 1;

/// Up to so many sites are first tested without their shifts. More would rarely all be refused.
const FEW: usize = 4;

/// Filters sites parameter by parameter, closing ranks after each so that vectors stay full.
#[derive(Default)]
pub struct ClimateFilter {
    /// The sites that are still in: their indices, and where their parameters are sampled.
    left: Vec<(usize, [f64; 3])>,
}

impl ClimateFilter {
    /// The indices of the sites within the [`ranges`](super::Hosts::ranges), in rising order.
    pub fn candidates<'a>(
        &'a mut self,
        world: &mut Overworld,
        sites: &[Site],
        ranges: [RangeInclusive<i32>; 3],
    ) -> impl Iterator<Item = usize> + use<'a> {
        self.left.clear();
        let ranges =
            ranges.map(|it| it.start().saturating_sub(SLACK)..=it.end().saturating_add(SLACK));
        let column = |site: &Site| snap_column(tested_column(site.chunk));
        let is_refused = |site| is_refused_at_any_shift(world, column(site), &ranges);
        let hopeless = sites.len() <= FEW && sites.iter().all(is_refused);
        for batch in if hopeless { &[] } else { sites }.chunks(LANES) {
            let shifted = shift(world, &points(batch.iter().map(column)));
            let first = self.left.len();
            self.left.extend((0..shifted.len).map(|lane| (first + lane, shifted.get(lane))));
        }
        for (parameter, range) in STAGES.into_iter().zip(ranges) {
            self.retain(world, parameter, range);
        }
        self.left.iter().map(|&(index, _)| index)
    }

    fn retain(&mut self, world: &mut Overworld, parameter: Parameter, range: RangeInclusive<i32>) {
        let mut kept = 0;
        for start in (0..self.left.len()).step_by(LANES) {
            let batch: Points = self.left[start..].iter().take(LANES).map(|left| left.1).collect();
            for (lane, &value) in parameter.at(world, &batch)[..batch.len].iter().enumerate() {
                self.left[kept] = self.left[start + lane];
                kept += usize::from(range.contains(&quantise(value)));
            }
        }
        self.left.truncate(kept);
    }
}

/// Whether the humidity or the temperature is out of its range however the column is shifted.
///
/// The shift has more octaves than either, and this refuses nine attempts in ten without them.
pub(super) fn is_refused_at_any_shift(
    world: &mut Overworld,
    column: Column,
    ranges: &[RangeInclusive<i32>; 3],
) -> bool {
    STAGES[..2].iter().zip(ranges).any(|(parameter, range)| {
        let values = parameter.at_any_shift(world, column);
        quantise(*values.end()) < *range.start() || quantise(*values.start()) > *range.end()
    })
}
