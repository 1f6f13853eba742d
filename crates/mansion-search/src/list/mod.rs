//! Lists of seeds, as seed finders, spreadsheets and people write them.
//!
//! A line is JSON, a comment, or a row. A row's seed is in the column that a header names, or else
//! it is the number with the best claim. A row without a seed is a title or a header if it stands
//! above the first seed, and else a fault.

mod claim;
mod comment;
mod header;
mod json;
mod lines;
mod number;
mod outlet;
mod remark;
mod table;

use std::io::{self, Read};

use crossbeam_channel::Sender;
use mansion_world::SeedText;

pub use self::{header::ListColumn, remark::Remark};
use self::{
    lines::{LONGEST_LINE, Lines},
    outlet::Outlet,
    remark::Fault,
    table::Table,
};
use crate::SearchError;

/// What a list says of its seeds' worlds, in the lines that cubiomes-viewer puts above them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedWorld {
    /// The text after `#MC:`, which names a version of Java Edition.
    pub version: Option<String>,
    /// Whether `#Large:` is 1, for large biomes.
    pub has_large_biomes: bool,
}

#[derive(Debug)]
pub(crate) enum Line {
    /// It comes first, unless the list fails before its first seed.
    World(Box<ListedWorld>),
    Seed(i64),
    Remark(Box<Remark>),
    Failed(Box<SearchError>),
}

/// Sends the items of a list in order, until it ends or nobody listens.
pub(crate) fn read(text: impl Read, wanted: Option<ListColumn>, sender: Sender<Line>) {
    let mut table = Table::new(wanted, Outlet::new(sender));
    let outcome = read_lines(&mut Lines::new(text), &mut table).and_then(|()| table.settle());
    table.outlet.close(outcome);
}

fn read_lines(lines: &mut Lines<impl Read>, table: &mut Table) -> Result<(), SearchError> {
    while let bytes @ [_, ..] = lines.peek().map_err(SearchError::List)? {
        // Long lists are mostly bare seeds, which need none of the rules.
        let bare = str::from_utf8(bytes.trim_ascii()).ok().and_then(|text| text.parse().ok());
        if let Some(seed) = bare.filter(|_| table.takes_bare_seeds()) {
            table.outlet.seed(seed)?;
            lines.skip().map_err(SearchError::List)?;
        } else if json::starts_in(bytes) {
            json::read(lines, table.wanted.as_ref(), &mut table.outlet)?;
        } else {
            let line = lines.number;
            match next_row(lines, table).map_err(SearchError::List)? {
                (row, Some(fault)) => table.outlet.give(line, &row, Err(fault))?,
                (row, None) => table.add(line, &row)?,
            }
        }
    }
    Ok(())
}

/// A line, or under a header as many as a quoted cell spans.
fn next_row(
    lines: &mut Lines<impl Read>,
    table: &mut Table,
) -> io::Result<(String, Option<Fault>)> {
    let (mut row, is_first) = (String::new(), lines.number == 1);
    loop {
        let bytes = lines.peek()?;
        if is_first && (bytes.contains(&0) || bytes.starts_with(b"PK\x03\x04")) {
            return Err(io::Error::other("it is not plain text; save it as CSV or text, in UTF-8"));
        }
        let is_faulty = bytes.is_empty() || row.len() + bytes.len() > LONGEST_LINE;
        let fault = if row.is_empty() { Fault::TooLong } else { Fault::OpenQuote };
        // Tabs stay, as they may mark an empty first cell.
        let text = String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(bytes));
        row += SeedText::plain(&text).trim_matches(' ');
        lines.skip()?;
        if is_faulty || table.split(&row) {
            return Ok((row, is_faulty.then_some(fault)));
        }
        row.push(' ');
    }
}

#[cfg(test)]
mod tests;
