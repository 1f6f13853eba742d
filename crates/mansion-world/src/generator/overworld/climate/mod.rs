//! Climate from 1.18 on: five noises over the map, and the depth below the surface.

mod filter;
mod hosting;
mod hosts;
mod rank;
mod space;
mod table;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use mansion_base::{Change, Column};

use crate::{
    Biome, WorldType,
    generator::{
        noise::{LANES, Lanes, Noise, Points, each},
        overworld::{
            Overworld,
            terrain::{self, TerrainShaper},
        },
    },
};

pub use self::{
    filter::ClimateFilter,
    hosting::Hosting,
    hosts::{Hosts, ListedHosts, UsualHosts},
    table::BiomeTable,
};

/// One of the five noises that make up the climate.
#[derive(Clone, Copy, Debug)]
pub enum Parameter {
    Temperature,
    Humidity,
    Continentalness,
    Erosion,
    Weirdness,
}

impl Parameter {
    const ALL: [Self; 5] =
        [Self::Temperature, Self::Humidity, Self::Continentalness, Self::Erosion, Self::Weirdness];

    fn noise(self, world_type: WorldType) -> Noise {
        let (usual, large) = match self {
            Self::Temperature => (Noise::Temperature, Noise::TemperatureLarge),
            Self::Humidity => (Noise::Vegetation, Noise::VegetationLarge),
            Self::Continentalness => (Noise::Continentalness, Noise::ContinentalnessLarge),
            Self::Erosion => (Noise::Erosion, Noise::ErosionLarge),
            Self::Weirdness => (Noise::Ridge, Noise::Ridge),
        };
        if world_type == WorldType::LargeBiomes { large } else { usual }
    }

    /// This parameter at points that came from [`shift`].
    pub fn at(self, world: &mut Overworld, shifted: &Points) -> Lanes {
        world.noises.at_all(self.noise(world.world_type), shifted)
    }

    /// A range that holds this parameter of a column, wherever [`shift`] takes it.
    fn at_any_shift(self, world: &mut Overworld, column: Column) -> RangeInclusive<f64> {
        let point = [column.x.into(), 0.0, column.z.into()].map(|along| along * GRID_SCALE);
        world.noises.around(
            self.noise(world.world_type),
            point,
            SHIFT_SCALE * Noise::Offset.limit(),
        )
    }
}

/// From blocks to the 1:4 grid.
const GRID_SCALE: f64 = 0.25;
/// From the offset noise to steps of that grid.
const SHIFT_SCALE: f64 = 4.0;

/// Where the parameters of these columns are sampled: on the 1:4 grid, and a little astray.
pub fn shift(world: &mut Overworld, columns: &Points) -> Points {
    shift_with(columns, |points| world.noises.at_all(Noise::Offset, points))
}

fn shift_with(columns: &Points, mut offset: impl FnMut(&Points) -> Lanes) -> Points {
    let grid = columns.scaled(GRID_SCALE, 0.0);
    let east = offset(&grid);
    let south = offset(&Points { x: grid.z, y: grid.x, z: [0.0; LANES], len: grid.len });
    Points {
        x: each(|i| grid.x[i] + SHIFT_SCALE * east[i]),
        z: each(|i| grid.z[i] + SHIFT_SCALE * south[i]),
        ..grid
    }
}

/// Columns as a batch of points at y 0.
pub fn points(columns: impl IntoIterator<Item = Column>) -> Points {
    columns.into_iter().map(|column| [column.x.into(), 0.0, column.z.into()]).collect()
}

/// Rounds down to the 1:4 grid on which biomes lie.
pub const fn snap(coordinate: i32) -> i32 {
    coordinate & !3
}

/// The column of the 1:4 grid that holds `column`.
pub const fn snap_column(column: Column) -> Column {
    Column::new(snap(column.x), snap(column.z))
}

/// The whole number by which the game compares a climate value with biomes.
pub fn quantise(value: f64) -> i32 {
    (value as f32 * 10_000.0) as i32
}

