//! Laying packs over the game's own files, and working out what can still be promised.

use std::{collections::BTreeMap, ops::Range};

use mansion_base::Change;

use super::{
    DataPack, Origin, PackFile, overlays,
    role::{self, Kind, MANSION, Role, Structure},
    sets,
};
use crate::{caveat::Caveat, doubt::LootDoubt, placement::SetError, settings::Settings};

/// The heights that the overworld's terrain can reach from 1.18.
const TERRAIN_HEIGHTS: Range<i64> = -64..320;

/// The game's structures that are built in the mansions' step and whose names sort before theirs.
const EARLIER_ON_SURFACE: [&str; 5] =
    ["bastion_remnant", "desert_pyramid", "end_city", "igloo", "jungle_pyramid"];

/// A world's data packs, in the order in which the game loads them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stack {
    /// The winning one last.
    pub packs: Vec<DataPack>,
    /// How many of them lie below the game's own pack, and lose to it.
    pub below_game: usize,
    pub experiments: Vec<Experiment>,
}

/// A pack that is built into the game, and brings a part of a later release early.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Experiment {
    name: &'static str,
    /// The release that made it a part of the game, if it bears on mansions.
    previews: Option<Change>,
}

impl Experiment {
    /// The experiment that a save enables under this name.
    pub fn named(name: &str) -> Option<Self> {
        const ALL: [(&str, Option<Change>); 7] = [
            ("bundle", None),
            ("minecart_improvements", None),
            ("redstone_experiments", None),
            ("trade_rebalance", None),
            ("update_1_20", Some(Change::ArmorTrims)),
            ("update_1_21", Some(Change::EnchantmentTags)),
            ("winter_drop", Some(Change::PaleGarden)),
        ];
        let (name, previews) = ALL.into_iter().find(|(known, _)| *known == name)?;
        Some(Self { name, previews })
    }

    fn lay_over(self, settings: &mut Settings) {
        let version = settings.version();
        let Some(change) = self.previews.filter(|&change| !version.has(change)) else { return };
        let cause = format!("the experiment {}", self.name);
        settings.loot_doubts.push(LootDoubt::Table { cause });
        if change == Change::PaleGarden && version.has(Change::WinterDrop) {
            settings.biomes_version = change.since();
            settings.caveats.push(Caveat::WinterDrop);
        }
    }
}

/// A file that no later pack or overlay replaces.
#[derive(Clone, Copy)]
pub(super) struct InForce<'a> {
    /// The place of its pack in the stack.
    height: usize,
    pub origin: Origin,
    pub file: &'a PackFile,
}

/// By namespace and path.
type FilesInForce<'a> = BTreeMap<(&'a str, &'a str), InForce<'a>>;

impl Stack {
    /// Changes the `settings` of the plain game as these packs do.
    pub fn lay_over(&self, settings: &mut Settings) -> Result<(), SetError> {
        let mut in_force = FilesInForce::new();
        for (height, pack) in self.packs.iter().enumerate() {
            settings.pack_names.push(pack.name.clone());
            for file in pack.files_that_count(settings) {
                if height < self.below_game && file.loses_to_game(settings) {
                    let reason = "its pack is enabled below the game's own";
                    note_once(settings, Caveat::FileIgnored { file: file.name.clone(), reason });
                } else {
                    let laid = InForce { height, origin: pack.origin, file };
                    in_force.insert((&file.namespace, &file.path), laid);
                }
            }
        }
        for laid in in_force.values() {
            laid.note_effect(settings);
        }
        sets::define(settings, &in_force.values().copied().collect::<Vec<_>>())?;
        if settings.version().has(Change::PackFilters) {
            self.note_filters(&in_force, settings);
        }
        self.experiments.iter().for_each(|experiment| experiment.lay_over(settings));
        Ok(())
    }

