//! A place to look from, or to look at.

use std::str::FromStr;

use mansion_base::Column;

use super::{link::Link, position::Position};
use crate::Error;

/// A place as the user names it.
///
/// It parses from `spawn`, `me` and `player:NAME`, and from coordinates as players type and paste
/// them, such as `528,-3392` or a line from F3+C, the F3 screen, `/tp` or `/locate`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Place {
    /// Coordinates in some dimension.
    Position(Position),
    /// The save's spawn, or else the estimate from the seed.
    Spawn,
    /// The save's single player.
    Me,
    /// A player of the save, by name or UUID.
    Player(String),
}

impl From<Column> for Place {
    fn from(column: Column) -> Self {
        Self::Position(column.into())
    }
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let (word, name) = text.split_once(':').unwrap_or((text, ""));
        match (word.trim().to_lowercase().as_str(), name.trim()) {
            ("spawn", "") => Ok(Self::Spawn),
            ("me", "") => Ok(Self::Me),
            ("player", "") => Err(Error::new("give the player's name too, as in player:Alex")),
            ("player", name) if !name.contains([' ', ',']) => Ok(Self::Player(name.into())),
            _ => match Link::find(text) {
                Some(link) => (link.position().map(Self::Position))
                    .ok_or_else(|| Error::new("that link has no `x=` and `z=` in it: give X,Z")),
                None => text.parse().map(Self::Position),
            },
        }
    }
}
