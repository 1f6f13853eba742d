//! Mansions nearest first: what a save has decided, merged with the prediction of the rest.

mod sweep;

use std::ops::ControlFlow;

use mansion_base::{ChunkPos, Column, WORLD_BORDER};
use mansion_layout::LayoutSeed;

use self::sweep::Sweep;
use crate::{
    Mansion, Site, World,
    land::{Decision, Findings, Scope},
    placement::Disc,
};

/// How far a [`Locate`] has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LocateProgress {
    /// Every attempt up to this many blocks away has been looked at.
    pub reach: u32,
    /// How many attempts that is.
    pub attempts: u64,
    /// The share of the area within the radius, or within the world, that this covers. Where only
    /// a save is read, it is the share of the region files there.
    pub share: f64,
}

/// A lazy iterator over mansions, nearest first, made by [`World::locate`].
///
/// It yields every site that is not refused: those that generate, are uncertain or are unchecked.
/// What a save has decided is read from it, no farther out than the site yielded last, and the
/// rest is predicted. Memory does not grow with the number of sites. With the `parallel` feature
/// predictions are spread over rayon's current pool, which never changes the result.
///
/// Each of its settings adds to those made before. One that is made after sites have been taken
/// holds for the sites that are still to come, and no site is ever yielded twice.
#[must_use]
pub struct Locate<'a> {
    world: &'a World,
    disc: Disc,
    filter: Filter<'a>,
    observers: Vec<Observer<'a>>,
    /// None if nothing is predicted.
    sweep: Option<Sweep<'a>>,
    /// None for a world without a save.
    findings: Option<Findings<'a>>,
    progress: LocateProgress,
    state: State,
    /// Where the site yielded last comes in the order.
    last: Option<Order>,
}

type Observer<'a> = Box<dyn FnMut(LocateProgress) -> ControlFlow<()> + 'a>;
type SeedTest<'a> = Box<dyn Fn(&[LayoutSeed]) -> Vec<usize> + Sync + 'a>;
type Test<'a, T> = Box<dyn Fn(&T) -> bool + Sync + 'a>;
/// A site's squared distance, and its chunk to break ties.
type Order = (u64, ChunkPos);

#[derive(Default)]
struct Filter<'a> {
    keeps_refusals: bool,
    tests: Vec<Test<'a, Site>>,
    plan_tests: Vec<Test<'a, Mansion>>,
    seed_tests: Vec<SeedTest<'a>>,
}

impl Filter<'_> {
    fn passes(&self, site: &Site) -> bool {
        self.tests.iter().all(|test| test(site))
    }

    fn is_worth_reading(&self, world: &World, chunk: ChunkPos) -> bool {
        let passes = |plan: Mansion| self.plan_tests.iter().all(|test| test(&plan));
        self.plan_tests.is_empty() || world.possible_plans(chunk).any(passes)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Predicting,
    /// No prediction is to come, though the save may hold more.
    AllPredicted,
    /// An observer broke off, so nothing beyond the progress so far is wanted.
    Stopped,
}

impl<'a> Locate<'a> {
    pub(crate) fn new(world: &'a World, near: Column) -> Self {
        let disc = world.settings().disc(near, None, WORLD_BORDER);
        Self {
            world,
            disc,
            filter: Filter::default(),
            observers: Vec::new(),
            sweep: Sweep::new(world, disc),
            findings: Findings::new(world, disc, Scope::Attempts),
            progress: LocateProgress::default(),
            state: State::Predicting,
            last: None,
        }
    }

    /// Ends at origins `radius` blocks away.
    pub fn within(mut self, radius: u32) -> Self {
        self.disc.radius = Some(self.disc.radius.map_or(radius, |before| before.min(radius)));
        self.restarted()
    }

    /// Yields refused attempts too, or not.
    pub fn with_refusals(mut self, wanted: bool) -> Self {
        self.filter.keeps_refusals = wanted;
        self.restarted()
    }

    /// Yields only sites that pass `test`. Unlike [`Iterator::filter`], it runs on every thread.
    ///
    /// A site from a save is tested as the save has it, whatever became of its prediction.
    pub fn matching(mut self, test: impl Fn(&Site) -> bool + Sync + 'a) -> Self {
        self.filter.tests.push(Box::new(test));
        self.restarted()
    }

    /// Yields only what the save has decided, and ends after its last region file.
    pub fn saved_only(mut self) -> Self {
        self.sweep = None;
        self.restarted()
    }

    /// Reads an attempt's chunk only if some release would give it a plan that passes `test`.
    ///
    /// This spares most of a large save when [`matching`](Self::matching) asks for rare rooms. It
    /// can miss a saved mansion whose rooms are not of this seed, and never yields one that the
    /// save has refused.
    pub fn reading_only(mut self, test: impl Fn(&Mansion) -> bool + Sync + 'a) -> Self {
        self.filter.plan_tests.push(Box::new(test));
        self.restarted()
    }

