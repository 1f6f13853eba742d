//! How many threads there are.

use std::{hint::black_box, num::NonZero, thread};

use anyhow::{Context, Result, ensure};
use rayon::ThreadPoolBuilder;

/// The address space that a thread needs: its stack, its share of the allocator, and its work.
const MIB_PER_THREAD: usize = 8;

/// The number that was `asked` for, or else one for each core.
///
/// A number that a cap on memory has no room for is refused. Starting them would use up the last of
/// it, and the program would then abort in some allocation.
pub fn count(asked: Option<u64>) -> Result<usize> {
    let Some(count) = asked.map(|count| count as usize) else {
        return Ok(thread::available_parallelism().map_or(1, NonZero::get));
    };
    // Reserved memory is never touched, so it costs nothing.
    let mut reserves = vec![Vec::<u8>::new(); count];
    let fits = reserves.iter_mut().all(|it| it.try_reserve_exact(MIB_PER_THREAD << 20).is_ok());
    drop(black_box(reserves));
    ensure!(
        fits,
        "{count} threads need {MIB_PER_THREAD} MiB of address space each, which is more than this \
         process may have: give fewer --threads"
    );
    Ok(count)
}

/// Sizes the pool on which everything but a search runs.
pub fn size_pool(asked: Option<u64>) -> Result<()> {
    if asked.is_some() {
        let pool = ThreadPoolBuilder::new().num_threads(count(asked)?);
        pool.build_global().context("can't start that many threads")?;
    }
    Ok(())
}
