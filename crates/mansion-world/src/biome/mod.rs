//! The Overworld's biomes, by name, by tag and on a map.

mod catalogue;
mod list;
mod map;
mod set;
mod tags;
#[cfg(test)]
mod tests;

use mansion_base::Version;

#[cfg(feature = "files")]
pub(crate) use self::tags::Filed;
pub use self::{catalogue::Biome, map::BiomeMap};
pub(crate) use self::{
    list::{Member, TagFile},
    set::BiomeSet,
    tags::{BiomeTags, DEEPEST_TAG, Resolver},
};

/// The rows of a table that hold in `version` of Java Edition, as their key and the rest. A row has
/// its key, its first version, and the first version without it, if any.
pub(crate) fn in_force(
    table: &str,
    version: Version,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = (&str, &str)> {
    let has = move |since: &str| version >= since.parse().expect("the table names releases");
    table.lines().skip(1).filter_map(move |row| {
        let (key, row) = row.split_once(',').filter(|(key, _)| is_wanted(key))?;
        let (since, row) = row.split_once(',')?;
        let (before, rest) = row.split_once(',')?;
        (has(since) && (before.is_empty() || !has(before))).then_some((key, rest))
    })
}
