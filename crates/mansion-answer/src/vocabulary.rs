//! The names that a query takes, for a front end to offer.

use mansion_query::{LootSubject, Subject};

use crate::{Error, Options, mansions::Wanted, wording::capitalised};

/// Something that a query can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// As a query has it, such as `book:mending`.
    pub name: String,
    /// As a player says it, such as `Mending book`.
    pub label: String,
    /// Other ways to type it.
    pub synonyms: Vec<String>,
    /// What sort of thing it is.
    pub kind: WordKind,
}

/// What sort of thing a [`Word`] names, in the order in which players care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WordKind {
    /// A room without a door.
    SecretRoom,
    /// A treasure block, a chest or a mob.
    Landmark,
    /// What a chest may hold.
    Item,
    /// An enchanted book.
    Book,
    /// An ordinary room.
    Room,
    /// A size of room, or a measure of the mansion.
    Measure,
}

impl WordKind {
    /// A heading for the words of this kind.
    pub const fn title(self) -> &'static str {
        match self {
            Self::SecretRoom => "Secret rooms",
            Self::Landmark => "Treasure and mobs",
            Self::Item => "Items in chests",
            Self::Book => "Enchanted books",
            Self::Room => "Other rooms",
            Self::Measure => "Sizes and counts",
        }
    }

    fn of(subject: Subject) -> Self {
        match subject {
            Subject::Room(template) if template.is_secret() => Self::SecretRoom,
            Subject::Secret => Self::SecretRoom,
            Subject::Room(_) => Self::Room,
            Subject::Landmark(_) | Subject::Loot(LootSubject::Allay) => Self::Landmark,
            Subject::Loot(LootSubject::Item(_)) => Self::Item,
            Subject::Loot(LootSubject::Book(..)) => Self::Book,
            _ => Self::Measure,
        }
    }
}

/// Everything that some mansion of this version has and a query can name, by kind and then by label.
pub fn vocabulary(options: &Options) -> Result<Vec<Word>, Error> {
    let version = options.release()?.version();
    let subjects = Subject::all().chain(LootSubject::all().map(Subject::Loot));
    let mut words: Vec<Word> = subjects
        .filter(|subject| Wanted::parse(&subject.name(), version).is_ok())
        .map(|subject| Word {
            name: subject.name(),
            label: match subject {
                Subject::Room(template) => template.name().into(),
                _ => capitalised(&subject.noun()),
            },
            synonyms: subject.synonyms(),
            kind: WordKind::of(subject),
        })
        .collect();
    words.sort_by_cached_key(|word| (word.kind, word.label.clone()));
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The Allium Room came with Java Edition 1.21.6, and Bedrock Edition's loot is unknown.
    #[test]
    fn only_what_a_version_has_is_offered() {
        let offers = |release: &str, name: &str| {
            let release = Some(mansion_base::VersionName::new(release));
            let words = vocabulary(&Options { release, ..Options::default() }).unwrap();
            words.iter().any(|word| word.name == name)
        };
        assert!(offers("1.21.6", "allium") && !offers("1.21.5", "allium"));
        assert!(offers("1.21.5", "book:mending") && !offers("bedrock 1.21.50", "book:mending"));
    }
}
