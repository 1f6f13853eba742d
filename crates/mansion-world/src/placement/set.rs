//! One structure set, with the set that it keeps away from.

use std::{fmt, sync::LazyLock};

use mansion_base::{ChunkPos, Column, Edition};

use super::{
    concentric::{ConcentricRings, DRIFT, RingPlacement},
    frequency::Frequency,
    grid::{RandomSpread, Region},
    json::{METHODS, SPREADS},
    pick,
    registry::{MANSION_SET, StructureSets},
    rings::Disc,
};

/// The rule that says in which chunks a structure is attempted.
///
/// An attempt is not yet a structure: biome and terrain are asked afterwards. Only the low 48 bits
/// of a seed matter here, and in Bedrock Edition the low 32, unless it has [rings](Self::has_rings).
///
/// ```
/// use mansion_layout::ChunkPos;
/// use mansion_world::{Region, StructureSet};
///
/// let attempt = StructureSet::mansions().attempt(69, Region::new(0, -3));
/// assert_eq!(attempt, Some(ChunkPos::new(33, -212)));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct StructureSet {
    pub(super) id: String,
    pub(super) structures: Vec<String>,
    pub(super) weights: Vec<u32>,
    /// Before structure sets, the biome chose among a structure's kinds.
    pub(super) has_order: bool,
    pub(super) grid: RandomSpread,
    pub(super) rings: Option<Box<RingPlacement>>,
    pub(super) frequency: Frequency,
    pub(super) exclusion: Option<Box<Exclusion>>,
    pub(super) locate_offset: [i32; 3],
}

/// No attempt may lie within `chunks` of an attempt of `other`, on both axes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Exclusion {
    pub other: StructureSet,
    pub chunks: i32,
}

impl StructureSet {
    /// Java Edition's own set for woodland mansions, which is the same in every version.
    pub fn mansions() -> &'static Self {
        Self::mansions_in(Edition::Java)
    }

    /// The game's own set for woodland mansions in either edition.
    pub fn mansions_in(edition: Edition) -> &'static Self {
        static MANSIONS: LazyLock<[StructureSet; 2]> = LazyLock::new(|| {
            let sets = Edition::ALL.map(|edition| StructureSets::vanilla(edition.newest()));
            sets.map(|sets| sets.get(MANSION_SET).expect("it is built in"))
        });
        &MANSIONS[edition as usize]
    }

    /// The set's name, such as `minecraft:woodland_mansions`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The structures that it places, such as `minecraft:mansion`.
    pub fn structures(&self) -> &[String] {
        &self.structures
    }

    /// Its structures in the order in which the game tries them in `chunk`, until one starts.
    /// It is empty for a set of several before 1.18.2, when the biome chose one.
    pub fn order(&self, seed: i64, chunk: ChunkPos) -> impl Iterator<Item = &str> {
        let weights = if self.has_order { &self.weights[..] } else { &[] };
        pick::order(weights, seed, chunk).map(|entry| self.structures[entry].as_str())
    }

    /// Whether the [`order`](Self::order) of its structures differs from chunk to chunk.
    pub fn picks(&self) -> bool {
        self.has_order && self.structures.len() > 1
    }

    /// Each of its structures with its weight, such as `minecraft:fortress 2`.
    pub(crate) fn weighted(&self) -> impl Iterator<Item = String> {
        self.structures.iter().zip(&self.weights).map(|(id, weight)| format!("{id} {weight}"))
    }

    /// Its rings, if it is placed as strongholds are.
    pub fn rings(&self) -> Option<ConcentricRings> {
        Some(self.rings.as_ref()?.rings)
    }

    /// Whether it or a set that it keeps away from has rings, and so depends on the biomes.
    pub fn has_rings(&self) -> bool {
        self.chain().any(|set| set.rings.is_some())
    }

    /// About how far apart its attempts are drawn, in chunks.
    pub fn usual_gap(&self) -> u32 {
        self.rings().map_or(self.grid.spacing, |rings| rings.radius(0).max(4 * DRIFT as u32))
    }

    /// Its regions. With [rings](Self::rings) each chunk is a region, and few have an attempt.
    #[inline]
    pub fn grid(&self) -> RandomSpread {
        self.grid
    }

    /// Its `frequency`: about this share of regions keep their chunk.
    pub fn frequency(&self) -> f32 {
        self.frequency.share
    }

    /// The set that it keeps away from, and by how many chunks.
    pub fn exclusion_zone(&self) -> Option<(&Self, u32)> {
        self.exclusion.as_ref().map(|zone| (&zone.other, zone.chunks as u32))
    }

    /// Whether every region has an attempt.
    #[inline]
    pub fn fills_every_region(&self) -> bool {
        self.frequency.keeps_all() && self.exclusion.is_none() && self.rings.is_none()
    }

    /// Whether it plainly never places anything: it has no structures, a frequency of 0, or an
    /// exclusion zone without gaps.
    pub fn places_nothing(&self) -> bool {
        self.structures.is_empty()
            || self.frequency.keeps_none()
            || self.exclusion.as_ref().is_some_and(|zone| zone.covers_all())
    }

    /// The attempt in `region`, unless the frequency, the exclusion zone or the rings drop it.
    #[inline]
    pub fn attempt(&self, seed: i64, region: Region) -> Option<ChunkPos> {
        let chunk = self.grid.chunk(seed, region);
        (self.fills_every_region() || self.keeps(seed, chunk)).then_some(chunk)
    }

    /// Whether there is an attempt in `chunk`.
    pub fn is_attempt(&self, seed: i64, chunk: ChunkPos) -> bool {
        self.attempt(seed, self.grid.region(chunk)) == Some(chunk)
    }

    /// The place that `/locate` gives for a structure that starts in `chunk`.
    pub fn located_at(&self, chunk: ChunkPos) -> Column {
        let [east, _, south] = self.locate_offset;
        Column::new(chunk.corner().x + east, chunk.corner().z + south)
    }

    /// The attempts in `disc`, nearest first.
    pub(crate) fn attempts_in(&self, seed: i64, disc: Disc) -> impl Iterator<Item = ChunkPos> {
        let rings = (!self.places_nothing()).then(|| disc.fitted_to(&[self]).rings());
        rings.into_iter().flatten().flat_map(move |ring| ring.sorted_attempts(self, seed))
    }

    /// This set, the one that it excludes, and so on.
    pub(crate) fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |set| Some(&set.exclusion.as_ref()?.other))
    }

    fn keeps(&self, seed: i64, chunk: ChunkPos) -> bool {
        let is_near = |base| apart(base, chunk) <= DRIFT as u32;
        self.rings.as_ref().is_none_or(|rings| rings.attempts(seed, is_near).contains(&chunk))
            && self.passes_thinning(seed, chunk)
    }

    pub(super) fn passes_thinning(&self, seed: i64, chunk: ChunkPos) -> bool {
        self.frequency.keeps(seed, self.grid.salt.into(), chunk)
            && !self.exclusion.as_ref().is_some_and(|zone| zone.covers(seed, chunk))
    }
}

