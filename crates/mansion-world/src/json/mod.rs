//! JSON as leniently as the game reads a pack's: with comments, bare keys and single quotes.

mod field;

use jsonc_parser::{
    ParseOptions, ParseStringErrorKind,
    errors::{ParseError, ParseErrorKind},
    parse_to_serde_value,
};
use serde::de::Error;
use serde_json::Value;

pub(crate) use self::field::{Field, qualified};

/// Each mend parses the text anew, so there are few.
const MOST_MENDS: usize = 200;

/// Parses `text`. The game takes three liberties more than the library does, and each is mended
/// where the library stops: a line break within a string, a `#` comment, and text after the end.
pub(crate) fn parse(text: &str) -> Result<Value, ParseError> {
    const RAW_CONTROL: ParseErrorKind =
        ParseErrorKind::String(ParseStringErrorKind::UnexpectedControlCharacter);
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let mut text = text.replace(['\t', '\r'], " ");
    for _ in 0..MOST_MENDS {
        let error = match parse_to_serde_value(&text, &options) {
            // The library reads an empty file as null, and the game refuses it.
            Ok(Value::Null) => return Err(ParseError::custom("the file is empty")),
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let at = error.range().start;
        let Some((before, rest)) = text.split_at_checked(at) else { return Err(error) };
        if *error.kind() == RAW_CONTROL && rest.starts_with(|c: char| c.is_ascii_control()) {
            text.replace_range(at..=at, " ");
        } else if rest.starts_with('#') {
            text.replace_range(at..=at, "//");
        } else {
            return parse_to_serde_value(before, &options)
                .ok()
                .filter(Value::is_object)
                .ok_or(error);
        }
    }
    parse_to_serde_value(&text, &options)
}
