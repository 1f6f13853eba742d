//! The seeds to search, in order, and a position among them.

use std::{fmt, io::Read, str::FromStr, thread, time::Duration};

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};
use serde::{Deserialize, Serialize};

use crate::{
    FAMILY_SIZE, Remark, SearchError,
    list::{Line, Parser},
};

const FAMILIES: u64 = 1 << 48;
/// How many lines of a list are read ahead.
const READ_AHEAD: usize = 16_384;
pub(crate) const START: &str = "start";

/// How far a search has come. Everything before it has been searched, and nothing after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub(crate) done: u64,
    /// How many members of the next family have been tried, and how many of them were hits.
    pub(crate) members: u32,
    pub(crate) found: u32,
    /// The CRC-32 of a list's seeds so far.
    pub(crate) list_crc: u32,
}

impl Cursor {
    /// How many families, or seeds of a list, are behind it. Those of other shards count too.
    pub fn done(&self) -> u64 {
        self.done
    }
}

/// One of several parts of a search, written `K/N`: every Nth family or seed, from the Kth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    count: u32,
}

/// The text is not a [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is K/N with K from 1 to N, such as 1/4")]
pub struct BadShard;

impl Shard {
    /// The whole search.
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// How many shards there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// The first index from `index` on that is in this shard.
    fn next_from(self, index: u64) -> u64 {
        let count = u64::from(self.count);
        index + (count + u64::from(self.number - 1) - index % count) % count
    }
}

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        let (number, count) = text.split_once('/').ok_or(BadShard)?;
        match (number.trim().parse(), count.trim().parse()) {
            (Ok(number), Ok(count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err(BadShard),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

/// The seeds that a search goes through.
#[derive(Debug)]
pub struct Seeds {
    source: Source,
    shard: Shard,
    end: u64,
    cursor: Cursor,
}

#[derive(Debug)]
enum Source {
    Families { start: u64 },
    List(Receiver<Line>),
}

/// A family, or one seed of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub seed: i64,
    pub index: u64,
    /// The CRC of the list up to and including this seed.
    pub list_crc: u32,
}

/// Consecutive entries of a shard: one piece of work.
#[derive(Debug)]
pub(crate) struct Batch {
    pub entries: Vec<Entry>,
    /// How many members an entry has: a whole family, or just the listed seed.
    pub members: u32,
    pub start: Cursor,
    pub end: Cursor,
}

/// What cut a batch short.
pub(crate) enum Pause {
    /// The list has nothing more to give yet.
    Waiting,
    Remark(Remark),
    Failed(SearchError),
    End,
}

impl Seeds {
    /// Every family in rising order, from that of the seed `start`. After the last comes family 0.
    pub fn families(start: i64) -> Self {
        Self::new(Source::Families { start: start as u64 % FAMILIES }, FAMILIES)
    }

    /// The seeds in a text, one to a line, as seed finders and spreadsheets write them. Every
    /// line that is not understood becomes a [`Remark`]. The text is streamed.
    pub fn list(text: impl Read + Send + 'static) -> Result<Self, SearchError> {
        let (sender, receiver) = bounded(READ_AHEAD);
        // Reading has its own thread, so that a slow pipe holds up neither hits nor stopping.
        let read = move || Parser::new(text).try_for_each(|item| sender.send(item)).is_ok();
        thread::Builder::new().spawn(read).map_err(SearchError::Thread)?;
        Ok(Self::new(Source::List(receiver), u64::MAX))
    }

    fn new(source: Source, end: u64) -> Self {
        Self { source, shard: Shard::WHOLE, end, cursor: Cursor::default() }
    }

    /// Only the first `count` families or seeds, counted over all shards.
    #[must_use]
    pub fn first(self, count: u64) -> Self {
        Self { end: self.end.min(count), ..self }
    }

    /// Only this shard of them.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Only what comes after `cursor`. A list is read up to there, and must be the same list.
    pub fn after(mut self, cursor: Cursor) -> Result<Self, SearchError> {
        if matches!(self.source, Source::List(_)) {
            while self.cursor.done < cursor.done {
                match self.next_entry(Duration::from_secs(1)) {
                    Ok(_) | Err(Pause::Waiting | Pause::Remark(_)) => {}
                    Err(Pause::Failed(error)) => return Err(error),
                    Err(Pause::End) => break,
                }
            }
            if self.cursor != cursor {
                return Err(SearchError::OtherList);
            }
        }
        Ok(Self { cursor, ..self })
    }

    pub(crate) fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub(crate) fn identity(&self) -> [(&'static str, String); 2] {
        let start = match self.source {
            Source::Families { start } => start.to_string(),
            Source::List(_) => "a list".to_owned(),
        };
        [(START, start), ("shard", self.shard.to_string())]
    }

    /// Up to `size` entries, and why there are no more if there are fewer.
    pub(crate) fn next_batch(&mut self, size: usize, patience: Duration) -> (Batch, Option<Pause>) {
        let members = if matches!(self.source, Source::List(_)) { 1 } else { FAMILY_SIZE };
        let (start, mut entries, mut pause) = (self.cursor, Vec::with_capacity(size), None);
        while entries.len() < size && pause.is_none() {
            match self.next_entry(if self.cursor == start { patience } else { Duration::ZERO }) {
                Ok(entry) => entries.extend(entry),
                Err(reason) => pause = Some(reason),
            }
        }
        (Batch { entries, members, start, end: self.cursor }, pause)
    }

    /// Moves on by at least one entry, which is `None` if it belongs to another shard.
    fn next_entry(&mut self, patience: Duration) -> Result<Option<Entry>, Pause> {
        let Cursor { done, mut list_crc, .. } = self.cursor;
        if done >= self.end {
            return Err(Pause::End);
        }
        let own = self.shard.next_from(done);
        let (index, seed) = match &self.source {
            Source::Families { start } => {
                (own.min(self.end - 1), ((start + own) % FAMILIES) as i64)
            }
            Source::List(items) => {
                let seed = next_seed(items, patience)?;
                let mut crc = crc32fast::Hasher::new_with_initial(list_crc);
                crc.update(&seed.to_le_bytes());
                list_crc = crc.finalize();
                (done, seed)
            }
        };
        let entry = Entry { seed, index, list_crc };
        self.cursor = entry.cursor_after();
        Ok((index == own).then_some(entry))
    }
}

fn next_seed(items: &Receiver<Line>, patience: Duration) -> Result<i64, Pause> {
    // Trying first spares a look at the clock for each line.
    match items.try_recv().or_else(|_| items.recv_timeout(patience)) {
        Ok(Line::Seed(seed)) => Ok(seed),
        Ok(Line::Remark(remark)) => Err(Pause::Remark(*remark)),
        Ok(Line::Failed(cause)) => Err(Pause::Failed(SearchError::List(cause))),
        Err(RecvTimeoutError::Timeout) => Err(Pause::Waiting),
        Err(RecvTimeoutError::Disconnected) => Err(Pause::End),
    }
}

impl Entry {
    pub fn cursor_after(&self) -> Cursor {
        Cursor { done: self.index + 1, members: 0, found: 0, list_crc: self.list_crc }
    }
}
