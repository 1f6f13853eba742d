//! Other structures in the mansions' sets, which take a chunk if they are tried first and start.

use mansion_base::ChunkPos;

use crate::{Site, StructureSet, Uncertainty, Verdict, placement::MANSION};

/// The mansions' sets, and those of their structures that can start in the Overworld.
#[derive(Clone, Debug)]
pub(crate) struct Rivals {
    pub sets: Vec<StructureSet>,
    pub structures: Vec<String>,
}

impl Rivals {
    /// Whether each set that makes an attempt in `chunk` tries a rival before the mansion.
    pub fn contest(&self, seed: i64, chunk: ChunkPos) -> bool {
        let counts = |id: &&str| *id == MANSION || self.structures.iter().any(|rival| rival == id);
        let sets = self.sets.iter().filter(|set| set.is_attempt(seed, chunk));
        let rival_is_first = sets.map(|set| set.order(seed, chunk).find(counts) != Some(MANSION));
        rival_is_first.min().unwrap_or(false)
    }

    /// Withdraws the verdicts that depend on a rival's own test. A refusal stands in any case.
    #[cold]
    pub fn cast_doubt(&self, seed: i64, sites: &mut [Site]) {
        for site in sites {
            if !site.verdict.is_refusal() && self.contest(seed, site.chunk) {
                (site.verdict, site.uncertainty) = (Verdict::Unchecked, Some(Uncertainty::Rival));
            }
        }
    }
}
