//! A search on the calling thread, with no clock, as a browser's worker needs it.

use std::{ops::ControlFlow, time::Duration};

use crate::{Cursor, Event, Hit, Search, SearchError, Seeds, seeds::Pause, worker::Worker};

/// About a millisecond's work, unless families have to be walked, and those report as they go.
const BATCH_SIZE: usize = 2048;
/// How long a slow list may keep the caller from hearing of the progress.
const PATIENCE: Duration = Duration::from_millis(100);

impl Search {
    /// Searches `seeds` on this thread, until they end or `listener` breaks. It is told the events
    /// that [`run`](Self::run) would give, with progress every few milliseconds.
    pub fn scan(
        &self,
        seeds: Seeds,
        mut listener: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Result<(), SearchError> {
        let (mut seeds, mut worker) = (seeds.of(self.query.version()), Worker::new(self));
        let mut record = seeds.cursor().record;
        while !record.is_some_and(|record| self.is_unbeatable(record)) {
            let (mut batch, pause) = seeds.next_batch(BATCH_SIZE, PATIENCE);
            batch.start.record = record;
            let mut tell = |hits: &mut Vec<Hit>, cursor: Cursor| {
                for hit in hits.drain(..) {
                    record = hit.score;
                    listener(Event::Hit(hit))?;
                }
                listener(Event::Progress(Cursor { record, ..cursor }))
            };
            let rest = worker.work(&batch, &mut tell).continue_value();
            if rest.is_none_or(|mut hits| tell(&mut hits, batch.end).is_break()) {
                break;
            }
            match pause {
                Some(Pause::Failed(error)) => return Err(error),
                Some(Pause::End) => break,
                Some(Pause::Remark(remark)) => {
                    if listener(Event::Remark(remark)).is_break() {
                        break;
                    }
                }
                Some(Pause::Waiting) | None => {}
            }
        }
        Ok(())
    }
}
