//! Hits as text, in pieces that a resumed search can carry on from.

use std::collections::BTreeMap;

use mansion_base::{
    Block, text,
    wording::{Setting, grouped},
};
use mansion_search::{Centre, Hit, Seeds};
use mansion_world::World;
use serde::Serialize;
use serde_json::json;

use super::Hunt;
use crate::{
    Notice, TableColumn, answer::warnings, machine, ranking::SCORE, show::Counts, wording::distance,
};

/// The key in a checkpoint for the names that are counted.
pub(super) const COLUMNS: &str = "columns";

/// How hits are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitFormat {
    /// Seeds alone, as other seed finders read every number on a line as one.
    Seeds,
    /// Columns for a person to read.
    Table,
    /// CSV with a header.
    Csv,
    /// One JSON document, with a hit on each line.
    Json,
}

/// Words a search's hits: an opening, a row for each, and an ending.
///
/// A resumed search checks the file against what it would write, byte for byte, so the opening and
/// the rows of a format never change.
pub struct HitWriter {
    hunt: Hunt,
    format: HitFormat,
}

#[derive(Default, Serialize)]
struct Row {
    /// A string, since doubles round long seeds.
    seed: String,
    chunk_x: i32,
    chunk_z: i32,
    x: i32,
    y: Option<i32>,
    z: i32,
    distance: u64,
}

/// A column that only some searches have: its title, and its value for a hit.
type Extra = (&'static str, fn(&Hit) -> i64);

#[derive(Serialize)]
struct HitFields<'a> {
    #[serde(flatten)]
    row: Row,
    #[serde(flatten)]
    extras: BTreeMap<&'static str, i64>,
    #[serde(flatten)]
    counts: Counts<'a>,
}

impl HitWriter {
    /// How the line starts that closes a JSON document.
    const JSON_CLOSER: &str = "\n]";

    /// The writer of `hunt`'s hits.
    pub fn new(hunt: &Hunt, format: HitFormat) -> Self {
        Self { hunt: hunt.clone(), format }
    }

    /// A warning if this format has no room for the columns that were asked for.
    pub fn notice(&self) -> Option<Notice> {
        let cause = " is left out of a plain list of seeds, which other tools must be able to read";
        let is_lost = self.format == HitFormat::Seeds && self.hunt.show.has_names();
        is_lost.then(|| Notice::warning(text![Setting::Show, cause, ": ask for CSV or JSON"]))
    }

    /// By name, everything that decides what is written to `place`, for a checkpoint.
    pub fn identity(&self, seeds: &Seeds, place: &str) -> BTreeMap<String, String> {
        let format = match self.format {
            HitFormat::Seeds | HitFormat::Table => "text",
            HitFormat::Csv => "csv",
            HitFormat::Json => "json",
        };
        let mut identity = self.hunt.search.identity(seeds);
        identity.insert("output".into(), format!("{format} {place}"));
        if format != "text" && self.hunt.show.has_names() {
            identity.insert(COLUMNS.into(), Vec::from_iter(self.hunt.show.names()).join(","));
        }
        identity
    }

    /// What comes before the first hit.
    pub fn opening(&self) -> String {
        let Hunt { wanted, release, settings, show, .. } = &self.hunt;
        match self.format {
            HitFormat::Seeds => String::new(),
            HitFormat::Table => self.table_line(self.columns().map(|column| column.title)),
            HitFormat::Csv => {
                let extras = Vec::from_iter(self.extras().map(|(title, _)| title));
                csv_line((machine::columns::<Row>(), extras, Vec::from_iter(show.titles())))
            }
            HitFormat::Json => format!(
                r#"{{"query": {}, "version": "{}", "world_type": "{}", "hits": ["#,
                json!(wanted.to_string()),
                release.version(),
                settings.world_type().id()
            ),
        }
    }

