//! `mansion check`: has my mansion a lava room, and where?

pub(super) mod fields;
pub(super) mod text;

use std::{cell::Cell, io::Write, process::ExitCode};

use anyhow::Result;
use clap::Args;
use mansion_layout::{Mansion, Template};
use mansion_query::Query;
use serde::Serialize;

use self::fields::MansionFields;
use super::possible_query;
use crate::{
    arguments::Global,
    choice::{Choice, Found, SiteFields},
    output::{
        Format,
        machine::{self, Stream},
    },
    world::{NamedWorld, WorldFields},
};

/// Has my mansion a lava room, and where do I dig?
#[derive(Args)]
#[command(after_help = "Examples:
  mansion check 1234
  mansion check ~/.minecraft/saves/MyWorld --at 528,-3392
  mansion check Glacier --mc 1.20.4 --count 5 --room \"lava or obsidian\"")]
pub struct Check {
    #[command(flatten)]
    choice: Choice,

    /// What to look for; `mansion rooms` lists the names
    #[arg(long, value_name = "QUERY", default_value = "lava")]
    room: String,

    /// Print nothing, and exit with 0 for yes and 1 for no
    #[arg(long, short)]
    quiet: bool,
}

/// A mansion, and whether it is what the player is after.
struct Checked {
    found: Found,
    mansion: Mansion,
    matches: bool,
}

#[derive(Serialize)]
struct Document<'a, M> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    query: String,
    mansions: M,
    /// Last, as it is known only when every mansion has been written.
    matches: &'a Cell<bool>,
}

#[derive(Serialize)]
struct CheckedFields {
    matches: bool,
    #[serde(flatten)]
    mansion: MansionFields,
}

impl Check {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<ExitCode> {
        let named = NamedWorld::open(&self.choice.around.world, global)?;
        let world = &named.world;
        let query = possible_query(&self.room, world.version(), Query::obstacle)?;
        let mut checked = self.choice.mansions(world)?.map(|found| {
            let mansion = Mansion::generate(world.layout_seed(&found.site), world.version());
            Checked { found, matches: query.matches(&mansion), mansion }
        });
        if self.quiet {
            return Ok(ExitCode::from(u8::from(!checked.any(|one| one.matches))));
        }
        match global.format {
            Format::Text => text::Answer { named: &named, choice: &self.choice, query: &query }
                .write(out, checked)?,
            Format::Json => {
                let any = Cell::new(false);
                let mansions = Stream::new(checked.map(|Checked { found, mansion, matches }| {
                    any.set(any.get() || matches);
                    CheckedFields { matches, mansion: MansionFields::new(&found, &mansion, world) }
                }));
                machine::json(
                    out,
                    &Document {
                        world: named.fields(),
                        query: query.to_string(),
                        mansions,
                        matches: &any,
                    },
                )?;
            }
            Format::Csv => {
                let row = |Checked { found, mansion, matches }| {
                    let lava =
                        mansion.secret_rooms().filter(|room| room.template() == Template::LAVA);
                    (found.fields(), matches, mansion.secret_rooms().count(), lava.count())
                };
                let header = format!("{},matches,secret_rooms,lava_rooms", SiteFields::HEADER);
                machine::csv(out, &header, checked.map(row))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
