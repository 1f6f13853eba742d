//! The chances for a sketch, against plain sampling: of the mansions that look like it, about that
//! share has the prize.

use std::{collections::BTreeMap, ops::ControlFlow};

use mansion_layout::{Board, Cell, Edition, Floor};
use mansion_stats::{Guess, Guesser, Prize};

use crate::{
    is_believable,
    player::{Effort, Explored, PRIZES, explore},
};

type Walk = fn(Floor, Cell) -> Effort;

/// The ways in which our players look around.
const WALKS: [(&str, Walk); 6] = [
    ("the hallway", |floor, _| when(floor == Floor::First, Effort::Hallway)),
    ("the front half", |floor, cell| when(floor == Floor::First && cell.col() >= 4, Effort::Rooms)),
    ("floor 1's rooms", |floor, _| when(floor == Floor::First, Effort::Rooms)),
    ("digs on floor 2", |floor, cell| match floor {
        Floor::Second if cell.col() < 3 && cell.row() % 2 == 1 => Effort::Dug,
        _ => when(floor == Floor::Second, Effort::Hallway),
    }),
    ("a row of floor 3", |floor, cell| match floor {
        Floor::Third => when(cell.row() == 1, Effort::Rooms),
        _ => when(floor == Floor::First, Effort::Hallway),
    }),
    ("floor 2, and the back of floor 3", |floor, cell| match floor {
        Floor::Third => when(cell.col() < 3, Effort::Hallway),
        _ => when(floor == Floor::Second, Effort::Rooms),
    }),
];

fn when(is_seen: bool, effort: Effort) -> Effort {
    if is_seen { effort } else { Effort::Unseen }
}

fn assert_comes_true(guess: &Guess, alike: &[&Explored]) {
    let agrees = |chance: f64, has: &dyn Fn(&Explored) -> bool| {
        let hits = alike.iter().filter(|mansion| has(mansion)).count();
        let (sketch, mansions) = (guess.sketch(), alike.len());
        let is_right = is_believable(hits as u64, mansions as u64, chance);
        assert!(is_right, "{hits} of {mansions}, at the chance {chance}, for\n{sketch}");
    };
    for prize in PRIZES {
        let is_on = |mansion: &Explored, floor| !mansion.cells_of(prize, floor).is_empty();
        agrees(guess.has(prize, None), &|it| Floor::ALL.iter().any(|&floor| is_on(it, floor)));
        for floor in Floor::ALL {
            agrees(guess.has(prize, Some(floor)), &|it| is_on(it, floor));
            for cell in Board::FULL.cells() {
                agrees(guess.covers(prize, floor, cell), &|it| {
                    it.cells_of(prize, floor).contains(cell)
                });
            }
        }
    }

    let Some(clue) = guess.clue() else { return };
    for outcome in &clue.outcomes {
        let is_so =
            |it: &Explored| it.mark(clue.floor, clue.cell, Effort::Rooms) == outcome.mark.symbol();
        agrees(outcome.chance, &is_so);
        let has_prize = |it: &Explored| !it.cells_of(clue.prize, clue.floor).is_empty();
        agrees(outcome.chance * outcome.prize_chance, &|it| is_so(it) && has_prize(it));
    }
}

/// For each walk: its commonest sketches, and those that most often hide a lava room or hallway.
fn assert_calibrated(edition: Edition) {
    let mansions: Vec<Explored> = explore(edition, 100_000).collect();
    let mut guesser = Guesser::default();
    for (name, walk) in WALKS {
        let mut by_sketch: BTreeMap<String, Vec<&Explored>> = BTreeMap::new();
        mansions.iter().for_each(|it| by_sketch.entry(it.sketch(walk)).or_default().push(it));
        // A player who has found the lava room asks no more, and a rare sketch proves little.
        by_sketch.retain(|text, alike| !text.contains('L') && alike.len() >= 50);
        assert!(by_sketch.len() >= 3, "{name}");
        let interests: [fn(&Explored) -> bool; 3] = [
            |_| true,
            |it| !it.cells_of(Prize::Lava, Floor::Second).is_empty(),
            |it| it.has_cut_off,
        ];
        for is_of_interest in interests {
            let mut sketches: Vec<_> = by_sketch.iter().collect();
            sketches.sort_by_cached_key(|(_, alike)| {
                alike.iter().filter(|it| is_of_interest(it)).count()
            });
            for (text, alike) in sketches.into_iter().rev().take(3) {
                let guess =
                    guesser.guess(&text.parse().unwrap(), edition, || ControlFlow::Continue(()));
                assert_comes_true(&guess.unwrap().unwrap(), alike);
            }
        }
    }
}

#[test]
fn javas_chances_come_true() {
    assert_calibrated(Edition::Java);
}

#[test]
fn bedrocks_chances_come_true() {
    assert_calibrated(Edition::Bedrock);
}

/// Such sketches are too rare to sample twice, but the mansion that one shows must be possible.
#[test]
fn a_sketch_of_every_floor_leaves_the_real_rooms_a_chance() {
    let mut guesser = Guesser::default();
    for edition in Edition::ALL {
        for mansion in explore(edition, 25) {
            let text = mansion.sketch(|_, _| Effort::Rooms);
            let guess =
                guesser.guess(&text.parse().unwrap(), edition, || ControlFlow::Continue(()));
            let guess = guess.unwrap().unwrap();
            for (prize, floor) in
                PRIZES.into_iter().flat_map(|it| Floor::ALL.map(|floor| (it, floor)))
            {
                let mut cells = mansion.cells_of(prize, floor).cells();
                assert!(cells.all(|cell| guess.covers(prize, floor, cell) > 0.0), "{text}");
            }
        }
    }
}

/// The figures of docs/guess.md, which `--nocapture` shows. A separate prototype gave about 30%
/// for the hallway alone, and 83% with the rooms.
#[test]
fn marking_rooms_finds_the_lava_room() {
    let mut lava_floors = Vec::new();
    for mansion in explore(Edition::Java, 500_000) {
        for floor in [Floor::First, Floor::Second] {
            if !mansion.cells_of(Prize::Lava, floor).is_empty() {
                let sketch = |effort| mansion.sketch(|it, _| when(it == floor, effort));
                lava_floors.push((floor, [Effort::Hallway, Effort::Rooms].map(sketch)));
            }
        }
    }

    let (mut guesser, share) = (Guesser::default(), 1.0 / lava_floors.len() as f64);
    for (number, (name, expected)) in [("hallway", 0.30), ("rooms", 0.83)].into_iter().enumerate() {
        let mut guesses: BTreeMap<&str, Guess> = BTreeMap::new();
        let mut chance = 0.0;
        for (floor, sketches) in &lava_floors {
            let guess = guesses.entry(&sketches[number]).or_insert_with_key(|text| {
                let sketch = text.parse().unwrap();
                guesser
                    .guess(&sketch, Edition::Java, || ControlFlow::Continue(()))
                    .unwrap()
                    .unwrap()
            });
            chance += share * guess.has(Prize::Lava, Some(*floor));
        }
        println!("{name}: {chance:.3} over {} floors", lava_floors.len());
        assert!((chance - expected).abs() < 0.02, "{name}: {chance}");
    }
}
