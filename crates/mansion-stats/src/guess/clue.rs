//! The unseen cell that would tell the most.

use mansion_layout::{Board, Cell, Floor};

use super::{Guess, Mark, Prize, tally::CellTally};

/// Anything smaller may come of rounding alone.
const NEGLIGIBLE: f64 = 1e-9;

/// A cell to go and look at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clue {
    /// Its floor.
    pub floor: Floor,
    /// The cell, on the unrotated grid.
    pub cell: Cell,
    /// What it tells of.
    pub prize: Prize,
    /// How much it is expected to tell of whether its floor has that prize: the mutual information.
    pub bits: f64,
    /// What it can turn out to be.
    pub outcomes: Vec<Outcome>,
}

/// One thing that the cell of a [`Clue`] can turn out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// What to draw then.
    pub mark: Mark,
    /// How likely that is.
    pub chance: f64,
    /// The chance of the prize on that floor then.
    pub prize_chance: f64,
}

impl Guess {
    /// The cell whose mark would tell the most about whether its floor has a lava room. Where no
    /// cell would tell anything of that, it is about a diamond block, and then any secret room.
    pub fn clue(&self) -> Option<Clue> {
        let best_for = |prize: Prize| {
            let mut best: Option<Clue> = None;
            for floor in Floor::ALL {
                for clue in Board::FULL.cells().map(|cell| self.clue_at(prize, floor, cell)) {
                    if clue.bits > best.as_ref().map_or(0.0, |best| best.bits) + NEGLIGIBLE {
                        best = Some(clue);
                    }
                }
            }
            best
        };
        Prize::ALL.into_iter().find_map(best_for)
    }

    fn clue_at(&self, prize: Prize, floor: Floor, cell: Cell) -> Clue {
        let tally = &self.totals.floors[floor.index()];
        let CellTally { hall, hallway, room, .. } = tally.cells[cell.index()];
        let mut closed = tally.weight;
        [hall, hallway, room].into_iter().for_each(|other| closed += other * -1.0);

        let sums = [
            (Mark::Hallway, hallway),
            (Mark::Hall, hall),
            (Mark::Room, room),
            (Mark::Closed, closed),
        ];
        let (mut outcomes, mut bits) = (Vec::new(), entropy(tally.weight.chance_of(prize)));
        for (mark, sum) in sums {
            let chance = sum.all() / tally.weight.all();
            if chance > NEGLIGIBLE {
                let prize_chance = sum.chance_of(prize);
                outcomes.push(Outcome { mark, chance, prize_chance });
                bits -= chance * entropy(prize_chance);
            }
        }
        let is_unseen = matches!(self.mark(floor, cell), Mark::Unseen | Mark::Other);
        let bits = if is_unseen && outcomes.len() > 1 { bits } else { 0.0 };
        Clue { floor, cell, prize, bits, outcomes }
    }
}

/// The doubt, in bits, about something that has this chance.
fn entropy(chance: f64) -> f64 {
    [chance, 1.0 - chance].iter().filter(|&&side| side > 0.0).map(|side| -side * side.log2()).sum()
}
