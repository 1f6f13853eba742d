//! How many of something a mansion has.

use std::{fmt, ops::RangeInclusive};

use mansion_layout::{Floor, Mansion, Room, Version};
use mansion_loot::{AllayCell, Chest, Grade, Loot};

use crate::{error::QueryError, loot_names::LootSubject, names::Subject, parser};

/// `NAME[@FLOOR]`: a term without its comparison. It displays in the standard spelling.
///
/// ```
/// use mansion_layout::{ChunkPos, LayoutSeed, Mansion, Version};
/// use mansion_query::Count;
///
/// let count = Count::parse("Lava Rooms", Version::NEWEST)?;
/// let seed = LayoutSeed::new(-9170954341078060951, ChunkPos::new(40, 28));
/// assert_eq!(count.to_string(), "lava");
/// assert_eq!(count.of(&Mansion::generate(seed, Version::NEWEST), None), Some(3));
/// # Ok::<(), mansion_query::QueryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub(crate) subject: Subject,
    pub(crate) floor: Option<Floor>,
    pub(crate) version: Version,
}

impl Count {
    /// The count of `subject` on all floors.
    pub const fn new(subject: Subject, version: Version) -> Self {
        Self { subject, floor: None, version }
    }

    /// Reads a name of a query, with or without a floor. What `version` lacks is counted as 0.
    pub fn parse(text: &str, version: Version) -> Result<Self, QueryError> {
        let (subject, floor) = parser::parse_count(text, parser::Names::known_in(version))?;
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

    /// Whether it counts items, books or allays.
    pub const fn needs_loot(&self) -> bool {
        self.subject.loot().is_some()
    }

    /// How many `mansion` has. That is unknown if it
    /// [needs loot](Self::needs_loot) and none is given.
    pub fn of(&self, mansion: &Mansion, loot: Option<&Loot>) -> Option<u32> {
        match loot {
            Some(loot) => Some(*self.trusting(Grade::Doubtful, mansion, loot).start()),
            None => (!self.needs_loot()).then(|| self.in_plan(self.subject, mansion)),
        }
    }

    /// How sure that number is: the grade of the least sure chest or cell that could add to it.
    pub fn grade(&self, mansion: &Mansion, loot: &Loot) -> Grade {
        let settles = |&trusted: &Grade| self.trusting(trusted, mansion, loot).count() == 1;
        [Grade::Exact, Grade::Likely].into_iter().find(settles).unwrap_or(Grade::Doubtful)
    }

    /// What `chest` adds to it.
    pub fn in_chest(&self, chest: &Chest) -> u32 {
        let Some(loot) = self.subject.loot().filter(|_| self.looks_in(chest.room)) else {
            return 0;
        };
        chest.stacks().into_iter().map(|stack| loot.in_stack(stack)).sum()
    }

    /// What `cell` adds to it.
    pub fn in_cell(&self, cell: &AllayCell) -> u32 {
        let is_counted = self.subject == Subject::Loot(LootSubject::Allay);
        if is_counted && self.looks_in(cell.room) { cell.allays } else { 0 }
    }

    fn looks_in(&self, room: Room) -> bool {
        self.floor.is_none_or(|floor| floor == room.floor())
    }

    /// How many of `subject`, which is no loot, there are where this looks.
    fn in_plan(&self, subject: Subject, mansion: &Mansion) -> u32 {
        if subject.is_of_outlines() {
            let cells = Floor::ALL.map(|floor| mansion.grid(floor).built().len());
            return subject.count_in_outlines(self.floor, cells);
        }
        let rooms = mansion.rooms().iter().filter(|&&room| self.looks_in(room));
        // A saved mansion can be older than its world, and then has no allay cells.
        rooms.map(|room| u32::from(subject.count_in(room.template(), mansion.version()))).sum()
    }

    /// What the number can be, from the floor plan alone.
    pub(crate) fn by_plan(&self, mansion: &Mansion) -> RangeInclusive<u32> {
        let (source, each) = match self.subject.loot() {
            Some(loot) => (Subject::Landmark(loot.source()), loot.in_one_source(self.version)),
            None => (self.subject, 1..=1),
        };
        let sources = self.in_plan(source, mansion);
        sources * each.start()..=sources * each.end()
    }

    /// What the number can be, if the chests and cells below the grade `trusted` can hold anything.
    pub(crate) fn trusting(
        &self,
        trusted: Grade,
        mansion: &Mansion,
        loot: &Loot,
    ) -> RangeInclusive<u32> {
        let Some(subject) = self.subject.loot() else { return self.by_plan(mansion) };
        let (source, each) = (subject.source(), subject.in_one_source(self.version));
        let chests = loot.chests().iter().filter(|chest| chest.kind == source);
        let cells = loot.allay_cells().iter().filter(|_| subject == LootSubject::Allay);
        let sources = (chests.map(|chest| (chest.room, chest.grade(), self.in_chest(chest))))
            .chain(cells.map(|cell| (cell.room, cell.grade(), self.in_cell(cell))));

        let (mut known, mut unknown_sources) = (0, 0);
        for (room, grade, count) in sources {
            if grade >= trusted {
                known += count;
            } else if self.looks_in(room) {
                unknown_sources += 1;
            }
        }
        known + unknown_sources * each.start()..=known + unknown_sources * each.end()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.subject.name())?;
        self.floor.map_or(Ok(()), |floor| write!(f, "@{floor}"))
    }
}
