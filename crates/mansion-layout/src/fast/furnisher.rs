//! Door sides and templates by look-up.

use std::array;

use mansion_base::Version;
use rustc_hash::FxHashMap;

use super::{
    draws::{Digest, Draws},
    seats::Seat,
};
use crate::{
    board::Cell,
    compass::Heading,
    floor::Floor,
    footprint::Form,
    room::{Room, RoomCode},
    stages::furnishing,
};

/// A room's form and door side, as the place where its row of designs starts.
#[derive(Clone, Copy)]
struct Opening(u16);

impl Opening {
    fn new(form: Form, side: Heading) -> Self {
        Self(u16::from(4 * form.0 + side as u8) * DIGESTS as u16)
    }

    #[inline(always)]
    fn side(self) -> Heading {
        Heading::ALL[usize::from(self.0) / DIGESTS % 4]
    }
}

const DIGESTS: usize = 256;

/// A value for each digest, in rows that may start at any 16-bit place.
type Rows<T> = [T; (1 << 16) + DIGESTS];

fn filled<T: Copy>(value: T) -> Box<Rows<T>> {
    vec![value; (1 << 16) + DIGESTS].try_into().ok().expect("the length is right")
}

fn fill_row<T>(rows: &mut Rows<T>, start: usize, value: impl Fn(usize) -> T) {
    rows[start..][..DIGESTS]
        .iter_mut()
        .enumerate()
        .for_each(|(digest, slot)| *slot = value(digest));
}

/// The furnishing rules of one version, tabulated.
pub(super) struct Furnisher {
    /// By seat, for the room's first draw.
    openings: Box<Rows<Opening>>,
    /// For floor 1 and for the others: by opening, for the room's last draw.
    designs: [Box<Rows<RoomCode>>; 2],
    /// By seat: how many draws the room makes.
    draws: [usize; 256],
}

impl Furnisher {
    /// No room makes more draws.
    pub(super) const DRAWS_PER_ROOM: usize = 2;

    pub(super) fn new(version: Version) -> Self {
        let designs = [filled(RoomCode(0)), filled(RoomCode(0))];
        let mut furnisher = Self { openings: filled(Opening(0)), designs, draws: [0; 256] };
        let mut by_pool = FxHashMap::default();
        for seat in (0..=u8::MAX).map(Seat) {
            let Some(form) = seat.form() else { continue };
            let faces_hallway = |&side: &Heading| seat.sides() >> side as u8 & 1 == 1;
            let mut sides: Vec<_> = Heading::ALL.into_iter().filter(faces_hallway).collect();
            sides.extend(form.is_secret().then_some(Heading::North));
            fill_row(&mut furnisher.openings, usize::from(seat.0) * DIGESTS, |digest| {
                Opening::new(form, sides[Digest(digest as u8).below(sides.len() as u32) as usize])
            });
            for (designs, floor) in furnisher.designs.iter_mut().zip(Floor::ALL) {
                for &side in &sides {
                    let pool = furnishing::pool(floor, form, side);
                    let (draws, row) = by_pool.entry(pool).or_insert_with(|| {
                        let mut draws = 0;
                        let row: [_; DIGESTS] = array::from_fn(|digest| {
                            draws = 0;
                            furnishing::draw_template(pool, floor, version, &mut |bound| {
                                draws += 1;
                                Digest(digest as u8).below(bound)
                            })
                        });
                        (draws, row)
                    });
                    let start = Opening::new(form, side).0.into();
                    fill_row(designs, start, |digest| RoomCode::new(form, row[digest]));
                    furnisher.draws[usize::from(seat.0)] = *draws + usize::from(!form.is_secret());
                }
            }
        }
        furnisher
    }

    /// Furnishes the rooms of `floor` with the digests after `last_used`, and moves that on.
    #[inline(always)]
    pub(super) fn furnish<'a>(
        &'a self,
        floor: Floor,
        seats: impl Iterator<Item = (Cell, Seat)> + 'a,
        digests: &'a Draws,
        last_used: &'a mut usize,
    ) -> impl Iterator<Item = Room> + 'a {
        let (openings, designs) =
            (&*self.openings, &*self.designs[usize::from(floor != Floor::First)]);
        seats.map(
            #[inline(always)]
            move |(key, Seat(seat))| {
                let digest = |place: usize| usize::from(digests.get(place));
                let opening = openings[usize::from(seat) * DIGESTS + digest(*last_used + 1)];
                *last_used = (*last_used + self.draws[usize::from(seat)]) % 256;
                let design = designs[usize::from(opening.0) + digest(*last_used)];
                Room { floor, code: design.at(key), door_side: opening.side() }
            },
        )
    }
}
