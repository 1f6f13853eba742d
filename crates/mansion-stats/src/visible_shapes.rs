//! Hallways as a player sees them. Shapes that differ only in cut-off hallway look alike, and the
//! odds of one of them alone can be ten times too high.

use std::collections::BTreeMap;

use mansion_layout::{Board, Floor, Grid, Size};

use crate::{analysis::Analysis, chance::Chance};

/// All the hallway shapes of a floor that look alike, with their odds of one size of secret room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct VisibleShape {
    /// The hallway that [can be walked to](Self::hallway_of).
    pub hallway: Board,
    /// That the floor looks like this.
    pub chance: Chance,
    /// That it also has the secret room.
    pub with_secret: Chance,
}

impl VisibleShape {
    /// The part of a hallway shape that can be walked to. On floor 3 that depends on the staircase,
    /// which a shape leaves out, so all of it counts.
    pub fn hallway_of(floor: Floor, shape: Board) -> Board {
        let mut grid = Grid::default();
        grid.hallway = shape;
        if floor == Floor::Third { shape } else { grid.hallway_from_entrance() }
    }

    /// That a floor which looks like this has the secret room.
    pub fn chance_if_seen(self) -> f64 {
        self.with_secret.probability() / self.chance.probability()
    }
}

impl Analysis {
    /// The looks of `floor` that occur with a secret room of `size`, most often first.
    pub fn visible_shapes(&self, floor: Floor, size: Size) -> Vec<VisibleShape> {
        let mut by_look = BTreeMap::<Board, VisibleShape>::new();
        for shape in self.shapes(floor) {
            let hallway = VisibleShape::hallway_of(floor, shape.hallway);
            let (chance, with_secret) = (shape.chance, shape.with_secret(size));
            (by_look.entry(hallway))
                .and_modify(|look| look.chance = look.chance.or(chance))
                .and_modify(|look| look.with_secret = look.with_secret.or(with_secret))
                .or_insert(VisibleShape { hallway, chance, with_secret });
        }
        crate::analysis::commonest_first(by_look.into_values(), |look| look.with_secret)
    }
}
