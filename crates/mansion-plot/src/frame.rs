//! Where the cells of the unrotated grid lie when north is up.

use mansion_layout::{Board, Cell, Heading, Rotation};

use crate::picture::{Point, Rect};

/// The smallest rectangle of cells around a mansion, as it is turned in the world.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    rotation: Rotation,
    bounds: Rect,
}

impl Frame {
    pub fn around(cells: Board, rotation: Rotation) -> Self {
        let squares = cells.cells().map(|cell| Rect::new(turned(cell, rotation), 1, 1));
        Self { rotation, bounds: squares.reduce(Rect::union).unwrap_or(Rect::new((0, 0), 0, 0)) }
    }

    pub const fn cols(self) -> i32 {
        self.bounds.width()
    }

    pub const fn rows(self) -> i32 {
        self.bounds.height()
    }

    /// The column and row in which `cell` is shown.
    pub fn place(self, cell: Cell) -> Point {
        let (east, south) = turned(cell, self.rotation);
        (east - self.bounds.left, south - self.bounds.top)
    }

    /// The cell that is shown in a column and row.
    pub fn cell(self, (col, row): Point) -> Option<Cell> {
        let turned = (col + self.bounds.left, row + self.bounds.top);
        let (col, row) = self.rotation.inverse().apply(turned);
        Cell::new(col.try_into().ok()?, row.try_into().ok()?)
    }

    /// The way that a `heading` of the unrotated grid is shown.
    pub const fn step(self, heading: Heading) -> Point {
        heading.turned(self.rotation).step()
    }

    /// The columns and rows that `cells` take up.
    pub fn span(self, cells: Board) -> Rect {
        let bounds = Self::around(cells, self.rotation).bounds;
        let corner = (bounds.left - self.bounds.left, bounds.top - self.bounds.top);
        Rect::new(corner, bounds.width(), bounds.height())
    }
}

fn turned(cell: Cell, rotation: Rotation) -> Point {
    rotation.apply((cell.col().into(), cell.row().into()))
}

/// A frame at its place and size in a picture.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub frame: Frame,
    pub corner: Point,
    /// Pixels from one cell to the next.
    pub pitch: i32,
}

impl View {
    pub const fn bounds(self) -> Rect {
        Rect::new(self.corner, self.frame.cols() * self.pitch, self.frame.rows() * self.pitch)
    }

    /// The rectangle around `cells`, which runs along the middle of their walls.
    pub fn rect(self, cells: Board) -> Rect {
        let (span, (left, top)) = (self.frame.span(cells), self.corner);
        let corner = (left + span.left * self.pitch, top + span.top * self.pitch);
        Rect::new(corner, span.width() * self.pitch, span.height() * self.pitch)
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.rect(cell.board()).centre()
    }
}
