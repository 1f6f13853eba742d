//! Lists of seeds, as seed finders, spreadsheets and people write them.
//!
//! A row's seed is in the column that a header names, or else the [`rule`] picks it. A row without
//! one is a title or a header if it stands above the first seed, and else a fault.

mod header;
mod json;
mod lines;
mod outlet;
mod remark;
mod rows;
mod rule;

use std::io::{self, BufRead, Read};

use crossbeam_channel::Sender;
use mansion_world::SeedText;

pub use self::{header::ListColumn, remark::Remark};
use self::{
    outlet::Outlet,
    remark::{Fault, Kind, Reading},
    rows::Rows,
};
use crate::SearchError;

type Outcome = Result<(), SearchError>;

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
    let mut outlet = Outlet::new(sender);
    let outcome = read_rows(lines::decoded(text), Rows::new(wanted), &mut outlet);
    outlet.close(outcome);
}

fn read_rows(mut text: impl BufRead, mut rows: Rows, outlet: &mut Outlet) -> Outcome {
    let (mut row, mut line) = (Vec::new(), 0);
    loop {
        line += 1;
        if row.is_empty() {
            outlet.line = line;
        }
        let has_more = lines::read_onto(&mut row, &mut text).map_err(SearchError::List)?;
        // Long lists are mostly bare seeds, which need none of the rules.
        let bare = str::from_utf8(row.trim_ascii()).ok().and_then(|text| text.parse().ok());
        if let Some(seed) = bare.filter(|_| rows.wanted.is_none() && rows.header.is_none()) {
            outlet.give("", Ok(seed))?;
        } else if row.is_empty() {
            return Ok(());
        } else if line == 1 && (row.contains(&0) || row.starts_with(b"PK\x03\x04")) {
            let cause = "it is not plain text; save it as CSV or text, in UTF-8";
            return Err(SearchError::List(io::Error::other(cause)));
        } else if !outlet.has_seeds && json::starts_in(&row) {
            return json::read(row.chain(text), rows.wanted.as_ref(), outlet);
        } else if row.len() > lines::LONGEST_LINE || !has_more {
            outlet.give(&String::from_utf8_lossy(&row), Err(Fault::Unending))?;
            if !row.ends_with(b"\n") {
                text.skip_until(b'\n').map_err(SearchError::List)?;
            }
        } else {
            let row = String::from_utf8_lossy(row.strip_suffix(b"\n").unwrap_or(&row));
            // Tabs stay, as they may mark an empty first cell.
            if !rows.add(SeedText::plain(&row).trim_matches(' '), outlet)? {
                continue;
            }
        }
        row.clear();
    }
}

#[cfg(test)]
mod tests;
