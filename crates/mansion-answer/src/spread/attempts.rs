//! A set's attempts in one world.

use std::{f64::consts::PI, io};

use mansion_base::{text, wording::grouped};
use mansion_world::{Dimension, StructureSet};
use serde::{Serialize, Serializer};

use super::{NOT_YET_A_STRUCTURE, named_set};
use crate::{
    Answer, Document, Error, Notice, OpenWorld, Part, Place, TableColumn,
    answer::warnings,
    machine::{self, Stream},
    wording::{distance, within},
    world::{Preamble, StartPoint, WorldFields},
};

/// Which attempts to list.
///
/// Start from `AttemptsRequest::default()`, as later releases add fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttemptsRequest {
    /// The structure set, such as `villages`.
    pub set: String,
    /// The place to look from.
    pub from: Option<Place>,
    /// How far to look, in blocks; by default far enough for about twenty.
    pub radius: Option<u32>,
}

/// The answer to [`attempts`].
pub struct AttemptsAnswer<'a> {
    world: &'a OpenWorld,
    preamble: Preamble<'a>,
    set: StructureSet,
    set_warnings: Vec<Notice>,
    radius: u32,
}

/// Lists the attempts of any structure set in a world, nearest first.
pub fn attempts<'a>(
    world: &'a OpenWorld,
    request: &AttemptsRequest,
) -> Result<AttemptsAnswer<'a>, Error> {
    let settings = world.world().settings();
    let (set, set_warnings) = named_set(&request.set, settings)?;
    let start = StartPoint::at_or_default(world, request.from.as_ref(), dimension(&set).as_ref())?;
    let radius = request.radius.unwrap_or_else(|| usual_radius(&set));
    Ok(AttemptsAnswer {
        world,
        preamble: Preamble::new(world, settings, start),
        set,
        set_warnings,
        radius,
    })
}

/// Where the set's structures generate, if we know.
fn dimension(set: &StructureSet) -> Option<Dimension> {
    match set.id().strip_prefix("minecraft:")? {
        "end_cities" => Some(Dimension::End),
        "nether_complexes" | "nether_fossils" => Some(Dimension::Nether),
        "woodland_mansions" | "villages" | "pillager_outposts" | "buried_treasures"
        | "mineshafts" => Some(Dimension::Overworld),
        _ => None,
    }
}

/// A round radius that takes in about twenty attempts, unless the set is very sparse.
fn usual_radius(set: &StructureSet) -> u32 {
    let regions = 20.0 / f64::from(set.frequency()).max(1e-4);
    let blocks = 16.0 * f64::from(set.grid().spacing()) * (regions / PI).sqrt();
    (blocks as u32).next_multiple_of(100)
}

#[derive(Default, Serialize)]
struct Row {
    chunk_x: i32,
    chunk_z: i32,
    x: i32,
    z: i32,
    distance: u64,
}

impl AttemptsAnswer<'_> {
    fn rows(&self) -> impl Iterator<Item = Row> {
        let (world, near) = (self.world.world(), self.preamble.start().column);
        world.attempts(&self.set, near, self.radius).map(move |chunk| {
            let place = world.attempt_place(&self.set, chunk);
            let distance = distance(near, place);
            Row { chunk_x: chunk.x, chunk_z: chunk.z, x: place.x, z: place.z, distance }
        })
    }
}

#[derive(Serialize)]
struct Json<'a, A> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    set: &'a str,
    radius: u32,
    note: &'static str,
    attempts: A,
    warnings: Vec<Notice>,
}

impl Serialize for AttemptsAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            world: self.preamble.fields(),
            set: self.set.id(),
            radius: self.radius,
            note: NOT_YET_A_STRUCTURE,
            attempts: Stream(|| self.rows()),
            warnings: warnings(self.notices()),
        };
        json.serialize(serializer)
    }
}

impl Answer for AttemptsAnswer<'_> {
    fn document(&self) -> Document<'_> {
        let subject = text![self.set.id(), " ", within(self.radius, self.preamble.start().column)];
        let (mut rows, mut document) = (self.rows().peekable(), Document::default());
        let title = match rows.peek() {
            Some(_) => text!["Attempts of ", subject, ", nearest first. ", NOT_YET_A_STRUCTURE],
            None => text!["There are no attempts of ", subject, "."],
        };
        document.section([self.preamble.text(), title].map(Part::Paragraph));
        if rows.peek().is_some() {
            let columns = ["x", "z", "distance", "chunk x", "chunk z"];
            let cells = rows.map(|Row { chunk_x, chunk_z, x, z, distance }| {
                vec![
                    x.to_string(),
                    z.to_string(),
                    grouped(distance),
                    chunk_x.to_string(),
                    chunk_z.to_string(),
                ]
            });
            document.section([Part::table(
                columns.map(|title| TableColumn::numbers(title, 11)),
                cells,
            )]);
        }
        document
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        machine::csv(out, self.rows())
    }

    fn notices(&self) -> Vec<Notice> {
        let reminder = vec![Notice::context(NOT_YET_A_STRUCTURE)];
        [self.preamble.notices(), self.set_warnings.clone(), reminder].concat()
    }
}
