//! What a front end can rely on. The answers' facts are tested through the `mansion` command.

use std::{cell::Cell, ops::ControlFlow, rc::Rc};

use mansion_answer::{
    Action, Answer, CheckRequest, Choice, ChunkPos, Column, LocateRequest, OpenWorld, Part,
    Severity, Span, Version, check, locate,
};

fn within(radius: u32) -> Choice {
    Choice::Within { from: None, radius }
}

#[test]
fn an_answer_reads_the_same_every_time_and_in_any_order() {
    let world = OpenWorld::new(1234, Version::NEWEST);
    let request = CheckRequest { choice: within(40_000), ..CheckRequest::default() };
    let headline = |answer: &mansion_answer::CheckAnswer| match answer.document().flatten().next() {
        Some(Part::Headline(text)) => text.to_string(),
        _ => panic!("no headline"),
    };
    let [first, second] = [(); 2].map(|()| check(&world, &request).unwrap());
    let (json, words) = (serde_json::to_string(&first).unwrap(), headline(&second));
    assert_eq!(headline(&first), words);
    for answer in [&first, &second] {
        assert_eq!(serde_json::to_string(answer).unwrap(), json);
    }
}

#[test]
fn a_search_that_is_stopped_claims_no_more_than_it_saw() {
    let calls = Rc::new(Cell::new(0));
    let counter = calls.clone();
    let world = OpenWorld::new(1, Version::NEWEST).watched(move || {
        let counter = counter.clone();
        move |_| {
            counter.set(counter.get() + 1);
            ControlFlow::Break(())
        }
    });
    let request = LocateRequest { choice: within(30_000_000), ..LocateRequest::default() };
    let answer = locate(&world, &request).unwrap();
    let json = serde_json::to_value(&answer).unwrap();
    assert_eq!(calls.get(), 1);
    assert!(json["warnings"][0].as_str().unwrap().contains("we stopped looking"), "{json}");
    assert!(answer.notices().iter().any(|notice| notice.severity == Severity::Warning));
}

#[test]
fn a_suggestion_is_an_action_and_not_a_flag_in_the_words() {
    let world = OpenWorld::new(50, Version::NEWEST);
    let answer = check(&world, &CheckRequest::default()).unwrap();
    let Some(Part::Paragraph(last)) = answer.document().flatten().last() else { panic!() };
    let place: Column = answer.nearest_match().unwrap().site.origin;
    assert_eq!(last.spans().last(), Some(&Span::Action(Action::ShowAt(place))));
    assert!(answer.rooms().is_empty() && answer.matches() == Some(false));
}

/// A door that can be walked to needs no dig, and every other room needs one.
#[test]
fn every_room_has_a_way_there_that_ends_in_open_hallway() {
    let world = OpenWorld::new(7, Version::NEWEST);
    let (mut dug, mut walked) = (0, 0);
    for chunk in (0..300).map(|x| ChunkPos::new(x, 0)) {
        let request = CheckRequest { choice: Choice::Chunk(chunk), ..CheckRequest::default() };
        let answer = check(&world, &request).unwrap();
        let plan = answer.floor_plan().unwrap();
        for &room in plan.placed().plan().rooms() {
            let (stop, open) =
                (plan.stop_at(room), plan.placed().plan().open_hallway(room.floor()));
            let is_open = room.door().is_some_and(|door| open.contains(door.hallway()));
            assert_eq!(stop.dig.is_none(), is_open, "{chunk:?} {room:?}");
            assert!(stop.dig.is_none_or(|dig| open.contains(dig.cells[0])));
            *if is_open { &mut walked } else { &mut dug } += 1;
        }
    }
    assert!(dug > 300 && walked > 300);
}
