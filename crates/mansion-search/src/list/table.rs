//! A list's rows, and what those so far have shown about it.

use mansion_world::SeedText;

use super::{
    ListColumn,
    claim::{Claim, Numbers},
    comment::{self, is_comment},
    header::Header,
    number::{self, Reading},
    outlet::{MOST_HELD, Outlet},
    remark::{Fault, Kind},
};
use crate::SearchError;

/// The most lines of titles above the first seed.
const MOST_TITLES: usize = 10;

pub struct Table {
    pub wanted: Option<ListColumn>,
    pub outlet: Outlet,
    header: Option<Header>,
    titles: Vec<String>,
    /// Without a header, the seed's place in the last row that showed it, and among how many.
    layout: Option<(usize, usize)>,
    /// The first rows with their line numbers, as long as none has shown which number is the seed.
    undecided: Vec<(u64, String)>,
}

impl Table {
    pub fn new(wanted: Option<ListColumn>, outlet: Outlet) -> Self {
        let (header, titles, layout, undecided) = Default::default();
        Self { wanted, outlet, header, titles, layout, undecided }
    }

    pub fn takes_bare_seeds(&self) -> bool {
        self.header.is_none() && self.wanted.is_none() && self.undecided.is_empty()
    }

    /// Splits the row that is added next, and tells whether all of its quotes are closed.
    pub fn split(&mut self, row: &str) -> bool {
        // A numbered column needs no header, so the first row with a seed shows the separator.
        if self.is_numbered() && !self.outlet.has_seeds {
            self.header = Header::of(row, self.wanted.as_ref());
        }
        self.header.as_mut().is_none_or(|header| header.split(row)) || is_comment(row)
    }

    pub fn add(&mut self, line: u64, row: &str) -> Result<(), SearchError> {
        // Excel's `sep=;` names the separator, and files that were joined repeat their titles.
        let is_setting = row.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="));
        let is_blank = !row.contains(char::is_alphanumeric);
        if is_blank || is_setting && row.len() < 6 || self.titles.iter().any(|title| title == row) {
            return Ok(());
        }
        if is_comment(row) {
            // A header may be commented out, or have `#` for its first column.
            if !self.outlet.has_seeds && !row.contains(':') {
                let header = Header::of(row, self.wanted.as_ref()).filter(|it| !it.is_guess);
                self.header = header.or(self.header.take());
            }
            return comment::read(line, row, &mut self.outlet);
        }
        if let Some(items) = items_of(row).filter(|_| self.takes_bare_seeds()) {
            return items.iter().try_for_each(|it| self.outlet.give(line, it, number::in_cell(it)));
        }
        let reading = match &mut self.header {
            Some(header) if header.fits() => header.read(),
            // A row of one cell lacks the seed's column, unless it is plainly a seed by itself.
            Some(header) if header.columns[0] > 0 => {
                Some(Numbers::of(row).evident().unwrap_or(Err(Fault::NoColumn)))
            }
            None if self.wanted.is_some() => Some(Err(Fault::NoColumn)),
            _ => Some(self.choose(line, row)?),
        };
        match reading {
            None => Ok(()),
            Some(Ok(seed)) => self.settle().and_then(|()| self.outlet.seed(seed)),
            Some(Err(_)) if self.add_header(line, row)? || self.add_title(line, row)? => Ok(()),
            Some(Err(Fault::Several)) if self.can_wait() => {
                self.undecided.push((line, row.to_owned()));
                Ok(())
            }
            Some(fault) => self.settle().and_then(|()| self.outlet.give(line, row, fault)),
        }
    }

    /// The seed of a row that no header explains.
    fn choose(&mut self, line: u64, row: &str) -> Result<Reading, SearchError> {
        if let Some(reading) = number::alone(after_label(row).unwrap_or(row)) {
            return Ok(reading);
        }
        let numbers = Numbers::of(row);
        let (claim, count) = (numbers.claim(), numbers.0.len());
        let Ok(place) = numbers.best() else { return Ok(self.by_layout(&numbers)) };
        if claim > Claim::Plain && count > 1 {
            self.layout = Some((place, count));
        }
        let is_choice = claim == Claim::Plain || claim == Claim::Large && count > 1;
        if let Some(seed) = numbers.0[place].1.ok().filter(|_| is_choice) {
            self.outlet.tell(line, row, Kind::Chosen(seed))?;
        }
        Ok(numbers.0[place].1)
    }

