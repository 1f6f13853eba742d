//! Reading sketches, and what is made of them.

use std::ops::ControlFlow;

use mansion_layout::{Board, Cell, Edition, Floor};
use mansion_stats::{Fix, Guess, Guesser, Mark, NoFit, Prize, Sketch, SketchError};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::player::{Effort, PRIZES, explore};

/// Shape 15788920407253488. A separate prototype of the exact sums gave its chances.
const EXAMPLE: &str =
    "....#####\n....###.#\n....#..EE\n....#..EE\n#######.#\n......###\n.........\n";

/// The same hallway with its rooms, as one real mansion has them.
const WITH_ROOMS: &str =
    "xxxr#####\nxxxr###r#\nxrrr#rrEE\nrrrr#rrEE\n#######r#\nrrrrrr###\nrrrrrrrrr\n";

fn misfit(text: &str) -> NoFit {
    Guess::new(&text.parse().unwrap()).err().unwrap()
}

/// Every chance of a guess.
fn chances(guess: &Guess) -> Vec<f64> {
    let mut chances = PRIZES.map(|prize| guess.has(prize, None)).to_vec();
    for (prize, floor) in PRIZES.into_iter().flat_map(|it| Floor::ALL.map(|floor| (it, floor))) {
        chances.extend(Board::FULL.cells().map(|cell| guess.covers(prize, floor, cell)));
    }
    chances
}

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
        assert_eq!(guess.known(Floor::First).hallway.bits(), 15788920407253488);
        for floor in [Floor::First, Floor::Second] {
            assert_eq!(format!("{:.10}", guess.has(Prize::Lava, Some(floor))), "0.3344067969");
            assert_eq!(format!("{:.10}", guess.has(Prize::Secret, Some(floor))), "1.0000000000");
        }
        // The answer turns with the sketch.
        let (col, row) = guess.alignment().spot(Floor::First, guess.places(Prize::Lava)[0].cell);
        assert_eq!(*best_spot.get_or_insert((col, row)), (col, row));
        best_spot = Some((text.lines().count() as i32 - 1 - row, col));
        text = turned(&text);
    }
}

#[test]
fn every_floor_turns_with_the_sketch() {
    let mansion = explore(Edition::Java, 1).next().unwrap();
    let text =
        mansion.sketch(|_, cell| if cell.col() > 1 { Effort::Rooms } else { Effort::Unseen });
    let (lines, upright): (Vec<&str>, _) = (text.lines().collect(), chances(&guess(&text)));
    let mut blocks: Vec<String> = lines.chunks(8).map(|block| block[1..].join("\n")).collect();
    for _ in 0..3 {
        blocks = blocks.iter().map(|block| turned(block)).collect();
        let text = format!("floor 3\n{}floor 2\n{}floor 1\n{}", blocks[2], blocks[1], blocks[0]);
        assert_eq!(chances(&guess(&text)), upright);
    }
}

#[test]
fn floor_2_is_placed_by_its_own_entrance_hall() {
    let cropped: String =
        WITH_ROOMS.lines().skip(1).map(|row| format!("{}\n", &row[2..])).collect();
    let padded: String = cropped.lines().map(|row| format!("??{row}\n")).collect();
    let [cropped, padded] = [cropped, format!("?????????\n{padded}")]
        .map(|block| guess(&format!("{EXAMPLE}floor 2\n{block}")));
    assert_eq!(chances(&cropped), chances(&padded));
    assert_eq!(cropped.alignment().spot(Floor::Second, Cell::new(2, 1).unwrap()), (0, 0));
}

#[test]
fn a_place_that_was_dug_is_not_offered_again() {
    let (before, after) = (guess(EXAMPLE), guess(&EXAMPLE.replace("....###.#", ".s..###.#")));
    let cell = Cell::new(1, 1).unwrap();
    assert!(before.covers(Prize::Lava, Floor::First, cell) > 0.3);
    // Every lava room that this hallway can have covers that cell.
    assert_eq!(after.has(Prize::Lava, Some(Floor::First)), 0.0);
    assert_eq!(after.places(Prize::Lava)[0].floor, Floor::Second);
    assert!(
        after.places(Prize::Secret).iter().all(|it| (it.floor, it.cell) != (Floor::First, cell))
    );
}

