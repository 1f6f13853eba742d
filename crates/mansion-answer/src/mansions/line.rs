//! Whether a list of mansions is the same in every release that a bare `1.21` may mean.

use std::cell::Cell;

use mansion_world::{Site, World};

use super::{Mansions, Wanted};
use crate::{
    Notice,
    input::release::Affects,
    releases::{Era, eras},
};

impl Mansions<'_> {
    /// Notes what differs in the later releases that the user may have meant, unless the list, and
    /// which of it has what is `wanted`, is known to be the same in all of them.
    pub fn compare_with_line(&mut self, wanted: Option<&Wanted>, is_about_loot: bool) {
        let release = self.open.release();
        let Some(note) = release.later_changes(|affects| is_about_loot || affects != Affects::Loot)
        else {
            return;
        };
        let mut later = eras(&self.world).into_iter().filter(|era| release.may_mean(era.first));
        if is_about_loot || !later.all(|era| self.is_same_in(&era, wanted)) {
            self.preamble.add(Some(Notice::context(note)));
        }
    }

    /// A long list, or one from a save, is not found again to compare it.
    fn is_same_in(&self, era: &Era, wanted: Option<&Wanted>) -> bool {
        let Some(held) = self.held.as_ref().filter(|_| !self.world.has_land()) else {
            return false;
        };
        let mut walk = self.walk.clone();
        walk.filter.query = walk.filter.query.map(|query| query.in_version(era.first));
        // Looking no further than we did keeps the cost down where the query can't be met.
        let last = held.last().filter(|_| held.len() as u64 == walk.count);
        walk.radius = last.map(|last| self.found(*last).distance as u32 + 1).or(walk.radius);

        let outcome = |world: &World, wanted: Option<&Wanted>, site: &Site| {
            (site.chunk, site.verdict, wanted.map(|wanted| wanted.accepts(world, site)))
        };
        let (then, stopped_at) =
            (wanted.map(|wanted| wanted.in_version(era.first)), Cell::new(None));
        let theirs = walk.sites(self.open, &era.world, &stopped_at);
        (theirs.map(|site| outcome(&era.world, then.as_ref(), &site)))
            .eq(held.iter().map(|site| outcome(&self.world, wanted, site)))
    }
}
