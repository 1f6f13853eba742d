//! A mansion's loot in words: the best finds, every chest, and the allays.

use mansion_base::{
    Block, text,
    wording::{Text, counted, unbroken},
};
use mansion_layout::{Hazard, Room};
use mansion_loot::{Chest, Contents, Grade, Stack};

use super::{named, reservation};
use crate::{FloorPlan, Part, mansions::has_unknown_chest};

pub(super) fn sections<'a>(plan: &FloorPlan) -> [Vec<Part<'a>>; 4] {
    let loot = plan.loot();
    let finds = loot.prizes().map(|find| {
        let item = format!("{}{}", reservation(find.chest.grade()), named(find.stack));
        text![item, " at ", place(find.chest.block, find.chest.room)]
    });
    let chests = loot
        .chests()
        .iter()
        .map(|chest| text![place(chest.block, chest.room), ": ", chest_contents(chest)]);
    let cells = plan.allay_cells().iter().map(|cell| {
        let allays = counted(cell.allays.into(), "allay");
        text![place(cell.block, cell.room), ": ", reservation(cell.grade()), allays]
    });
    let mut best = list("Best finds:", finds);
    if best.is_empty() && !has_unknown_chest(loot) {
        best.push(Part::paragraph(format!(
            "It {}has no prize, such as a golden apple.",
            reservation(loot.grade())
        )));
    }
    [best, list("Every chest:", chests), list("Allays:", cells), doubts(plan)]
}

/// A numbered list under its title, or nothing.
fn list<'a>(title: &str, entries: impl Iterator<Item = Text>) -> Vec<Part<'a>> {
    let entries: Vec<_> = (1..).map(|number| format!("{number}.")).zip(entries).collect();
    if entries.is_empty() { Vec::new() } else { vec![Part::paragraph(title), Part::List(entries)] }
}

/// `537 63 4122, Clean Chest Room (secret), floor 1`.
fn place(block: Block, room: Room) -> Text {
    let (name, secret) = (room.template().name(), room.is_secret().then_some(" (secret)"));
    text![block, ", ", name, secret, ", ", unbroken(format!("floor {}", room.floor()))]
}

/// What a chest holds, the best first and with any doubt, or why we can't say.
pub fn chest_contents(chest: &Chest) -> Text {
    let mut stacks = Stack::merged(chest.stacks());
    stacks.sort_by_key(Stack::rank);
    let items = Text::listed(stacks.into_iter().map(|stack| unbroken(named(stack))));
    match chest.contents {
        Contents::Opened => "opened already".into(),
        Contents::Gone => "gone".into(),
        Contents::Unknown => "unknown".into(),
        Contents::Fixed => {
            let warning = Hazard::of(chest.room.template()).map(|it| format!(". {}", it.warning()));
            text!["always built with ", items, warning]
        }
        Contents::Predicted { .. } | Contents::Stored(_) => {
            text![reservation(chest.grade()), items]
        }
    }
}

/// What the words of reservation mean, if any were used.
fn doubts<'a>(plan: &FloorPlan) -> Vec<Part<'a>> {
    let is_graded = |wanted| {
        let mut chests = plan.loot().chests().iter();
        chests.any(
            |chest| matches!(chest.contents, Contents::Predicted { grade, .. } if grade == wanted),
        )
    };
    let sentences = [
        is_graded(Grade::Likely).then_some(
            "A chest marked \"probably\" has the grade likely: before 1.13 a village or the like nearby \
             can change it.",
        ),
        is_graded(Grade::Doubtful).then_some(
            "A chest marked \"perhaps\" has the grade doubtful, and is wrong at least as often as \
             right: before 1.14 a mineshaft, or the order in which chunks load, changes it.",
        ),
        plan.allay_cells().iter().any(|cell| !cell.certain).then_some(
            "A cell marked \"perhaps\" has 1 to 3 allays, but the mobs that spawn before them can \
             change the number.",
        ),
    ];
    sentences.into_iter().flatten().map(Part::paragraph).collect()
}
