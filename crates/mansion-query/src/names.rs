//! What a query can name.

use mansion_base::Version;
use mansion_layout::{LandmarkKind, Size, Template};

/// The thing that a term counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Rooms of one template.
    Room(Template),
    /// Rooms without a door.
    Secret,
    /// Rooms of one size, secret or not.
    Size(Size),
    /// Secret rooms of one size.
    SecretSize(Size),
    /// Landmarks of one kind, one by one.
    Landmark(LandmarkKind),
    /// The mansion's floors.
    Floors,
}

/// What players say, where it can mean only one thing.
const PLAYERS_WORDS: [(&str, Subject); 6] = [
    ("diamond", Subject::Landmark(LandmarkKind::DiamondBlock)),
    ("totem", Subject::Landmark(LandmarkKind::Evoker)),
    ("totem-of-undying", Subject::Landmark(LandmarkKind::Evoker)),
    ("loot", Subject::Landmark(LandmarkKind::LootChest)),
    ("chest", Subject::Landmark(LandmarkKind::LootChest)),
    ("spawner", Subject::Landmark(LandmarkKind::SpiderSpawner)),
];

/// The share of its letters that a slip must have right to be taken for a name.
const LEAST_LIKENESS: f64 = 0.6;

/// A name with letter case, separators and a last word "room" taken away.
fn essence(name: &str) -> String {
    let letters: String =
        name.to_lowercase().replace('×', "x").chars().filter(|c| c.is_alphanumeric()).collect();
    let bare = letters.strip_suffix("rooms").or(letters.strip_suffix("room"));
    bare.filter(|bare| !bare.is_empty()).unwrap_or(&letters).to_owned()
}

impl Subject {
    /// Every subject.
    pub fn all() -> impl Iterator<Item = Self> {
        (Template::all().map(Self::Room))
            .chain([Self::Secret])
            .chain(Size::ALL.map(Self::Size))
            .chain(Size::ALL.map(Self::SecretSize))
            .chain(LandmarkKind::ALL.iter().map(|&kind| Self::Landmark(kind)))
            .chain([Self::Floors])
    }

    /// Its usual name in a query, such as `fake-end-portal`.
    pub fn name(self) -> String {
        match self {
            Self::Room(template) => {
                let name = template.name();
                name.strip_suffix(" Room").unwrap_or(name).to_lowercase().replace(' ', "-")
            }
            Self::Secret => "secret".into(),
            Self::Size(size) => size.id().into(),
            Self::SecretSize(size) => format!("secret-{}", size.id()),
            Self::Landmark(kind) => kind.id().replace('_', "-"),
            Self::Floors => "floors".into(),
        }
    }

    /// Its name in running text, such as `lava room`.
    pub fn noun(self) -> String {
        match self {
            Self::Room(Template::LAVA) => "lava room".into(),
            Self::Room(template) => template.name().into(),
            Self::Secret => "secret room".into(),
            Self::Size(size) => format!("{} room", size.id()),
            Self::SecretSize(size) => format!("secret {} room", size.id()),
            Self::Landmark(kind) => kind.name(),
            Self::Floors => "floor".into(),
        }
    }

    /// Every way to write it, the usual one first.
    pub fn spellings(self) -> Vec<String> {
        let mut spellings = vec![self.name()];
        match self {
            Self::Room(template) => {
                spellings.push(template.id().into());
                spellings.extend(template.other_names().map(String::from));
            }
            Self::SecretSize(size) => spellings.push(format!("{}-secret", size.id())),
            _ => {}
        }
        let words = PLAYERS_WORDS.into_iter().filter(|&(_, subject)| subject == self);
        spellings.extend(words.map(|(word, _)| word.into()));
        spellings
    }

    /// The subject called `name`, in the singular or the plural.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let find = |name: &str| {
            let wanted = essence(name);
            Self::all()
                .find(|subject| subject.spellings().iter().any(|known| essence(known) == wanted))
        };
        find(name).or_else(|| find(name.strip_suffix(['s', 'S'])?))
    }

    /// The valid names that `name` is a part of, or else the one that it is most like, if any.
    pub(crate) fn nearest(name: &str) -> Vec<String> {
        let typed = essence(name);
        let holds_it = |known: &String| typed.len() > 2 && essence(known).contains(&typed);
        let wholes: Vec<_> = Self::all().map(Self::name).filter(holds_it).collect();
        if !wholes.is_empty() {
            return wholes;
        }
        let mut best = (LEAST_LIKENESS, None);
        for subject in Self::all() {
            for known in subject.spellings() {
                let likeness = strsim::normalized_damerau_levenshtein(&typed, &essence(&known));
                if likeness >= best.0 {
                    best = (likeness, Some(subject.name()));
                }
            }
        }
        best.1.into_iter().collect()
    }

    /// How many of it one room of `template` has. Floors are not counted by rooms.
    pub fn count_in(self, template: Template, version: Version) -> u8 {
        match self {
            Self::Room(wanted) => (template == wanted).into(),
            Self::Secret => template.is_secret().into(),
            Self::Size(size) => (template.size() == size).into(),
            Self::SecretSize(size) => (template.is_secret() && template.size() == size).into(),
            Self::Landmark(wanted) => {
                template.landmarks(version).filter(|&(kind, _)| kind == wanted).count() as u8
            }
            Self::Floors => 0,
        }
    }
}
