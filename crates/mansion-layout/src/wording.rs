//! Directions in words, the same in the terminal and in pictures.

use std::fmt;

use crate::{
    catalogue::Template,
    directions::{CutOff, Dig},
    position::Block,
    room::Room,
};

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 block`, or `1,200 blocks`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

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

/// `527 79 634`, or `x 527, z 634` where the height is unknown.
impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.y {
            Some(y) => write!(f, "{} {y} {}", self.x, self.z),
            None => write!(f, "x {}, z {}", self.x, self.z),
        }
    }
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
        f.write_str(" and dig through the wall there.")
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
