//! Step 1: snakes lay the hallways, and rooms fill their flanks.

use super::{
    draws::Draws,
    observer::{Observer, Step},
};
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
    /// The first cell of its first segment.
    pub cell: Cell,
    /// The way that it sets out.
    pub heading: Heading,
    /// The most segments that it lays.
    pub budget: u8,
}

/// The snakes of floors 1 and 2, in the order in which they run.
pub const LOWER_SNAKES: [Start; 4] = [
    Start { cell: Cell::at(7, 0), heading: Heading::West, budget: 6 },
    Start { cell: Cell::at(7, 5), heading: Heading::West, budget: 6 },
    Start { cell: Cell::at(5, 1), heading: Heading::West, budget: 3 },
    Start { cell: Cell::at(5, 4), heading: Heading::West, budget: 3 },
];

/// Two cells of hallway, and the cells around them that the rules look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Segment {
    tail: Board,
    head: Board,
    flanks: Board,
    /// For each heading, the cells that the next segment would take, and the first of them.
    /// A turn back, or off the grid, asks for this segment's own tail, which is never vacant.
    turns: [Board; 4],
    turn_cells: [Cell; 4],
    /// Whether east is the way back.
    heads_west: bool,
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
        let heads_west = matches!(heading, Heading::West);
        let mut segment = Self { tail, head, flanks, turns, turn_cells, heads_west };
        let mut index = 0;
        while index < Heading::ALL.len() {
            let turn = Heading::ALL[index];
            let (near, far) = (head.shifted(turn), head.shifted(turn).shifted(turn));
            let turns_back = turn as u8 == heading.reverse() as u8;
            if let (Some(first), false) = (near.first(), far.is_empty() || turns_back) {
                segment.turns[index] = near.with(far);
                segment.turn_cells[index] = first;
            }
            index += 1;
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

impl Snake {
    /// How many headings it tries after each segment, even the last, before it gives up.
    pub const TRIES: u8 = 8;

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

    /// Whether a try at `heading` must also win a coin: east must, unless it is the way back.
    #[inline]
    pub fn tosses_for(&self, heading: Heading) -> bool {
        heading == Heading::East && !self.segment.heads_west
    }

    /// Whether a try at `heading` succeeds. `coin` is drawn only if the snake tosses for it.
    #[inline(always)]
    pub fn turns_to(&self, heading: Heading, coin: impl FnOnce() -> bool) -> bool {
        let loses_toss = self.tosses_for(heading) && coin();
        !loses_toss && self.plot.vacant.covers(self.segment.turns[heading as usize])
    }

    /// The snake one segment further on, after the `turn` that succeeded if any did, or `None` if
    /// it ends here.
    #[inline]
    pub fn advance(mut self, turn: Option<Heading>) -> Option<Self> {
        let turn = turn.filter(|_| self.segments_left > 0)?;
        let next = Segment::at(self.segment.turn_cells[turn as usize], turn);
        self.lay(next, self.segment.turns[turn as usize]);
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
    random: &mut impl Draws,
    observer: &mut impl Observer,
) -> Plot {
    let mut snake = Snake::new(plot, start);
    loop {
        observer.see(Step::SegmentLaid(snake.plot.grid));
        let turn = (0..Snake::TRIES).find_map(|_| {
            let heading = random.heading();
            snake.turns_to(heading, || random.coin()).then_some(heading)
        });
        let Some(longer) = snake.advance(turn) else { break };
        snake = longer;
    }
    let plot = snake.finish();
    observer.see(Step::FlanksFilled(plot.grid));
    plot
}
