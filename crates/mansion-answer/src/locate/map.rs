//! The map of a world's mansions.

use std::f64::consts::PI;

use mansion_base::{
    WORLD_BORDER, text,
    wording::{Setting, grouped},
};
use mansion_plot::{MapSite, Picture};

use super::{LocateAnswer, Pin};
use crate::{Choice, Error};

/// A map holds its sites in memory.
const MOST_MAPPED: usize = 2_000_000;
/// From this many sites on, they show how many there will be in the end.
const ENOUGH_TO_TELL: usize = 1000;

impl LocateAnswer<'_> {
    /// A map of every mansion out to the last that is listed, over the biomes. It marks those that match the query,
    /// or else those with a lava room. One that would have too many is refused as soon as that shows.
    pub fn map(&self) -> Result<Picture, Error> {
        let (world, preamble) = (&self.mansions.world, &self.mansions.preamble);
        let (centre, mut sites, mut listed) = (preamble.start().column, Vec::new(), 0);
        for Pin { place, presence, matches } in self.pins() {
            sites.push(MapSite::new(place, presence, matches));
            listed += u64::from(matches || self.wanted.is_none());
            if is_too_many(&self.mansions.choice, sites.len(), listed, centre.distance(place)) {
                let limit = format!("a map can take {} sites", grouped(MOST_MAPPED as u64));
                let advice = text![": give a smaller ", Setting::Radius, " or ", Setting::Count];
                return Err(Error::new(text![limit, advice]));
            }
            if listed == self.mansions.most() {
                break;
            }
        }
        let caption =
            format!("{} A match meets the query “{}”.", preamble.caption(), self.marked());
        Ok(mansion_plot::map_over(world.biome_map().as_mut(), centre, &sites, &caption))
    }
}

/// Whether `choice` is sure to pass the limit, if the first `sites` reach out to `distance` and
/// `listed` of them count. Finding that many takes a minute, so this goes by their density, and
/// gives the benefit of the doubt: four standard deviations of a count.
fn is_too_many(choice: &Choice, sites: usize, listed: u64, distance: f64) -> bool {
    let doubt = |count: f64| 4.0 * count.sqrt() + 10.0;
    let at_least = match *choice {
        _ if sites < ENOUGH_TO_TELL => 0.0,
        Choice::Nearest { count, .. } => {
            (sites as f64 / (listed as f64 + doubt(listed as f64))).max(1.0) * count as f64
        }
        Choice::Within { radius, .. } => {
            let area = (PI * f64::from(radius).powi(2)).min(f64::from(2 * WORLD_BORDER).powi(2));
            (sites as f64 - doubt(sites as f64)) * area / (PI * distance.powi(2))
        }
        Choice::At(_) | Choice::Chunk(_) => 0.0,
    };
    sites.max(at_least as usize) > MOST_MAPPED
}
