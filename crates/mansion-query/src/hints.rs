//! What was meant by words that name nothing.

use crate::names::Subject;

/// The queries that `words` were most likely meant to be.
pub(crate) fn meant(words: &[&str]) -> Vec<String> {
    if let Some(query) = plain_english(words) {
        return vec![query];
    }
    Subject::nearest(&words.join(" "))
}

/// `no lava`, `2 lava rooms`, `lava on floor 3` and `lava obsidian`, as queries.
fn plain_english(words: &[&str]) -> Option<String> {
    let name = |words: &[&str]| Subject::named(&words.join(" ")).map(Subject::name);
    let is = |word: &str, known: &str| word.eq_ignore_ascii_case(known);
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    match words {
        [no, rest @ ..] if is(no, "no") || is(no, "without") => {
            Some(format!("not {}", name(rest)?))
        }
        [count, rest @ ..] if is_number(count) => Some(format!("{}>={count}", name(rest)?)),
        [rest @ .., floor, number] if is(floor, "floor") && is_number(number) => {
            let rest = rest.strip_suffix(&["on"]).unwrap_or(rest);
            Some(format!("{}@{number}", name(rest)?))
        }
        // No name has more than four words.
        _ => (1..words.len().min(5)).find_map(|split| {
            Some(format!("{} and {}", name(&words[..split])?, name(&words[split..])?))
        }),
    }
}
