//! Laying packs over the game's own files, and working out what can still be promised.

use std::collections::{BTreeMap, BTreeSet};

use mansion_base::Change;

use super::{
    DataPack, Experiment, Origin, PackFile, biomes,
    effect::note_once,
    end, overlays,
    role::{self, Kind},
    sets,
};
use crate::{EndCaveat, caveat::Caveat, doubt::LootDoubt, placement::SetError, settings::Settings};

/// A world's data packs, in the order in which the game loads them.
#[derive(Clone, Debug, Default)]
pub(crate) struct PackStack {
    /// The winning one last.
    pub packs: Vec<DataPack>,
    /// How many of them lie below the game's own pack, and lose to it.
    pub below_game: usize,
    pub experiments: Vec<Experiment>,
}

/// A file that no later pack or overlay replaces.
#[derive(Clone, Copy)]
pub(super) struct InForce<'a> {
    /// The place of its pack in the stack.
    pub height: usize,
    pub origin: Origin,
    pub file: &'a PackFile,
}

/// By namespace and path.
type FilesInForce<'a> = BTreeMap<(&'a str, &'a str), InForce<'a>>;

impl PackStack {
    /// Changes the `settings` of the plain game as these packs do. Something else, such as a mod or
    /// a custom generator, `may_add_biomes` to the Overworld.
    pub fn lay_over(&self, settings: &mut Settings, may_add_biomes: bool) -> Result<(), SetError> {
        let mut in_force = FilesInForce::new();
        // A tag's files are merged, but for those of one pack's overlays.
        let mut tags = BTreeMap::new();
        for (height, pack) in self.packs.iter().enumerate() {
            settings.pack_names.push(pack.name.clone());
            for file in pack.files_that_count(settings) {
                if height < self.below_game && file.loses_to_game(settings) {
                    let reason = "its pack is enabled below the game's own";
                    note_once(settings, Caveat::FileIgnored { file: file.name.clone(), reason });
                } else {
                    let laid = InForce { height, origin: pack.origin, file };
                    in_force.insert((&file.namespace, &file.path), laid);
                    if file.rule.kind == Kind::Tag {
                        tags.insert((height, &file.namespace, &file.path), laid);
                    }
                }
            }
        }
        for laid in in_force.values() {
            laid.file.note_effect(laid.origin, settings);
        }
        self.experiments.iter().for_each(|experiment| experiment.lay_over(settings));
        let others = in_force.values().filter(|laid| laid.file.rule.kind != Kind::Tag);
        let files: Vec<_> = others.chain(tags.values()).copied().collect();
        biomes::define(settings, &files, self.below_game);
        let needed_tags = biomes::follow(settings, &files, may_add_biomes)?;
        sets::define(settings, &files)?;
        end::note_effects(settings, &files, self.below_game);
        if settings.version().has(Change::PackFilters) {
            self.note_filters(&in_force, &needed_tags, settings);
        }
        Ok(())
    }

    fn note_filters(
        &self,
        in_force: &FilesInForce,
        tags: &BTreeSet<String>,
        settings: &mut Settings,
    ) {
        let links = settings.mansions.iter().flat_map(|set| set.chain());
        let set_ids: Vec<_> = links.map(|set| set.id().to_owned()).collect();
        let mut needed: Vec<_> = set_ids.iter().map(|id| role::set_file(id)).collect();
        needed.push(("minecraft", role::MANSION_FILE.to_owned()));
        let tags = tags.iter().map(String::as_str).chain([role::MANSION_TAG]);
        let tags: Vec<_> = tags.map(role::tag_file).collect();
        let is_singular = settings.version().has(Change::SingularFolders);
        let loot_table = if is_singular { role::LOOT_TABLE } else { role::OLD_LOOT_TABLE };

        for (height, pack) in self.packs.iter().enumerate() {
            // A filter hides only what lies below its own pack.
            let hides = |namespace: &str, path: &str| {
                let is_below = match in_force.get(&(namespace, path)) {
                    Some(laid) => laid.height < height,
                    None => height >= self.below_game,
                };
                is_below && pack.filter.hides(namespace, path)
            };
            let file = &pack.metadata_file;
            // A tag may have files below the pack even if it has one above.
            if needed.iter().any(|(namespace, path)| hides(namespace, path))
                || tags.iter().any(|(namespace, path)| {
                    height >= self.below_game && pack.filter.hides(namespace, path)
                })
            {
                let what = "which of the mansion's files the game sees, through a filter";
                note_once(settings, Caveat::Unmodelled { file: file.clone(), what });
            }
            if end::NEEDED.iter().any(|path| hides("minecraft", path)) {
                let what = "which of the End's files the game sees, through a filter";
                end::note_once(settings, EndCaveat::Unmodelled { file: file.clone(), what });
            }
            if hides("minecraft", loot_table) {
                settings.loot_doubts.push(LootDoubt::Table { cause: file.clone() });
            }
        }
    }
}

impl DataPack {
    /// The files that the game reads with these settings, its overlays' after its own. Those that
    /// it passes over unexpectedly get a caveat.
    fn files_that_count(&self, settings: &mut Settings) -> Vec<&PackFile> {
        let (version, world_type) = (settings.version(), settings.world_type());
        if let Some(file) = self.misspelt_file.clone() {
            let reason = "the zip spells its name with backslashes";
            settings.caveats.push(Caveat::FileIgnored { file, reason });
        }
        if !version.has(Change::StructureSets) && self.files.iter().any(|it| it.set().is_some()) {
            settings.caveats.push(Caveat::SetsIgnored { name: self.name.clone() });
        }
        let files: Vec<_> =
            self.files.iter().filter(|file| file.rule.counts_in(version, world_type)).collect();
        let mut layers = vec![""];
        match overlays::selected(&self.overlays, version) {
            Some(folders) => layers.extend(folders),
            None => self.note_faulty_overlays(&files, settings),
        }
        let in_layer = |layer| files.iter().copied().filter(move |file| file.layer == layer);
        layers.into_iter().flat_map(in_layer).collect()
    }

    fn note_faulty_overlays(&self, files: &[&PackFile], settings: &mut Settings) {
        let version = settings.version();
        let mut weighty = files.iter().filter(|file| file.may_move_mansions(self.origin, version));
        if settings.version().has(Change::UnknownOverlayFaults) {
            let cause = format!("{} has a faulty `overlays` section", self.metadata_file);
            if files.iter().any(|file| file.may_change_end(self.origin, version)) {
                settings.end_caveats.push(EndCaveat::Unseen { cause: cause.clone() });
            }
            if weighty.next().is_some() {
                settings.caveats.push(Caveat::Unread { cause });
            }
        } else if let Some(file) = weighty.find(|file| !file.layer.is_empty()) {
            let reason = "the `overlays` section of its pack.mcmeta is faulty";
            settings.caveats.push(Caveat::FileIgnored { file: file.name.clone(), reason });
        }
    }
}
