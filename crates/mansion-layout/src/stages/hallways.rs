//! Step 1: snakes lay the hallways, and rooms fill their flanks.

use mansion_base::random::JavaRandom;

use super::observer::{Observer, Step};
use crate::{
    board::{Board, Cell},
    compass::{Heading, Rotation},
    floor::Grid,
};

/// A floor whose cells are still being assigned. A cell that is neither built nor vacant is barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Plot {
    /// What is built so far.
    pub grid: Grid,
    /// The cells that may still be built on.
    pub vacant: Board,
}

/// Floors 1 and 2 before any snake has run.
pub const LOWER_START: Plot = {
    #[rustfmt::skip]
    let picture = [
        "........#",
        "......#.#",
        "......rEE",
        "......rEE",
        "......#.#",
        "........#",
        ".........",
    ];
    let grid = Grid {
        hallway: Board::marked(picture, b'#'),
        rooms: Board::marked(picture, b'r'),
        hall: Board::marked(picture, b'E'),
    };
    Plot { grid, vacant: Board::marked(picture, b'.') }
};

/// Where a snake starts, and how many segments it may lay.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub(crate) cell: Cell,
    pub(crate) heading: Heading,
    pub(crate) budget: u8,
}

/// The snakes of floors 1 and 2, in the order in which they run.
pub const LOWER_SNAKES: [Start; 4] = [
    Start { cell: Cell::at(7, 0), heading: Heading::West, budget: 6 },
    Start { cell: Cell::at(7, 5), heading: Heading::West, budget: 6 },
    Start { cell: Cell::at(5, 1), heading: Heading::West, budget: 3 },
    Start { cell: Cell::at(5, 4), heading: Heading::West, budget: 3 },
];

/// The headings that a draw below 4 stands for.
const DRAWN: [Heading; 4] = [Heading::South, Heading::West, Heading::North, Heading::East];

/// Two cells of hallway, and the cells around them that the rules look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Segment {
    tail: Board,
    head: Board,
    flanks: Board,
    /// For each draw, the cells that the next segment would take, and the first of them.
    /// A turn back, or off the grid, asks for this segment's own tail, which is never vacant.
    turns: [Board; 4],
    turn_cells: [Cell; 4],
    /// The draw that must also win a coin: east, unless that is the way back.
    tossed_draw: u8,
}

impl Segment {
    const fn new(cell: Cell, heading: Heading) -> Self {
        let left = heading.turned(Rotation::Counterclockwise90);
        let right = heading.turned(Rotation::Clockwise90);
        let (tail, head) = (cell.board(), cell.board().shifted(heading));
        let body = tail.with(head);
        let flanks = (body.shifted(left).with(body.shifted(right)))
            .with(tail.shifted(left).shifted(left))
            .with(tail.shifted(right).shifted(right))
            .with(head.shifted(heading));
        let (turns, turn_cells) = ([tail; 4], [cell; 4]);
        let mut segment = Self { tail, head, flanks, turns, turn_cells, tossed_draw: u8::MAX };
        let mut draw = 0;
        while draw < DRAWN.len() {
            let turn = DRAWN[draw];
            let (near, far) = (head.shifted(turn), head.shifted(turn).shifted(turn));
            if turn as u8 != heading.reverse() as u8 {
                if matches!(turn, Heading::East) {
                    segment.tossed_draw = draw as u8;
                }
                if let (Some(first), false) = (near.first(), far.is_empty()) {
                    segment.turns[draw] = near.with(far);
                    segment.turn_cells[draw] = first;
                }
            }
            draw += 1;
        }
        segment
    }

    #[inline]
    fn at(cell: Cell, heading: Heading) -> &'static Self {
        static ALL: [Segment; 4 * Board::CELLS] = {
            let mut all = [Segment::new(Cell(0), Heading::North); 4 * Board::CELLS];
            let mut index = 0;
            while index < all.len() {
                all[index] = Segment::new(Cell(index as u8 / 4), Heading::ALL[index % 4]);
                index += 1;
            }
            all
        };
        &ALL[4 * cell.index() + heading as usize]
    }
}

