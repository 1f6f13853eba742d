//! Which releases an answer holds for. Most players don't know which version made their land.

mod wording;

use mansion_base::{Block, Column, Version};
use mansion_layout::Mansion;
use mansion_loot::{Loot, Stack};
use mansion_world::{Site, Uncertainty, Verdict, World};
use serde::Serialize;

use crate::mansions::{Wanted, has_unknown_chest, loot_at};

/// A run of releases whose mansions are the same, and the world as they make it.
pub struct Era {
    pub first: Version,
    pub last: Version,
    pub world: World,
}

/// Every era of `world`'s seed and settings, oldest first. A release that would refuse its packs,
/// or can't have its seed, is left out.
pub fn eras(world: &World) -> Vec<Era> {
    let settings = world.settings();
    // A pack's overlays, and an experiment, can make any release differ from the one before.
    let is_plain =
        settings.pack_names().is_empty() && settings.biomes_version() == settings.version();
    let mut releases: Vec<Version> = world.version().edition().releases().collect();
    releases.retain(|release| release.check_seed(world.seed()).is_ok());
    let runs = releases.chunk_by(|_, later| is_plain && !later.brings_a_change());
    let era = |run: &[Version]| {
        let world = World::with_settings(world.seed(), settings.for_version(run[0]).ok()?);
        Some(Era { first: run[0], last: run[run.len() - 1], world })
    };
    runs.filter_map(era).collect()
}

/// What was asked about a mansion, which decides whether a difference changes the answer.
#[derive(Clone)]
pub enum Question {
    /// Its secret rooms, and perhaps whether it matches a query.
    Rooms(Option<Wanted>),
    /// All that its chests hold.
    Loot,
}

impl Question {
    pub fn wanted(&self) -> Option<&Wanted> {
        match self {
            Self::Rooms(wanted) => wanted.as_ref(),
            Self::Loot => None,
        }
    }
}

/// The eras of one world.
pub struct Timeline {
    eras: Vec<Era>,
    /// The place among them of the version that was asked about.
    own: usize,
    question: Question,
}

/// One mansion in every era.
pub struct History {
    eras: Vec<Appearance>,
    /// Whether it is known in which eras another mansion is nearer.
    is_of_nearest: bool,
    own: usize,
    question: Question,
}

/// A mansion in one era.
struct Appearance {
    first: Version,
    last: Version,
    verdict: Verdict,
    uncertainty: Option<Uncertainty>,
    /// Whether the era has something, such as a pack's file, that leaves verdicts unchecked.
    is_doubted: bool,
    origin: Block,
    plan: Mansion,
    loot: Loot,
    matches: bool,
    /// Another mansion that is nearer to the player.
    nearer: Option<Column>,
}

/// The field `holds_for`.
#[derive(Serialize)]
pub struct HoldsFor {
    from: String,
    to: String,
}

impl Timeline {
    pub fn new(world: &World, question: &Question) -> Self {
        let eras = eras(world);
        let own = eras.partition_point(|era| era.first <= world.version()).saturating_sub(1);
        Self { eras, own, question: question.clone() }
    }

    /// The unbroken run of releases in which the mansion at `site` has the same chunk, verdict and
    /// rooms.
    pub fn holds_for(&self, site: &Site, plan: &Mansion) -> Option<HoldsFor> {
        let is_same = |Era { world, .. }: &&Era| {
            let then = Mansion::generate(world.layout_seed(site), world.version());
            (then.rotation(), then.rooms()) == (plan.rotation(), plan.rooms())
                && world.site(site.chunk).is_ok_and(|then| then.verdict == site.verdict)
        };
        let (own, earlier, later) =
            (self.eras.get(self.own)?, &self.eras[..self.own], &self.eras[self.own + 1..]);
        let first = earlier.iter().rev().take_while(is_same).last().unwrap_or(own);
        let last = later.iter().take_while(is_same).last().unwrap_or(own);
        Some(HoldsFor { from: first.first.to_string(), to: last.last.to_string() })
    }

    /// The history of the mansion that the seed predicts at `site`. `nearest_to` is the place that it
    /// was chosen as the nearest to.
    pub fn history(&self, site: &Site, nearest_to: Option<Column>) -> Option<History> {
        let (mut eras, own_version) = (Vec::new(), self.eras.get(self.own)?.first);
        for Era { first, last, world } in &self.eras {
            let wanted = self.question.wanted().map(|wanted| wanted.in_version(*first));
            let then = world.site(site.chunk).ok()?;
            let plan = world.mansion(&then).ok()?;
            let nearest = nearest_to.filter(|_| then.verdict == site.verdict).and_then(|near| {
                world.locate(near).within(near.distance(then.origin) as u32).next()
            });
            eras.push(Appearance {
                first: *first,
                last: *last,
                verdict: then.verdict,
                uncertainty: then.uncertainty,
                is_doubted: world.settings().doubt().is_some()
                    || then.uncertainty == Some(Uncertainty::Rival),
                origin: then.block(),
                loot: loot_at(world, &then, &plan, then.block()),
                plan,
                matches: wanted.as_ref().is_some_and(|wanted| wanted.accepts(world, &then)),
                nearer: nearest
                    .filter(|other| other.chunk != site.chunk)
                    .map(|other| other.chunk.mansion_origin(own_version)),
            });
        }
        Some(History {
            eras,
            is_of_nearest: nearest_to.is_some(),
            own: self.own,
            question: self.question.clone(),
        })
    }
}

impl Appearance {
    /// Whether the hallways and the secret rooms are the same. Ordinary rooms may still differ.
    fn has_layout_of(&self, other: &Self) -> bool {
        let cells = |plan: &Mansion| Vec::from_iter(plan.rooms().iter().map(|room| room.cells()));
        self.plan.rotation() == other.plan.rotation()
            && cells(&self.plan) == cells(&other.plan)
            && self.plan.secret_rooms().eq(other.plan.secret_rooms())
    }

    /// Whether the loot chests are known to differ in the stacks that `count`.
    fn has_other_loot_than(&self, other: &Self, count: fn(&Stack) -> bool) -> bool {
        let stacks = |loot: &Loot| -> Vec<Vec<Stack>> {
            let chests = loot.chests().iter().filter(|chest| chest.is_loot_chest());
            chests.map(|chest| chest.stacks().into_iter().filter(count).collect()).collect()
        };
        !has_unknown_chest(&other.loot) && stacks(&self.loot) != stacks(&other.loot)
    }
}