    /// Predicts only the attempts that `test` picks, by their places among some layout seeds. It
    /// runs before the verdict, which pays where that costs more than a plan. What a save has
    /// decided is not tested.
    pub fn surveying_only(
        mut self,
        test: impl Fn(&[LayoutSeed]) -> Vec<usize> + Sync + 'a,
    ) -> Self {
        self.filter.seed_tests.push(Box::new(test));
        self.restarted()
    }

    /// Calls `observer` after each batch of work. If it breaks, no further batch is started.
    pub fn on_progress(
        mut self,
        observer: impl FnMut(LocateProgress) -> ControlFlow<()> + 'a,
    ) -> Self {
        self.observers.push(Box::new(observer));
        self
    }

    /// How far the work has come, which may be past the last site yielded.
    pub fn progress(&self) -> LocateProgress {
        self.progress
    }

    /// Whether predicting ended early because 20 million regions in a row had no attempt at all,
    /// as happens when a pack's frequency or exclusion zone leaves next to none.
    pub fn gave_up(&self) -> bool {
        self.sweep.as_ref().is_some_and(Sweep::gave_up)
    }

    /// Drops the sites that were found ahead of need, since they were chosen by other settings.
    fn restarted(self) -> Self {
        Self {
            sweep: self.sweep.and_then(|_| Sweep::new(self.world, self.disc)),
            findings: Findings::new(self.world, self.disc, Scope::Attempts),
            progress: LocateProgress::default(),
            state: State::Predicting,
            ..self
        }
    }

    fn order(&self, site: &Site) -> Order {
        (site.origin.distance_squared(self.disc.centre), site.chunk)
    }

    /// The next wanted site from either source.
    fn next_wanted(&mut self) -> Option<Site> {
        loop {
            if let Some(site) = self.next_saved() {
                return Some(site);
            }
            let sweep = self.sweep.as_mut()?;
            match sweep.ready.next() {
                Some(site) if self.world.has_decided(site.chunk) => {}
                Some(site) => return Some(site),
                None if self.state != State::Predicting => return None,
                None => {
                    let has_batch = sweep.advance(&self.filter, &mut self.progress);
                    if !has_batch || sweep.gave_up() {
                        self.state = State::AllPredicted;
                    }
                    if has_batch {
                        self.report();
                    }
                }
            }
        }
    }

    /// The next wanted site of the save, if no prediction can come before it.
    fn next_saved(&mut self) -> Option<Site> {
        self.findings.as_ref()?;
        loop {
            let limit = self.next_prediction();
            let findings = self.findings.as_mut()?;
            let worth_reading = |chunk| self.filter.is_worth_reading(self.world, chunk);
            let (chunk, finding) = findings.next_until(limit, worth_reading)?;
            if self.sweep.is_none() {
                let reach = chunk.mansion_origin(self.world.version()).distance(self.disc.centre);
                let attempts = self.progress.attempts + 1;
                self.progress =
                    LocateProgress { reach: reach as u32, attempts, share: findings.share() };
                self.report();
            }
            let site = match &finding.decision {
                Decision::Mansion(mansion) => mansion.site(),
                Decision::NoMansion if self.filter.keeps_refusals && self.world.lists(chunk) => {
                    self.world.saved_refusal(chunk)
                }
                Decision::NoMansion | Decision::Undecided => continue,
            };
            if self.filter.passes(&site) {
                return Some(site);
            }
        }
    }

    /// The earliest that the next prediction can come.
    fn next_prediction(&mut self) -> Order {
        let ready = self.sweep.as_mut().and_then(|sweep| sweep.ready.peek().copied());
        let distance = match (ready, self.state) {
            (Some(site), _) => return self.order(&site),
            (None, State::AllPredicted) => u64::MAX,
            (None, State::Predicting) if self.sweep.is_none() => u64::MAX,
            (None, State::Predicting | State::Stopped) => u64::from(self.progress.reach).pow(2),
        };
        (distance, ChunkPos::new(i32::MIN, i32::MIN))
    }

    /// Tells every observer of the progress, and stops if any breaks.
    fn report(&mut self) {
        for observer in &mut self.observers {
            if observer(self.progress).is_break() {
                self.state = State::Stopped;
            }
        }
    }
}

impl Iterator for Locate<'_> {
    type Item = Site;

    fn next(&mut self) -> Option<Site> {
        loop {
            let site = self.next_wanted()?;
            let order = Some(self.order(&site));
            if order > self.last {
                self.last = order;
                return Some(site);
            }
        }
    }
}
