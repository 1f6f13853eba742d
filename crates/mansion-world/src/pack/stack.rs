//! Laying packs over the game's own files, and working out what can still be promised.

use mansion_base::Change;

use super::{DataPack, Origin, PackError, SetFile, role::MANSION_FILES};
use crate::{
    caveat::Caveat,
    placement::{MANSION_SET, SetError, SetFault, StructureSet, qualified},
    settings::Settings,
};

const MANSION: &str = "minecraft:mansion";

impl Settings {
    /// The same version and world type with exactly these data packs, later ones winning.
    ///
    /// ```no_run
    /// use mansion_layout::Version;
    /// use mansion_world::{DataPack, Settings, World, WorldType};
    ///
    /// let packs = [DataPack::open("closer-mansions.zip")?];
    /// let settings = Settings::new(Version::NEWEST, WorldType::Default).with_packs(&packs)?;
    /// for caveat in settings.caveats() {
    ///     eprintln!("warning: {caveat}");
    /// }
    /// let world = World::with_settings(69, settings);
    /// # Ok::<(), mansion_world::PackError>(())
    /// ```
    pub fn with_packs(&self, packs: &[DataPack]) -> Result<Self, PackError> {
        let mut settings = Self::new(self.version(), self.world_type());
        for pack in packs {
            settings.lay(pack);
        }
        settings.mansions = settings.sets.get(MANSION_SET)?;
        for pack in packs {
            settings.check_sets(pack)?;
        }
        settings.note_mansion_sets();
        for pack in packs {
            settings.note_filter(pack);
        }
        Ok(settings)
    }

    fn lay(&mut self, pack: &DataPack) {
        self.pack_names.push(pack.name.clone());
        self.caveats
            .extend(pack.unmodelled.clone().map(|(file, what)| Caveat::Unmodelled { file, what }));
        self.caveats.extend(pack.room_template.clone().map(|file| Caveat::RoomsReplaced { file }));
        if !pack.sets.is_empty() && !self.version().has(Change::StructureSets) {
            return self.caveats.push(Caveat::SetsIgnored { name: pack.name.clone() });
        }
        for SetFile { id, file, text } in &pack.sets {
            let Some(text) = text else { continue };
            self.define(id, file, text);
            let is_for_mansions = || self.sets.placing(MANSION).any(|(_, other)| other == file);
            // A file that was taken out of its pack has no namespace, and may have any name.
            if !id.contains(':') && is_for_mansions() {
                self.define(MANSION_SET, file, text);
            }
        }
        let in_overlays = pack.sets.iter().filter(|set| set.text.is_none());
        self.overlaid_sets.extend(in_overlays.map(|set| (set.id.clone(), set.file.clone())));
    }

    fn define(&mut self, id: &str, file: &str, text: &str) {
        let id = qualified(id);
        self.overlaid_sets.remove(&id);
        self.sets.define(&id, file, text);
    }

    /// Looks for faults in the sets that mansions don't depend on.
    fn check_sets(&mut self, pack: &DataPack) -> Result<(), SetError> {
        let in_force = pack.sets.iter().filter(|set| self.sets.file(&set.id) == Some(&set.file));
        let is_beyond_us = |error: &SetError| {
            matches!(
                error,
                SetError::Broken { fault: SetFault::UnsupportedPlacement(_), .. }
                    | SetError::UnknownExclusion { .. }
                    | SetError::TooDeep(_)
            )
        };
        // A sound pack may well hold sets that we can't follow, but nobody gives such a file alone.
        let fault = in_force
            .filter_map(|set| self.sets.get(&set.id).err())
            .find(|error| pack.origin == Origin::LooseFile || !is_beyond_us(error));
        match fault {
            Some(fault) if pack.origin == Origin::Save => {
                self.caveats.push(Caveat::FaultySet(fault))
            }
            Some(fault) => return Err(fault),
            None => {}
        }
        Ok(())
    }

    fn note_mansion_sets(&mut self) {
        let file = self.sets.file(MANSION_SET).unwrap_or_default().to_owned();
        let others = self
            .sets
            .placing(MANSION)
            .filter(|(set, other)| *other != file && !set.places_nothing());
        let mut caveats: Vec<_> =
            others.map(|(_, file)| Caveat::MoreMansions { file: file.to_owned() }).collect();
        if self.mansions.places_nothing() {
            caveats.push(Caveat::NoMansions { file });
        } else if self.mansions.structures().iter().any(|structure| structure != MANSION) {
            caveats.push(Caveat::Unmodelled {
                file,
                what: "which structures the mansions' set places",
            });
        }
        caveats.extend(self.doubt_about(&self.mansions));
        self.caveats.extend(caveats);
    }

    fn note_filter(&mut self, pack: &DataPack) {
        // A filter hides only what lies below its own pack.
        let is_own = |id: &str| pack.sets.iter().any(|set| set.id == id);
        let hides_set = |set: &StructureSet| {
            let (namespace, name) = set.id().split_once(':').unwrap_or_default();
            let path = format!("worldgen/structure_set/{name}.json");
            !is_own(set.id()) && pack.metadata.may_hide(namespace, &path)
        };
        if self.mansions.chain().any(hides_set)
            || MANSION_FILES.iter().any(|path| pack.metadata.may_hide("minecraft", path))
        {
            let what = "which of the mansion's files the game sees, through a filter";
            self.caveats.push(Caveat::Unmodelled { file: pack.metadata_file.clone(), what });
        }
    }
}
