//! Every grid that floor 3 can have.
//!
//! Floor 3 depends only on the outline below it and on the staircase. Many such pairs lead to the
//! same grids, so each grid is numbered, and what is known of it is kept by that number.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Patch;
use crate::{
    board::Board,
    compass::Heading,
    floor::Grid,
    footprint::{PackedRoom, RoomShape},
    stages::{hallways::Snake, smoothing, staircase},
};

/// The floors 3 above the grids that have been asked about.
#[derive(Debug, Default)]
pub struct UpperGrids {
    /// By their numbers.
    pub(super) patches: Vec<Patch>,
    numbers: FxHashMap<(Board, Board), u32>,
    /// For each staircase over each outline, a stretch of `reached`.
    staircases: Vec<Range<usize>>,
    by_outline: FxHashMap<(Board, PackedRoom), usize>,
    reached: Vec<u32>,
}

impl UpperGrids {
    /// A number for each staircase that `lower` can have, and perhaps a few more.
    pub(super) fn staircases(&mut self, lower: &Grid) -> Vec<usize> {
        let (outline, mut numbers) = (lower.built(), Vec::new());
        for towards in Heading::ALL {
            let keys =
                lower.rooms & lower.hallway.beside() & lower.rooms.shifted(towards.reverse());
            for key in keys.cells() {
                let stairs = PackedRoom { key, shape: RoomShape::pair(towards) };
                let known = self.by_outline.get(&(outline, stairs)).copied();
                numbers.push(known.unwrap_or_else(|| self.add(outline, stairs)));
            }
        }
        numbers
    }

    /// The numbers of the grids above the staircase with this `number`.
    pub(super) fn above(&self, number: usize) -> &[u32] {
        &self.reached[self.staircases[number].clone()]
    }

    fn add(&mut self, outline: Board, stairs: PackedRoom) -> usize {
        let (plot, first) = (staircase::upper_plot(outline, stairs), self.reached.len());
        let (starts, count) = staircase::upper_starts(&plot, staircase::landing(stairs));
        if count == 0 {
            self.reach(Grid::default());
        }
        for &start in &starts[..count as usize] {
            self.follow(Snake::new(plot, start));
        }
        self.staircases.push(first..self.reached.len());
        self.by_outline.insert((outline, stairs), self.staircases.len() - 1);
        self.staircases.len() - 1
    }

    /// After any segment, all of a snake's tries can fail.
    fn follow(&mut self, snake: Snake) {
        self.reach(smoothing::smooth(snake.finish()));
        for heading in Heading::ALL {
            let turn = snake.turns_to(heading, || false).then_some(heading);
            if let Some(longer) = snake.advance(turn) {
                self.follow(longer);
            }
        }
    }

    fn reach(&mut self, grid: Grid) {
        let patch = Patch::of(&grid);
        let number = *self.numbers.entry((patch.cells, patch.hidden)).or_insert_with(|| {
            self.patches.push(patch);
            self.patches.len() as u32 - 1
        });
        self.reached.push(number);
    }
}
