//! The coordinates in a line, in any game language: we go by the numbers.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::Error;

/// A middle number beyond this is no height, so the numbers were meant some other way.
const HIGHEST: f64 = 2048.0;

const ADVICE: &str = "give X,Z or X Y Z, or paste the line from F3+C or /locate";

/// The part of a line that holds the coordinates, without the other numbers that the game and its
/// logs put around them.
fn coordinate_part(text: &str) -> String {
    // In turn: a log's date, its time, two kinds of colour code, and a distance such as `(572 blocks away)`.
    static NOISE: LazyLock<Regex> = LazyLock::new(|| {
        let parts = r"\d{4}-\d\d-\d\dt?|\b\d\d:\d\d:\d\d([.,]\d+)?|§.|\x1b\[[\d;]*m|[(（][^\d()]*\d+ ?[^\d(),. ~-][^\d()]*[)）]";
        Regex::new(parts).expect("the pattern is valid")
    });
    static BRACKET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[([^\[\]]*)\]").expect("the pattern is valid"));

    let text = NOISE.replace_all(text, " ");
    let brackets = BRACKET.captures_iter(&text).map(|bracket| bracket[1].to_owned());
    // `/locate` answers in brackets. Others hold a log's prefix, or the place within the chunk.
    let located = brackets.filter(|inside| inside.contains(',') && !inside.contains('=')).last();
    let outside = BRACKET.replace_all(&text, " ");
    let has_digits = outside.contains(|c: char| c.is_ascii_digit());
    located.unwrap_or_else(|| if has_digits { outside.to_string() } else { text.to_string() })
}

/// A coordinate, which is `None` for `~`.
type Coordinate = Option<f64>;

/// What a line gives.
pub struct Numbers {
    pub x: f64,
    pub y: Option<f64>,
    pub z: f64,
    pub yaw: Option<f64>,
}

pub fn read_numbers(text: &str) -> Result<Numbers, Error> {
    let text = coordinate_part(&text.replace(['−', '–', '—'], "-").replace('，', ", "));
    let text = text.replace(",x", " x").replace(",y", " y").replace(",z", " z");
    let is_separator = |c: char| c.is_whitespace() || "/;:：=()[]\"'\u{FEFF}".contains(c);
    let words: Vec<&str> = (text.split(is_separator))
        .map(|word| word.trim_end_matches([',', '.']).trim_start_matches(','))
        .filter(|word| !word.is_empty())
        .collect();

    let lists: Vec<&str> = words.iter().copied().filter(|word| is_list(word)).collect();
    let comma = Comma::among(&lists);
    let (mut numbers, mut yaw) = (coordinates(&lists, comma)?, None);
    if words.iter().any(|word| ["tp", "teleport"].contains(word)) {
        // The direction of view follows.
        yaw = numbers.get(3).copied().flatten();
        numbers.truncate(3);
    }
    if let (Some(x), Some(z)) = (labelled(&words, 'x', comma), labelled(&words, 'z', comma)) {
        numbers = vec![x, z];
    }
    let cause = match numbers[..] {
        [_, Some(y), _] if y.abs() > HIGHEST => format!("{y} is no height: {ADVICE}"),
        [Some(x), Some(z)] => return Ok(Numbers { x, y: None, z, yaw }),
        [Some(x), y, Some(z)] => return Ok(Numbers { x, y, z, yaw }),
        [_, _] | [_, _, _] => format!("~ can stand only for the height: {ADVICE}"),
        _ => ADVICE.into(),
    };
    Err(Error::new(cause))
}

/// What a comma inside a number stands for. It is the same throughout a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Comma {
    Thousands,
    Decimal,
}

impl Comma {
    fn among(numbers: &[&str]) -> Self {
        let is_grouped = |number: &&str| {
            let whole = number.trim_start_matches(['-', '+']).split('.').next().unwrap_or_default();
            let groups: Vec<&str> = whole.split(',').collect();
            groups.len() == 1
                || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3))
        };
        if numbers.iter().all(is_grouped) { Self::Thousands } else { Self::Decimal }
    }
}

/// Whether `word` is one number, or several with commas between them.
fn is_list(word: &str) -> bool {
    word.split(',').all(|part| number(part, Comma::Thousands).is_some())
}

/// The number after the label `axis`, as in `x 528`, `x=528` or `x528`.
fn labelled(words: &[&str], axis: char, comma: Comma) -> Option<Coordinate> {
    let is_label =
        |word: &&str| word.strip_prefix(axis).is_some_and(|rest| rest.is_empty() || is_list(rest));
    let mut from_label = words[words.iter().position(is_label)?..].iter();
    let value = from_label
        .find_map(|word| Some(word.trim_start_matches(['x', 'z'])).filter(|rest| is_list(rest)))?;
    number(value, if comma == Comma::Decimal { comma } else { Comma::among(&[value]) })
}

/// The numbers in `lists`. Commas separate them unless something else does.
fn coordinates(lists: &[&str], comma: Comma) -> Result<Vec<Coordinate>, Error> {
    let parts = || lists.iter().flat_map(|list| list.split(','));
    let is_padded = |part: &str| part.len() == 3 && part.starts_with('0') && !part.contains('.');
    match lists.iter().map(|list| number(list, comma)).collect() {
        Some(numbers) if lists.len() > 1 => Ok(numbers),
        _ if parts().any(is_padded) => Err(Error::new(
            "the commas are unclear: leave out those between thousands, as in 1044,1969",
        )),
        _ => Ok(parts().filter_map(|part| number(part, comma)).collect()),
    }
}

fn number(word: &str, comma: Comma) -> Option<Coordinate> {
    if word == "~" {
        return Some(None);
    }
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    if !digits.chars().all(|c| c.is_ascii_digit() || ",.".contains(c)) {
        return None;
    }
    word.replace(',', if comma == Comma::Thousands { "" } else { "." }).parse().ok().map(Some)
}
