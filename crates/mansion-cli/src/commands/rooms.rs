//! `mansion rooms`: the catalogue.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use mansion_base::{Version, wording::counted};
use mansion_layout::{Floor, LandmarkKind, Template};
use mansion_query::Subject;
use serde::Serialize;

use crate::{
    arguments::Global,
    output::{Format, machine, prose},
};

/// List the rooms, with the names that queries accept
#[derive(Args)]
#[command(after_help = "Example:\n  mansion rooms --format csv")]
pub struct Rooms;

#[derive(Serialize)]
struct Row {
    template: &'static str,
    name: &'static str,
    size: &'static str,
    floors: String,
    secret: bool,
    query: String,
    since: String,
    contents: String,
}

fn row(template: Template, version: Version) -> Row {
    let count = |&kind: &LandmarkKind| {
        let count = Subject::Landmark(kind).count_in(template, version);
        (count > 0).then(|| counted(count.into(), &kind.name()))
    };
    Row {
        template: template.id(),
        name: template.name(),
        size: template.size().id(),
        floors: template.floors().iter().map(Floor::to_string).collect::<Vec<_>>().join(" "),
        secret: template.is_secret(),
        query: Subject::Room(template).name(),
        since: template.since().to_string(),
        contents: LandmarkKind::ALL.iter().filter_map(count).collect::<Vec<_>>().join(", "),
    }
}

impl Rooms {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let version = global.plan_version();
        let rows: Vec<Row> = Template::all().map(|template| row(template, version)).collect();
        let others = Subject::all().filter(|subject| !matches!(subject, Subject::Room(_)));
        let other_names: Vec<String> = others.map(Subject::name).collect();
        match global.format {
            Format::Csv => {
                machine::csv(out, "template,name,size,floors,secret,query,since,contents", rows)
            }
            Format::Json => machine::json(
                out,
                &serde_json::json!({"version": version.to_string(), "rooms": rows, "other_names": other_names}),
            ),
            Format::Text => {
                prose::headline(out, &format!("The rooms of Java Edition {version}"))?;
                writeln!(
                    out,
                    "\n{:13} {:23} {:22} {:6}",
                    "template", "name", "in a query", "floors"
                )?;
                for (template, row) in Template::all().zip(rows) {
                    let remark = match (template.is_in(version), row.secret) {
                        (false, _) => format!("from {}", row.since),
                        (_, secret) => if secret { "secret" } else { "" }.into(),
                    };
                    let line = format!(
                        "{:13} {:23} {:22} {:6} {remark}",
                        row.template, row.name, row.query, row.floors
                    );
                    writeln!(out, "{}", line.trim_end())?;
                }
                writeln!(out)?;
                let also = format!(
                    "A query takes any of a room's three names, and also: {}.",
                    other_names.join(", ")
                );
                Ok(prose::paragraph(out, 0, &also)?)
            }
        }
    }
}
