//! The room catalogue.

mod entries;

use std::fmt;

use mansion_base::{Change, Edition, Version};

use self::entries::{ENTRIES, MOVED_IN_BEDROCK, OTHER_NAMES};
use crate::{floor::Floor, landmark::LandmarkKind};

/// A template's id, name, pool and landmarks.
type Entry = (&'static str, &'static str, Pool, &'static [(LandmarkKind, [u8; 3])]);

/// The size of a room in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Size {
    /// One cell.
    OneByOne,
    /// Two cells, either way round.
    OneByTwo,
    /// Four cells.
    TwoByTwo,
}

impl Size {
    /// The sizes, smallest first.
    pub const ALL: [Self; 3] = [Self::OneByOne, Self::OneByTwo, Self::TwoByTwo];

    /// `1x1`, `1x2` or `2x2`.
    pub const fn id(self) -> &'static str {
        ["1x1", "1x2", "2x2"][self as usize]
    }

    /// The number of cells.
    pub const fn cells(self) -> u32 {
        1 << self as u32
    }
}

/// The templates among which one draw chooses. A side door is in a 1x2's long wall, and an end
/// door in its short wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say which rooms each serves")]
pub enum Pool {
    GroundSmall,
    GroundSideDoor,
    GroundEndDoor,
    GroundLarge,
    UpperSmall,
    UpperSideDoor,
    UpperEndDoor,
    UpperLarge,
    CurvedStairs,
    StraightStairs,
    SecretSmall,
    GroundSecretMedium,
    UpperSecretMedium,
    SecretLarge,
}

impl Pool {
    /// The number of pools.
    pub const COUNT: usize = Self::SecretLarge as usize + 1;

    /// Every pool, in order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::SPANS.into_iter().map(|(first, _)| Template(first).pool())
    }

    /// The equally likely templates of this pool.
    pub fn templates(self, version: Version) -> impl ExactSizeIterator<Item = Template> + Clone {
        let first = Self::SPANS[self as usize].0;
        (first..first + self.len(version) as u8).map(Template)
    }

    /// How many [`templates`](Self::templates) it has. The game has only ever added to a pool's end.
    pub(crate) const fn len(self, version: Version) -> u32 {
        let (first, mut last) = Self::SPANS[self as usize];
        while !Template(last).is_in(version) {
            last -= 1;
        }
        (last + 1 - first) as u32
    }

    /// Each pool's first and last template.
    const SPANS: [(u8, u8); Self::COUNT] = {
        let (mut spans, mut index) = ([(u8::MAX, 0); Self::COUNT], 0);
        while index < Template::COUNT as u8 {
            let (first, last) = &mut spans[Template(index).pool() as usize];
            (*first, *last) = (if *first < index { *first } else { index }, index);
            index += 1;
        }
        spans
    };
}

/// One of the 52 designs that a room can have.
///
/// ```
/// use mansion_layout::{Size, Template};
///
/// let lava = Template::from_id("2x2_s1").unwrap();
/// assert_eq!((lava.name(), lava.size(), lava.is_secret()), ("Lava Room", Size::TwoByTwo, true));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Template(pub(crate) u8);

impl Template {
    /// The secret room with a diamond block in a tank of lava.
    pub const LAVA: Self = Self::named("2x2_s1");
    /// The secret room whose trapped chest sets off TNT.
    pub const FAKE_END_PORTAL: Self = Self::named("1x2_s2");
    /// The room that Java Edition can draw only from 1.21.6 on.
    pub const ALLIUM: Self = Self::named("1x1_b5");
    /// The number of templates.
    pub const COUNT: usize = ENTRIES.len();

    const fn named(id: &str) -> Self {
        Self::from_id(id).expect("the id is in the catalogue")
    }

    /// Every template, secret rooms last.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The template that the game calls `id`, in any letter case.
    pub const fn from_id(id: &str) -> Option<Self> {
        let mut index = 0;
        while index < Self::COUNT {
            if ENTRIES[index].0.as_bytes().eq_ignore_ascii_case(id.as_bytes()) {
                return Some(Self(index as u8));
            }
            index += 1;
        }
        None
    }

    /// The place in [`all`](Self::all).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The game's name for it, such as `2x2_s1`.
    pub const fn id(self) -> &'static str {
        ENTRIES[self.index()].0
    }

    /// The name that players use, such as `Lava Room`.
    pub const fn name(self) -> &'static str {
        ENTRIES[self.index()].1
    }

    /// Other names that players know it by.
    pub fn other_names(self) -> impl Iterator<Item = &'static str> {
        OTHER_NAMES.into_iter().filter(move |&(id, _)| id == self.id()).map(|(_, name)| name)
    }

    /// The templates that it is drawn among.
    pub const fn pool(self) -> Pool {
        ENTRIES[self.index()].2
    }

    /// The size of the rooms that it furnishes.
    pub const fn size(self) -> Size {
        match self.pool() {
            Pool::GroundSmall | Pool::UpperSmall | Pool::SecretSmall => Size::OneByOne,
            Pool::GroundLarge | Pool::UpperLarge | Pool::SecretLarge => Size::TwoByTwo,
            _ => Size::OneByTwo,
        }
    }

    /// Whether it furnishes rooms without a door.
    pub const fn is_secret(self) -> bool {
        self.pool() as u8 >= Pool::SecretSmall as u8
    }

    /// Whether it is a staircase from floor 2 to floor 3.
    pub const fn is_staircase(self) -> bool {
        matches!(self.pool(), Pool::CurvedStairs | Pool::StraightStairs)
    }

    /// The floors on which it can stand.
    pub const fn floors(self) -> &'static [Floor] {
        use Pool::*;
        match self.pool() {
            GroundSmall | GroundSideDoor | GroundEndDoor | GroundLarge | GroundSecretMedium => {
                &[Floor::First]
            }
            UpperSmall | UpperSideDoor | UpperEndDoor | UpperLarge | UpperSecretMedium => {
                &[Floor::Second, Floor::Third]
            }
            CurvedStairs | StraightStairs => &[Floor::Second],
            SecretSmall | SecretLarge => &Floor::ALL,
        }
    }

    const fn brought_by(self) -> Option<Change> {
        if self.0 == Self::ALLIUM.0 { Some(Change::AlliumRoom) } else { None }
    }

    /// The first release of `edition` that can draw it.
    pub const fn since(self, edition: Edition) -> Version {
        first_release(self.brought_by(), edition)
    }

    /// Whether `version` can draw it.
    pub const fn is_in(self, version: Version) -> bool {
        if let Some(change) = self.brought_by() { version.has(change) } else { true }
    }

    /// Its landmarks in `version`, each at (x, y, z) in the template's own frame.
    pub fn landmarks(self, version: Version) -> impl Iterator<Item = (LandmarkKind, [u8; 3])> {
        let moves = if version.edition() == Edition::Bedrock { &MOVED_IN_BEDROCK[..] } else { &[] };
        let landmarks = ENTRIES[self.index()].3.iter().filter(move |(kind, _)| kind.is_in(version));
        landmarks.map(move |&(kind, place)| {
            let moved = moves.iter().find(|&&(id, from, _)| from == place && id == self.id());
            (kind, moved.map_or(place, |&(_, _, to)| to))
        })
    }
}

/// The first release of `edition` with something that a change brought, or that was always there.
pub(crate) const fn first_release(brought_by: Option<Change>, edition: Edition) -> Version {
    match brought_by {
        Some(change) => change.since_in(edition).expect("both editions have all that rooms hold"),
        None => edition.oldest(),
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
