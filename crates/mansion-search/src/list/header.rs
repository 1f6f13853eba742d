//! The column that holds a table's seeds.

use std::{
    io::{Cursor, SeekFrom},
    num::NonZeroUsize,
    str::FromStr,
};

use csv::{Position, Reader, ReaderBuilder, StringRecord};
use mansion_world::SeedText;

use super::{Fault, Reading, rule};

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
    // `Seed #` may well number the seeds.
    let is_spacing = |c: char| !c.is_alphanumeric() && c != '#';
    let letters = |name: &str| name.trim_start_matches('#').to_lowercase().replace(is_spacing, "");
    match (wanted, &*letters(name)) {
        (Some(ListColumn::Name(wanted)), name) => name == letters(wanted),
        (_, name) => SeedText::is_label(name) || matches!(name, "seeds" | "worldseeds" | "seed64"),
    }
}

pub struct Header {
    /// A list mixes rows with other lines, so it is handed one row at a time.
    reader: Reader<Cursor<Vec<u8>>>,
    separator: char,
    names: Vec<String>,
    /// The columns that may hold the seeds, from 0.
    pub columns: Vec<usize>,
    /// Whether their names only have the word "seed" in them.
    pub is_guess: bool,
}

impl Header {
    /// The header that `row` is, or for a numbered column the table that it is a row of.
    pub fn of(row: &str, wanted: Option<&ListColumn>) -> Option<Self> {
        // Words with spaces between them are more often a title.
        let separator = ['\t', ';', '|', ','].into_iter().find(|&it| row.contains(it));
        let separator = separator.or(wanted.and(Some(' ')))?;
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator as u8).has_headers(false).flexible(true);
        let (reader, (names, columns)) =
            (builder.from_reader(Cursor::default()), Default::default());
        let mut header = Self { reader, separator, names, columns, is_guess: false };
        let names = header.cells(&row.to_lowercase())?;
        let places = |test: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..names.len()).filter(|&place| test(&names[place])))
        };
        header.columns = match wanted {
            Some(ListColumn::Number(number)) => vec![number.get() - 1],
            _ => places(&|name| is_wanted(name, wanted) || name == CONDITIONS),
        };
        // A title that a spreadsheet has padded to the table's width names no column.
        if header.columns.is_empty() && wanted.is_none() && !names[1..].concat().is_empty() {
            (header.columns, header.is_guess) = (places(&|name| name.contains("seed")), true);
        }
        (*header.columns.first()? < names.len()).then_some(Self { names, ..header })
    }

    /// The cells of a row, unless a quote is open, which shows in that it takes in the line's end.
    pub fn cells(&mut self, row: &str) -> Option<Vec<String>> {
        *self.reader.get_mut().get_mut() = [row.trim_start_matches('|'), " \n"].concat().into();
        self.reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut record = StringRecord::with_capacity(2 * row.len(), 16);
        self.reader.read_record(&mut record).ok().filter(|_| !record.as_slice().ends_with('\n'))?;
        let cells = record.iter().filter(|cell| self.separator != ' ' || !cell.is_empty());
        Some(cells.map(|cell| cell.trim().to_owned()).collect())
    }

    /// A row's seed. In cubiomes-viewer's locations, only the rows with an `@` are meant to have one.
    pub fn read(&self, cells: &[String]) -> Option<Reading> {
        let [column] = self.columns[..] else { return Some(Err(Fault::Several)) };
        if self.names[column] == CONDITIONS && cells.iter().all(|cell| cell != "@") {
            return None;
        }
        let cell = cells.get(column).map_or("", String::as_str);
        // A guess may be wrong, and a row with a cell too many may have its seed further right.
        let is_unsure =
            self.is_guess || cells.iter().skip(self.names.len()).any(|it| !it.is_empty());
        let is_large = |cell: &str| rule::number(cell).is_ok_and(rule::is_large);
        let has_rival = is_unsure && !is_large(cell) && cells.iter().any(|cell| is_large(cell));
        Some(if has_rival {
            Err(Fault::Several)
        } else {
            rule::number(cell).or_else(|_| rule::seed_of(cell))
        })
    }
}
