//! The mansions as marks on a map.

use mansion_base::Column;
use mansion_plot::Presence;

use super::LocateAnswer;
use crate::mansions::{Wanted, presence};

/// A mansion on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pin {
    /// Its origin.
    pub place: Column,
    /// How sure it is to be there.
    pub presence: Presence,
    /// Whether it meets the query, or without one, has a lava room.
    pub matches: bool,
}

impl LocateAnswer<'_> {
    /// Every mansion, nearest first, whether or not it matches. Only a radius ends them.
    pub fn pins(&self) -> impl Iterator<Item = Pin> {
        let (world, marked) = (&self.mansions.world, self.marked());
        self.mansions.unfiltered().map(move |site| Pin {
            place: site.origin,
            presence: presence(site.verdict),
            matches: marked.accepts(world, &site),
        })
    }

    /// What a [`Pin`] that matches does, such as `has a lava room`.
    pub fn meaning_of_a_match(&self) -> String {
        self.marked().phrases().has
    }

    pub(super) fn marked(&self) -> Wanted {
        self.wanted.clone().unwrap_or_else(|| Wanted::lava(self.mansions.world.version()))
    }
}
