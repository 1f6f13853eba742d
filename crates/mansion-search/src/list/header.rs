//! The column that holds the seeds, and the cells of a row.

use std::{
    io::{Cursor, SeekFrom},
    num::NonZeroUsize,
    str::FromStr,
};

use csv::{Position, Reader, ReaderBuilder, StringRecord};
use mansion_world::SeedText;

use super::{
    claim::Numbers,
    number::{self, Reading},
    remark::Fault,
};

/// What may separate a row's cells, likeliest first: a comma can also be part of a number.
const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', ' '];
/// The seeds' column in the locations that cubiomes-viewer exports.
const CONDITIONS: &str = "seed/condition";

/// The column of a list that holds its seeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListColumn {
    /// The one with this name in the header, in any letter case; in JSON, the field.
    Name(String),
    /// The one at this place, from 1.
    Number(NonZeroUsize),
}

impl FromStr for ListColumn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().parse() {
            Ok(number) => Ok(Self::Number(number)),
            Err(_) if text.contains(char::is_alphabetic) => Ok(Self::Name(text.to_owned())),
            Err(_) => Err("give a column's name, or its number from 1"),
        }
    }
}

/// Whether a column or field called `name` is the `wanted` one, or by default plainly the seeds'.
pub fn is_wanted(name: &str, wanted: Option<&ListColumn>) -> bool {
    let name = letters(name);
    match wanted {
        Some(ListColumn::Name(wanted)) => name == letters(wanted),
        _ => SeedText::is_label(&name) || matches!(&*name, "seeds" | "worldseeds" | "seed64"),
    }
}

fn letters(name: &str) -> String {
    // `Seed #` may well number the seeds.
    name.trim_start_matches('#')
        .to_lowercase()
        .replace(|c: char| !c.is_alphanumeric() && c != '#', "")
}

/// How the rows of a table are read.
pub struct Header {
    cells: Cells,
    width: usize,
    /// The columns that may hold the seeds, from 0.
    pub columns: Vec<usize>,
    /// Whether their names only have the word "seed" in them, and no row has borne that out.
    pub is_guess: bool,
    /// Whether only the rows with an `@` have a seed, and the others its conditions.
    has_conditions: bool,
}

impl Header {
    /// The header that `row` is, or for a numbered column the table that it is a row of.
    pub fn of(row: &str, wanted: Option<&ListColumn>) -> Option<Self> {
        // Words with spaces between them are more often a title, unless a column was asked for.
        let may_split = |&it: &char| if it == ' ' { wanted.is_some() } else { row.contains(it) };
        let separators = SEPARATORS.into_iter().filter(may_split);
        let mut splits = separators.map(|separator| Cells::of(row, separator));
        let cells = splits.find(|cells| cells.are_several() || cells.separator == ' ')?;
        let names = Vec::from_iter(cells.iter().map(str::to_lowercase));
        let places = |test: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..names.len()).filter(|&place| test(&names[place])))
        };
        let has_conditions = names.iter().any(|name| name == CONDITIONS);
        let mut columns = match wanted {
            Some(ListColumn::Number(number)) => vec![number.get() - 1],
            _ => places(&|name| is_wanted(name, wanted) || name == CONDITIONS),
        };
        // A title that a spreadsheet has padded to the table's width names no column.
        let is_title = names.iter().skip(1).all(String::is_empty);
        let is_guess = columns.is_empty() && wanted.is_none() && !is_title;
        if is_guess {
            columns = places(&|name| name.contains("seed"));
        }
        let is_there = *columns.first()? < names.len();
        is_there.then_some(Self { cells, width: names.len(), columns, is_guess, has_conditions })
    }

    /// Takes in a row, and tells whether it is whole. If not, a quoted cell goes on in the next line.
    pub fn split(&mut self, row: &str) -> bool {
        self.cells.split(row)
    }

    /// Whether the row that was split has columns at all.
    pub fn fits(&self) -> bool {
        self.cells.are_several()
    }

    /// The seed of the row that was split, or `None` if it is not meant to have one.
    pub fn read(&mut self) -> Option<Reading> {
        if self.has_conditions && self.cells.iter().all(|cell| cell != "@") {
            return None;
        }
        let [column] = self.columns[..] else { return Some(Err(Fault::Several)) };
        let cell = self.cells.iter().nth(column).unwrap_or_default();
        let reading = match number::in_cell(cell) {
            Err(Fault::NoNumber) => Numbers::of(cell).evident().unwrap_or(Err(Fault::NoNumber)),
            reading => reading,
        };
        // A row with a cell too many may have its seed further right.
        let is_shifted = self.cells.iter().skip(self.width).any(|cell| !cell.is_empty());
        let is_large = |cell: &str| number::in_cell(cell).is_ok_and(number::is_large);
        if (self.is_guess || is_shifted) && !is_large(cell) && self.cells.iter().any(is_large) {
            return Some(Err(Fault::Several));
        }
        self.is_guess &= reading.is_err();
        Some(reading)
    }
}

/// The cells of one row at a time. A list mixes rows with other lines, so each is split by itself.
struct Cells {
    separator: char,
    /// Kept from row to row, as it is dear to build.
    reader: Reader<Cursor<Vec<u8>>>,
    record: StringRecord,
}

impl Cells {
    fn of(row: &str, separator: char) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator as u8).has_headers(false).flexible(true);
        let reader = builder.from_reader(Cursor::default());
        let mut cells = Self { separator, reader, record: StringRecord::new() };
        cells.split(row);
        cells
    }

    /// An open quote shows in that it takes in the line's end.
    fn split(&mut self, row: &str) -> bool {
        let row = if self.separator == '|' { row.strip_prefix('|').unwrap_or(row) } else { row };
        *self.reader.get_mut().get_mut() = [row, "\n"].concat().into();
        let rewound = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        rewound.and_then(|()| self.reader.read_record(&mut self.record)).expect("text in memory");
        !self.record.as_slice().ends_with('\n')
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        self.record.iter().filter(|cell| self.separator != ' ' || !cell.is_empty()).map(str::trim)
    }

    fn are_several(&self) -> bool {
        self.record.len() > 1
    }
}