    fn note_filters(&self, in_force: &FilesInForce, settings: &mut Settings) {
        let links = settings.mansions.iter().flat_map(|set| set.chain());
        let set_ids: Vec<_> = links.map(|set| set.id().to_owned()).collect();
        let mut needed: Vec<_> = set_ids.iter().map(|id| role::set_file(id)).collect();
        needed.extend([role::MANSION_FILE, role::BIOME_TAG].map(|it| ("minecraft", it.to_owned())));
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
            if needed.iter().any(|(namespace, path)| hides(namespace, path)) {
                let what = "which of the mansion's files the game sees, through a filter";
                note_once(settings, Caveat::Unmodelled { file: file.clone(), what });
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
        let mut weighty = files.iter().filter(|file| file.may_move_mansions(self.origin));
        if settings.version().has(Change::UnknownOverlayFaults) {
            if weighty.next().is_some() {
                let cause = format!("{} has a faulty `overlays` section", self.metadata_file);
                settings.caveats.push(Caveat::Unread { cause });
            }
        } else if let Some(file) = weighty.find(|file| !file.layer.is_empty()) {
            let reason = "the `overlays` section of its pack.mcmeta is faulty";
            settings.caveats.push(Caveat::FileIgnored { file: file.name.clone(), reason });
        }
    }
}

impl PackFile {
    /// Whether the game's own pack has a file that replaces this one. Tags are merged instead.
    fn loses_to_game(&self, settings: &Settings) -> bool {
        match &self.role {
            Role::Set { id, .. } => settings.sets.file(id).is_some(),
            Role::Structure(structure) => structure.id == MANSION,
            _ => !self.path.starts_with("tags/") && self.path != role::OVERWORLD,
        }
    }

    fn may_move_mansions(&self, origin: Origin) -> bool {
        self.set().is_some_and(|(id, text)| sets::bears_on_mansions(id, text))
            || self.unmodelled_change(origin).is_some()
    }

    /// What it changes, if that decides the verdict and we don't model it.
    fn unmodelled_change(&self, origin: Origin) -> Option<&'static str> {
        let holds_terrain =
            |it: &Range<i64>| it.start <= TERRAIN_HEIGHTS.start && TERRAIN_HEIGHTS.end <= it.end;
        match (&self.role, self.rule.kind) {
            // Many packs replace this file only to let illagers spawn again.
            (Role::Structure(structure), _) if structure.id == MANSION => {
                let is_as_usual = structure.is_mansion && structure.has_mansion_biomes;
                (!is_as_usual).then_some("the mansion's structure file")
            }
            (Role::Heights(heights), _) => {
                (!heights.as_ref().is_some_and(holds_terrain)).then_some("the overworld's height")
            }
            // A preset is read when a world is created, and the save then says what came of it.
            (_, Kind::Preset) => (origin != Origin::Save).then_some("the overworld's generator"),
            (_, Kind::Generator(what)) => Some(what),
            _ => None,
        }
    }
}

impl InForce<'_> {
    fn note_effect(&self, settings: &mut Settings) {
        let file = || self.file.name.clone();
        if let Some(what) = self.file.unmodelled_change(self.origin) {
            note_once(settings, Caveat::Unmodelled { file: file(), what });
        }
        match (&self.file.role, self.file.rule.kind) {
            (Role::Structure(structure), _) if settings.version().has(Change::StructureSets) => {
                if structure.is_mansion && structure.id != MANSION {
                    note_once(settings, Caveat::UnlistedMansions { file: file() });
                }
                if shifts_loot_seeds(structure, settings) {
                    settings.loot_doubts.push(LootDoubt::Seeds { cause: file() });
                }
            }
            (_, Kind::RoomTemplate) => {
                note_once(settings, Caveat::RoomsReplaced { file: file() });
                settings.loot_doubts.push(LootDoubt::Seeds { cause: file() });
            }
            (_, Kind::Loot) => settings.loot_doubts.push(LootDoubt::Table { cause: file() }),
            _ => {}
        }
    }
}

/// Loot seeds depend on how many structures come before the mansion in its step.
fn shifts_loot_seeds(structure: &Structure, settings: &Settings) -> bool {
    let (namespace, name) = structure.id.split_once(':').unwrap_or_default();
    if structure.id == MANSION {
        return settings.version().has(Change::StructureFiles)
            && structure.is_on_surface != Some(true);
    }
    let is_sorted = settings.version().has(Change::SortedStructures);
    let comes_later = is_sorted && (name, namespace) > ("mansion", "minecraft");
    let was_on_surface = namespace == "minecraft" && EARLIER_ON_SURFACE.contains(&name);
    !comes_later && structure.is_on_surface != Some(was_on_surface)
}

/// A pack may have hundreds of files with one effect, and naming the first is enough.
fn note_once(settings: &mut Settings, caveat: Caveat) {
    let is_alike = |other: &Caveat| match (other, &caveat) {
        (Caveat::FileIgnored { reason, .. }, Caveat::FileIgnored { reason: new, .. }) => {
            reason == new
        }
        _ => std::mem::discriminant(other) == std::mem::discriminant(&caveat),
    };
    if !settings.caveats.iter().any(is_alike) {
        settings.caveats.push(caveat);
    }
}
