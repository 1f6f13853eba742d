//! The seed of one mansion.

use mansion_base::{
    Change, ChunkPos, Edition, Version,
    random::{JavaRandom, Twister, salted_seed},
};

use crate::{compass::Rotation, stages::draws::Draws};

/// The side of Bedrock Edition's regions, in chunks. Nothing can change it, or their salt.
const BEDROCK_SPACING: u32 = 80;
/// The salt of Bedrock Edition's mansions.
const BEDROCK_SALT: i32 = 10_387_319;

/// The bits that decide a mansion's rotation and floor plan: 48 in Java Edition, and 32 in Bedrock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayoutSeed(u64);

impl LayoutSeed {
    /// Marks a seed of Bedrock Edition.
    const BEDROCK: u64 = 1 << 63;

    /// The seed of the Java Edition mansion that starts in `chunk`. Only the world seed's low 48
    /// bits matter.
    #[inline]
    pub const fn new(world_seed: i64, chunk: ChunkPos) -> Self {
        let mut random = JavaRandom::new(world_seed);
        let east = random.long().wrapping_mul(chunk.x as i64);
        let south = random.long().wrapping_mul(chunk.z as i64);
        Self::from_bits((east ^ south ^ world_seed) as u64)
    }

    /// The seed of the mansion that starts in `chunk`, in either edition.
    ///
    /// Bedrock Edition has one plan for each region, which only the world seed's low 32 bits affect.
    /// It is the plan of the region's attempt, whichever of its chunks is given.
    #[inline]
    pub const fn in_edition(edition: Edition, world_seed: i64, chunk: ChunkPos) -> Self {
        match edition {
            Edition::Java => Self::new(world_seed, chunk),
            Edition::Bedrock => {
                let x = chunk.x.div_euclid(BEDROCK_SPACING as i32) as i64;
                let z = chunk.z.div_euclid(BEDROCK_SPACING as i32) as i64;
                Self::from_region_seed(salted_seed(world_seed, x, z, BEDROCK_SALT as i64) as u32)
            }
        }
    }

    /// The Java Edition seed with the low 48 of these bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << 48) - 1))
    }

    /// The Bedrock Edition seed of a region whose stream has this seed.
    #[inline]
    pub const fn from_region_seed(seed: u32) -> Self {
        Self(Self::BEDROCK | seed as u64)
    }

    /// The seed as a number below 2⁴⁸, or in Bedrock Edition below 2³².
    pub const fn bits(self) -> u64 {
        self.0 & !Self::BEDROCK
    }

    /// The edition that it was made for.
    pub const fn edition(self) -> Edition {
        if self.0 & Self::BEDROCK == 0 { Edition::Java } else { Edition::Bedrock }
    }

    /// How the mansion is turned. Unturned, its front door faces east.
    #[inline]
    pub fn rotation(self, version: Version) -> Rotation {
        match self.edition() {
            Edition::Java => Rotation::drawn(&mut self.java_stream(version)),
            Edition::Bedrock => Rotation::drawn(&mut self.bedrock_stream()),
        }
    }

    /// The stream from which Java Edition draws the rotation and then the floor plan.
    #[inline]
    pub const fn java_stream(self, version: Version) -> JavaRandom {
        self.stream_wasting(Self::wastes_step(version))
    }

    pub(crate) const fn wastes_step(version: Version) -> bool {
        !version.has(Change::NoWastedStep)
    }

    #[inline]
    pub(crate) const fn stream_wasting(self, first_step: bool) -> JavaRandom {
        let mut random = JavaRandom::new(self.0 as i64);
        if first_step {
            random.coin();
        }
        random
    }

    /// The same for Bedrock Edition, where it is the stream that has just placed the attempt.
    #[inline]
    pub fn bedrock_stream(self) -> Twister {
        const PLACING_DRAWS: usize = 4;
        let mut random = Twister::new(self.0 as u32);
        for _ in 0..PLACING_DRAWS {
            random.word();
        }
        random
    }
}

impl Rotation {
    #[inline(always)]
    pub(crate) fn drawn(random: &mut impl Draws) -> Self {
        Self::ALL[random.below(4) as usize]
    }
}
