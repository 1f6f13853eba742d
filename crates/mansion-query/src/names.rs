//! What a query can name.

use mansion_base::Version;
use mansion_layout::{Floor, LandmarkKind, Size, Template};

use crate::{
    loot_names::LootSubject,
    spelling::{self, Spelled},
};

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
    /// Rooms of any kind, staircases included.
    Rooms,
    /// Built cells: rooms, hallways, the entrance hall and the stairwell.
    Cells,
    /// The mansion itself. It counts as 1, on any floor that it has.
    Mansion,
    /// Items, books or allays.
    Loot(LootSubject),
}

/// What players say, where it can mean only one thing.
const PLAYERS_WORDS: [(&str, Subject); 7] = [
    ("diamond", Subject::Landmark(LandmarkKind::DiamondBlock)),
    ("totem", Subject::Landmark(LandmarkKind::Evoker)),
    ("totem-of-undying", Subject::Landmark(LandmarkKind::Evoker)),
    ("loot", Subject::Landmark(LandmarkKind::LootChest)),
    ("chest", Subject::Landmark(LandmarkKind::LootChest)),
    ("spawner", Subject::Landmark(LandmarkKind::SpiderSpawner)),
    ("woodland-mansion", Subject::Mansion),
];

impl Spelled for Subject {
    fn spellings(self) -> Vec<String> {
        let mut spellings = vec![self.name()];
        match self {
            Self::Room(template) => {
                spellings.push(template.id().into());
                spellings.extend(template.other_names().map(String::from));
            }
            Self::SecretSize(size) => spellings.push(format!("{}-secret", size.id())),
            Self::Rooms => spellings.push("room".into()),
            Self::Cells => spellings.extend(["cell".into(), "built-cell".into()]),
            Self::Loot(loot) => return loot.spellings(),
            _ => {}
        }
        let words = PLAYERS_WORDS.into_iter().filter(|&(_, subject)| subject == self);
        spellings.extend(words.map(|(word, _)| word.into()));
        spellings
    }
}

/// What a name's prefix says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prefix {
    None,
    Item,
    Book,
}

/// Takes `item:` or `book:` off a name, and any `minecraft:` before or after that.
fn split_prefix(name: &str) -> (Prefix, &str) {
    fn after<'a>(word: &str, name: &'a str) -> Option<&'a str> {
        let (first, rest) = name.split_once(':')?;
        first.trim().eq_ignore_ascii_case(word).then_some(rest)
    }
    let bare = |name| after("minecraft", name).unwrap_or(name);
    let name = bare(name);
    match (after("item", name), after("book", name).or(after("enchanted_book", name))) {
        (Some(rest), _) => (Prefix::Item, bare(rest)),
        (_, Some(rest)) => (Prefix::Book, bare(rest)),
        _ => (Prefix::None, name),
    }
}

impl Subject {
    /// Every subject that a floor plan counts. [`LootSubject::all`] has the others.
    pub fn all() -> impl Iterator<Item = Self> {
        (Template::all().map(Self::Room))
            .chain([Self::Secret])
            .chain(Size::ALL.map(Self::Size))
            .chain(Size::ALL.map(Self::SecretSize))
            .chain(LandmarkKind::ALL.iter().map(|&kind| Self::Landmark(kind)))
            .chain([Self::Floors, Self::Rooms, Self::Cells, Self::Mansion])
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
            Self::Rooms => "rooms".into(),
            Self::Cells => "cells".into(),
            Self::Mansion => "mansion".into(),
            Self::Loot(loot) => loot.name(),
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
            Self::Rooms => "room".into(),
            Self::Cells => "built cell".into(),
            Self::Mansion => "mansion".into(),
            Self::Loot(loot) => loot.noun(),
        }
    }

    /// Every way to write it in a query, but for prefixes and plurals.
    pub fn synonyms(self) -> Vec<String> {
        self.spellings()
    }

    /// The loot that it is, if it is not a part of the floor plan.
    #[inline]
    pub const fn loot(self) -> Option<LootSubject> {
        if let Self::Loot(loot) = self { Some(loot) } else { None }
    }

    /// The subject called `name`. Without a prefix, a room or a landmark comes before any item.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match split_prefix(name) {
            (Prefix::Item, name) => spelling::find(LootSubject::items(), name).map(Self::Loot),
            (Prefix::Book, name) => LootSubject::book_named(name).map(Self::Loot),
            (Prefix::None, name) => spelling::find(Self::all(), name).or_else(|| {
                let loot = spelling::find(LootSubject::all(), name);
                loot.or_else(|| LootSubject::book_named(name)).map(Self::Loot)
            }),
        }
    }

    /// The valid names that `name`, which is none, was most likely meant to be.
    pub(crate) fn nearest(name: &str) -> Vec<String> {
        let (prefix, name) = split_prefix(name);
        let nearest: Vec<Self> = match prefix {
            Prefix::Item => spelling::nearest(LootSubject::items().map(Self::Loot), name),
            Prefix::Book => {
                let without_level = name.split_once(':').map_or(name, |(name, _)| name);
                spelling::nearest(LootSubject::books().map(Self::Loot), without_level)
            }
            Prefix::None => {
                spelling::nearest(Self::all().chain(LootSubject::all().map(Self::Loot)), name)
            }
        };
        // The name may be right and only its prefix wrong, as in `item:mending`.
        let other_kind = Self::named(name).filter(|other| !nearest.contains(other));
        other_kind.into_iter().chain(nearest).map(Self::name).collect()
    }

    /// How many of it one room of `template` has. Outlines and loot are not counted by rooms.
    pub fn count_in(self, template: Template, version: Version) -> u8 {
        match self {
            Self::Room(wanted) => (template == wanted).into(),
            Self::Secret => template.is_secret().into(),
            Self::Size(size) => (template.size() == size).into(),
            Self::SecretSize(size) => (template.is_secret() && template.size() == size).into(),
            Self::Landmark(wanted) => {
                template.landmarks(version).filter(|&(kind, _)| kind == wanted).count() as u8
            }
            Self::Rooms => 1,
            Self::Floors | Self::Cells | Self::Mansion | Self::Loot(_) => 0,
        }
    }

    /// Whether it is counted in the floors' outlines, and not in their rooms.
    #[inline]
    pub const fn is_of_outlines(self) -> bool {
        matches!(self, Self::Floors | Self::Cells | Self::Mansion)
    }

    /// How many of it a floor with this many built `cells` has, its rooms aside.
    #[inline]
    pub fn count_in_outline(self, cells: u32) -> u32 {
        match self {
            Self::Cells => cells,
            Self::Floors | Self::Mansion => cells.min(1),
            _ => 0,
        }
    }

    /// The floor on which it is counted when `floor` is asked for, if not on all of them.
    #[inline]
    pub fn counted_on(self, floor: Option<Floor>) -> Option<Floor> {
        // All floors together are still one mansion.
        floor.or((self == Self::Mansion).then_some(Floor::First))
    }

    /// Its count on `floor`, or on all, in a mansion whose floors have this many built `cells`.
    #[inline]
    pub fn count_in_outlines(self, floor: Option<Floor>, cells: [u32; 3]) -> u32 {
        match self.counted_on(floor) {
            Some(floor) => self.count_in_outline(cells[floor.index()]),
            None => cells.map(|cells| self.count_in_outline(cells)).into_iter().sum(),
        }
    }
}
