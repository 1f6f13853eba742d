//! A mansion's secret rooms, landmarks and directions as JSON.

use mansion_base::Block;
use mansion_layout::{CutOff, Dig, Mansion, PlacedMansion, Room};
use mansion_world::World;
use serde::Serialize;

use crate::choice::{self, Found, SiteFields};

#[derive(Serialize)]
pub struct MansionFields {
    #[serde(flatten)]
    site: SiteFields,
    note: Option<String>,
    rotation: &'static str,
    front_door: &'static str,
    floors: usize,
    secret_rooms: Vec<SecretRoom>,
    landmarks: Vec<Landmark>,
    cut_off: Vec<CutOffFields>,
}

#[derive(Serialize)]
struct At {
    x: i32,
    y: Option<i32>,
    z: i32,
}

impl From<Block> for At {
    fn from(Block { x, y, z }: Block) -> Self {
        Self { x, y, z }
    }
}

#[derive(Serialize)]
struct SecretRoom {
    template: &'static str,
    name: &'static str,
    floor: u8,
    #[serde(flatten)]
    middle: At,
    warning: Option<&'static str>,
    dig: DigFields,
}

#[derive(Serialize)]
struct DigFields {
    #[serde(flatten)]
    start: At,
    legs: Vec<Leg>,
    through: Vec<&'static str>,
    walls: Vec<u32>,
}

#[derive(Serialize)]
struct Leg {
    facing: &'static str,
    blocks: u32,
}

#[derive(Serialize)]
struct Landmark {
    template: &'static str,
    kind: &'static str,
    floor: u8,
    #[serde(flatten)]
    block: At,
}

#[derive(Serialize)]
struct CutOffFields {
    floor: u8,
    rooms: Vec<&'static str>,
    hides_floor_3: bool,
    dig: DigFields,
}

fn templates(rooms: &[Room]) -> Vec<&'static str> {
    rooms.iter().map(|room| room.template().id()).collect()
}

impl From<Dig> for DigFields {
    fn from(dig: Dig) -> Self {
        let legs = dig.legs.iter().map(|leg| Leg { facing: leg.facing.name(), blocks: leg.blocks });
        Self {
            start: dig.start.into(),
            legs: legs.collect(),
            through: templates(&dig.through),
            walls: dig.walls,
        }
    }
}

impl From<CutOff> for CutOffFields {
    fn from(cut_off: CutOff) -> Self {
        Self {
            floor: cut_off.floor.number(),
            rooms: templates(&cut_off.rooms),
            hides_floor_3: cut_off.hides_staircase(),
            dig: cut_off.dig.into(),
        }
    }
}

fn secret_room(placed: &PlacedMansion, room: Room) -> SecretRoom {
    SecretRoom {
        template: room.template().id(),
        name: room.template().name(),
        floor: room.floor().number(),
        middle: placed.room_middle(room).into(),
        warning: mansion_layout::warning(room.template()),
        dig: placed.dig(room).into(),
    }
}

impl MansionFields {
    pub fn new(found: &Found, mansion: &Mansion, world: &World) -> Self {
        let placed = mansion.at(found.origin);
        let landmarks = |&room: &Room| {
            placed.landmarks(room).map(move |mark| Landmark {
                template: room.template().id(),
                kind: mark.kind.id(),
                floor: room.floor().number(),
                block: mark.block.into(),
            })
        };
        Self {
            site: found.fields(),
            note: choice::explain(found.site.verdict, world),
            rotation: mansion.rotation().id(),
            front_door: placed.front().name(),
            floors: mansion.floors().len(),
            secret_rooms: mansion.secret_rooms().map(|room| secret_room(&placed, room)).collect(),
            landmarks: mansion.rooms().iter().flat_map(landmarks).collect(),
            cut_off: placed.cut_offs().into_iter().map(Into::into).collect(),
        }
    }
}
