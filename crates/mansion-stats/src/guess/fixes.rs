//! The smallest changes that make a sketch fit, as something to sum over mansions.

use std::cmp::Ordering;

use mansion_layout::Floor;

use super::{
    marks::Mark,
    sketch::{Sketch, Spot},
};
use crate::exact::Weight;

/// Another mark for one cell of a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Change {
    /// The floor whose block it is in.
    pub floor: Floor,
    /// Its place in that block.
    pub spot: Spot,
    /// What the sketch has there.
    pub drawn: Mark,
    /// What would fit.
    pub fitting: Mark,
}

/// Changes after which some mansion fits a sketch.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    changes: Vec<Change>,
    /// The chance of the mansions that then fit.
    chance: f64,
}

impl Fix {
    /// The most cells that a fix changes.
    pub const MOST_CHANGES: usize = 12;

    /// The changes, floor by floor and in reading order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The sketch that this fix was found for, with the changes made.
    ///
    /// # Panics
    ///
    /// May panic on another sketch.
    pub fn applied_to(&self, sketch: &Sketch) -> Sketch {
        let mut fixed = sketch.clone();
        self.changes.iter().for_each(|it| fixed.redraw(it.floor, it.spot, it.fitting));
        fixed
    }
}

/// The likeliest of the fixes that change the fewest cells, the likeliest first. A sum keeps the
/// best of its terms, and a product makes the changes of both factors.
#[derive(Clone, Default)]
pub(super) struct Fixes(pub(super) Vec<Fix>);

impl Fixes {
    pub(super) fn of(changes: impl IntoIterator<Item = Change>) -> Self {
        Self(vec![Fix { changes: changes.into_iter().collect(), chance: 1.0 }])
    }

    /// How many cells each changes.
    pub(super) fn size(&self) -> Option<usize> {
        self.0.first().map(|fix| fix.changes.len())
    }
}

impl Weight for Fixes {
    /// The most changes.
    type Limit = usize;

    fn one() -> Self {
        Self::of([])
    }

    fn add_product(&mut self, chance: f64, a: &Self, b: &Self, limit: usize) {
        let Some(size) = a.size().zip(b.size()).map(|(a, b)| a + b) else { return };
        match size.cmp(&self.size().unwrap_or(limit)) {
            Ordering::Greater => return,
            Ordering::Less => self.0.clear(),
            Ordering::Equal => {}
        }
        for (a, b) in a.0.iter().flat_map(|a| b.0.iter().map(move |b| (a, b))) {
            let mut changes = [&a.changes[..], &b.changes[..]].concat();
            changes.sort_unstable_by_key(|change| (change.floor, change.spot.1, change.spot.0));
            let chance = chance * a.chance * b.chance;
            match self.0.iter_mut().find(|known| known.changes == changes) {
                Some(known) => known.chance += chance,
                None => self.0.push(Fix { changes, chance }),
            }
        }
        self.0.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        // Any of several single cells is worth a second look, but long lists of long fixes are not.
        self.0.truncate(if size == 1 { 12 } else { 3 });
    }
}
