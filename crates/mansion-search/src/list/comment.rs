//! Comments, among which are the lines that cubiomes-viewer puts above its seeds.

use super::{claim::Numbers, number, outlet::Outlet, remark::Kind};
use crate::SearchError;

/// Not every `#` starts one: a spreadsheet's `#N/A` is a missing seed, and `#1 272` a numbered one.
pub fn is_comment(row: &str) -> bool {
    let Some(rest) = row.strip_prefix('#') else {
        return row.starts_with("//") || row.starts_with("```") && !row.contains(char::is_numeric);
    };
    let first = rest.split(['\t', ';', '|', ',']).next().unwrap_or(rest);
    let is_error = !first.contains(|c: char| c.is_lowercase() || c.is_whitespace())
        && (first.ends_with(['!', '?']) || first.starts_with("N/") || first == "NV");
    let item = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=4).contains(&(rest.len() - item.len()))
        && (Numbers::of(item).evident().is_some()
            || item.starts_with([' ', '.', ':', ')']) && number::alone(item).is_some());
    !is_error && !is_numbered
}

/// Follows `#MC:` and `#Large:` above the first seed, and tells of what may be a seed.
pub fn read(line: u64, row: &str, outlet: &mut Outlet) -> Result<(), SearchError> {
    let setting = row.strip_prefix('#').and_then(|rest| rest.split_once(':'));
    let (key, value) = setting.unwrap_or_default();
    let value = value.trim_matches([' ', '\t', ',', ';', '"']);
    let mut world = outlet.world.clone();
    match &*key.trim().to_lowercase() {
        "mc" => world.version = Some(value.to_owned()),
        "large" => world.has_large_biomes = value == "1" || value.eq_ignore_ascii_case("true"),
        // The viewer's other lines have long numbers too.
        _ if key.starts_with(char::is_alphabetic) && !outlet.has_seeds => {}
        _ if number::has_long_digits(row) => return outlet.tell(line, row, Kind::Comment),
        _ => {}
    }
    if outlet.has_seeds && world != outlet.world {
        return outlet.tell(line, row, Kind::OtherWorld);
    }
    outlet.world = world;
    Ok(())
}
