//! The mods that a save shows, apart from the loaders and servers that change nothing themselves.

use mansion_save::Level;

use super::server::Server;
use crate::caveat::Caveat;

/// Loaders as they brand a save, and whether they list their mods in it.
const LOADERS: [(&str, bool); 5] =
    [("fabric", false), ("quilt", false), ("forge", true), ("fml,forge", true), ("neoforge", true)];

/// The other names, in lower case and with hyphens, under which the game, loaders and servers
/// appear among packs and mods.
#[rustfmt::skip]
const PLATFORM: [&str; 14] = [
    "vanilla", "minecraft", "java",
    "fml", "mcp", "mod-data", "mod-resources", "fabric mods", "fabricloader",
    "bukkit", "spigot", "paper", "purpur", "sponge",
];

/// Starts of the names of the loaders' own libraries.
const LIBRARIES: [&str; 4] = ["fabric-api", "fabric-language-", "quilt-", "quilted-fabric-"];

pub(super) fn is_loader(brand: &str) -> bool {
    LOADERS.iter().any(|(loader, _)| brand.eq_ignore_ascii_case(loader))
}

/// What to say of a save's mods. `built_in_packs` are those that it enables, and that are neither
/// files nor the game's experiments.
pub(super) fn caveat(
    level: &Level,
    built_in_packs: &[&str],
    server: Option<&Server>,
) -> Option<Caveat> {
    let silent_loader = level.brands.last().filter(|brand| {
        level.bukkit_version.is_none() && LOADERS.contains(&(&brand.to_lowercase(), false))
    });
    let mut names: Vec<_> = built_in_packs.iter().flat_map(|pack| mods_of(pack)).collect();
    names.extend(level.mods.iter().cloned());
    names.retain(|name| !is_platform(name));
    if let Some(server) = server.filter(|_| names.is_empty() && silent_loader.is_some()) {
        names = jars(server);
    }
    names.sort();
    names.dedup();
    if names.is_empty() {
        silent_loader.map(|loader| Caveat::ModsUnrecorded { loader: loader.clone() })
    } else {
        Some(Caveat::Mods { names })
    }
}

/// Each loader has its own prefix for a mod's pack, and one jar may hold several mods.
fn mods_of(pack: &str) -> impl Iterator<Item = String> {
    let bare = ["mod:", "mod/", "fabric/"].iter().find_map(|prefix| pack.strip_prefix(prefix));
    bare.unwrap_or(pack).split(',').map(str::to_owned)
}

/// The mods in a server's `mods` folder.
fn jars(server: &Server) -> Vec<String> {
    let entries = server.folder.files.list("mods").unwrap_or_default().into_iter();
    entries.map(|it| it.name).filter(|it| it.ends_with(".jar") && !is_platform(it)).collect()
}

fn is_platform(name: &str) -> bool {
    let name = name.to_lowercase().replace('_', "-");
    // The modules of Fabric's API are called like `fabric-convention-tags-v2`.
    let is_fabric_module = name.starts_with("fabric-")
        && name.rsplit_once("-v").is_some_and(|(_, number)| number.parse::<u8>().is_ok());
    is_loader(&name)
        || PLATFORM.contains(&name.as_str())
        || LIBRARIES.iter().any(|start| name.starts_with(start))
        || is_fabric_module
}
