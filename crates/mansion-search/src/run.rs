//! A running search: batches go out to the threads, and their reports are read back in order.

use std::{
    collections::VecDeque,
    mem,
    ops::ControlFlow,
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};

use crate::{
    Cursor, Hit, Remark, Search, SearchError, Seeds,
    seeds::{Batch, Pause},
    worker::Worker,
};

/// The longest that the caller goes without an event.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// Batches are sized to take about this long, whatever the query and the version cost.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// While they find nothing, nobody waits for them, and larger ones fill the lanes better.
const BARREN_BATCH_TIME: Duration = Duration::from_millis(80);
/// A batch that takes longer than this reports as it goes.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);
const LARGEST_BATCH: usize = 16_384;
/// How many reports a batch may be ahead of the caller.
const REPORTS_AHEAD: usize = 8;

/// Something that a [`Run`] has to tell.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event {
    /// The next hit.
    Hit(Hit),
    /// Every hit before this cursor has been told. It comes at least ten times a second.
    Progress(Cursor),
    /// A line of a list was not simply a seed.
    Remark(Remark),
}

/// A search under way, as an iterator of its events. Its memory is bounded.
#[derive(Debug)]
#[must_use]
pub struct Run {
    search: Arc<Search>,
    /// `None` once they are used up.
    seeds: Option<Seeds>,
    jobs: Option<Sender<Job>>,
    workers: Vec<JoinHandle<()>>,
    /// What has been handed out, in the order in which it is to be told.
    pending: VecDeque<Pending>,
    ready: VecDeque<Event>,
    cursor: Cursor,
    pace: Pace,
}

struct Job {
    batch: Batch,
    messages: Sender<Message>,
}

enum Message {
    /// The next hits of a batch, and how far that brings the search.
    Findings(Vec<Hit>, Cursor),
    Done {
        entries: usize,
        time: Duration,
    },
}

#[derive(Debug)]
enum Pending {
    Batch(Receiver<Message>),
    Event(Result<Event, SearchError>),
}

/// The recent cost of an entry, and from it the size of the next batch.
#[derive(Debug, Default)]
struct Pace {
    entries: f64,
    seconds: f64,
    batch_size: usize,
    /// Whether there was a hit since the last batch ended.
    has_hit: bool,
}

impl Pace {
    fn record(&mut self, entries: usize, time: Duration) {
        const MEMORY: f64 = 0.9;
        self.entries = MEMORY * self.entries + entries as f64;
        self.seconds = MEMORY * self.seconds + time.as_secs_f64();
        let wanted = if mem::take(&mut self.has_hit) { BATCH_TIME } else { BARREN_BATCH_TIME };
        let fitting = (wanted.as_secs_f64() * self.entries / self.seconds) as usize;
        // Costly families are rare, so trust a rate only for about as many as it was measured on.
        self.batch_size = fitting.min(self.entries as usize).min(LARGEST_BATCH);
    }
}

impl Run {
    pub(crate) fn start(search: Search, seeds: Seeds, threads: usize) -> Self {
        let (search, (jobs, queue)) = (Arc::new(search), unbounded());
        let mut run = Self {
            search: Arc::clone(&search),
            cursor: seeds.cursor(),
            seeds: Some(seeds),
            jobs: Some(jobs),
            workers: Vec::new(),
            pending: VecDeque::new(),
            ready: VecDeque::new(),
            pace: Pace::default(),
        };
        run.end_if_unbeatable();
        for _ in 0..threads {
            let (search, queue) = (Arc::clone(&search), queue.clone());
            match thread::Builder::new().spawn(move || _ = work(&search, &queue)) {
                Ok(worker) => run.workers.push(worker),
                Err(cause) => {
                    run.pause(Pause::Failed(SearchError::Thread(cause)));
                    break;
                }
            }
        }
        run
    }

    /// Only the hits, and any error that ends the search.
    pub fn hits(self) -> impl Iterator<Item = Result<Hit, SearchError>> {
        self.filter_map(|event| match event {
            Ok(Event::Hit(hit)) => Some(Ok(hit)),
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        })
    }

