//! Hallways as a player sees them. Shapes that differ only in cut-off hallway look alike, and the
//! odds of one of them alone can be ten times too high.

use std::collections::BTreeMap;

use mansion_layout::{Board, Floor, Grid, Size};
use mansion_stats::Analysis;

/// The odds of all the shapes that look alike.
#[derive(Clone, Copy, Default)]
pub struct VisibleShape {
    /// That the floor looks like this.
    pub chance: f64,
    /// That it also has the secret room.
    pub with_secret: f64,
}

impl VisibleShape {
    /// That a floor which looks like this has the secret room.
    pub fn chance_if_seen(self) -> f64 {
        self.with_secret / self.chance
    }
}

/// The part of a hallway shape that can be walked to. On floor 3 that depends on the staircase,
/// which a shape leaves out, so all of it counts.
pub fn visible(floor: Floor, hallway: Board) -> Board {
    let mut grid = Grid::default();
    grid.hallway = hallway;
    if floor == Floor::Third { hallway } else { grid.hallway_from_entrance() }
}

/// Each [`visible`] hallway of `floor`, with its odds of a secret room of `size`.
pub fn visible_shapes(
    analysis: &Analysis,
    floor: Floor,
    size: Size,
) -> BTreeMap<Board, VisibleShape> {
    let mut visible_shapes = BTreeMap::<Board, VisibleShape>::new();
    for shape in analysis.shapes(floor) {
        let visible_shape = visible_shapes.entry(visible(floor, shape.hallway)).or_default();
        visible_shape.chance += shape.chance.probability();
        visible_shape.with_secret += shape.with_secret(size).probability();
    }
    visible_shapes
}

/// How many of the sampled mansions a `share` is, unless the figures are exact.
pub fn mansions(analysis: &Analysis, share: f64) -> Option<u64> {
    analysis.sample_size().map(|size| (share * size as f64).round() as u64)
}