/// A snake that has just laid a segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Snake {
    plot: Plot,
    segment: &'static Segment,
    /// The flanks of all its segments, which are filled only when it ends.
    flanks: Board,
    segments_left: u8,
}

/// How far a snake is in looking for its next heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Steering {
    tries_left: u8,
    tossing: bool,
}

impl Steering {
    /// Before the first try.
    pub const START: Self = Self { tries_left: 8, tossing: false };
}

/// A turn that a snake has found open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(u8);

/// What one draw does to a snake's steering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Steer {
    /// It needs another draw.
    Undecided(Steering),
    /// It takes this turn, or has run out of tries.
    Decided(Option<Turn>),
}

impl Snake {
    /// How many values a steering draw has. A coin is the upper half of them.
    pub const DRAWS: u32 = 4;

    /// Lays the first segment.
    #[inline]
    pub fn new(plot: Plot, start: Start) -> Self {
        let segment = Segment::at(start.cell, start.heading);
        let mut snake = Self { plot, segment, flanks: Board::EMPTY, segments_left: start.budget };
        // Only a first segment can start on a room, or have its head blocked. The snake then goes
        // on from that head all the same, which is how hallway gets cut off.
        snake.plot.grid.rooms -= segment.tail;
        snake.lay(segment, segment.tail | (segment.head & plot.vacant));
        snake
    }

    #[inline]
    fn lay(&mut self, segment: &'static Segment, cells: Board) {
        self.plot.grid.hallway |= cells;
        self.plot.vacant -= cells;
        self.flanks |= segment.flanks;
        self.segment = segment;
        self.segments_left -= 1;
    }

    /// Spends one draw on finding the next heading. Even the last segment looks for one.
    #[inline]
    pub fn steer(&self, steering: Steering, draw: u32) -> Steer {
        let Steering { tries_left, tossing } = steering;
        let tossed = self.segment.tossed_draw;
        let wanted = match tossing {
            true => (draw < Self::DRAWS / 2).then_some(tossed),
            false if draw as u8 == tossed => {
                return Steer::Undecided(Steering { tries_left, tossing: true });
            }
            false => Some(draw as u8),
        };
        let is_open = |&turn: &u8| self.plot.vacant.covers(self.segment.turns[turn as usize % 4]);
        match wanted.filter(is_open) {
            None if tries_left > 1 => {
                Steer::Undecided(Steering { tries_left: tries_left - 1, tossing: false })
            }
            turn => Steer::Decided(turn.map(Turn)),
        }
    }

    /// The snake one segment further on, or `None` if it ends here.
    #[inline]
    pub fn advance(mut self, turn: Option<Turn>) -> Option<Self> {
        let draw = turn.filter(|_| self.segments_left > 0)?.0 as usize % 4;
        let next = Segment::at(self.segment.turn_cells[draw], DRAWN[draw]);
        self.lay(next, self.segment.turns[draw]);
        Some(self)
    }

    /// Ends the snake and fills its flanks.
    #[inline]
    pub fn finish(mut self) -> Plot {
        self.plot.grid.rooms |= self.flanks & self.plot.vacant;
        self.plot.vacant -= self.flanks;
        self.plot
    }
}

/// Runs one snake from its start to its end.
#[inline(always)]
pub(crate) fn run_snake(
    plot: Plot,
    start: Start,
    random: &mut JavaRandom,
    observer: &mut impl Observer,
) -> Plot {
    let mut snake = Snake::new(plot, start);
    loop {
        observer.see(Step::SegmentLaid(snake.plot.grid));
        let mut steering = Steering::START;
        let turn = loop {
            match snake.steer(steering, random.below(Snake::DRAWS)) {
                Steer::Undecided(next) => steering = next,
                Steer::Decided(turn) => break turn,
            }
        };
        let Some(longer) = snake.advance(turn) else { break };
        snake = longer;
    }
    let plot = snake.finish();
    observer.see(Step::FlanksFilled(plot.grid));
    plot
}
