//! What fills a block that is not rock: the pool of the nearest aquifer centre, or a barrier of
//! stone where pools of different levels meet.

use std::{array, mem};

use mansion_base::{Change, ChunkPos, Column, random::PositionalFactory};

use super::{
    BOTTOM, TOP,
    fluid::{FluidStatus, LAVA_LEVEL, SEA_LEVEL},
};
use crate::generator::{
    noise::Noise,
    overworld::{
        Overworld,
        climate::{snap, snap_column},
    },
};

/// Centres lie on a grid, one in each cell. A cell is a chunk wide and this high.
const CELL_HEIGHT: i32 = 12;
const LOWEST_CELL: i32 = BOTTOM / CELL_HEIGHT - 1;
const CELLS_HIGH: usize = (TOP / CELL_HEIGHT + 2 - LOWEST_CELL) as usize;
/// No barrier stands more than this above the highest level of the pools that it parts.
const BARRIER_REACH: i32 = 4;

/// What aquifers do to a block.
pub(super) enum Substance {
    Fluid,
    /// The block is air, unless its density is positive with this added.
    Pressure(f64),
}

/// The aquifers that reach into one chunk.
pub(super) struct Aquifers {
    chunk: ChunkPos,
    factory: PositionalFactory,
    /// No pool has a higher level than this.
    highest_level: i32,
    /// The centres of the 3 by 3 chunks around, by layer of cells, drawn when first needed.
    centres: [[Option<Centre>; 9]; CELLS_HIGH],
}

#[derive(Clone, Copy)]
struct Centre {
    position: [i32; 3],
    may_rise_above_sea: Option<bool>,
    /// The pool as it is when the centre is not snapped, and when it is.
    statuses: [Option<FluidStatus>; 2],
}

/// A centre as seen from a block.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: [i32; 3],
    distance_squared: i32,
}

impl Aquifers {
    /// Every centre that reaches into `chunk` probes the surface in one of these nine columns.
    pub fn probed_columns(chunk: ChunkPos) -> [Column; 9] {
        let corner = chunk.corner();
        array::from_fn(|i| Column::new(corner.x + i as i32 % 3 * 4, corner.z + i as i32 / 3 * 4))
    }

    /// `highest_surface` is the highest preliminary surface among the [`Self::probed_columns`].
    /// It bounds the pools above sea level, as none of those rises above a surface that it probes.
    pub fn new(world: &Overworld, chunk: ChunkPos, highest_surface: i32) -> Self {
        let (factory, highest_level) =
            (world.noises.aquifer_factory(), highest_surface.max(SEA_LEVEL));
        Self { chunk, factory, highest_level, centres: [[None; _]; _] }
    }

    /// Above this height there is neither fluid nor barrier.
    pub const fn ceiling(&self) -> i32 {
        self.highest_level + BARRIER_REACH
    }

