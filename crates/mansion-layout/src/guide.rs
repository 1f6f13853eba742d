//! Directions in words.

use std::fmt;

use mansion_base::wording::listed;

use crate::{
    catalogue::Template,
    directions::{CutOff, Dig},
    room::Room,
};

/// What can hurt a player who digs into such a room, as a sentence.
pub fn warning(template: Template) -> Option<&'static str> {
    match template {
        Template::LAVA => Some("The diamond block sits inside lava: bring blocks or water."),
        Template::FAKE_END_PORTAL => Some("The chest is trapped: opening it sets off TNT."),
        _ => None,
    }
}

fn room_names(rooms: &[Room]) -> String {
    listed(rooms.iter().map(|room| format!("the {}", room.template().name())))
}

/// The directions, as a sentence.
impl fmt::Display for Dig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "From the hallway at {}, go", self.start)?;
        for (place, leg) in self.legs.iter().enumerate() {
            let then = if place == 0 { "" } else { " then" };
            write!(f, "{then} {} blocks {},", leg.blocks, leg.facing.name())?;
        }
        if !self.through.is_empty() {
            write!(f, " through {},", room_names(&self.through))?;
        }
        f.write_str(" and dig through the wall there.")?;
        match &self.walls[..] {
            [] => Ok(()),
            [wall] => write!(f, " Another wall is in the way, {wall} blocks from the start."),
            walls => {
                write!(f, " Other walls are in the way, {} blocks from the start.", listed(walls))
            }
        }
    }
}

/// What is cut off and how to get in, as sentences.
impl fmt::Display for CutOff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Some hallway on floor {} is cut off", self.floor)?;
        if !self.rooms.is_empty() {
            write!(f, ", and hides {}", room_names(&self.rooms))?;
        }
        if self.hides_staircase() {
            f.write_str(". That staircase is the only way to floor 3")?;
        }
        write!(f, ". {}", self.dig)
    }
}
