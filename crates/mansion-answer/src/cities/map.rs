//! The End as a map.

use mansion_base::{Column, wording::grouped};
use mansion_plot::{MapSite, Picture};
use mansion_world::{CitySite, End, EndGround, Verdict};

use super::CitiesAnswer;
use crate::{Error, OpenWorld, mansions::presence};

/// A picture shows a few thousand sites, and counts no more than these in its legend.
const MOST_MAPPED: usize = 100_000;

/// A world's End, to be drawn tile by tile. Keep it between tiles.
#[derive(Clone, Debug)]
pub struct EndMap(End);

/// An End city on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CityPin {
    /// Its origin, for which [`CitiesRequest::at`](crate::CitiesRequest::at) gives the whole city.
    pub place: Column,
    /// Whether it surely is there, which packs and mods can leave unchecked.
    pub is_certain: bool,
    /// Whether it has a ship with an elytra.
    pub has_ship: bool,
}

impl From<CitySite> for CityPin {
    fn from(site: CitySite) -> Self {
        Self {
            place: site.origin.column(),
            is_certain: site.verdict == Verdict::Generates,
            has_ship: site.elytra().is_some(),
        }
    }
}

impl OpenWorld {
    /// The map of its End. It fails for Bedrock Edition.
    pub fn end_map(&self) -> Result<EndMap, Error> {
        Ok(EndMap(self.world().end()?))
    }
}

impl EndMap {
    /// The ground at the blocks (`x` + i·`step`, `z` + j·`step`), row by row. `step` is a power of
    /// two from 4 to 1024, and the cost grows with the samples.
    pub fn tile(
        &mut self,
        x: i32,
        z: i32,
        step: u32,
        width: usize,
        height: usize,
    ) -> Vec<EndGround> {
        self.0.ground(Column::new(x, z), step, width, height)
    }

    /// The cities in the square of `side` blocks that starts at `x`, `z`. The cost grows with its
    /// area, which holds an attempt for every 320 by 320 blocks.
    pub fn cities_in(&mut self, x: i32, z: i32, side: u32) -> Vec<CityPin> {
        self.0.cities_in(Column::new(x, z), side).into_iter().map(Into::into).collect()
    }
}

impl CitiesAnswer<'_> {
    /// A map of the islands, and of every city out to the last that is listed.
    pub fn map(&self) -> Picture {
        let (mut sites, mut listed) = (Vec::new(), 0);
        let mut caption = self.preamble.caption();
        for site in self.unfiltered() {
            if sites.len() == MOST_MAPPED {
                caption +=
                    &format!(" Only the nearest {} are counted.", grouped(sites.len() as u64));
                break;
            }
            let has_elytra = site.elytra().is_some();
            sites.push(MapSite::new(site.origin.column(), presence(site.verdict), has_elytra));
            listed += u64::from(self.is_wanted(&site));
            if listed == self.most() {
                break;
            }
        }
        mansion_plot::end_map(&self.end, self.near(), &sites, &caption)
    }
}
