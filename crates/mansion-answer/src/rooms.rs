//! The catalogue of rooms.

use std::{cell::LazyCell, io, ops::ControlFlow};

use mansion_base::{
    text,
    wording::{Text, listed},
};
use mansion_layout::{Floor, Template};
use mansion_query::{LootSubject, Subject};
use mansion_stats::{Analysis, Distribution, RoomSet, Sample};
use mansion_world::LootDoubt;
use serde::{Serialize, Serializer};

use crate::{
    Answer, Document, Error, Notice, Options, Part, ReportRequest, TableColumn,
    input::release::{Release, ReleaseFields},
    machine,
    wording::percent,
};

/// The answer to [`rooms`].
#[derive(Clone, Debug)]
pub struct RoomsAnswer {
    release: Release,
}

/// Lists the rooms, and every name that a query takes.
pub fn rooms(options: &Options) -> Result<RoomsAnswer, Error> {
    Ok(RoomsAnswer { release: options.settle()?.0 })
}

/// A room in the catalogue: a row of its CSV.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct RoomEntry {
    /// The game's name for it, such as `2x2_s1`.
    pub template: &'static str,
    /// Such as `Lava Room`.
    pub name: &'static str,
    /// `1x1`, `1x2` or `2x2`.
    pub size: &'static str,
    /// The floors that it can be on, with spaces between them.
    pub floors: String,
    /// Whether it has no door.
    pub secret: bool,
    /// Its name in a query.
    pub query: String,
    /// The first release that has it.
    pub since: String,
    /// Its chests, mobs and treasure.
    pub contents: String,
    /// What a player sees in it.
    pub description: &'static str,
    /// What else players call it.
    pub other_names: String,
    /// The share of mansions that have it, in an edition that has exact sums.
    pub probability: Option<f64>,
}

impl RoomsAnswer {
    /// For each of the [`rows`](Self::rows), the share of mansions that have it, also in words.
    /// Where it has no exact `probability`, it is from the usual [`report`](crate::report())'s sample.
    pub fn chances(&self) -> Vec<(f64, String)> {
        let (version, mansions) = (self.release.version(), ReportRequest::USUAL_MANSIONS);
        let go_on = |_| ControlFlow::Continue(());
        let sample = LazyCell::new(|| {
            Analysis::sampled(Sample::new(0), mansions, version, go_on).expect("nothing stops it")
        });
        let chances = Template::all().map(|template| match self.probability(template) {
            _ if !template.is_in(version) => {
                (0.0, format!("from {}", template.since(version.edition())))
            }
            Some(chance) => (chance, percent(chance, 3)),
            None => {
                let chance = sample.has(RoomSet::Template(template), None).probability();
                (chance, format!("about {}", percent(chance, 2)))
            }
        });
        chances.collect()
    }

    fn probability(&self, template: Template) -> Option<f64> {
        let counts = Distribution::exact(Subject::Room(template), None, self.release.version())?;
        Some(counts.at_least(1).probability())
    }

    /// Every room.
    pub fn rows(&self) -> impl Iterator<Item = RoomEntry> {
        Template::all().map(|template| RoomEntry {
            template: template.id(),
            name: template.name(),
            size: template.size().id(),
            floors: template.floors().iter().map(Floor::to_string).collect::<Vec<_>>().join(" "),
            secret: template.is_secret(),
            query: Subject::Room(template).name(),
            since: template.since(self.release.version().edition()).to_string(),
            contents: template.contents(self.release.version()).join(", "),
            description: template.description(),
            other_names: Vec::from_iter(template.other_names()).join(", "),
            probability: self.probability(template),
        })
    }

    fn loot_names(&self) -> Vec<String> {
        let is_known = mansion_loot::is_known(self.release.version());
        LootSubject::all().filter(|_| is_known).map(LootSubject::name).collect()
    }

    fn entry(&self, template: Template) -> (String, Text) {
        let (contents, others) =
            (template.contents(self.release.version()), Vec::from_iter(template.other_names()));
        let sentences = [
            Some(format!("{}. {}", template.name(), template.description())),
            (!contents.is_empty()).then(|| format!("It has {}.", listed(contents))),
            (self.probability(template).filter(|&chance| chance > 0.0))
                .map(|chance| format!("{} of mansions have one.", percent(chance, 3))),
            (!others.is_empty()).then(|| format!("It is also called {}.", listed(others))),
        ];
        (template.id().into(), Text::joined(sentences, " "))
    }
}

/// The names in a query that are no room's.
fn other_names() -> Vec<String> {
    let others = Subject::all().filter(|subject| !matches!(subject, Subject::Room(_)));
    others.map(Subject::name).collect()
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    release: ReleaseFields,
    rooms: Vec<RoomEntry>,
    other_names: Vec<String>,
    loot_names: Vec<String>,
}

impl Serialize for RoomsAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (release, rooms) = (self.release.fields(), self.rows().collect());
        let json =
            Json { release, rooms, other_names: other_names(), loot_names: self.loot_names() };
        machine::WithNotices::new(json, self.notices()).serialize(serializer)
    }
}

impl Answer for RoomsAnswer {
    fn document(&self) -> Document<'_> {
        let mut document = Document::default();
        document.section([Part::headline(text!["The rooms of ", self.release.label()])]);
        let columns = [("template", 13), ("name", 23), ("in a query", 22), ("floors", 6), ("", 0)];
        let rows = Template::all().zip(self.rows()).map(|(template, row)| {
            let remark = match (template.is_in(self.release.version()), row.secret) {
                (false, _) => format!("from {}", row.since),
                (_, secret) => if secret { "secret" } else { "" }.into(),
            };
            vec![row.template.into(), row.name.into(), row.query, row.floors, remark]
        });
        document.section([Part::table(
            columns.map(|(title, width)| TableColumn::words(title, width)),
            rows,
        )]);
        document
            .section([Part::List(Template::all().map(|template| self.entry(template)).collect())]);
        let names = other_names().join(", ");
        let also =
            format!("A query takes any of a room's names or its template, and also: {names}.");
        let loot = match self.loot_names().join(", ").as_str() {
            "" => format!("It takes no loot, as {}.", LootDoubt::Bedrock),
            loot => format!(
                "A mansion's loot can be only: {loot}. A book also takes a level, as in book:sharpness:5."
            ),
        };
        document.sections([also, loot].map(|text| vec![Part::paragraph(text)]));
        document
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        machine::csv(out, self.rows())
    }

    fn notices(&self) -> Vec<Notice> {
        Vec::new()
    }
}
