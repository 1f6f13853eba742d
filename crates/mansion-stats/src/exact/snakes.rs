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

/// Outcomes with their chances, in a fixed order so that sums round alike on every run.
pub(crate) type Outcomes<T> = BTreeMap<T, f64>;

/// The grids of floors 1 and 2.
pub(crate) fn lower_grids() -> Outcomes<Grid> {
    let plots =
        LOWER_SNAKES.into_iter().fold(Outcomes::from([(LOWER_START, 1.0)]), |plots, start| {
            after_snake(plots.into_iter().map(|(plot, chance)| (plot, start, chance)))
        });
    smoothed(plots)
}

/// The grids of floor 3 above `stairs`. There is none if the landing leads nowhere.
pub(super) fn upper_grids(outline: Board, stairs: PackedRoom) -> Outcomes<Grid> {
    let plot = staircase::upper_plot(outline, stairs);
    let (starts, count) = staircase::upper_starts(&plot, staircase::landing(stairs));
    let starts = starts.into_iter().take(count as usize);
    smoothed(after_snake(starts.map(|start| (plot, start, 1.0 / f64::from(count)))))
}

fn smoothed(plots: Outcomes<Plot>) -> Outcomes<Grid> {
    let mut grids = Outcomes::new();
    for (plot, chance) in plots {
        *grids.entry(smoothing::smooth(plot)).or_default() += chance;
    }
    grids
}

fn after_snake(starts: impl Iterator<Item = (Plot, Start, f64)>) -> Outcomes<Plot> {
    let mut snakes: Vec<_> = starts.map(|(plot, start, p)| (Snake::new(plot, start), p)).collect();
    let mut plots = Outcomes::new();
    while let Some((snake, chance)) = snakes.pop() {
        for (turn, turn_chance) in turns(&snake) {
            match snake.advance(turn) {
                Some(longer) => snakes.push((longer, chance * turn_chance)),
                None => *plots.entry(snake.finish()).or_default() += chance * turn_chance,
            }
        }
    }
    plots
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
