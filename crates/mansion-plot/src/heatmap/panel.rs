//! One titled grid of a heatmap.

use super::{Tile, scale::Scale};
use crate::{
    picture::{Font, Pen, Picture, Point, Rect},
    theme,
    title::printable,
};

/// Pixels from one cell to the next.
pub const PITCH: i32 = 58;
/// From a panel's corner to that of its cells.
pub const INDENT: Point = (28, 56);
const TITLE: Pen = Pen::new(Font::bold(21), theme::INK);
const NOTE: Pen = Pen::new(Font::regular(17), theme::FAINT_INK);
const NUMBER: Pen = Pen::new(Font::regular(14), theme::FAINT_INK).centred();

/// A titled grid of a [`heatmap`](super::heatmap), with its rows and columns numbered.
#[derive(Clone, Debug)]
pub struct Panel {
    title: String,
    note: String,
    rows: Vec<Vec<Tile>>,
    /// Of the columns, and of the rows.
    labels: [Vec<String>; 2],
    /// The cells that are ranked, with their ranks.
    ranks: Vec<(Point, u8)>,
    /// The columns and rows that are outlined as the entrance.
    entrance: Option<Rect>,
}

impl Panel {
    /// A panel of `rows` from the top, each from the left, numbered from 0.
    pub fn new(title: &str, rows: Vec<Vec<Tile>>) -> Self {
        let (title, note) = (printable(title), String::new());
        let (labels, ranks) = Default::default();
        let mut panel =
            Self { title, note, rows, labels, ranks, entrance: None }.numbered_from(0, 0);
        let entrance = panel.placed().filter(|&(_, tile)| tile == Tile::Entrance);
        panel.entrance = entrance.map(|(place, _)| Rect::new(place, 1, 1)).reduce(Rect::union);
        panel
    }

    /// Adds a few lighter words after the title, such as the whole floor's chance.
    #[must_use]
    pub fn with_note(self, note: &str) -> Self {
        Self { note: printable(note), ..self }
    }

    /// Gives the first column and the first row these numbers.
    #[must_use]
    pub fn numbered_from(self, col: i32, row: i32) -> Self {
        let numbers = |first: i32, count: i32| {
            (0..count).map(|step| first.saturating_add(step).to_string()).collect()
        };
        let (cols, rows) = (numbers(col, self.cols()), numbers(row, self.rows.len() as i32));
        self.labelled(cols, rows)
    }

    /// Gives the columns and the rows these labels, of a few characters.
    #[must_use]
    pub fn labelled(self, cols: Vec<String>, rows: Vec<String>) -> Self {
        Self { labels: [cols, rows], ..self }
    }

    /// Marks the best places to dig, each at a column and a row, with their ranks.
    #[must_use]
    pub fn with_ranks(self, ranks: impl IntoIterator<Item = ((usize, usize), u8)>) -> Self {
        let ranks = ranks.into_iter().map(|((col, row), rank)| ((col as i32, row as i32), rank));
        Self { ranks: ranks.collect(), ..self }
    }

    /// Outlines the cells that lie above the entrance hall of the panel `below`.
    #[must_use]
    pub fn above(self, below: &Self) -> Self {
        Self { entrance: below.entrance, ..self }
    }

    fn placed(&self) -> impl Iterator<Item = (Point, Tile)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(row, tiles)| (0..).zip(tiles).map(move |(col, &tile)| ((col, row), tile)))
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        self.rows.iter().flatten().copied()
    }

    pub(super) const fn has_entrance(&self) -> bool {
        self.entrance.is_some()
    }

    pub(super) const fn has_ranks(&self) -> bool {
        !self.ranks.is_empty()
    }

    fn cols(&self) -> i32 {
        self.rows.iter().map(Vec::len).max().unwrap_or(0) as i32
    }

    fn note_offset(&self) -> i32 {
        TITLE.font.width(&self.title) + 14
    }

    pub(super) fn width(&self) -> i32 {
        INDENT.0 + (self.cols() * PITCH).max(self.note_offset() + NOTE.font.width(&self.note))
    }

    pub(super) const fn height(&self) -> i32 {
        INDENT.1 + self.rows.len() as i32 * PITCH
    }

    pub(super) fn draw(&self, picture: &mut Picture, corner: Point, scale: Scale) {
        let (left, top) = (corner.0 + INDENT.0, corner.1 + INDENT.1);
        picture.text(&self.title, (left, corner.1 + 12), TITLE);
        if !self.note.is_empty() {
            picture.text(&self.note, (left + self.note_offset(), corner.1 + 14), NOTE);
        }
        let cell =
            |(col, row): Point| Rect::new((left + col * PITCH, top + row * PITCH), PITCH, PITCH);
        let labels = |axis: usize| (0..).zip(&self.labels[axis]).filter(|(_, it)| !it.is_empty());
        for (col, label) in labels(0) {
            picture.text(label, (cell((col, 0)).centre().0, top - 12), NUMBER);
        }
        for (row, label) in labels(1) {
            picture.text(label, (left - INDENT.0 / 2, cell((0, row)).centre().1), NUMBER);
        }
        for (place, tile) in self.placed() {
            tile.draw(picture, cell(place).inset(1), scale);
        }
        for &(place, rank) in &self.ranks {
            draw_rank(picture, (cell(place).right - 11, cell(place).top + 11), rank);
        }
        if let Some(Rect { left, top, right, bottom }) = self.entrance {
            let entrance = cell((left, top)).union(cell((right - 1, bottom - 1)));
            picture.outline(entrance.inset(-1), 3, theme::DIG);
            let mut inside = self.placed().filter(|&(place, _)| entrance.meets(cell(place)));
            if inside.all(|(_, tile)| tile == Tile::Entrance) && right - left > 1 {
                let pen = Pen::new(Font::regular(16), theme::DIG).centred();
                picture.text("Entrance", entrance.centre(), pen);
            }
        }
    }
}

pub(super) fn draw_rank(picture: &mut Picture, at: Point, rank: u8) {
    picture.disc(at, 10, theme::WHITE);
    picture.disc(at, 9, theme::DIG);
    picture.text(rank.to_string(), at, Pen::new(Font::bold(12), theme::WHITE).centred());
}
