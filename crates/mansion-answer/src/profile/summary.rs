//! What a raid can expect, in a line or two.

use mansion_base::{
    text,
    wording::{Action, Text, counted, listed, unbroken},
};
use mansion_layout::LandmarkKind;
use mansion_loot::{Contents, Grade, Stack};
use mansion_query::Subject;
use mansion_world::{LandmarkState, LootDoubt};
use serde::Serialize;

use super::FloorPlan;
use crate::loot::{FindFields, named_with_article, reservation};

/// What a mansion is generated with.
#[derive(Serialize)]
pub(super) struct Summary {
    secret_rooms: u64,
    loot_chests: u64,
    evokers: u64,
    vindicators: u64,
    allay_cells: u64,
    /// These two are unknown in Bedrock Edition.
    allays: Option<u64>,
    prizes: Option<Vec<FindFields>>,
}

impl FloorPlan {
    pub(super) fn summary(&self) -> Summary {
        let plan = self.placed().plan();
        let count = |kind| {
            let rooms = plan.rooms().iter();
            rooms
                .map(|room| {
                    u64::from(Subject::Landmark(kind).count_in(room.template(), plan.version()))
                })
                .sum()
        };
        let allays = self.allay_cells().iter().map(|cell| u64::from(cell.allays)).sum();
        let knows_loot = mansion_loot::is_known(plan.version());
        Summary {
            secret_rooms: plan.secret_rooms().count() as u64,
            loot_chests: count(LandmarkKind::LootChest),
            evokers: count(LandmarkKind::Evoker),
            vindicators: count(LandmarkKind::Vindicator),
            allay_cells: count(LandmarkKind::AllayCell),
            allays: knows_loot.then_some(allays),
            prizes: knows_loot.then(|| self.loot().prizes().map(Into::into).collect()),
        }
    }

    /// `It has 6 secret rooms, 7 loot chests, …`
    pub(super) fn summary_sentence(&self) -> Text {
        let Summary {
            secret_rooms, loot_chests, evokers, vindicators, allay_cells, allays, ..
        } = self.summary();
        let some = |count: u64, noun: &str| match count {
            0 => format!("no {noun}s"),
            _ => counted(count, noun),
        };
        let mut things = vec![
            some(secret_rooms, "secret room"),
            some(loot_chests, "loot chest"),
            some(evokers, "evoker")
                + ["", " (a totem)", " (a totem each)"][evokers.min(2) as usize],
            some(vindicators, "vindicator"),
        ];
        if LandmarkKind::AllayCell.is_in(self.placed().plan().version()) {
            let about =
                if self.allay_cells().iter().all(|cell| cell.certain) { "" } else { "about " };
            let allays = allays.filter(|&allays| allays > 0);
            let allays = allays.map(|allays| format!(" ({about}{})", counted(allays, "allay")));
            things.push(some(allay_cells, "allay cell") + &allays.unwrap_or_default());
        }
        text!["It has ", Text::listed(things.into_iter().map(unbroken)), "."]
    }

    /// What the save shows to be left of the treasure in the chunks that are built.
    pub(super) fn remains(&self) -> Option<Text> {
        let kinds = [
            (LandmarkKind::DiamondBlock, ["still there", "gone"]),
            (LandmarkKind::LootChest, ["unopened", "opened or gone"]),
        ];
        let mut clauses = Vec::new();
        for (kind, [untouched, spent]) in kinds {
            let states = self.states().iter().filter(|known| known.0.kind == kind);
            let built: Vec<_> = states.filter(|known| known.1 != LandmarkState::NotBuilt).collect();
            let left = built.iter().filter(|known| {
                matches!(known.1, LandmarkState::There | LandmarkState::Unopened { .. })
            });
            let all = counted(built.len() as u64, &kind.name());
            clauses.extend(match left.count() {
                _ if built.is_empty() => None,
                0 => Some(format!("{all} {spent}")),
                left if left == built.len() => Some(format!("{all} {untouched}")),
                left => Some(format!("{left} of {all} {untouched}")),
            });
        }
        (!clauses.is_empty()).then(|| format!("The save shows {}.", listed(clauses)).into())
    }

    /// A sentence on the chests that we know nothing of, if there are any.
    pub(super) fn unknown_loot(&self, doubt: Option<LootDoubt>) -> Option<Text> {
        let chests = self.loot().chests().iter();
        let unknown = chests.filter(|chest| chest.contents == Contents::Unknown).count();
        let cause = doubt.map_or("the save does not show it".into(), |doubt| doubt.to_string());
        let chests = counted(unknown as u64, "chest");
        (unknown > 0).then(|| format!("The loot of {chests} is unknown, as {cause}.").into())
    }

    /// `Prizes: a Mending book and 2 vex trims.`
    pub(super) fn prizes_sentence(&self) -> Option<Text> {
        let (found, mut prizes) = (Vec::from_iter(self.loot().prizes()), Vec::new());
        for grade in [Grade::Exact, Grade::Likely, Grade::Doubtful] {
            let finds = found.iter().filter(|find| find.chest.grade() == grade);
            let stacks = Stack::merged(finds.map(|find| find.stack));
            prizes.extend(
                stacks
                    .into_iter()
                    .map(|stack| format!("{}{}", reservation(grade), named_with_article(stack))),
            );
        }
        let all = text![" ", Action::ShowLoot, " lists every chest."];
        (!prizes.is_empty()).then(|| text!["Prizes: ", listed(prizes), ".", all])
    }
}
