//! The Monte Carlo driver.

mod column;
mod mansions;
mod standard;
mod tally;

use std::{
    num::NonZeroU64,
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering},
};

use mansion_base::Version;
use mansion_layout::internals::lanes::Batch;

use self::tally::Tally;
use crate::analysis::{Analysis, Method, Totals};

pub use self::{
    mansions::{SampledMansion, SampledMansions},
    standard::Sample,
};

/// How many mansions a thread takes at a time.
const SHARE: u64 = 4096;

impl Analysis {
    /// Makes and tallies the first `mansions` of `sample`, on every thread of rayon's pool.
    ///
    /// The result is the same on any number of threads. `progress` hears how many more mansions
    /// are done, and can stop the run, which then gives `None`.
    pub fn sampled(
        sample: Sample,
        mansions: NonZeroU64,
        version: Version,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Option<Self> {
        let mansions = mansions.get();
        let sample = sample.in_edition(version.edition());
        let next = AtomicU64::new(0);
        let tallies = rayon::broadcast(|_| {
            let (mut batch, mut tally) = (Batch::new(version), Tally::new(version));
            loop {
                let start = next.fetch_add(SHARE, Ordering::Relaxed);
                if start >= mansions {
                    return Some(tally);
                }
                let end = mansions.min(start + SHARE);
                batch.visit(&sample.layout_seeds(start..end), &mut *tally);
                progress(end - start).continue_value()?;
            }
        });
        // The totals are whole numbers, so the order in which they are added cannot matter.
        let mut totals = Totals::default();
        for tally in tallies {
            tally?.add_to(&mut totals);
        }
        Some(Self::new(version, Method::Sampled { sample: sample.number(), mansions }, totals))
    }
}