    /// Of several small numbers, the one that stands where other rows have their seed.
    fn by_layout(&self, numbers: &Numbers) -> Reading {
        match (self.layout, numbers.claim()) {
            (Some((place, count)), Claim::Plain) if count == numbers.0.len() => numbers.0[place].1,
            (_, Claim::None) => Err(Fault::NoNumber),
            _ => Err(Fault::Several),
        }
    }

    fn can_wait(&self) -> bool {
        !self.outlet.has_seeds && self.header.is_none() && self.undecided.len() < MOST_HELD
    }

    /// Passes on the undecided rows, now that they will be no clearer.
    pub fn settle(&mut self) -> Result<(), SearchError> {
        for (line, row) in std::mem::take(&mut self.undecided) {
            self.outlet.give(line, &row, self.by_layout(&Numbers::of(&row)))?;
        }
        Ok(())
    }

    fn is_numbered(&self) -> bool {
        matches!(self.wanted, Some(ListColumn::Number(_)))
    }

    fn is_at_top(&self) -> bool {
        !self.outlet.has_seeds && self.titles.len() < MOST_TITLES
    }

    /// Takes a row for a header, if it is one. Further down, that is where two files were joined.
    fn add_header(&mut self, line: u64, row: &str) -> Result<bool, SearchError> {
        let may_be_one = match self.wanted {
            None => !may_be_data(row),
            Some(_) => !self.is_numbered(),
        };
        let header = may_be_one.then(|| Header::of(row, self.wanted.as_ref())).flatten();
        let Some(header) = header.filter(|header| self.is_at_top() || !header.is_guess) else {
            return Ok(false);
        };
        if header.is_guess {
            self.outlet.tell(line, row, Kind::Header(header.columns[0] + 1))?;
        }
        self.header = Some(header);
        Ok(true)
    }

    /// Takes a row for a title, if it can be one.
    fn add_title(&mut self, line: u64, row: &str) -> Result<bool, SearchError> {
        let fills_header = !self.is_numbered() && self.header.as_ref().is_some_and(Header::fits);
        if !self.is_at_top() || fills_header || may_be_data(row) {
            return Ok(false);
        }
        let lower = row.to_lowercase();
        // A header with spaces, such as `seed x z`, settles rows of small numbers.
        let words = Vec::from_iter(lower.split_whitespace());
        let place = words.iter().position(|&word| word == "seed").filter(|_| words.contains(&"x"));
        self.layout = place.map(|place| (place, words.len()));
        self.titles.push(row.to_owned());
        if row.contains(char::is_numeric) || !lower.contains("seed") {
            self.outlet.tell(line, row, Kind::Title)?;
        }
        Ok(true)
    }
}

/// Whether a row may hold a seed, or stand for a missing one as `#N/A` does.
fn may_be_data(row: &str) -> bool {
    number::has_long_digits(row)
        || row.starts_with('#')
        || after_label(row).is_some()
        || Numbers::of(row).claim() > Claim::None
}

/// What follows `Seed:`, if anything does.
fn after_label(row: &str) -> Option<&str> {
    let (label, value) = row.split_once([':', '='])?;
    (SeedText::is_label(label.trim()) && !value.is_empty()).then_some(value.trim())
}

/// The items of `seeds: 1, 2`, or of an array in a program's source, such as `{1L, 2L,}`.
fn items_of(row: &str) -> Option<Vec<&str>> {
    let (label, list) = row.split_once([':', '=']).unwrap_or(("", row));
    let list = list.trim_matches([' ', ';']);
    let inside = list.strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}']));
    let is_named = label.trim_end().to_ascii_lowercase().ends_with("seeds");
    let list =
        if is_named { inside.unwrap_or(list) } else { inside.filter(|_| label.is_empty())? };
    let items = Vec::from_iter(list.split(',').map(str::trim).filter(|item| !item.is_empty()));
    let is_list = items.len() > 1 && number::alone(list).is_none() && !list.contains('[');
    (is_list && number::in_cell(items[0]).is_ok()).then_some(items)
}
