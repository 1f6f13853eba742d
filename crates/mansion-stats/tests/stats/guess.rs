//! Sketches, and whether their chances come true.

use std::collections::HashMap;

use mansion_layout::{Board, Floor, Generator, Grid, Mansion, Template, Version};
use mansion_stats::{Guess, Prize, Sample, Sketch, SketchError};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::is_believable;

/// Shape 15788920407253488. A separate prototype of the exact sums gave its chances.
const EXAMPLE: &str =
    "....#####\n....###.#\n....#..EE\n....#..EE\n#######.#\n......###\n.........\n";

fn guess(text: &str) -> Guess {
    Guess::new(&text.parse().unwrap()).unwrap()
}

fn turned(text: &str) -> String {
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let column =
        |col: usize| rows.iter().rev().map(|row| row[col] as char).collect::<String>() + "\n";
    (0..rows[0].len()).map(column).collect()
}

#[test]
fn the_worked_example_has_its_known_chances_in_every_orientation() {
    let (mut text, mut best_spot) = (EXAMPLE.to_owned(), None);
    for _ in 0..4 {
        let guess = guess(&text);
        assert_eq!(guess.hallway().bits(), 15788920407253488);
        for floor in [Floor::First, Floor::Second] {
            assert_eq!(format!("{:.10}", guess.has(Prize::Lava, Some(floor))), "0.3344067969");
            assert_eq!(format!("{:.10}", guess.has(Prize::Secret, Some(floor))), "1.0000000000");
        }
        // The answer turns with the sketch.
        let (col, row) = guess.alignment().spot(guess.places(Prize::Lava)[0].cell);
        assert_eq!(*best_spot.get_or_insert((col, row)), (col, row));
        best_spot = Some((text.lines().count() as i32 - 1 - row, col));
        text = turned(&text);
    }
}

#[test]
fn a_sketch_is_read_however_it_was_saved() {
    let clean: Sketch = EXAMPLE.parse().unwrap();
    let apart = |gap: &str| -> String {
        let row = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n";
        EXAMPLE.lines().map(row).collect()
    };
    for text in [
        format!("\u{FEFF}{}", EXAMPLE.replace('\n', "  \r\n\r\n")),
        format!("# My mansion, seen on Tuesday\n012345678\n```\n{}```", EXAMPLE.to_lowercase()),
        EXAMPLE.replace('\n', "\n    ").replace("...", "…"),
        EXAMPLE.trim_end().replace('\n', "\r"),
        apart(" "),
        apart(","),
        apart("\t"),
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text}");
    }
}

#[test]
fn a_mistake_in_a_sketch_is_named() {
    let read = |text: &str| text.parse::<Sketch>().unwrap_err();
    assert_eq!(
        read(&EXAMPLE.replacen('#', "x", 1)),
        SketchError::UnknownMark { line: 1, found: 'x' }
    );
    assert_eq!(read(&EXAMPLE.replace('.', " ")), SketchError::UnevenSpaces(2));
    assert_eq!(read(&EXAMPLE.replace('E', ".")), SketchError::NoEntrance);
    assert_eq!(read(&EXAMPLE.repeat(2)), SketchError::NoEntrance);
    assert_eq!(read(&"#".repeat(100)), SketchError::TooLarge);
}

#[test]
fn a_sketch_that_no_mansion_fits_gets_the_nearest() {
    let slip = EXAMPLE.replace("#######.#", "##.####.#").parse().unwrap();
    let nearest = Guess::new(&slip).err().unwrap().nearest;
    assert_eq!(
        (nearest[0].hallway.bits(), &nearest[0].differences[..]),
        (15788920407253488, &[(2, 4)][..])
    );
}

#[test]
fn an_empty_sketch_gives_the_odds_of_any_mansion() {
    let guess = guess(&EXAMPLE.replace(['.', '#'], "?"));
    assert_eq!((guess.shapes(), guess.is_oriented()), (576, true));
    assert_eq!(format!("{:.10}", guess.has(Prize::Lava, None)), "0.0371452725");
}

/// What a player draws who has walked the columns from `first_col` to the front door.
fn as_seen(mansion: &Mansion, first_col: u8) -> String {
    let open = mansion.open_hallway(Floor::First);
    let symbol = |cell| match () {
        () if Grid::ENTRANCE_HALL.contains(cell) => "E",
        () if open.contains(cell) => "#",
        () => ".",
    };
    let seen = Board::FULL.cells().filter(|cell| cell.col() >= first_col);
    seen.flat_map(|cell| [symbol(cell), if cell.col() == 8 { "\n" } else { "" }]).collect()
}

/// For each common sketch, what is predicted happens about that often, on each floor and cell.
#[test]
fn the_chances_are_calibrated() {
    let (sample, generator) = (Sample::new(11), Generator::new(Version::NEWEST));
    let mansions: Vec<_> = (0..40_000).map(|i| generator.generate(sample.layout_seed(i))).collect();
    let mut checked = 0;
    for first_col in [0, 3] {
        let mut by_sketch: HashMap<String, Vec<&Mansion>> = HashMap::new();
        mansions.iter().for_each(|m| by_sketch.entry(as_seen(m, first_col)).or_default().push(m));
        for (text, alike) in by_sketch.iter().filter(|(_, alike)| alike.len() >= 250) {
            let guess = guess(text);
            checked += alike.len();
            for (prize, floor) in
                [Prize::Lava, Prize::Secret].into_iter().flat_map(|p| Floor::ALL.map(|f| (p, f)))
            {
                let cells = |mansion: &&Mansion| {
                    let rooms = mansion.secret_rooms().filter(|room| room.floor() == floor);
                    let wanted = rooms
                        .filter(|room| prize == Prize::Secret || room.template() == Template::LAVA);
                    wanted.fold(Board::EMPTY, |cells, room| cells | room.cells())
                };
                let found: Vec<Board> = alike.iter().map(cells).collect();
                let agrees = |within: Board, chance| {
                    let hits = found.iter().filter(|cells| cells.meets(within)).count();
                    is_believable(hits as u64, alike.len() as u64, chance)
                };
                assert!(agrees(Board::FULL, guess.has(prize, Some(floor))), "{text}");
                assert!(
                    Board::FULL.cells().all(|c| agrees(c.board(), guess.covers(prize, floor, c))),
                    "{text}"
                );
            }
        }
    }
    assert!(checked > 60_000, "{checked}");
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_a_sketch_or_a_message(text in "\\PC*|[#.?Ee ,\t\r\n…é]{0,90}") {
        match text.parse::<Sketch>() {
            Ok(_) => prop_assert!(text.contains(['E', 'e'])),
            Err(error) => prop_assert!(error.to_string().contains("sketch")),
        }
    }
}
