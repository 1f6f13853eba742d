//! The steps in order, on one random stream.

use mansion_base::Version;

use super::{
    doors, furnishing,
    hallways::{self, LOWER_SNAKES, LOWER_START},
    observer::{Event, Observer},
    packing::{self, Packing},
    smoothing, staircase,
};
use crate::{
    compass::Heading,
    floor::Floor,
    mansion::{Mansion, Rooms, Shell},
    room::{Room, RoomCode},
    seed::LayoutSeed,
};

/// Makes a mansion, telling `observer` of each step.
pub fn generate(seed: LayoutSeed, version: Version, observer: &mut impl Observer) -> Mansion {
    let (rotation, mut random) = seed.start(version);
    let random = &mut random;

    observer.see(Event::Started(LOWER_START.grid));
    let lower = smoothing::smooth(
        LOWER_SNAKES
            .into_iter()
            .fold(LOWER_START, |plot, start| hallways::run_snake(plot, start, random, observer)),
    );
    observer.see(Event::Smoothed(lower));

    let mut packings: [Packing; 3] = Default::default();
    for floor in [Floor::First, Floor::Second] {
        observer.see(Event::PackingStarted(floor));
        packings[floor.index()] = packing::pack(&lower, random, observer);
    }

    let [_, second, third] = &mut packings;
    let count = second.iter().filter(|room| room.form.suits_staircase()).count();
    let pick = random.below(count as u32) as usize;
    let stairs = second.iter_mut().filter(|room| room.form.suits_staircase()).nth(pick);
    let upper = stairs.and_then(|stairs| {
        let upper = staircase::upper_grid(lower.built(), *stairs, random, observer)?;
        stairs.form = stairs.form.staircase();
        observer.see(Event::PackingStarted(Floor::Third));
        *third = packing::pack(&upper, random, observer);
        Some(upper)
    });
    observer.see(Event::Packed(*random));

    let secret_rooms = packings.iter().flatten().filter(|room| room.form.is_secret()).count() as u8;
    let shell = Shell { rotation, lower, upper: upper.unwrap_or_default(), secret_rooms };
    let mut rooms = Rooms::new();
    for (floor, packing) in Floor::ALL.into_iter().zip(packings) {
        for packed in packing {
            let door_side = if packed.form.is_secret() {
                Heading::North
            } else {
                let sides = doors::sides_facing(packed.key, shell.grid(floor).hallway);
                sides[random.below(sides.len() as u32) as usize]
            };
            let pool = furnishing::pool(floor, packed.form, door_side);
            let template =
                furnishing::draw_template(pool, floor, version, &mut |bound| random.below(bound));
            rooms.push(Room {
                floor,
                code: RoomCode::new(packed.form, template).at(packed.key),
                door_side,
            });
        }
    }
    observer.see(Event::Furnished(*random));
    Mansion { version, shell, rooms }
}
