//! What a player sees of real mansions, read off their rooms and doors. It shares no code with the
//! sums over sketches.

use mansion_layout::{Board, Cell, Edition, Floor, Generator, LandmarkKind, Mansion, Template};
use mansion_stats::{Prize, Sample};

pub const PRIZES: [Prize; 3] = [Prize::Lava, Prize::Diamond, Prize::Secret];

/// A mansion, for a player who has dug everywhere.
pub struct Explored {
    /// By floor and cell: `E`, `#`, `r`, `s`, `n`, or `L` for lava.
    cells: [[u8; Board::CELLS]; 3],
    /// By floor and prize.
    prizes: [[Board; 3]; 3],
    /// Whether some hallway of floor 1 is walled off.
    pub has_cut_off: bool,
}

/// The first `count` mansions of a sample.
pub fn explore(edition: Edition, count: u64) -> impl Iterator<Item = Explored> {
    let (sample, generator) =
        (Sample::new(11).in_edition(edition), Generator::new(edition.newest()));
    (0..count).map(move |index| Explored::new(&generator.generate(sample.layout_seed(index))))
}

impl Explored {
    fn new(mansion: &Mansion) -> Self {
        let open = Floor::ALL.map(|floor| mansion.open_hallway(floor));
        let has_cut_off = open[0] != mansion.grid(Floor::First).hallway;
        let mut explored = Self { cells: [[b'n'; _]; 3], prizes: Default::default(), has_cut_off };
        for floor in Floor::ALL {
            explored.fill(floor, mansion.grid(floor).hall, b'E');
            explored.fill(floor, open[floor.index()], b'#');
        }
        for room in mansion.rooms() {
            let (floor, is_lava) = (room.floor(), room.template() == Template::LAVA);
            if let Some(door) = room.door() {
                let can_enter = open[floor.index()].contains(door.hallway());
                explored.fill(floor, room.cells(), if can_enter { b'r' } else { b'n' });
                continue;
            }
            explored.fill(floor, room.cells(), if is_lava { b'L' } else { b's' });
            let mut landmarks = room.template().landmarks(mansion.version());
            let has_diamond = landmarks.any(|(kind, _)| kind == LandmarkKind::DiamondBlock);
            for (cells, has) in
                explored.prizes[floor.index()].iter_mut().zip([is_lava, has_diamond, true])
            {
                *cells |= if has { room.cells() } else { Board::EMPTY };
            }
        }
        explored
    }

    fn fill(&mut self, floor: Floor, cells: Board, mark: u8) {
        cells.cells().for_each(|cell| self.cells[floor.index()][cell.index()] = mark);
    }

    /// The cells of `floor` that `prize` covers.
    pub fn cells_of(&self, prize: Prize, floor: Floor) -> Board {
        self.prizes[floor.index()][PRIZES.iter().position(|&it| it == prize).unwrap()]
    }

    /// The mark for a cell that the player has given this much `effort`; `L` if they dug into lava.
    pub fn mark(&self, floor: Floor, cell: Cell, effort: Effort) -> char {
        match (self.cells[floor.index()][cell.index()], effort) {
            (_, Effort::Unseen) => '?',
            (b'r' | b's' | b'n' | b'L', Effort::Hallway) => '.',
            (b's' | b'n' | b'L', Effort::Rooms) => 'x',
            (mark, _) => mark.into(),
        }
    }

    /// The sketch of a player who gives each cell its `effort`.
    pub fn sketch(&self, effort: impl Fn(Floor, Cell) -> Effort) -> String {
        let mut text = String::new();
        for floor in Floor::ALL {
            text += &format!("floor {floor}\n");
            for cell in Board::FULL.cells() {
                text.push(self.mark(floor, cell, effort(floor, cell)));
                text.extend((cell.col() == 8).then_some('\n'));
            }
        }
        text
    }
}

/// How well a player has looked at a cell.
#[derive(Clone, Copy)]
pub enum Effort {
    Unseen,
    Hallway,
    Rooms,
    Dug,
}
