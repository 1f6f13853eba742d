//! Whole lines that state a seed.

use super::java;

/// The words for a seed, in languages that write it in ASCII.
const SEED_WORDS: [&str; 19] = [
    "seed",
    "worldseed",
    "startwert",
    "graine",
    "semilla",
    "semente",
    "seme",
    "semo",
    "semienko",
    "sjeme",
    "siemen",
    "siemenluku",
    "seeme",
    "zaad",
    "ziarno",
    "tohum",
    "benih",
    "binhi",
    "llavor",
];
/// A title such as `Area: 51` has a shorter number than this.
const LONG_NUMBER: u64 = 100_000;

pub(super) fn is_seed_word(word: &str) -> bool {
    SEED_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// The value of a line `level-seed=…` from `server.properties`, without Java's escapes.
pub(super) fn level_seed(text: &str) -> Option<String> {
    let line = text.trim_start_matches('\u{FEFF}').trim_start();
    let is_the_line = line.strip_prefix("level-seed")?.trim_start().starts_with(['=', ':']);
    let mut value = None;
    let mut lines =
        java_properties::PropertiesIter::new_with_encoding(line.as_bytes(), encoding_rs::UTF_8);
    lines.read_into(|_, found| _ = value.get_or_insert(found)).ok()?;
    value.filter(|_| is_the_line)
}

/// The number in what `/seed` prints in any language: `Seed: [1]`, or before 1.13 `Seed: 1`. It may
/// have a log's prefix and colour codes. A setting such as `SEED="1"` counts too.
pub(super) fn labelled_number(text: &str) -> Option<i64> {
    let text = without_colour_codes(text);
    let text = text.trim();
    if let Some((label, number)) = text.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        let label = label.trim_end();
        return java::decimal(number).filter(|_| label.is_empty() || label.ends_with([':', '：']));
    }
    let (label, value) = text.rsplit_once([':', '：', '='])?;
    let number = java::decimal(value.trim().trim_matches(['"', '\'']))?;
    let word = label.trim_end_matches([' ', '\u{A0}', '"']).rsplit([' ', '-', '_', '"']).next()?;
    let is_other_language = word.chars().all(|c| !c.is_numeric() && !c.is_ascii_punctuation())
        && !word.is_empty()
        && (!label.is_ascii() || number.unsigned_abs() >= LONG_NUMBER);
    (is_seed_word(word) || is_other_language).then_some(number)
}

/// Logs keep the game's `§a`, which colours what follows, and consoles their own `ESC [ 32 m`.
pub(super) fn without_colour_codes(text: &str) -> String {
    let (mut plain, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        match character {
            '§' => _ = characters.next(),
            '\u{1B}' => _ = characters.find(char::is_ascii_alphabetic),
            _ => plain.push(character),
        }
    }
    plain
}
