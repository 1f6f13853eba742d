//! The best places to dig, without the seed.

use std::cmp::Reverse;

use mansion_layout::{Board, Cell, Floor};

use super::{Guess, Prize};

/// Chances that differ by less are equal but for rounding.
const TIE: f64 = 1e-9;

/// A cell worth digging into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DigSpot {
    /// Its floor. Floor 1 stands for floor 2 as well, if [they are alike](Guess::floors_are_alike).
    pub floor: Floor,
    /// The cell, on the unrotated grid.
    pub cell: Cell,
    /// That the prize covers this cell.
    pub chance: f64,
}

impl Guess {
    /// Whether floors 1 and 2 have the same chances in every cell, and are drawn in the same place.
    pub fn floors_are_alike(&self) -> bool {
        let is_alike = |cell| {
            let gap = |prize| {
                self.covers(prize, Floor::First, cell) - self.covers(prize, Floor::Second, cell)
            };
            Prize::ALL.into_iter().all(|prize| gap(prize).abs() < TIE)
                && self.mark(Floor::First, cell).is_dug() == self.mark(Floor::Second, cell).is_dug()
                && self.alignment.spot(Floor::First, cell)
                    == self.alignment.spot(Floor::Second, cell)
        };
        Board::FULL.cells().all(is_alike)
    }

    /// The floors that have chances of their own.
    pub fn distinct_floors(&self) -> &'static [Floor] {
        if self.floors_are_alike() { &[Floor::First, Floor::Third] } else { &Floor::ALL }
    }

    /// The likeliest places for `prize` that have not been dug into, best first. A cell next to a
    /// better one is left out, as it is often the same room.
    pub fn places(&self, prize: Prize) -> Vec<DigSpot> {
        let mut ranked = Vec::new();
        for &floor in self.distinct_floors() {
            for cell in Board::FULL.cells().filter(|&cell| !self.mark(floor, cell).is_dug()) {
                let chance = self.covers(prize, floor, cell);
                ranked.extend((chance > 0.0).then_some(DigSpot { floor, cell, chance }));
            }
        }
        // Of cells that tie, the one nearest to the hallway comes first.
        ranked.sort_by_cached_key(|place| {
            let hallway = self.known(place.floor).hallway.cells();
            let distance = hallway.map(|from| apart(from, place.cell)).map(|(x, y)| x + y).min();
            (Reverse((place.chance / TIE).round() as u64), distance.unwrap_or(u8::MAX))
        });

        let mut places: Vec<DigSpot> = Vec::new();
        for place in ranked {
            let is_next_to = |better: &DigSpot| {
                better.floor == place.floor
                    && matches!(apart(better.cell, place.cell), (0..=1, 0..=1))
            };
            if !places.iter().any(is_next_to) {
                places.push(place);
            }
        }
        places
    }
}

/// How many columns and rows lie from one cell to the other.
fn apart(one: Cell, other: Cell) -> (u8, u8) {
    (one.col().abs_diff(other.col()), one.row().abs_diff(other.row()))
}
