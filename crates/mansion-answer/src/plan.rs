//! Every room of a mansion, and its floor plan.

use std::io;

use mansion_base::{
    text,
    wording::{Action, Setting},
};
use mansion_layout::{Mansion, PlacedMansion};
use mansion_plot::Picture;
use serde::{Serialize, Serializer};

use crate::{
    Answer, Choice, Document, Error, Found, Notice, OpenWorld, Part, machine,
    mansions::{Filter, Mansions},
    profile::{Profile, ProfileFields, Profiler},
};

/// Which mansions to describe. The default is the nearest.
///
/// Start from `MansionRequest::default()`, as later releases add fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MansionRequest {
    /// The mansions.
    pub choice: Choice,
    /// The height of the ground floor's floor blocks, in place of ours.
    pub height: Option<i32>,
}

impl MansionRequest {
    pub(crate) fn choose<'a>(&self, world: &'a OpenWorld) -> Result<Mansions<'a>, Error> {
        let filter = Filter { prefers_saved: true, ..Filter::default() };
        Mansions::choose(world, &self.choice, self.height, filter)
    }
}

/// The answer to [`plan`].
pub struct PlanAnswer<'a> {
    mansions: Mansions<'a>,
    profiler: Profiler,
}

/// Gives the floor plans of a world's mansions.
pub fn plan<'a>(world: &'a OpenWorld, request: &MansionRequest) -> Result<PlanAnswer<'a>, Error> {
    Ok(PlanAnswer { mansions: request.choose(world)?, profiler: Profiler::new(None) })
}

impl PlanAnswer<'_> {
    /// The picture of the plan, if the answer is about one mansion.
    pub fn picture(&self) -> Result<Picture, Error> {
        let found = self.only()?;
        let interior = self.profiler.profile(&self.mansions, found).interior?;
        Ok(mansion_plot::plan(interior.guide(), &self.mansions.caption(found)))
    }

    /// A GIF of how the game makes the plan, if the answer is about one mansion.
    pub fn animation(&self) -> Result<Vec<u8>, Error> {
        let (found, world) = (self.only()?, &self.mansions.world);
        let (seed, plan) = (world.layout_seed(&found.site), world.mansion(&found.site)?);
        // A saved mansion may be the work of an older release.
        let makes_it = |&version: &_| Mansion::generate(seed, version).rooms() == plan.rooms();
        let mut versions =
            [world.version()].into_iter().chain(world.version().edition().releases());
        let version = versions.find(makes_it).ok_or_else(|| {
            Error::new(
                "the seed does not give this saved mansion, so we can't show how it was made",
            )
        })?;
        Ok(mansion_plot::animation(seed, version, &self.mansions.caption(found)))
    }

    fn only(&self) -> Result<Found, Error> {
        let mut mansions = self.mansions.iter();
        match (mansions.next(), mansions.next()) {
            (Some(found), None) => Ok(found),
            (None, _) => {
                Err(Error::new(text!["there is no mansion ", self.mansions.area(), " to draw"]))
            }
            _ => Err(Error::new(text![
                "a picture shows one mansion: choose it with ",
                Setting::Near,
                " or ",
                Setting::At,
                ", or draw a map of several with ",
                Action::DrawMap,
            ])),
        }
    }
}

/// The cell and `door_side` are on the unrotated grid; the rest is in the world.
#[derive(Default, Serialize)]
struct RoomRow {
    floor: u8,
    template: &'static str,
    name: &'static str,
    secret: bool,
    col: u8,
    row: u8,
    cols: u8,
    rows: u8,
    door_side: Option<&'static str>,
    x: i32,
    y: Option<i32>,
    z: i32,
    anchor_x: i32,
    anchor_y: Option<i32>,
    anchor_z: i32,
    rotation: &'static str,
    mirror: &'static str,
    door_col: Option<u8>,
    door_row: Option<u8>,
    door_facing: Option<&'static str>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct StartChunk {
    chunk_x: i32,
    chunk_z: i32,
}

fn room_rows(placed: PlacedMansion<'_>) -> Vec<RoomRow> {
    let rows = placed.plan().rooms().iter().map(|&room| {
        let (middle, anchor, door) = (placed.room_middle(room), placed.anchor(room), room.door());
        RoomRow {
            floor: room.floor().number(),
            template: room.template().id(),
            name: room.template().name(),
            secret: room.is_secret(),
            col: room.north_west().col(),
            row: room.north_west().row(),
            cols: room.cols(),
            rows: room.rows(),
            door_side: door.map(|door| door.side.name()),
            x: middle.x,
            y: middle.y,
            z: middle.z,
            anchor_x: anchor.block.x,
            anchor_y: anchor.block.y,
            anchor_z: anchor.block.z,
            rotation: anchor.rotation.id(),
            mirror: anchor.mirror.id(),
            door_col: door.map(|door| door.cell.col()),
            door_row: door.map(|door| door.cell.row()),
            door_facing: door.map(|door| placed.facing(door.side).name()),
        }
    });
    rows.collect()
}

#[derive(Serialize)]
struct PlanFields {
    #[serde(flatten)]
    profile: ProfileFields,
    /// For each floor, its rows on the unrotated grid.
    grids: Vec<Vec<String>>,
    rooms: Vec<RoomRow>,
}

impl PlanFields {
    fn new(profile: &Profile, answer: &PlanAnswer<'_>) -> Self {
        let (mut grids, mut rooms) = (Vec::new(), Vec::new());
        if let Ok(interior) = &profile.interior {
            let placed = interior.placed();
            for &floor in placed.plan().floors() {
                grids.push(placed.plan().grid(floor).to_string().lines().map(Into::into).collect());
            }
            rooms = room_rows(placed);
        }
        Self { profile: answer.profiler.fields(&answer.mansions, profile), grids, rooms }
    }
}

impl Serialize for PlanAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = |profile: Profile| PlanFields::new(&profile, self);
        self.mansions
            .json(|| self.profiler.profiles(&self.mansions).map(fields))
            .serialize(serializer)
    }
}

impl Answer for PlanAnswer<'_> {
    fn document(&self) -> Document<'_> {
        self.mansions.document(self.profiler.profiles(&self.mansions), |profile| {
            let mut introduction = profile.introduction(&self.mansions);
            introduction.extend(profile.prizes());
            let mut sections = vec![introduction, profile.way_there()];
            let releases = self.profiler.releases(&self.mansions, &profile).map(Part::Paragraph);
            let floor_plan = profile.interior.ok().map(|it| Part::FloorPlan(Box::new(it)));
            sections.extend([floor_plan, releases].map(Vec::from_iter));
            sections
        })
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let rows = self.mansions.iter().flat_map(|found| {
            let chunk = StartChunk { chunk_x: found.site.chunk.x, chunk_z: found.site.chunk.z };
            let plan = self.mansions.world.mansion(&found.site);
            let rooms = plan.map(|plan| room_rows(plan.at(found.origin))).unwrap_or_default();
            rooms.into_iter().map(move |room| (room, chunk))
        });
        machine::csv(out, rows)
    }

    fn notices(&self) -> Vec<Notice> {
        self.mansions.notices()
    }
}
