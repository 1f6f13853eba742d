//! Where a list's seeds leave the reader. What may yet be refused is held back here.

use std::{io, mem};

use crossbeam_channel::Sender;

use super::{
    Line, ListedWorld, Remark,
    number::Reading,
    remark::{Fault, Kind},
};
use crate::SearchError;

/// Spreadsheets keep so many digits of a number, and write zeros for the rest.
const KEPT_DIGITS: u32 = 15;
/// Each such zero is a chance of one in ten. So many in a row are no accident in any list,
const ZEROS_IN_A_ROW: u32 = 15;
/// and so many are enough in a list that has no other long seed.
const ZEROS_IN_ALL: u32 = 3;
/// The most lines that wait for a doubt to be settled.
pub const MOST_HELD: usize = 10_000;

pub struct Outlet {
    sender: Sender<Line>,
    /// It goes out ahead of the first seed.
    pub world: ListedWorld,
    held: Vec<Line>,
    is_open: bool,
    pub has_seeds: bool,
    /// The zeros past the 15th digit, since the last long seed that had other digits there.
    zeros: u32,
    has_intact_seed: bool,
    told: Vec<mem::Discriminant<Kind>>,
}

impl Outlet {
    pub fn new(sender: Sender<Line>) -> Self {
        let (world, held, told) = Default::default();
        let (is_open, has_seeds, zeros, has_intact_seed) = Default::default();
        Self { sender, world, held, is_open, has_seeds, zeros, has_intact_seed, told }
    }

    /// Passes on a line's seed or fault. Doubt about the column ends a list that has given no seed.
    pub fn give(&mut self, line: u64, text: &str, reading: Reading) -> Result<(), SearchError> {
        match reading {
            Ok(seed) => self.seed(seed),
            Err(fault @ (Fault::Several | Fault::NoColumn)) if !self.has_seeds => {
                Err(SearchError::ListColumn(Remark::new(line, text, Kind::Fault(fault))))
            }
            Err(fault) => self.tell(line, text, Kind::Fault(fault)),
        }
    }

    /// What holds for later lines too is told only once.
    pub fn tell(&mut self, line: u64, text: &str, kind: Kind) -> Result<(), SearchError> {
        if matches!(kind, Kind::Chosen(_) | Kind::Comment) {
            if self.told.contains(&mem::discriminant(&kind)) {
                return Ok(());
            }
            self.told.push(mem::discriminant(&kind));
        }
        self.push(Line::Remark(Box::new(Remark::new(line, text, kind))))
    }

    pub fn seed(&mut self, seed: i64) -> Result<(), SearchError> {
        let digits = seed.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
        // People do pick a seed such as 1000000000000000000.
        if digits > KEPT_DIGITS && seed % 10_i64.pow(digits - 2) != 0 {
            let lost = digits - KEPT_DIGITS;
            self.zeros = if seed % 10_i64.pow(lost) == 0 { self.zeros + lost } else { 0 };
            self.has_intact_seed |= self.zeros == 0;
        }
        if self.zeros >= ZEROS_IN_A_ROW {
            return Err(SearchError::CutList);
        }
        self.has_seeds = true;
        self.push(Line::Seed(seed))
    }

    /// Ends the list. An error takes the place of whatever is held.
    pub fn close(mut self, outcome: Result<(), SearchError>) {
        let is_cut = self.zeros >= ZEROS_IN_ALL && !self.has_intact_seed;
        _ = match outcome.and(if is_cut { Err(SearchError::CutList) } else { Ok(()) }) {
            Ok(()) => self.release(),
            Err(error) => self.send(Line::Failed(Box::new(error))),
        };
    }

    fn push(&mut self, line: Line) -> Result<(), SearchError> {
        let is_settled = self.has_seeds && (self.zeros == 0 || self.has_intact_seed);
        if !is_settled && self.held.len() < MOST_HELD {
            self.held.push(line);
            return Ok(());
        }
        self.release()?;
        self.send(line)
    }

    fn release(&mut self) -> Result<(), SearchError> {
        if !mem::replace(&mut self.is_open, true) {
            self.send(Line::World(Box::new(self.world.clone())))?;
        }
        mem::take(&mut self.held).into_iter().try_for_each(|line| self.send(line))
    }

    /// It fails once the search is over, which ends the reading.
    fn send(&self, line: Line) -> Result<(), SearchError> {
        self.sender.send(line).map_err(|_| SearchError::List(io::ErrorKind::BrokenPipe.into()))
    }
}