    pub fn substance(&mut self, world: &mut Overworld, column: Column, y: i32) -> Substance {
        if y < LAVA_LEVEL {
            return Substance::Fluid;
        }
        if y > self.ceiling() {
            return Substance::Pressure(0.0);
        }
        let nearest = self.nearest(column, y);
        let similarity = |a: usize, b: usize| {
            1.0 - f64::from(nearest[b].distance_squared - nearest[a].distance_squared) / 25.0
        };
        if self.may_fill(world, nearest[0], y) && self.status(world, nearest[0], column).fills(y) {
            return Substance::Fluid;
        }
        if similarity(0, 1) <= 0.0 {
            return Substance::Pressure(0.0);
        }

        let mut pressure: f64 = 0.0;
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            let weight =
                if b == 1 { similarity(0, 1) } else { similarity(0, 1) * similarity(a, b) };
            let pair = [nearest[a], nearest[b]];
            if weight > 0.0
                && pair.iter().any(|&near| self.may_fill(world, near, y - BARRIER_REACH - 1))
            {
                let statuses = pair.map(|near| self.status(world, near, column));
                pressure = pressure.max(weight * barrier_pressure(world, statuses, column, y));
            }
        }
        Substance::Pressure(pressure)
    }

    /// The three nearest of the twelve centres that the game looks at. Of two that are equally
    /// near, the later one wins.
    fn nearest(&mut self, column: Column, y: i32) -> [Neighbour; 3] {
        let (west, north) = ((column.x - 5) >> 4, (column.z - 5) >> 4);
        let middle = (y + 1).div_euclid(CELL_HEIGHT);
        let mut nearest = [Neighbour { cell: [0; 3], distance_squared: i32::MAX }; 3];
        for index in 0..12 {
            let cell = [west + index / 6, middle - 1 + index / 2 % 3, north + index % 2];
            let [east, up, south] = self.centre(cell).position;
            let distance_squared =
                (east - column.x).pow(2) + (up - y).pow(2) + (south - column.z).pow(2);
            let mut next = Neighbour { cell, distance_squared };
            for place in &mut nearest {
                if distance_squared <= place.distance_squared {
                    mem::swap(place, &mut next);
                }
            }
        }
        nearest
    }

    /// A cheap test that is true whenever the pool of `near` fills height `y`.
    fn may_fill(&mut self, world: &mut Overworld, near: Neighbour, y: i32) -> bool {
        y < SEA_LEVEL
            || y < self.highest_level && {
                let Centre { position, may_rise_above_sea, .. } = self.centre(near.cell);
                *may_rise_above_sea
                    .get_or_insert_with(|| FluidStatus::may_rise_above_sea(world, *position))
            }
    }

    fn status(&mut self, world: &mut Overworld, near: Neighbour, measured: Column) -> FluidStatus {
        let centre = self.centre(near.cell);
        let own = Column::new(centre.position[0], centre.position[2]);
        // The game caches climate on the 1:4 grid around the column that it measures, and a centre
        // that falls inside that cache reads it.
        let cached = |own: i32, measured: i32| matches!(snap(own) - snap(measured), 0 | 4);
        let snapped = !world.version.has(Change::UncachedAquiferClimate)
            && cached(own.x, measured.x)
            && cached(own.z, measured.z);
        let climate_column = if snapped { snap_column(own) } else { own };
        *centre.statuses[usize::from(snapped)]
            .get_or_insert_with(|| FluidStatus::at(world, centre.position, climate_column))
    }

    fn centre(&mut self, cell: [i32; 3]) -> &mut Centre {
        let [x, y, z] = cell;
        let around = 3 * (x - self.chunk.x + 1) + (z - self.chunk.z + 1);
        self.centres[(y - LOWEST_CELL) as usize][around as usize].get_or_insert_with(|| Centre {
            position: centre_position(self.factory, cell),
            may_rise_above_sea: None,
            statuses: [None; 2],
        })
    }
}

pub(super) fn centre_position(factory: PositionalFactory, cell: [i32; 3]) -> [i32; 3] {
    let mut stream = factory.at(cell);
    let [east, up, south] = [10, 9, 10].map(|bound| stream.below(bound) as i32);
    [16 * cell[0] + east, CELL_HEIGHT * cell[1] + up, 16 * cell[2] + south]
}

/// How hard two pools press for a barrier between them at a block.
fn barrier_pressure(
    world: &mut Overworld,
    [a, b]: [FluidStatus; 2],
    column: Column,
    y: i32,
) -> f64 {
    if a.fills(y) && b.fills(y) && a.is_lava != b.is_lava {
        return 2.0;
    }
    if a.level == b.level {
        return 0.0;
    }
    let above_middle = f64::from(y) + 0.5 - f64::from(a.level + b.level) / 2.0;
    let inside = f64::from((a.level - b.level).abs()) / 2.0 - above_middle.abs();
    let gradient = if above_middle > 0.0 {
        inside / if inside > 0.0 { 1.5 } else { 2.5 }
    } else {
        (inside + 3.0) / if inside + 3.0 > 0.0 { 3.0 } else { 10.0 }
    };
    if gradient.abs() > 2.0 {
        return 2.0 * gradient;
    }
    let point = [column.x.into(), f64::from(y) * 0.5, column.z.into()];
    2.0 * (gradient + world.noises.at(Noise::AquiferBarrier, point))
}
