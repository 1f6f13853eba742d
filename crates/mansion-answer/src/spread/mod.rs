//! Where any structure is attempted, in one world or in all.

mod attempts;
mod chances;

use mansion_world::{Settings, StructureSet};

pub use self::{
    attempts::{AttemptsAnswer, AttemptsRequest, attempts},
    chances::{SpreadAnswer, spread},
};
use crate::{Error, Notice};

const NOT_YET_A_STRUCTURE: &str =
    "An attempt is not yet a structure: biome and terrain may still refuse it.";

/// The set of this name, and any warning about it.
fn named_set(name: &str, settings: &Settings) -> Result<(StructureSet, Vec<Notice>), Error> {
    let set = settings.structure_sets().get(name)?;
    let idle = set
        .places_nothing()
        .then(|| Notice::warning(format!("{} never places anything", set.id())));
    Ok((set, idle.into_iter().collect()))
}
