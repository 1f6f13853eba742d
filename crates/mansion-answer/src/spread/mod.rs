//! Where any structure is attempted, in one world or in all.

mod attempts;
mod chances;
mod rings;

use mansion_world::{Settings, StructureSet};

pub use self::{
    attempts::{AttemptsAnswer, AttemptsRequest, attempts},
    chances::{SpreadAnswer, spread},
};
use crate::{Error, Notice};

/// What becomes of an attempt of `set`.
fn outlook(set: &StructureSet, settings: &Settings) -> &'static str {
    let is_plain = settings.pack_names().is_empty() && settings.doubt().is_none();
    match set.id() {
        "minecraft:strongholds" if is_plain => "Each attempt becomes a stronghold.",
        "minecraft:nether_complexes" if is_plain => {
            "Each attempt becomes the first structure tried, but a bastion yields to a fortress in basalt deltas."
        }
        _ => "An attempt is not yet a structure: biome and terrain may still refuse it.",
    }
}

/// The set of this name, and any warning about it.
fn named_set(name: &str, settings: &Settings) -> Result<(StructureSet, Vec<Notice>), Error> {
    let set = settings.structure_sets().get(name)?;
    let idle = set
        .places_nothing()
        .then(|| Notice::warning(format!("{} never places anything", set.id())));
    Ok((set, idle.into_iter().collect()))
}