/// The five parameters of up to [`LANES`] columns of the 1:4 grid, and how many columns there are.
#[inline]
fn parameters(
    world: &mut Overworld,
    columns: impl IntoIterator<Item = Column>,
) -> ([Lanes; Parameter::ALL.len()], usize) {
    let world_type = world.world_type;
    world.noises.prepare(&Parameter::ALL.map(|parameter| parameter.noise(world_type)));
    let shifted = shift(world, &points(columns));
    (Parameter::ALL.map(|parameter| parameter.at(world, &shifted)), shifted.len)
}

/// The surface biomes of up to [`LANES`] columns, which need no height.
pub fn surface_biomes(
    world: &mut Overworld,
    columns: impl IntoIterator<Item = Column>,
) -> impl Iterator<Item = Biome> {
    let table = BiomeTable::of(world.version);
    let (values, count) = parameters(world, columns.into_iter().map(snap_column));
    (0..count).map(move |lane| table.surface(values.each_ref().map(|it| quantise(it[lane]))))
}

/// The biomes at height `y` of `columns` of the 1:4 grid, as the game finds them one after another.
/// Each tie is settled by the box that won before.
pub fn biomes_in_turn(
    world: &mut Overworld,
    columns: &[Column],
    y: i32,
    previous_box: &mut Option<usize>,
) -> Vec<Biome> {
    let (table, is_single) =
        (BiomeTable::of(world.version), world.version.has(Change::SinglePrecision));
    let mut biomes = Vec::with_capacity(columns.len());
    for batch in columns.chunks(LANES) {
        for (climate, &column) in Climate::of_all(world, batch.iter().copied()).iter().zip(batch) {
            let mut point = climate.point(y);
            // Single precision is slow, and moves a parameter by a unit at most.
            if is_single && table.is_close_call(point) {
                point = Climate::at(world, column).point(y);
            }
            biomes.push(table.look_up(point, previous_box));
        }
    }
    biomes
}

/// The climate of one column of the 1:4 grid.
#[derive(Clone, Copy, Debug)]
pub struct Climate {
    temperature: i32,
    humidity: i32,
    continentalness: i32,
    erosion: i32,
    weirdness: i32,
    /// How far the terrain is raised here, which decides the depth.
    offset: f64,
}

impl Climate {
    pub fn at(world: &mut Overworld, column: Column) -> Self {
        let single = world.version.has(Change::SinglePrecision);
        let (version, world_type) = (world.version, world.world_type);
        world.noises.prepare(&Parameter::ALL.map(|parameter| parameter.noise(world_type)));
        let mut sample = |noise, points: &Points| match single {
            true => world.noises.in_single_precision(noise, points.get(0)).into(),
            false => world.noises.at(noise, points.get(0)),
        };
        let column = points([snap_column(column)]);
        let shifted = shift_with(&column, |points| [sample(Noise::Offset, points); LANES]);
        let values = Parameter::ALL.map(|parameter| sample(parameter.noise(world_type), &shifted));

        let [_, _, shaping @ ..] = values;
        let shaper =
            TerrainShaper::new(version, world_type, &shaping.map(|value| [value; LANES]), 1);
        Self::new(values, shaper.offset()[0])
    }

    /// The climates of up to [`LANES`] columns of the 1:4 grid, in double precision.
    pub fn of_all(
        world: &mut Overworld,
        columns: impl IntoIterator<Item = Column>,
    ) -> ArrayVec<Self, LANES> {
        let (values, count) = parameters(world, columns);
        let [_, _, shaping @ ..] = &values;
        let offsets = TerrainShaper::new(world.version, world.world_type, shaping, count).offset();
        let climate = |lane: usize| Self::new(values.each_ref().map(|it| it[lane]), offsets[lane]);
        (0..count).map(climate).collect()
    }

    fn new(values: [f64; Parameter::ALL.len()], offset: f64) -> Self {
        let [temperature, humidity, continentalness, erosion, weirdness] = values.map(quantise);
        Self { temperature, humidity, continentalness, erosion, weirdness, offset }
    }

    /// Where the block at height `y` lies in climate space.
    #[inline]
    pub fn point(&self, y: i32) -> space::Point {
        let depth = quantise(terrain::depth(snap(y), self.offset));
        [self.temperature, self.humidity, self.continentalness, self.erosion, depth, self.weirdness]
    }
}
