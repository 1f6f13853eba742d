//! The verdict in Bedrock Edition from 1.18 on, which has Java's climate and terrain.
//!
//! Where Java reads the biome at one point, Bedrock reads it throughout a cube of 64 blocks about
//! the rough surface, and every sample must host mansions. No site is too low.

use arrayvec::ArrayVec;
use mansion_base::{ChunkPos, Column, Version};

use crate::{
    Site, Uncertainty, Verdict,
    generator::{
        ground::{self, lowest},
        noise::LANES,
        overworld::{
            Overworld,
            climate::{Climate, Hosting},
            terrain,
        },
    },
};

/// How many samples lie to each side of the cube's middle, on each axis.
const REACH: i32 = 8;
/// From one sample to the next, in blocks.
const STEP: usize = 4;
/// Old versions refused a site whose ground is lower than this, and new ones are said not to.
const PIT_BELOW: i32 = 59;

/// Gives each site that is not refused its verdict and height.
pub fn judge(world: &mut Overworld, sites: &mut [Site]) {
    for batch in sites.chunks_mut(LANES) {
        let climates = Climate::of_all(world, batch.iter().map(|site| middle(site.chunk)));
        for (site, climate) in batch.iter_mut().zip(climates) {
            if !climate.fails_in_bedrock_at_any_height(world.version) {
                judge_site(world, site, climate);
            }
        }
    }
}

fn judge_site(world: &mut Overworld, site: &mut Site, middle: Climate) {
    let (version, rough) = (world.version, terrain::rough_surface(world, site.chunk.corner()));
    if column_hosting(&middle, rough, version) == Hosting::No {
        return;
    }
    let (mut is_at_edge, mut needs_caves) = (false, false);
    for climate in climates(world, site.chunk) {
        match column_hosting(&climate, rough, version) {
            Hosting::No => return,
            Hosting::Tied => is_at_edge = true,
            Hosting::Yes => {}
        }
        needs_caves |= climate.surface(version) == Hosting::No;
    }
    let tops = world.tops(site.chunk);
    let doubts = [
        (is_at_edge, Uncertainty::BiomeEdge),
        (needs_caves, Uncertainty::CaveBiomes),
        (lowest(tops) < PIT_BELOW, Uncertainty::Pit),
    ];
    site.uncertainty = doubts.into_iter().find_map(|(holds, doubt)| holds.then_some(doubt));
    site.verdict = if site.uncertainty.is_some() { Verdict::Uncertain } else { Verdict::Generates };
    site.y = Some(ground::origin_height(tops, version));
}

fn middle(chunk: ChunkPos) -> Column {
    Column::new(chunk.corner().x + 8, chunk.corner().z + 8)
}

/// The samples' coordinates on one axis.
fn around(middle: i32) -> impl Iterator<Item = i32> {
    let reach = REACH * STEP as i32;
    (middle - reach..=middle + reach).step_by(STEP)
}

/// The climate of each of the cube's columns, worked out a batch at a time as they are needed.
fn climates(world: &mut Overworld, chunk: ChunkPos) -> impl Iterator<Item = Climate> {
    let Column { x, z } = middle(chunk);
    let mut columns = around(x).flat_map(move |x| around(z).map(move |z| Column::new(x, z)));
    let batches = std::iter::from_fn(move || {
        let batch: ArrayVec<Column, LANES> = columns.by_ref().take(LANES).collect();
        (!batch.is_empty()).then(|| Climate::of_all(world, batch))
    });
    batches.flatten()
}

fn column_hosting(climate: &Climate, rough: i32, version: Version) -> Hosting {
    climate.hosting(around(rough), version)
}

#[cfg(test)]
mod tests {
    use mansion_base::simd;

    use super::*;
    use crate::{WorldType, vectors};

    /// The inner values of the reference model. Its verdicts are compared in `tests/bedrock.rs`.
    #[test]
    fn the_rough_surface_and_the_failing_columns_match() {
        for row in vectors::rows("bedrock/computed-attempts.csv") {
            let version = format!("bedrock {}", row.text("version")).parse().unwrap();
            let mut world = Overworld::new(row.seed(), version, WorldType::Default, simd::level());
            let rough = terrain::rough_surface(&mut world, row.chunk().corner());
            let mut failed = 0;
            for climate in climates(&mut world, row.chunk()) {
                let fails = column_hosting(&climate, rough, version) == Hosting::No;
                assert!(fails || !climate.fails_in_bedrock_at_any_height(version), "{row:?}");
                failed += usize::from(fails);
            }
            assert_eq!((rough, failed), (row.get("rough"), row.get("failed_columns")), "{row:?}");
        }
    }
}
