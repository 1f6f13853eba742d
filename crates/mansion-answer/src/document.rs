//! An answer in words, which a terminal wraps and a page turns into HTML.

use std::{collections::VecDeque, iter};

use mansion_base::wording::Text;
use mansion_layout::Stop;
use mansion_plot::Tile;

use crate::profile::FloorPlan;

/// An answer in words: an iterator over its sections, each a few [`Part`]s that belong together.
///
/// A long list is worked out as it is read, so a document of any length takes little memory.
#[derive(Default)]
pub struct Document<'a> {
    sections: VecDeque<Box<dyn Iterator<Item = Vec<Part<'a>>> + 'a>>,
}

/// A piece of a [`Document`]. Later releases may add kinds.
pub enum Part<'a> {
    /// The answer in one sentence.
    Headline(Text),
    /// Running text.
    Paragraph(Text),
    /// Paragraphs that each have a short label, such as a chance.
    List(Vec<(String, Text)>),
    /// Rows under column titles.
    Table(Table<'a>),
    /// A room, or hallway that is cut off, and the way there.
    Room(Box<Stop>),
    /// Something to type into the game.
    Command {
        /// What it is for.
        label: Text,
        /// The command.
        line: String,
    },
    /// Every floor of a mansion, with the way to each secret room.
    FloorPlan(Box<FloorPlan>),
    /// Chances on grids of cells, side by side.
    Grids(Vec<ChanceGrid>),
}

/// Rows under column titles.
pub struct Table<'a> {
    /// The columns, from the left.
    pub columns: Vec<TableColumn>,
    /// The rows, each with a cell for every column.
    pub rows: Box<dyn Iterator<Item = Vec<String>> + 'a>,
}

/// A column of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableColumn {
    /// Its title, which may be empty.
    pub title: String,
    /// How many characters its cells usually need, as the rows are not known in advance.
    pub width: usize,
    /// Whether it holds numbers, which line up on the right.
    pub is_numeric: bool,
}

/// A chance for each cell of a floor.
#[derive(Clone, Debug, PartialEq)]
pub struct ChanceGrid {
    /// What the chances are of.
    pub title: String,
    /// The number of each column, from the left; empty for one that has none.
    pub col_labels: Vec<String>,
    /// The same for the rows.
    pub row_labels: Vec<String>,
    /// The rows from the top.
    pub rows: Vec<Vec<Tile>>,
}

impl<'a> Document<'a> {
    pub(crate) fn section(&mut self, parts: impl IntoIterator<Item = Part<'a>>) {
        self.sections(iter::once(parts.into_iter().collect()));
    }

    /// Appends sections that are made only when they are read.
    pub(crate) fn sections(&mut self, sections: impl IntoIterator<Item = Vec<Part<'a>>> + 'a) {
        self.sections.push_back(Box::new(sections.into_iter()));
    }
}

impl<'a> Iterator for Document<'a> {
    type Item = Vec<Part<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.sections.front_mut()?.find(|parts| !parts.is_empty()) {
                None => _ = self.sections.pop_front(),
                section => return section,
            }
        }
    }
}

impl<'a> Part<'a> {
    pub(crate) fn headline(text: impl Into<Text>) -> Self {
        Self::Headline(text.into())
    }

    pub(crate) fn paragraph(text: impl Into<Text>) -> Self {
        Self::Paragraph(text.into())
    }

    pub(crate) fn table(
        columns: impl IntoIterator<Item = TableColumn>,
        rows: impl IntoIterator<Item = Vec<String>> + 'a,
    ) -> Self {
        Self::Table(Table {
            columns: columns.into_iter().collect(),
            rows: Box::new(rows.into_iter()),
        })
    }
}

impl TableColumn {
    /// One row of `cells` under `columns`, for a typeface of fixed width.
    pub fn line(columns: &[Self], cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let (mut line, mut follows_a_number) = (String::new(), false);
        for (&Self { width, is_numeric, .. }, cell) in columns.iter().zip(cells) {
            line += &match (is_numeric, follows_a_number) {
                (true, _) => format!("{:>width$} ", cell.as_ref()),
                (false, true) => format!(" {:width$} ", cell.as_ref()),
                (false, false) => format!("{:width$} ", cell.as_ref()),
            };
            follows_a_number = is_numeric;
        }
        line.truncate(line.trim_end().len());
        line
    }

    pub(crate) fn numbers(title: &str, width: usize) -> Self {
        Self { is_numeric: true, ..Self::words(title, width) }
    }

    pub(crate) fn words(title: &str, width: usize) -> Self {
        Self { title: title.into(), width: width.max(title.chars().count()), is_numeric: false }
    }
}
