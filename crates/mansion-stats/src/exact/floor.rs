//! Sums over the rooms of one floor, or of one connected part of it.

use mansion_layout::{Board, Floor, internals::Pool};

use super::{
    counts::Counts,
    packings::Packings,
    question::{Doorway, Question},
};

/// Gauss-Legendre points and weights on -1 to 1 (Abramowitz and Stegun, table 25.4); each stands
/// for its negative too. The twelve integrate polynomials up to degree 23 exactly, and a floor has
/// no space for 25 rooms of two cells.
const GAUSS: [(f64, f64); POINTS / 2] = [
    (0.125233408511469, 0.249147045813403),
    (0.367831498998180, 0.233492536538355),
    (0.587317954286617, 0.203167426723066),
    (0.769902674194305, 0.160078328543346),
    (0.904117256370475, 0.106939325995318),
    (0.981560634246719, 0.047175336386512),
];
const POINTS: usize = 12;

/// That a room from `pool` covers exactly `cells`.
pub(super) struct Placement {
    pub(super) pool: Pool,
    pub(super) cells: Board,
    pub(super) chance: f64,
}

/// Room cells beside a known hallway.
pub(super) struct RoomCells {
    packings: Packings,
    /// By footprint.
    doorways: Vec<Vec<Doorway>>,
}

impl RoomCells {
    pub(super) fn new(cells: Board, hallway: Board) -> Self {
        let packings = Packings::of(cells);
        let doorways =
            packings.footprints.iter().map(|&room| Doorway::all(room, hallway)).collect();
        Self { packings, doorways }
    }

    /// The count on `floor`, if no room becomes the staircase.
    pub(super) fn counts(&self, question: &Question, floor: Floor) -> Counts {
        let rooms: Vec<_> =
            self.doorways.iter().map(|ways| question.room_adds(floor, ways)).collect();
        if rooms.iter().all(|room| room.any() == 0.0) {
            return Counts::certain(0);
        }
        self.packings.sum(&rooms, question.cap).whole()
    }

    /// Where the rooms of each pool lie on `floor`, if no room becomes the staircase.
    pub(super) fn placements(&self, floor: Floor) -> Vec<Placement> {
        let chances = self.packings.footprint_chances();
        let of_footprint = |(ways, chance): (&Vec<Doorway>, f64)| -> Vec<Placement> {
            let place = |way: &Doorway| Placement {
                pool: way.pool(floor),
                cells: way.room.footprint().cells(),
                chance: chance * way.chance,
            };
            ways.iter().map(place).collect()
        };
        self.doorways.iter().zip(chances).flat_map(of_footprint).collect()
    }

    /// Each room that can be picked as the staircase, with the count over floor 2's other rooms
    /// when it is. The total of that is the chance of the pick.
    ///
    /// A room with `k` rivals is picked with the chance 1 / (k + 1), the integral of xᵏ from 0
    /// to 1. So each rival weighs x, and the lanes are the points at which we integrate.
    pub(super) fn staircases(&self, question: &Question) -> Vec<(Doorway, Counts)> {
        let sign = |lane: usize| if lane < POINTS / 2 { 1.0 } else { -1.0 };
        let points =
            std::array::from_fn(|lane| (1.0 + sign(lane) * GAUSS[lane % GAUSS.len()].0) / 2.0);
        let weights: [f64; POINTS] = std::array::from_fn(|lane| GAUSS[lane % GAUSS.len()].1 / 2.0);

        let suits = |ways: &[Doorway]| ways.iter().any(|way| way.room.shape.suits_staircase());
        let adds = |ways: &Vec<Doorway>| {
            let factors = if suits(ways) { points } else { [1.0; POINTS] };
            question.room_adds(Floor::Second, ways).spread(factors)
        };
        let rooms: Vec<_> = self.doorways.iter().map(adds).collect();
        let around = self.packings.sum(&rooms, question.cap).around_each_footprint();
        let suitable = self.doorways.iter().zip(around).filter(|(ways, _)| suits(ways));
        let mut picks = Vec::new();
        for (ways, others) in suitable {
            picks.extend(
                ways.iter().map(|&way| (way, others.blend(weights.map(|w| w * way.chance)))),
            );
        }
        picks
    }
}
