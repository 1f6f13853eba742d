//! A mansion's profile as JSON.

use mansion_layout::{Access, CutOff, Dig, Floor, Hazard, Leg, PlacedMansion, Room, Route};
use mansion_world::Uncertainty;
use serde::Serialize;

use super::{FloorPlan, Profile, Profiler, summary::Summary};
use crate::{
    input::position::in_nether,
    loot::ChestFields,
    machine::{Xyz, Xz},
    mansions::{Mansions, SiteFields, SourceFields},
    releases::{HoldsFor, Timeline},
    wording::direction,
};

#[derive(Serialize)]
pub struct ProfileFields {
    #[serde(flatten)]
    site: SiteFields,
    #[serde(flatten)]
    source: SourceFields,
    direction: Option<&'static str>,
    note: Option<String>,
    uncertainty: Option<&'static str>,
    holds_for: Option<HoldsFor>,
    #[serde(flatten)]
    interior: Option<InteriorFields>,
}

#[derive(Serialize)]
struct InteriorFields {
    rotation: &'static str,
    front_door: &'static str,
    door: Xyz,
    nether: Xz,
    floors: usize,
    summary: Summary,
    secret_rooms: Vec<SecretRoomFields>,
    landmarks: Vec<LandmarkFields>,
    cut_off: Vec<CutOffFields>,
}

#[derive(Serialize)]
struct SecretRoomFields {
    template: &'static str,
    name: &'static str,
    floor: u8,
    #[serde(flatten)]
    middle: Xyz,
    warning: Option<&'static str>,
    #[serde(flatten)]
    way: WayFields,
}

#[derive(Serialize)]
struct LandmarkFields {
    template: &'static str,
    kind: &'static str,
    floor: u8,
    #[serde(flatten)]
    block: Xyz,
    state: Option<&'static str>,
    #[serde(flatten)]
    chest: Option<ChestFields>,
    #[serde(flatten)]
    cell: Option<AllayFields>,
}

#[derive(Serialize)]
struct AllayFields {
    allays: u32,
    certain: bool,
}

#[derive(Serialize)]
struct CutOffFields {
    floor: u8,
    rooms: Vec<&'static str>,
    hides_floor_3: bool,
    #[serde(flatten)]
    way: WayFields,
}

/// The walk from the front door, and the dig at its end.
#[derive(Serialize)]
struct WayFields {
    route: Vec<StretchFields>,
    dig: DigFields,
}

#[derive(Serialize)]
struct StretchFields {
    access: &'static str,
    floor: u8,
    #[serde(flatten)]
    start: Xyz,
    legs: Vec<LegFields>,
}

#[derive(Serialize)]
pub struct DigFields {
    #[serde(flatten)]
    start: Xyz,
    legs: Vec<LegFields>,
    through: Vec<&'static str>,
    walls: Vec<u32>,
}

#[derive(Serialize)]
struct LegFields {
    facing: &'static str,
    blocks: u32,
}

impl Profiler {
    pub fn fields(&self, mansions: &Mansions<'_>, profile: &Profile) -> ProfileFields {
        let (found, interior) = (profile.found, profile.interior.as_ref());
        let no_plan = interior.err().map(crate::wording::sentence);
        let doubt = found.doubt(mansions.world.settings()).map(|doubt| doubt.to_string());
        let holds_for =
            |timeline: &Timeline| timeline.holds_for(&found.site, interior.ok()?.placed().plan());
        ProfileFields {
            site: found.site_fields(),
            source: found.source_fields(),
            direction: direction(mansions.preamble.start().column, found.site.origin),
            note: no_plan.or(doubt),
            uncertainty: found.site.uncertainty.map(Uncertainty::id),
            holds_for: self.timeline(mansions, found).and_then(holds_for),
            interior: interior.ok().map(FloorPlan::fields),
        }
    }
}

impl FloorPlan {
    fn fields(&self) -> InteriorFields {
        let placed = self.placed();
        let (plan, door) = (placed.plan(), placed.front_door());
        let mut landmarks = Vec::new();
        for &room in plan.rooms() {
            landmarks.extend(placed.landmarks(room).map(|landmark| {
                LandmarkFields {
                    template: room.template().id(),
                    kind: landmark.kind.id(),
                    floor: room.floor().number(),
                    block: landmark.block.into(),
                    state: self.state(&landmark).map(|state| state.id()),
                    chest: self.loot().chest_at(landmark.block).map(Into::into),
                    cell: self
                        .allay_cell(&landmark)
                        .map(|cell| AllayFields { allays: cell.allays, certain: cell.certain }),
                }
            }));
        }
        InteriorFields {
            rotation: plan.rotation().id(),
            front_door: placed.front().name(),
            door: door.into(),
            nether: in_nether(door.column()).into(),
            floors: plan.floors().len(),
            summary: self.summary(),
            secret_rooms: plan.secret_rooms().map(|room| secret_room(placed, room)).collect(),
            landmarks,
            cut_off: placed.cut_offs().into_iter().map(|part| cut_off(placed, part)).collect(),
        }
    }
}

fn secret_room(placed: PlacedMansion<'_>, room: Room) -> SecretRoomFields {
    SecretRoomFields {
        template: room.template().id(),
        name: room.template().name(),
        floor: room.floor().number(),
        middle: placed.room_middle(room).into(),
        warning: Hazard::of(room.template()).map(Hazard::warning),
        way: way(placed, room.floor(), placed.dig(room)),
    }
}

fn cut_off(placed: PlacedMansion<'_>, cut_off: CutOff) -> CutOffFields {
    CutOffFields {
        floor: cut_off.floor.number(),
        rooms: templates(&cut_off.rooms),
        hides_floor_3: cut_off.hides_staircase(),
        way: way(placed, cut_off.floor, cut_off.dig),
    }
}

fn way(placed: PlacedMansion<'_>, floor: Floor, dig: Dig) -> WayFields {
    let route = stretches(&placed.route(floor, dig.cells[0]));
    WayFields { route, dig: dig.into() }
}

impl From<Dig> for DigFields {
    fn from(dig: Dig) -> Self {
        let (start, through) = (dig.start.into(), templates(&dig.through));
        Self { start, legs: legs(&dig.legs), through, walls: dig.walls }
    }
}

fn stretches(route: &Route) -> Vec<StretchFields> {
    let stretches = route.stretches.iter().map(|stretch| StretchFields {
        access: match stretch.access {
            Access::FrontDoor => "front_door",
            Access::HallStairs { left: true } => "left_stairs",
            Access::HallStairs { left: false } => "right_stairs",
            Access::Dig(_) => "dig",
            Access::Staircase(_) => "staircase",
        },
        floor: stretch.floor.number(),
        start: stretch.start.into(),
        legs: legs(&stretch.legs),
    });
    stretches.collect()
}

fn legs(legs: &[Leg]) -> Vec<LegFields> {
    legs.iter().map(|leg| LegFields { facing: leg.facing.name(), blocks: leg.blocks }).collect()
}

fn templates(rooms: &[Room]) -> Vec<&'static str> {
    rooms.iter().map(|room| room.template().id()).collect()
}
