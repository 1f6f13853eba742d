//! `mansion plan`: every room, and the floor plan.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use mansion_layout::{Floor, Mansion, PlacedMansion, Room};
use mansion_world::Verdict;
use serde::Serialize;

use super::check::{fields::MansionFields, text};
use crate::{
    arguments::Global,
    choice::{Choice, Found},
    output::{
        Format,
        machine::{self, Stream},
        picture::{Kind, PictureFile},
        prose,
    },
    world::{NamedWorld, WorldFields},
};

/// Draw a mansion's floor plan, or list its rooms
#[derive(Args)]
#[command(after_help = "Examples:
  mansion plan 1234
  mansion plan 69 --mc 1.20.6 --at 528,-3392 --out plan.png
  mansion plan 1234 --format csv")]
pub struct Plan {
    #[command(flatten)]
    choice: Choice,

    /// Draw the plan in a .png or .svg file, or how it is made in a .gif
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// The cell and `door_side` are on the unrotated grid; the rest is in the world.
#[derive(Serialize)]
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

const HEADER: &str = "floor,template,name,secret,col,row,cols,rows,door_side,x,y,z,\
    anchor_x,anchor_y,anchor_z,rotation,mirror,door_col,door_row,door_facing,chunk_x,chunk_z";

fn room_rows(placed: &PlacedMansion) -> Vec<RoomRow> {
    let row = |&room: &Room| {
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
    };
    placed.plan().rooms().iter().map(row).collect()
}

#[derive(Serialize)]
struct Document<'a, M> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    mansions: M,
}

#[derive(Serialize)]
struct PlanFields {
    #[serde(flatten)]
    mansion: MansionFields,
    /// For each floor, its rows on the unrotated grid.
    grids: Vec<Vec<String>>,
    rooms: Vec<RoomRow>,
}

fn draw(file: &PictureFile, named: &NamedWorld, found: &Found, mansion: &Mansion) -> Result<()> {
    let doubt = match found.site.verdict {
        Verdict::Generates => "",
        Verdict::Uncertain => " The game settles by chance whether this mansion is there.",
        Verdict::Unchecked => " Whether this mansion is there is unchecked.",
        _ => " We would not expect a mansion here.",
    };
    let (caption, world) = (named.caption() + doubt, &named.world);
    match file.kind {
        Kind::Gif => file.save_bytes(&mansion_plot::animation(
            world.layout_seed(&found.site),
            world.version(),
            &caption,
        )),
        _ => file.save(&mansion_plot::plan(mansion.at(found.origin), &caption)),
    }
}

impl Plan {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let file = PictureFile::open(self.out.as_deref(), Kind::ANY)?;
        let named = NamedWorld::open(&self.choice.around.world, global)?;
        let world = &named.world;
        let with_plan = |found: Found| {
            (found, Mansion::generate(world.layout_seed(&found.site), world.version()))
        };
        let mut plans = self.choice.mansions(world)?.map(with_plan).peekable();
        let mut drawn = None;
        if let Some(file) = file {
            let none = || format!("there is no mansion {} to draw", self.choice.around.area());
            let (found, mansion) = plans.next().with_context(none)?;
            ensure!(
                plans.peek().is_none(),
                "a picture shows one mansion: choose it with --near or --at, or draw a map of several with `mansion locate --out`"
            );
            draw(&file, &named, &found, &mansion)?;
            drawn = Some((found, mansion));
        }
        let plans = drawn.into_iter().chain(plans);
        match global.format {
            Format::Text => self.write_text(out, &named, plans),
            Format::Csv => {
                let rows = plans.flat_map(|(found, mansion)| {
                    let chunk = (found.site.chunk.x, found.site.chunk.z);
                    room_rows(&mansion.at(found.origin)).into_iter().map(move |row| (row, chunk))
                });
                machine::csv(out, HEADER, rows)
            }
            Format::Json => {
                let mansions = Stream::new(plans.map(|(found, mansion)| {
                    let grid = |&floor: &Floor| {
                        mansion.grid(floor).to_string().lines().map(Into::into).collect()
                    };
                    PlanFields {
                        mansion: MansionFields::new(&found, &mansion, world),
                        grids: mansion.floors().iter().map(grid).collect(),
                        rooms: room_rows(&mansion.at(found.origin)),
                    }
                }));
                machine::json(out, &Document { world: named.fields(), mansions })
            }
        }
    }

    fn write_text(
        &self,
        out: &mut impl Write,
        named: &NamedWorld,
        plans: impl Iterator<Item = (Found, Mansion)>,
    ) -> Result<()> {
        prose::paragraph(out, 0, &named.describe())?;
        let mut plans = plans.enumerate().peekable();
        if plans.peek().is_none() {
            writeln!(out, "There is no mansion {}.", self.choice.around.area())?;
        }
        for (number, (found, mansion)) in plans {
            if number > 0 {
                writeln!(out)?;
            }
            let placed = mansion.at(found.origin);
            text::introduce(out, &found, &placed, &self.choice.around, &named.world)?;
            write!(out, "\n{}", mansion_plot::terminal_plan(placed))?;
        }
        Ok(())
    }
}
