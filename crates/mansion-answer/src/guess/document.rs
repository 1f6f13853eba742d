//! The answer to `guess` in words.

use mansion_base::{
    text,
    wording::{Text, counted, listed},
};
use mansion_layout::Floor;
use mansion_stats::{Clue, Mark, Outcome};

use super::{GuessAnswer, PRIZES, maps, names};
use crate::{
    Document, Part, TableColumn,
    wording::{capitalised, percent},
};

pub(super) fn write<'a>(guess: &GuessAnswer) -> Document<'a> {
    let (odds, mut document) = (&guess.odds, Document::default());
    let chances = |floor| PRIZES.map(|(prize, ..)| percent(odds.has(prize, floor), 3));
    let [lava, diamond, secret] = chances(None);
    let headline = Part::headline(format!(
        "The chance of a lava room is {lava}, of a diamond block {diamond}, and of any secret room \
         {secret}."
    ));
    let estimate = odds.error().map(estimate).map(Part::paragraph);
    document.section([headline, Part::paragraph(fit(guess))].into_iter().chain(estimate));

    let prizes = PRIZES.map(|(.., name)| TableColumn::numbers(name, 14));
    let rows = Floor::ALL
        .map(|floor| [floor.to_string()].into_iter().chain(chances(Some(floor))).collect());
    document
        .section([Part::table([TableColumn::numbers("floor", 7)].into_iter().chain(prizes), rows)]);

    document.section([Part::paragraph(guess.frame())]);
    let mut described = Vec::new();
    for (prize, _, name) in PRIZES {
        let mut entries = Vec::new();
        for place in guess.best_places(prize) {
            let floor = capitalised(&guess.floor_label(place.floor));
            let way = match guess.directions(&place) {
                Some(_) if described.contains(&(place.floor, place.cell)) => text![", as above."],
                Some(way) => text![". ", way],
                None => text!["."],
            };
            described.push((place.floor, place.cell));
            let entry = text![floor, ", ", guess.whereabouts(place.floor, place.cell), way];
            entries.push((percent(place.chance, 2), entry));
        }
        if !entries.is_empty() {
            let title = Part::paragraph(format!("Where to dig for a {name}:"));
            document.section([title, Part::List(entries)]);
        }
    }
    document.section(odds.clue().map(|found| Part::paragraph(clue(guess, &found))));

    for &floor in odds.distinct_floors() {
        document.section([Part::Grids(maps::grids(guess, floor))]);
    }
    document.section([Part::paragraph(
        "Numbers are chances, <1 is below 0.5%, and . is never. Other marks are as in a sketch.",
    )]);
    document
}

fn fit(guess: &GuessAnswer) -> Text {
    let shapes = counted(guess.odds.shapes() as u64, "hallway shape");
    let orientation = (!guess.odds.is_oriented()).then_some(
        " It does not show which way the front door faces, so the maps take the likeliest way: draw \
         the cells around the entrance hall to settle it.",
    );
    let sketch = guess.odds.sketch();
    let has_found_one =
        Floor::ALL.iter().any(|&floor| sketch.marks(floor).any(|it| it.1 == Mark::Secret));
    let found = has_found_one.then_some(" The chances count the rooms that you have dug into.");
    // A sketch without a heading is floor 1, and a player who meant another should see that.
    let drawn: Vec<Floor> = sketch.floors().collect();
    let floors = format!("floor{} {}", if drawn.len() > 1 { "s" } else { "" }, listed(drawn));
    text![
        "Your sketch of ",
        floors,
        " fits ",
        shapes,
        " (",
        guess.release.label(),
        ").",
        orientation,
        found
    ]
}

/// How good Bedrock Edition's chances are, if the worst is off by about `error`.
pub(super) fn estimate(error: f64) -> String {
    let points = (1000.0 * error).ceil().max(1.0) / 10.0;
    format!(
        "These chances are estimates, as Bedrock Edition's shuffle has no exact sums. The least \
         certain is off by about {points:.1} percentage points."
    )
}

fn clue(guess: &GuessAnswer, clue: &Clue) -> Text {
    let (floor, name) = (clue.floor, names(clue.prize).1);
    let outcome = |outcome: &Outcome| {
        let what = match outcome.mark {
            Mark::Hallway => "hallway",
            Mark::Hall => "the stairwell",
            Mark::Room => "a room that you can enter",
            _ => "closed to you",
        };
        format!("{} if it is {what} ({})", percent(outcome.prize_chance, 2), outcome.mark)
    };
    text![
        format!("The cell that would tell the most is on floor {floor}, "),
        guess.whereabouts(floor, clue.cell),
        format!(". That floor's chance of a {name} becomes "),
        Text::listed(clue.outcomes.iter().map(outcome)),
        ".",
    ]
}
