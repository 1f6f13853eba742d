//! Door sides and templates by look-up.
//!
//! A room draws its door's side and then its template, and may skip either draw. Both tables here
//! are made of rows with an entry for each value of a [`DrawByte`]. The room's byte picks a row of
//! the first table, and its first draw an entry, which names a row of the second. There its last
//! draw finds the template. A row for a draw that is skipped holds one value throughout, so every
//! room takes the same two look-ups, with no branch.

use std::{array, sync::OnceLock};

use mansion_base::{Edition, Version};
use rustc_hash::FxHashMap;

use super::draws::Draws;
use crate::{
    board::Cell,
    catalogue::Template,
    compass::Heading,
    fast::{remainder::DrawByte, room_byte::RoomByte},
    floor::Floor,
    footprint::RoomShape,
    room::{Room, RoomCode},
    stages::{doors, furnishing},
};

/// A room's shape and door side, as the place where its row of templates starts.
#[derive(Clone, Copy)]
struct TemplateRow(u16);

impl TemplateRow {
    fn new(shape: RoomShape, side: Heading) -> Self {
        Self(u16::from(4 * shape.0 + side as u8) * ROW as u16)
    }

    #[inline(always)]
    fn side(self) -> Heading {
        Heading::ALL[usize::from(self.0) / ROW % 4]
    }
}

/// A row has an entry for each value of a [`DrawByte`].
const ROW: usize = 256;

// Pools change size only in the versions that bring a template, so those are all that need
// checking.
const _: () = {
    let mut pair = 0;
    while pair < Template::COUNT * Template::COUNT {
        let pool = Template((pair / Template::COUNT) as u8).pool();
        let version = Template((pair % Template::COUNT) as u8).since(Edition::Java);
        assert!(DrawByte::serves(pool.len(version)), "a draw's byte can't pick from this pool");
        pair += 1;
    }
};

/// A value for each draw, in rows that may start at any 16-bit place.
type Rows<T> = [T; (1 << 16) + ROW];

fn filled<T: Copy>(value: T) -> Box<Rows<T>> {
    vec![value; (1 << 16) + ROW].try_into().ok().expect("the length is right")
}

fn fill_row<T>(rows: &mut Rows<T>, start: usize, value: impl Fn(usize) -> T) {
    rows[start..][..ROW].iter_mut().enumerate().for_each(|(draw, slot)| *slot = value(draw));
}

/// The furnishing rules of one version, tabulated.
pub(super) struct Furnisher {
    /// By room byte, for the room's first draw.
    template_rows: Box<Rows<TemplateRow>>,
    /// For floor 1 and for the others: by template row, for the room's last draw.
    templates: [Box<Rows<RoomCode>>; 2],
    /// By room byte: how many draws the room makes.
    draws: [usize; 256],
}

impl Furnisher {
    /// No room makes more draws.
    pub(super) const DRAWS_PER_ROOM: usize = 2;

    /// That of `version`. Pools have only ever grown, so versions with as many templates share one.
    pub(super) fn of(version: Version) -> &'static Self {
        static SHARED: [OnceLock<Box<Furnisher>>; Template::COUNT + 1] =
            [const { OnceLock::new() }; _];
        let templates = Template::all().filter(|template| template.is_in(version)).count();
        SHARED[templates].get_or_init(|| Box::new(Self::new(version)))
    }

    fn new(version: Version) -> Self {
        let templates = [filled(RoomCode(0)), filled(RoomCode(0))];
        let mut furnisher =
            Self { template_rows: filled(TemplateRow(0)), templates, draws: [0; 256] };
        let mut by_pool = FxHashMap::default();
        for byte in (0..=u8::MAX).map(RoomByte) {
            let Some(shape) = byte.shape() else { continue };
            let sides = doors::possible_sides(byte.facing_hallway());
            fill_row(&mut furnisher.template_rows, usize::from(byte.0) * ROW, |draw| {
                TemplateRow::new(
                    shape,
                    sides[DrawByte(draw as u8).below(sides.len() as u32) as usize],
                )
            });
            for (templates, floor) in furnisher.templates.iter_mut().zip(Floor::ALL) {
                for &side in &sides {
                    let pool = furnishing::pool(floor, shape, side);
                    let (draws, row) = by_pool.entry(pool).or_insert_with(|| {
                        let mut draws = 0;
                        let row: [_; ROW] = array::from_fn(|draw| {
                            draws = 0;
                            furnishing::draw_template(pool, floor, version, &mut |bound| {
                                draws += 1;
                                DrawByte(draw as u8).below(bound)
                            })
                        });
                        (draws, row)
                    });
                    let start = TemplateRow::new(shape, side).0.into();
                    fill_row(templates, start, |draw| RoomCode::new(shape, row[draw]));
                    furnisher.draws[usize::from(byte.0)] = *draws + usize::from(!shape.is_secret());
                }
            }
        }
        furnisher
    }

    /// Furnishes the rooms of `floor` with the draws after `last_used`, and moves that on.
    #[inline(always)]
    pub(super) fn furnish<'a>(
        &'a self,
        floor: Floor,
        rooms: impl Iterator<Item = (Cell, RoomByte)> + 'a,
        draws: &'a Draws,
        last_used: &'a mut usize,
    ) -> impl Iterator<Item = Room> + 'a {
        let (template_rows, templates) =
            (&*self.template_rows, &*self.templates[usize::from(floor != Floor::First)]);
        rooms.map(
            #[inline(always)]
            move |(key, RoomByte(byte))| {
                let draw = |place: usize| usize::from(draws.get(place));
                let template_row = template_rows[usize::from(byte) * ROW + draw(*last_used + 1)];
                *last_used = (*last_used + self.draws[usize::from(byte)]) % 256;
                let code = templates[usize::from(template_row.0) + draw(*last_used)];
                Room { floor, code: code.at(key), door_side: template_row.side() }
            },
        )
    }
}
