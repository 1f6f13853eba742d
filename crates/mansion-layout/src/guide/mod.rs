//! The guide to a mansion: the rooms worth a visit and the way to each, worded once for text and
//! pictures.

mod contents;
mod descriptions;
mod sentences;

use std::{cmp::Reverse, fmt};

use mansion_base::{
    Block, Change, Version, text,
    wording::{Text, unbroken},
};

use crate::{
    blocks::PlacedMansion,
    catalogue::Template,
    directions::{CutOff, Dig, Hazard, Route},
    floor::Floor,
    landmark::Landmark,
    room::Room,
};

/// A mansion's secret rooms, lava rooms first, and then its hallway that is cut off.
///
/// `Guide::from(placed)` is the usual one.
#[derive(Clone, Debug)]
pub struct Guide<'a> {
    placed: PlacedMansion<'a>,
    stops: Vec<Stop>,
    spent: Vec<Landmark>,
}

/// A room, or a stretch of hallway that is cut off, and the way there. It displays as a paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// The room, unless it is hallway.
    pub room: Option<Room>,
    /// The floor that it is on.
    pub floor: Floor,
    /// Such as `Lava Room`.
    pub name: &'static str,
    /// Such as `floor 2, at 534 71 4134`.
    pub place: Text,
    /// Such as `diamond block at 534 74 4134`. It may be empty.
    pub contents: Text,
    /// A sentence on what to beware of.
    pub warning: Option<&'static str>,
    /// The walk and the dig, as sentences.
    pub directions: Text,
    /// The walk from the front door.
    pub route: Route,
    /// The way on from there, unless the walk ends at the room's door.
    pub dig: Option<Dig>,
}

/// The command that takes a player of `version` to `block`, if its height is known.
pub fn teleport(block: Block, version: Version) -> Option<String> {
    let player = if version.has(Change::SelfSelector) { "@s" } else { "@p" };
    block.y.map(|_| format!("/tp {player} {block}"))
}

impl<'a> From<PlacedMansion<'a>> for Guide<'a> {
    fn from(placed: PlacedMansion<'a>) -> Self {
        Self::new(placed, &[], &|_| None)
    }
}

impl<'a> Guide<'a> {
    /// What is said of a mansion that has none.
    pub const NO_SECRET_ROOM: &'static str = "This mansion has no secret room.";
    /// What is said of a mansion that has none.
    pub const NO_THIRD_FLOOR: &'static str = "This mansion has no floor 3.";

    /// The guide with the `wanted` rooms first, be they secret or not. `remark` may add a few words
    /// to a landmark, such as that a chest has been opened.
    pub fn new(
        placed: PlacedMansion<'a>,
        wanted: &[Room],
        remark: &dyn Fn(&Landmark) -> Option<String>,
    ) -> Self {
        let mut rooms = wanted.to_vec();
        rooms.extend(placed.plan().secret_rooms().filter(|room| !wanted.contains(room)));
        rooms.sort_by_key(|room| {
            Reverse((wanted.contains(room), room.template() == Template::LAVA))
        });
        let mut stops: Vec<_> =
            rooms.into_iter().map(|room| Stop::at_room(placed, room, remark)).collect();
        stops.extend(placed.cut_offs().into_iter().map(|part| Stop::at_hallway(placed, part)));
        Self { placed, stops, spent: Vec::new() }
    }

    /// The same guide, for a mansion in which these chests have been opened and these blocks taken.
    #[must_use]
    pub fn with_spent(self, spent: Vec<Landmark>) -> Self {
        Self { spent, ..self }
    }

    /// Whether `landmark` has been opened or taken.
    pub fn is_spent(&self, landmark: &Landmark) -> bool {
        self.spent.contains(landmark)
    }

    /// The mansion.
    pub fn placed(&self) -> PlacedMansion<'a> {
        self.placed
    }

    /// Every stop, the most wanted first.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// The number of `room` among the stops, from 1.
    pub fn number_of(&self, room: Room) -> Option<usize> {
        self.stops.iter().position(|stop| stop.room == Some(room)).map(|place| place + 1)
    }

    /// Whether some of the mansion's hallway is cut off.
    pub fn has_cut_off(&self) -> bool {
        self.stops.iter().any(|stop| stop.room.is_none())
    }

    /// The first room, and the command that leads to the hallway from which it is entered.
    pub fn teleport(&self) -> Option<(Room, String)> {
        let stop = self.stops.first()?;
        Some((stop.room?, stop.teleport(self.placed)?))
    }
}

impl Stop {
    /// The way to any `room` of the mansion. `remark` is as in [`Guide::new`].
    pub fn at_room(
        placed: PlacedMansion<'_>,
        room: Room,
        remark: &dyn Fn(&Landmark) -> Option<String>,
    ) -> Self {
        let floor = room.floor();
        let open_hallway = placed.plan().open_hallway(floor);
        let (end, dig, way_in) = match room.door() {
            Some(door) if open_hallway.contains(door.hallway()) => {
                let side = placed.facing(door.side).reverse().name();
                (door.hallway(), None, text![format!("The door is to your {side}.")])
            }
            _ => {
                let dig = placed.dig(room);
                let way_in = sentences::dig(placed, floor, &dig);
                (dig.cells[0], Some(dig), way_in)
            }
        };
        let route = placed.route(floor, end);
        Self {
            room: Some(room),
            floor,
            name: room.template().name(),
            place: text![unbroken(format!("floor {floor}")), ", at ", placed.room_middle(room)],
            contents: sentences::contents(placed, room, remark),
            warning: Hazard::of(room.template()).map(Hazard::warning),
            directions: text![sentences::route(placed, &route), " ", way_in],
            route,
            dig,
        }
    }

    fn at_hallway(placed: PlacedMansion<'_>, cut_off: CutOff) -> Self {
        let floor = cut_off.floor;
        let route = placed.route(floor, cut_off.dig.cells[0]);
        let way_in = sentences::dig(placed, floor, &cut_off.dig);
        Self {
            room: None,
            floor,
            name: "Cut-off hallway",
            place: unbroken(format!("floor {floor}")),
            contents: sentences::hidden_rooms(&cut_off),
            warning: None,
            directions: text![sentences::route(placed, &route), " ", way_in],
            route,
            dig: Some(cut_off.dig),
        }
    }

    /// The command that leads to the hallway from which it is entered.
    pub fn teleport(&self, placed: PlacedMansion<'_>) -> Option<String> {
        let block = match &self.dig {
            Some(dig) => dig.start,
            None => placed.cell_middle(self.floor, self.room?.door()?.hallway()),
        };
        teleport(block, placed.plan().version())
    }

    /// What follows the name on the first line: the place and the contents.
    pub fn summary(&self) -> Text {
        Text::joined([self.place.clone(), self.contents.clone()], ": ")
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = text![self.name, ", ", self.summary(), "."];
        Text::joined([title, self.warning.into(), self.directions.clone()], " ").fmt(f)
    }
}
