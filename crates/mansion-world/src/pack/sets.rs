//! The structure sets that packs define, and which of them place mansions.

use std::sync::Arc;

use super::{Origin, effect::note_once, role::Role, stack::InForce};
use crate::{
    caveat::Caveat,
    doubt::LootDoubt,
    json::{self, qualified},
    placement::{MANSION, MANSION_SET, SetError, SetFault, StructureSet},
    settings::Settings,
    structure::mansion::rivals::Rivals,
};

/// Whether a set's file names the mansion, even if we can't follow its placement.
pub(super) fn places_mansions(text: &str) -> bool {
    names_structure(text, MANSION)
}

pub(super) fn names_structure(text: &str, structure: &str) -> bool {
    let set = json::parse(text).unwrap_or_default();
    let mut entries = set["structures"].as_array().into_iter().flatten();
    entries.any(|entry| entry["structure"].as_str().is_some_and(|id| qualified(id) == structure))
}

pub(super) fn bears_on_mansions(id: &str, text: &str) -> bool {
    id == MANSION_SET || places_mansions(text)
}

/// Defines the sets among `files`, and finds every set that places mansions.
pub(super) fn define(settings: &mut Settings, files: &[InForce]) -> Result<(), SetError> {
    let sets = || files.iter().filter_map(|laid| Some((laid, laid.file.set()?)));
    for (laid, (id, text)) in sets() {
        settings.sets.define(id, &laid.file.name, text);
    }
    let mut further = Vec::new();
    for (laid, (id, text)) in sets() {
        match settings.sets.get(id) {
            Ok(set) if id != MANSION_SET && places(&set) => further.push((set, &laid.file.name)),
            Ok(_) => {}
            Err(error) => excuse(settings, laid, (id, text), error)?,
        }
    }

    let first = settings.sets.get(MANSION_SET)?;
    let file = settings.sets.file(MANSION_SET).unwrap_or_default().to_owned();
    settings.mansions.clear();
    let copies: Vec<&str> = files.iter().filter_map(mansion_copy).collect();
    let has_copy = |set: &StructureSet| set.structures().iter().any(|id| copies.contains(&&**id));
    if places(&first) {
        settings.mansions.push(first);
    } else if further.is_empty() {
        let what = "which structures the mansions' set places";
        match !first.places_nothing() && has_copy(&first) {
            true => settings.caveats.push(Caveat::Unmodelled { file, what }),
            false => note_once(settings, Caveat::NoMansions { file }),
        }
        settings.mansions.push(first);
        return Ok(());
    }
    for (set, file) in further {
        settings.caveats.push(Caveat::MoreMansions { file: file.clone() });
        settings.mansions.push(set);
    }

    let mut structures = Vec::new();
    for set in settings.mansions.clone() {
        let file = settings.sets.file(set.id()).unwrap_or_default().to_owned();
        if set.has_rings() {
            settings.caveats.push(Caveat::Rings { file: file.clone() });
        }
        if has_copy(&set) {
            settings.loot_doubts.push(LootDoubt::Seeds { cause: file.clone() });
        }
        let rivals = rivals(settings, &set, &copies);
        if !rivals.is_empty() {
            structures.extend_from_slice(&rivals);
            settings.caveats.push(Caveat::SharedSet { file, rivals });
        }
    }
    let sets = settings.mansions.clone();
    settings.rivals = (!structures.is_empty()).then(|| Arc::new(Rivals { sets, structures }));
    Ok(())
}

fn places(set: &StructureSet) -> bool {
    !set.places_nothing() && set.structures().iter().any(|structure| structure == MANSION)
}

/// The id of a structure that the game builds as a mansion, if that is what the file defines.
fn mansion_copy<'a>(laid: &InForce<'a>) -> Option<&'a str> {
    match &laid.file.role {
        Role::Structure(it) if it.is_mansion && it.id != MANSION => Some(&it.id),
        _ => None,
    }
}

/// The structures of `set` that could take a mansion's place. One without a biome in the Overworld
/// always refuses, and where one of the `copies` starts, the same mansion stands all the same.
fn rivals(settings: &Settings, set: &StructureSet, copies: &[&str]) -> Vec<String> {
    let mut others = set.structures().to_vec();
    others.retain(|id| id != MANSION && !copies.contains(&&**id));
    others.sort_unstable();
    others.dedup();
    if !others.is_empty() {
        let mut resolver = settings.sets.resolver();
        others.retain(|id| !matches!(resolver.structure(id), Ok(Some(it)) if it.is_empty()));
    }
    others
}

/// Goes on without a set that can't be used, with a caveat if it is missed, or else fails.
///
/// A sound pack may well hold sets that we can't follow, though nobody gives such a file alone.
/// A save is still worth reading with a faulty set that mansions don't depend on.
fn excuse(
    settings: &mut Settings,
    laid: &InForce,
    (id, text): (&str, &str),
    error: SetError,
) -> Result<(), SetError> {
    // A save's mods may have the biomes that we lack.
    let is_about_biomes = matches!(
        error,
        SetError::Broken { fault: SetFault::UnknownId { .. }, .. } | SetError::TagCircle { .. }
    );
    let is_beyond_us = matches!(
        error,
        SetError::Broken { fault: SetFault::UnsupportedPlacement(_), .. }
            | SetError::UnknownExclusion { .. }
            | SetError::TooDeep(_)
    ) || (laid.origin == Origin::Save && is_about_biomes);
    let file = laid.file.name.clone();
    match (laid.origin, id == MANSION_SET) {
        (Origin::Save, true) if is_beyond_us => {
            settings.sets.restore(MANSION_SET);
            let cause = format!("{file} has a placement that we can't follow");
            settings.caveats.push(Caveat::Unread { cause });
        }
        (Origin::LooseFile, _) | (_, true) => return Err(error),
        _ if is_beyond_us => settings
            .caveats
            .extend(places_mansions(text).then_some(Caveat::UnlistedMansions { file })),
        (Origin::Save, _) if !places_mansions(text) => {
            settings.caveats.push(Caveat::FaultySet(error));
        }
        _ => return Err(error),
    }
    Ok(())
}
