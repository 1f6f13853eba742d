//! What the chests hold, and how many allays the cells have.

mod document;
mod fields;

use std::io;

use mansion_base::{
    text,
    wording::{Action, counted, with_article},
};
use mansion_loot::{Grade, Item, Stack};
use mansion_world::LootDoubt;
use serde::{Serialize, Serializer};

pub use self::document::chest_contents;
pub(crate) use self::fields::{ChestFields, FindFields};
use self::fields::{ChestWithSlots, StackRow};
use crate::{
    Answer, Document, Error, FloorPlan, MansionRequest, Notice, OpenWorld, Part, machine,
    mansions::{Mansions, loot_at},
    profile::{Profile, ProfileFields, Profiler},
};

/// The answer to [`loot`].
pub struct LootAnswer<'a> {
    mansions: Mansions<'a>,
    profiler: Profiler,
}

/// Lists what the chests of a world's mansions hold, the best finds first.
pub fn loot<'a>(world: &'a OpenWorld, request: &MansionRequest) -> Result<LootAnswer<'a>, Error> {
    if let Some(doubt @ LootDoubt::Bedrock) = world.world().settings().loot_doubt() {
        let advice = text![Action::ShowPlan, " shows where they stand"];
        return Err(Error::new(text![doubt.to_string(), ": ", advice]));
    }
    let mut mansions = request.choose(world)?;
    mansions.warn_about_loot();
    Ok(LootAnswer { mansions, profiler: Profiler::about_loot() })
}

/// A stack as players say it: `3 bones`, `golden apple` or `Mending book`.
pub(crate) fn named(stack: Stack) -> String {
    let noun = match (stack.item, stack.enchantment) {
        (Item::ENCHANTED_BOOK, Some((enchantment, level))) => {
            format!("{} book", enchantment.name_at(level))
        }
        (Item::VEX_TRIM, _) => "vex trim".into(),
        _ => return stack.to_string(),
    };
    if stack.count == 1 { noun } else { counted(stack.count.into(), &noun) }
}

/// The same in a sentence, for a prize: `a Mending book`.
pub(crate) fn named_with_article(stack: Stack) -> String {
    if stack.count == 1 { with_article(&named(stack)) } else { named(stack) }
}

/// The word that goes before a claim of this grade, so that a doubtful one never reads as a fact.
pub(crate) fn reservation(grade: Grade) -> &'static str {
    match grade {
        Grade::Exact => "",
        Grade::Likely => "probably ",
        Grade::Doubtful => "perhaps ",
    }
}

impl LootAnswer<'_> {
    /// Each mansion whose rooms we know, nearest first, with its [loot](FloorPlan::loot).
    pub fn mansions(&self) -> impl Iterator<Item = FloorPlan> {
        self.profiler.profiles(&self.mansions).filter_map(|profile| profile.interior.ok())
    }
}

#[derive(Serialize)]
struct MansionFields {
    #[serde(flatten)]
    profile: ProfileFields,
    chests: Vec<ChestWithSlots>,
}

impl Serialize for LootAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = |profile: Profile| {
            let chests = profile.interior.iter().flat_map(|plan| plan.loot().chests());
            let chests = chests.map(ChestWithSlots::new).collect();
            MansionFields { profile: self.profiler.fields(&self.mansions, &profile), chests }
        };
        self.mansions
            .json(|| self.profiler.profiles(&self.mansions).map(fields))
            .serialize(serializer)
    }
}

impl Answer for LootAnswer<'_> {
    fn document(&self) -> Document<'_> {
        self.mansions.document(self.profiler.profiles(&self.mansions), |profile| {
            let mut sections = vec![profile.introduction(&self.mansions)];
            sections.extend(profile.interior.iter().flat_map(document::sections));
            sections.push(Vec::from_iter(
                self.profiler.releases(&self.mansions, &profile).map(Part::Paragraph),
            ));
            sections
        })
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let world = &self.mansions.world;
        let rows = self.mansions.iter().flat_map(|found| {
            let Ok(plan) = world.mansion(&found.site) else { return Vec::new() };
            let loot = loot_at(world, &found.site, &plan, found.origin);
            loot.chests().iter().flat_map(|chest| StackRow::all(found.site.chunk, chest)).collect()
        });
        machine::csv(out, rows)
    }

    fn notices(&self) -> Vec<Notice> {
        self.mansions.notices()
    }
}
