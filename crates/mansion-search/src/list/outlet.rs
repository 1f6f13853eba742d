//! Where a list's seeds leave the reader. What may yet be refused is held back here.

use std::io::ErrorKind::BrokenPipe;

use crossbeam_channel::Sender;

use super::{Kind, Line, ListedWorld, Outcome, Reading, Remark};
use crate::SearchError;

/// Spreadsheets keep so many digits of a number, and write zeros for the rest.
const KEPT_DIGITS: u32 = 15;
/// Each such zero is a chance of one in ten. So many in a row are no accident in any list,
const ZEROS_IN_A_ROW: u32 = 15;
/// and so many are enough in a list that has no other long seed.
const ZEROS_IN_ALL: u32 = 3;
const MOST_HELD: usize = 10_000;
const LONGEST_QUOTE: usize = 60;

pub struct Outlet {
    sender: Sender<Line>,
    /// The number of the line that is being read.
    pub line: u64,
    /// It goes out ahead of the first seed.
    pub world: ListedWorld,
    pub has_seeds: bool,
    held: Option<Vec<Line>>,
    /// The zeros past the 15th digit, since the last long seed that had other digits there.
    zeros: u32,
    has_intact_seed: bool,
}

impl Outlet {
    pub fn new(sender: Sender<Line>) -> Self {
        let (line, world, has_seeds, zeros, has_intact_seed) = Default::default();
        Self { sender, line, world, has_seeds, held: Some(Vec::new()), zeros, has_intact_seed }
    }

    /// Passes on a line's seed or fault.
    pub fn give(&mut self, text: &str, reading: Reading) -> Outcome {
        let seed = match reading {
            Ok(seed) => seed,
            Err(fault) => return self.tell(text, Kind::Fault(fault)),
        };
        let digits = seed.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
        // People do pick a seed such as 1000000000000000000.
        if digits > KEPT_DIGITS && seed % 10_i64.pow(digits - 2) != 0 {
            let lost = digits - KEPT_DIGITS;
            self.zeros = if seed % 10_i64.pow(lost) == 0 { self.zeros + lost } else { 0 };
            self.has_intact_seed |= self.zeros == 0;
        }
        self.has_seeds = true;
        if self.zeros >= ZEROS_IN_A_ROW {
            Err(SearchError::CutList)
        } else {
            self.push(Line::Seed(seed))
        }
    }

    /// Doubt about the column ends a list that has given no seed.
    pub fn tell(&mut self, text: &str, kind: Kind) -> Outcome {
        let text = text.trim().chars().take(LONGEST_QUOTE).collect();
        let remark = Remark { line: self.line, text, kind };
        if remark.is_fault() && remark.is_about_columns() && !self.has_seeds {
            return Err(SearchError::ListColumn(remark));
        }
        self.push(Line::Remark(Box::new(remark)))
    }

    /// Ends the list. An error takes the place of whatever is held.
    pub fn close(mut self, outcome: Outcome) {
        let is_cut = self.zeros >= ZEROS_IN_ALL && !self.has_intact_seed;
        _ = match outcome.and(if is_cut { Err(SearchError::CutList) } else { Ok(()) }) {
            Ok(()) => self.release(),
            Err(error) => self.send(Line::Failed(Box::new(error))),
        };
    }

    fn push(&mut self, line: Line) -> Outcome {
        let Some(held) = &mut self.held else { return self.send(line) };
        held.push(line);
        let is_settled = self.has_seeds && self.zeros == 0 || held.len() == MOST_HELD;
        if is_settled { self.release() } else { Ok(()) }
    }

    fn release(&mut self) -> Outcome {
        let Some(held) = self.held.take() else { return Ok(()) };
        self.send(Line::World(Box::new(self.world.clone())))?;
        held.into_iter().try_for_each(|line| self.send(line))
    }

    /// It fails once the search is over, which ends the reading.
    fn send(&self, line: Line) -> Outcome {
        self.sender.send(line).map_err(|_| SearchError::List(BrokenPipe.into()))
    }
}
