//! The steps in order, on one random stream.

use mansion_base::{Edition, Version};

use super::{
    doors,
    draws::Draws,
    furnishing,
    hallways::{self, LOWER_SNAKES, LOWER_START},
    observer::{Observer, Step},
    packing::{self, Packing},
    smoothing, staircase,
};
use crate::{
    compass::Rotation,
    floor::{Floor, Grid},
    mansion::{Mansion, Rooms, Shell},
    room::{Room, RoomCode},
    seed::LayoutSeed,
};

/// Makes a mansion, telling `observer` of each step.
pub fn generate(seed: LayoutSeed, version: Version, observer: &mut impl Observer) -> Mansion {
    assert_eq!(seed.edition(), version.edition(), "the layout seed is of the other edition");
    match version.edition() {
        Edition::Java => draw(&mut seed.java_stream(version), version, observer),
        Edition::Bedrock => draw(&mut seed.bedrock_stream(), version, observer),
    }
}

/// Draws the grid of floors 1 and 2.
pub(crate) fn lower_grid(random: &mut impl Draws, observer: &mut impl Observer) -> Grid {
    observer.see(Step::Started(LOWER_START.grid));
    let lower = smoothing::smooth(
        LOWER_SNAKES
            .into_iter()
            .fold(LOWER_START, |plot, start| hallways::run_snake(plot, start, random, observer)),
    );
    observer.see(Step::Smoothed(lower));
    lower
}

/// Draws a mansion from `random`, its rotation first.
pub fn draw(random: &mut impl Draws, version: Version, observer: &mut impl Observer) -> Mansion {
    let rotation = Rotation::drawn(random);
    let lower = lower_grid(random, observer);

    let mut packings: [Packing; 3] = Default::default();
    for floor in [Floor::First, Floor::Second] {
        observer.see(Step::PackingStarted(floor));
        packings[floor.index()] = packing::pack(&lower, random, observer);
    }

    let [_, second, third] = &mut packings;
    let count = second.iter().filter(|room| room.shape.suits_staircase()).count();
    let pick = random.below(count as u32) as usize;
    let stairs = second.iter_mut().filter(|room| room.shape.suits_staircase()).nth(pick);
    let upper = stairs.and_then(|stairs| {
        let upper = staircase::upper_grid(lower.built(), *stairs, random, observer)?;
        stairs.shape = stairs.shape.staircase();
        observer.see(Step::PackingStarted(Floor::Third));
        *third = packing::pack(&upper, random, observer);
        Some(upper)
    });
    observer.see(Step::Packed);

    let shell = Shell { rotation, lower, upper: upper.unwrap_or_default() };
    let mut rooms = Rooms::new();
    for (floor, packing) in Floor::ALL.into_iter().zip(packings) {
        for packed in packing {
            let sides = doors::sides_facing(packed.key, shell.grid(floor).hallway);
            let (door_side, template) =
                furnishing::draw(floor, packed.shape, sides, version, random);
            rooms.push(Room {
                floor,
                code: RoomCode::new(packed.shape, template).at(packed.key),
                door_side,
            });
        }
    }
    observer.see(Step::Furnished);
    Mansion { version, shell, rooms }
}
