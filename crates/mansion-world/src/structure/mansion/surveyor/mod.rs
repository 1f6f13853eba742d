//! Whether attempts succeed, in any version and world type.

#[cfg(test)]
mod tests;

use std::{fmt, slice, sync::Arc};

use fearless_simd::Level;
use mansion_base::{Change, ChunkPos, Column, Edition, Version, simd};

use super::rivals::Rivals;
use crate::{
    Site, Uncertainty, Verdict, WorldType,
    generator::{
        bedrock,
        layers::LayeredWorld,
        old_terrain::OldTerrain,
        overworld::{
            Overworld,
            climate::{ClimateFilter, Hosts, ListedHosts, UsualHosts},
        },
        spawn,
    },
};

/// How many attempts are filtered together: enough to fill vectors, few enough to stay in the
/// cache.
const BATCH: usize = 2048;

/// Tests attempts for biome and height, as the game does.
///
/// It depends on all 64 bits of the seed. It takes any chunk as given, up to a little beyond the
/// world border, without asking whether the game makes an attempt there. A surveyor keeps what it
/// has worked out, so make one for each thread and reuse it. That is under 300 kB, or about 1 MB
/// after many seeds of one family before 1.18.
///
/// ```
/// use mansion_layout::ChunkPos;
/// use mansion_world::{Surveyor, Verdict, WorldType};
///
/// let mut surveyor = Surveyor::new(-4530791435034240601, "1.21.4".parse()?, WorldType::Default);
/// let chunk = ChunkPos::new(3237, 1943);
/// assert_eq!(surveyor.survey(chunk).verdict, Verdict::TooLow);
/// assert_eq!(surveyor.origin_height(chunk), Some(59));
/// # Ok::<(), mansion_layout::UnknownVersion>(())
/// ```
pub struct Surveyor {
    seed: i64,
    version: Version,
    world_type: WorldType,
    model: Model,
    rivals: Option<Arc<Rivals>>,
}

enum Model {
    Layers(Box<LayeredWorld>, Box<OldTerrain>),
    /// With the biomes that host mansions, if a pack changes them.
    Noise(Box<Overworld>, ClimateFilter, Option<Arc<ListedHosts>>),
    Bedrock(Box<Overworld>),
    /// Bedrock Edition before 1.18.
    Unknown,
}

impl Surveyor {
    /// A surveyor for one world. Noises are set up only when they are first needed.
    pub fn new(seed: i64, version: Version, world_type: WorldType) -> Self {
        Self::with_level(seed, version, world_type, simd::level())
    }

    /// A surveyor that uses these vector instructions. They never change an answer.
    #[doc(hidden)]
    pub fn with_level(seed: i64, version: Version, world_type: WorldType, level: Level) -> Self {
        let world_type = world_type.in_edition(version.edition());
        let overworld = || Box::new(Overworld::new(seed, version, world_type, level));
        let model = match (version.edition(), version.has(Change::NoiseBiomes)) {
            (Edition::Java, true) => Model::Noise(overworld(), ClimateFilter::default(), None),
            (Edition::Java, false) => Model::Layers(
                Box::new(LayeredWorld::new(seed, version, world_type, level)),
                Box::new(OldTerrain::new(version, world_type, level)),
            ),
            (Edition::Bedrock, true) => Model::Bedrock(overworld()),
            (Edition::Bedrock, false) => Model::Unknown,
        };
        Self { seed, version, world_type, model, rivals: None }
    }

    /// The same surveyor under packs that change the mansions' biomes, or share their sets.
    pub(crate) fn under(
        mut self,
        hosts: Option<Arc<ListedHosts>>,
        rivals: Option<Arc<Rivals>>,
    ) -> Self {
        if let Model::Noise(_, _, listed) = &mut self.model {
            *listed = hosts;
        }
        Self { rivals, ..self }
    }

    /// Moves on to the world with another seed, and the same version and type.
    pub fn reseed(&mut self, seed: i64) {
        self.seed = seed;
        self.model.reseed(seed);
    }

    /// The verdict on the attempt in `chunk`. It has a height unless it is refused. In Bedrock
    /// Edition before 1.18 every attempt is unchecked, and has none.
    pub fn survey(&mut self, chunk: ChunkPos) -> Site {
        let mut site = Site::unchecked(chunk, self.version);
        self.judge(slice::from_mut(&mut site));
        site
    }

    /// Appends the site of each chunk to `sites`, in order. From 1.18 on this is faster than
    /// [`survey`](Self::survey) for each.
    pub fn survey_all(&mut self, chunks: &[ChunkPos], sites: &mut Vec<Site>) {
        let start = sites.len();
        sites.extend(chunks.iter().map(|&chunk| Site::unchecked(chunk, self.version)));
        for batch in sites[start..].chunks_mut(BATCH) {
            self.judge(batch);
        }
    }

