//! The order in which the game tries a set's structures.

use std::iter;

use mansion_base::{ChunkPos, random::JavaRandom};
use mansion_layout::LayoutSeed;

/// The places of the entries with these `weights`, as they are tried in `chunk`. Each is drawn from
/// those that are left, as if all before it had refused.
pub(super) fn order(
    weights: &[u32],
    seed: i64,
    chunk: ChunkPos,
) -> impl Iterator<Item = usize> + use<> {
    let mut random = JavaRandom::new(LayoutSeed::new(seed, chunk).bits() as i64);
    let (mut left, mut total) = (weights.to_vec(), weights.iter().sum::<u32>());
    iter::from_fn(move || {
        let draw = (total > 0).then(|| random.below(total))?;
        let mut reached = 0;
        let picked = left.iter().position(|weight| {
            reached += weight;
            draw < reached
        })?;
        total -= std::mem::take(&mut left[picked]);
        Some(picked)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vectors::rows;

    #[test]
    fn orders_match_the_reference_model_and_what_saves_hold() {
        for row in rows("world/picks.csv") {
            let numbers =
                |column| row.text(column).split_whitespace().map(|it| it.parse().unwrap());
            let weights: Vec<u32> = numbers("weights").collect();
            let order =
                Vec::from_iter(order(&weights, row.seed(), row.chunk()).map(|it| it as u32));
            assert_eq!(order, Vec::from_iter(numbers("order")), "{row:?}");
            let started = order.into_iter().find(|&entry| numbers("able").any(|it| it == entry));
            assert_eq!(started, numbers("started").next(), "{row:?}");
        }
    }
}
