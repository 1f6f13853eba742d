//! The `overlays` of `pack.mcmeta`: folders that lie over a pack's own files in some versions.

use std::ops::RangeInclusive;

use mansion_base::{Change, Version};
use serde_json::Value;

/// A data pack format: its major and minor number.
type Format = (i64, i64);

/// The last format before minor numbers came.
const LAST_OLD_FORMAT: i64 = 81;

/// The folders that apply in `version`, the winning one last, or `None` if the section is faulty.
pub(super) fn selected(section: &Value, version: Version) -> Option<Vec<&str>> {
    let Some(format) = format_of(version).filter(|_| !section.is_null()) else {
        return Some(Vec::new());
    };
    let entries = section["entries"].as_array()?;
    let ranges = if version.has(Change::MinorPackFormats) {
        new_ranges(entries)?
    } else {
        entries.iter().map(|entry| old_range(&entry["formats"])).collect::<Option<_>>()?
    };
    let mut folders = Vec::new();
    for (entry, range) in entries.iter().zip(ranges) {
        let folder = entry["directory"].as_str()?;
        if range.contains(&format) {
            folders.push(folder);
        }
    }
    Some(folders)
}

/// The table starts with the first release that has overlays, and a row holds until the next.
fn format_of(version: Version) -> Option<Format> {
    include_str!("formats.csv").lines().rev().find_map(|row| {
        let mut cells = row.split(',');
        let first: Version = cells.next()?.parse().ok()?;
        let format = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
        (first <= version).then_some(format)
    })
}

/// `formats`: `48`, `[48, 61]` or `{"min_inclusive": 48, "max_inclusive": 61}`.
fn old_range(formats: &Value) -> Option<RangeInclusive<Format>> {
    let (first, last) = match formats {
        Value::Array(ends) if ends.len() == 2 => (&ends[0], &ends[1]),
        Value::Object(_) => (&formats["min_inclusive"], &formats["max_inclusive"]),
        only => (only, only),
    };
    ordered((first.as_i64()?, 0), (last.as_i64()?, i64::MAX))
}

/// From 1.21.9, `formats` is there for older games alone: every entry must have it if any entry
/// reaches back to them, and else none may.
fn new_ranges(entries: &[Value]) -> Option<Vec<RangeInclusive<Format>>> {
    let ranges: Vec<_> = entries.iter().map(new_range).collect::<Option<_>>()?;
    let reaches_back = ranges.iter().any(|range| range.start().0 <= LAST_OLD_FORMAT);
    entries.iter().all(|entry| entry["formats"].is_null() != reaches_back).then_some(ranges)
}

fn new_range(entry: &Value) -> Option<RangeInclusive<Format>> {
    match (&entry["min_format"], &entry["max_format"]) {
        (Value::Null, Value::Null) => {
            old_range(&entry["formats"]).filter(|range| range.end().0 <= LAST_OLD_FORMAT)
        }
        (first, last) => ordered(range_end(first, 0)?, range_end(last, i64::MAX)?),
    }
}

/// `88`, `[88]` or `[94, 1]`.
fn range_end(end: &Value, usual_minor: i64) -> Option<Format> {
    match end.as_array().map_or(std::slice::from_ref(end), Vec::as_slice) {
        [major] => Some((major.as_i64()?, usual_minor)),
        [major, minor, ..] => Some((major.as_i64()?, minor.as_i64()?)),
        [] => None,
    }
}

fn ordered(first: Format, last: Format) -> Option<RangeInclusive<Format>> {
    (first <= last).then_some(first..=last)
}
