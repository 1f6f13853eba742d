//! Packing: each lane walks its shuffled cells, and all take their next cell together.

use fearless_simd::prelude::*;

use super::{
    boards::{CellList, Cells, Strip},
    row::{Vector, count_if, covers, splat, table},
    sort::Numbered,
    streams::Order,
};
use crate::stages::packing::CLAIMS;

/// A [`Table`](super::row::Table) of something about each of the [`CLAIMS`].
macro_rules! by_claim {
    (|$extent:pat_param, $corner:pat_param| $entry:expr) => {
        table!(|claim| {
            let ($extent, $corner) = CLAIMS[claim as usize % CLAIMS.len()];
            $entry
        })
    };
}

/// Packs the `unclaimed` cells, taking them from `list` in this `order`, and counts the rooms.
///
/// Each step gets its claim's footprint: the place of its extent in `Extent::ALL` in the top two
/// bits, and under them the index of its north-west cell.
#[inline(always)]
pub(super) fn pack<S: Simd>(
    simd: S,
    (list, order): (&CellList, &Order),
    mut unclaimed: Strip<S>,
    steps: &mut [Numbered],
) -> Vector<S> {
    // In a loop of its own, as the next one needs every register.
    for ([col, row], places) in steps.iter_mut().zip(order) {
        let cells = list.get(simd, places.load(simd));
        col.store(simd, cells.col);
        row.store(simd, cells.row);
    }
    let mut counts = splat(simd, 0);
    for step in steps.iter_mut() {
        let cells = Cells { col: step[0].load(simd), row: step[1].load(simd) };
        let (footprints, is_claimed) = claim(simd, cells, &mut unclaimed);
        step[0].store(simd, footprints);
        step[1].store(simd, counts);
        counts = count_if::<S>(counts, is_claimed);
    }
    counts
}

/// Lets each lane's cell claim its room. Gives the footprints, and the lanes whose cell was free.
#[inline(always)]
fn claim<S: Simd>(simd: S, cells: Cells<S>, unclaimed: &mut Strip<S>) -> (Vector<S>, S::mask8s) {
    let ([west, own, east], [north, here, south]) =
        (unclaimed.around(simd, cells.col), cells.bits(simd));
    let is_free = covers::<S>(own, here);

    // The last claim is the cell alone. Each one before it that fits overrules the later ones.
    let mut claims = splat(simd, CLAIMS.len() as u8 - 1);
    for number in (0..CLAIMS.len() - 1).rev() {
        let (extent, corner) = CLAIMS[number];
        let columns = if extent.wide { own & if corner.east { west } else { east } } else { own };
        let rows = if extent.tall { here | if corner.south { north } else { south } } else { here };
        claims = covers::<S>(columns, rows).select(splat(simd, number as u8), claims);
    }

    // Single rows come first in the table of rows, and then pairs by their northern one.
    let shift = by_claim!(|extent, corner| 8 * extent.tall as u8 - corner.south as u8);
    let rows = table!(|case| if case < 8 { 1 << case } else { (3u32 << (case - 8)) as u8 });
    let taken = rows.at(simd, cells.row + shift.at(simd, claims)) & is_free.to_vector().to_bytes();
    let west = cells.col - by_claim!(|_, corner| corner.east as u8).at(simd, claims);
    let east = west + by_claim!(|extent, _| extent.wide as u8).at(simd, claims);
    unclaimed.remove(simd, [west, east], taken);

    let to_footprint =
        by_claim!(|extent, corner| (extent.place() << 6).wrapping_sub(corner.offset()));
    (cells.indices(simd) + to_footprint.at(simd, claims), is_free)
}
