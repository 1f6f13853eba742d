//! What a save and its server change about the End.

use mansion_base::Change;
use mansion_save::GeneratorKind;

use super::{Save, find::Found, server::is_last_run_by_bukkit};
use crate::{Caveat, EndCaveat};

impl Save {
    pub(super) fn end_caveats(&self) -> Vec<EndCaveat> {
        let (mut caveats, file) = (Vec::new(), || self.generation_file());
        if !self.generation.has_structures {
            caveats.push(EndCaveat::NoCities { file: file() });
        }
        if !self.generation.has_usual_end {
            caveats.push(EndCaveat::Unmodelled { file: file(), what: "the End's generator" });
        }
        // Before packs could hold generators, most that we don't know are a mod's world type.
        let has_packs = self.version().is_ok_and(|version| version.has(Change::DimensionPacks));
        if self.generation.generator == GeneratorKind::Custom && !has_packs {
            let cause = format!("{} sets a custom world generator, which may be a mod's", file());
            caveats.push(EndCaveat::Unseen { cause });
        }
        let is_bukkit = is_last_run_by_bukkit(&self.level) != Some(false);
        if let Some(server) = self.server.as_ref().filter(|_| is_bukkit) {
            let causes = server.end_caveats(&self.level).into_iter().filter_map(cause);
            let causes = causes.chain(self.other_seed_in(&server.end_name()));
            caveats.extend(causes.map(|cause| EndCaveat::Unseen { cause }));
        }
        caveats
    }

    /// Servers often reset their End, which may then get a seed of its own.
    fn other_seed_in(&self, end_name: &str) -> Option<String> {
        let folder = self.folder.parent()?.child(end_name);
        let seed = Self::read(Found { folder, level_file: None }).ok()?.seed();
        (seed != self.seed()).then(|| {
            format!(
                "the End in {end_name} has a seed of its own, {seed} (give that folder instead)"
            )
        })
    }
}

fn cause(caveat: Caveat) -> Option<String> {
    match caveat {
        Caveat::Plugin { file, name } => {
            Some(format!("{file} lets the plugin {name} generate the End"))
        }
        Caveat::ServerSetting { file, name } => Some(format!("{file} switches on {name}")),
        Caveat::Unread { cause } => Some(cause),
        _ => None,
    }
}