#[test]
fn a_sketch_is_read_however_it_was_saved() {
    for clean in [EXAMPLE, WITH_ROOMS, &format!("floor 2\n{WITH_ROOMS}floor 3\n{EXAMPLE}")] {
        let each_row = |dress: &dyn Fn(usize, &str) -> String| -> String {
            let line = |(number, line): (usize, &str)| match line.starts_with("floor") {
                true => format!("**{}:**,,\n", line.to_uppercase()),
                false => dress(number + 1, line) + "\n",
            };
            clean.lines().enumerate().map(line).collect()
        };
        let apart = |row: &str, gap| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
        for text in [
            format!("\u{FEFF}{}", clean.replace('\n', "  \r\n\r\n")),
            format!("# My server's mansion\nN\n012345678\n```\n{}```", clean.to_lowercase()),
            format!("Entrance\nServer\n{}Seed: unknown\nDoor: E", clean.to_uppercase()),
            clean.replace('\n', "\n    ").replace("...", "…"),
            clean.trim_end().replace('\n', "\r"),
            clean.replace("floor ", "Level\u{A0}"),
            clean.replace("floor 2", "Floor two").replace("floor 3", "3F"),
            each_row(&|_, row| format!("{row}  <- bedrooms")),
            each_row(&|_, row| format!("{}\n,,,,,,,,", apart(row, ","))),
            format!("[12:34] Alex: {clean}"),
            each_row(&|_, row| apart(row, " ")),
            each_row(&|_, row| apart(row, "\t")),
            each_row(&|_, row| format!("\"{}\"", apart(row, "\";\""))),
            format!(",A,B,C,D,E,F\n{}", each_row(&|n, row| format!("{n},{}", apart(row, ",")))),
            each_row(&|_, row| format!("| {} |\n|---|:-:|", apart(row, " | "))),
            each_row(&|_, row| format!("> `{}`", row.replace('#', "\\#"))),
            each_row(&|n, row| format!("[12:0{n}] <Steve> {row}")),
        ] {
            assert_eq!(text.parse::<Sketch>(), Ok(clean.parse().unwrap()), "{text}");
        }
        assert_eq!(clean.parse::<Sketch>().unwrap().to_string(), clean);
    }
}

#[test]
fn a_spreadsheets_empty_row_is_a_row_not_seen() {
    let read = |text: &str| text.parse::<Sketch>().unwrap().to_string();
    assert_eq!(read("#,r,#\n,,\nr,E,E\n,E,E"), "#r#\n???\nrEE\n?EE\n");
    assert_eq!(read("\t\t\n#\tE\tE\n"), "???\n#EE\n");
    let spaced = format!(",,,\n{}{}", WITH_ROOMS.replace("xrrr#rrEE", ",,,"), ",,,\n".repeat(3));
    assert_eq!(read(&spaced), WITH_ROOMS.replace("xrrr#rrEE", "?????????"));
}

#[test]
fn a_mistake_in_a_sketch_is_named() {
    let read = |text: &str| text.parse::<Sketch>().unwrap_err();
    for (text, line) in
        [(EXAMPLE.replacen('#', "q", 1), 1), (WITH_ROOMS.replace("rrrrrrrr", "qrrrrrrr"), 7)]
    {
        assert_eq!(read(&text), SketchError::UnknownMark { line, found: 'q' });
    }
    assert_eq!(read(&EXAMPLE.replace('.', " ")), SketchError::UnevenSpaces(2));
    assert_eq!(read(&EXAMPLE.replace('E', ".")), SketchError::NoEntrance);
    assert_eq!(read(&EXAMPLE.repeat(2)), SketchError::NoEntrance);
    assert_eq!(read("floor 3\nEE##"), SketchError::UnplacedFloor3);
    assert_eq!(read(&"#".repeat(100)), SketchError::TooLarge);
    assert_eq!(read(&format!("{EXAMPLE}floor 4\n{EXAMPLE}")), SketchError::UnknownFloor(8));
    let twice = format!("Ground floor\n{EXAMPLE}First floor\n{EXAMPLE}");
    assert_eq!(read(&twice), SketchError::RepeatedFloor(Floor::First));
}

