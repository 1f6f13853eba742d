//! Laying a sketch over the grid.

use mansion_layout::{Board, Cell, Grid, Heading, Rotation};

use super::sketch::{Seen, Sketch, Spot};

/// Where the unrotated grid lies in a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment {
    rotation: Rotation,
    /// The spot of the grid's cell 0, 0.
    origin: Spot,
}

impl Alignment {
    /// Every way to put the sketch's first `E` on the entrance hall.
    pub(super) fn all(sketch: &Sketch) -> Vec<Self> {
        let anchor = sketch.entrance().next().unwrap_or_default();
        let turned = |rotation| {
            Grid::ENTRANCE_HALL.cells().map(move |cell| {
                let (col, row) = Self { rotation, origin: (0, 0) }.spot(cell);
                Self { rotation, origin: (anchor.0 - col, anchor.1 - row) }
            })
        };
        Rotation::ALL.into_iter().flat_map(turned).collect()
    }

    /// Where `cell` is in the sketch.
    pub fn spot(self, cell: Cell) -> Spot {
        let (col, row) = self.rotation.apply((cell.col().into(), cell.row().into()));
        (self.origin.0 + col, self.origin.1 + row)
    }

    fn cell(self, (col, row): Spot) -> Option<Cell> {
        let (col, row) = self.rotation.inverse().apply((col - self.origin.0, row - self.origin.1));
        Cell::new(col.try_into().ok()?, row.try_into().ok()?)
    }

    /// Which way a heading of the grid points in the sketch, whose top counts as north.
    pub const fn heading(self, heading: Heading) -> Heading {
        heading.turned(self.rotation)
    }

    /// The grid's cells as the sketch shows them: its rows from the top, each from the left.
    pub fn rows(self) -> Vec<Vec<Cell>> {
        let mut cells: Vec<Cell> = Board::FULL.cells().collect();
        cells.sort_by_key(|&cell| (self.spot(cell).1, self.spot(cell).0));
        cells.chunk_by(|&a, &b| self.spot(a).1 == self.spot(b).1).map(<[Cell]>::to_vec).collect()
    }

    /// Whether the whole picture lies on the grid.
    pub(super) fn holds(self, sketch: &Sketch) -> bool {
        sketch.cells.iter().all(|&(spot, _)| self.cell(spot).is_some())
    }

    /// The spots where the sketch is wrong about a mansion with this `open` hallway.
    pub(super) fn differences(self, sketch: &Sketch, open: Board) -> impl Iterator<Item = Spot> {
        let seen = move |spot: Spot| match self.cell(spot) {
            Some(cell) if Grid::ENTRANCE_HALL.contains(cell) => Seen::Entrance,
            Some(cell) if open.contains(cell) => Seen::Hallway,
            _ => Seen::Other,
        };
        let wrong = sketch
            .cells
            .iter()
            .filter(move |&&(spot, drawn)| drawn.is_some_and(|mark| mark != seen(spot)));
        wrong.map(|&(spot, _)| spot)
    }
}
