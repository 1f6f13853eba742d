//! Every way that the snakes can go, with its chance.

use std::collections::BTreeMap;

use mansion_layout::{
    Board, Grid, Heading,
    internals::{
        PackedRoom,
        hallways::{LOWER_SNAKES, LOWER_START, Plot, Snake, Start},
        smoothing, staircase,
    },
};
use rustc_hash::FxHashMap;

/// Outcomes with their chances, in a fixed order so that sums round alike on every run.
pub(crate) type Outcomes<T> = BTreeMap<T, f64>;

/// What floor 3 depends on: the outline below, and the staircase.
pub(crate) type UpperBase = (Board, PackedRoom);

/// The grids of floors 1 and 2.
pub(crate) fn lower_grids() -> Outcomes<Grid> {
    let (mut snakes, mut plots) = (Snakes::default(), Outcomes::from([(LOWER_START, 1.0)]));
    for start in LOWER_SNAKES {
        plots = snakes.run(plots.into_iter().map(|(plot, chance)| (plot, start, chance)));
    }
    smoothed(plots)
}

/// Runs snakes, and remembers how they turn.
#[derive(Default)]
pub(crate) struct Snakes {
    /// All tries are alike, so what each draw of the first leads to settles the chances.
    turns: FxHashMap<[[bool; 2]; 4], Outcomes<Option<Heading>>>,
}

impl Snakes {
    /// The grids of floor 3. There is none if the landing leads nowhere.
    pub(crate) fn upper_grids(&mut self, (outline, stairs): UpperBase) -> Outcomes<Grid> {
        let plot = staircase::upper_plot(outline, stairs);
        let (starts, count) = staircase::upper_starts(&plot, staircase::landing(stairs));
        let starts = starts.into_iter().take(count as usize);
        smoothed(self.run(starts.map(|start| (plot, start, 1.0 / f64::from(count)))))
    }

    fn run(&mut self, starts: impl Iterator<Item = (Plot, Start, f64)>) -> Outcomes<Plot> {
        let start = |(plot, start, chance)| (Snake::new(plot, start), chance);
        let mut snakes: Vec<_> = starts.map(start).collect();
        let mut plots = Outcomes::new();
        while let Some((snake, chance)) = snakes.pop() {
            let first_try =
                Heading::ALL.map(|it| [false, true].map(|coin| snake.turns_to(it, || coin)));
            for (&turn, turn_chance) in
                &*self.turns.entry(first_try).or_insert_with(|| turns(&snake))
            {
                match snake.advance(turn) {
                    Some(longer) => snakes.push((longer, chance * turn_chance)),
                    None => *plots.entry(snake.finish()).or_default() += chance * turn_chance,
                }
            }
        }
        plots
    }
}

fn smoothed(plots: Outcomes<Plot>) -> Outcomes<Grid> {
    let mut grids = Outcomes::new();
    for (plot, chance) in plots {
        *grids.entry(smoothing::smooth(plot)).or_default() += chance;
    }
    grids
}

/// The turns that the snake can take, and its end when every try fails.
fn turns(snake: &Snake) -> Outcomes<Option<Heading>> {
    let (mut turns, mut undecided) = (Outcomes::new(), 1.0);
    for _ in 0..Snake::TRIES {
        let each_draw = undecided / (2 * Heading::ALL.len()) as f64;
        for heading in Heading::ALL {
            for coin in [false, true] {
                if snake.turns_to(heading, || coin) {
                    *turns.entry(Some(heading)).or_default() += each_draw;
                    undecided -= each_draw;
                }
            }
        }
    }
    turns.insert(None, undecided);
    turns
}
