//! The front door of a mansion that the player stands at.

use mansion_base::{Block, Version, text, wording::Setting};
use mansion_layout::{Heading, Siting};
use mansion_world::Dimension;

use super::position::Position;
use crate::{Error, Notice};

/// A view that is further than this from every compass direction, in degrees, names none.
const WIDEST_GLANCE: f64 = 35.0;
/// A player in the doorway stands at most this many blocks from its middle. The doors of the four
/// directions lie 2 apart in their chunk, so a wrong direction mostly shows.
const DOORWAY_REACH: i32 = 1;

/// A mansion's front door, from which its cells get their blocks.
#[derive(Clone, Debug, PartialEq)]
pub struct FrontDoor {
    position: Position,
    pub(crate) siting: Siting,
}

/// Reads `north`, `east`, `south` or `west` in any letter case, also as a first letter or as the
/// F3 screen's `Facing:` line words it.
pub fn heading(text: &str) -> Result<Heading, Error> {
    let text = text.to_lowercase();
    let word =
        text.trim().trim_start_matches("facing:").split('(').next().unwrap_or_default().trim();
    let is_named = |heading: &Heading| [heading.name(), &heading.name()[..1]].contains(&word);
    let heading = Heading::ALL.into_iter().find(is_named);
    heading.ok_or_else(|| Error::new("give north, east, south or west"))
}

impl FrontDoor {
    /// The door whose middle is at `position`, and which `faces` this way: a player who leaves by
    /// it looks there. A line from F3+C, copied while looking in, needs no `faces`.
    pub fn new(position: Position, faces: Option<Heading>) -> Result<Self, Error> {
        if *position.dimension() != Dimension::Overworld {
            return Err(Error::new("that front door is not in the Overworld, as mansions are"));
        }
        if position.is_located() {
            return Err(Error::new(
                "/locate does not give the front door: walk into the doorway, and give your own \
                 position",
            ));
        }
        let front = match (faces, position.yaw()) {
            (Some(faces), _) => faces,
            (None, Some(yaw)) => looking(yaw)?.reverse(),
            (None, None) => {
                return Err(Error::new(text![
                    "give the direction in which you look when you leave by the front door, with ",
                    Setting::DoorFaces,
                    "; or give the line from F3+C, copied in the doorway while you look in",
                ]));
            }
        };
        let door = Block::new(position.column(), position.height());
        Ok(Self { position, siting: Siting::from_front_door(door, front) })
    }

    /// What casts doubt on it, in a world of `version`.
    pub(crate) fn doubts(&self, version: Version) -> Result<Vec<Notice>, Error> {
        let mut doubts = Vec::new();
        let front = self.siting.front();
        let view = self.position.in_edition(version.edition())?.yaw().map(looking);
        if view.is_some_and(|view| view.is_ok_and(|view| view == front)) {
            doubts.push(Notice::note(text![
                format!("You were looking {} when you copied that line. ", front.name()),
                "If you were looking into the mansion, leave out ",
                Setting::DoorFaces,
                ".",
            ]));
        }
        let column = self.position.column();
        let nearest = |front| {
            let Siting { origin, rotation } =
                Siting::from_front_door(Block::new(column, None), front);
            let origin = Block::new(origin.column().chunk().mansion_origin(version), None);
            Siting { origin, rotation }.front_door().column()
        };
        let miss =
            |front| (nearest(front).x - column.x).abs().max((nearest(front).z - column.z).abs());
        if miss(front) > DOORWAY_REACH {
            let other = Heading::ALL.into_iter().find(|&other| miss(other) == 0);
            let other = other.map(|other| format!(" One right there would face {}.", other.name()));
            doubts.push(Notice::warning(text![
                format!(
                    "{} {version} puts no front door that faces {} at ",
                    version.edition(),
                    front.name()
                ),
                column,
                ", and the nearest place for one is ",
                nearest(front),
                ".",
                other,
                " Check that you stood in the middle of the doorway, and which way the door faces: \
                 where you look when you leave.",
            ]));
        }
        Ok(doubts)
    }
}

/// The game's yaw is 0 towards the south, and grows clockwise without bound.
fn looking(yaw: f64) -> Result<Heading, Error> {
    let quarters = (yaw / 90.0).round();
    if (yaw - 90.0 * quarters).abs() > WIDEST_GLANCE {
        return Err(Error::new(text![
            "that line was copied while you looked between two directions: copy it again while \
             you look straight into the mansion, or give ",
            Setting::DoorFaces,
        ]));
    }
    Ok(Heading::ALL[(quarters + 2.0).rem_euclid(4.0) as usize % 4])
}
