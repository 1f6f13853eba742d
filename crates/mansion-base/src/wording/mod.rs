//! Words and numbers, the same in the terminal and in pictures.

mod chances;
mod text;

use std::fmt;

pub use self::{
    chances::{one_in, percent},
    text::{Action, Setting, Span, Text, unbroken},
};

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    Text::listed(items.into_iter().map(|item| item.to_string())).to_string()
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

/// `a lava room`, or `an Attic Room`.
pub fn with_article(noun: &str) -> String {
    let starts_as_vowel = noun.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u', 'x']);
    format!("{} {noun}", if starts_as_vowel { "an" } else { "a" })
}
