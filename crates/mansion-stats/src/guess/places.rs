//! The best places to dig, without the seed.

use mansion_layout::{Board, CELL_PITCH, Cell, Floor, Heading};

use super::{Guess, Prize};

/// A cell worth digging into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DigSpot {
    /// Floor 3, or floor 1, which stands for floor 2 as well: their chances are the same.
    pub floor: Floor,
    /// The cell, on the unrotated grid.
    pub cell: Cell,
    /// That the prize covers this cell.
    pub chance: f64,
    /// Blocks from the middle of the front door to the cell's middle, facing inwards.
    pub ahead: i32,
    /// Blocks to the left of that line; negative to the right.
    pub left: i32,
    /// The nearest known hallway in a straight line, if there is any.
    pub approach: Option<Approach>,
}

/// A straight way from the hallway to a [`DigSpot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Approach {
    /// The hallway cell to stand in the middle of.
    pub from: Cell,
    /// The way to go, on the unrotated grid.
    pub heading: Heading,
    /// Blocks to the wall of the place's cell.
    pub blocks: i32,
}

fn approach(cell: Cell, hallway: Board) -> Option<Approach> {
    let along = |away: Heading| {
        let line = std::iter::successors(Some(cell), |cell| cell.neighbour(away));
        let (steps, from) = (0..).zip(line).find(|&(_, cell)| hallway.contains(cell))?;
        Some(Approach {
            from,
            heading: away.reverse(),
            blocks: CELL_PITCH * steps - CELL_PITCH / 2,
        })
    };
    Heading::ALL.into_iter().filter_map(along).min_by_key(|approach| approach.blocks)
}

impl Guess {
    /// The likeliest places for `prize`, best first. A cell next to a better one is left out, as
    /// it is often the same room.
    pub fn places(&self, prize: Prize) -> Vec<DigSpot> {
        let place = |floor: Floor, cell: Cell| {
            let (ahead, left) = cell.from_front_door();
            let approach = approach(cell, self.hallway).filter(|_| floor != Floor::Third);
            DigSpot { floor, cell, chance: self.covers(prize, floor, cell), ahead, left, approach }
        };
        let on_floor = |floor| Board::FULL.cells().map(move |cell| place(floor, cell));
        let all = [Floor::First, Floor::Third].into_iter().flat_map(on_floor);
        let mut ranked: Vec<DigSpot> = all.filter(|place| place.chance > 0.0).collect();
        // Of cells that tie but for rounding, the one with the shortest dig comes first.
        let rank = |place: &DigSpot| {
            let dig = place.approach.map_or(i32::MAX, |approach| approach.blocks);
            (std::cmp::Reverse((place.chance * 1e9).round() as u64), dig)
        };
        ranked.sort_by_key(rank);

        let mut places: Vec<DigSpot> = Vec::new();
        for place in ranked {
            let is_next_to = |better: &DigSpot| {
                let (a, b) = (better.cell, place.cell);
                better.floor == place.floor
                    && a.col().abs_diff(b.col()) <= 1
                    && a.row().abs_diff(b.row()) <= 1
            };
            if !places.iter().any(is_next_to) {
                places.push(place);
            }
        }
        places
    }
}
