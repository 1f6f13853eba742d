//! Sorting each lane's rooms, and closing the gaps in each lane's list.

use fearless_simd::prelude::*;

use super::row::{Row, Vector, splat};

/// How many rows are worked on together, in registers.
const BLOCK: usize = 4;

/// Sorts the first `len` rows of each lane by their `keys`, which must be below 255. The rows after
/// them, up to a multiple of four, are spoilt.
#[inline(always)]
pub(super) fn by_keys<S: Simd>(simd: S, keys: &mut [Row], values: &mut [Row], len: usize) {
    let padded = len.next_multiple_of(BLOCK);
    keys[len..padded].iter_mut().for_each(|row| row.store(simd, splat(simd, u8::MAX)));
    let (keys, values) = (&mut keys[..padded], &mut values[..padded]);
    // A key over its value is a 16-bit number, and numbers sort with only `min` and `max`.
    trade_bytes(simd, values, keys);
    numbers(simd, values);
    numbers(simd, keys);
    trade_bytes(simd, values, keys);
}

/// Turns rows of `low` and of `high` bytes into the 16-bit numbers of the even lanes and of the odd
/// ones, or back again.
#[inline(always)]
fn trade_bytes<S: Simd>(simd: S, low: &mut [Row], high: &mut [Row]) {
    for (low, high) in low.iter_mut().zip(high) {
        let (a, b) = (S::u16s::from_bytes(low.load(simd)), S::u16s::from_bytes(high.load(simd)));
        low.store(simd, (b << 8 | a & 0xFF).to_bytes());
        high.store(simd, (b & 0xFF00 | a >> 8).to_bytes());
    }
}

/// An insertion sort: each block is sorted in itself, and then passed along the earlier rows.
#[inline(always)]
fn numbers<S: Simd>(simd: S, rows: &mut [Row]) {
    for first in (0..rows.len() / BLOCK).map(|block| block * BLOCK) {
        let (earlier, block) = rows[..first + BLOCK].split_at_mut(first);
        let mut carried = [S::u16s::splat(simd, 0); BLOCK];
        for (number, row) in carried.iter_mut().zip(&*block) {
            *number = S::u16s::from_bytes(row.load(simd));
        }
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            let (a, b) = (carried[low], carried[high]);
            (carried[low], carried[high]) = (a.min(b), a.max(b));
        }
        for row in earlier.as_chunks_mut::<BLOCK>().0.as_flattened_mut() {
            let number = S::u16s::from_bytes(row.load(simd));
            row.store(simd, number.min(carried[0]).to_bytes());
            for place in 0..BLOCK {
                let next = if place + 1 < BLOCK { carried[place + 1].min(number) } else { number };
                carried[place] = carried[place].max(next);
            }
        }
        for (number, row) in carried.into_iter().zip(block) {
            row.store(simd, number.to_bytes());
        }
    }
}

/// A row of entries, some of which count, and for each lane how many counted before this one.
pub(super) type Numbered = [Row; 2];

/// Lists the first `len` entries of each lane that count. Each is the last with its number.
#[inline(always)]
pub(super) fn close_gaps<S: Simd>(simd: S, entries: &[Numbered], len: usize, list: &mut [Row]) {
    for (first, rows) in (0..len).step_by(BLOCK).zip(list.as_chunks_mut::<BLOCK>().0) {
        let (mut found, mut wanted): ([Vector<S>; BLOCK], _) =
            ([splat(simd, 0); BLOCK], [splat(simd, first as u8); BLOCK]);
        for (offset, wanted) in wanted.iter_mut().enumerate() {
            *wanted += offset as u8;
        }
        for [entries, numbers] in &entries[first..] {
            for (found, &wanted) in found.iter_mut().zip(&wanted) {
                *found = numbers.load(simd).simd_eq(wanted).select(entries.load(simd), *found);
            }
        }
        for (row, found) in rows.iter_mut().zip(found) {
            row.store(simd, found);
        }
    }
}
