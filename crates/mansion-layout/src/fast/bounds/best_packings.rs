//! The best packing of a grid, found by trying every claim that a cell can make next.

use fearless_simd::{Simd, dispatch};
use mansion_base::simd;
use rustc_hash::FxHashMap;

use super::{Patch, RoomKind, UpperGrids, Worth, fitting};
use crate::{board::Board, floor::Grid, footprint::Extent, stages::packing::CLAIMS};

/// Finds the packings that are [`Worth`] the most.
///
/// It has no use for vectors, but runs at their level, where counting cells is one instruction.
#[derive(Clone, Debug)]
pub struct BestPackings {
    worth: Worth,
    /// Connected patches that have been solved. Grids share many of them.
    solved: FxHashMap<(Board, Board), i16>,
    /// By the number of a grid of floor 3, and by that of a staircase: no packing is worth more.
    grid_limits: Vec<i16>,
    staircase_limits: Vec<Option<i16>>,
}

impl BestPackings {
    /// For this `worth`.
    pub fn new(worth: Worth) -> Self {
        let (solved, grid_limits, staircase_limits) = Default::default();
        Self { worth, solved, grid_limits, staircase_limits }
    }

    /// What they are the best for.
    pub fn worth(&self) -> &Worth {
        &self.worth
    }

    /// The most that any packing of `grid` is worth.
    pub fn of(&mut self, grid: &Grid) -> i16 {
        dispatch!(simd::level(), simd => self.of_patch(simd, Patch::of(grid)))
    }

    /// The most that any packing of any floor 3 above `lower` is worth. Give it the same `uppers`
    /// each time.
    pub fn above(&mut self, lower: &Grid, uppers: &mut UpperGrids) -> i16 {
        let staircases = uppers.staircases(lower);
        dispatch!(simd::level(), simd => self.above_any(simd, &staircases, uppers))
    }

    /// Only the grids that may beat the best so far are packed, the most promising first.
    #[inline(always)]
    fn above_any<S: Simd>(&mut self, simd: S, staircases: &[usize], uppers: &UpperGrids) -> i16 {
        for &patch in &uppers.patches[self.grid_limits.len()..] {
            self.grid_limits.push(self.worth.patch_ceiling(patch));
        }
        let needed = staircases.iter().max().map_or(0, |last| last + 1);
        self.staircase_limits.resize(needed.max(self.staircase_limits.len()), None);
        let limit = |limits: &[i16], stairs| {
            uppers.above(stairs).iter().map(|&grid| limits[grid as usize]).max()
        };
        for &stairs in staircases {
            self.staircase_limits[stairs] =
                self.staircase_limits[stairs].or_else(|| limit(&self.grid_limits, stairs));
        }
        let mut staircases = staircases.to_vec();
        staircases.sort_unstable_by_key(|&stairs| self.staircase_limits[stairs]);

        let mut best = i16::MIN;
        for stairs in staircases.into_iter().rev() {
            if self.staircase_limits[stairs] <= Some(best) {
                break;
            }
            for grid in uppers.above(stairs).iter().map(|&grid| grid as usize) {
                if self.grid_limits[grid] > best {
                    self.grid_limits[grid] = self.of_patch(simd, uppers.patches[grid]);
                    best = best.max(self.grid_limits[grid]);
                }
            }
            self.staircase_limits[stairs] = limit(&self.grid_limits, stairs);
        }
        best
    }

    #[inline(always)]
    fn of_patch<S: Simd>(&mut self, simd: S, patch: Patch) -> i16 {
        let mut best = 0;
        for part in patch.cells.parts().map(|part| patch.only(part)) {
            best += match self.solved.get(&(part.cells, part.hidden)) {
                Some(&best) => best,
                None => self.solve(simd, part),
            };
        }
        best
    }

    fn solve<S: Simd>(&mut self, simd: S, part: Patch) -> i16 {
        let best = simd.vectorize(
            #[inline(always)]
            || self.of_part(simd, part),
        );
        self.solved.insert((part.cells, part.hidden), best);
        best
    }

    #[inline(always)]
    fn of_part<S: Simd>(&mut self, simd: S, part: Patch) -> i16 {
        let (ceiling, mut best) = (self.worth.patch_ceiling(part), i16::MIN);
        if ceiling == 0 && self.worth.values.iter().all(|&value| value >= 0) {
            return 0;
        }
        for (extent, rooms) in Extent::ALL.into_iter().zip(claimable(part.cells)) {
            for room in rooms.cells().map(|cell| cell.board().widened(extent.wide, extent.tall)) {
                let kind = RoomKind::new(extent.size(), part.hidden.covers(room));
                let (value, rest) =
                    (self.worth.values[usize::from(kind.0)], part.only(part.cells - room));
                if value + self.worth.patch_ceiling(rest) > best {
                    best = best.max(value + self.of_patch(simd, rest));
                }
                if best == ceiling {
                    return best;
                }
            }
        }
        best
    }
}

/// By extent, the north-west cells of the rooms that any of the `unclaimed` cells would claim.
#[inline(always)]
fn claimable(unclaimed: Board) -> [Board; Extent::ALL.len()] {
    let (fitting, mut rooms, mut undecided) = (fitting(unclaimed), [Board::EMPTY; 4], unclaimed);
    for &(extent, corner) in &CLAIMS {
        let place = usize::from(extent.place());
        let claimers = Board::from_bits(fitting[place].bits() << corner.offset()) & undecided;
        rooms[place] |= Board::from_bits(claimers.bits() >> corner.offset());
        undecided -= claimers;
    }
    rooms
}
