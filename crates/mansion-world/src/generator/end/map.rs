//! The End from above, at any scale.

use std::ops::Range;

use mansion_base::Column;

use super::{
    CELL_WIDTH, Corners, EndTerrain, LOWEST_LEVEL, SHORE, faded,
    islands::{LOWEST, reach_above},
    share,
};
use crate::generator::noise::{LANES, lerp};

/// The levels of y 56 and y 60.
const LEVELS: [i32; 2] = [LOWEST_LEVEL, LOWEST_LEVEL + 1];
/// Noise moves a shore by a corner or two, which shows only where corners are this close.
const WIDEST_WITH_NOISE: i32 = 2;
/// Up to this many corners apart, it is cheaper to find every island than each corner's own.
const WIDEST_SWEPT: i32 = 8;

/// What a map of the End shows at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EndGround {
    /// Nothing is solid at y 56. The small islands that the game scatters there are not shown.
    Void,
    /// An island, which is solid at y 56.
    Island,
    /// An island that is solid at y 60, as the ground of a city must be.
    HighGround,
    /// A pack or a custom generator makes the End in a way that we don't model.
    Unknown,
}

impl EndGround {
    /// Every kind, each at its [`index`](Self::index).
    pub const ALL: [Self; 4] = [Self::Void, Self::Island, Self::HighGround, Self::Unknown];

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> u8 {
        self as u8
    }

    /// Its name in a legend.
    pub const fn name(self) -> &'static str {
        ["Void", "Island", "High ground", "Unknown ground"][self as usize]
    }

    /// Its red, green and blue on a map.
    pub const fn colour(self) -> [u8; 3] {
        [[0x1d, 0x17, 0x2b], [0xa9, 0xa8, 0x78], [0xe4, 0xe3, 0xae], [0x5d, 0x58, 0x68]]
            [self as usize]
    }

    fn of(densities: [f64; 2]) -> Self {
        match densities.map(|density| density > 0.0) {
            [_, true] => Self::HighGround,
            [true, _] => Self::Island,
            _ => Self::Void,
        }
    }
}

/// Corners in rows, `stride` apart.
#[derive(Clone, Copy)]
struct Grid {
    first: Column,
    stride: i32,
    width: usize,
    height: usize,
}

impl Grid {
    fn corner(self, across: usize, down: usize) -> Column {
        let Self { first, stride, .. } = self;
        Column::new(first.x + across as i32 * stride, first.z + down as i32 * stride)
    }

    fn corners(self) -> impl Iterator<Item = Column> {
        (0..self.height).flat_map(move |z| (0..self.width).map(move |x| self.corner(x, z)))
    }

    /// Which of `count` lines lie within `reach` of a corner that is `offset` past the first.
    fn lines_near(self, offset: i32, reach: i32, count: usize) -> Range<usize> {
        let past = |at: i32| (at.div_euclid(self.stride) + 1).clamp(0, count as i32) as usize;
        past(offset - reach - 1)..past(offset + reach)
    }
}

impl EndTerrain {
    /// The ground at `width` by `height` blocks that lie `step` apart, row by row from `first`.
    pub fn ground(&self, first: Column, step: i32, width: usize, height: usize) -> Vec<EndGround> {
        let cell = |at: i32| at.div_euclid(CELL_WIDTH);
        let corner = Column::new(cell(first.x), cell(first.z));
        if step % CELL_WIDTH == 0 {
            let grid = Grid { first: corner, stride: step / CELL_WIDTH, width, height };
            return self.densities(grid).into_iter().map(EndGround::of).collect();
        }
        let lines = |samples: usize| samples * step as usize / CELL_WIDTH as usize + 3;
        let grid = Grid { first: corner, stride: 1, width: lines(width), height: lines(height) };
        let densities = self.densities(grid);
        let between_corners = |Column { x, z }: Column| {
            let north = (cell(z) - corner.z) as usize * grid.width + (cell(x) - corner.x) as usize;
            EndGround::of([0, 1].map(|level| {
                let [north, south] = [north, north + grid.width].map(|west| {
                    lerp(share(x, CELL_WIDTH), densities[west][level], densities[west + 1][level])
                });
                lerp(share(z, CELL_WIDTH), north, south)
            }))
        };
        Grid { first, stride: step, width, height }.corners().map(between_corners).collect()
    }

    /// The densities of each corner at the two [`LEVELS`].
    fn densities(&self, grid: Grid) -> Vec<[f64; 2]> {
        let has_noise = grid.stride <= WIDEST_WITH_NOISE;
        let outer = self.outer_heights(grid, if has_noise { LOWEST } else { SHORE });
        let land = |(corner, outer)| (corner, self.islands.land(corner, outer));
        let corners: Vec<(Column, f32)> = grid.corners().zip(outer).map(land).collect();
        let mut noise = vec![0.0; corners.len()];
        let mut densities = vec![[0.0; 2]; corners.len()];
        for (index, level) in LEVELS.into_iter().enumerate() {
            // Noise all but never raises ground far from every shore, or above a gap.
            let matters = |&at: &usize| match index {
                0 => has_noise && corners[at].1 > LOWEST,
                _ => has_noise && densities[at][0] > 0.0,
            };
            let wanted: Vec<usize> = (0..corners.len()).filter(matters).collect();
            for batch in wanted.chunks(LANES) {
                let batched: Corners = batch.iter().map(|&at| corners[at]).collect();
                batch.iter().zip(self.noise(&batched, level)).for_each(|(&at, it)| noise[at] = it);
            }
            for (at, density) in densities.iter_mut().enumerate() {
                density[index] = faded(level, noise[at] + f64::from(corners[at].1));
            }
        }
        densities
    }

    /// The height of the outer islands at each corner, wherever it is `floor` or more.
    fn outer_heights(&self, grid: Grid, floor: f32) -> Vec<f32> {
        if grid.stride > WIDEST_SWEPT {
            return grid.corners().map(|corner| self.islands.outer_height(corner, floor)).collect();
        }
        let (mut heights, reach) = (vec![LOWEST; grid.width * grid.height], reach_above(floor));
        for island in self.islands.around(grid.first, grid.corner(grid.width, grid.height), floor) {
            for z in grid.lines_near(island.middle.z - grid.first.z, reach, grid.height) {
                for x in grid.lines_near(island.middle.x - grid.first.x, reach, grid.width) {
                    let height = &mut heights[z * grid.width + x];
                    *height = height.max(island.height_at(grid.corner(x, z)));
                }
            }
        }
        heights
    }
}
