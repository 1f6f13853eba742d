//! A save's own data packs, in the order in which the game will load them.

use mansion_save::Level;

use super::{mods, place::Place, server::Server};
use crate::{
    EndCaveat,
    caveat::Caveat,
    pack::{DataPack, Experiment, PackError},
    settings::Makeup,
};

/// The packs, experiments and mods of the save in `world`.
pub(super) fn read(world: &Place, level: &Level, server: Option<&Server>) -> Makeup {
    // A Bukkit server's further worlds use the packs of its main one.
    let main_world = server.and_then(|server| server.main_world.as_ref());
    let shared = main_world.filter(|_| !world.has_any(&["datapacks"]));
    let datapacks = shared.unwrap_or(world).child("datapacks").files;
    let entries = datapacks.list("").unwrap_or_default();

    let mut makeup = Makeup::default();
    let mut built_in = Vec::new();
    for id in &level.enabled_packs {
        if id == "vanilla" {
            makeup.stack.below_game = makeup.stack.packs.len();
        } else if let Some(name) = id.strip_prefix("file/") {
            match entries.iter().find(|entry| entry.name == name) {
                Some(entry) => add(&mut makeup, DataPack::enabled(&datapacks, entry)),
                // Every Bukkit server enables this empty pack.
                None if name == "bukkit" => {}
                None => makeup.caveats.push(Caveat::MissingPack { name: name.to_owned() }),
            }
        } else if let Some(experiment) = Experiment::named(id) {
            makeup.stack.experiments.push(experiment);
        } else {
            built_in.push(id.as_str());
        }
    }
    // At its next start the game puts the packs that it has not seen on top, in order of name.
    for entry in &entries {
        let id = format!("file/{}", entry.name);
        let is_new = !level.enabled_packs.contains(&id) && !level.disabled_packs.contains(&id);
        if is_new && let Some(pack) = DataPack::new_in(&datapacks, entry) {
            makeup.caveats.push(Caveat::NewPack { name: entry.name.clone() });
            add(&mut makeup, pack);
        }
    }
    makeup.caveats.extend(mods::caveat(level, &built_in, server));
    makeup
}

/// A pack that we can't read leaves a doubt. The save's explored land can still answer.
fn add(makeup: &mut Makeup, pack: Result<DataPack, PackError>) {
    match pack {
        Ok(pack) => makeup.stack.packs.push(pack),
        Err(error) => {
            let cause = format!("one of the save's data packs can't be used ({error})");
            makeup.end_caveats.push(EndCaveat::Unseen { cause: cause.clone() });
            makeup.caveats.push(Caveat::Unread { cause });
        }
    }
}
