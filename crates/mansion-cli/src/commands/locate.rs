//! `mansion locate`: where the mansions are.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use mansion_layout::wording::grouped;
use mansion_query::Query;
use mansion_world::Verdict;
use serde::Serialize;

use super::possible_query;
use crate::{
    arguments::Global,
    choice::{self, Around, Found, SiteFields},
    output::{
        Format,
        machine::{self, Stream},
        prose,
    },
    world::{NamedWorld, WorldFields},
};

const DEFAULT_COUNT: u64 = 10;

/// List the nearest mansions (ten by default)
#[derive(Args)]
#[command(after_help = "Examples:
  mansion locate 1234 --near -500,2000
  mansion locate 1234 --room lava --count 3
  mansion locate 1234 --radius 30000 --out map.png")]
pub struct Locate {
    #[command(flatten)]
    around: Around,

    /// List only mansions that have this; `mansion rooms` lists the names
    #[arg(long, value_name = "QUERY")]
    room: Option<String>,

    /// List the attempts that the game refuses too
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Document<'a, M> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    query: Option<String>,
    mansions: M,
}

pub const TABLE_HEADER: &str = "          x     y           z    distance  verdict";

/// A line of the table under [`TABLE_HEADER`].
pub fn table_row(found: &Found, remark: &str) -> String {
    let y = found.origin.y.map_or("?".into(), |y| y.to_string());
    let (x, z, distance) = (found.origin.x, found.origin.z, grouped(found.distance));
    let line =
        format!("{x:>11} {y:>5} {z:>11} {distance:>11}  {:12} {remark}", found.site.verdict.id());
    line.trim_end().into()
}

impl Locate {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let named = NamedWorld::open(&self.around.world, global)?;
        let world = &named.world;
        let parse = |text| possible_query(text, world.version(), mansion_stats::obstacle);
        let query = self.room.as_deref().map(parse).transpose()?;
        let sites = self.around.locate(world).with_refusals(self.all).matching(|site| {
            query.as_ref().is_none_or(|query| query.accepts(world.layout_seed(site)))
        });
        let found = self.around.take(sites, DEFAULT_COUNT);
        match global.format {
            Format::Text => self.write_text(out, &named, query.as_ref(), found),
            Format::Csv => machine::csv(out, SiteFields::HEADER, found.map(|found| found.fields())),
            Format::Json => {
                let mansions = Stream::new(found.map(|found| found.fields()));
                let query = query.as_ref().map(Query::to_string);
                machine::json(out, &Document { world: named.fields(), query, mansions })
            }
        }
    }

    fn write_text(
        &self,
        out: &mut impl Write,
        named: &NamedWorld,
        query: Option<&Query>,
        found: impl Iterator<Item = Found>,
    ) -> Result<()> {
        let (world, near) = (&named.world, self.around.near());
        let lava = Query::parse("lava", world.version())?;
        let wanted = query.map(|query| format!(" that match `{query}`")).unwrap_or_default();
        prose::paragraph(out, 0, &named.describe())?;
        let mut found = found.peekable();
        if found.peek().is_none() {
            return Ok(prose::paragraph(
                out,
                0,
                &format!("There are no mansions{wanted} {}.", self.around.area()),
            )?);
        }
        let kind = if self.all { "Attempts" } else { "Mansions" };
        prose::paragraph(
            out,
            0,
            &format!("{kind}{wanted}, nearest to {},{} first:", near.x, near.z),
        )?;
        writeln!(out, "\n{TABLE_HEADER}")?;
        let mut any_uncertain = false;
        for found in found {
            let has_lava =
                !found.site.verdict.is_refusal() && lava.accepts(world.layout_seed(&found.site));
            writeln!(out, "{}", table_row(&found, if has_lava { "lava room" } else { "" }))?;
            any_uncertain |= found.site.verdict == Verdict::Uncertain;
        }
        if let Some(explanation) =
            choice::explain(Verdict::Uncertain, world).filter(|_| any_uncertain)
        {
            writeln!(out)?;
            prose::paragraph(out, 0, &explanation)?;
        }
        Ok(())
    }
}
