//! Laying a sketch over the grid.

use mansion_layout::{Board, Cell, Floor, Grid, Rotation};

use super::{
    marks::{Evidence, Look},
    sketch::{Sketch, Spot},
};

/// Where the unrotated grid lies in a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment {
    rotation: Rotation,
    /// The spot of the grid's cell 0, 0 in each floor's block.
    origins: [Spot; 3],
}

/// A sketch as it lies on the grid.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct View {
    /// By floor.
    pub(super) evidence: [Evidence; 3],
    /// The marks that are wrong in every mansion, with what is there.
    pub(super) strays: Vec<(Floor, Spot, Look)>,
}

impl Alignment {
    /// Every way to put the sketch's first `E` on the entrance hall, or a lone floor 3 on the grid.
    pub(super) fn all(sketch: &Sketch) -> Vec<Self> {
        let leading = sketch.leading_floor();
        let (anchor, cells) = match leading {
            Floor::Third => ((0, 0), Board::FULL),
            _ => (sketch.hall(leading).next().unwrap_or_default(), Grid::ENTRANCE_HALL),
        };
        let offsets = Floor::ALL.map(|floor| sketch.offset(floor));
        let mut all = Vec::new();
        for rotation in Rotation::ALL {
            for cell in cells.cells() {
                let (col, row) = Self { rotation, origins: [(0, 0); 3] }.spot(leading, cell);
                let origins = offsets.map(|by| (anchor.0 + by.0 - col, anchor.1 + by.1 - row));
                all.push(Self { rotation, origins });
            }
        }
        let may_overhang = leading != Floor::Third && !sketch.is_framed;
        all.retain(|alignment| may_overhang || alignment.holds(sketch));
        all
    }

    /// Where `cell` is in the block of `floor`.
    pub fn spot(self, floor: Floor, cell: Cell) -> Spot {
        let (col, row) = self.rotation.apply((cell.col().into(), cell.row().into()));
        let origin = self.origins[floor.index()];
        (origin.0 + col, origin.1 + row)
    }

    fn cell(self, floor: Floor, (col, row): Spot) -> Option<Cell> {
        let origin = self.origins[floor.index()];
        let (col, row) = self.rotation.inverse().apply((col - origin.0, row - origin.1));
        Cell::new(col.try_into().ok()?, row.try_into().ok()?)
    }

    /// The grid's cells as the sketch shows them: its rows from the top, each from the left.
    pub fn rows(self) -> Vec<Vec<Cell>> {
        let spot = |cell| self.spot(Floor::First, cell);
        let mut cells: Vec<Cell> = Board::FULL.cells().collect();
        cells.sort_by_key(|&cell| (spot(cell).1, spot(cell).0));
        cells.chunk_by(|&a, &b| spot(a).1 == spot(b).1).map(<[Cell]>::to_vec).collect()
    }

    /// Whether the whole picture lies on the grid.
    pub(super) fn holds(self, sketch: &Sketch) -> bool {
        let holds = |floor| sketch.marks(floor).all(|(spot, _)| self.cell(floor, spot).is_some());
        Floor::ALL.into_iter().all(holds)
    }

    /// Marks off the grid, and on the entrance hall, are right or wrong whatever the mansion. They
    /// are left out of the evidence, so that views which say the same are equal.
    pub(super) fn view(self, sketch: &Sketch) -> View {
        let mut view = View::default();
        for floor in Floor::ALL {
            for (spot, mark) in sketch.marks(floor) {
                let look = match self.cell(floor, spot) {
                    None => Look::Blank,
                    Some(cell) if floor != Floor::Third && Grid::ENTRANCE_HALL.contains(cell) => {
                        Look::Hall
                    }
                    Some(cell) => {
                        view.evidence[floor.index()].add(mark, cell.board());
                        continue;
                    }
                };
                view.strays.extend((!mark.allows(look)).then_some((floor, spot, look)));
            }
        }
        view
    }
}
