//! Which attempts become End cities, what they are built of, and where their elytra hangs.

mod caveat;
mod odds;
mod pieces;
mod site;
#[cfg(test)]
mod tests;
mod walk;

use std::{fmt, sync::Arc};

use mansion_base::{ChunkPos, Column, Edition, Version, simd};

use self::site::Attempt;
pub use self::{
    caveat::EndCaveat,
    odds::CityOdds,
    site::{CityPiece, CitySite, Elytra, Ship},
    walk::CityRing,
};
use crate::{Doubt, EndGround, SetError, StructureSet, Verdict, World, generator::end::EndTerrain};

/// The End of one world. It answers from the seed, whatever a save holds, and clones cheaply.
///
/// ```
/// use mansion_world::{Column, World};
///
/// let end = World::new(69, "1.21.5".parse()?).end()?;
/// let cities = end.rings(Column::new(-9500, -5300), None, false).flat_map(|ring| ring.sites);
/// let elytra = cities.filter_map(|city| city.elytra()).next();
/// assert_eq!(elytra.unwrap().to_string(), "-9511 138 -5366");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct End {
    seed: i64,
    version: Version,
    terrain: Arc<EndTerrain>,
    /// The sets that place cities.
    sets: Vec<StructureSet>,
    caveats: Vec<EndCaveat>,
    doubt: Option<Doubt>,
}

/// Why nothing can be said about a world's End.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndError {
    /// The world is Bedrock Edition's.
    #[error(
        "End cities are known only for Java Edition: Bedrock Edition places and builds them in \
         another way, so Java's answer for the same seed would lead you astray"
    )]
    Bedrock,
    /// A set that places cities can't be used.
    #[error(transparent)]
    Set(#[from] SetError),
}

impl World {
    /// Its End, for questions about End cities.
    pub fn end(&self) -> Result<End, EndError> {
        let (seed, version, caveats) = (self.seed(), self.version(), self.settings().end_caveats());
        if version.edition() == Edition::Bedrock {
            return Err(EndError::Bedrock);
        }
        let further = caveats.iter().filter_map(|caveat| match caveat {
            EndCaveat::MoreCities { set, .. } => Some(set.as_str()),
            _ => None,
        });
        let sets = [End::SET].into_iter().chain(further);
        let mut sets: Vec<_> =
            sets.map(|id| self.settings().structure_sets().get(id)).collect::<Result<_, _>>()?;
        let is_off = caveats.iter().any(|caveat| matches!(caveat, EndCaveat::NoCities { .. }));
        sets.retain(|set| !is_off && End::is_placed_by(set));
        let terrain = Arc::new(EndTerrain::new(seed, version, simd::level()));
        let doubt = caveats.iter().filter_map(EndCaveat::doubt).max();
        Ok(End { seed, version, terrain, sets, caveats, doubt })
    }
}

impl End {
    /// The game's own set for End cities.
    pub const SET: &str = "minecraft:end_cities";
    /// The structure that it places.
    pub const CITY: &str = "minecraft:end_city";

    /// Whether `set` places cities that we can follow. We know rings only among the Overworld's biomes.
    pub fn is_placed_by(set: &StructureSet) -> bool {
        !set.places_nothing()
            && !set.has_rings()
            && set.structures().iter().any(|id| id == Self::CITY)
    }

    /// What should be said along with any answer about it.
    pub fn caveats(&self) -> &[EndCaveat] {
        &self.caveats
    }

    /// The gravest doubt among the caveats. With any, every verdict is unchecked.
    pub fn doubt(&self) -> Option<Doubt> {
        self.doubt
    }

    /// Whether a city is attempted in `chunk`.
    pub fn is_attempt(&self, chunk: ChunkPos) -> bool {
        self.sets.iter().any(|set| set.is_attempt(self.seed, chunk))
    }

    /// What becomes of an attempt in `chunk`, whether or not there is one.
    pub fn site(&self, chunk: ChunkPos) -> CitySite {
        self.site_unless_refused(chunk, true).expect("refusals are kept")
    }

    /// The pieces of the city at `site`, in the order in which the game saves them.
    pub fn pieces(&self, site: &CitySite) -> Vec<CityPiece> {
        self.attempt(site.chunk).pieces(site)
    }

    /// The ground at `width` by `height` blocks that lie `step` apart, row by row from `first`.
    ///
    /// If `step` is a multiple of 8, a block stands for the corner of its square of 8 by 8. Past 16
    /// it should be one, and shores are then smooth, and up to a few dozen blocks off.
    pub fn ground(&self, first: Column, step: u32, width: usize, height: usize) -> Vec<EndGround> {
        match self.doubt {
            Some(Doubt::Unmodelled) => vec![EndGround::Unknown; width * height],
            _ => self.terrain.ground(first, step.max(1) as i32, width, height),
        }
    }

    /// The least step from `least` up at which [`ground`](Self::ground) costs little for a sample.
    pub const fn cheap_step(least: u32) -> u32 {
        if least <= 16 { least } else { least.next_multiple_of(8) }
    }

    fn attempt(&self, chunk: ChunkPos) -> Attempt {
        Attempt { seed: self.seed, version: self.version, chunk }
    }

    /// Where there is doubt, it is the plain game's refusals that are left out.
    fn site_unless_refused(&self, chunk: ChunkPos, keeps_refusals: bool) -> Option<CitySite> {
        let attempt = self.attempt(chunk);
        let (verdict, y) = match self.doubt {
            Some(Doubt::Unmodelled) => (Verdict::Unchecked, None),
            _ => match attempt.test(&self.terrain) {
                Ok(y) => (Verdict::Generates, Some(y)),
                Err(refusal) => (keeps_refusals.then_some(refusal)?, None),
            },
        };
        Some(attempt.site(self.doubt.map_or(verdict, |_| Verdict::Unchecked), y))
    }
}

impl fmt::Debug for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "End(seed {}, {})", self.seed, self.version)
    }
}
