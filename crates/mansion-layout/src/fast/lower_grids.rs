//! The four snakes of floors 1 and 2 as a state machine: a look-up for every two draws.
//!
//! The snakes always start alike, and can end in only 576 grids. So every way that they can go is
//! followed once, at start-up. A state stands for all that has been laid so far, and each two-bit
//! draw leads to another state, until a final one names the grid.

use std::{array, cell::Cell, sync::LazyLock};

use mansion_base::random::JavaRandom;
use rustc_hash::FxHashMap;

use crate::{
    compass::Heading,
    floor::Grid,
    stages::{
        draws::{Draws, JAVA_HEADINGS},
        hallways::{LOWER_SNAKES, LOWER_START, Plot, Snake},
        pipeline, smoothing,
    },
};

/// A state's number. Those that go on count up from 0, and final ones down from the largest.
///
/// The table takes two draws at a time, and a [`Walk`] a whole round of them, but the snakes may
/// end after any. So each grid has a final state for each number of draws too many, by which the
/// stream must then step back.
type State = u16;
/// The draws of a round.
const ROUND: usize = 16;
/// The bits of a draw. Java takes a heading from a step's top two bits, and a coin from the first
/// of them, so the machine can step before it knows which it needs.
const DRAW_BITS: u32 = 2;
/// The state that follows each draw.
type Moves = [State; 1 << DRAW_BITS];

/// One of the 576 grids of floors 1 and 2.
pub struct LowerGrid {
    grid: Grid,
    number: u16,
    room_cells: u8,
}

impl LowerGrid {
    /// All of them, by their numbers.
    pub fn all() -> &'static [Self] {
        &LowerGrids::shared().grids
    }

    /// Its cells.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its place in [`all`](Self::all).
    #[inline]
    pub fn number(&self) -> usize {
        self.number.into()
    }

    #[inline]
    pub(super) fn room_cells(&self) -> usize {
        self.room_cells.into()
    }
}

/// One mansion's way through the machine.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    state: State,
    random: JavaRandom,
}

pub(super) struct LowerGrids {
    /// By state and two draws. Any state is a valid place in it.
    moves: Box<[State; Self::MOVES]>,
    states: usize,
    start: State,
    pub(super) grids: Vec<LowerGrid>,
    by_grid: FxHashMap<Grid, State>,
}

impl LowerGrids {
    const MOVES: usize = 1 << (State::BITS + 2 * DRAW_BITS);

    pub(super) fn shared() -> &'static Self {
        static SHARED: LazyLock<LowerGrids> = LazyLock::new(LowerGrids::new);
        &SHARED
    }

    /// Follows every way that the snakes can go.
    fn new() -> Self {
        let mut builder = Builder::default();
        let start = builder.before_snake(0, LOWER_START);
        assert!(builder.moves.len() + ROUND * builder.grids.len() <= State::MAX.into());
        let lower_grid = |(number, &grid): (u16, &Grid)| LowerGrid {
            grid,
            number,
            room_cells: grid.rooms.len() as u8,
        };
        let grids = (0..).zip(&builder.grids).map(lower_grid).collect();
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
        let finals =
            moves.as_chunks_mut::<{ 1 << (2 * DRAW_BITS) }>().0.iter_mut().zip(0..=State::MAX);
        finals
            .rev()
            .take(ROUND * builder.grids.len())
            .for_each(|(next, state)| next.fill(state - 2));
        let moves = moves.try_into().expect("the length is right");
        Self { moves, states, start, grids, by_grid: builder.by_grid }
    }

    #[inline(always)]
    pub(super) fn draw(&self, random: &mut JavaRandom) -> &LowerGrid {
        let mut walk = self.start(*random);
        while self.goes_on(&walk) {
            self.step(&mut walk);
        }
        let lower;
        (lower, *random) = self.end(walk);
        lower
    }

    /// A walk that is about to draw from `random`.
    #[inline(always)]
    pub(super) fn start(&self, random: JavaRandom) -> Walk {
        Walk { state: self.start, random }
    }

    /// Takes all `walks` to their ends, in rounds over those that are still `open`. Each look-up
    /// waits for the one before it, so a few walks go abreast.
    pub(super) fn finish_all(&self, walks: &mut [Walk], open: &mut Vec<u32>) {
        const ABREAST: usize = 4;
        open.clear();
        open.extend(0..walks.len() as u32);
        while !open.is_empty() {
            let (places, mut kept) = (Cell::from_mut(&mut open[..]).as_slice_of_cells(), 0);
            // Every place is written, so that there is no branch to mispredict.
            let mut keep = |place, goes_on| {
                places[kept].set(place);
                kept += usize::from(goes_on);
            };
            let (several, rest) = places.as_chunks::<ABREAST>();
            several.iter().for_each(|places| self.round(walks, places, &mut keep));
            rest.iter().for_each(|place| self.round(walks, array::from_ref(place), &mut keep));
            open.truncate(kept);
        }
    }

    #[inline(always)]
    fn round<const N: usize>(
        &self,
        walks: &mut [Walk],
        places: &[Cell<u32>; N],
        keep: &mut impl FnMut(u32, bool),
    ) {
        let places = places.each_ref().map(Cell::get);
        let mut abreast = places.map(|place| walks[place as usize]);
        for _ in 0..ROUND / 2 {
            abreast.iter_mut().for_each(|walk| self.step(walk));
        }
        for (place, walk) in places.into_iter().zip(abreast) {
            walks[place as usize] = walk;
            keep(place, self.goes_on(&walk));
        }
    }

    #[inline(always)]
    fn goes_on(&self, walk: &Walk) -> bool {
        usize::from(walk.state) < self.states
    }

    #[inline(always)]
    fn step(&self, Walk { state, random }: &mut Walk) {
        let halfway = random.shift_in(usize::from(*state), DRAW_BITS);
        *state = self.moves[random.shift_in(halfway, DRAW_BITS)];
    }

    /// The grid of a walk that has ended, and the stream just after it.
    #[inline(always)]
    pub(super) fn end(&self, Walk { state, mut random }: Walk) -> (&LowerGrid, JavaRandom) {
        let end = usize::from(State::MAX - state);
        random.take_back(end % ROUND);
        (&self.grids[end / ROUND], random)
    }

    /// The same from any stream, by running the snakes.
    pub(super) fn draw_plainly(&self, random: &mut impl Draws) -> &LowerGrid {
        let state = self.by_grid[&pipeline::lower_grid(random, &mut ())];
        &self.grids[usize::from(State::MAX - state) / ROUND]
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
                State::MAX - (ROUND * (self.grids.len() - 1)) as State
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
