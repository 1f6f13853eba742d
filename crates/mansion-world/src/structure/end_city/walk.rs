//! The cities of an area: nearest first, or in a square.

use mansion_base::{ChunkPos, Column, WORLD_BORDER};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::{CitySite, End};
use crate::{
    Region,
    placement::{Disc, Ring},
};

/// The attempts whose distance from a place falls in one band.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CityRing {
    /// Those that were asked for, nearest first.
    pub sites: Vec<CitySite>,
    /// How many there are in all.
    pub attempts: u64,
    /// How far out the band reaches, in blocks.
    pub reach: u32,
    /// The band's area, in regions.
    pub regions: f64,
}

impl End {
    /// The cities around `near`, out to `radius` or the world border, in bands from the inside out.
    pub fn rings(
        &self,
        near: Column,
        radius: Option<u32>,
        with_refusals: bool,
    ) -> impl Iterator<Item = CityRing> + use<'_> {
        let finest = self.sets.iter().map(|set| set.grid()).min_by_key(|grid| grid.spacing());
        let anchor = ChunkPos::default().mansion_origin(self.version);
        let disc = |grid| Disc { grid, anchor, centre: near, radius, border: WORLD_BORDER };
        let rings = finest.map(|grid| disc(grid).rings());
        rings.into_iter().flatten().map(move |ring| self.survey(ring, with_refusals))
    }

    /// The cities whose origin lies in the square of `side` blocks that starts at `first`.
    pub fn cities_in(&self, first: Column, side: u32) -> Vec<CitySite> {
        let span = |from: i32| {
            from.max(-WORLD_BORDER)..from.saturating_add_unsigned(side).min(WORLD_BORDER + 1)
        };
        let (across, down, mut chunks) = (span(first.x), span(first.z), Vec::new());
        for set in &self.sets {
            let [low, high] = [(across.start, down.start), (across.end, down.end)]
                .map(|(x, z)| set.grid().region(Column::new(x, z).chunk()));
            let row = |z| (low.x..=high.x).map(move |x| Region::new(x, z));
            chunks
                .extend((low.z..=high.z).flat_map(row).filter_map(|it| set.attempt(self.seed, it)));
        }
        chunks.retain(|chunk| {
            let origin = chunk.mansion_origin(self.version);
            across.contains(&origin.x) && down.contains(&origin.z)
        });
        chunks.sort_unstable();
        chunks.dedup();
        self.sites(&chunks, false)
    }

    fn survey(&self, ring: Ring, with_refusals: bool) -> CityRing {
        let mut chunks: Vec<_> =
            self.sets.iter().flat_map(|set| ring.attempts(set, self.seed)).collect();
        chunks.sort_unstable_by_key(|&chunk| ring.order(chunk));
        chunks.dedup();
        let (sites, attempts) = (self.sites(&chunks, with_refusals), chunks.len() as u64);
        CityRing { sites, attempts, reach: ring.reach(), regions: ring.area() }
    }

    fn sites(&self, chunks: &[ChunkPos], with_refusals: bool) -> Vec<CitySite> {
        #[cfg(feature = "parallel")]
        let chunks = chunks.par_iter().with_min_len(128);
        #[cfg(not(feature = "parallel"))]
        let chunks = chunks.iter();
        chunks.filter_map(|&chunk| self.site_unless_refused(chunk, with_refusals)).collect()
    }
}
