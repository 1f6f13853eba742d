//! Step 6: each room draws its template.

use arrayvec::ArrayVec;
use mansion_base::Version;

use super::{doors, draws::Draws};
use crate::{
    catalogue::{Pool, Size, Template},
    compass::Heading,
    floor::Floor,
    footprint::RoomShape,
};

/// The pool that furnishes a room. `door_side` is ignored for a secret room.
pub fn pool(floor: Floor, shape: RoomShape, door_side: Heading) -> Pool {
    let by_floor = |ground, upper| if floor == Floor::First { ground } else { upper };
    let end_door = shape.goes_on(door_side.reverse());
    match (shape.extent().size(), shape.is_secret()) {
        (Size::OneByOne, false) => by_floor(Pool::GroundSmall, Pool::UpperSmall),
        (Size::OneByTwo, false) => match (shape.is_staircase(), end_door) {
            (false, false) => by_floor(Pool::GroundSideDoor, Pool::UpperSideDoor),
            (false, true) => by_floor(Pool::GroundEndDoor, Pool::UpperEndDoor),
            (true, false) => Pool::CurvedStairs,
            (true, true) => Pool::StraightStairs,
        },
        (Size::TwoByTwo, false) => by_floor(Pool::GroundLarge, Pool::UpperLarge),
        (Size::OneByOne, true) => Pool::SecretSmall,
        (Size::OneByTwo, true) => by_floor(Pool::GroundSecretMedium, Pool::UpperSecretMedium),
        (Size::TwoByTwo, true) => Pool::SecretLarge,
    }
}

/// Draws a room's door side, among those of its key cell that are `facing_hallway`, and then its
/// template.
#[inline]
pub(crate) fn draw(
    floor: Floor,
    shape: RoomShape,
    facing_hallway: ArrayVec<Heading, 4>,
    version: Version,
    random: &mut impl Draws,
) -> (Heading, Template) {
    let sides = doors::possible_sides(facing_hallway);
    let pick = if shape.is_secret() { 0 } else { random.below(sides.len() as u32) };
    let side = sides[pick as usize];
    (
        side,
        draw_template(pool(floor, shape, side), floor, version, &mut |bound| random.below(bound)),
    )
}

/// Draws a template from `pool`, with `below` giving the draws.
pub(crate) fn draw_template(
    pool: Pool,
    floor: Floor,
    version: Version,
    below: &mut impl FnMut(u32) -> u32,
) -> Template {
    if pool == Pool::SecretSmall {
        // The game first draws an ordinary room, and throws it away.
        let ordinary = if floor == Floor::First { Pool::GroundSmall } else { Pool::UpperSmall };
        draw_template(ordinary, floor, version, below);
    }
    let mut templates = pool.templates(version);
    let pick = match pool {
        Pool::CurvedStairs | Pool::StraightStairs | Pool::SecretLarge => 0,
        _ => below(templates.len() as u32),
    };
    templates.nth(pick as usize).expect("a draw lies below its bound")
}
