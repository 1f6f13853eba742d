//! Sums over the rooms of one floor, or of one connected part of it.

use mansion_layout::{Board, Floor, internals::Pool};

use super::{
    counts::Counts,
    packings::Packings,
    parts::FirstClaims,
    question::{Doorway, Doorways, Question},
    rivals,
};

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
    doorways: Vec<Doorways>,
}

impl RoomCells {
    pub(super) fn new(cells: Board, hallway: Board, first: &mut FirstClaims) -> Self {
        let packings = Packings::of(cells, first);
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
        let uncounted = vec![1.0; self.doorways.len()];
        let chances = self.packings.sum(&uncounted, ()).around_each_footprint();
        let of_footprint = |(ways, chance): (&Doorways, f64)| -> Vec<Placement> {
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
    pub(super) fn staircases(&self, question: &Question) -> Vec<(Doorway, Counts)> {
        let suits = |ways: &[Doorway]| ways.iter().any(|way| way.room.shape.suits_staircase());
        let adds = |ways: &Doorways| {
            question.room_adds(Floor::Second, ways).spread(rivals::factors(suits(ways)))
        };
        let rooms: Vec<_> = self.doorways.iter().map(adds).collect();
        let around = self.packings.sum(&rooms, question.cap).around_each_footprint();
        let suitable = self.doorways.iter().zip(around).filter(|(ways, _)| suits(ways));
        let (mut picks, shares) = (Vec::new(), rivals::shares());
        for (ways, others) in suitable {
            picks.extend(
                ways.iter().map(|&way| (way, others.blend(shares.map(|w| w * way.chance)))),
            );
        }
        picks
    }
}
