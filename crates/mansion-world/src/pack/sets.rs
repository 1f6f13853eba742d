//! The structure sets that packs define, and which of them place mansions.

use super::{Origin, role::MANSION, stack::InForce};
use crate::{
    caveat::Caveat,
    json,
    placement::{MANSION_SET, SetError, SetFault, StructureSet, qualified},
    settings::Settings,
};

/// Whether a set's file names the mansion, even if we can't follow its placement.
pub(super) fn places_mansions(text: &str) -> bool {
    let set = json::parse(text).unwrap_or_default();
    let mut entries = set["structures"].as_array().into_iter().flatten();
    entries.any(|entry| entry["structure"].as_str().is_some_and(|id| qualified(id) == MANSION))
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
    if !first.places_nothing() && is_shared(&first) {
        let what = "which structures the mansions' set places";
        settings.caveats.push(Caveat::Unmodelled { file: file.clone(), what });
    }
    if first.places_nothing() && further.is_empty() {
        settings.caveats.push(Caveat::NoMansions { file });
    }
    if !first.places_nothing() || further.is_empty() {
        settings.mansions.push(first);
    }
    for (set, file) in further {
        let file = file.clone();
        settings.caveats.push(match is_shared(&set) {
            true => Caveat::SharedSet { file },
            false => Caveat::MoreMansions { file },
        });
        settings.mansions.push(set);
    }
    Ok(())
}

fn places(set: &StructureSet) -> bool {
    !set.places_nothing() && set.structures().iter().any(|structure| structure == MANSION)
}

fn is_shared(set: &StructureSet) -> bool {
    set.structures().iter().any(|structure| structure != MANSION)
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
    let is_beyond_us = matches!(
        error,
        SetError::Broken { fault: SetFault::UnsupportedPlacement(_), .. }
            | SetError::UnknownExclusion { .. }
            | SetError::TooDeep(_)
    );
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
