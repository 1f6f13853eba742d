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

    /// Every way to write it.
    fn spellings(self) -> impl Iterator<Item = String> {
        let other = match self {
            Self::Room(template) => Some(template.id().to_owned()),
            Self::SecretSize(size) => Some(format!("{}-secret", size.id())),
            Self::Landmark(LandmarkKind::SpiderSpawner) => Some("spawner".to_owned()),
            _ => None,
        };
        [self.name()].into_iter().chain(other)
    }

    /// The subject called `name`, in the singular or the plural.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let find = |name: &str| {
            let wanted = essence(name);
            Self::all().find(|subject| subject.spellings().any(|known| essence(&known) == wanted))
        };
        find(name).or_else(|| find(name.strip_suffix(['s', 'S'])?))
    }

    /// The valid names that `name` is a part of, or else the one that it is most like.
    pub(crate) fn nearest(name: &str) -> Vec<String> {
        let typed = essence(name);
        let holds_it = |known: &String| typed.len() > 2 && essence(known).contains(&typed);
        let wholes: Vec<_> = Self::all().map(Self::name).filter(holds_it).collect();
        if !wholes.is_empty() {
            return wholes;
        }
        let likeness =
            |known: &String| strsim::normalized_damerau_levenshtein(&typed, &essence(known));
        let spellings = Self::all().flat_map(Self::spellings);
        spellings.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).into_iter().collect()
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
