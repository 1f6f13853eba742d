//! The Overworld's biomes, by name and on a map.

mod catalogue;
mod map;
#[cfg(test)]
mod tests;

use mansion_base::Version;

pub use self::{catalogue::Biome, map::BiomeMap};

/// The rows of a table that hold in `version` of Java Edition, as their first cell and the rest.
/// The second cell is the first version of a row, and the third the first without it, if any.
pub(crate) fn in_force(table: &str, version: Version) -> impl Iterator<Item = (&str, &str)> {
    let has = move |since: &str| version >= since.parse().expect("the table names releases");
    table.lines().skip(1).filter_map(move |row| {
        let [key, since, before, rest] = row.splitn(4, ',').collect::<Vec<_>>().try_into().ok()?;
        (has(since) && (before.is_empty() || !has(before))).then_some((key, rest))
    })
}