    #[inline]
    fn judge(&mut self, sites: &mut [Site]) {
        self.model.judge(sites);
        if let Some(rivals) = &self.rivals {
            rivals.cast_doubt(self.seed, sites);
        }
    }

    /// The height of the origin of a mansion that starts in `chunk`, whatever the verdict.
    ///
    /// Before 1.18 each biome shapes its own terrain, and only dark forest's is modelled. So there
    /// it is unknown where another biome or a river lies within 8 blocks of the chunk, which is
    /// never so for a mansion that generates.
    pub fn origin_height(&mut self, chunk: ChunkPos) -> Option<i32> {
        match &mut self.model {
            Model::Layers(world, terrain) => terrain.origin_height(world, chunk),
            Model::Noise(world, ..) | Model::Bedrock(world) => Some(world.origin_height(chunk)),
            Model::Unknown => None,
        }
    }

    /// An estimate of the spawn of a world that is created with this seed, version and type.
    ///
    /// It is the first place at which the game tries to stand, and most spawns are just there.
    /// Where the ground does not suit it, the game looks on: up to 5 chunks from 1.18 on, up to 16
    /// from 1.13 on, and along a random walk before that. Bedrock Edition's rule is not known.
    pub fn estimated_spawn(&mut self) -> Option<Column> {
        let found = match &mut self.model {
            Model::Layers(world, _) => spawn::find_by_biome(world, self.version),
            Model::Noise(world, ..) => Some(spawn::find_by_climate(world)),
            Model::Bedrock(_) | Model::Unknown => return None,
        };
        Some(spawn::first_try(found, self.version))
    }

    /// False only if the attempt in `chunk` fails, or is unchecked, in every world whose seed has
    /// these low 48 bits. The surveyor keeps its own seed.
    #[doc(hidden)]
    pub fn family_may_generate(&mut self, low_48_bits: i64, chunk: ChunkPos) -> bool {
        let Model::Layers(world, _) = &mut self.model else {
            return self.rivals.as_ref().is_none_or(|rivals| !rivals.contest(low_48_bits, chunk));
        };
        world.reseed(low_48_bits);
        let may_generate = world.family_may_generate(chunk);
        world.reseed(self.seed);
        may_generate
    }

    /// False only if the attempt in `chunk` fails in `seed`. Before 1.18, this refuses most members
    /// at once after [`family_may_generate`](Self::family_may_generate). The surveyor keeps its
    /// seed.
    #[doc(hidden)]
    #[inline]
    pub fn member_may_generate(&mut self, seed: i64, chunk: ChunkPos) -> bool {
        let Model::Layers(world, _) = &mut self.model else { return true };
        world.member_may_generate(seed, chunk)
    }
}

impl Model {
    fn reseed(&mut self, seed: i64) {
        match self {
            Self::Layers(world, _) => world.reseed(seed),
            Self::Noise(world, ..) | Self::Bedrock(world) => world.reseed(seed),
            Self::Unknown => {}
        }
    }

    /// Gives each site its verdict and height.
    fn judge(&mut self, sites: &mut [Site]) {
        sites.iter_mut().for_each(|site| site.verdict = Verdict::WrongBiome);
        match self {
            Self::Layers(world, terrain) => {
                for site in sites {
                    if world.generates(site.chunk) {
                        site.verdict = Verdict::Generates;
                        site.y = terrain.origin_height(world, site.chunk);
                    }
                }
            }
            Self::Noise(world, filter, None) => {
                judge_by_climate(&UsualHosts(world.version), world, filter, sites);
            }
            Self::Noise(world, filter, Some(hosts)) => {
                judge_by_climate(&**hosts, world, filter, sites)
            }
            Self::Bedrock(world) => bedrock::judge(world, sites),
            Self::Unknown => sites.iter_mut().for_each(|site| site.verdict = Verdict::Unchecked),
        }
    }
}

fn judge_by_climate(
    hosts: &impl Hosts,
    world: &mut Overworld,
    filter: &mut ClimateFilter,
    sites: &mut [Site],
) {
    for index in filter.candidates(world, sites, hosts.ranges()) {
        let site = &mut sites[index];
        (site.verdict, site.y) = world.judge(site.chunk, hosts);
        site.uncertainty = (site.verdict == Verdict::Uncertain).then_some(Uncertainty::Tie);
    }
}

impl fmt::Debug for Surveyor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surveyor")
            .field("seed", &self.seed)
            .field("version", &self.version)
            .field("world_type", &self.world_type)
            .finish_non_exhaustive()
    }
}
