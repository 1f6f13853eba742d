//! The catalogue of rooms.

use std::io;

use mansion_base::{
    text,
    wording::{Text, listed},
};
use mansion_layout::{Floor, Template};
use mansion_query::{LootSubject, Subject};
use mansion_world::LootDoubt;
use serde::{Serialize, Serializer};

use crate::{
    Answer, Document, Error, Notice, Options, Part, TableColumn,
    input::release::{Release, ReleaseFields},
    machine,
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

#[derive(Default, Serialize)]
struct Row {
    template: &'static str,
    name: &'static str,
    size: &'static str,
    floors: String,
    secret: bool,
    query: String,
    since: String,
    contents: String,
    description: &'static str,
    other_names: String,
}

impl RoomsAnswer {
    fn rows(&self) -> impl Iterator<Item = Row> {
        Template::all().map(|template| Row {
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
    rooms: Vec<Row>,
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
