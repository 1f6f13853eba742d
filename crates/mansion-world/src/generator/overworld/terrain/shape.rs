//! The broad shape of the land, before noise roughens it and caves cut into it.

use mansion_base::{Change, Version};

use super::{
    BOTTOM, TOP,
    spline::{Inputs, Splines},
};
use crate::{
    WorldType,
    generator::{
        cells::CELL_HEIGHT,
        noise::{LANES, Lanes, Noise, Points, each, lerp},
        overworld::{
            Overworld,
            climate::{self, Parameter},
        },
    },
};

/// From this height up, a density that is not positive stays so when it is faded.
pub(super) const ABOVE_FLOOR: i32 = -40;

/// A value that runs from `from` to `to` between two heights, and is level outside them.
#[inline]
pub(super) fn y_clamped_gradient(y: i32, (low, from): (i32, f64), (high, to): (i32, f64)) -> f64 {
    match f64::from(y - low) / f64::from(high - low) {
        ..0.0 => from,
        share @ ..=1.0 => lerp(share, from, to),
        _ => to,
    }
}

/// How far `y` lies below the nominal surface, in units of 128 blocks.
#[inline]
pub fn depth(y: i32, offset: f64) -> f64 {
    y_clamped_gradient(y, (BOTTOM, 1.5), (TOP, -1.5)) + offset
}

/// Makes density rise four times as fast below the surface as it falls above it.
#[inline]
fn steepen(density: f64) -> f64 {
    if density > 0.0 { 4.0 * density } else { density }
}

/// Fades a density into air at the top of the world, and into rock at its bottom.
#[inline]
pub(super) fn slide(density: f64, y: i32, world_type: WorldType) -> f64 {
    const AIR: f64 = -0.078125;
    let (rock, roof) =
        if world_type == WorldType::Amplified { (0.4, 304) } else { (0.1171875, 240) };
    let roofed = AIR + y_clamped_gradient(y, (roof, 1.0), (roof + 16, 0.0)) * (density - AIR);
    rock + y_clamped_gradient(y, (BOTTOM, 0.0), (ABOVE_FLOOR, 1.0)) * (roofed - rock)
}

/// The climate of some columns, as the terrain splines see it.
pub struct TerrainShaper {
    inputs: Inputs,
    splines: &'static Splines,
    single_precision: bool,
}

impl TerrainShaper {
    /// Takes the continentalness, erosion and weirdness of `len` columns.
    pub fn new(
        version: Version,
        world_type: WorldType,
        parameters: &[Lanes; 3],
        len: usize,
    ) -> Self {
        let single_precision =
            !version.has(Change::DoublePrecisionShape) || version.has(Change::SinglePrecision);
        let [continentalness, erosion, weirdness] =
            parameters.map(|parameter| parameter.map(|v| v as f32));
        let peaks = if single_precision {
            weirdness.map(|w| -3.0 * ((w.abs() - 2.0 / 3.0).abs() - 1.0 / 3.0))
        } else {
            parameters[2].map(|w| (-3.0 * ((w.abs() - 2.0 / 3.0).abs() - 1.0 / 3.0)) as f32)
        };
        let inputs = Inputs { coordinates: [continentalness, erosion, weirdness, peaks], len };
        Self { inputs, splines: Splines::of(world_type), single_precision }
    }

    /// How far each column's surface is raised, in the units of [`depth`].
    pub fn offset(&self) -> Lanes {
        const BASE: f32 = -0.50375;
        self.splines.offset.at(&self.inputs).map(|offset| match self.single_precision {
            true => f64::from(BASE + offset),
            false => f64::from(BASE) + f64::from(offset),
        })
    }
}

/// The shape of the land in a batch of columns.
pub(super) struct Shape {
    shaper: TerrainShaper,
    world_type: WorldType,
    pub erosion: Lanes,
    pub offset: Lanes,
    /// How fast density grows with depth. It is always positive.
    pub factor: Lanes,
}

impl Shape {
    pub fn at(world: &mut Overworld, columns: &Points) -> Self {
        let shifted = climate::shift(world, columns);
        let parameters = [Parameter::Continentalness, Parameter::Erosion, Parameter::Weirdness]
            .map(|parameter| parameter.at(world, &shifted));
        let shaper = TerrainShaper::new(world.version, world.world_type, &parameters, columns.len);
        Self {
            world_type: world.world_type,
            erosion: parameters[1],
            offset: shaper.offset(),
            factor: shaper.splines.factor.at(&shaper.inputs).map(f64::from),
            shaper,
        }
    }

    /// What jagged peaks add to the depth in `columns`, which must be this shape's first columns.
    pub fn peaks(&self, world: &mut Overworld, columns: &Points) -> Lanes {
        let jaggedness = self.shaper.splines.jaggedness.at(&self.shaper.inputs);
        if !columns.any(|i| jaggedness[i] != 0.0) {
            return [0.0; LANES];
        }
        let noise = world.noises.at_all(Noise::Jagged, &columns.scaled(1500.0, 0.0));
        each(|i| f64::from(jaggedness[i]) * if noise[i] > 0.0 { noise[i] } else { noise[i] / 2.0 })
    }

    /// The density at height `y` without the blended noise and the caves.
    pub fn initial_density(&self, y: i32, peaks: &Lanes) -> Lanes {
        each(|i| steepen((depth(y, self.offset[i]) + peaks[i]) * self.factor[i]))
    }

    /// The estimate of a column's surface that aquifers go by: a multiple of 8, mostly too low.
    pub fn preliminary_surface(&self, lane: usize) -> i32 {
        let (offset, factor) = (self.offset[lane], self.factor[lane]);
        let is_ground = |&y: &i32| {
            let density = (steepen(depth(y, offset) * factor) - 0.703125).clamp(-64.0, 64.0);
            slide(density, y, self.world_type) > 0.390625
        };
        // Nothing is ground where the depth is negative, so the walk can start at depth 0.
        let surface = ((128.0 * depth(0, offset)) as i32).clamp(ABOVE_FLOOR, TOP);
        let levels = BOTTOM / CELL_HEIGHT..=surface.div_euclid(CELL_HEIGHT);
        levels.rev().map(|level| level * CELL_HEIGHT).find(is_ground).unwrap_or(BOTTOM)
    }
}
