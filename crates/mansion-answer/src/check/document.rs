//! The answer to `check` in words: yes or no first, then the way there.

use mansion_base::{
    text,
    wording::{Action, Setting, Text, counted, grouped, listed},
};
use mansion_loot::Grade;
use mansion_world::Verdict;

use super::{CheckAnswer, Outcome, tally::Tally};
use crate::{
    Choice, Found,
    document::{Document, Part, TableColumn},
    loot::reservation,
    mansions::{Phrases, uncertain},
    profile::Profile,
    wording::{blocks, direction, sentence},
};

pub(super) fn write<'a>(check: &CheckAnswer<'_>, outcome: &Outcome) -> Document<'a> {
    let (mansions, tally) = (&check.mansions, &outcome.tally);
    let mut document = Document::default();
    document.section([Part::Headline(headline(check, outcome))]);
    let opening = vec![Part::Paragraph(mansions.preamble.text())];

    let doubt =
        mansions.world.settings().unchecked_because().map(|cause| Part::paragraph(sentence(cause)));
    let is_several = mansions.choice.is_several() && tally.total > 0;
    match &outcome.profile {
        _ if is_several => {
            document.section(opening.into_iter().chain(doubt));
            document.section(table(check, tally));
            if let Some(profile) = &outcome.profile {
                describe(
                    &mut document,
                    vec![Part::paragraph("The nearest that matches:")],
                    check,
                    profile,
                );
            }
        }
        Some(profile) if profile.found.is_ruled_out() => {
            let plan = text![Action::ShowPlan, " shows the one that the seed would give."];
            let cause = text![
                "The save has the land at ",
                profile.found.site.origin,
                ", and no mansion in it. ",
                plan
            ];
            document.section(opening.into_iter().chain([Part::Paragraph(cause)]));
        }
        // The rooms of a mere attempt would only send the player on a walk.
        Some(profile) if check.is_guess(&profile.found) => {
            let advice = text!["If you have seen a mansion, give its place with ", Setting::At];
            let advice = Part::paragraph(text![advice, ": its rooms follow from the seed."]);
            document.section(opening.into_iter().chain(doubt).chain([advice]));
        }
        Some(profile) => describe(&mut document, opening, check, profile),
        None => document.section(opening),
    }
    document.section(outcome.releases.clone().map(Part::Paragraph));
    document.section(outcome.nearest_match.map(|found| suggestion(check, found)));
    document
}

fn headline(check: &CheckAnswer<'_>, Outcome { tally, profile, .. }: &Outcome) -> Text {
    let (mansions, noun) = (&check.mansions, check.mansions.noun());
    let Phrases { has, lacks, have } = check.wanted.phrases();
    if tally.total == 0 {
        return text!["No: there is no ", noun, " ", mansions.area(), "."];
    }
    if profile.as_ref().is_some_and(|profile| profile.found.is_ruled_out()) {
        return "No: the save has no mansion here.".into();
    }
    let Some(answer) = tally.answer() else {
        let unknown = tally.listed().into_iter().find(|one| one.decision.is_none());
        return match unknown.filter(|one| check.is_guess(&one.found)) {
            Some(_) => "We can't tell where this world's mansions are.".into(),
            None if tally.total == 1 => text!["We can't tell whether this mansion ", has, "."],
            None => text!["We can't tell whether any of these mansions ", has, "."],
        };
    };
    let is_whole_world = tally.total < mansions.most();
    let scope = match (&mansions.choice, tally.total) {
        _ if !mansions.choice.is_several() => text!["this mansion"],
        (_, 1) => text!["the only ", noun, " ", mansions.area()],
        (Choice::Nearest { .. }, total) if !is_whole_world => {
            text!["the nearest ", counted(total, noun)]
        }
        (_, total) => text!["the ", counted(total, noun), " ", mansions.area()],
    };
    let claim = match (tally.total, tally.matching) {
        (1, 0) => text![scope, " ", lacks],
        (1, _) => text![scope, " ", has],
        (_, 0) => text!["none of ", scope, " ", has],
        (_, 1) => text!["1 of ", scope, " ", has],
        (_, matching) => text![grouped(matching), " of ", scope, " ", have],
    };
    let mut decisive = tally.listed();
    decisive.retain(|one| one.matches() == Some(answer));
    let is_sure = decisive.iter().any(|one| one.found.site.verdict == Verdict::Generates);
    let is_plundered = answer && profile.as_ref().is_some_and(Profile::is_plundered);
    let but = match decisive.len() {
        1 if !is_sure => ", if it is there",
        _ if !is_sure => ", if they are there",
        1 if is_plundered => ", but the diamond block is gone",
        _ => "",
    };
    let word = match tally.grade() {
        Grade::Exact => ["No", "Yes"],
        Grade::Likely => ["Probably not", "Probably"],
        Grade::Doubtful => ["Perhaps not", "Perhaps"],
    }[usize::from(answer)];
    let basis = match tally.grade() {
        Grade::Exact => "",
        Grade::Likely => ", going by loot that is only likely",
        Grade::Doubtful if check.wanted.is_about_items() => ", going by loot that is doubtful",
        Grade::Doubtful => ", going by allays whose number is not certain",
    };
    text![word, ": ", claim, but, basis, "."]
}

