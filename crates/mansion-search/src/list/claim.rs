//! Which number of a line is the seed, where no header says so: the one with the best claim.

use mansion_world::SeedText;

use super::{
    number::{self, Reading},
    remark::Fault,
};

/// Links, and Discord's mentions, emoji and times, have long numbers of their own.
const ID_MARKS: [&str; 6] = ["://", "<@", "<#", "<:", "<a:", "<t:"];

/// How strong a number's claim to be the seed is, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// It numbers the line, or is part of running text, as in `Top 10`, `x=5` or `12:30`.
    None,
    /// It starts the line or a cell.
    Plain,
    /// `Seed 272`.
    AfterWord,
    /// It is too large for a coordinate.
    Large,
    /// `Seed: 272`, or a large number after that word.
    Named,
}

/// The numbers of a line, in order.
pub struct Numbers(pub Vec<(Claim, Reading)>);

impl Numbers {
    pub fn of(line: &str) -> Self {
        // `10 best seeds` is about seeds, and is none.
        let mut is_prose = line.to_ascii_lowercase().contains("seeds");
        let (mut numbers, mut end) = (Vec::new(), 0);
        for (word, reading) in words(line) {
            let start = end + line[end..].find(word).unwrap_or(0);
            end = start + word.len();
            let context = Context::new(&line[..start], &line[end..]);
            let claim = match reading {
                Err(Fault::NoNumber) => continue,
                Ok(number) if !number::is_large(number) => context.small_claim(),
                _ => context.large_claim(),
            };
            // After `at 583` or `Top 10`, a number that stands alone is part of the text too.
            let is_in_text = is_prose && claim == Claim::Plain;
            numbers.push((if is_in_text { Claim::None } else { claim }, reading));
            let follows_word = context.word().is_some_and(|word| !SeedText::is_label(word));
            is_prose |= claim == Claim::None && follows_word;
        }
        Self(numbers)
    }

    /// The best claim of any number.
    pub fn claim(&self) -> Claim {
        self.0.iter().map(|number| number.0).max().unwrap_or(Claim::None)
    }

    /// The place of the number whose claim no other one equals.
    pub fn best(&self) -> Result<usize, Fault> {
        let claim = self.claim();
        let place = self.0.iter().position(|number| number.0 == claim && claim > Claim::None);
        let place = place.ok_or(Fault::NoNumber)?;
        let has_rival = self.0.iter().any(|other| other.0 == claim && *other != self.0[place]);
        if has_rival { Err(Fault::Several) } else { Ok(place) }
    }

    /// The seed, if it is large or is called one.
    pub fn evident(&self) -> Option<Reading> {
        (self.claim() > Claim::Plain).then(|| self.0[self.best()?].1)
    }
}

/// The words of a line, each read as a number. A comma ends a word, unless that is one number.
fn words(line: &str) -> Vec<(&str, Reading)> {
    let mut words = Vec::new();
    for word in line.split(|c: char| is_mark(c) && !"-+.,_'’".contains(c)) {
        let word = word.trim_start_matches(',').trim_end_matches(['.', ',', '-']);
        match number::alone(word) {
            Some(reading) => words.push((word, reading)),
            None => words.extend(word.split(',').map(|cell| (cell, number::in_cell(cell)))),
        }
    }
    words
}

/// A number's place in its line.
struct Context<'a> {
    /// All up to the last letter or digit before it.
    words: &'a str,
    /// The marks and spaces between those and it.
    gap: &'a str,
    after: &'a str,
}

impl<'a> Context<'a> {
    fn new(before: &'a str, after: &'a str) -> Self {
        let words = before.trim_end_matches(is_mark);
        Self { words, gap: &before[words.len()..], after }
    }

    /// The claim of a number that is too large for a coordinate.
    fn large_claim(&self) -> Claim {
        let before = [self.words, self.gap].concat();
        let token = before.rsplit([' ', '\t']).next().unwrap_or_default();
        match self.word() {
            Some(word) if SeedText::is_label(word) => Claim::Named,
            _ if ID_MARKS.iter().any(|mark| token.contains(mark)) => Claim::None,
            _ => Claim::Large,
        }
    }

    fn small_claim(&self) -> Claim {
        let has_colon = self.gap.contains([':', '：', '=']);
        let is_bracketed = self.gap.ends_with('[') && self.after == "]";
        match self.word() {
            _ if self.is_part_of_more() || self.numbers_the_line() => Claim::None,
            Some(word) if SeedText::is_label(word) && self.may_have_thousands() => Claim::Plain,
            Some(word) if SeedText::is_label(word) && has_colon => Claim::Named,
            Some(word) if SeedText::is_label(word) => Claim::AfterWord,
            // `/seed` may be in a language whose word for it we don't know.
            Some(word) if has_colon && (is_bracketed || !word.is_ascii()) => Claim::AfterWord,
            Some(_) => Claim::None,
            // It is a count in a title such as `Lava rooms, 5 best`.
            None if self.words.ends_with(char::is_alphabetic) && self.is_before_word() => {
                Claim::None
            }
            None => Claim::Plain,
        }
    }

    /// The word before it, in the same cell.
    fn word(&self) -> Option<&str> {
        let word = self.words.trim_end_matches(" is").rsplit(is_mark).next()?;
        (word.ends_with(char::is_alphabetic) && !self.gap.contains([',', ';', '|', '\t']))
            .then_some(word)
    }

    fn is_before_word(&self) -> bool {
        self.after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    }

    /// As in `12:30` or `5/1/2024`, or in a comment.
    fn is_part_of_more(&self) -> bool {
        self.after.strip_prefix([':', '/']).is_some_and(|rest| rest.starts_with(char::is_numeric))
            || matches!(self.gap, ":" | "/") && self.words.ends_with(char::is_numeric)
            || self.gap.contains('#')
            || self.gap.contains("//")
    }

    /// As the 1 does in `1. Glacier`, `1) 272` or `Seed 1: 272`.
    fn numbers_the_line(&self) -> bool {
        let leads = [". ", ".\t", ")"].iter().any(|mark| self.after.starts_with(mark));
        let rest = [":", "]", " - "].iter().find_map(|mark| self.after.strip_prefix(mark));
        self.words.is_empty() && !self.gap.contains('(') && leads
            || !self.words.contains(char::is_numeric) && rest.and_then(number::alone).is_some()
    }

    /// In `Seed: 1,234` the label may be that of more than the 1.
    fn may_have_thousands(&self) -> bool {
        let next = self.after.strip_prefix([',', ' ']).and_then(|rest| rest.split(is_mark).next());
        next.is_some_and(|group| group.len() == 3 && group.chars().all(char::is_numeric))
    }
}

fn is_mark(character: char) -> bool {
    !character.is_alphanumeric()
}
