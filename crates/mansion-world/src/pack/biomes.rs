//! The biome tags that packs define, and the biomes that then host mansions.

use std::{collections::BTreeSet, sync::Arc};

use mansion_base::Change;

use super::{
    Origin,
    role::{MANSION_TAG, Role},
    stack::InForce,
};
use crate::{
    biome::{BiomeTags, Filed, Resolver},
    caveat::Caveat,
    doubt::Doubt,
    generator::overworld::climate::ListedHosts,
    placement::{MANSION, SetError},
    settings::Settings,
};

/// Defines the biomes, structures and tags among `files`. A tag's files come in their packs' order.
pub(super) fn define(settings: &mut Settings, files: &[InForce], below_game: usize) {
    if !settings.version().has(Change::StructureSets) {
        return;
    }
    let packs = &mut settings.sets.biomes;
    for laid in files {
        let file = laid.file.name.clone();
        match &laid.file.role {
            Role::Biome { id } => _ = packs.biomes.insert(id.clone()),
            // One that is no mansion's file has its caveat already.
            Role::Structure(it) if it.id == MANSION && !(it.is_mansion && it.has_biomes) => {}
            Role::Structure(structure) => {
                let contents = structure.biomes.clone();
                packs.structures.insert(structure.id.clone(), Filed { file, contents });
            }
            Role::Tag { id, contents } => {
                let tag = packs.tags.entry(id.clone()).or_default();
                let side = if laid.height < below_game {
                    &mut tag.below_game
                } else {
                    &mut tag.above_game
                };
                side.push(Filed { file, contents: contents.clone() });
            }
            _ => {}
        }
    }
}

/// Follows the biomes that host mansions, and gives the tags that they depend on.
///
/// The game goes on without a faulty tag, so a save with one is still read.
pub(super) fn follow(
    settings: &mut Settings,
    files: &[InForce],
    may_add_biomes: bool,
) -> Result<BTreeSet<String>, SetError> {
    let (version, packs) = (settings.biomes_version(), &settings.sets.biomes);
    let own_file = packs.structures.get(MANSION).map(|it| it.file.clone());
    if packs.tags.is_empty() && own_file.is_none() {
        return Ok(BTreeSet::new());
    }
    let is_given = |error: &SetError| {
        let mut given = files.iter().filter(|laid| laid.origin != Origin::Save);
        given.any(|laid| error.file().is_none_or(|file| file == laid.file.name))
    };

    let mut resolver = Resolver::new(packs, version);
    let hosts = resolver.structure(MANSION).map(Option::unwrap_or_default);
    let needed: BTreeSet<String> = resolver.visited.keys().cloned().collect();
    let own_tag = packs.tags.get(MANSION_TAG).filter(|_| needed.contains(MANSION_TAG));
    let tag_file = own_tag.and_then(|tag| tag.below_game.iter().chain(&tag.above_game).last());
    let file = tag_file.map(|it| it.file.clone()).or(own_file).unwrap_or_default();
    // Packs often name the biomes of mods, in tags that nothing here depends on.
    resolver.is_lenient = true;
    let other_fault = packs.tags.keys().find_map(|tag| resolver.tag(tag).err());
    let usual = Resolver::new(&BiomeTags::default(), version).structure(MANSION)?;

    match (&hosts, other_fault) {
        (Err(error), _) if is_given(error) => return Err(error.clone()),
        (Err(error), _) => settings.caveats.push(Caveat::Unread { cause: error.to_string() }),
        (_, Some(error)) if is_given(&error) => return Err(error),
        (_, fault) => settings.caveats.extend(fault.map(Caveat::FaultySet)),
    }
    match hosts.ok().filter(|&hosts| Some(hosts) != usual) {
        // A changed generator may put the packs' own biomes in the Overworld.
        Some(_) if settings.doubt() == Some(Doubt::Unmodelled) => {}
        Some(hosts) if hosts.is_empty() && may_add_biomes => {}
        Some(hosts) if hosts.is_empty() => settings.caveats.push(Caveat::NoMansions { file }),
        Some(hosts) => {
            settings.hosts = Some(Arc::new(ListedHosts::new(hosts, version)));
            settings.caveats.push(Caveat::MansionBiomes { file });
        }
        None => {}
    }
    Ok(needed)
}