fn table<'a>(check: &CheckAnswer<'_>, tally: &Tally) -> Vec<Part<'a>> {
    let (is_save, listed) = (check.mansions.world.has_land(), tally.listed());
    let mut columns = Found::columns(is_save);
    columns.push(TableColumn::words("matches", 7));
    columns.extend(check.show.columns());
    let rows = listed.iter().map(|checked| {
        let mut cells = checked.found.cells(is_save);
        cells.push(
            checked.matches().map_or("?", |matches| if matches { "yes" } else { "no" }).into(),
        );
        cells.extend(check.show.counts(&check.mansions.world, &checked.found.site).cells());
        cells
    });
    let mut parts = vec![Part::table(columns, rows.collect::<Vec<_>>())];
    if let more @ 1.. = tally.total - listed.len() as u64 {
        parts.push(Part::paragraph(text![Action::ListAll, " lists ", grouped(more), " more."]));
    }
    if listed.iter().any(|checked| checked.found.site.verdict == Verdict::Uncertain) {
        parts.push(Part::paragraph(uncertain(check.mansions.world.version().edition())));
    }
    parts
}

/// One mansion in full. Its first lines join the `opening`.
fn describe<'a>(
    document: &mut Document<'a>,
    mut opening: Vec<Part<'a>>,
    check: &CheckAnswer<'_>,
    profile: &Profile,
) {
    opening.extend(profile.introduction(&check.mansions));
    opening.extend(profile.prizes());
    if check.show.has_names() && !check.mansions.choice.is_several() {
        let counts = check.show.counts(&check.mansions.world, &profile.found.site);
        let counts =
            check.show.titles().zip(counts.cells()).map(|(name, count)| format!("{name} {count}"));
        opening.push(Part::paragraph(format!("Counted: {}.", listed(counts))));
    }
    document.section(opening);
    document.section(profile.way_there());
    document.sections(profile.rooms());
}

fn suggestion<'a>(check: &CheckAnswer<'_>, found: Found) -> Part<'a> {
    let grade =
        check.wanted.decide(&check.mansions.world, &found.site).map_or(Grade::Exact, |it| it.grade);
    let (near, place) = (check.mansions.preamble.start().column, found.site.origin);
    Part::paragraph(text![
        "The nearest mansion that ",
        reservation(grade),
        check.wanted.phrases().has,
        " is ",
        blocks(found.distance),
        " ",
        direction(near, place).unwrap_or("north"),
        " of ",
        near,
        ": see it with ",
        Action::ShowAt(place),
    ])
}
