//! One mansion in full: what it holds, how to get there, and how far to trust that.

mod fields;
mod floor_plan;
mod summary;
mod wording;

use std::cell::OnceCell;

use mansion_world::{NoPlan, Source};

pub(crate) use self::fields::{DigFields, ProfileFields};
pub use self::floor_plan::FloorPlan;
use crate::{
    Choice, Found, Text,
    mansions::{Mansions, Wanted},
    releases::{Question, Timeline},
};

/// Works out the profiles of the mansions of one answer.
pub(crate) struct Profiler {
    question: Question,
    timeline: OnceCell<Timeline>,
}

/// All that there is to say of one mansion.
pub(crate) struct Profile {
    pub found: Found,
    pub interior: Result<FloorPlan, NoPlan>,
}

impl Profiler {
    /// The profiles will lead to what is `wanted` first.
    pub fn new(wanted: Option<Wanted>) -> Self {
        Self { question: Question::Rooms(wanted), timeline: OnceCell::new() }
    }

    /// For an answer that differs as soon as any chest does.
    pub fn about_loot() -> Self {
        Self { question: Question::Loot, timeline: OnceCell::new() }
    }

    pub fn profile(&self, mansions: &Mansions<'_>, found: Found) -> Profile {
        let (world, wanted) = (&mansions.world, self.question.wanted().cloned());
        let plan = world.mansion(&found.site);
        Profile { found, interior: plan.map(|plan| FloorPlan::new(world, found, plan, wanted)) }
    }

    pub fn profiles(&self, mansions: &Mansions<'_>) -> impl Iterator<Item = Profile> {
        mansions.iter().map(|found| self.profile(mansions, found))
    }

    /// Which releases the answer about this mansion holds for, and what differs in the others.
    pub fn releases(&self, mansions: &Mansions<'_>, profile: &Profile) -> Option<Text> {
        // In a save, nearer land may have been decided already.
        let is_nearest = matches!(mansions.choice, Choice::Nearest { count: 1, .. })
            && !mansions.world.has_land();
        let nearest_to = is_nearest.then_some(mansions.preamble.start().column);
        let timeline = self.timeline(mansions, profile.found)?;
        Some(timeline.history(&profile.found.site, nearest_to)?.text())
    }

    /// Only a prediction that we trust can be followed through the releases.
    fn timeline(&self, mansions: &Mansions<'_>, found: Found) -> Option<&Timeline> {
        let world = &mansions.world;
        let is_trusted = found.site.source == Source::Seed && world.settings().doubt().is_none();
        is_trusted.then(|| self.timeline.get_or_init(|| Timeline::new(world, &self.question)))
    }
}
