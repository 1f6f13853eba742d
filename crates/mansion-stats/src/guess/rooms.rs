//! Sums over the rooms of one floor, or of a piece of one, that fit its marks.

use std::{borrow::Cow, sync::LazyLock};

use mansion_layout::{
    Board, Floor, Template, Version,
    internals::{PackedRoom, Pool},
};
use smallvec::SmallVec;

use super::{
    Prize,
    layouts::Piece,
    marks::{Evidence, Look},
    weights::{Lanes, Rivals, Staircases},
};
use crate::exact::{Doorway, FirstClaims, Packings, Walks, Weight};

/// By pool, the chance that a room holds each prize. That is the same in every version.
static PRIZES: LazyLock<[[f64; Prize::COUNT]; Pool::COUNT]> = LazyLock::new(|| {
    let mut prizes = [[0.0; Prize::COUNT]; Pool::COUNT];
    for template in Template::all() {
        let share = 1.0 / template.pool().templates(Version::NEWEST).count() as f64;
        for prize in Prize::ALL.into_iter().filter(|prize| prize.is_in(template)) {
            prizes[template.pool() as usize][prize as usize] += share;
        }
    }
    prizes
});

/// One way that a footprint can turn out.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub(super) room: PackedRoom,
    pub(super) look: Look,
    /// Given the footprint.
    pub(super) chance: f64,
    /// The pool that it would have on floor 1. The other floors' hold the same prizes.
    pool: Pool,
}

/// All the ways for one footprint.
pub(super) type Cases = SmallVec<[Case; 4]>;

impl Case {
    fn new(way: Doorway, open: Board) -> Self {
        let (room, pool) = (way.room, way.pool(Floor::First));
        let look = match room.shape.is_secret() {
            true if pool == Template::LAVA.pool() => Look::Lava,
            true => Look::Secret,
            false if open.meets(room.key.board().shifted(way.side)) => Look::Room,
            false => Look::Blank,
        };
        Self { room, look, chance: way.chance, pool }
    }

    pub(super) fn cells(&self) -> Board {
        self.room.footprint().cells()
    }

    fn weight(&self) -> Lanes {
        Lanes::holding(PRIZES[self.pool as usize]) * self.chance
    }
}

/// What the packings that have one footprint add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct RoomSum {
    pub(super) cells: Board,
    /// The sum over those in which it looks like a room.
    pub(super) entered: Lanes,
    /// The chance of what was seen, together with each prize in this room.
    pub(super) prizes: [f64; Prize::COUNT],
}

/// What the packings of some cells add up to.
pub(super) struct PackingSum {
    pub(super) weight: Lanes,
    pub(super) rooms: Vec<RoomSum>,
}

/// The packings of a piece.
pub(super) struct Rooms {
    pub(super) cells: Board,
    pub(super) packings: Packings,
    /// By footprint.
    pub(super) cases: Vec<Cases>,
}

/// Those packings of a piece that fit a floor's marks.
pub(super) struct FittingRooms<'a> {
    packings: Cow<'a, Packings>,
    /// By footprint. Cases that don't fit are left out.
    cases: Vec<Cow<'a, [Case]>>,
}

impl Rooms {
    pub(super) fn of(piece: Piece, first: &mut FirstClaims) -> Self {
        let packings = Packings::of(piece.cells, first);
        let cases = |&footprint| {
            let ways = Doorway::all(footprint, piece.hallway).into_iter();
            ways.map(|way| Case::new(way, piece.open)).collect()
        };
        let cases = packings.footprints.iter().map(cases).collect();
        Self { cells: piece.cells, packings, cases }
    }

