//! Door sides and templates by look-up.

use std::array;

use rustc_hash::FxHashMap;

use super::draws::Digest;
use crate::{
    catalogue::Template,
    compass::Heading,
    floor::Floor,
    footprint::{Form, PackedRoom},
    room::Room,
    stages::furnishing,
    version::Version,
};

/// A value for each digest.
type ByDigest<T> = [T; 256];

/// The furnishing rules of one version, tabulated.
pub(super) struct Furnisher {
    /// By the sides that face hallway.
    door_sides: [ByDigest<Heading>; 16],
    /// By floor, form and door side, for the room's last draw.
    templates: Box<[[[ByDigest<Template>; 4]; Form::LIMIT]; 3]>,
    /// By form: how many draws the room makes, its door side included.
    draws: [u8; Form::LIMIT],
}

impl Furnisher {
    /// No room makes more draws.
    pub(super) const DRAWS_PER_ROOM: usize = 2;

    pub(super) fn new(version: Version) -> Self {
        let door_sides = array::from_fn(|sides| {
            let open: Vec<_> =
                Heading::ALL.into_iter().filter(|&h| sides >> h as u8 & 1 == 1).collect();
            array::from_fn(|digest| match open.len() as u32 {
                0 => Heading::North,
                count => open[Digest(digest as u8).below(count) as usize],
            })
        });

        let blank = vec![[[[Template::LAVA; 256]; 4]; Form::LIMIT]; 3];
        let mut templates: Box<[_; 3]> = blank.try_into().expect("three floors");
        let mut draws = [0; Form::LIMIT];
        let mut by_pool = FxHashMap::default();
        for (floor, form) in Floor::ALL.into_iter().flat_map(|f| Form::all().map(move |r| (f, r))) {
            for side in Heading::ALL {
                let pool = furnishing::pool(floor, form, side);
                let draw = |below: &mut dyn FnMut(u32) -> u32| {
                    furnishing::draw_template(pool, floor, version, &mut |bound| below(bound))
                };
                let (count, row) = *by_pool.entry(pool).or_insert_with(|| {
                    let mut count = 0;
                    draw(&mut |_| {
                        count += 1;
                        0
                    });
                    (count, array::from_fn(|digest| draw(&mut |n| Digest(digest as u8).below(n))))
                });
                templates[floor.index()][form.index()][side as usize] = row;
                draws[form.index()] = count + u8::from(!form.is_secret());
            }
        }
        Self { door_sides, templates, draws }
    }

    /// Furnishes a room with the digests from `next` on, and moves `next` past them.
    #[inline(always)]
    pub(super) fn furnish(
        &self,
        floor: Floor,
        packed: PackedRoom,
        hallway_sides: u8,
        digests: &[u32; 256],
        next: &mut u8,
    ) -> Room {
        let digest = |place: u8| usize::from(digests[usize::from(place)] as u8);
        let form = packed.form.index() % Form::LIMIT;
        let door_side = self.door_sides[usize::from(hallway_sides) % 16][digest(*next)];
        *next = next.wrapping_add(self.draws[form]);
        let templates = &self.templates[floor.index()][form][door_side as usize];
        Room { floor, packed, door_side, template: templates[digest(next.wrapping_sub(1))] }
    }
}
