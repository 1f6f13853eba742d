//! Choosing cities: outwards from the start, or the one that the player names.

use std::iter;

use mansion_base::{ChunkPos, Column, WORLD_BORDER};
use mansion_world::{CitySite, End};

use super::CitiesAnswer;
use crate::{Choice, Error, WalkProgress};

/// How far from its origin a place still counts as at a city, in blocks. That takes in its ship.
const REACH: u32 = 200;
/// After this many regions in a row with nothing to list, a pack's set is taken to place nothing.
/// The widest ring of void is far smaller, as seen from its middle.
const MOST_EMPTY_REGIONS: f64 = 20e6;

/// The city seen at `place`, or else the nearest attempt, whatever our verdict on it.
pub(super) fn city_at(end: &End, place: Column) -> Result<CitySite, Error> {
    let nearest = |all| end.rings(place, Some(REACH), all).flat_map(|ring| ring.sites).next();
    nearest(false).or_else(|| nearest(true)).ok_or_else(|| {
        Error::new(format!(
            "no End city can start within {REACH} blocks of {}, {} in this world: check the seed, \
             the coordinates and any data packs",
            place.x, place.z
        ))
    })
}

pub(super) fn city_in(end: &End, chunk: ChunkPos) -> Result<CitySite, Error> {
    let is_inside = chunk.x.unsigned_abs().max(chunk.z.unsigned_abs()) <= WORLD_BORDER as u32 / 16;
    (is_inside && end.is_attempt(chunk)).then(|| end.site(chunk)).ok_or_else(|| {
        Error::new(format!("no End city is attempted in chunk {},{}", chunk.x, chunk.z))
    })
}

impl CitiesAnswer<'_> {
    /// The cities, nearest first. They are found as they are read.
    pub fn cities(&self) -> impl Iterator<Item = CitySite> {
        let wanted = self.unfiltered().filter(|site| self.is_wanted(site));
        wanted.take(self.most().try_into().unwrap_or(usize::MAX))
    }

    pub(super) fn is_wanted(&self, site: &CitySite) -> bool {
        !self.request.needs_ship || self.named.is_some() || site.elytra().is_some()
    }

    /// How many were asked for at most.
    pub(super) fn most(&self) -> u64 {
        match self.request.choice {
            Choice::Nearest { count, .. } => count,
            _ => u64::MAX,
        }
    }

    pub(super) fn radius(&self) -> Option<u32> {
        match self.request.choice {
            Choice::Within { radius, .. } => Some(radius),
            _ => None,
        }
    }

    /// Every city out from the start, with a ship or without.
    pub(super) fn unfiltered(&self) -> impl Iterator<Item = CitySite> {
        let (radius, mut observer) = (self.radius(), self.open.observer());
        let mut rings = self.end.rings(self.near(), radius, self.request.with_refusals);
        let (mut attempts, mut empty_regions, mut stop_at) = (0, 0.0, None);
        let next_ring = move || {
            let ring = rings.next()?;
            if stop_at.is_some() {
                self.stopped_at.set(stop_at);
                return None;
            }
            attempts += ring.attempts;
            let is_empty = radius.is_none() && !ring.sites.iter().any(|site| self.is_wanted(site));
            empty_regions = if is_empty { empty_regions + ring.regions } else { 0.0 };
            let share =
                radius.map(|radius| (f64::from(ring.reach) / f64::from(radius.max(1))).powi(2));
            let flow = observer(WalkProgress { reach: ring.reach, attempts, share });
            stop_at = (flow.is_break() || empty_regions > MOST_EMPTY_REGIONS).then_some(ring.reach);
            Some(ring.sites)
        };
        let walked = self.named.is_none().then(|| iter::from_fn(next_ring).flatten());
        self.named.into_iter().chain(walked.into_iter().flatten())
    }
}
