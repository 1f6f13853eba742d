//! One world, and the questions that players ask of it.

use mansion_base::{ChunkPos, Column, Version, WORLD_BORDER};
use mansion_layout::{LayoutSeed, Mansion};

use crate::{
    Surveyor,
    placement::StructureSet,
    settings::Settings,
    structure::mansion::{locate::Locate, verdict::Site},
    world_type::WorldType,
};

/// How far from its origin a place still counts as at a mansion, in blocks.
const REACH: u32 = 160;
/// The game generates a little land beyond the border, and mansions with it.
#[doc(hidden)]
pub const LAND_ENDS: i32 = WORLD_BORDER + 1024;

/// A seed with its [`Settings`].
#[derive(Clone, Debug)]
pub struct World {
    seed: i64,
    settings: Settings,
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
         check the seed, the coordinates, the data packs and that this is Java Edition",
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
}

/// A save holds a mansion whose pieces make no floor plan that we know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the mansion saved at {}, {} has no plan that we can read: {cause}", origin.x, origin.z)]
#[non_exhaustive]
pub struct NoPlan {
    /// The mansion's origin on the map.
    pub origin: Column,
    /// What is wrong with its pieces.
    pub cause: String,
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
        Self { seed, settings }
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
        LayoutSeed::new(self.seed, site.chunk)
    }

    /// The floor plan at `site`: the saved one if the save has a mansion there, and else the one
    /// that the seed gives, whatever the verdict.
    pub fn mansion(&self, site: &Site) -> Result<Mansion, NoPlan> {
        Ok(Mansion::generate(self.layout_seed(site), self.version()))
    }

    /// The mansions around `near`, nearest first, out to the world border.
    pub fn locate(&self, near: Column) -> Locate<'_> {
        Locate::new(self, near)
    }

    /// The site that starts in `chunk`, with its height even if it is refused. It is
    /// [unchecked](crate::Verdict::Unchecked) if no mansion is attempted there.
    pub fn site(&self, chunk: ChunkPos) -> Result<Site, PlaceError> {
        if chunk.x.unsigned_abs().max(chunk.z.unsigned_abs()) > LAND_ENDS as u32 / 16 {
            return Err(PlaceError::BeyondBorder);
        }
        let mut site = Site::unchecked(chunk, self.version());
        if let Some(mut surveyor) = self.surveyor() {
            let set = self.settings.mansion_set();
            if !set.places_nothing() && set.is_attempt(self.seed, chunk) {
                site = surveyor.survey(chunk);
            }
            site.y = site.y.or_else(|| surveyor.origin_height(chunk));
        }
        Ok(site)
    }

    /// The site of a mansion seen at `place`, whatever our verdict on it: the nearest attempt,
    /// which must have its origin within 160 blocks.
    pub fn site_at(&self, place: Column) -> Result<Site, PlaceError> {
        /// How many regions out to look for an attempt to name.
        const FARTHEST: u32 = 200;
        if place.x.unsigned_abs().max(place.z.unsigned_abs()) > LAND_ENDS as u32 {
            return Err(PlaceError::BeyondBorder);
        }
        let set = self.settings.mansion_set();
        let disc = self.settings.disc(place, Some(FARTHEST * 16 * set.grid().spacing()), LAND_ENDS);
        let nearest = set.attempts_in(self.seed, disc).next();
        let origin = nearest.map(|chunk| chunk.mansion_origin(self.version()));
        match nearest.zip(origin) {
            Some((chunk, origin)) if origin.distance(place) <= REACH.into() => self.site(chunk),
            _ => Err(PlaceError::NoAttempt { place, nearest: origin }),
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
        if set.id() == self.settings.mansion_set().id() {
            chunk.mansion_origin(self.version())
        } else {
            set.located_at(chunk)
        }
    }

    /// A surveyor, unless the settings put biomes or terrain beyond what it models.
    pub(crate) fn surveyor(&self) -> Option<Surveyor> {
        let is_modelled = self.settings.unchecked_because().is_none();
        is_modelled.then(|| Surveyor::new(self.seed, self.version(), self.settings.world_type()))
    }
}
