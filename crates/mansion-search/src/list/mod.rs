//! Lists of seeds, as seed finders, spreadsheets and people write them.

mod lines;
mod row;

use std::{
    collections::VecDeque,
    fmt,
    io::{self, Read},
};

use lines::{LONGEST_LINE, Lines};
use row::SeedColumn;

/// The most lines of titles and headers above the first seed, comments aside.
const MOST_HEADINGS: usize = 10;
/// Spreadsheets keep so many digits of a number, and write zeros for the rest.
const KEPT_DIGITS: u32 = 15;
/// So many such zeros, with no other digit among them, are no accident.
const ROUND_RUN: u32 = 10;

/// Something to say about a line of a list. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    line: u64,
    text: String,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    NotASeed(&'static str),
    Heading,
    /// A header that does not plainly name the seeds, and their column from 1.
    Header(usize),
    Chosen(i64),
    Rounded,
}

impl Remark {
    /// The line's number, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the line should have had a seed, and was left out.
    pub fn is_fault(&self) -> bool {
        matches!(self.kind, Kind::NotASeed(_))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, {:?}, ", self.line, self.text)?;
        match self.kind {
            Kind::NotASeed(why) => write!(f, "is not a seed: {why}"),
            Kind::Heading => write!(f, "is taken for a heading"),
            Kind::Header(column) => write!(
                f,
                "is taken for a header, with the seeds in column {column}; \
                 a column called seed would settle it"
            ),
            Kind::Chosen(seed) => write!(
                f,
                "is read as seed {seed}, and later lines likewise; \
                 a header with a column called seed would settle it"
            ),
            Kind::Rounded => write!(
                f,
                "ends in zeros like the lines before it: \
                 if a spreadsheet cut these seeds to 15 digits, they are lost"
            ),
        }
    }
}

#[derive(Debug)]
pub(crate) enum Line {
    Seed(i64),
    Remark(Box<Remark>),
    Failed(io::Error),
}

/// The items of a list, in order.
pub(crate) struct Parser<R> {
    /// `None` after the end or an error.
    lines: Option<Lines<R>>,
    row: Vec<u8>,
    table: Table,
}

/// What the rows so far have shown about the list.
#[derive(Default)]
struct Table {
    items: VecDeque<Line>,
    column: Option<SeedColumn>,
    headings: Vec<String>,
    has_begun: bool,
    has_chosen: bool,
    zeros: u32,
}

impl<R: Read> Parser<R> {
    pub fn new(text: R) -> Self {
        Self { lines: Some(Lines::new(text)), row: Vec::new(), table: Table::default() }
    }
}

impl<R: Read> Iterator for Parser<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        while self.table.items.is_empty() {
            let lines = self.lines.as_mut()?;
            let number = lines.count + 1;
            match read_row(lines, &mut self.row, self.table.column.is_some()) {
                Ok(true) => self.table.add(number, &self.row),
                end => {
                    self.lines = None;
                    return end.err().map(Line::Failed);
                }
            }
        }
        self.table.items.pop_front()
    }
}

/// Reads a line, or under a header as many as a quoted cell spans.
fn read_row(lines: &mut Lines<impl Read>, row: &mut Vec<u8>, has_header: bool) -> io::Result<bool> {
    row.clear();
    let has_row = lines.read(row)?;
    if lines.count == 1 && (row.contains(&0) || row.starts_with(b"PK\x03\x04")) {
        return Err(io::Error::other("it is not plain text; save it as CSV or text, in UTF-8"));
    }
    let mut is_open = has_header && !row.starts_with(b"#") && row::is_unfinished(row);
    while is_open && row.len() <= LONGEST_LINE {
        row.push(b' ');
        let joint = row.len();
        is_open = lines.read(row)? && !row::has_odd_quotes(&row[joint..]);
    }
    Ok(has_row)
}

impl Table {
    fn add(&mut self, line: u64, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        // Tabs stay, as they may mark an empty first cell.
        let row = text.trim_matches(|c: char| c == '\u{FEFF}' || c != '\t' && c.is_whitespace());
        let remark = |kind| {
            const LONGEST_QUOTE: usize = 60;
            let text = row.chars().take(LONGEST_QUOTE).collect();
            Line::Remark(Box::new(Remark { line, text, kind }))
        };
        let (reading, was_chosen) = match row.parse() {
            _ if bytes.len() > LONGEST_LINE && !row::is_unfinished(bytes) => {
                (Err("it is longer than 64 KiB"), false)
            }
            Ok(seed) => (Ok(seed), false),
            // Files that were joined repeat their header.
            _ if row::is_blank(row) || self.headings.iter().any(|heading| heading == row) => return,
            _ if row::is_comment(row) => {
                // Unless it is a header whose first column is `#`, or one that is commented out.
                if !self.has_begun && !row.contains(':') {
                    self.column = SeedColumn::named_in(row).or(self.column);
                }
                return;
            }
            _ if row::is_unfinished(bytes) => {
                (Err("its quote never closes, and may hide the lines after it"), false)
            }
            _ => match self.column.and_then(|column| column.read(row)) {
                Some(reading) => (reading, false),
                None => row::read(row),
            },
        };
        match reading {
            Ok(seed) => {
                if was_chosen && !std::mem::replace(&mut self.has_chosen, true) {
                    self.items.push_back(remark(Kind::Chosen(seed)));
                }
                if self.completes_round_run(seed) {
                    self.items.push_back(remark(Kind::Rounded));
                }
                self.has_begun = true;
                self.items.push_back(Line::Seed(seed));
            }
            Err(_) if self.allows_heading(row) && row::could_be_heading(row, reading) => {
                self.headings.push(row.to_owned());
                let column = SeedColumn::named_in(row);
                self.column = column.or(self.column);
                if let Some(guessed) = column.filter(|column| column.is_guess) {
                    self.items.push_back(remark(Kind::Header(guessed.index + 1)));
                } else if !row.to_lowercase().contains("seed") {
                    self.items.push_back(remark(Kind::Heading));
                }
            }
            Err(why) => self.items.push_back(remark(Kind::NotASeed(why))),
        }
    }

    /// A row that fills a header's columns is data, unless it is a better header itself.
    fn allows_heading(&self, row: &str) -> bool {
        let is_data = self.column.and_then(|column| column.read(row)).is_some()
            && SeedColumn::named_in(row).is_none();
        !self.has_begun && self.headings.len() < MOST_HEADINGS && !is_data
    }

    /// True once only, when the long seeds have ended in zeros for too long.
    fn completes_round_run(&mut self, seed: i64) -> bool {
        let digits = seed.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
        if self.zeros >= ROUND_RUN || digits <= KEPT_DIGITS {
            return false;
        }
        let lost = digits - KEPT_DIGITS;
        self.zeros = if seed % 10_i64.pow(lost) == 0 { self.zeros + lost } else { 0 };
        self.zeros >= ROUND_RUN
    }
}

#[cfg(test)]
mod tests;
