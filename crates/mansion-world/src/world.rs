//! One world, and the questions that players ask of it.

use std::{slice, sync::Arc};

use mansion_base::{ChunkPos, Column, Edition, Version, WORLD_BORDER};
use mansion_layout::{LayoutSeed, Mansion};

use crate::{
    Caveat, Doubt, Surveyor, Verdict,
    land::{Decision, Land, NoPlan},
    placement::{Disc, StructureSet},
    settings::Settings,
    structure::mansion::{locate::Locate, verdict::Site},
    world_type::WorldType,
};

/// How far from its origin a place still counts as at a mansion, in blocks.
const REACH: u32 = 160;
/// The game generates a little land beyond the border, and mansions with it.
#[doc(hidden)]
pub const LAND_ENDS: i32 = WORLD_BORDER + 1024;

/// A seed with its [`Settings`], and with the land of its save if it came from one.
///
/// What the save has decided outranks what the seed predicts. Clones share what has been read.
#[derive(Clone, Debug)]
pub struct World {
    seed: i64,
    settings: Settings,
    land: Option<Arc<dyn Land>>,
}

/// There is no mansion to speak of at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// The place lies well beyond the world border.
    #[error(
        "that place is beyond the world border, which is {WORLD_BORDER} blocks out on each axis"
    )]
    BeyondBorder,
    /// No mansion is attempted close enough.
    #[error(
        "no mansion can start within {REACH} blocks of {}, {} in this world{}: \
         check the seed, the coordinates and the edition, and in Java any data packs",
        place.x,
        place.z,
        nearest.map(|at| describe_nearest(*place, at)).unwrap_or_default()
    )]
    NoAttempt {
        /// The place asked about.
        place: Column,
        /// The origin of the nearest attempt, if one was found.
        nearest: Option<Column>,
    },
    /// In Bedrock Edition only a region's attempt has a floor plan, and this chunk is another.
    #[error(
        "in Bedrock Edition only the chunk of an attempt has a floor plan, and this region's is \
         chunk {},{}",
        attempt.x,
        attempt.z
    )]
    NotAttempted {
        /// The attempt of the chunk's region.
        attempt: ChunkPos,
    },
}

fn describe_nearest(place: Column, nearest: Column) -> String {
    let distance = place.distance(nearest);
    format!(" (the nearest attempt is at {}, {}, {distance:.0} blocks away)", nearest.x, nearest.z)
}

impl World {
    /// A world of the default type, without data packs.
    pub fn new(seed: i64, version: Version) -> Self {
        Self::with_settings(seed, Settings::new(version, WorldType::Default))
    }

    /// A world with any settings.
    pub fn with_settings(seed: i64, settings: Settings) -> Self {
        Self { seed, settings, land: None }
    }

    /// The same world with the land of a save.
    #[cfg(feature = "files")]
    pub(crate) fn with_land(self, land: impl Land + 'static) -> Self {
        Self { land: Some(Arc::new(land)), ..self }
    }

    /// The same world with one more caveat, such as one of its [`land_caveats`](Self::land_caveats).
    /// If that is a doubt, predicted sites are [unchecked](Verdict::Unchecked).
    #[must_use]
    pub fn with_caveat(self, caveat: Caveat) -> Self {
        Self { settings: self.settings.with_caveat(caveat), ..self }
    }

    /// The world seed.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// The game version.
    pub fn version(&self) -> Version {
        self.settings.version()
    }

    /// The version, world type and data packs.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The seed from which the mansion at `site` gets its rotation and floor plan.
    pub fn layout_seed(&self, site: &Site) -> LayoutSeed {
        LayoutSeed::in_edition(self.version().edition(), self.seed, site.chunk)
    }

    /// The floor plan at `site`: the saved one if the save has a mansion there, and else the one
    /// that the seed gives, whatever the verdict.
    ///
    /// A mansion that was started before 1.19 and is built has the version of that time, so that
    /// its cells promise no allays.
    pub fn mansion(&self, site: &Site) -> Result<Mansion, NoPlan> {
        match self.finding_of(site).as_ref().and_then(|finding| finding.mansion()) {
            Some(saved) => saved.start.plan.clone(),
            None => Ok(Mansion::generate(self.layout_seed(site), self.version())),
        }
    }

