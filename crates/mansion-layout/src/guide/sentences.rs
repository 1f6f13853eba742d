//! Routes, digs and a room's contents in words.

use mansion_base::{
    Version, text,
    wording::{Text, counted, listed, unbroken},
};

use crate::{
    blocks::PlacedMansion,
    compass::Heading,
    directions::{Access, CutOff, Dig, Hazard, Leg, Route, SketchedFloor},
    floor::Floor,
    landmark::{Landmark, LandmarkKind},
    room::Room,
};

/// `From the front door, climb the stairs by the left fork and walk 16 blocks south and 8 west.`
pub(super) fn route(placed: PlacedMansion<'_>, route: &Route) -> Text {
    let mut whole = text!["From the front door,"];
    for stretch in &route.stretches {
        let access = match &stretch.access {
            Access::FrontDoor => text![],
            Access::HallStairs { left } => {
                text![" climb the stairs by the ", if *left { "left" } else { "right" }, " fork"]
            }
            Access::Dig(way_in) => {
                let way_in = dig(placed, stretch.floor, way_in);
                text![" ", way_in, " Step into the hallway behind"]
            }
            Access::Staircase(room) => {
                let side = room.door().map(|door| placed.facing(door.side).reverse().name());
                text![" Climb the ", room.template().name(), " to your ", side]
            }
        };
        let walk = match (access.is_empty(), stretch.legs.is_empty()) {
            (_, true) => text![],
            (true, _) => text![" walk ", walk(&stretch.legs)],
            _ if matches!(stretch.access, Access::Staircase(_)) => {
                text![", and from its top walk ", walk(&stretch.legs)]
            }
            (false, _) => text![" and walk ", walk(&stretch.legs)],
        };
        whole.push(text![access, walk, "."]);
    }
    whole
}

/// `16 blocks south, 24 west and 8 north`.
fn walk(legs: &[Leg]) -> Text {
    Text::listed(legs.iter().enumerate().map(|(place, leg)| {
        let unit = if place == 0 { " blocks" } else { "" };
        unbroken(format!("{}{unit} {}", leg.blocks, leg.facing.name()))
    }))
}

/// `From the hallway at 554 71 4130, go 12 blocks west, through the Office, and dig …`
pub(super) fn dig(placed: PlacedMansion<'_>, floor: Floor, dig: &Dig) -> Text {
    let mansion = placed.plan();
    let mut places = Vec::new();
    for &cell in dig.between() {
        let room = mansion.room_at(floor, cell);
        let place = room.map(|room| crossed_room(room, mansion.version()));
        let place = place.or(mansion.grid(floor).hall.contains(cell).then(|| hall(floor).into()));
        places.extend(place.map(|place| (room, place)));
    }
    places.dedup();
    let through = listed(places.into_iter().map(|(_, place)| place));
    text![way_in(dig, text!["at ", dig.start], Heading::name, &through), walls(dig, ["is", "are"])]
}

impl SketchedFloor {
    /// One of this floor's digs in the words of a [`Guide`](super::Guide). `start` says where its
    /// hallway is, and `direction` names a heading.
    pub fn directions(
        &self,
        dig: &Dig,
        start: Text,
        direction: fn(Heading) -> &'static str,
    ) -> Text {
        let crosses_hall = dig.between().iter().any(|&cell| self.hall.contains(cell));
        let through = if crosses_hall { hall(self.floor) } else { "" };
        text![way_in(dig, start, direction, through), walls(dig, ["may be"; 2])]
    }
}

fn way_in(dig: &Dig, start: Text, direction: fn(Heading) -> &'static str, through: &str) -> Text {
    let leg = |leg: &Leg| unbroken(format!("{} blocks {}", leg.blocks, direction(leg.facing)));
    let legs = Text::joined(dig.legs.iter().map(leg), ", then ");
    let through = (!through.is_empty()).then(|| format!(", through {through}"));
    text!["From the hallway ", start, ", go ", legs, through, ", and dig through the wall there."]
}

/// The walls before the target's, with the verb for one and for several.
fn walls(dig: &Dig, [is, are]: [&str; 2]) -> Text {
    let blocks = unbroken(format!("{} blocks", listed(&dig.walls)));
    match dig.walls.len() {
        0 => text![],
        1 => text![" Another wall ", is, " in the way, ", blocks, " from the start."],
        _ => text![" Other walls ", are, " in the way, ", blocks, " from the start."],
    }
}

fn hall(floor: Floor) -> &'static str {
    if floor == Floor::Third { "the open stairwell" } else { "the entrance hall" }
}

/// `the Map Room (1 evoker and 2 vindicators)`.
fn crossed_room(room: Room, version: Version) -> String {
    let template = room.template();
    let mut dangers = Vec::new();
    for illager in [LandmarkKind::Evoker, LandmarkKind::Vindicator] {
        let count = template.landmarks(version).filter(|&(kind, _)| kind == illager).count();
        dangers.extend((count > 0).then(|| counted(count as u64, &illager.name())));
    }
    dangers.extend(Hazard::of(template).map(|hazard| hazard.name().to_owned()));
    match dangers[..] {
        [] => format!("the {}", template.name()),
        _ => format!("the {} ({})", template.name(), listed(dangers)),
    }
}

/// `loot chests at 540 79 4122 and 528 79 4122; vindicator at 533 71 4120`.
pub(super) fn contents(
    placed: PlacedMansion<'_>,
    room: Room,
    remark: &dyn Fn(&Landmark) -> Option<String>,
) -> Text {
    let mut landmarks: Vec<Landmark> = placed.landmarks(room).collect();
    landmarks.sort_by_key(|landmark| landmark.kind);
    let kinds = landmarks.chunk_by(|a, b| a.kind == b.kind).map(|alike| {
        let blocks = alike.iter().map(|landmark| {
            text![landmark.block, remark(landmark).map(|remark| format!(" ({remark})"))]
        });
        let plural = if alike.len() > 1 { "s" } else { "" };
        text![alike[0].kind.name(), plural, " at ", Text::listed(blocks)]
    });
    Text::joined(kinds, "; ")
}

/// `it hides the Office and the Curved Staircase`.
pub(super) fn hidden_rooms(cut_off: &CutOff) -> Text {
    if cut_off.rooms.is_empty() {
        return text![];
    }
    let mut templates: Vec<_> = cut_off.rooms.iter().map(|room| room.template()).collect();
    templates.sort();
    let rooms = listed(templates.chunk_by(|a, b| a == b).map(|alike| match alike.len() {
        1 => format!("the {}", alike[0].name()),
        count => format!("the {} ({count} of them)", alike[0].name()),
    }));
    let floor_3 = cut_off.hides_staircase().then_some(", and so the only way to floor 3");
    text!["it hides ", rooms, floor_3]
}
