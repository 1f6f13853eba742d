//! How many of something a mansion has.

use std::fmt;

use mansion_layout::{Floor, Mansion, Version};

use crate::{error::QueryError, names::Subject, parser};

/// `NAME[@FLOOR]`: a term without its comparison. It displays in the standard spelling.
///
/// ```
/// use mansion_layout::{ChunkPos, LayoutSeed, Mansion, Version};
/// use mansion_query::Count;
///
/// let count = Count::parse("Lava Rooms", Version::NEWEST)?;
/// let seed = LayoutSeed::new(-9170954341078060951, ChunkPos::new(40, 28));
/// assert_eq!(count.to_string(), "lava");
/// assert_eq!(count.of(&Mansion::generate(seed, Version::NEWEST)), 3);
/// # Ok::<(), mansion_query::QueryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    subject: Subject,
    floor: Option<Floor>,
    version: Version,
}

impl Count {
    /// Reads a name of a query, with or without a floor. What `version` lacks is counted as 0.
    pub fn parse(text: &str, version: Version) -> Result<Self, QueryError> {
        let (subject, floor) = parser::parse_count(text)?;
        Ok(Self { subject, floor, version })
    }

    /// What is counted.
    pub const fn subject(&self) -> Subject {
        self.subject
    }

    /// Where it is counted, if not on every floor.
    pub const fn floor(&self) -> Option<Floor> {
        self.floor
    }

    /// How many `mansion`, made for the same version, has.
    pub fn of(&self, mansion: &Mansion) -> u32 {
        if self.subject == Subject::Floors {
            return mansion.floors().len() as u32;
        }
        let rooms = mansion.rooms().iter();
        rooms
            .filter(|room| self.floor.is_none_or(|floor| floor == room.floor()))
            .map(|room| u32::from(self.subject.count_in(room.template(), self.version)))
            .sum()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.subject.name())?;
        self.floor.map_or(Ok(()), |floor| write!(f, "@{floor}"))
    }
}
