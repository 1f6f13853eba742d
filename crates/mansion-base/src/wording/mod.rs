//! Words and numbers, the same in the terminal and in pictures.

mod chances;

use std::fmt;

use crate::Version;

pub use self::chances::{one_in, percent};

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 block`, or `1,200 blocks`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `Java 1.20`, for CSV, where a bare 1.20 would be read as the number 1.2.
pub fn version_cell(version: Version) -> String {
    format!("Java {version}")
}

/// The lines that `wrap` makes of `text`, with no break inside coordinates or a distance.
pub fn wrapped(text: &str, wrap: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    const NO_BREAK: &str = "\u{a0}";
    let is_number =
        |word: &str| word.trim_end_matches([',', '.', ';']).replace(',', "").parse::<f64>().is_ok();
    let belong_together = |&first: &&str, &second: &&str| match (first, second) {
        ("x" | "y" | "z" | "floor" | "Edition" | "--at", _) | ("Java", "Edition") => true,
        ("blocks", "north," | "east," | "south," | "west,") => true,
        (_, "y" | "z" | "blocks") => is_number(first),
        _ => is_number(first) && is_number(second),
    };
    let words: Vec<&str> = text.split(' ').collect();
    let groups: Vec<String> =
        words.chunk_by(belong_together).map(|group| group.join(NO_BREAK)).collect();
    wrap(&groups.join(" ")).iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}
