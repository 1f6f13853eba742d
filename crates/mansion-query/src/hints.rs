//! What was meant by words that name nothing.

use std::ops::Range;

use crate::{error::QueryError, names::Subject, tokens::tokens};

/// The error for the words at `span` of `text`, with what they were most likely meant to be.
pub(crate) fn unknown_name(text: &str, span: Range<usize>) -> QueryError {
    let name = &text[span.clone()];
    let words: Vec<_> = tokens(name).into_iter().map(|(_, word)| &name[word]).collect();
    let meant = plain_english(&words).map_or_else(|| Subject::nearest(name), |query| vec![query]);
    let question = match meant.is_empty() {
        true => String::new(),
        false => format!("did you mean `{}`? ", meant.join("` or `")),
    };
    let name: String = name.chars().take(40).collect();
    let message = format!("nothing is called {name:?}: {question}`mansion rooms` lists the names");
    QueryError::at(text, span, message).suggesting(meant)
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
