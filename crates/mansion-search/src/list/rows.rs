//! What each row of a list is: a comment, a header, a title, or a seed's.

use mansion_world::SeedText;

use super::{Fault, Kind, ListColumn, Outcome, Outlet, header::Header, rule};
use crate::SearchError;

/// The most lines of titles above the first seed.
const MOST_TITLES: usize = 10;

pub struct Rows {
    pub wanted: Option<ListColumn>,
    pub header: Option<Header>,
    titles: Vec<String>,
}

impl Rows {
    pub fn new(wanted: Option<ListColumn>) -> Self {
        Self { wanted, header: None, titles: Vec::new() }
    }

    /// Takes in a row, unless a quoted cell goes on in the next line, and tells whether it has.
    pub fn add(&mut self, row: &str, outlet: &mut Outlet) -> Result<bool, SearchError> {
        // Excel's `sep=;` names the separator, and files that were joined repeat their titles.
        let is_setting = row.len() < 6 && row.to_lowercase().starts_with("sep=");
        let is_repeated = self.titles.iter().any(|title| title == row);
        if is_setting || is_repeated || !row.contains(char::is_alphanumeric) {
            return Ok(true);
        }
        if is_comment(row) {
            // A header may be commented out, or have `#` for its first column.
            if !outlet.has_seeds && self.header.is_none() && !row.contains(':') {
                self.header = Header::of(row, self.wanted.as_ref()).filter(|it| !it.is_guess);
            }
            return follow_comment(row, outlet).map(|()| true);
        }
        // A numbered column needs no header, so the first row with a seed shows the separator.
        let is_numbered = matches!(self.wanted, Some(ListColumn::Number(_)));
        if is_numbered && !outlet.has_seeds {
            self.header = Header::of(row, self.wanted.as_ref());
        }
        let cells = self.header.as_mut().map_or(Some(Vec::new()), |header| header.cells(row));
        let Some(cells) = cells else { return Ok(false) };
        let reading = match &self.header {
            Some(header) if cells.len() > 1 => header.read(&cells),
            Some(header) if header.columns[0] > 0 && !header.is_guess => Some(Err(Fault::NoColumn)),
            None if self.wanted.is_some() => Some(Err(Fault::NoColumn)),
            _ => Some(rule::seed_of(row)),
        };
        let Some(reading) = reading else { return Ok(true) };
        let is_first_pick = !outlet.has_seeds && cells.len() < 2 && rule::alone(row).is_none();
        if let Some(seed) = reading.ok().filter(|_| is_first_pick) {
            outlet.tell(row, Kind::Chosen(seed))?;
        }
        let is_text = reading.is_err() && !may_be_data(row);
        let is_at_top = !outlet.has_seeds && self.titles.len() < MOST_TITLES;
        let is_in_table =
            cells.len() > 1 && !is_numbered && self.header.as_ref().is_some_and(|it| !it.is_guess);
        let may_be_header = !is_numbered && (is_text || reading.is_err() && self.wanted.is_some());
        let header = may_be_header.then(|| Header::of(row, self.wanted.as_ref()));
        // Further down, a header is where two files were joined.
        if let Some(header) = header.flatten().filter(|it| is_at_top || !it.is_guess) {
            if header.is_guess {
                outlet.tell(row, Kind::Header(header.columns[0] + 1))?;
            }
            self.header = Some(header);
        } else if is_text && is_at_top && !is_in_table {
            self.titles.push(row.to_owned());
            if row.contains(char::is_numeric) || !row.to_lowercase().contains("seed") {
                outlet.tell(row, Kind::Title)?;
            }
        } else {
            outlet.give(row, reading)?;
        }
        Ok(true)
    }
}

/// Whether a row may hold seeds, or stand for a missing one as `#N/A` and `Seed: Glacier` do.
fn may_be_data(row: &str) -> bool {
    let (label, value) = row.split_once([':', '=']).unwrap_or_default();
    SeedText::is_label(label.trim()) && !value.is_empty()
        || rule::seed_of(value) == Err(Fault::Several) && label.to_lowercase().ends_with("seeds")
        || row.starts_with('#')
        || rule::has_long_digits(row)
        || rule::seed_of(row) != Err(Fault::NoNumber)
}

/// Not every `#` starts one: a spreadsheet's `#N/A` or `#VALUE!` is a missing seed.
fn is_comment(row: &str) -> bool {
    let first = row.split(['\t', ';', '|', ',']).next().unwrap_or(row);
    let is_error = !first.contains(|c: char| c.is_lowercase() || c.is_whitespace())
        && (first.ends_with(['!', '?']) || first.starts_with("#N/") || first == "#NV");
    row.starts_with('#') && !is_error || row.starts_with("//")
}

/// Follows cubiomes-viewer's `#MC:` and `#Large:` above the first seed, and tells of a long number.
fn follow_comment(row: &str, outlet: &mut Outlet) -> Outcome {
    let (key, value) = row[1..].split_once(':').unwrap_or_default();
    let value = value.trim_matches([' ', '\t', ',', ';', '"']);
    let mut world = outlet.world.clone();
    match &*key.trim().to_lowercase() {
        "mc" => world.version = Some(value.to_owned()),
        "large" => world.has_large_biomes = value == "1" || value.eq_ignore_ascii_case("true"),
        // The viewer's other lines have long numbers too.
        _ if key.starts_with(char::is_alphabetic) && !outlet.has_seeds => {}
        _ if rule::has_long_digits(row) => return outlet.tell(row, Kind::Comment),
        _ => {}
    }
    if outlet.has_seeds && world != outlet.world {
        return outlet.tell(row, Kind::OtherWorld);
    }
    outlet.world = world;
    Ok(())
}