    /// With `walks` they are Bedrock Edition's, and the piece must be a whole floor.
    pub(super) fn fitting(&self, evidence: &Evidence, walks: Option<Walks>) -> FittingRooms<'_> {
        let fits = |case: &Case| evidence.against(case.look, case.cells()).is_empty();
        let cases: Vec<Cow<[Case]>> = (self.cases.iter())
            .map(|cases| match cases.iter().all(fits) {
                true => cases[..].into(),
                false => cases.iter().copied().filter(fits).collect(),
            })
            .collect();
        let packings = walks.map_or(Cow::Borrowed(&self.packings), |walks| {
            let fits: Vec<f64> = cases.iter().map(|cases| weight(cases).all()).collect();
            Cow::Owned(self.packings.shuffled_by_sattolo(self.cells, &fits, walks))
        });
        FittingRooms { packings, cases }
    }
}

impl FittingRooms<'_> {
    pub(super) fn sum(&self) -> PackingSum {
        let rooms: Vec<Lanes> = self.cases.iter().map(|cases| weight(cases)).collect();
        let sums = self.packings.sum(&rooms, ());
        let around = sums.around_each_footprint();
        PackingSum { weight: sums.whole(), rooms: self.room_sums(|room, _| around[room]) }
    }

    /// Each room that can be picked as the staircase, with the sum over the packings and picks
    /// in which it is.
    pub(super) fn staircases(&self) -> Vec<(PackedRoom, Lanes)> {
        let rooms: Vec<Rivals> = self.cases.iter().map(|cases| unpicked(cases)).collect();
        let around = self.packings.sum(&rooms, ()).around_each_footprint();
        let mut picks = Vec::new();
        for (cases, others) in self.cases.iter().zip(around).filter(|(cases, _)| suits(cases)) {
            let others = others.integral();
            picks.extend(cases.iter().map(|case| (case.room, others * case.weight())));
        }
        picks.retain(|(_, sum)| sum.all() != 0.0);
        picks
    }

    /// The sum over floor 2, where `above` gives the chance of what was seen on floor 3 for each
    /// staircase.
    pub(super) fn sum_under(&self, above: impl Fn(PackedRoom) -> f64) -> PackingSum {
        let room = |cases: &Cow<[Case]>| {
            let mut picked = Lanes::default();
            cases.iter().for_each(|case| picked += case.weight() * above(case.room));
            Staircases { none: unpicked(cases), one: Rivals::room(picked, false) }
        };
        let rooms: Vec<Staircases> = self.cases.iter().map(room).collect();
        let sums = self.packings.sum(&rooms, ());
        let around = sums.around_each_footprint();
        // The staircase is one of the other rooms, or else this one.
        let around = |room: usize, case: &Case| {
            let as_rival = Rivals::room(Lanes::one(), case.room.shape.suits_staircase());
            let mut others = around[room].one.times(&as_rival, ()).integral();
            others += around[room].none.integral() * above(case.room);
            others
        };
        PackingSum { weight: sums.whole().one.integral(), rooms: self.room_sums(around) }
    }

    /// `around` gives the sum over all the other rooms, for a footprint's number and case.
    fn room_sums(&self, around: impl Fn(usize, &Case) -> Lanes) -> Vec<RoomSum> {
        let room_sum = |(number, cases): (usize, &Cow<[Case]>)| {
            let mut sum = RoomSum { cells: cases.first()?.cells(), ..RoomSum::default() };
            for case in cases.iter() {
                let with_case = around(number, case) * case.weight();
                if case.look == Look::Room {
                    sum.entered += with_case;
                }
                for (total, share) in sum.prizes.iter_mut().zip(PRIZES[case.pool as usize]) {
                    *total += with_case.all() * share;
                }
            }
            Some(sum)
        };
        self.cases.iter().enumerate().filter_map(room_sum).collect()
    }
}

fn weight(cases: &[Case]) -> Lanes {
    let mut weight = Lanes::default();
    cases.iter().for_each(|case| weight += case.weight());
    weight
}

fn suits(cases: &[Case]) -> bool {
    cases.iter().any(|case| case.room.shape.suits_staircase())
}

fn unpicked(cases: &[Case]) -> Rivals {
    Rivals::room(weight(cases), suits(cases))
}
