//! A floor plan as shapes in the world's x and z, with all there is to say of each room.

use std::iter;

use mansion_answer::{Block, FloorPlan, Stop, chest_contents};
use mansion_layout::{Board, CELL_PITCH, Floor, Landmark, Leg, PlacedMansion, Room, Template};
use mansion_loot::{Chest, Stack};
use serde::Serialize;
use tsify::{Tsify, declare};

use crate::words::{Span, spans};

#[declare]
type Point = (i32, i32);

/// From the middle of one wall to that of the opposite one.
#[derive(Serialize, Tsify)]
pub struct Area {
    x: i32,
    z: i32,
    width: i32,
    depth: i32,
}

#[derive(Serialize, Tsify)]
pub struct Plan {
    origin: Point,
    front_door: Point,
    floors: Vec<PlanFloor>,
    /// Every room and every stretch of hallway that is cut off, those worth a visit first.
    places: Vec<PlanPlace>,
}

#[derive(Serialize, Tsify)]
pub struct PlanFloor {
    number: u8,
    /// Where a player stands.
    y: Option<i32>,
    /// The middles of the cells.
    built: Vec<Point>,
    hallway: Vec<Point>,
    cut_off: Vec<Point>,
    hall: Area,
}

#[derive(Serialize, Tsify)]
pub struct PlanPlace {
    name: &'static str,
    floor: u8,
    /// Whether the answer lists it.
    is_stop: bool,
    /// Its number in that list.
    number: Option<usize>,
    room: Option<PlanRoom>,
    summary: Vec<Span>,
    warning: Option<&'static str>,
    directions: Vec<Span>,
    teleport: Option<String>,
    /// The corners of the walk, each stretch with its floor, and those of the dig at its end.
    walk: Vec<(u8, Vec<Point>)>,
    dig: Vec<Point>,
}

#[derive(Serialize, Tsify)]
pub struct PlanRoom {
    #[tsify(type = "'lava' | 'secret' | 'stairs' | 'plain'")]
    kind: &'static str,
    description: &'static str,
    area: Area,
    door: Option<Point>,
    marks: Vec<PlanMark>,
}

#[derive(Serialize, Tsify)]
pub struct PlanMark {
    kind: &'static str,
    name: String,
    at: Point,
    block: Vec<Span>,
    is_spent: bool,
    chest: Option<PlanChest>,
}

#[derive(Serialize, Tsify)]
pub struct PlanChest {
    contents: Vec<Span>,
    slots: Vec<Option<PlanStack>>,
}

#[derive(Serialize, Tsify)]
pub struct PlanStack {
    item: &'static str,
    count: u32,
    name: String,
    is_prize: bool,
}

impl Plan {
    pub fn of(plan: &FloorPlan) -> Self {
        let (placed, guide) = (plan.placed(), plan.guide());
        let others = placed.plan().rooms().iter().filter(|&&room| guide.number_of(room).is_none());
        let others = others.map(|&room| (plan.stop_at(room), false));
        let stops = guide.stops().iter().map(|stop| (stop.clone(), true));
        let mark = |landmark: Landmark| PlanMark {
            kind: landmark.kind.id(),
            name: landmark.kind.name(),
            at: point(landmark.block),
            block: spans(&landmark.block.into()),
            is_spent: guide.is_spent(&landmark),
            chest: plan.loot().chest_at(landmark.block).map(PlanChest::from),
        };
        let room = |room: Room| PlanRoom {
            kind: kind(room.template()),
            description: room.template().description(),
            area: area(placed, room.floor(), room.cells()),
            door: room.door().map(|door| {
                let middle = point(placed.cell_middle(room.floor(), door.cell));
                moved(middle, placed.facing(door.side).step(), CELL_PITCH / 2)
            }),
            marks: placed.landmarks(room).map(mark).collect(),
        };
        let place = |(stop, is_stop): (Stop, bool)| PlanPlace {
            name: stop.name,
            floor: stop.floor.number(),
            is_stop,
            number: stop.room.and_then(|room| guide.number_of(room)),
            room: stop.room.map(room),
            summary: spans(&stop.summary()),
            warning: stop.warning,
            directions: spans(&stop.directions),
            teleport: stop.teleport(placed),
            walk: (stop.route.stretches.iter())
                .map(|stretch| (stretch.floor.number(), corners(stretch.start, &stretch.legs)))
                .collect(),
            dig: stop.dig.map(|dig| corners(dig.start, &dig.legs)).unwrap_or_default(),
        };
        Self {
            origin: point(placed.origin()),
            front_door: point(placed.front_door()),
            floors: placed.plan().floors().iter().map(|&it| PlanFloor::of(placed, it)).collect(),
            places: stops.chain(others).map(place).collect(),
        }
    }
}

impl PlanFloor {
    fn of(placed: PlacedMansion<'_>, floor: Floor) -> Self {
        let (grid, open) = (placed.plan().grid(floor), placed.plan().open_hallway(floor));
        Self {
            number: floor.number(),
            y: grid.hall.first().and_then(|cell| placed.cell_middle(floor, cell).y),
            built: middles(placed, floor, grid.built()),
            hallway: middles(placed, floor, open),
            cut_off: middles(placed, floor, grid.hallway - open),
            hall: area(placed, floor, grid.hall),
        }
    }
}

impl From<&Chest> for PlanChest {
    fn from(chest: &Chest) -> Self {
        let stack = |stack: Stack| PlanStack {
            item: stack.item.id(),
            count: stack.count,
            name: stack.to_string(),
            is_prize: stack.is_prize(),
        };
        let slots = chest.slots().into_iter().map(|slot| slot.map(stack));
        Self { contents: spans(&chest_contents(chest)), slots: slots.collect() }
    }
}

fn kind(template: Template) -> &'static str {
    match template {
        Template::LAVA => "lava",
        _ if template.is_secret() => "secret",
        _ if template.is_staircase() => "stairs",
        _ => "plain",
    }
}

fn point(block: Block) -> Point {
    (block.x, block.z)
}

fn moved((x, z): Point, (east, south): Point, blocks: i32) -> Point {
    (x + east * blocks, z + south * blocks)
}

fn corners(start: Block, legs: &[Leg]) -> Vec<Point> {
    let turns = legs.iter().scan(point(start), |at, leg| {
        *at = moved(*at, leg.facing.step(), leg.blocks as i32);
        Some(*at)
    });
    iter::once(point(start)).chain(turns).collect()
}

fn middles(placed: PlacedMansion<'_>, floor: Floor, cells: Board) -> Vec<Point> {
    cells.cells().map(|cell| point(placed.cell_middle(floor, cell))).collect()
}

/// `cells` are a rectangle, so its least and greatest middles are opposite corners.
fn area(placed: PlacedMansion<'_>, floor: Floor, cells: Board) -> Area {
    let middles = middles(placed, floor, cells);
    let [first, last] =
        [middles.iter().min(), middles.iter().max()].map(|it| it.copied().unwrap_or_default());
    let (x, z) = moved(first, (-1, -1), CELL_PITCH / 2);
    Area { x, z, width: last.0 - first.0 + CELL_PITCH, depth: last.1 - first.1 + CELL_PITCH }
}
