//! The pool of water or lava that belongs to an aquifer's centre.

use std::array;

use mansion_base::{Change, Column};

use super::shape::{Shape, depth};
use crate::generator::{
    noise::{Noise, lerp},
    overworld::{
        Overworld,
        climate::{self, snap_column},
    },
};

pub(super) const SEA_LEVEL: i32 = 63;
pub(super) const LAVA_LEVEL: i32 = -54;
const DRY: i32 = -32512;

/// Far from any sea, the floodedness above which a pool has a level of its own, and above which it
/// is filled to sea level.
const PART_FLOODED: f64 = 0.4;
const FLOODED: f64 = 0.8;

/// Where a centre looks at the surface, in chunks east and south of itself.
#[rustfmt::skip]
const PROBES: [(i32, i32); 13] = [
             (-2, -1), (-1, -1), (0, -1), (1, -1),
    (-3, 0), (-2,  0), (-1,  0), (0,  0), (1,  0),
             (-2,  1), (-1,  1), (0,  1), (1,  1),
];
const OWN_PROBE: usize = 7;

/// A pool: a fluid that fills every height below `level`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FluidStatus {
    pub level: i32,
    pub is_lava: bool,
}

impl FluidStatus {
    /// What would fill height `y` if there were no aquifers.
    const fn global(y: i32) -> Self {
        let is_lava = y < LAVA_LEVEL;
        Self { level: if is_lava { LAVA_LEVEL } else { SEA_LEVEL }, is_lava }
    }

    pub const fn fills(self, y: i32) -> bool {
        y < self.level
    }

    /// Whether the pool at `centre` can stand above sea level. That takes only one noise to tell.
    ///
    /// A centre under a sea floods more readily, but its own level stays below that sea's floor.
    pub fn may_rise_above_sea(world: &mut Overworld, centre: [i32; 3]) -> bool {
        floodedness(world, centre) > PART_FLOODED
    }

    /// The pool at `centre`. The test for the deep dark reads the climate in `climate_column`.
    pub fn at(world: &mut Overworld, centre: [i32; 3], climate_column: Column) -> Self {
        let [x, y, z] = centre;
        let probes =
            PROBES.map(|(east, south)| snap_column(Column::new(x + 16 * east, z + 16 * south)));
        let shape = Shape::at(world, &climate::points(probes.into_iter().chain([climate_column])));
        let surfaces: [i32; PROBES.len()] = array::from_fn(|lane| shape.preliminary_surface(lane));

        let own_first = world.version.has(Change::OwnProbeFirst).then_some(OWN_PROBE);
        for probe in own_first.into_iter().chain(0..PROBES.len()) {
            let surface = surfaces[probe] + 8;
            if probe == OWN_PROBE && y - 12 > surface {
                return Self::global(y);
            }
            if surface < SEA_LEVEL && surface < y + 12 {
                return Self::global(surface);
            }
        }

        let dry = Self { level: DRY, ..Self::global(y) };
        let in_deep_dark = world.version.has(Change::DeepDark)
            && shape.erosion[PROBES.len()] < f64::from(-0.225_f32)
            && depth(y, shape.offset[PROBES.len()]) > f64::from(0.9_f32);
        if in_deep_dark {
            return dry;
        }

        let lowest = surfaces.into_iter().fold(i32::MAX, i32::min);
        let under_sea = surfaces[OWN_PROBE] + 8 < SEA_LEVEL;
        let nearness_to_sea =
            if under_sea { (1.0 - f64::from(lowest + 8 - y) / 64.0).clamp(0.0, 1.0) } else { 0.0 };
        let floodedness = floodedness(world, centre);
        if floodedness > lerp(1.0 - nearness_to_sea, -0.3, FLOODED) {
            Self::global(y)
        } else if floodedness > lerp(1.0 - nearness_to_sea, -0.8, PART_FLOODED) {
            Self::with_own_level(world, centre, lowest)
        } else {
            dry
        }
    }

    fn with_own_level(world: &mut Overworld, [x, y, z]: [i32; 3], lowest_surface: i32) -> Self {
        let band = y.div_euclid(40);
        let point = [f64::from(x >> 4), f64::from(band) * (5.0 / 7.0), f64::from(z >> 4)];
        let spread = world.noises.at(Noise::AquiferFluidLevelSpread, point);
        let unlimited = 40 * band + 20 + 3 * (spread * 10.0 / 3.0).floor() as i32;
        let level = unlimited.min(lowest_surface);

        let tested = if world.version.has(Change::LavaByFinalLevel) { level } else { unlimited };
        let point = [x >> 6, band, z >> 6].map(f64::from);
        let turns_to_lava = tested <= -10 && world.noises.at(Noise::AquiferLava, point).abs() > 0.3;
        Self { level, is_lava: turns_to_lava || Self::global(y).is_lava }
    }
}

fn floodedness(world: &mut Overworld, centre: [i32; 3]) -> f64 {
    let [x, y, z] = centre.map(f64::from);
    world.noises.at(Noise::AquiferFluidLevelFloodedness, [x, y * 0.67, z]).clamp(-1.0, 1.0)
}
