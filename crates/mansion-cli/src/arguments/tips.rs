//! Advice on an unexpected word, where clap's own would mislead.

use clap::{
    Error,
    error::{ContextKind, ContextValue, ErrorKind},
};

pub fn with_tip(mut error: Error) -> Error {
    let word = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    if let Some(tip) = tip(&word).filter(|_| error.kind() == ErrorKind::UnknownArgument) {
        error.remove(ContextKind::SuggestedArg);
        error.remove(ContextKind::Usage);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn tip(word: &str) -> Option<&'static str> {
    Some(match word.as_bytes() {
        b"--version" => "give the game's version with --mc, and `mansion --version` for ours",
        b"--bedrock" | b"--java" => "name the edition with --edition java or --edition bedrock",
        b"--least" => "`search` and `locate` take --fewest NAME, and --most NAME",
        b"--at" => {
            "`check`, `plan` and `loot` take --at; `locate`, `search` and `spread` take --near"
        }
        b"--count" => {
            "`search` takes --limit N for how many seeds to print, and --at-least N for how many mansions \
             each must have; `check`, `plan`, `loot`, `locate` and `cities` take --count"
        }
        [b'-', b'0'..=b'9', ..] => {
            "give a seed in plain digits, as /seed prints it, with nothing after it: one with an exponent was rounded, \
             and is lost. Put `--` before a text seed that starts with a hyphen"
        }
        [b'-', ..] => return None,
        _ => "put quotes around a seed or a path that has spaces in it",
    })
}