/// The whole placement rule in a line, such as `spacing 20, separation 11, salt 1, linear`.
impl fmt::Display for StructureSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RandomSpread { spacing, offsets, salt, spread, .. } = self.grid;
        let (separation, spread) = (spacing - offsets, name_in(&SPREADS, spread));
        match self.rings() {
            Some(ConcentricRings { distance, spread, count }) => {
                write!(f, "concentric rings, distance {distance}, spread {spread}, count {count}")
            }
            None => write!(f, "spacing {spacing}, separation {separation}, salt {salt}, {spread}"),
        }?;
        if !self.frequency.keeps_all() {
            let Frequency { share, method } = self.frequency;
            write!(f, ", frequency {share} by {}", name_in(&METHODS, method))?;
        }
        match self.exclusion.as_deref() {
            Some(Exclusion { other, chunks }) => {
                write!(f, ", not within {chunks} chunks of {} ({other})", other.id)
            }
            None => Ok(()),
        }
    }
}

/// How many chunks lie between two on the axis where they are farther apart.
fn apart(a: ChunkPos, b: ChunkPos) -> u32 {
    a.x.abs_diff(b.x).max(a.z.abs_diff(b.z))
}

fn name_in<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or("", |(name, _)| name)
}

impl Exclusion {
    fn covers(&self, seed: i64, chunk: ChunkPos) -> bool {
        let Self { other, chunks } = self;
        let is_near = |rival: ChunkPos| apart(rival, chunk) <= *chunks as u32;
        if let Some(rings) = &other.rings {
            let rivals = rings.attempts(seed, |base| apart(base, chunk) <= (chunks + DRIFT) as u32);
            return rivals.into_iter().any(|it| is_near(it) && other.passes_thinning(seed, it));
        }
        let region_at = |step: i32| {
            let corner = ChunkPos::new(chunk.x.saturating_add(step), chunk.z.saturating_add(step));
            other.grid.region(corner)
        };
        let (first, last) = (region_at(-chunks), region_at(*chunks));
        (first.x..=last.x)
            .flat_map(|x| (first.z..=last.z).map(move |z| Region::new(x, z)))
            .map(|region| other.grid.chunk(seed, region))
            .any(|rival| is_near(rival) && other.keeps(seed, rival))
    }

    fn covers_all(&self) -> bool {
        let widest_step = self.other.grid.spacing + self.other.grid.offsets - 1;
        self.other.fills_every_region() && widest_step <= 2 * self.chunks as u32 + 1
    }

    /// The most regions of the other set that one test looks at.
    pub fn regions(&self) -> u64 {
        let side = (2 * self.chunks as u64).div_ceil(self.other.usual_gap().into()) + 1;
        side * side
    }
}
