//! The bounds on what a floor can hold, against whole mansions and against the exact sums.

use mansion_layout::{
    Floor, Mansion, Version,
    internals::{
        LowerGrid,
        bounds::{BestPackings, RoomKind, UpperGrids, Worth},
    },
};

use crate::fast::seeds;

const LAVA: [i16; RoomKind::COUNT] = [0, 0, 0, 0, 0, 1];
const SECRET: [i16; RoomKind::COUNT] = [0, 1, 0, 1, 0, 1];

/// The expected figures are the ends of the exact distributions, which `mansion-stats` sums over
/// every order of the cells by another method.
#[test]
fn the_best_packings_are_the_ends_of_the_exact_distributions() {
    let mut uppers = UpperGrids::default();
    for (values, below, above) in [
        (LAVA, 2, 1),
        (SECRET, 7, 11),
        ([1, 1, 0, 0, 0, 0], 15, 10),
        ([0, 0, 0, 0, 1, 1], 7, 8),
        ([-1; _], -9, 0),
    ] {
        let (mut best, grids) = (BestPackings::new(Worth::new(values)), LowerGrid::all());
        assert_eq!(grids.iter().map(|it| best.of(it.grid())).max(), Some(below), "{values:?}");
        let most_above = grids.iter().map(|it| best.above(it.grid(), &mut uppers)).max();
        assert_eq!(most_above, Some(above), "{values:?}");
    }
}

#[test]
fn no_mansion_passes_its_bounds_and_no_best_packing_its_ceiling() {
    let mansions = Vec::from_iter(seeds(1500).map(|seed| Mansion::generate(seed, Version::NEWEST)));
    let mut uppers = UpperGrids::default();
    for values in [LAVA, SECRET, [3, 0, 1, 0, 2, 0], [0, 2, 3, 1, 0, 5], [-1, 0, -2, -1, 0, -3]] {
        let worth = Worth::new(values);
        let mut best = BestPackings::new(worth);
        for mansion in &mansions {
            let below = mansion.grid(Floor::First);
            let lower = LowerGrid::all().iter().find(|it| *it.grid() == below).unwrap();
            for floor in Floor::ALL {
                let kinds = mansion
                    .rooms_on(floor)
                    .map(|it| RoomKind::new(it.template().size(), it.is_secret()));
                let real: i16 = kinds.map(|kind| values[usize::from(kind.0)]).sum();
                let grid = mansion.grid(floor);
                assert!(
                    [real, best.of(&grid), worth.ceiling(&grid)].is_sorted(),
                    "{values:?}\n{grid}"
                );
            }
            let (own, any) =
                (best.of(&mansion.grid(Floor::Third)), best.above(&below, &mut uppers));
            assert!([own, any, worth.ceiling_above(lower)].is_sorted(), "{values:?}\n{below}");
        }
    }
}