#[test]
fn a_miscounted_cell_is_named() {
    let no_fit = misfit(&EXAMPLE.replace("#######.#", "##.####.#"));
    let [change] = no_fit.fixes[0].changes() else { panic!("{no_fit:?}") };
    assert_eq!((change.floor, change.spot, change.fitting), (Floor::First, (2, 4), Mark::Hallway));
    assert!(!no_fit.mirror_fits);
}

/// One `r` or `x` of a real mansion is swapped. If nothing fits then, that cell is among those
/// named, and every fix does make the sketch fit.
#[test]
fn a_wrong_room_is_found_on_any_floor() {
    let (mut guesser, mut misfits) = (Guesser::default(), [0; 3]);
    let mut weigh =
        |sketch: &Sketch| guesser.guess(sketch, Edition::Java, || ControlFlow::Continue(()));
    for (number, mansion) in explore(Edition::Java, 45).enumerate() {
        let mut text = mansion.sketch(|_, _| Effort::Rooms);
        let (floor, col, row) = (number % 3, number % 5, number % 7);
        let at = 78 * floor + 8 + 10 * row + col;
        let swapped = if &text[at..=at] == "r" { "x" } else { "r" };
        text.replace_range(at..=at, swapped);
        let sketch = text.parse().unwrap();
        let Err(NoFit { fixes, .. }) = weigh(&sketch).unwrap() else { continue };
        misfits[floor] += 1;
        let is_the_slip = |fix: &Fix| matches!(fix.changes(), [it] if (it.floor.index(), it.spot) == (floor, (col as i32, row as i32)));
        assert!(fixes.iter().any(is_the_slip), "{text}{fixes:?}");
        assert!(fixes.iter().all(|fix| weigh(&fix.applied_to(&sketch)).unwrap().is_ok()), "{text}");
    }
    assert!(misfits.iter().all(|&count| count >= 5), "{misfits:?}");
}

#[test]
fn a_mirror_image_is_recognised() {
    let mirrored = WITH_ROOMS.lines().map(|row| row.chars().rev().collect::<String>() + "\n");
    assert!(misfit(&mirrored.collect::<String>()).mirror_fits);
}

#[test]
fn kept_work_and_a_stop_change_no_answer() {
    let (mut guesser, mut calls) = (Guesser::default(), 0);
    let front = "?#####\n?###?#\n???rEE\n????EE\n";
    let stop_soon = || {
        calls += 1;
        if calls < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert!(guesser.guess(&front.parse().unwrap(), Edition::Java, stop_soon).is_none());
    assert_eq!(calls, 3);

    let upstairs = format!("{EXAMPLE}floor 3\n???rr");
    for text in [front, EXAMPLE, WITH_ROOMS, &upstairs, EXAMPLE] {
        for edition in Edition::ALL {
            let [kept, fresh] = [&mut guesser, &mut Guesser::default()].map(|guesser| {
                let guess =
                    guesser.guess(&text.parse().unwrap(), edition, || ControlFlow::Continue(()));
                chances(&guess.unwrap().unwrap())
            });
            assert_eq!(kept, fresh, "{text}");
        }
    }
}

#[test]
fn an_empty_sketch_gives_the_odds_of_any_mansion() {
    let guess = guess(&EXAMPLE.replace(['.', '#'], "?"));
    assert_eq!((guess.shapes(), guess.is_oriented()), (576, true));
    assert_eq!(format!("{:.10}", guess.has(Prize::Lava, None)), "0.0371452725");
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_a_sketch_or_a_message(text in "\\PC*|([#.?Eerxsn ,|>1\t\r\n…é]|floor [1-4]){0,90}") {
        match text.parse::<Sketch>() {
            Ok(sketch) => prop_assert!(Floor::ALL.iter().any(|&it| sketch.size(it).is_some())),
            Err(error) => prop_assert!(error.to_string().contains("sketch")),
        }
    }
}