    /// Keeps enough batches out that one slow family leaves no thread idle.
    fn hand_out(&mut self) {
        while self.pending.len() < 4 * self.workers.len() + 8 {
            let (Some(seeds), Some(jobs)) = (&mut self.seeds, &self.jobs) else { return };
            let patience = if self.pending.is_empty() { HEARTBEAT } else { Duration::ZERO };
            let (mut batch, pause) = seeds.next_batch(self.pace.batch_size.max(1), patience);
            if batch.start.done != batch.end.done {
                batch.start.record = self.cursor.record;
                let (messages, receiver) = bounded(REPORTS_AHEAD);
                // This fails only if every worker has panicked, which the receiver then shows.
                _ = jobs.send(Job { batch, messages });
                self.pending.push_back(Pending::Batch(receiver));
            }
            match pause {
                Some(Pause::Waiting) => return,
                Some(pause) => self.pause(pause),
                None => {}
            }
        }
    }

    fn pause(&mut self, pause: Pause) {
        if matches!(pause, Pause::End | Pause::Failed(_)) {
            self.seeds = None;
        }
        match pause {
            Pause::Remark(remark) => {
                self.pending.push_back(Pending::Event(Ok(Event::Remark(remark))))
            }
            Pause::Failed(error) => self.pending.push_back(Pending::Event(Err(error))),
            Pause::Waiting | Pause::End => {}
        }
    }

    /// Takes in the first batch's next message, if it comes in time.
    fn receive(&mut self, messages: Receiver<Message>) {
        match messages.recv_timeout(HEARTBEAT) {
            Ok(Message::Done { entries, time }) => return self.pace.record(entries, time),
            Ok(Message::Findings(hits, cursor)) => {
                self.pace.has_hit |= !hits.is_empty();
                for hit in hits {
                    if self.tell(hit).is_break() {
                        return;
                    }
                }
                self.cursor = Cursor { record: self.cursor.record, ..cursor };
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => panic!("a search thread has panicked"),
        }
        self.ready.push_back(Event::Progress(self.cursor));
        self.pending.push_front(Pending::Batch(messages));
    }

    /// Passes on `hit`, unless it falls short of the record. Breaks if that ends the search.
    fn tell(&mut self, hit: Hit) -> ControlFlow<()> {
        if hit.score.is_some_and(|score| !self.search.is_record(score, self.cursor.record)) {
            return ControlFlow::Continue(());
        }
        self.cursor = hit.cursor;
        self.ready.push_back(Event::Hit(hit));
        if self.end_if_unbeatable() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Ends the search if no mansion can beat its record, and tells whether it has.
    fn end_if_unbeatable(&mut self) -> bool {
        let is_over = self.cursor.record.is_some_and(|record| self.search.is_unbeatable(record));
        if is_over {
            self.seeds = None;
            self.pending.clear();
        }
        is_over
    }
}

impl Iterator for Run {
    type Item = Result<Event, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            self.hand_out();
            match self.pending.pop_front() {
                Some(Pending::Batch(messages)) => self.receive(messages),
                Some(Pending::Event(event)) => return Some(event),
                None => return self.seeds.is_some().then_some(Ok(Event::Progress(self.cursor))),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        // A worker ends when it finds that nobody listens to it, or that no job can come.
        self.pending.clear();
        self.jobs = None;
        for worker in self.workers.drain(..) {
            _ = worker.join();
        }
    }
}

fn work(search: &Search, queue: &Receiver<Job>) -> ControlFlow<()> {
    let mut worker = Worker::new(search);
    for Job { batch, messages } in queue {
        let send = |message| match messages.send(message) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let started = Instant::now();
        let mut reported = started;
        let hits = worker.work(&batch, |hits: &mut Vec<Hit>, cursor| {
            if reported.elapsed() >= REPORT_INTERVAL {
                send(Message::Findings(mem::take(hits), cursor))?;
                reported = Instant::now();
            }
            ControlFlow::Continue(())
        })?;
        send(Message::Findings(hits, batch.end))?;
        send(Message::Done { entries: batch.entries.len(), time: started.elapsed() })?;
    }
    ControlFlow::Continue(())
}
