//! The places by which a player finds their way on a map.

use mansion_base::Column;
use mansion_world::Dimension;

use super::{OpenWorld, StartPoint};
use crate::{Error, Place};

/// The places by which a player finds their way on the map of one dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bearings {
    /// The place that "nearest" is measured from.
    pub start: Column,
    /// The world spawn, if it is known and in this dimension.
    pub spawn: Option<Column>,
    /// Whether that is only worked out from the seed.
    pub is_spawn_estimated: bool,
    /// The save's single player, or the place that the user gave for themselves.
    pub player: Option<Column>,
}

impl OpenWorld {
    /// Its bearings in `dimension`, for a user who says that they are `near` some place.
    pub fn bearings(&self, near: Option<&Place>, dimension: &Dimension) -> Result<Bearings, Error> {
        let find = |place| StartPoint::at(self, place, Some(dimension)).ok().map(|it| it.column);
        Ok(Bearings {
            start: StartPoint::at_or_default(self, near, Some(dimension))?.column,
            spawn: find(&Place::Spawn),
            is_spawn_estimated: self.save().is_none_or(|save| save.spawn().is_none()),
            player: find(near.filter(|&near| *near != Place::Spawn).unwrap_or(&Place::Me)),
        })
    }
}