    /// The mansions around `near`, nearest first, out to the world border.
    pub fn locate(&self, near: Column) -> Locate<'_> {
        Locate::new(self, near)
    }

    /// The site that starts in `chunk`, with its height even if it is refused. Unless a save has
    /// decided it, it is [unchecked](Verdict::Unchecked) if no mansion is attempted there, which
    /// in Bedrock Edition is an error.
    pub fn site(&self, chunk: ChunkPos) -> Result<Site, PlaceError> {
        if !is_within_land(chunk) {
            return Err(PlaceError::BeyondBorder);
        }
        if self.version().edition() == Edition::Bedrock && !self.is_attempt(chunk) {
            let grid = self.settings.mansion_set().grid();
            let attempt = grid.chunk(self.seed, grid.region(chunk));
            return Err(PlaceError::NotAttempted { attempt });
        }
        let finding = self.land().map(|land| land.finding(chunk)).unwrap_or_default();
        let mut site = match &finding.decision {
            Decision::Mansion(mansion) => return Ok(mansion.site()),
            Decision::NoMansion => self.saved_refusal(chunk),
            Decision::Undecided => {
                let mut site = self.survey(chunk);
                self.cast_doubt(slice::from_mut(&mut site));
                site
            }
        };
        site.y = site.y.or_else(|| self.surveyor()?.origin_height(chunk));
        Ok(site)
    }

    /// The site of a mansion seen at `place`, whatever our verdict on it, which must have its
    /// origin within 160 blocks. It is a mansion of the save, or else the nearest attempt.
    pub fn site_at(&self, place: Column) -> Result<Site, PlaceError> {
        /// How many regions out to look for an attempt to name.
        const FARTHEST: u32 = 200;
        if place.x.unsigned_abs().max(place.z.unsigned_abs()) > LAND_ENDS as u32 {
            return Err(PlaceError::BeyondBorder);
        }
        if let Some(site) = self.saved_mansion_near(place, REACH) {
            return Ok(site);
        }
        let nearest_of = |set: &StructureSet| {
            let radius = FARTHEST * 16 * set.usual_gap();
            let disc =
                Disc { grid: set.grid(), ..self.settings.disc(place, Some(radius), LAND_ENDS) };
            set.attempts_in(self.seed, disc).next()
        };
        let origin = |chunk: ChunkPos| chunk.mansion_origin(self.version());
        let attempts = self.placing_sets().filter_map(nearest_of);
        match attempts.min_by_key(|&chunk| (origin(chunk).distance_squared(place), chunk)) {
            Some(chunk) if origin(chunk).distance(place) <= REACH.into() => self.site(chunk),
            nearest => Err(PlaceError::NoAttempt { place, nearest: nearest.map(origin) }),
        }
    }

    /// The attempts of any structure set within `radius` blocks of `near`, nearest first.
    /// Distances are to [`attempt_place`](Self::attempt_place).
    pub fn attempts<'a>(
        &self,
        set: &'a StructureSet,
        near: Column,
        radius: u32,
    ) -> impl Iterator<Item = ChunkPos> + use<'a> {
        let mut disc = self.settings.disc(near, Some(radius), WORLD_BORDER);
        (disc.grid, disc.anchor) = (set.grid(), self.attempt_place(set, ChunkPos::default()));
        set.attempts_in(self.seed, disc)
    }

    /// The place on the map of an attempt of `set`: a mansion's origin, and for other structures
    /// the place that `/locate` gives.
    pub fn attempt_place(&self, set: &StructureSet, chunk: ChunkPos) -> Column {
        if self.settings.mansion_sets().iter().any(|mansions| mansions.id() == set.id()) {
            chunk.mansion_origin(self.version())
        } else {
            set.located_at(chunk)
        }
    }

    /// What gives the verdict on each attempt of `set`, if that places mansions. It is much faster
    /// than [`site`](Self::site) for each, which works out the heights of refused ones too.
    pub fn judge_of(
        &self,
        set: &StructureSet,
    ) -> Option<impl FnMut(ChunkPos) -> Verdict + use<'_>> {
        self.placing_sets().find(|mansions| mansions.id() == set.id())?;
        let mut surveyor = self.surveyor().filter(|_| self.settings.doubt().is_none());
        Some(move |chunk| {
            let site = match self.has_decided(chunk) {
                true => self.site(chunk).ok(),
                false => surveyor.as_mut().map(|surveyor| surveyor.survey(chunk)),
            };
            site.map_or(Verdict::Unchecked, |site| site.verdict)
        })
    }

    /// Whether it has the land of a save, which outranks every prediction.
    pub fn has_land(&self) -> bool {
        self.land.is_some()
    }

    pub(crate) fn land(&self) -> Option<&dyn Land> {
        self.land.as_deref()
    }

    /// The mansions' sets, without those that plainly place nothing or are switched off.
    pub(crate) fn placing_sets(&self) -> impl Iterator<Item = &StructureSet> {
        let is_off =
            self.settings.caveats().iter().any(|it| matches!(it, Caveat::NoMansions { .. }));
        self.settings.mansion_sets().iter().filter(move |set| !is_off && !set.places_nothing())
    }

    pub(crate) fn is_attempt(&self, chunk: ChunkPos) -> bool {
        self.placing_sets().any(|set| set.is_attempt(self.seed, chunk))
    }

    /// A surveyor, unless the settings put biomes or terrain beyond what it models.
    pub(crate) fn surveyor(&self) -> Option<Surveyor> {
        let is_modelled = self.settings.doubt() != Some(Doubt::Unmodelled);
        is_modelled.then(|| self.settings.surveyor(self.seed))
    }

    /// The surveyor's verdict on `chunk`, if there is one and a mansion is attempted there.
    pub(crate) fn survey(&self, chunk: ChunkPos) -> Site {
        match self.surveyor().filter(|_| self.is_attempt(chunk)) {
            Some(mut surveyor) => surveyor.survey(chunk),
            None => Site::unchecked(chunk, self.version()),
        }
    }

    /// Withdraws the verdicts on predicted `sites`, if the settings leave any doubt.
    pub(crate) fn cast_doubt(&self, sites: &mut [Site]) {
        if self.settings.doubt().is_some() {
            for site in sites {
                (site.verdict, site.uncertainty) = (Verdict::Unchecked, None);
            }
        }
    }
}

/// Whether the game can generate `chunk`.
pub(crate) fn is_within_land(chunk: ChunkPos) -> bool {
    chunk.x.unsigned_abs().max(chunk.z.unsigned_abs()) <= LAND_ENDS as u32 / 16
}
