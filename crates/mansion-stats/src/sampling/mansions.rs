//! The mansions of a sample one by one, for questions that a tally does not answer.

use mansion_base::{Block, ChunkPos, Version};
use mansion_layout::{Generator, LayoutSeed, Mansion};
use mansion_query::{Count, Loot};

use super::Sample;

/// Makes the mansions of a sample in one version. Threads can share it.
#[derive(Clone, Debug)]
pub struct SampledMansions {
    sample: Sample,
    version: Version,
    generator: Generator,
    with_loot: bool,
}

/// One mansion of a sample, and where to find it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SampledMansion {
    /// Its world's seed, cut to 32 bits for a version that has no longer ones.
    pub seed: i64,
    /// The chunk in which it starts.
    pub chunk: ChunkPos,
    /// The seed of its floor plan.
    pub layout_seed: LayoutSeed,
    /// Its floor plan.
    pub plan: Mansion,
    /// What its chests and cells hold, if that was asked for.
    pub loot: Option<Loot>,
}

impl SampledMansions {
    /// The mansions of `sample`. Their loot takes three times as long as their plans.
    pub fn new(sample: Sample, version: Version, with_loot: bool) -> Self {
        let sample = sample.in_edition(version.edition());
        Self { sample, version, generator: Generator::new(version), with_loot }
    }

    /// Mansion `index`, counted from 0.
    pub fn mansion(&self, index: u64) -> SampledMansion {
        let ((seed, chunk), version) = (self.sample.mansion(index), self.version);
        let seed = if version.check_seed(seed).is_ok() { seed } else { (seed as i32).into() };
        let layout_seed = self.sample.layout_seed(index);
        let plan = self.generator.generate(layout_seed);
        let origin = Block::new(chunk.mansion_origin(version), None);
        let loot = self.with_loot.then(|| Loot::of(plan.at(origin), seed, version));
        SampledMansion { seed, chunk, layout_seed, plan, loot }
    }
}

impl SampledMansion {
    /// How many it has of `count`. Loot that was not asked for counts as none.
    pub fn count(&self, count: Count) -> u32 {
        count.of(&self.plan, self.loot.as_ref()).unwrap_or(0)
    }
}
