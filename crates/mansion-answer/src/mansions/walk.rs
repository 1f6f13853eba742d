//! The walk outwards from the start, through a world's mansions.

use std::{cell::Cell, iter, ops::ControlFlow, rc::Rc};

use mansion_base::{Change, Edition};
use mansion_world::{LootDoubt, Site, Verdict, World};

use super::Wanted;
use crate::{Error, OpenWorld, WalkProgress, world::StartPoint};

/// Which of the sites that the walk passes are taken.
#[derive(Clone, Default)]
pub(crate) struct Filter {
    pub query: Option<Wanted>,
    pub with_refusals: bool,
    /// Leaves out all that may not be there, and reads as little of a save as it can.
    pub is_suggestion: bool,
    /// Where the generator is known to be changed, takes only saved mansions if there are any.
    pub prefers_saved: bool,
}

/// The walk outwards from the start.
#[derive(Clone)]
pub(super) struct Walk {
    pub start: StartPoint,
    pub radius: Option<u32>,
    pub count: u64,
    pub filter: Filter,
    pub only_saved: bool,
}

impl Walk {
    /// Whether predictions are of no use here, so that only the mansions of a save can answer.
    pub fn must_keep_to_saved(&self, open: &OpenWorld) -> Result<bool, Error> {
        let (world, query) = (open.world(), self.filter.query.as_ref());
        // Where no predicted chest is known, the walk would cross the whole world and take nothing.
        let needs_chests = query.is_some_and(|wanted| wanted.query().rests_on_loot_chests());
        match world.settings().loot_doubt().filter(|_| needs_chests) {
            Some(LootDoubt::Seeds { .. }) if open.save().is_some() => return Ok(true),
            Some(doubt) => {
                return Err(Error::new(format!(
                    "the loot is unknown, as {doubt}: ask only about rooms"
                )));
            }
            None => {}
        }
        let saved = Self { only_saved: true, ..self.clone() };
        Ok(self.filter.prefers_saved
            && world.settings().has_changed_generator()
            && saved.sites(open, world, &Cell::new(None)).next().is_some())
    }

    /// The sites, nearest first. If the walk ends early, `stopped_at` is told how far it came.
    pub fn sites<'a>(
        &self,
        open: &OpenWorld,
        world: &'a World,
        stopped_at: &'a Cell<Option<u32>>,
    ) -> impl Iterator<Item = Site> + use<'a> {
        let Filter { query, with_refusals, is_suggestion, .. } = self.filter.clone();
        let (mut observer, has_end) = (open.observer(), self.radius.is_some());
        let mut sites = world.locate(self.start.column).with_refusals(with_refusals);
        if let Some(radius) = self.radius {
            sites = sites.within(radius);
        }
        if self.only_saved {
            sites = sites.saved_only();
        }
        if is_suggestion {
            sites = sites.matching(|site| site.verdict == Verdict::Generates);
            if let Some(wanted) = query.clone() {
                sites = sites
                    .reading_only(move |plan| wanted.query().decided_by_plan(plan) != Some(false));
            }
        }
        // Only from Java Edition 1.18 on is a verdict cheaper than a plan.
        let version = world.version();
        let has_quick_verdicts =
            version.edition() == Edition::Java && version.has(Change::NoiseBiomes);
        if let Some(wanted) = query.clone().filter(|_| !has_quick_verdicts) {
            sites = sites.surveying_only(move |seeds| wanted.query().may_accept_among(seeds));
        }
        if let Some(query) = query {
            sites = sites.matching(move |site| query.accepts(world, site));
        }
        let was_stopped = Rc::new(Cell::new(false));
        let stop = was_stopped.clone();
        sites = sites.on_progress(move |done| {
            let share = has_end.then_some(done.share);
            let flow = observer(WalkProgress { reach: done.reach, attempts: done.attempts, share });
            stop.set(flow == ControlFlow::Break(()));
            flow
        });
        let next = move || {
            let site = sites.next();
            if site.is_none() && (sites.gave_up() || was_stopped.get()) {
                stopped_at.set(Some(sites.progress().reach));
            }
            site
        };
        iter::from_fn(next).fuse().take(self.count.try_into().unwrap_or(usize::MAX))
    }
}
