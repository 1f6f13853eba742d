//! The four snakes of floors 1 and 2 as a state machine: a look-up for every two draws.
//!
//! The snakes always start alike, and can end in only 576 grids. So every way that they can go is
//! followed once, at start-up. A state stands for all that has been laid so far, and each two-bit
//! draw leads to another state, until a final one names the grid.

use mansion_base::random::JavaRandom;
use rustc_hash::FxHashMap;

use super::{bounds::RoomBounds, prepared_grid::PreparedGrid};
use crate::{
    compass::Heading,
    floor::Grid,
    stages::{
        draws::JAVA_HEADINGS,
        hallways::{LOWER_SNAKES, LOWER_START, Plot, Snake},
        smoothing,
    },
};

/// A state's number. Those that go on count up from 0, and final ones down from the largest.
///
/// The table takes two draws at a time, but the snakes may end after the first of the two. So each
/// grid has two final states, side by side. The higher says that both draws were used. The lower
/// says that the second was one too many, and the stream must step back to give it to the packing.
type State = u16;
/// The bits of a draw. Java takes a heading from a step's top two bits, and a coin from the first
/// of them, so the machine can step before it knows which it needs.
const DRAW_BITS: u32 = 2;
/// The state that follows each draw.
type Moves = [State; 1 << DRAW_BITS];

/// One of the 576 grids of floors 1 and 2, ready to be packed.
pub(super) struct LowerGrid {
    pub(super) prepared: PreparedGrid,
    /// What the grid alone says about the mansion's rooms.
    pub(super) bounds: RoomBounds,
}

pub(super) struct LowerGrids {
    /// By state and two draws. Any state is a valid place in it.
    moves: Box<[State; Self::MOVES]>,
    states: usize,
    start: State,
    grids: Vec<LowerGrid>,
}

impl LowerGrids {
    const MOVES: usize = 1 << (State::BITS + 2 * DRAW_BITS);

    /// Follows every way that the snakes can go.
    pub(super) fn new(prepare: impl Fn(Grid) -> LowerGrid) -> Self {
        let mut builder = Builder::default();
        let start = builder.before_snake(0, LOWER_START);
        assert!(builder.moves.len() + 2 * builder.grids.len() <= State::MAX.into());
        let grids = builder.grids.into_iter().map(prepare).collect();
        let mut moves = vec![0; Self::MOVES];
        let states = builder.moves.len();
        for (pair, &halfway) in moves.as_chunks_mut().0.iter_mut().zip(builder.moves.as_flattened())
        {
            *pair = builder
                .moves
                .get(usize::from(halfway))
                .copied()
                .unwrap_or_else(|| [halfway - 1; _]);
        }
        Self { moves: moves.try_into().expect("the length is right"), states, start, grids }
    }

    #[inline(always)]
    pub(super) fn draw(&self, random: &mut JavaRandom) -> &LowerGrid {
        let mut state = usize::from(self.start);
        while state < self.states {
            let halfway = random.shift_in(state, DRAW_BITS);
            state = self.moves[random.shift_in(halfway, DRAW_BITS)].into();
        }
        let end = usize::from(State::MAX) - state;
        random.step_back_if(end % 2 == 1);
        &self.grids[end / 2]
    }
}

/// Builds the machine from its end, so that states with the same future become one.
#[derive(Default)]
struct Builder {
    moves: Vec<Moves>,
    grids: Vec<Grid>,
    by_moves: FxHashMap<Moves, State>,
    by_grid: FxHashMap<Grid, State>,
    by_plot: FxHashMap<(usize, Plot), State>,
}

impl Builder {
    fn before_snake(&mut self, number: usize, plot: Plot) -> State {
        if let Some(&state) = self.by_plot.get(&(number, plot)) {
            return state;
        }
        let state = match LOWER_SNAKES.get(number) {
            Some(&start) => self.after_segment(number, Snake::new(plot, start)),
            None => *self.by_grid.entry(smoothing::smooth(plot)).or_insert_with_key(|&grid| {
                self.grids.push(grid);
                State::MAX - 2 * (self.grids.len() - 1) as State
            }),
        };
        self.by_plot.insert((number, plot), state);
        state
    }

    /// The state before the snake's first try. Its last try is built first, as each leads to the
    /// next when it fails.
    fn after_segment(&mut self, number: usize, snake: Snake) -> State {
        let turned = Heading::ALL.map(|heading| {
            let can_turn = snake.turns_to(heading, || false);
            can_turn.then(|| self.after_turn(number, snake, Some(heading)))
        });
        let mut next_try = self.after_turn(number, snake, None);
        for _ in 0..Snake::TRIES {
            let moves = JAVA_HEADINGS.map(|heading| {
                let after_coin = |coin| {
                    let turned =
                        turned[heading as usize].filter(|_| snake.turns_to(heading, || coin));
                    turned.unwrap_or(next_try)
                };
                match snake.tosses_for(heading) {
                    true => self.state([false, false, true, true].map(after_coin)),
                    false => after_coin(false),
                }
            });
            next_try = self.state(moves);
        }
        next_try
    }

    fn after_turn(&mut self, number: usize, snake: Snake, turn: Option<Heading>) -> State {
        match snake.advance(turn) {
            Some(longer) => self.after_segment(number, longer),
            None => self.before_snake(number + 1, snake.finish()),
        }
    }

    fn state(&mut self, moves: Moves) -> State {
        *self.by_moves.entry(moves).or_insert_with(|| {
            self.moves.push(moves);
            (self.moves.len() - 1) as State
        })
    }
}
