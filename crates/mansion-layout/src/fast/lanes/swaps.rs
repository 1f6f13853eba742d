//! A shuffle's swaps, without any lane swapping.

use fearless_simd::prelude::*;

use super::{
    row::{Row, Vector, splat},
    streams::Order,
};

/// Turns the place that each place was swapped with, from the last down, into the shuffled list.
///
/// Lanes can't swap, so each place asks where its entry came from: from its partner, unless an
/// earlier swap had put another entry there, and so on. That is work by the square of the length,
/// but only two instructions for each pair and all lanes.
#[inline(always)]
pub(super) fn follow_swaps<S: Simd>(simd: S, order: &mut Order, len: usize) {
    /// As many places as registers hold are followed together.
    const BLOCK: usize = 8;
    let (len, numbers) = (len % order.len(), Row::numbers());
    let padding = len..len.next_multiple_of(BLOCK);
    order[padding.clone()].copy_from_slice(&numbers[padding]);
    for first in (0..len).step_by(BLOCK) {
        let (block, later) = order[first..].split_at_mut(BLOCK);
        let mut sources = [splat(simd, 0); BLOCK];
        for (offset, partners) in block.iter().enumerate() {
            sources[offset] = partners.load(simd);
            follow(simd, &mut sources[..offset], partners, &numbers[first..][..BLOCK][offset]);
        }
        for (partners, place) in later.iter().zip(&numbers[first + BLOCK..len.max(first + BLOCK)]) {
            follow(simd, &mut sources, partners, place);
        }
        for (row, source) in block.iter_mut().zip(sources) {
            row.store(simd, source);
        }
    }
}

/// Takes `sources` back through the swap of `place` with `partners`.
#[inline(always)]
fn follow<S: Simd>(simd: S, sources: &mut [Vector<S>], partners: &Row, place: &Row) {
    for source in sources {
        *source = source.simd_eq(partners.load(simd)).select(place.load(simd), *source);
    }
}
