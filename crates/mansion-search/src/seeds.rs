//! The seeds to search, in order, and a position among them.

use std::{fmt, io::Read, str::FromStr, thread, time::Duration};

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};
use mansion_base::Version;
use serde::{Deserialize, Serialize};

use crate::{
    Families, ListColumn, ListedWorld, Remark, SearchError,
    list::{self, Line},
};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) record: Option<u32>,
}

impl Cursor {
    /// How many families, or seeds of a list, are behind it. Those of other shards count too.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// The best score so far, in a search for a record.
    pub fn record(&self) -> Option<u32> {
        self.record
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
    /// Whether each seed stands for its whole family.
    has_families: bool,
    /// The version whose worlds they are, once a search runs.
    version: Option<Version>,
    shard: Shard,
    end: u64,
    cursor: Cursor,
}

#[derive(Debug)]
enum Source {
    Families { start: i64 },
    List(Receiver<Line>),
}

/// One seed, which may stand for its family.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub seed: i64,
    pub index: u64,
    /// The CRC of the list before this seed, and with it.
    crc_before: u32,
    list_crc: u32,
}

/// Consecutive entries of a shard: one piece of work.
#[derive(Debug)]
pub(crate) struct Batch {
    pub entries: Vec<Entry>,
    /// Whether each entry stands for its whole family.
    pub has_families: bool,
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
        Self::new(Source::Families { start }).as_families()
    }

    /// The seeds in a text, one to a line, as seed finders and spreadsheets write them. Every
    /// line that is not understood becomes a [`Remark`]. The text is streamed.
    pub fn list(text: impl Read + Send + 'static) -> Result<Self, SearchError> {
        Self::list_in_column(text, None)
    }

    /// As [`list`](Self::list), with the seeds in `column` if one is given.
    pub fn list_in_column(
        text: impl Read + Send + 'static,
        column: Option<ListColumn>,
    ) -> Result<Self, SearchError> {
        let (sender, receiver) = bounded(READ_AHEAD);
        // Reading has its own thread, so that a slow pipe holds up neither hits nor stopping.
        let read = move || list::read(text, column, sender);
        thread::Builder::new().spawn(read).map_err(SearchError::Thread)?;
        Ok(Self::new(Source::List(receiver)))
    }

    /// Waits this long for a list's first seed, and gives what the lines above it say of the
    /// seeds' worlds.
    ///
    /// # Panics
    ///
    /// If the list has been read from before.
    pub fn listed_world(&mut self, patience: Duration) -> Result<ListedWorld, SearchError> {
        let Source::List(items) = &self.source else { return Ok(ListedWorld::default()) };
        match items.recv_timeout(patience) {
            Ok(Line::World(world)) => Ok(*world),
            Ok(Line::Failed(error)) => Err(*error),
            Ok(_) => panic!("a list's world is asked for first"),
            Err(_) => Ok(ListedWorld::default()),
        }
    }

    fn new(source: Source) -> Self {
        let (shard, cursor) = (Shard::WHOLE, Cursor::default());
        Self { source, has_families: false, version: None, shard, end: u64::MAX, cursor }
    }

    /// Takes each seed of a list for its whole family.
    #[must_use]
    pub fn as_families(self) -> Self {
        Self { has_families: true, ..self }
    }

    /// The same as seeds of `version`. Families in order end once each has had its turn.
    pub(crate) fn of(self, version: Version) -> Self {
        let seeds = Self { version: Some(version), ..self };
        match seeds.source {
            Source::Families { .. } => seeds.first(Families::of(version).count()),
            Source::List(_) => seeds,
        }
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
            if (self.cursor.done, self.cursor.list_crc) != (cursor.done, cursor.list_crc) {
                return Err(SearchError::OtherList);
            }
        }
        Ok(Self { cursor, ..self })
    }

    pub(crate) fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub(crate) fn identity(&self, families: Families) -> [(&'static str, String); 2] {
        let start = match self.source {
            Source::Families { start } => families.number(start).to_string(),
            Source::List(_) if self.has_families => "a list of families".to_owned(),
            Source::List(_) => "a list".to_owned(),
        };
        [(START, start), ("shard", self.shard.to_string())]
    }

    /// Up to `size` entries, and why there are no more if there are fewer.
    pub(crate) fn next_batch(&mut self, size: usize, patience: Duration) -> (Batch, Option<Pause>) {
        let (start, mut entries, mut pause) = (self.cursor, Vec::with_capacity(size), None);
        if let Source::Families { start: first } = self.source {
            // One thread deals to all the others, so the usual entry takes the shortest way.
            let indices =
                (self.shard.next_from(start.done)..self.end).step_by(self.shard.count as usize);
            let entry = |index| Entry {
                seed: first.wrapping_add_unsigned(index),
                index,
                crc_before: 0,
                list_crc: 0,
            };
            entries.extend(indices.take(size).map(entry));
            self.cursor = entries.last().map_or(start, Entry::cursor_after);
        }
        while entries.len() < size && pause.is_none() {
            match self.next_entry(if self.cursor.done == start.done {
                patience
            } else {
                Duration::ZERO
            }) {
                Ok(entry) => entries.extend(entry),
                Err(reason) => pause = Some(reason),
            }
        }
        (Batch { entries, has_families: self.has_families, start, end: self.cursor }, pause)
    }

    /// Moves on by at least one entry, which is `None` if it belongs to another shard.
    fn next_entry(&mut self, patience: Duration) -> Result<Option<Entry>, Pause> {
        let Cursor { done, list_crc: crc_before, .. } = self.cursor;
        if done >= self.end {
            return Err(Pause::End);
        }
        let own = self.shard.next_from(done);
        let (index, seed, list_crc) = match &self.source {
            Source::Families { start } => {
                (own.min(self.end - 1), start.wrapping_add_unsigned(own), 0)
            }
            Source::List(items) => {
                let seed = next_seed(items, patience)?;
                if let Some(version) = self.version.filter(|_| !self.has_families) {
                    version
                        .check_seed(seed)
                        .map_err(|error| Pause::Failed(SearchError::Seed(error)))?;
                }
                let mut crc = crc32fast::Hasher::new_with_initial(crc_before);
                crc.update(&seed.to_le_bytes());
                (done, seed, crc.finalize())
            }
        };
        let entry = Entry { seed, index, crc_before, list_crc };
        self.cursor = entry.cursor_after();
        Ok((index == own).then_some(entry))
    }
}

fn next_seed(items: &Receiver<Line>, patience: Duration) -> Result<i64, Pause> {
    // Trying first spares a look at the clock for each line.
    match items.try_recv().or_else(|_| items.recv_timeout(patience)) {
        Ok(Line::Seed(seed)) => Ok(seed),
        Ok(Line::Remark(remark)) => Err(Pause::Remark(*remark)),
        Ok(Line::World(_)) => next_seed(items, patience),
        Ok(Line::Failed(error)) => Err(Pause::Failed(*error)),
        Err(RecvTimeoutError::Timeout) => Err(Pause::Waiting),
        Err(RecvTimeoutError::Disconnected) => Err(Pause::End),
    }
}

impl Batch {
    /// Where the search stands as it comes to `entry`. A resumed one may be in the middle of it.
    pub fn cursor_at(&self, entry: &Entry) -> Cursor {
        let resumed = if entry.index == self.start.done { self.start } else { Cursor::default() };
        Cursor { done: entry.index, list_crc: entry.crc_before, ..resumed }
    }
}

impl Entry {
    pub fn cursor_after(&self) -> Cursor {
        Cursor { done: self.index + 1, list_crc: self.list_crc, ..Cursor::default() }
    }
}
