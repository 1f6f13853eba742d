//! The sums over all mansions that fit, cell by cell.

use mansion_layout::{Board, Cell, Floor, SketchedFloor};

use super::{Prize, layouts::Layout, rooms::PackingSum, weights::Lanes};

/// The sums over the mansions in which one cell is one thing or another.
#[derive(Clone, Copy, Default)]
pub(super) struct CellTally {
    pub(super) hall: Lanes,
    pub(super) hallway: Lanes,
    pub(super) room: Lanes,
    pub(super) prizes: [f64; Prize::COUNT],
}

/// The sums for one floor. Their lanes speak of that floor's prizes.
#[derive(Clone)]
pub(super) struct Tally {
    pub(super) weight: Lanes,
    pub(super) cells: [CellTally; Board::CELLS],
    pub(super) known: SketchedFloor,
}

impl Tally {
    fn new(floor: Floor) -> Self {
        let (hallway, hall, built) = (Board::FULL, Board::FULL, Board::EMPTY);
        let known = SketchedFloor { floor, hallway, hall, built };
        Self { weight: Lanes::default(), cells: [CellTally::default(); _], known }
    }

    /// Enters the mansions that have `layout`, but for their rooms.
    pub(super) fn add_layout(&mut self, layout: &Layout, weight: Lanes) {
        self.weight += weight;
        layout.grid.hall.cells().for_each(|cell| self.cells[cell.index()].hall += weight);
        layout.open.cells().for_each(|cell| self.cells[cell.index()].hallway += weight);
        self.allow(layout.open, layout.grid.hall, layout.grid.built());
    }

    /// Enters some of a floor's rooms. `rest` is the sum over everything else.
    pub(super) fn add_rooms(&mut self, sum: &PackingSum, rest: Lanes) {
        for room in &sum.rooms {
            for cell in room.cells.cells() {
                let cell = &mut self.cells[cell.index()];
                cell.room += room.entered * rest;
                cell.add_prizes(room.prizes, rest.all());
            }
        }
    }

    fn add(&mut self, other: &Self, factor: f64) {
        self.weight += other.weight * factor;
        for (cell, more) in self.cells.iter_mut().zip(&other.cells) {
            cell.hall += more.hall * factor;
            cell.hallway += more.hallway * factor;
            cell.room += more.room * factor;
            cell.add_prizes(more.prizes, factor);
        }
        self.allow(other.known.hallway, other.known.hall, other.known.built);
    }

    fn allow(&mut self, hallway: Board, hall: Board, built: Board) {
        self.known.hallway &= hallway;
        self.known.hall &= hall;
        self.known.built |= built;
    }

    pub(super) fn covers(&self, prize: Prize, cell: Cell) -> f64 {
        (self.cells[cell.index()].prizes[prize as usize] / self.weight.all()).clamp(0.0, 1.0)
    }
}

impl CellTally {
    fn add_prizes(&mut self, prizes: [f64; Prize::COUNT], factor: f64) {
        self.prizes.iter_mut().zip(prizes).for_each(|(total, more)| *total += more * factor);
    }
}

/// The sums for whole mansions.
#[derive(Clone)]
pub(super) struct Totals {
    /// Its lanes speak of the prizes on any floor.
    pub(super) weight: Lanes,
    pub(super) floors: [Tally; 3],
}

impl Default for Totals {
    fn default() -> Self {
        Self { weight: Lanes::default(), floors: Floor::ALL.map(Tally::new) }
    }
}

impl Totals {
    pub(super) fn add(&mut self, other: &Self, factor: f64) {
        self.weight += other.weight * factor;
        self.floors.iter_mut().zip(&other.floors).for_each(|(tally, more)| tally.add(more, factor));
    }

    pub(super) fn has(&self, prize: Prize, floor: Option<Floor>) -> f64 {
        floor.map_or(self.weight, |floor| self.floors[floor.index()].weight).chance_of(prize)
    }
}
