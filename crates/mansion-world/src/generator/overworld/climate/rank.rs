//! The order in which the game's search tree holds the boxes, which settles ties.

use std::array;

use super::space::{AXES, ClimateBox, Point};

/// The place of each of `boxes` in a tree with `fan` branches to a node.
pub fn ranks(boxes: impl Iterator<Item = ClimateBox>, fan: usize) -> Vec<u16> {
    let mut leaves: Vec<Leaf> = boxes.enumerate().collect();
    arrange(&mut leaves, fan);
    let mut ranks = vec![0; leaves.len()];
    (0..).zip(leaves).for_each(|(rank, (index, _))| ranks[index] = rank);
    ranks
}

type Leaf = (usize, ClimateBox);

/// Cuts the leaves into runs along the axis that gives the smallest hulls, and each run again.
fn arrange(leaves: &mut [Leaf], fan: usize) {
    if leaves.len() <= fan {
        return leaves.sort_by_key(|leaf| leaf.1.middle().map(i32::abs).iter().sum::<i32>());
    }
    let run = fan.pow((leaves.len() - 1).ilog(fan));
    let sortings = (0..AXES).map(|axis| {
        leaves.sort_by_cached_key(|leaf| from_axis(leaf.1.middle(), axis));
        (axis, leaves.to_vec())
    });
    let widths = |run: &[Leaf]| hull(run).0.map(|[from, to]| to - from);
    let (axis, mut sorted) = sortings
        .min_by_key(|(_, sorted)| sorted.chunks(run).flat_map(widths).sum::<i32>())
        .expect("there are axes");

    let mut runs: Vec<&mut [Leaf]> = sorted.chunks_mut(run).collect();
    runs.sort_by_cached_key(|run| from_axis(hull(run).middle().map(i32::abs), axis));
    runs.iter_mut().for_each(|run| arrange(run, fan));
    leaves.iter_mut().zip(runs.into_iter().flatten()).for_each(|(place, leaf)| *place = *leaf);
}

fn hull(run: &[Leaf]) -> ClimateBox {
    run.iter().fold(run[0].1, |hull, leaf| hull.hull(leaf.1))
}

fn from_axis(point: Point, axis: usize) -> Point {
    array::from_fn(|i| point[(axis + i) % AXES])
}
