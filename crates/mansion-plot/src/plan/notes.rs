//! What a plan says in words, the same in the terminal and in pictures.

use mansion_base::{Block, wording::listed};
use mansion_layout::{Dig, Floor, LandmarkKind, PlacedMansion, Room, Template, warning};

pub const NO_SECRET_ROOM: &str = "This mansion has no secret room.";
pub const NO_THIRD_FLOOR: &str = "This mansion has no floor 3.";

/// A secret room, or a stretch of hallway that is cut off, and the way in.
pub struct Note {
    /// Secret rooms are numbered from 1, lava rooms first.
    pub secret: Option<(usize, Room)>,
    pub floor: Floor,
    pub title: String,
    pub text: String,
    pub warning: Option<&'static str>,
    /// The command that leads to the place to stand, for the first note and a known height.
    pub teleport: Option<String>,
    pub dig: Dig,
}

pub fn notes(placed: PlacedMansion<'_>) -> Vec<Note> {
    let mut secret: Vec<Room> = placed.plan().secret_rooms().collect();
    secret.sort_by_key(|room| room.template() != Template::LAVA);
    let rooms = (1..).zip(secret).map(|(number, room)| {
        let dig = placed.dig(room);
        Note {
            secret: Some((number, room)),
            floor: room.floor(),
            title: format!("{}, floor {}", room.template().name(), room.floor()),
            text: format!("{dig}{}", contents(placed, room)),
            warning: warning(room.template()),
            teleport: (number == 1 && dig.start.y.is_some())
                .then(|| format!("/tp @s {}", dig.start)),
            dig,
        }
    });
    let hallways = placed.cut_offs().into_iter().map(|cut_off| Note {
        secret: None,
        floor: cut_off.floor,
        title: format!("Cut-off hallway, floor {}", cut_off.floor),
        text: cut_off.to_string(),
        warning: None,
        teleport: None,
        dig: cut_off.dig,
    });
    rooms.chain(hallways).collect()
}

/// The number of `room` among the secret rooms.
pub fn number_of(notes: &[Note], room: Room) -> Option<usize> {
    notes.iter().filter_map(|note| note.secret).find(|noted| noted.1 == room).map(|noted| noted.0)
}

/// ` Loot chests at … and ….`, or nothing for a room without landmarks.
fn contents(placed: PlacedMansion<'_>, room: Room) -> String {
    let sentence = |&kind: &LandmarkKind| {
        let of_kind = placed.landmarks(room).filter(|landmark| landmark.kind == kind);
        let blocks: Vec<Block> = of_kind.map(|landmark| landmark.block).collect();
        let verb = match blocks.len() {
            0 => return None,
            1 => " is",
            _ => "s are",
        };
        Some(format!(" The {}{verb} at {}.", kind.name(), listed(blocks)))
    };
    LandmarkKind::ALL.iter().filter_map(sentence).collect()
}

/// `y 65`, the height at which a player stands on `floor`, if that is known.
pub fn standing_height(placed: PlacedMansion<'_>, floor: Floor) -> Option<String> {
    let cell = placed.plan().grid(floor).hall.first()?;
    placed.cell_middle(floor, cell).y.map(|y| format!("y {y}"))
}
