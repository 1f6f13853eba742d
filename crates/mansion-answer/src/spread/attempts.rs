//! A set's attempts in one world.

use std::{f64::consts::PI, io};

use mansion_base::{Change, Column, text, wording::grouped};
use mansion_world::{ConcentricRings, Dimension, End, StructureSet, World};
use serde::{Serialize, Serializer};

use super::{named_set, outlook};
use crate::{
    Answer, Document, Error, Notice, OpenWorld, Part, Place, TableColumn,
    answer::warnings,
    cities::end_notices,
    machine::{self, Stream},
    wording::{distance, within},
    world::{Preamble, StartPoint, WorldFields},
};

/// About so many attempts are listed, unless a radius is given.
const USUAL_COUNT: usize = 20;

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
    /// The End, if the set places cities in it.
    end: Option<End>,
}

/// Lists the attempts of any structure set in a world, nearest first.
pub fn attempts<'a>(
    world: &'a OpenWorld,
    request: &AttemptsRequest,
) -> Result<AttemptsAnswer<'a>, Error> {
    let settings = world.world().settings();
    let (set, mut set_warnings) = named_set(&request.set, settings)?;
    set_warnings.extend(doubt_about_rings(world.world(), &set)?);
    let start = StartPoint::at_or_default(world, request.from.as_ref(), dimension(&set).as_ref())?;
    let radius = request.radius.unwrap_or_else(|| usual_radius(world.world(), &set, start.column));
    let end = End::is_placed_by(&set).then(|| world.world().end()).transpose()?;
    let preamble = match &end {
        Some(end) => Preamble::noting(world, start, end_notices(world, end)),
        None => Preamble::new(world, settings, start),
    };
    Ok(AttemptsAnswer { world, preamble, set, set_warnings, radius, end })
}

/// Where the set's structures generate, if we know.
fn dimension(set: &StructureSet) -> Option<Dimension> {
    if End::is_placed_by(set) {
        return Some(Dimension::End);
    }
    match set.id().strip_prefix("minecraft:")? {
        "end_cities" => Some(Dimension::End),
        "nether_complexes" | "nether_fossils" => Some(Dimension::Nether),
        "woodland_mansions" | "villages" | "pillager_outposts" | "buried_treasures"
        | "mineshafts" | "strongholds" | "shipwrecks" | "ocean_ruins" => Some(Dimension::Overworld),
        _ => None,
    }
}

/// Rings move to the world's biomes. Where those are unknown the plain game's stand in, unless one
/// wrong biome would move every later attempt.
fn doubt_about_rings(world: &World, set: &StructureSet) -> Result<Option<Notice>, Error> {
    let Some(cause) = world.settings().unchecked_because().filter(|_| set.has_rings()) else {
        return Ok(None);
    };
    let (id, off) = (set.id(), 2 * ConcentricRings::DRIFT);
    let doubt = match world.version().has(Change::SplitRingSearches) {
        true => format!(
            "other biomes can move each of its rings' attempts by {off} blocks on each axis"
        ),
        false if world.biome_map().is_some() => {
            "other biomes can move its rings' attempts anywhere".into()
        }
        false => {
            let since = Change::SplitRingSearches.since();
            let need = format!("before {since} the rings of {id} need the world's exact biomes");
            return Err(Error::new(format!("{need}, but {cause}")));
        }
    };
    Ok(Some(Notice::warning(format!("{id} is placed by the plain game's biomes, and {doubt}"))))
}

/// A round radius that takes in about twenty attempts, unless the set is very sparse.
fn usual_radius(world: &World, set: &StructureSet, near: Column) -> u32 {
    if set.rings().is_some() {
        let last = world.attempts(set, near, u32::MAX).take(USUAL_COUNT).last();
        let blocks = last.map_or(0.0, |chunk| near.distance(world.attempt_place(set, chunk)));
        return (blocks as u32 + 1).next_multiple_of(100);
    }
    let regions = USUAL_COUNT as f64 / f64::from(set.frequency()).max(1e-4);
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
    order: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
}

impl AttemptsAnswer<'_> {
    fn rows(&self) -> impl Iterator<Item = Row> {
        let (world, near) = (self.world.world(), self.preamble.start().column);
        let mut judge = world.judge_of(&self.set);
        world.attempts(&self.set, near, self.radius).map(move |chunk| {
            let place = world.attempt_place(&self.set, chunk);
            let of_city = || Some(self.end.as_ref()?.site(chunk).verdict);
            Row {
                chunk_x: chunk.x,
                chunk_z: chunk.z,
                x: place.x,
                z: place.z,
                distance: distance(near, place),
                order: Vec::from_iter(self.set.order(world.seed(), chunk)).join(" "),
                verdict: judge
                    .as_mut()
                    .map(|judge| judge(chunk))
                    .or_else(of_city)
                    .map(|it| it.id()),
            }
        })
    }

    fn has_verdicts(&self) -> bool {
        self.end.is_some() || self.world.world().judge_of(&self.set).is_some()
    }

    /// How much the list says.
    fn note(&self) -> &'static str {
        let world = self.world.world();
        match self.end {
            _ if world.judge_of(&self.set).is_some() => {
                "The verdict says whether an attempt becomes a mansion."
            }
            Some(_) => "The verdict says whether an attempt becomes a city.",
            None => outlook(&self.set, world.settings()),
        }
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
            note: self.note(),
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
            Some(_) => text!["Attempts of ", subject, ", nearest first. ", self.note()],
            None => text!["There are no attempts of ", subject, "."],
        };
        document.section([self.preamble.text(), title].map(Part::Paragraph));
        if rows.peek().is_some() {
            let columns = ["x", "z", "distance", "chunk x", "chunk z"];
            let mut columns = Vec::from(columns.map(|title| TableColumn::numbers(title, 11)));
            let picks = self.set.picks();
            columns.extend(self.has_verdicts().then(|| TableColumn::words("verdict", 11)));
            columns.extend(picks.then(|| TableColumn::words("tried first", 0)));
            let cells =
                rows.map(move |Row { chunk_x, chunk_z, x, z, distance, order, verdict }| {
                    // The whole order would not fit in a line.
                    let first = order
                        .split(' ')
                        .next()
                        .filter(|_| picks)
                        .map(|id| id.replace("minecraft:", ""));
                    let cells = [
                        x.to_string(),
                        z.to_string(),
                        grouped(distance),
                        chunk_x.to_string(),
                        chunk_z.to_string(),
                    ];
                    cells.into_iter().chain(verdict.map(Into::into)).chain(first).collect()
                });
            document.section([Part::table(columns, cells)]);
        }
        document
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let verdict = self.has_verdicts().then(|| "verdict".into());
        machine::csv_under(out, machine::columns::<Row>().into_iter().chain(verdict), self.rows())
    }

    fn notices(&self) -> Vec<Notice> {
        let reminder = vec![Notice::context(self.note())];
        [self.preamble.notices(), self.set_warnings.clone(), reminder].concat()
    }
}
