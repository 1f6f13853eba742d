//! Sentences whose coordinates and settings are still values, so that each front end can show
//! them in its own way.

use std::fmt;

use crate::{Block, Column, Edition};

const NO_BREAK: &str = "\u{a0}";

/// Running text. It displays as the command line words it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Vec<Span>);

/// A piece of a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Span {
    /// Words, which may be the user's own.
    Plain(String),
    /// Words that belong on one line, such as `12 blocks west`.
    Unbroken(String),
    /// A block in the world.
    Coordinates(Block),
    /// A place on the map.
    Place(Column),
    /// Something that the user can set.
    Setting(Setting),
    /// Something else that the user can ask for.
    Action(Action),
}

/// Something that the user can set. It displays as its flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The game version.
    Version,
    /// This edition.
    Edition(Edition),
    /// The world type.
    WorldType,
    /// The mansions' salt.
    Salt,
    /// The place to look from.
    Near,
    /// The place of a mansion that the player has seen.
    At,
    /// A mansion's front door.
    Door,
    /// The direction that it faces.
    DoorFaces,
    /// How many mansions to take.
    Count,
    /// How far to look.
    Radius,
    /// The height of the mansion.
    Height,
    /// The columns of counts.
    Show,
    /// How many mansions to sample.
    SampleSize,
    /// How many seeds of a family a search tries.
    Tries,
    /// The column of a list that holds its seeds.
    Column,
    /// How many mansions a search asks of a seed.
    AtLeast,
}

/// Something else that the user can ask for. It displays as what to type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The same question about the mansion at this place.
    ShowAt(Column),
    /// The floor plan.
    ShowPlan,
    /// The contents of every chest.
    ShowLoot,
    /// A map of the mansions.
    DrawMap,
    /// The whole answer as a table.
    ListAll,
}

/// A [`Text`] of these pieces, each a string, a [`Span`], another text or a value that makes a span.
#[macro_export]
macro_rules! text {
    ($($piece:expr),* $(,)?) => {
        $crate::wording::Text::default()$(.and($piece))*
    };
}

impl Text {
    /// This text and then `more`.
    #[must_use]
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.push(more);
        self
    }

    /// Appends `more`.
    pub fn push(&mut self, more: impl Into<Self>) {
        for span in more.into().0 {
            match (self.0.last_mut(), span) {
                (_, Span::Plain(words)) if words.is_empty() => {}
                (Some(Span::Plain(last)), Span::Plain(words)) => *last += &words,
                (_, span) => self.0.push(span),
            }
        }
    }

    /// The `parts` that are not empty, with `joint` between them.
    pub fn joined(parts: impl IntoIterator<Item = impl Into<Self>>, joint: &str) -> Self {
        let mut whole = Self::default();
        for part in parts.into_iter().map(Into::into).filter(|part: &Self| !part.is_empty()) {
            whole.push(if whole.is_empty() { "" } else { joint });
            whole.push(part);
        }
        whole
    }

    /// `a`, `a and b`, or `a, b and c`.
    pub fn listed(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_default();
        Self::joined([Self::joined(items, ", "), last], " and ")
    }

    /// Its pieces, in order.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The lines that `wrap` makes of it, which breaks only at the spaces of plain words.
    pub fn wrapped(&self, wrap: impl Fn(&str) -> Vec<String>) -> Vec<String> {
        let glued = |span: &Span| match span {
            Span::Plain(words) => words.clone(),
            _ => span.to_string().replace(' ', NO_BREAK),
        };
        let whole: String = self.0.iter().map(glued).collect();
        wrap(&whole).iter().map(|line| line.replace(NO_BREAK, " ")).collect()
    }
}

/// Words that belong on one line.
pub fn unbroken(words: impl fmt::Display) -> Text {
    Span::Unbroken(words.to_string()).into()
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        if words.is_empty() { Self::default() } else { Span::Plain(words).into() }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<Block> for Text {
    fn from(block: Block) -> Self {
        Span::Coordinates(block).into()
    }
}

impl From<Column> for Text {
    fn from(place: Column) -> Self {
        Span::Place(place).into()
    }
}

impl From<Setting> for Text {
    fn from(setting: Setting) -> Self {
        Span::Setting(setting).into()
    }
}

impl From<Action> for Text {
    fn from(action: Action) -> Self {
        Span::Action(action).into()
    }
}

/// Nothing, for `None`.
impl<T: Into<Self>> From<Option<T>> for Text {
    fn from(maybe: Option<T>) -> Self {
        maybe.map(Into::into).unwrap_or_default()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| write!(f, "{span}"))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(words) | Self::Unbroken(words) => f.write_str(words),
            Self::Coordinates(block) => block.fmt(f),
            Self::Place(Column { x, z }) => write!(f, "{x},{z}"),
            Self::Setting(setting) => setting.fmt(f),
            Self::Action(action) => action.fmt(f),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Version => "--mc",
            Self::Edition(edition) => return write!(f, "--edition {}", edition.id()),
            Self::WorldType => "--world-type",
            Self::Salt => "--salt",
            Self::Near => "--near",
            Self::At => "--at",
            Self::Door => "--door",
            Self::DoorFaces => "--door-faces",
            Self::SampleSize => "--mansions",
            Self::Count => "--count",
            Self::Radius => "--radius",
            Self::Height => "--y",
            Self::Show => "--show",
            Self::Tries => "--tries",
            Self::Column => "--column",
            Self::AtLeast => "--at-least",
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ShowAt(place) => write!(f, "{} {}", Setting::At, Span::Place(place)),
            Self::ShowPlan => f.write_str("`mansion plan`"),
            Self::ShowLoot => f.write_str("`mansion loot`"),
            Self::DrawMap => f.write_str("`mansion locate --out`"),
            Self::ListAll => f.write_str("--format csv"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_words_break() {
        let block = Block { x: 5, y: Some(70), z: -9 };
        let text = text!["At ", Text::listed([block, block]), " go ", unbroken("4 blocks west")];
        let word_by_word = |text: &str| text.split(' ').map(String::from).collect();
        let lines = ["At", "5 70 -9", "and", "5 70 -9", "go", "4 blocks west"];
        assert_eq!(text.wrapped(word_by_word), lines);
        assert_eq!(text.to_string(), lines.join(" "));
    }
}
