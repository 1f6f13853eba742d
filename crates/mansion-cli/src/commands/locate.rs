//! `mansion locate`: where the mansions are.

use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use mansion_base::wording::grouped;
use mansion_plot::Standing;
use mansion_query::Query;
use mansion_world::{Site, Verdict};
use serde::Serialize;

use super::possible_query;
use crate::{
    arguments::Global,
    choice::{self, Around, Found, SiteFields},
    output::{
        Format,
        machine::{self, Stream},
        picture::{Kind, PictureFile},
        prose,
    },
    world::{NamedWorld, WorldFields},
};

const DEFAULT_COUNT: u64 = 10;
/// A map holds its sites in memory.
const MOST_MAPPED: usize = 2_000_000;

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

    /// Draw a map in a .png or .svg file, marking the mansions with --room (or a lava room)
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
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

fn standing(site: &Site) -> Standing {
    match site.verdict {
        Verdict::Generates => Standing::Generates,
        verdict if verdict.is_refusal() => Standing::Refused,
        _ => Standing::Uncertain,
    }
}

impl Locate {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let file = PictureFile::open(self.out.as_deref(), Kind::STILL)?;
        let named = NamedWorld::open(&self.around.world, global)?;
        let world = &named.world;
        let parse = |text| possible_query(text, world.version(), mansion_stats::obstacle);
        let query = self.room.as_deref().map(parse).transpose()?;
        let lava = Query::parse("lava", world.version())?;
        if let Some(file) = file {
            file.save(&self.map(&named, query.as_ref(), &lava)?)?;
        }
        let sites = self.around.locate(world).with_refusals(self.all).matching(|site| {
            query.as_ref().is_none_or(|query| query.accepts(world.layout_seed(site)))
        });
        let found = self.around.take(sites, DEFAULT_COUNT);
        match global.format {
            Format::Text => self.write_text(out, &named, query.as_ref(), &lava, found),
            Format::Csv => machine::csv(out, SiteFields::HEADER, found.map(|found| found.fields())),
            Format::Json => {
                let mansions = Stream::new(found.map(|found| found.fields()));
                let query = query.as_ref().map(Query::to_string);
                machine::json(out, &Document { world: named.fields(), query, mansions })
            }
        }
    }

    /// Maps every mansion out to the last that is listed.
    fn map(
        &self,
        named: &NamedWorld,
        query: Option<&Query>,
        lava: &Query,
    ) -> Result<mansion_plot::Picture> {
        let (world, marked) = (&named.world, query.unwrap_or(lava));
        let (mut sites, mut unlisted) = (Vec::new(), self.around.limit(DEFAULT_COUNT));
        for site in self.around.locate(world).with_refusals(self.all) {
            ensure!(
                sites.len() < MOST_MAPPED,
                "a map can take {} sites: give a smaller --radius or --count",
                grouped(MOST_MAPPED as u64)
            );
            let matches = marked.accepts(world.layout_seed(&site));
            sites.push(mansion_plot::Site::new(site.origin, standing(&site), matches));
            unlisted -= u64::from(matches || query.is_none());
            if unlisted == 0 {
                break;
            }
        }
        let caption = format!("{} A match meets the query “{marked}”.", named.caption());
        Ok(mansion_plot::map(self.around.near(), &sites, &caption))
    }

    fn write_text(
        &self,
        out: &mut impl Write,
        named: &NamedWorld,
        query: Option<&Query>,
        lava: &Query,
        found: impl Iterator<Item = Found>,
    ) -> Result<()> {
        let (world, near) = (&named.world, self.around.near());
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