    /// One hit, which may be the first after the opening.
    pub fn row(&self, hit: &Hit, is_first: bool) -> String {
        if self.format == HitFormat::Seeds {
            return format!("{}\n", hit.seed);
        }
        let (seed, chunk, Block { x, y, z }) =
            (hit.seed.to_string(), hit.site.chunk, hit.site.block());
        let distance = distance(hit.centre, hit.site.origin);
        let world = World::with_settings(hit.seed, self.hunt.settings.clone());
        let show = self.hunt.show.clone().beside(Some(&self.hunt.claim(hit.score)));
        let counts = show.counts(&world, &hit.site);
        let extras = self.extras().map(|(title, value)| (title, value(hit)));
        let row = Row { seed, chunk_x: chunk.x, chunk_z: chunk.z, x, y, z, distance };
        match self.format {
            HitFormat::Csv => {
                csv_line((row, Vec::from_iter(extras.map(|extra| extra.1)), counts.values))
            }
            HitFormat::Json => {
                // Names and seeds hold no comma or colon, so this spaces only the JSON's own.
                let fields =
                    serde_json::to_string(&HitFields { row, extras: extras.collect(), counts });
                let fields = fields.expect("a hit has only plain fields");
                let spaced = fields.replace(",\"", ", \"").replace("\":", "\": ");
                format!("{}\n  {spaced}", if is_first { "" } else { "," })
            }
            HitFormat::Seeds | HitFormat::Table => {
                let y = y.map_or("?".into(), |y| y.to_string());
                let cells = [row.seed, x.to_string(), y, z.to_string(), grouped(distance)];
                let extras = extras.map(|(_, value)| value.to_string());
                self.table_line(cells.into_iter().chain(extras).chain(counts.cells()))
            }
        }
    }

    /// How the [`ending`](Self::ending) starts, whatever its warnings.
    pub fn closer(&self) -> &'static str {
        if self.format == HitFormat::Json { Self::JSON_CLOSER } else { "" }
    }

    /// What comes after the last hit. JSON gives there what its first release's opening lacked,
    /// and the search's own warnings with any `more`.
    pub fn ending(&self, more: &[Notice]) -> String {
        match self.format {
            HitFormat::Json => {
                let warnings = json!(warnings([&self.hunt.notices(), more].concat()));
                let edition = self.hunt.release.version().edition().id();
                let goal = self.hunt.goal.map(|goal| format!(r#""goal": "{goal}", "#));
                let (closer, goal) = (Self::JSON_CLOSER, goal.unwrap_or_default());
                format!(r#"{closer}, "edition": "{edition}", {goal}"warnings": {warnings}}}"#)
                    + "\n"
            }
            _ => String::new(),
        }
    }

    fn columns(&self) -> impl Iterator<Item = TableColumn> {
        let own = [("seed", 20), ("x", 11), ("y", 5), ("z", 11), ("distance", 11)];
        let own = own.into_iter().chain(self.extras().map(|(title, _)| (title, 6)));
        own.map(|(title, width)| TableColumn::numbers(title, width)).chain(self.hunt.show.columns())
    }

    fn extras(&self) -> impl Iterator<Item = Extra> {
        let score: Extra = (SCORE, |hit| hit.score.unwrap_or_default().into());
        let spawn: [Extra; 2] =
            [("spawn_x", |hit| hit.centre.x.into()), ("spawn_z", |hit| hit.centre.z.into())];
        let spawn = spawn.into_iter().filter(|_| self.hunt.centre == Centre::Spawn);
        self.hunt.goal.map(|_| score).into_iter().chain(spawn)
    }

    fn table_line(&self, cells: impl Iterator<Item = String>) -> String {
        TableColumn::line(&Vec::from_iter(self.columns()), cells) + "\n"
    }
}

fn csv_line(row: impl Serialize) -> String {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    writer.serialize(row).expect("a hit has only plain fields");
    String::from_utf8_lossy(&writer.into_inner().expect("memory can be written to")).into()
}
